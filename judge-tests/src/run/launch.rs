//! A program that is ready to start in any folder.

use crate::Result;
use crate::text::shown::about;
use crate::warden::job::Job;
use crate::warden::limits::Limits;
use std::ffi::OsString;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Launch {
    pub command: Vec<OsString>,
    /// Names and values, for its environment.
    pub variables: Vec<[&'static str; 2]>,
    /// The entries of the caller's folder that the command needs.
    pub links: Vec<PathBuf>,
}

impl Launch {
    pub fn new(command: Vec<OsString>) -> Launch {
        Launch { command, variables: Vec::new(), links: Vec::new() }
    }

    /// Furnishes an empty folder for one run.
    pub fn job_in(&self, folder: PathBuf, limits: Limits) -> Result<Job> {
        for target in &self.links {
            let link = folder.join(target.file_name().unwrap_or_default());
            symlink(target, &link).map_err(about(&link))?;
        }
        let mut job = Job::new(self.command.clone(), folder, limits);
        for [name, value] in &self.variables {
            job.set_variable(name, value);
        }
        Ok(job)
    }
}
