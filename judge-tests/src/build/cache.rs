//! Where builds are kept, each in a folder that is named by a hash of all that went into it.

use crate::run::scratch::Scratch;
use crate::text::shown::about;
use crate::{Result, home, locked};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// How long a build is kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Lasting,
    /// Until this process ends: for a trial, or a build that depends on more than its hash knows.
    Passing,
}

impl Shelf {
    pub fn find(self, hash: u64) -> Result<Option<PathBuf>> {
        let place = self.place(hash)?;
        Ok(place.exists().then_some(place))
    }

    /// Others may be building the same source, so only a finished folder gets the shared name.
    pub fn keep(self, hash: u64, finished: &Path) -> Result<PathBuf> {
        let place = self.place(hash)?;
        match fs::rename(finished, &place) {
            Err(error) if !place.exists() => Err(about(&place)(error).into()),
            _ => Ok(place),
        }
    }

    fn place(self, hash: u64) -> Result<PathBuf> {
        let folder = match self {
            Shelf::Lasting => home::builds()?,
            Shelf::Passing => passing_folder()?,
        };
        Ok(folder.join(format!("{hash:016x}")))
    }
}

/// A scratch folder that is never dropped. Its warden removes it when this process ends.
fn passing_folder() -> Result<PathBuf> {
    static SCRATCH: Mutex<Option<Scratch>> = Mutex::new(None);
    match &mut *locked(&SCRATCH) {
        Some(scratch) => Ok(scratch.work()),
        not_yet => Ok(not_yet.insert(Scratch::inside(&home::builds()?)?).work()),
    }
}
