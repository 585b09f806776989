//! `explain.sh`: why the answer to an input is what it is.

use crate::Result;
use crate::options::flags::parsed;
use crate::options::parse::problem_named;
use crate::problem::{Entry, Problem};
use crate::report::status::Status;
use crate::text::shown::about;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

pub const HELP: &str = "\
Usage: explain.sh PROBLEM [A B] [FILE]

Draws the board and shows the moves that achieve the answer. With no FILE, reads standard input.
Where the answer is a table, A and B pick the entry: line A, column B.";

pub fn run(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let (name, rest) = arguments.split_first().ok_or("expected a PROBLEM; see --help")?;
    let problem = problem_named(name)?;
    let (entry, rest) = take_entry(problem, rest)?;
    let instance = match rest {
        [] => problem.read(io::stdin())?,
        [path] => {
            let path = Path::new(path);
            problem.read(File::open(path).map_err(about(path))?).map_err(about(path))?
        }
        _ => return Err("expected at most one FILE; see --help".into()),
    };
    write!(out, "{}", instance.explain(entry)?)?;
    Ok(Status::Passed)
}

/// The entry to explain, and the words that follow it.
fn take_entry<'a>(problem: &Problem, words: &'a [OsString]) -> Result<(Entry, &'a [OsString])> {
    if !problem.answer_is_table {
        return Ok((Entry::FIRST, words));
    }
    let number = |place: usize| parsed(words.get(place)?);
    match (number(0), number(1)) {
        (Some(line), Some(column)) => Ok((Entry { line, column }, &words[2..])),
        _ => Err(format!("expected two numbers, A B, after {}", problem.name).into()),
    }
}
