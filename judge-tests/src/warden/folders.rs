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
    for path in unlocked_entries(folder) {
        remove(&path);
    }
}

/// Gives the owner back every right to a folder. Tells whether there is such a folder.
pub fn unlock(folder: &Path) -> bool {
    const ALL_RIGHTS: u32 = 0o700;
    let Ok(found) = folder.symlink_metadata() else {
        return false;
    };
    if found.is_dir() && found.permissions().mode() & ALL_RIGHTS != ALL_RIGHTS {
        let _ = fs::set_permissions(folder, Permissions::from_mode(ALL_RIGHTS));
    }
    found.is_dir()
}

pub fn unlocked_entries(folder: &Path) -> Vec<PathBuf> {
    if !unlock(folder) {
        return Vec::new();
    }
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    entries.flatten().map(|entry| entry.path()).collect()
}

/// The length of a file, or of all files in a folder.
pub fn size(path: &Path) -> u64 {
    match path.symlink_metadata() {
        Ok(found) if found.is_dir() => {
            unlocked_entries(path).iter().map(|path| size(path)).fold(0, u64::saturating_add)
        }
        Ok(found) => found.len(),
        Err(_) => 0,
    }
}
