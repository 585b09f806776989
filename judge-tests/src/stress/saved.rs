//! The smallest failure so far, kept on disk so that Ctrl-C loses nothing.

use crate::cases::case::Case;
use crate::cases::store;
use crate::{Result, locked};
use std::mem;
use std::path::PathBuf;
use std::sync::Mutex;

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
        let own = &mut *locked(&self.own);
        self.replace(own, Case { name: format!("{}-new", self.name), ..case.clone() })?;
        self.replace(own, Case { name: self.name.clone(), ..case.clone() })
    }

    /// Saves a case, and then removes this run's older files.
    fn replace(&self, own: &mut Vec<PathBuf>, case: Case) -> Result<PathBuf> {
        let mut created = Vec::new();
        let path = store::save(&self.folder, &case, &mut created)?;
        store::remove(&mem::replace(own, created));
        Ok(path)
    }

    /// An error can wait for the last `keep`, which follows the report.
    pub fn keep_for_now(&self, case: &Case) {
        let _ = self.keep(case);
    }
}
