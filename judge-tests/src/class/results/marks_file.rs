//! Saves the marks without losing what a teacher has changed in an older file.
//!
//! A CSV file has no room for a checksum. So that of the last marks written to each path lies
//! beside the cached builds, and only a file that still matches it is replaced.

use super::checksum::checksum;
use super::keeping::write_and_keep;
use super::streams::is_a_stream;
use super::whole_file;
use crate::{Result, home};
use std::fs;
use std::path::{Path, PathBuf};

pub fn write(path: &Path, marks: &str) -> Result<()> {
    if is_a_stream(path) {
        return whole_file::write(path, marks);
    }
    if has_something_to_lose(path, marks) {
        // A link stays a link: it is its target that is kept.
        let target = path.canonicalize().ok().filter(|_| path.is_symlink());
        write_and_keep(target.as_deref().unwrap_or(path), marks, "csv")?;
    } else {
        whole_file::write(path, marks)?;
    }
    // Without the checksum, the next run only keeps a file that it could have replaced.
    let _ = store_the_checksum(path, marks);
    Ok(())
}

fn has_something_to_lose(path: &Path, marks: &str) -> bool {
    let is_safe_to_replace = |older: Vec<u8>| {
        older.is_empty()
            || older == marks.as_bytes()
            || stored_checksum(path).is_ok_and(|stored| stored == checksum(&older))
    };
    path.is_file() && !fs::read(path).is_ok_and(is_safe_to_replace)
}

fn stored_checksum(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(place_of_the_checksum(path)?)?)
}

fn store_the_checksum(path: &Path, marks: &str) -> Result<()> {
    Ok(fs::write(place_of_the_checksum(path)?, checksum(marks.as_bytes()))?)
}

fn place_of_the_checksum(path: &Path) -> Result<PathBuf> {
    let of_the_path = checksum(path.canonicalize()?.as_os_str().as_encoded_bytes());
    Ok(home::builds()?.join(format!("marks-{of_the_path}")))
}
