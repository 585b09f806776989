//! One module for each script.

mod bench;
mod explain;
mod judge;
mod options;
mod stress;

use crate::{Result, problems};
use std::ffi::OsString;
use std::io::{self, Write};

pub enum Status {
    Passed,
    Failed,
}

type Command = fn(&[OsString], &mut dyn Write) -> Result<Status>;

pub fn run(arguments: &[OsString]) -> Result<Status> {
    let name = arguments.first().and_then(|name| name.to_str());
    let (command, help): (Command, &str) = match name {
        Some("judge") => (judge::run, judge::HELP),
        Some("stress") => (stress::run, stress::HELP),
        Some("explain") => (explain::run, explain::HELP),
        Some("bench") => (bench::run, bench::HELP),
        Some("reference") => (bench::run_reference, bench::HELP),
        _ => return Err("expected judge, stress, explain or bench; see scripts/".into()),
    };
    let (arguments, out) = (&arguments[1..], &mut io::stdout());
    let mut own_words = arguments.iter().take_while(|word| *word != "--");
    if own_words.any(|word| word == "--help" || word == "-h") {
        writeln!(out, "{help}\n\nThe problems are {}.", problems::names())?;
        writeln!(
            out,
            "Exit status: 0 all is well, 1 a failure was found, 2 a wrong call or a broken harness."
        )?;
        return Ok(Status::Passed);
    }
    command(arguments, out)
}
