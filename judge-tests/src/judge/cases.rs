//! Reads and writes folders of cases.

use super::layouts::{self, Pair};
use super::tree::Tree;
use crate::problem::Problem;
use crate::problem::shown::printable;
use crate::problem::words::{MAX_INPUT_BYTES, decode};
use crate::{Result, about, root};
use std::collections::HashSet;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: String,
}

/// Something that looks like a case, and is not run.
pub(crate) struct Skipped {
    pub name: String,
    pub reason: String,
}

impl fmt::Display for Skipped {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", printable(&self.name), self.reason)
    }
}

pub(crate) type Listed = std::result::Result<Case, Skipped>;

pub fn built_in_folder(problem: &Problem) -> PathBuf {
    root().join("judge-tests/cases").join(problem.name)
}

/// The cases in natural order. Any that are skipped are named on standard error.
pub fn load(folder: &Path) -> Result<Vec<Case>> {
    let mention = |skipped| drop(writeln!(io::stderr(), "skipped {skipped}"));
    Ok(list(folder)?.into_iter().filter_map(|listed| listed.map_err(mention).ok()).collect())
}

/// An input without its answer is an error, and so is no case at all.
pub(crate) fn list(folder: &Path) -> Result<Vec<Listed>> {
    let tree = Tree::of(folder);
    let pairs: Vec<Pair> = tree.paths.iter().filter_map(|path| layouts::pair(path)).collect();
    let on_top = |path: &Path| path.parent() == Some(folder);
    let top_only = pairs.iter().any(|pair| on_top(&pair.input) && pair.input.is_file());
    let named_cases = pairs.iter().any(|pair| !pair.numbered);
    if let Some(error) = tree.error.filter(|_| !top_only) {
        return Err(error.into());
    }
    let name =
        |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned();
    let skipped =
        |path: &Path, reason: &str| Err(Skipped { name: name(path), reason: reason.into() });

    let mut listed = Vec::new();
    for Pair { input, answer, numbered } in &pairs {
        listed.push(match answer {
            _ if top_only && !on_top(input) => {
                skipped(input, "in a subfolder of a folder with cases")
            }
            _ if input.exists() && !input.is_file() => skipped(input, "not a regular file"),
            // Beside `NAME.in` files, a number is more likely a program's name than a case's.
            Err(_) if *numbered && named_cases => skipped(input, "it has no answer"),
            Err(missing) => {
                let complaint =
                    format!("no such file, so {} has no answer", printable(&name(input)));
                return Err(about(missing)(complaint).into());
            }
            Ok(answer) => Ok(Case {
                name: name(&input.with_extension("")),
                input: read(input)?,
                expected: decode(&read(answer)?).map_err(about(answer))?,
            }),
        });
    }
    if !listed.iter().any(Listed::is_ok) {
        let left_out: String = listed
            .iter()
            .flat_map(|it| it.as_ref().err())
            .map(|it| format!("; skipped {it}"))
            .collect();
        return Err(
            about(folder)(format!("no cases (such as NAME.in with NAME.out){left_out}")).into()
        );
    }
    let used: HashSet<_> =
        pairs.iter().filter_map(|pair| pair.answer.as_ref().ok()?.canonicalize().ok()).collect();
    let answers = tree
        .paths
        .iter()
        .filter(|path| layouts::looks_like_an_answer(path) && (on_top(path) || !top_only));
    let unused = answers.filter(|path| path.canonicalize().is_ok_and(|real| !used.contains(&real)));
    listed.extend(unused.map(|path| skipped(path, "an answer that no input uses")));
    Ok(listed)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let refusal = match path.metadata().map_err(about(path))? {
        file if !file.is_file() => "not a regular file".into(),
        file if file.len() > MAX_INPUT_BYTES => format!("longer than {MAX_INPUT_BYTES} bytes"),
        _ => return Ok(fs::read(path).map_err(about(path))?),
    };
    Err(about(path)(refusal).into())
}

/// Saves a case, with a number after its name if another case has that name. Gives the `.in`.
pub fn save(folder: &Path, case: &Case) -> Result<PathBuf> {
    save_noting(folder, case, &mut Vec::new())
}

/// The same, adding to `created` each file that was not there before. An answer is written first,
/// so that an input never lacks one.
pub(crate) fn save_noting(
    folder: &Path,
    case: &Case,
    created: &mut Vec<PathBuf>,
) -> Result<PathBuf> {
    fs::create_dir_all(folder).map_err(about(folder))?;
    let (mut name, mut copies) = (case.name.clone(), 1);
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
    let file = File::create_new(path).inspect(|_| created.push(path.into()));
    match file.and_then(|mut file| file.write_all(content)) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(holds(path, content)),
        Err(error) => Err(about(path)(error).into()),
    }
}
