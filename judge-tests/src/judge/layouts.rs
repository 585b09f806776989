//! The ways in which judges lay out a folder of cases. Letter case does not count in any.

use super::tree::{entries, file_name};
use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

/// A file's name, as what stands before and after the part that a case's two files share.
type Pattern = [&'static str; 2];

struct Layout {
    input: Pattern,
    answers: &'static [Pattern],
    /// The way from the input's folder to the answer's.
    way: &'static [&'static str],
    /// If so, a file with no answer is taken for an input only if the shared part is a number.
    numbered: bool,
}

const LAYOUTS: &[Layout] = &[
    // This kit, oj and Luogu; Kattis and DOMjudge.
    Layout {
        input: ["", ".in"],
        answers: &[["", ".out"], ["", ".ans"]],
        way: &[],
        numbered: false,
    },
    // HackerRank.
    Layout {
        input: ["input", ".txt"],
        answers: &[["output", ".txt"]],
        way: &["..", "output"],
        numbered: true,
    },
    // Polygon.
    Layout { input: ["", ""], answers: &[["", ".a"]], way: &[], numbered: true },
];

pub struct Pair {
    pub input: PathBuf,
    /// Where the answer is, or else where it should be.
    pub answer: Result<PathBuf, PathBuf>,
    /// Its name is a weak sign that it is a case.
    pub numbered: bool,
}

/// The case whose input this is, if it looks like one.
pub fn pair(input: &Path) -> Option<Pair> {
    LAYOUTS.iter().find_map(|layout| {
        let shared = shared_part(input, layout.input)?;
        if layout.numbered && (input.is_dir() || shared.is_empty() || shared.contains(&b'.')) {
            return None;
        }
        let mut folder = input.parent()?.to_path_buf();
        for step in layout.way {
            folder = find(&folder, &[step.into()]).unwrap_or_else(|missing| missing);
        }
        let name = |[before, after]: &Pattern| {
            OsString::from_vec([before.as_bytes(), shared, after.as_bytes()].concat())
        };
        let answer = find(&folder, &Vec::from_iter(layout.answers.iter().map(name)));
        let is_case = answer.is_ok() || !layout.numbered || shared.iter().all(u8::is_ascii_digit);
        is_case.then(|| Pair { input: input.into(), answer, numbered: layout.numbered })
    })
}

pub fn looks_like_an_answer(path: &Path) -> bool {
    LAYOUTS.iter().any(|layout| {
        let mut shared = layout.answers.iter().filter_map(|&pattern| shared_part(path, pattern));
        shared.any(|shared| {
            !layout.numbered || !shared.is_empty() && shared.iter().all(u8::is_ascii_digit)
        })
    })
}

fn shared_part(path: &Path, [before, after]: Pattern) -> Option<&[u8]> {
    let (name, lower) = (path.file_name()?.as_bytes(), file_name(path).to_ascii_lowercase());
    let fits = lower.starts_with(before) && lower.ends_with(after);
    name.get(before.len()..name.len().checked_sub(after.len())?).filter(|_| fits)
}

/// The first of these names that exists, or else an entry with its letters in another case.
fn find(folder: &Path, names: &[OsString]) -> Result<PathBuf, PathBuf> {
    let is_alike = |path: &PathBuf| {
        names.iter().any(|name| name.eq_ignore_ascii_case(path.file_name().unwrap_or_default()))
    };
    let exact = names.iter().map(|name| folder.join(name)).find(|path| path.exists());
    let found = exact.or_else(|| entries(folder).ok()?.into_iter().find(is_alike));
    found.ok_or_else(|| folder.join(&names[0]))
}
