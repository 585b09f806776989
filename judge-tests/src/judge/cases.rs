//! Folders of cases: `NAME.in` with `NAME.out` beside it.

use crate::problem::Problem;
use crate::{Result, about, root};
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: String,
}

pub fn built_in_folder(problem: &Problem) -> PathBuf {
    root().join("judge-tests/cases").join(problem.name)
}

/// The cases in order of name. An input without its output is an error, and so is no case at all.
pub fn load(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for entry in fs::read_dir(folder).map_err(about(folder))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "in") {
            let answer = path.with_extension("out");
            cases.push(Case {
                name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
                input: fs::read(&path).map_err(about(&path))?,
                expected: fs::read_to_string(&answer).map_err(about(&answer))?,
            });
        }
    }
    if cases.is_empty() {
        return Err(about(folder)("no cases (NAME.in with NAME.out)").into());
    }
    cases.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(cases)
}

/// Saves a case, with a number after its name if another case has that name. Gives the `.in`.
pub fn save(folder: &Path, case: &Case) -> Result<PathBuf> {
    fs::create_dir_all(folder).map_err(about(folder))?;
    let (mut name, mut copies) = (case.name.clone(), 1);
    loop {
        let [input, answer] = ["in", "out"].map(|kind| folder.join(format!("{name}.{kind}")));
        let expected = case.expected.as_bytes();
        let answer_fits = !answer.exists() || holds(&answer, expected);
        if answer_fits && claim(&input, &case.input)? && claim(&answer, expected)? {
            return Ok(input);
        }
        copies += 1;
        name = format!("{}-{copies}", case.name);
    }
}

fn holds(path: &Path, content: &[u8]) -> bool {
    fs::read(path).is_ok_and(|held| held == content)
}

/// Writes a file unless it exists. Tells whether it now holds `content`.
fn claim(path: &Path, content: &[u8]) -> Result<bool> {
    match File::create_new(path).and_then(|mut file| file.write_all(content)) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(holds(path, content)),
        Err(error) => Err(about(path)(error).into()),
    }
}
