//! Tells whether some files have changed.

use std::fs::Metadata;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// Some files, as they were at one time.
pub struct Snapshot {
    pub paths: Vec<PathBuf>,
    /// It differs once any of them is written to or replaced.
    pub stamp: u64,
    pub last_change: SystemTime,
}

impl Snapshot {
    /// There is none unless each is a plain file. A relative path was meant from the compiler's
    /// folder, which does not last.
    pub fn of(paths: Vec<PathBuf>) -> Option<Snapshot> {
        let mut hasher = DefaultHasher::new();
        let mut last_change = UNIX_EPOCH;
        for path in &paths {
            let file = path.metadata().ok().filter(|file| file.is_file() && path.is_absolute())?;
            let changed = last_change_of(&file)?;
            (path, file.ino(), file.len(), file.modified().ok(), changed).hash(&mut hasher);
            last_change = last_change.max(changed);
        }
        Some(Snapshot { paths, stamp: hasher.finish(), last_change })
    }
}

/// Unlike the date that `ls` shows, this is one that no copy and no `touch` can set back.
fn last_change_of(file: &Metadata) -> Option<SystemTime> {
    let seconds = Duration::from_secs(file.ctime().try_into().ok()?);
    let nanoseconds = Duration::from_nanos(file.ctime_nsec().try_into().ok()?);
    UNIX_EPOCH.checked_add(seconds + nanoseconds)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::scratch::Scratch;
    use std::fs::{self, File};
    use std::path::Path;

    fn stamp(path: &Path) -> Option<u64> {
        Some(Snapshot::of(vec![path.into()])?.stamp)
    }

    #[test]
    fn an_edit_shows_though_it_keeps_the_length_and_the_date() {
        let scratch = Scratch::new().unwrap();
        let path = scratch.beside("lib.h");
        let write = |text| {
            fs::write(&path, text).unwrap();
            File::open(&path).unwrap().set_modified(UNIX_EPOCH).unwrap();
            last_change_of(&path.metadata().unwrap())
        };
        let first_written = write("0");
        let before = stamp(&path);
        assert_eq!(stamp(&path), before);
        // The system's clock for files moves in steps of some milliseconds.
        while write("1") == first_written {}
        assert_ne!(stamp(&path), before);
    }

    #[test]
    fn only_a_plain_file_with_a_whole_path_has_a_stamp() {
        // The tests run in the package's folder.
        assert!(stamp(&Path::new("Cargo.toml").canonicalize().unwrap()).is_some());
        for path in ["Cargo.toml", "/dev/null", "/absent"] {
            assert_eq!(stamp(path.as_ref()), None, "{path}");
        }
    }
}
