//! The files that a compiler reads besides the source.

use super::snapshot::Snapshot;
use crate::locked;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::SystemTime;

/// What can be known of the files that a compiler reads besides the source.
#[derive(Clone, Copy, Hash)]
pub enum FurtherFiles {
    /// There are none but its own, which go with its version.
    None,
    /// With these flags it writes a list of them.
    ListedWith(&'static [&'static str]),
    Unknown,
}

/// Those of all the tries at one build. A try that fails counts too, as it may succeed once one of
/// its files is mended.
pub struct FilesRead {
    since: SystemTime,
    /// `None` once those of any try are unknown.
    paths: Mutex<Option<BTreeSet<PathBuf>>>,
}

impl FilesRead {
    pub fn from_now_on() -> FilesRead {
        FilesRead { since: SystemTime::now(), paths: Mutex::new(Some(BTreeSet::new())) }
    }

    /// Adds those of one try, which are `None` if they are not all known.
    pub fn add(&self, of_a_try: Option<Vec<PathBuf>>) {
        let mut paths = locked(&self.paths);
        match (&mut *paths, of_a_try) {
            (Some(known), Some(more)) => known.extend(more),
            _ => *paths = None,
        }
    }

    /// There is none if some are unknown. Nor is there if a file has changed meanwhile, since the
    /// compiler may have read it before.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let paths = locked(&self.paths).as_ref()?.iter().cloned().collect();
        Snapshot::of(paths).filter(|snapshot| snapshot.last_change <= self.since)
    }
}
