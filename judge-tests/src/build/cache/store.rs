//! Where builds are kept.
//!
//! A build's key is a hash of the compiler, its arguments and the source. A build that lasts is in
//! the folder `KEY/STAMP-N`, where the stamp is that of the further files that the compiler read.
//! So a change to one of those leads to a new folder, and the older one stays for whoever runs it.
//! A build that has lost a file stays too, and the one that is made in its place gets the next N.

use super::snapshot::Snapshot;
use crate::run::scratch::Scratch;
use crate::text::shown::about;
use crate::{Result, home, locked};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io};

/// A build that lasts has these two lists of paths, each path with a zero after it. The first has
/// the further files, and the second the build's own, from its folder.
const FILES_READ: &str = "files-read";
const FILES_MADE: &str = "files-made";

/// It holds the builds that depend on more than is known. It is never dropped, and its warden
/// removes it when this process ends.
static PASSING: Mutex<Option<Scratch>> = Mutex::new(None);

/// The folder of a build with that key, unless each is stale or has lost a file.
pub fn find(key: u64) -> Result<Option<PathBuf>> {
    let passing = locked(&PASSING).as_ref().map(|scratch| scratch.work().join(name(key)));
    if let Some(build) = passing.filter(|build| build.exists()) {
        return Ok(Some(build));
    }
    let entries = fs::read_dir(home::builds()?.join(name(key))).into_iter().flatten().flatten();
    Ok(entries.map(|entry| entry.path()).find(|build| is_usable(build)))
}

fn is_usable(build: &Path) -> bool {
    let is_whole = read_paths(&build.join(FILES_MADE))
        .is_some_and(|files| files.iter().all(|file| build.join(file).exists()));
    let now = read_paths(&build.join(FILES_READ)).and_then(Snapshot::of);
    let own_name = build.file_name().unwrap_or_default().to_string_lossy();
    is_whole && now.is_some_and(|now| own_name.starts_with(&name(now.stamp)))
}

/// Keeps a build for as long as these further files stay the same. Gives its new folder.
pub fn keep(key: u64, finished: &Path, files: &Snapshot) -> Result<PathBuf> {
    let made = files_under(finished).map_err(about(finished))?;
    write_paths(&finished.join(FILES_MADE), &made)?;
    write_paths(&finished.join(FILES_READ), &files.paths)?;
    let builds = home::builds()?.join(name(key));
    fs::create_dir_all(&builds).map_err(about(&builds))?;
    let mut number = 0;
    loop {
        let place = builds.join(format!("{}-{number}", name(files.stamp)));
        if !place.exists() || is_usable(&place) {
            return move_to(place, finished);
        }
        number += 1;
    }
}

/// At any depth, and each by its path from the folder.
fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = PathBuf::from(entry.file_name());
        if entry.file_type()?.is_dir() {
            paths.extend(files_under(&entry.path())?.iter().map(|inner| name.join(inner)));
        } else {
            paths.push(name);
        }
    }
    Ok(paths)
}

fn write_paths(file: &Path, paths: &[PathBuf]) -> Result<()> {
    let mut list = Vec::new();
    for path in paths {
        list.extend(path.as_os_str().as_bytes());
        list.push(0);
    }
    Ok(fs::write(file, list).map_err(about(file))?)
}

fn read_paths(file: &Path) -> Option<Vec<PathBuf>> {
    let list = fs::read(file).ok()?;
    let paths = list.split(|&byte| byte == 0).filter(|path| !path.is_empty());
    Some(paths.map(|path| OsStr::from_bytes(path).into()).collect())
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
