//! `judge.sh`: a verdict for each stored case.

use super::options::Options;
use super::report::{self, indented, megabytes, milliseconds};
use super::{Status, class};
use crate::Result;
use crate::judge::entrant::Entrant;
use crate::judge::hint::hint;
use crate::judge::program::Program;
use crate::judge::verdict::Verdict;
use crate::problem::shown::printable;
use crate::run::scratch::Scratch;
use std::ffi::OsString;
use std::io::Write;

pub const HELP: &str = "\
Usage: judge.sh [PROBLEM] [OPTION...] [SOURCE... | -- COMMAND...]

Runs a program on stored cases, and gives each AC, WA, RE, TLE or MLE; CE if it does not compile.
A SOURCE is a file in C, C++, Rust, Python, Java, Pascal or Go, or a folder of them. Several get
one row each. With no program, judges our solution; with no PROBLEM either, all of ours.

  --judge NAME          act as that judge: its input form, streams or files, wording and limits
  --cases DIR           a folder of cases to use in place of the built-in ones
  --time-limit SECONDS  of CPU time for each case (default 1)
  --memory-limit MB     of resident memory (default: the judge's, or none)";

pub fn run(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let options = Options::parse(arguments, "--judge --cases --time-limit --memory-limit --")?;
    match (&options.entrants()?[..], options.problem) {
        (entrants @ [_, _, ..], Some(problem)) => {
            class::on_cases::run(entrants, problem, &options, out)
        }
        (entrants, _) => judge_one(&entrants[0], &options, out),
    }
}

fn judge_one(entrant: &Entrant, options: &Options, out: &mut dyn Write) -> Result<Status> {
    let scratch = &mut Scratch::new()?;
    let (mut passed, mut failed, mut skipped) = (0, 0, 0);
    for &problem in options.problems() {
        let rules = options.rules(problem);
        let cases = rules.cases(options.cases.as_deref())?;
        let program = match Program::new(entrant, rules)? {
            Ok(program) => program,
            Err(refusal) => {
                write!(out, "{}", report::compilation_error(entrant, &refusal))?;
                failed += 1;
                continue;
            }
        };
        for listed in cases {
            let case = match listed {
                Ok(case) => case,
                Err(left_out) => {
                    writeln!(out, "{:<15} {}/{left_out}", "skipped", problem.name)?;
                    skipped += 1;
                    continue;
                }
            };
            let outcome = program.judge(scratch, &case)?;
            let (verdict, name) = (outcome.verdict, printable(&case.name));
            let (time, memory) =
                (milliseconds(outcome.usage.time()), megabytes(outcome.usage.memory));
            let line = format!("{verdict:<3} {time:>11} {}/{name}", problem.name);
            if verdict == Verdict::Accepted {
                writeln!(out, "{line} ({memory})")?;
                passed += 1;
                continue;
            }
            writeln!(out, "{line}: {} ({memory})", outcome.reason)?;
            failed += 1;
            let mut details = Vec::from_iter(report::standard_error(&outcome));
            if failed == 1 {
                details.splice(..0, report::sections("Input", &case, &outcome));
                details.extend(
                    hint(&program, scratch, &case, verdict).map(|hint| format!("Hint: it {hint}.")),
                );
            }
            write!(out, "{}", indented(&details.concat()))?;
        }
    }
    writeln!(out, "Total: {passed} passed, {failed} failed, {skipped} skipped")?;
    Ok(Status::after(failed))
}
