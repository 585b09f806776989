//! Replaces a file whole, or not at all.

use crate::Result;
use crate::text::shown::about;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// An older file stays as it is until the new one is complete.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let written = match open_stream(path) {
        Some(mut stream) => stream.write_all(text.as_bytes()),
        None => replace(path, text, None),
    };
    Ok(written.map_err(about(path))?)
}

/// The same, but the older file lives on as `kept`.
pub fn write_and_keep(path: &Path, text: &str, kept: &Path) -> Result<()> {
    Ok(replace(path, text, Some(kept)).map_err(about(path))?)
}

/// A file that the shell has opened for this process, as with `>>all.csv`, is only added to.
pub fn open_stream(path: &Path) -> Option<File> {
    let target = path.metadata().ok().filter(Metadata::is_file)?;
    let is_the_target = |file: Metadata| (file.dev(), file.ino()) == (target.dev(), target.ino());
    for stream in [io::stdout().as_fd(), io::stderr().as_fd()] {
        let stream = File::from(stream.try_clone_to_owned().ok()?);
        if stream.metadata().is_ok_and(is_the_target) {
            return Some(stream);
        }
    }
    let is_another_stream = path.starts_with("/dev/fd") || path.starts_with("/proc/self/fd");
    is_another_stream.then(|| File::options().append(true).open(path).ok())?
}

/// A rename would replace such a file all the same, and root may open any.
pub fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| {
        let cannot_be_opened = || File::options().append(true).open(path).is_err();
        file.is_file() && (file.permissions().readonly() || cannot_be_opened())
    })
}

fn replace(path: &Path, text: &str, kept: Option<&Path>) -> io::Result<()> {
    static DRAFTS: AtomicUsize = AtomicUsize::new(0);
    if is_read_only(path) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let older = path.metadata().ok();
    if older.as_ref().is_some_and(|older| !older.is_file()) {
        // A pipe or a device has nothing to lose, and must not be replaced.
        return fs::write(path, text);
    }
    // A link stays a link, unless it is kept, and its target with it.
    let path = path.canonicalize().ok().filter(|_| kept.is_none()).unwrap_or(path.into());
    let number = DRAFTS.fetch_add(1, Relaxed);
    let draft = path.with_file_name(format!(".draft-{}-{number}.tmp", process::id()));
    let write_and_rename = || {
        fs::write(&draft, text)?;
        if let Some(older) = older {
            // Some file systems refuse this, as Windows drives in WSL may.
            let _ = fs::set_permissions(&draft, older.permissions());
        }
        if let Some(kept) = kept {
            fs::rename(&path, kept)?;
        }
        fs::rename(&draft, &path)
    };
    write_and_rename().inspect_err(|_| _ = fs::remove_file(&draft))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::scratch::Scratch;
    use std::fs::Permissions;
    use std::os::unix::fs::{PermissionsExt, symlink};

    #[test]
    fn an_older_file_is_replaced_and_not_written_into() {
        let scratch = Scratch::new().unwrap();
        let [file, older] = ["file", "older"].map(|name| scratch.work().join(name));
        fs::write(&file, "older").unwrap();
        fs::hard_link(&file, &older).unwrap();
        write(&file, "new").unwrap();
        assert_eq!([file, older].map(|path| fs::read_to_string(path).unwrap()), ["new", "older"]);
    }

    #[test]
    fn a_link_that_is_kept_leaves_its_target_alone() {
        let scratch = Scratch::new().unwrap();
        let all = ["link", "target", "kept"].map(|name| scratch.work().join(name));
        let [link, target, kept] = &all;
        fs::write(target, "older").unwrap();
        symlink(target, link).unwrap();
        write_and_keep(link, "new", kept).unwrap();
        assert_eq!(all.map(|path| fs::read_to_string(path).unwrap()), ["new", "older", "older"]);
    }

    #[test]
    fn the_new_file_has_the_older_ones_permissions_and_a_read_only_one_stays() {
        let scratch = Scratch::new().unwrap();
        let file = scratch.work().join("file");
        fs::write(&file, "older").unwrap();
        // No mask gives a new file both of the first two.
        for (mode, is_replaced) in [(0o600, true), (0o664, true), (0o444, false)] {
            fs::set_permissions(&file, Permissions::from_mode(mode)).unwrap();
            assert_eq!(write(&file, "").is_ok(), is_replaced);
            assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, mode);
        }
    }
}
