//! Runs a compiler on one file, in a folder of its own in the cache.

use super::cache::files_read::{FilesRead, FurtherFiles};
use super::cache::{list, store};
use super::departure::Departure;
use super::languages::RUST;
use super::refusal::{NotBuilt, Refusal};
use super::tool::{self, Compiler};
use crate::run::disk::{self, DiskFull};
use crate::run::scratch::Scratch;
use crate::text::shown::about;
use crate::warden::job::Job;
use crate::warden::limits::{Bytes, MB};
use crate::{Result, home};
use std::ffi::OsString;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

/// A compiler that runs out of room removes what it has written. It takes about this much.
const ROOM_TO_BUILD: Bytes = 8 * MB;

/// It goes into each build's key. Raise it when the builds that are cached must not be used.
const CACHE_VERSION: u32 = 4;

#[derive(Clone, Copy, Hash)]
pub enum OverflowChecks {
    On,
    Off,
}

#[derive(Hash)]
pub(crate) struct Compilation<'a> {
    pub compiler: &'a Compiler,
    pub arguments: Vec<&'a str>,
    /// It keeps a build that stands in for another apart from one that was asked for.
    pub departure: Departure,
    /// The compiler gets the text under this name.
    pub file: &'a str,
    pub text: &'a [u8],
    pub further_files: FurtherFiles,
}

/// What a compiler has just made. It is gone with this value, unless it is kept.
pub(crate) struct FreshBuild {
    key: u64,
    folder: PathBuf,
    _scratch: Scratch,
}

impl FreshBuild {
    /// Gives its folder in the cache.
    pub(crate) fn keep(self, files: &FilesRead) -> Result<PathBuf> {
        match files.snapshot() {
            Some(snapshot) => store::keep(self.key, &self.folder, &snapshot),
            None => store::keep_for_now(self.key, &self.folder),
        }
    }
}

impl Compilation<'_> {
    pub(crate) fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (CACHE_VERSION, self).hash(&mut hasher);
        hasher.finish()
    }

    /// The folder with the compiler's output. The compiler runs only if the cache lacks that.
    pub(crate) fn through_the_cache(&self) -> Result<PathBuf, NotBuilt> {
        if let Some(folder) = store::find(self.key())? {
            return Ok(folder);
        }
        let files = FilesRead::from_now_on();
        Ok(self.run(&files)?.keep(&files)?)
    }

    /// Adds to `files` what the compiler says that it has read.
    pub(crate) fn run(&self, files: &FilesRead) -> Result<FreshBuild, NotBuilt> {
        let mut scratch = Scratch::inside(&home::builds()?)?;
        let folder = scratch.fresh_folder()?;
        fs::write(folder.join(self.file), self.text).map_err(about(scratch.parent()))?;
        let mut job = Job::new(self.command(), folder.clone(), tool::LIMITS);
        job.set_variable("TMPDIR", scratch.work());

        let tool::Finished { ending, messages } = tool::run(&mut scratch, job)?;
        files.add(match self.further_files {
            FurtherFiles::None => Some(Vec::new()),
            FurtherFiles::ListedWith(_) => list::read(&folder, self.file),
            FurtherFiles::Unknown => None,
        });
        if ending.is_success() {
            return Ok(FreshBuild { key: self.key(), folder, _scratch: scratch });
        }
        if disk::lacks(ROOM_TO_BUILD, &scratch) {
            return Err(DiskFull::under(&scratch).into());
        }
        // The messages are no sign of a full disk, since a source can put any words into them.
        let refusal = Refusal::new(&messages, self.file);
        Err(NotBuilt::Refused(Refusal { stopped_for: ending.breach, ..refusal }))
    }

    fn command(&self) -> Vec<OsString> {
        let mut command = vec![(&self.compiler.program).into()];
        command.extend(self.arguments.iter().map(Into::into));
        if let FurtherFiles::ListedWith(flags) = self.further_files {
            command.extend(flags.iter().map(Into::into));
        }
        command
    }
}

/// Builds one Rust file with bare `rustc -O`, as a judge does. Gives the binary.
pub fn compile(name: &str, source: &str, checks: OverflowChecks) -> Result<PathBuf> {
    let file = &format!("{name}.rs");
    let mut arguments = vec!["-O", file];
    if let OverflowChecks::On = checks {
        arguments.push("-Coverflow-checks=on");
    }
    let compiler = &Compiler::of(&RUST)?;
    let compilation = Compilation {
        compiler,
        arguments,
        departure: Departure::default(),
        file,
        text: source.as_bytes(),
        further_files: RUST.further_files,
    };
    match compilation.through_the_cache() {
        Ok(folder) => Ok(folder.join(name)),
        Err(NotBuilt::Refused(refusal)) => {
            Err(format!("{name} {}:\n{}", refusal.heading(), refusal.messages).into())
        }
        Err(NotBuilt::Machine(message) | NotBuilt::NoSanitizers(message)) => Err(message.into()),
    }
}
