//! Replaces a file whole, or not at all.

use super::streams::open_stream;
use crate::Result;
use crate::text::shown::about;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// An older file stays as it is until the new one is complete. A link stays a link.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let written = if let Some(mut stream) = open_stream(path) {
        stream.write_all(text.as_bytes())
    } else if path.metadata().map_or(path.is_symlink(), |older| !older.is_file()) {
        // A pipe, a device or a link to nothing has nothing to lose, and must not be replaced.
        fs::write(path, text)
    } else {
        replace(&path.canonicalize().unwrap_or(path.into()), text, || Ok(()))
    };
    Ok(written.map_err(about(path))?)
}

/// A rename would replace such a file all the same, and root may open any.
pub fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| {
        // Another run may have just moved it aside.
        let is_refused = |error: io::Error| error.kind() != ErrorKind::NotFound;
        let cannot_be_opened = || File::options().append(true).open(path).is_err_and(is_refused);
        file.is_file() && (file.permissions().readonly() || cannot_be_opened())
    })
}

/// A link at that path is replaced too. `before_the_swap` runs once the new file is complete.
pub fn replace(
    path: &Path,
    text: &str,
    before_the_swap: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    static DRAFTS: AtomicUsize = AtomicUsize::new(0);
    if is_read_only(path) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let number = DRAFTS.fetch_add(1, Relaxed);
    let draft = path.with_file_name(format!(".draft-{}-{number}.tmp", process::id()));
    let write_and_rename = || {
        fs::write(&draft, text)?;
        if let Ok(older) = path.metadata() {
            // Some file systems refuse this, as Windows drives in WSL may.
            let _ = fs::set_permissions(&draft, older.permissions());
        }
        before_the_swap()?;
        fs::rename(&draft, path)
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
    fn a_link_to_nothing_stays_a_link() {
        let scratch = Scratch::new().unwrap();
        let [link, target] = ["link", "target"].map(|name| scratch.work().join(name));
        symlink(&target, &link).unwrap();
        write(&link, "new").unwrap();
        assert_eq!(fs::read_to_string(target).unwrap(), "new");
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
