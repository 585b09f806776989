//! Runs a compiler on one file, in a folder of its own in the cache.

use super::cache::Shelf;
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
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

/// A compiler that runs out of room removes what it has written. It takes about this much.
const ROOM_TO_BUILD: Bytes = 8 * MB;

/// It goes into each build's key. Raise it when the builds that are cached must not be used.
const CACHE_VERSION: u32 = 2;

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
}

impl Compilation<'_> {
    pub(crate) fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (CACHE_VERSION, self).hash(&mut hasher);
        hasher.finish()
    }

    /// The folder with the compiler's output. The compiler runs only if the shelf lacks that.
    pub(crate) fn on_shelf(&self, shelf: Shelf) -> Result<PathBuf, NotBuilt> {
        if let Some(folder) = shelf.find(self.key())? {
            return Ok(folder);
        }
        let mut scratch = Scratch::inside(&home::builds()?)?;
        let folder = scratch.fresh_folder()?;
        fs::write(folder.join(self.file), self.text).map_err(about(scratch.parent()))?;
        let mut command = vec![(&self.compiler.program).into()];
        command.extend(self.arguments.iter().map(Into::into));
        let mut job = Job::new(command, folder.clone(), tool::LIMITS);
        job.set_variable("TMPDIR", scratch.work());

        let tool::Finished { ending, messages } = tool::run(&mut scratch, job)?;
        if ending.is_success() {
            return Ok(shelf.keep(self.key(), &folder)?);
        }
        if disk::lacks(ROOM_TO_BUILD, &scratch) {
            return Err(DiskFull::under(&scratch).into());
        }
        // The messages are no sign of a full disk, since a source can put any words into them.
        let refusal = Refusal::new(&messages, self.file);
        Err(NotBuilt::Refused(Refusal { stopped_for: ending.breach, ..refusal }))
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
    };
    match compilation.on_shelf(Shelf::Lasting) {
        Ok(folder) => Ok(folder.join(name)),
        Err(NotBuilt::Refused(refusal)) => {
            Err(format!("{name} {}:\n{}", refusal.heading(), refusal.messages).into())
        }
        Err(NotBuilt::Machine(message) | NotBuilt::NoSanitizers(message)) => Err(message.into()),
    }
}
