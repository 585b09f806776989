//! Loads and saves cases.

use super::case::{Case, CaseOrSkipped};
use super::survey::{self, read};
use super::tree::{natural_key, stem};
use crate::Result;
use crate::home::{self, root};
use crate::problem::Problem;
use crate::text::shown::about;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

pub fn built_in_folder(problem: &Problem) -> PathBuf {
    root().join("judge-tests/cases").join(problem.name)
}

/// Those of the checkout, or those that an installed harness carries.
pub(crate) fn built_in(problem: &Problem) -> Result<Vec<CaseOrSkipped>> {
    if !home::is_installed() {
        return survey::list(&built_in_folder(problem));
    }
    let mut inputs: Vec<_> = home::packed_in(&Path::new("cases").join(problem.name)).collect();
    inputs.retain(|(path, _)| path.extension().is_some_and(|extension| extension == "in"));
    inputs.sort_by_cached_key(|(path, _)| natural_key(path));
    let mut cases = Vec::new();
    for (path, input) in inputs {
        let expected = home::packed(&path.with_extension("out"))?.into();
        cases.push(Ok(Case { name: stem(path), input: input.into(), expected }));
    }
    Ok(cases)
}

/// The cases of a folder in natural order, without what only looks like one.
pub fn load(folder: &Path) -> Result<Vec<Case>> {
    Ok(survey::list(folder)?.into_iter().flatten().collect())
}

/// Saves a case, with a number after its name if another case has that name. Gives the `.in`.
/// Each file that was not there before is added to `created`. An error removes all of those.
pub(crate) fn save(folder: &Path, case: &Case, created: &mut Vec<PathBuf>) -> Result<PathBuf> {
    write_under_a_free_name(folder, case, created).inspect_err(|_| remove(created))
}

/// Removes the files that `save` has created: each input before its answer.
pub(crate) fn remove(created: &[PathBuf]) {
    for file in created.iter().rev() {
        let _ = fs::remove_file(file);
    }
}

/// The answer is written first, so that an input never lacks one.
fn write_under_a_free_name(
    folder: &Path,
    case: &Case,
    created: &mut Vec<PathBuf>,
) -> Result<PathBuf> {
    fs::create_dir_all(folder).map_err(about(folder))?;
    let mut name = case.name.clone();
    let mut copies = 1;
    loop {
        let [input, answer] = ["in", "out"].map(|kind| folder.join(format!("{name}.{kind}")));
        let input_fits = !input.exists() || holds(&input, &case.input);
        if input_fits
            && claim(&answer, case.expected.as_bytes(), created)?
            && claim(&input, &case.input, created)?
        {
            return Ok(input);
        }
        copies += 1;
        name = format!("{}-{copies}", case.name);
    }
}

fn holds(path: &Path, content: &[u8]) -> bool {
    read(path).is_ok_and(|held| held == content)
}

/// Writes a file unless it exists. Tells whether it now holds `content`.
fn claim(path: &Path, content: &[u8], created: &mut Vec<PathBuf>) -> Result<bool> {
    match File::create_new(path) {
        Ok(mut file) => {
            created.push(path.into());
            file.write_all(content).map_err(about(path))?;
            Ok(true)
        }
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(holds(path, content)),
        Err(error) => Err(about(path)(error).into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::scratch::Scratch;

    fn case(input: &str, expected: &str) -> Case {
        Case { name: "a".into(), input: input.into(), expected: expected.into() }
    }

    #[test]
    fn a_case_replaces_no_other_and_is_not_saved_twice() {
        let scratch = Scratch::new().unwrap();
        let cases = [case("1", "2"), case("3", "2"), case("1", "4"), case("3", "2")];
        let names = cases.map(|case| stem(&save(&scratch.work(), &case, &mut Vec::new()).unwrap()));
        assert_eq!(names, ["a", "a-2", "a-3", "a-2"]);
        let loaded = load(&scratch.work()).unwrap();
        assert_eq!(Vec::from_iter(loaded.iter().map(|case| &case.expected)), ["2", "2", "4"]);
    }

    #[test]
    fn an_error_removes_what_was_created_and_nothing_else() {
        let scratch = Scratch::new().unwrap();
        let folder = &scratch.work();
        save(folder, &case("1", "2"), &mut Vec::new()).unwrap();
        let mut created = Vec::new();
        for fine in [case("1", "2"), case("3", "4")] {
            save(folder, &fine, &mut created).unwrap();
        }
        let impossible = Case { name: "absent/a".into(), ..case("", "") };
        assert!(save(folder, &impossible, &mut created).is_err());
        assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
        assert_eq!(load(folder).unwrap()[0].input, b"1");
    }
}
