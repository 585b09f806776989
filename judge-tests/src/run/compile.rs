//! Builds source text in the cache. A build is kept under a hash of all that went into it.

use super::job::Job;
use super::limits::{Breach, Limits, MB};
use super::scratch::{Company, Scratch};
use crate::{Result, about, root};
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs};

const TIME: Duration = Duration::from_secs(30);
const LIMITS: Limits = Limits { time: TIME, waiting: TIME, memory: 4096 * MB };

#[derive(Clone, Copy, Hash)]
pub enum OverflowChecks {
    On,
    Off,
}

#[derive(Hash)]
pub struct Build<'a> {
    /// The compiler gets the source under this name, in a folder of its own.
    pub file: &'a str,
    pub source: &'a [u8],
    pub command: Vec<OsString>,
    /// Anything that changes when the compiler does.
    pub compiler_version: &'a [u8],
}

/// The compiler turned the source down, or had to be stopped.
pub struct Refusal {
    pub reason: String,
    pub messages: String,
}

/// What was built, or else why the source is at fault.
pub type Built<T> = std::result::Result<T, Refusal>;

impl Build<'_> {
    /// Gives the folder with the compiler's output.
    pub fn run(self) -> Result<Built<PathBuf>> {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        let target = env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty());
        let cache =
            path::absolute(target.map_or(root().join("target"), PathBuf::from))?.join("solutions");
        let built = cache.join(format!("{:016x}", hasher.finish()));
        if built.exists() {
            return Ok(Ok(built));
        }

        // Others may be building the same source, so only a finished folder gets the shared name.
        let mut scratch = Scratch::inside(&cache)?;
        let mut job = Job::new(self.command, scratch.fresh_folder()?, LIMITS);
        job.stdout.clone_from(&job.stderr);
        job.variables = vec!["TMPDIR".into(), scratch.work().into()];
        fs::write(job.folder.join(self.file), self.source).map_err(about(&job.folder))?;
        let ending = scratch.run(&job, Company::Any)?;
        let reason = match ending.breach {
            Some(Breach::Time | Breach::Waiting) => {
                format!("the compiler was stopped after {TIME:?}")
            }
            Some(_) => "the compiler was stopped for its use of memory or output".into(),
            None if !ending.status.success() => "does not compile".into(),
            None => match fs::rename(&job.folder, &built) {
                Err(error) if !built.exists() => return Err(about(&built)(error).into()),
                _ => return Ok(Ok(built)),
            },
        };
        Ok(Err(Refusal { reason, messages: job.errors() }))
    }
}

/// Builds one Rust file with bare `rustc -O`, as a judge does. Gives the binary.
pub fn compile(name: &str, source: &str, checks: OverflowChecks) -> Result<PathBuf> {
    static VERSION: LazyLock<Option<Vec<u8>>> =
        LazyLock::new(|| Some(Command::new("rustc").arg("-vV").output().ok()?.stdout));
    let file = &format!("{name}.rs");
    let mut command: Vec<OsString> = vec!["rustc".into(), "-O".into(), file.into()];
    if let OverflowChecks::On = checks {
        command.push("-Coverflow-checks=on".into());
    }
    let compiler_version = VERSION.as_ref().ok_or("cannot start rustc")?;
    match (Build { file, source: source.as_bytes(), command, compiler_version }).run()? {
        Ok(folder) => Ok(folder.join(name)),
        Err(Refusal { reason, messages }) => Err(format!("{name} {reason}:\n{messages}").into()),
    }
}
