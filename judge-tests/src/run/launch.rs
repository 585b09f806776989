//! A program that is ready to start in any folder.

use crate::Result;
use crate::text::shown::about;
use crate::warden::job::Job;
use crate::warden::limits::Limits;
use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{self, PathBuf};

/// A name and a value, for a program's environment.
pub type Variable = (&'static str, String);

#[derive(Clone)]
pub struct Launch {
    pub command: Vec<OsString>,
    pub variables: Vec<Variable>,
    /// The caller's variables that it does not get.
    pub withheld: Vec<OsString>,
    /// The folders that each run gets anew, the outer ones first.
    pub folders: Vec<PathBuf>,
    /// What the command needs of the caller's folder. These paths and the folders' are relative.
    pub links: Vec<PathBuf>,
}

impl Launch {
    pub fn new(command: Vec<OsString>) -> Launch {
        Launch {
            command,
            variables: Vec::new(),
            withheld: Vec::new(),
            folders: Vec::new(),
            links: Vec::new(),
        }
    }

    /// Furnishes an empty folder for one run.
    pub fn job_in(&self, folder: PathBuf, limits: Limits) -> Result<Job> {
        for inner in self.folders.iter().map(|name| folder.join(name)) {
            fs::create_dir(&inner).map_err(about(&inner))?;
        }
        for name in &self.links {
            let link = folder.join(name);
            symlink(path::absolute(name)?, &link).map_err(about(&link))?;
        }
        let mut job = Job::new(self.command.clone(), folder, limits);
        job.withheld.clone_from(&self.withheld);
        for (name, value) in &self.variables {
            job.set_variable(name, value);
        }
        Ok(job)
    }
}
