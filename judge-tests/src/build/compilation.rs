//! Runs a compiler on one file, in a folder of its own in the cache.

use super::cache::{Product, Shelf};
use super::languages::RUST;
use super::{diagnostics, tool};
use crate::run::disk::{self, DiskFull};
use crate::run::scratch::Scratch;
use crate::text::shown::{about, cut};
use crate::warden::job::Job;
use crate::warden::limits::{Breach, Bytes, MB};
use crate::{Result, home};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

/// A compiler that runs out of room removes what it has written. It takes about this much.
const ROOM_TO_BUILD: Bytes = 8 * MB;

#[derive(Clone, Copy, Hash)]
pub enum OverflowChecks {
    On,
    Off,
}

#[derive(Hash)]
pub struct Build<'a> {
    /// The compiler gets the text under this name.
    pub file: &'a str,
    pub text: &'a [u8],
    pub command: Vec<&'a str>,
    /// Anything that changes when the compiler does.
    pub compiler_version: &'a str,
}

/// The compiler turned the source down, or had to be stopped.
pub struct Refusal {
    pub reason: String,
    pub messages: String,
    pub was_stopped: bool,
    /// What else the author should know, if anything.
    pub notes: Vec<String>,
}

impl Refusal {
    pub fn new(messages: String) -> Refusal {
        Refusal {
            reason: "does not compile".into(),
            messages,
            was_stopped: false,
            notes: Vec::new(),
        }
    }

    /// What went wrong, in one line.
    pub fn cause(&self) -> &str {
        match diagnostics::cause(&self.messages) {
            Some(line) if !self.was_stopped => line,
            _ => &self.reason,
        }
    }
}

/// What was built, or else why the source is at fault.
pub type Built<T> = std::result::Result<T, Refusal>;

impl Build<'_> {
    pub fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }

    /// The folder with the compiler's output. The compiler runs only if the shelf lacks that.
    pub fn on_shelf(&self, shelf: Shelf) -> Result<Built<PathBuf>> {
        if let Some(folder) = shelf.find(self.key())? {
            return Ok(Ok(folder));
        }
        match self.run()? {
            Ok(product) => Ok(Ok(shelf.keep(product)?)),
            Err(refusal) => Ok(Err(refusal)),
        }
    }

    pub fn run(&self) -> Result<Built<Product>> {
        let mut scratch = Scratch::inside(&home::builds()?)?;
        let command = self.command.iter().map(Into::into).collect();
        let mut job = Job::new(command, scratch.fresh_folder()?, tool::LIMITS);
        job.set_variable("TMPDIR", scratch.work());
        fs::write(job.folder.join(self.file), self.text).map_err(about(scratch.parent()))?;

        let folder = job.folder.clone();
        let tool::Report { ending, messages } = tool::run(&mut scratch, job)?;
        if ending.is_success() {
            return Ok(Ok(Product { hash: self.key(), folder, _scratch: scratch }));
        }
        if disk::lacks(ROOM_TO_BUILD, &scratch) {
            return Err(DiskFull::under(&scratch).into());
        }
        if let Some(line) = diagnostics::about_a_full_disk(&messages) {
            return Err(format!("the disk is full: {}", cut(line, 300)).into());
        }
        let reason = match ending.breach {
            Some(Breach::Time | Breach::Waiting) => {
                format!("the compiler was stopped after {:?}", tool::LIMITS.time)
            }
            Some(_) => "the compiler was stopped for its use of memory or output".into(),
            None => return Ok(Err(Refusal::new(messages))),
        };
        Ok(Err(Refusal { reason, was_stopped: true, ..Refusal::new(messages) }))
    }
}

/// Builds one Rust file with bare `rustc -O`, as a judge does. Gives the binary.
pub fn compile(name: &str, source: &str, checks: OverflowChecks) -> Result<PathBuf> {
    let file = &format!("{name}.rs");
    let mut command = vec![RUST.compiler, "-O", file];
    if let OverflowChecks::On = checks {
        command.push("-Coverflow-checks=on");
    }
    let compiler_version = &tool::compiler_version(&RUST)?;
    let build = Build { file, text: source.as_bytes(), command, compiler_version };
    match build.on_shelf(Shelf::Lasting)? {
        Ok(folder) => Ok(folder.join(name)),
        Err(Refusal { reason, messages, .. }) => {
            Err(format!("{name} {reason}:\n{messages}").into())
        }
    }
}
