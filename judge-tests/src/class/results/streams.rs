//! Tells when a path names a stream, and not a file of its own.

use std::fs::{File, Metadata};
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

/// Whether it is a pipe, a device, or a file that the shell has opened for this process.
pub fn is_a_stream(path: &Path) -> bool {
    (path.exists() && !path.is_file()) || open_stream(path).is_some()
}

/// A file that the shell has opened for this process, as with `>>all.csv`, is only added to.
pub fn open_stream(path: &Path) -> Option<File> {
    if !path.is_file() {
        return None;
    }
    let own = opened_as(path, io::stdout().as_fd()).or(opened_as(path, io::stderr().as_fd()));
    let is_another_stream = path.starts_with("/dev/fd") || path.starts_with("/proc/self/fd");
    own.or_else(|| is_another_stream.then(|| File::options().append(true).open(path).ok())?)
}

/// The stream, if it leads to what the path names.
pub fn opened_as(path: &Path, stream: BorrowedFd) -> Option<File> {
    let identity = |file: Metadata| (file.dev(), file.ino());
    let stream = File::from(stream.try_clone_to_owned().ok()?);
    (identity(stream.metadata().ok()?) == identity(path.metadata().ok()?)).then_some(stream)
}
