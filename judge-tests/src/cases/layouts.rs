//! The ways in which judges lay out a folder of cases. Letter case does not count in any.

use super::tree::entries;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

/// A file's name, as what stands around the part that a case's two files share.
#[derive(Clone, Copy)]
struct Pattern {
    before: &'static str,
    after: &'static str,
}

struct Layout {
    input: Pattern,
    /// The first of these that exists is the answer. The last is the usual one.
    answers: &'static [Pattern],
    /// Where inputs and answers lie in two folders side by side.
    folders: Option<Folders>,
    naming: Naming,
}

#[derive(Clone, Copy)]
struct Folders {
    inputs: &'static str,
    answers: &'static str,
}

/// How sure a sign of a case an input's name is.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    /// Any file with such a name is an input.
    Sure,
    /// It is an input if it has an answer, or if the shared part is a number.
    Weak,
    /// It is an input only if the shared part is a number.
    Numbered,
}

const fn ending(after: &'static str) -> Pattern {
    Pattern { before: "", after }
}

const LAYOUTS: &[Layout] = &[
    // This kit, oj and Luogu; Kattis and DOMjudge. Beside an `.ans`, editors keep the program's
    // last output as `.out`.
    Layout {
        input: ending(".in"),
        answers: &[ending(".ans"), ending(".out")],
        folders: None,
        naming: Naming::Sure,
    },
    // HackerRank.
    Layout {
        input: Pattern { before: "input", after: ".txt" },
        answers: &[Pattern { before: "output", after: ".txt" }],
        folders: Some(Folders { inputs: "input", answers: "output" }),
        naming: Naming::Weak,
    },
    // HackerRank's other form, with both files in one folder.
    Layout {
        input: Pattern { before: "input", after: ".txt" },
        answers: &[Pattern { before: "output", after: ".txt" }],
        folders: None,
        naming: Naming::Numbered,
    },
    // Polygon.
    Layout { input: ending(""), answers: &[ending(".a")], folders: None, naming: Naming::Weak },
];

/// In a Kattis or Polygon package, these hold tests of the package's own tools.
const TOOL_TESTS: [&str; 4] =
    ["invalid_input", "invalid_output", "validator-tests", "checker-tests"];

pub struct Pair {
    pub input: PathBuf,
    pub answer: Answer,
    pub naming: Naming,
}

pub enum Answer {
    Found(PathBuf),
    /// Where it should be.
    Missing(PathBuf),
}

/// A case for each of these paths that looks like an input.
pub fn pairs(paths: &[PathBuf]) -> Vec<Pair> {
    let mut finder = Finder::default();
    let pair_of = |input: &PathBuf| {
        let pairs = LAYOUTS.iter().filter_map(|layout| layout.pair(input, &mut finder));
        // The first layout that has the answer, or else the first that fits.
        pairs.min_by_key(|pair| matches!(pair.answer, Answer::Missing(_)))
    };
    paths.iter().filter_map(pair_of).collect()
}

pub fn holds_tool_tests(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    TOOL_TESTS.iter().any(|own| name.eq_ignore_ascii_case(own)) && path.is_dir()
}

pub fn looks_like_an_answer(path: &Path) -> bool {
    LAYOUTS.iter().any(|layout| {
        let mut shared_parts = layout.answers.iter().filter_map(|answer| answer.shared_part(path));
        shared_parts.any(|shared| layout.naming == Naming::Sure || is_number(shared))
    })
}

impl Layout {
    fn pair(&self, input: &Path, finder: &mut Finder) -> Option<Pair> {
        let shared = self.input.shared_part(input)?;
        let may_be_input = match self.naming {
            Naming::Sure => true,
            Naming::Weak => !shared.is_empty() && !shared.contains(&b'.') && !input.is_dir(),
            Naming::Numbered => is_number(shared) && !input.is_dir(),
        };
        let folder = input.parent()?;
        if !may_be_input || self.folders.is_some_and(|own| !is_named(folder, own.inputs)) {
            return None;
        }
        let answer = self.answer(folder, shared, finder);
        let has_answer = matches!(answer, Answer::Found(_));
        if self.naming == Naming::Weak && !has_answer && !is_number(shared) {
            return None;
        }
        Some(Pair { input: input.into(), answer, naming: self.naming })
    }

    fn answer(&self, inputs_folder: &Path, shared: &[u8], finder: &mut Finder) -> Answer {
        let mut folder = inputs_folder.to_path_buf();
        for step in self.folders.iter().flat_map(|own| ["..", own.answers]) {
            folder = finder.find(&folder, step.as_ref()).unwrap_or(folder.join(step));
        }
        let names: Vec<_> = self.answers.iter().map(|answer| answer.name(shared)).collect();
        match names.iter().find_map(|name| finder.find(&folder, name)) {
            Some(path) => Answer::Found(path),
            None => Answer::Missing(folder.join(&names[names.len() - 1])),
        }
    }
}

impl Pattern {
    fn shared_part(self, path: &Path) -> Option<&[u8]> {
        let name = path.file_name()?.as_bytes();
        let (start, rest) = name.split_at_checked(self.before.len())?;
        let (shared, end) = rest.split_at(rest.len().checked_sub(self.after.len())?);
        let fits = start.eq_ignore_ascii_case(self.before.as_bytes())
            && end.eq_ignore_ascii_case(self.after.as_bytes());
        fits.then_some(shared)
    }

    fn name(self, shared: &[u8]) -> OsString {
        OsString::from_vec([self.before.as_bytes(), shared, self.after.as_bytes()].concat())
    }
}

/// By the path to it, or by its own name, as when that path is `.`.
fn is_named(folder: &Path, name: &str) -> bool {
    let ends_so =
        |path: &Path| path.file_name().is_some_and(|last| last.eq_ignore_ascii_case(name));
    ends_so(folder) || folder.join(".").canonicalize().is_ok_and(|real| ends_so(&real))
}

fn is_number(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}

/// Finds names in any letter case. It lists each folder once, however many names are missing.
#[derive(Default)]
struct Finder {
    /// By a folder's real path, and then by a name in lower case, the name as it is.
    listings: HashMap<PathBuf, HashMap<OsString, OsString>>,
}

impl Finder {
    /// The entry of that name, or else one with its letters in another case.
    fn find(&mut self, folder: &Path, name: &OsStr) -> Option<PathBuf> {
        let exact = folder.join(name);
        if exact.exists() {
            return Some(exact);
        }
        let listing = self.listings.entry(folder.canonicalize().ok()?).or_insert_with(|| {
            let paths = entries(folder).unwrap_or_default();
            let names = paths.iter().filter_map(|path| path.file_name());
            names.map(|name| (name.to_ascii_lowercase(), name.into())).collect()
        });
        Some(folder.join(listing.get(&name.to_ascii_lowercase())?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::scratch::Scratch;
    use std::fs;

    /// For an input in a folder that does not exist.
    fn missing_answer(name: &str) -> Option<String> {
        let pair = pairs(&[Path::new("/absent").join(name)]).pop()?;
        let Answer::Missing(path) = pair.answer else { panic!("{name} has an answer") };
        Some(path.strip_prefix("/absent").unwrap().display().to_string())
    }

    #[test]
    fn each_layout_knows_where_its_answer_should_be() {
        assert_eq!(missing_answer("a.b.IN").unwrap(), "a.b.out");
        assert_eq!(missing_answer("07").unwrap(), "07.a");
        assert_eq!(missing_answer("input/Input07.txt").unwrap(), "input/../output/output07.txt");
        assert_eq!(missing_answer("extra/input07.txt").unwrap(), "extra/output07.txt");
    }

    #[test]
    fn a_weak_name_without_an_answer_is_no_case_unless_it_is_a_number() {
        for name in ["Makefile", "input.txt", "inputs.txt", "07.a", "1.cpp", "in"] {
            assert_eq!(missing_answer(name), None, "{name}");
        }
    }

    #[test]
    fn answers_are_known_by_their_names() {
        for name in ["a.out", "a.ANS", "01.a", "output01.txt"] {
            assert!(looks_like_an_answer(name.as_ref()), "{name}");
        }
        for name in ["a.in", "libm.a", "output.txt", "notes.txt"] {
            assert!(!looks_like_an_answer(name.as_ref()), "{name}");
        }
    }

    #[test]
    fn a_folder_is_listed_once_by_whichever_path() {
        let scratch = Scratch::new().unwrap();
        let [folder, roundabout] = ["", "../work"].map(|way| scratch.work().join(way));
        let mut finder = Finder::default();
        fs::write(folder.join("A.OUT"), "").unwrap();
        assert_eq!(finder.find(&folder, "a.out".as_ref()), Some(folder.join("A.OUT")));
        // Only a second listing would show this one.
        fs::write(folder.join("B.OUT"), "").unwrap();
        assert_eq!(finder.find(&roundabout, "b.out".as_ref()), None);
    }
}
