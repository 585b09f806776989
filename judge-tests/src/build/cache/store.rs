//! Where builds are kept.
//!
//! A build's key is a hash of the compiler, its arguments and the source. A build that lasts is in
//! the folder `KEY/STAMP`, where the stamp is that of the further files that the compiler read.
//! So a change to one of those leads to a new folder, and the older one stays for whoever runs it.

use super::snapshot::Snapshot;
use crate::run::scratch::Scratch;
use crate::text::shown::about;
use crate::{Result, home, locked};
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// In a build that lasts, this file has the further files' paths, each with a zero after it.
const PATHS: &str = "files-read";

/// It holds the builds that depend on more than is known. It is never dropped, and its warden
/// removes it when this process ends.
static PASSING: Mutex<Option<Scratch>> = Mutex::new(None);

/// The folder of a build with that key, unless all are stale.
pub fn find(key: u64) -> Result<Option<PathBuf>> {
    let passing = locked(&PASSING).as_ref().map(|scratch| scratch.work().join(name(key)));
    if let Some(build) = passing.filter(|build| build.exists()) {
        return Ok(Some(build));
    }
    let entries = fs::read_dir(home::builds()?.join(name(key))).into_iter().flatten().flatten();
    Ok(entries.map(|entry| entry.path()).find(|build| is_up_to_date(build)))
}

fn is_up_to_date(build: &Path) -> bool {
    let Ok(list) = fs::read(build.join(PATHS)) else {
        return false;
    };
    let paths = list.split(|&byte| byte == 0).filter(|path| !path.is_empty());
    let now = Snapshot::of(paths.map(|path| OsStr::from_bytes(path).into()).collect());
    now.is_some_and(|now| build.ends_with(name(now.stamp)))
}

/// Keeps a build for as long as these further files stay the same. Gives its new folder.
pub fn keep(key: u64, finished: &Path, files: &Snapshot) -> Result<PathBuf> {
    let mut list = Vec::new();
    for path in &files.paths {
        list.extend(path.as_os_str().as_bytes());
        list.push(0);
    }
    fs::write(finished.join(PATHS), list).map_err(about(finished))?;
    let builds = home::builds()?.join(name(key));
    fs::create_dir_all(&builds).map_err(about(&builds))?;
    move_to(builds.join(name(files.stamp)), finished)
}

/// Keeps a build until this process ends. Gives its new folder.
pub fn keep_for_now(key: u64, finished: &Path) -> Result<PathBuf> {
    let folder = match &mut *locked(&PASSING) {
        Some(scratch) => scratch.work(),
        not_yet => not_yet.insert(Scratch::inside(&home::builds()?)?).work(),
    };
    move_to(folder.join(name(key)), finished)
}

/// Others may be building the same source, so only a finished folder gets the shared name.
fn move_to(place: PathBuf, finished: &Path) -> Result<PathBuf> {
    match fs::rename(finished, &place) {
        Err(error) if !place.exists() => Err(about(&place)(error).into()),
        _ => Ok(place),
    }
}

fn name(hash: u64) -> String {
    format!("{hash:016x}")
}
