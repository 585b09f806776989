//! Saves a report without losing what a teacher has written into an older one.
//!
//! A report ends in a checksum of its text. Only one that still matches that is replaced.

use super::checksum::checksum;
use super::keeping::write_and_keep;
use super::whole_file;
use crate::Result;
use crate::class::handed_in::not_homework::BEFORE_THE_CHECKSUM;
use std::fs;
use std::path::Path;

pub fn write(path: &Path, text: &str) -> Result<()> {
    if has_something_to_lose(path) {
        write_and_keep(path, &sealed(text), "txt")
    } else {
        whole_file::write(path, &sealed(text))
    }
}

fn sealed(text: &str) -> String {
    format!("{text}\n{BEFORE_THE_CHECKSUM}{}\n", checksum(text.as_bytes()))
}

fn has_something_to_lose(path: &Path) -> bool {
    let is_as_written = |whole: String| {
        let text = whole.rsplit_once(&format!("\n{BEFORE_THE_CHECKSUM}"));
        whole.is_empty() || text.is_some_and(|(text, _)| sealed(text) == whole)
    };
    path.is_file() && !fs::read_to_string(path).is_ok_and(is_as_written)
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
