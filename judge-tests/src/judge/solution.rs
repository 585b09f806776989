//! Our own solutions.

use crate::Result;
use crate::build::compilation::{OverflowChecks, compile};
use crate::home::{self, root};
use crate::problem::Problem;
use crate::problem::online_judge::{Channels, Judge};
use crate::text::shown::about;
use std::fs;
use std::path::{Path, PathBuf};

pub fn source_of(problem: &Problem) -> Result<String> {
    if home::is_installed() {
        return Ok(home::packed(Path::new(&format!("solutions/{}.rs", problem.name)))?.into());
    }
    let path = root().join(problem.name).join("src/main.rs");
    Ok(fs::read_to_string(&path).map_err(about(&path))?)
}

pub fn solution(problem: &Problem, checks: OverflowChecks) -> Result<PathBuf> {
    compile(problem.name, &source_of(problem)?, checks)
}

/// The source with its constants set for a judge.
pub(crate) fn pasted(problem: &Problem, judge: Option<&Judge>) -> Result<String> {
    let mut source = source_of(problem)?;
    let Some(judge) = judge else { return Ok(source) };
    if problem.files.is_some() {
        set(&mut source, "USE_FILES: bool", &(judge.channels == Channels::Files).to_string())?;
    }
    if let Some(line) = judge.no_solution {
        set(&mut source, "NO_SOLUTION: &str", &format!("{line:?}"))?;
    }
    Ok(source)
}

fn set(source: &mut String, constant: &str, value: &str) -> Result<()> {
    let head = format!("\nconst {constant} = ");
    let start =
        source.find(&head).ok_or(format!("the solution has no `const {constant}`"))? + head.len();
    let length = source[start..].find(';').unwrap_or(0);
    source.replace_range(start..start + length, value);
    Ok(())
}
