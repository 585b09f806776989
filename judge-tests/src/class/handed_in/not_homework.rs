//! What lies in a class's folder and is no homework: the files of tools, and the harness's own.

use crate::cases::tree::file_name;
use std::fs::File;
use std::io::Read;
use std::path::Path;

enum Sign {
    Holds(&'static str),
    Named(&'static str),
}

const FOLDERS_OF_TOOLS: [Sign; 4] = [
    // Python's virtual environment.
    Sign::Holds("pyvenv.cfg"),
    // Cargo's `target`, and other caches.
    Sign::Holds("CACHEDIR.TAG"),
    Sign::Named("CMakeFiles"),
    // In a zip that macOS has made.
    Sign::Named("__MACOSX"),
];

/// How a file of marks starts: with a row for each source, or for each pupil.
const MARKS_START: [&str; 2] = ["\u{feff}name,verdict,passed,", "\u{feff}pupil,cube_maze verdict,"];
pub const LETTER_START: &str = "Homework report for ";

pub fn is_a_tools_folder(folder: &Path) -> bool {
    FOLDERS_OF_TOOLS.iter().any(|sign| match sign {
        Sign::Holds(name) => folder.join(name).exists(),
        Sign::Named(name) => folder.ends_with(name),
    })
}

/// Whether one of the scripts has written this file, in this run or an earlier one.
pub fn is_our_output(file: &Path) -> bool {
    is_a_saved_case(&file_name(file)) || holds_marks(file) || is_a_letter(file)
}

pub fn holds_marks(file: &Path) -> bool {
    starts_with_any(file, &MARKS_START)
}

pub fn is_a_letter(file: &Path) -> bool {
    starts_with_any(file, &[LETTER_START])
}

/// As in `ann-seed-5.in`.
fn is_a_saved_case(name: &str) -> bool {
    let Some((_, rest)) = name.rsplit_once("seed-") else {
        return false;
    };
    rest.starts_with(|sign: char| sign.is_ascii_digit())
        && [".in", ".out", ".txt"].iter().any(|ending| rest.ends_with(ending))
}

fn starts_with_any(path: &Path, texts: &[&str]) -> bool {
    const ENOUGH: u64 = 100;
    let mut start = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(ENOUGH).read_to_end(&mut start));
    }
    texts.iter().any(|text| start.starts_with(text.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_case_is_known_by_its_name() {
        for name in ["seed-5.in", "ann-seed-5-2.out", "ann-seed-77.txt"] {
            assert!(is_our_output(name.as_ref()), "{name}");
        }
        for name in ["seed-5.zip", "seed-list.txt", "5.in"] {
            assert!(!is_our_output(name.as_ref()), "{name}");
        }
    }
}
