//! `paste.sh`: the text to submit.

use crate::Result;
use crate::judge::solution::pasted;
use crate::options::flags::{self, Offer};
use crate::options::parse::Syntax;
use crate::report::status::Status;
use std::ffi::OsString;
use std::io::{self, Write};

pub const HELP: &str = "\
Usage: paste.sh PROBLEM [--judge NAME]

Prints our solution, with its constants set for that judge, ready to pipe into a clipboard.
Standard error says where to submit it.";

pub const SYNTAX: Syntax =
    Syntax { offers: &[Offer { flag: &flags::JUDGE, help: "" }], takes_programs: false };

pub fn run(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let options = SYNTAX.parse(arguments)?;
    let (Some(problem), []) = (options.problem, &options.paths[..]) else {
        return Err("expected one PROBLEM; see --help".into());
    };
    write!(out, "{}", pasted(problem, options.judge)?)?;
    for judge in options.judge.map_or(problem.judges, std::slice::from_ref) {
        let start = if options.judge.is_some() {
            "Submit".into()
        } else {
            format!("With --judge {}, submit", judge.name)
        };
        let line = format!("{start} to {}. {}", judge.place, judge.advice.unwrap_or_default());
        writeln!(io::stderr(), "{}", line.trim_end())?;
    }
    Ok(Status::Passed)
}
