//! One module for each script, their options, and the reports that they print.

mod bench;
mod bench_stress;
mod class;
mod explain;
mod export;
mod judge_command;
mod options;
mod paste;
mod plan;
mod replay;
mod report;
mod stress_command;

use crate::{Result, problems};
use std::ffi::OsString;
use std::io::{self, Write};

pub enum Status {
    Passed,
    Failed,
}

impl Status {
    fn after(failures: usize) -> Status {
        if failures == 0 { Status::Passed } else { Status::Failed }
    }
}

type Command = fn(&[OsString], &mut dyn Write) -> Result<Status>;

const HELP: &str = "\
Usage: judge-tests COMMAND [ARGUMENT...]

COMMAND is judge, stress, explain, paste, export or bench. Each answers --help, and has a script
of its name in scripts/.";

pub fn run(arguments: &[OsString]) -> Result<Status> {
    let name = arguments.first().and_then(|name| name.to_str());
    let (command, help): (Command, &str) = match name {
        Some("judge") => (judge_command::run, judge_command::HELP),
        Some("stress") => (stress_command::run, stress_command::HELP),
        Some("explain") => (explain::run, explain::HELP),
        Some("paste") => (paste::run, paste::HELP),
        Some("export") => (export::run, export::HELP),
        Some("bench") => (bench::run, bench::HELP),
        Some("reference") => (bench::run_reference, bench::HELP),
        _ => (|_, _| Err("expected judge, stress, explain, paste, export or bench".into()), HELP),
    };
    let out = &mut io::stdout();
    let mut own_words = arguments.iter().take_while(|word| *word != "--");
    if own_words.any(|word| word == "--help" || word == "-h") {
        writeln!(out, "{help}\n\nThe problems are {}.", problems::names())?;
        if help.contains("--judge") {
            writeln!(out, "The judges are {}.", problems::judge_names())?;
        }
        writeln!(
            out,
            "Exit status: 0 all is well, 1 a failure was found, 2 a wrong call or a broken harness."
        )?;
        return Ok(Status::Passed);
    }
    command(arguments.get(1..).unwrap_or_default(), out)
}
