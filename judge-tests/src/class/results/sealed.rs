//! Saves a report without losing what a teacher has written into an older one.
//!
//! A report ends in a checksum of its text. Only one that still matches that is replaced.

use super::whole_file;
use crate::Result;
use crate::class::handed_in::not_homework::BEFORE_THE_CHECKSUM;
use crate::report::parts::warn;
use crate::report::replay::from_here;
use std::fs;
use std::path::{Path, PathBuf};

pub fn write(path: &Path, text: &str) -> Result<()> {
    if !has_something_to_lose(path) {
        return whole_file::write(path, &sealed(text));
    }
    let kept = free_name_beside(path);
    whole_file::write_and_keep(path, &sealed(text), &kept)?;
    let [path, kept] = [path, &kept].map(from_here);
    warn(format!("The older {path} may have been edited, so it is kept as {kept}\n"));
    Ok(())
}

/// The sum is FNV-1a, which unlike the library's hash is the same in every release.
fn sealed(text: &str) -> String {
    let add = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let checksum = text.bytes().fold(0xcbf2_9ce4_8422_2325, add);
    format!("{text}\n{BEFORE_THE_CHECKSUM}{checksum:016x}\n")
}

fn has_something_to_lose(path: &Path) -> bool {
    let is_as_written = |whole: String| {
        let text = whole.rsplit_once(&format!("\n{BEFORE_THE_CHECKSUM}"));
        whole.is_empty() || text.is_some_and(|(text, _)| sealed(text) == whole)
    };
    path.is_file() && !fs::read_to_string(path).is_ok_and(is_as_written)
}

/// As in `ann.kept-2.txt`.
fn free_name_beside(path: &Path) -> PathBuf {
    let mut number = 1;
    loop {
        let name = path.with_extension(format!("kept-{number}.txt"));
        if name.symlink_metadata().is_err() {
            return name;
        }
        number += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::scratch::Scratch;

    #[test]
    fn the_checksum_is_the_published_one() {
        assert_eq!(sealed("a"), "a\nChecksum of this report: af63dc4c8601ec8c\n");
    }

    #[test]
    fn any_change_is_something_to_lose() {
        let scratch = Scratch::new().unwrap();
        let file = scratch.work().join("ann.txt");
        let would_be_kept = |text: &[u8]| {
            fs::write(&file, text).unwrap();
            has_something_to_lose(&file)
        };
        let report = sealed("It passed.\n");
        assert!(!would_be_kept(report.as_bytes()) && !would_be_kept(b""));
        for changed in [
            format!("Good!\n{report}"),
            format!("{report}Good!"),
            report.replace("passed", "failed"),
            "It passed.\n".into(),
        ] {
            assert!(would_be_kept(changed.as_bytes()), "{changed}");
        }
        assert!(would_be_kept(&[report.as_bytes(), b"\xcf"].concat()));
    }
}
