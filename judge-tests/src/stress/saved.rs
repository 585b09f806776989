//! The smallest failure so far, kept on disk so that Ctrl-C loses nothing.

use crate::Result;
use crate::judge::cases::{Case, save_noting};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::{fs, mem};

pub struct Saved {
    folder: PathBuf,
    name: String,
    /// The files that this run created, and so may replace.
    own: Mutex<Vec<PathBuf>>,
}

impl Saved {
    pub fn new(folder: PathBuf, name: String) -> Saved {
        Saved { folder, name, own: Mutex::default() }
    }

    /// Replaces the case that was kept before, and gives the `.in`. The new one is first saved
    /// under a spare name, so that a whole case is on disk at every moment.
    pub fn keep(&self, case: &Case) -> Result<PathBuf> {
        let own = &mut *self.own.lock().unwrap_or_else(PoisonError::into_inner);
        let mut save = |name: String| -> Result<PathBuf> {
            let case = Case { name, ..case.clone() };
            let mut created = Vec::new();
            let path = save_noting(&self.folder, &case, &mut created)?;
            for old in mem::replace(own, created).iter().rev() {
                let _ = fs::remove_file(old);
            }
            Ok(path)
        };
        save(format!("{}-new", self.name))?;
        save(self.name.clone())
    }

    /// An error can wait for the last `keep`, which follows the report.
    pub fn keep_for_now(&self, case: &Case) {
        let _ = self.keep(case);
    }
}
