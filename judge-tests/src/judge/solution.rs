//! Our own solutions.

use crate::problem::Problem;
use crate::run::compile::{OverflowChecks, compile};
use crate::{Result, about, root};
use std::fs;
use std::path::PathBuf;

pub fn source_of(problem: &Problem) -> Result<String> {
    let path = root().join(problem.name).join("src/main.rs");
    Ok(fs::read_to_string(&path).map_err(about(&path))?)
}

pub fn solution(problem: &Problem, checks: OverflowChecks) -> Result<PathBuf> {
    compile(problem.name, &source_of(problem)?, checks)
}
