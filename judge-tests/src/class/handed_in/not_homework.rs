//! What lies in a class's folder and is no homework: the files of tools, and the harness's own.

use crate::cases::tree::file_name;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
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
const LETTER_START: &str = "Homework report for ";
const BEFORE_THE_SEED: &str = ", seed ";

pub fn is_a_tools_folder(folder: &Path) -> bool {
    FOLDERS_OF_TOOLS.iter().any(|sign| match sign {
        Sign::Holds(name) => folder.join(name).exists(),
        Sign::Named(name) => folder.ends_with(name),
    })
}

pub fn is_hidden(path: &Path) -> bool {
    file_name(path).starts_with('.')
}

/// Whether one of the scripts has written this file, in this run or an earlier one.
pub fn is_our_output(file: &Path) -> bool {
    if is_a_saved_case(&file_name(file)) {
        return true;
    }
    let line = first_line(file);
    are_titles_of_marks(&line) || is_a_letters_heading(&line)
}

pub fn holds_marks(file: &Path) -> bool {
    are_titles_of_marks(&first_line(file))
}

fn are_titles_of_marks(line: &str) -> bool {
    MARKS_START.iter().any(|start| line.starts_with(start))
}

/// The first line of a pupil's report, by which it is known again.
pub fn letter_heading(pupil: &str, seed: u64) -> String {
    format!("{LETTER_START}{pupil}{BEFORE_THE_SEED}{seed}\n")
}

pub fn is_a_letter(file: &Path) -> bool {
    is_a_letters_heading(&first_line(file))
}

fn is_a_letters_heading(line: &str) -> bool {
    let parts = line.strip_prefix(LETTER_START).and_then(|rest| rest.rsplit_once(BEFORE_THE_SEED));
    parts.is_some_and(|(_, seed)| seed.trim_end().parse::<u64>().is_ok())
}

/// As in `ann-seed-5.in`.
fn is_a_saved_case(name: &str) -> bool {
    let Some((_, rest)) = name.rsplit_once("seed-") else {
        return false;
    };
    rest.starts_with(|sign: char| sign.is_ascii_digit())
        && [".in", ".out", ".txt"].iter().any(|ending| rest.ends_with(ending))
}

/// Empty if it is no text, or cannot be read.
fn first_line(path: &Path) -> String {
    /// A pupil's name may be a whole path, written with escapes.
    const ENOUGH: u64 = 50_000;
    let mut line = String::new();
    if path.is_file() {
        let _ = File::open(path)
            .and_then(|file| BufReader::new(file.take(ENOUGH)).read_line(&mut line));
    }
    line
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

    #[test]
    fn a_letter_is_known_by_its_whole_first_line() {
        assert!(is_a_letters_heading("Homework report for a, seed b, seed 7\n"));
        for own in ["Homework report for week 3\n", "Homework report for ann, seed 7 fails\n"] {
            assert!(!is_a_letters_heading(own), "{own}");
        }
    }
}
