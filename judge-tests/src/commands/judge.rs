//! `judge.sh`: a verdict for each stored case.

use super::Status;
use crate::Result;
use crate::commands::options::Options;
use crate::judge::cases::{self, Case};
use crate::judge::program::Program;
use crate::judge::rules::Scope;
use crate::judge::verdict::Verdict;
use crate::problem::Problem;
use crate::run::scratch::Scratch;
use std::ffi::OsString;
use std::io::Write;

pub const HELP: &str = "\
Usage: judge.sh [PROBLEM] [--cases DIR] [--time-limit SECONDS] [-- COMMAND...]

Runs COMMAND, or our solution, on stored cases, and gives each AC, WA, RE or TLE.
With no PROBLEM, judges our solution to each.

  --cases DIR           NAME.in and NAME.out files to use in place of the built-in cases
  --time-limit SECONDS  for each case (default 1)";

pub fn run(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let options = Options::parse(arguments, &["--cases", "--time-limit"])?;
    let mut scratch = Scratch::new()?;
    let (mut passed, mut failed, mut skipped) = (0, 0, 0);
    for &problem in options.problems() {
        let cases =
            cases::load(options.cases.as_ref().unwrap_or(&cases::built_in_folder(problem)))?;
        let program = Program::new(options.rules(problem), &options.command)?;
        for case in &cases {
            let name = format!("{}/{}", problem.name, case.name);
            if program.rules.scope == Scope::Statement
                && options.cases.is_none()
                && !is_fair(problem, case)
            {
                writeln!(out, "{:<15} {name}: outside the statement's strict form", "skipped")?;
                skipped += 1;
                continue;
            }
            let outcome = program.judge(&mut scratch, &case.input, &case.expected)?;
            write!(
                out,
                "{:<3} {:>8.1} ms {name}",
                outcome.verdict,
                outcome.usage.time().as_secs_f64() * 1e3
            )?;
            if outcome.verdict == Verdict::Accepted {
                writeln!(out)?;
                passed += 1;
            } else {
                writeln!(out, ": {}", outcome.reason)?;
                failed += 1;
            }
        }
    }
    writeln!(out, "Total: {passed} passed, {failed} failed, {skipped} skipped")?;
    Ok(if failed == 0 { Status::Passed } else { Status::Failed })
}

fn is_fair(problem: &Problem, case: &Case) -> bool {
    let text = String::from_utf8_lossy(&case.input);
    (problem.parse)(&text)
        .is_ok_and(|input| input.within_statement() && input.is_strict_form(&text))
}
