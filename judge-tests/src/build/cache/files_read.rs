//! The files that a compiler reads besides the source.

use super::list;
use super::snapshot::Snapshot;
use crate::locked;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

/// What can be known of the files that a compiler reads besides the source.
#[derive(Clone, Copy, Hash)]
pub enum FurtherFiles {
    /// There are none but its own, which go with its version.
    None,
    /// With these flags it writes the `LIST`.
    ListedWith(&'static [&'static str]),
    Unknown,
}

/// Those of all the tries at one build. A try that fails counts too, as it may succeed once one of
/// its files is mended.
pub struct FilesRead {
    since: SystemTime,
    paths: Mutex<BTreeSet<PathBuf>>,
}

impl FilesRead {
    pub fn from_now_on() -> FilesRead {
        FilesRead { since: SystemTime::now(), paths: Mutex::default() }
    }

    /// Adds what the `LIST` in a compiler's folder has besides the `source`. Tells whether there
    /// is such a list.
    pub fn add_the_list(&self, folder: &Path, source: &str) -> bool {
        let Some(listed) = list::read(folder, source) else {
            return false;
        };
        locked(&self.paths).extend(listed);
        true
    }

    /// There is none if a file has changed meanwhile, since the compiler may have read it before.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let paths = locked(&self.paths).iter().cloned().collect();
        Snapshot::of(paths).filter(|snapshot| snapshot.last_change <= self.since)
    }
}
