//! Works out which files of a folder are cases, and which only look so.

use super::case::{Case, CaseOrSkipped, Skipped};
use super::layouts::{self, Answer, Naming, Pair};
use super::tree::Tree;
use crate::Result;
use crate::problem::words::{MAX_INPUT_BYTES, decode};
use crate::text::shown::{about, name_as_text, printable};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// The cases in natural order, with whatever is skipped. An input without its answer is an error,
/// and so is no case at all.
pub fn list(folder: &Path) -> Result<Vec<CaseOrSkipped>> {
    let survey = Survey::of(folder)?;
    let mut listed = Vec::new();
    for pair in &survey.pairs {
        listed.push(survey.read_or_skip(pair)?);
    }
    if listed.iter().all(CaseOrSkipped::is_err) {
        let mut complaint = "no cases (such as NAME.in with NAME.out)".to_string();
        for skipped in listed.into_iter().filter_map(CaseOrSkipped::err) {
            complaint += &format!("; skipped {skipped}");
        }
        return Err(about(folder)(complaint).into());
    }
    for folder in &survey.tool_tests {
        listed.push(survey.skip(folder, "tests of the package's own tools"));
    }
    for answer in survey.unused_answers() {
        listed.push(survey.skip(answer, "an answer that no input uses"));
    }
    Ok(listed)
}

struct Survey<'a> {
    folder: &'a Path,
    /// Subfolders that are left out whole.
    tool_tests: Vec<PathBuf>,
    /// All else that is in the folder and its subfolders.
    paths: Vec<PathBuf>,
    pairs: Vec<Pair>,
    /// If so, its subfolders are not run.
    has_cases_on_top: bool,
    /// If so, a number without an answer is more likely a program's name than a case's.
    has_sure_cases: bool,
}

impl<'a> Survey<'a> {
    fn of(folder: &'a Path) -> Result<Survey<'a>> {
        let tree = Tree::of(folder);
        let error = tree.error();
        let mut paths = tree.paths;
        let mut tool_tests = paths.clone();
        tool_tests.retain(|path| layouts::holds_tool_tests(path));
        paths.retain(|path| !tool_tests.iter().any(|left_out| path.starts_with(left_out)));
        let pairs = layouts::pairs(&paths);
        let has_cases_on_top =
            pairs.iter().any(|pair| pair.input.parent() == Some(folder) && pair.input.is_file());
        let has_sure_cases = pairs.iter().any(|pair| pair.naming == Naming::Sure);
        match error {
            // A subfolder that cannot be read matters only if it would have been run.
            Some(error) if !has_cases_on_top => Err(error.into()),
            _ => Ok(Survey { folder, tool_tests, paths, pairs, has_cases_on_top, has_sure_cases }),
        }
    }

    fn read_or_skip(&self, pair: &Pair) -> Result<CaseOrSkipped> {
        let input = &pair.input;
        if !self.is_within_reach(input) {
            return Ok(self.skip(input, "in a subfolder of a folder with cases"));
        }
        if input.exists() && !input.is_file() {
            return Ok(self.skip(input, "not a regular file"));
        }
        match &pair.answer {
            Answer::Found(answer) => Ok(Ok(Case {
                name: self.name(&input.with_extension("")),
                input: read(input)?,
                expected: decode(&read(answer)?).map_err(about(answer))?,
            })),
            Answer::Missing(_) if pair.naming != Naming::Sure && self.has_sure_cases => {
                Ok(self.skip(input, "it has no answer"))
            }
            Answer::Missing(answer) => {
                let name = printable(&self.name(input));
                Err(about(answer)(format!("no such file, so {name} has no answer")).into())
            }
        }
    }

    fn unused_answers(&self) -> Vec<&PathBuf> {
        let mut used = HashSet::new();
        for pair in &self.pairs {
            if let Answer::Found(answer) = &pair.answer {
                used.extend(answer.canonicalize().ok());
            }
        }
        let is_unused = |path: &Path| path.canonicalize().is_ok_and(|real| !used.contains(&real));
        let answers = self.paths.iter().filter(|path| layouts::looks_like_an_answer(path));
        answers.filter(|path| self.is_within_reach(path) && is_unused(path)).collect()
    }

    fn is_within_reach(&self, path: &Path) -> bool {
        !self.has_cases_on_top || path.parent() == Some(self.folder)
    }

    fn name(&self, path: &Path) -> String {
        name_as_text(path.strip_prefix(self.folder).unwrap_or(path))
    }

    fn skip(&self, path: &Path, reason: &str) -> CaseOrSkipped {
        Err(Skipped { name: self.name(path), reason: reason.into() })
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let file = path.metadata().map_err(about(path))?;
    if !file.is_file() {
        return Err(about(path)("not a regular file").into());
    }
    if file.len() > MAX_INPUT_BYTES {
        return Err(about(path)(format!("longer than {MAX_INPUT_BYTES} bytes")).into());
    }
    Ok(fs::read(path).map_err(about(path))?)
}
