//! Removes what a program has left, whatever permissions it set. Links are never followed.
//! What cannot be removed stays, as it is no reason to stop judging.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

pub fn remove(path: &Path) {
    if fs::remove_file(path).is_err() {
        empty(path);
        let _ = fs::remove_dir(path);
    }
}

pub fn empty(folder: &Path) {
    unlocked_entries(folder).iter().for_each(|path| remove(path));
}

/// Gives the owner back every right to a folder. Tells whether there is such a folder.
pub fn unlock(folder: &Path) -> bool {
    const ALL_RIGHTS: u32 = 0o700;
    let found = folder.symlink_metadata().ok().filter(|found| found.is_dir());
    if found.as_ref().is_some_and(|found| found.permissions().mode() & ALL_RIGHTS != ALL_RIGHTS) {
        let _ = fs::set_permissions(folder, Permissions::from_mode(ALL_RIGHTS));
    }
    found.is_some()
}

pub fn unlocked_entries(folder: &Path) -> Vec<PathBuf> {
    let entries = unlock(folder).then(|| fs::read_dir(folder).ok()).flatten();
    entries.into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}
