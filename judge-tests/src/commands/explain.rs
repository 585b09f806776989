//! `explain.sh`: why the answer to an input is what it is.

use super::Status;
use crate::Result;
use crate::commands::options::{parsed, problem_named};
use crate::problem::Entry;
use crate::problem::words::read_input;
use std::ffi::OsString;
use std::io::{self, Write};

pub const HELP: &str = "\
Usage: explain.sh PROBLEM [A B] < input

Draws the board and shows the moves that achieve the answer.
Where the answer is a table, A and B pick the entry: line A, column B.";

pub fn run(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let (name, rest) = arguments.split_first().ok_or("expected a PROBLEM; see --help")?;
    let problem = problem_named(name)?;
    let numbers: Vec<Option<usize>> = rest.iter().map(|word| parsed(word)).collect();
    let entry = match (problem.answer_is_table, &numbers[..]) {
        (true, &[Some(line), Some(column)]) => Entry { line, column },
        (true, _) => {
            return Err(format!("expected two numbers, A B, after {}", problem.name).into());
        }
        (false, []) => Entry::FIRST,
        (false, _) => return Err(format!("expected nothing after {}", problem.name).into()),
    };
    let instance = (problem.parse)(&read_input(io::stdin())?)?;
    write!(out, "{}", instance.explain(entry)?)?;
    Ok(Status::Passed)
}
