//! `judge.sh`: a verdict for each stored case.

use super::offers;
use crate::Result;
use crate::cases::case::{Case, CaseOrSkipped};
use crate::class::handed_in::gathering::gather;
use crate::class::handed_in::hand_in::HandIn;
use crate::class::handed_in::not_run::NotRun;
use crate::class::handed_in::placement;
use crate::class::marking::{by_pupil, on_cases};
use crate::class::results::row::{self, Row};
use crate::class::results::sheet::{Mark, Sheet};
use crate::class::results::{columns, csv};
use crate::judge::autopsy::Autopsy;
use crate::judge::hint::hint;
use crate::judge::outcome::Outcome;
use crate::judge::program::{NoVerdict, Program};
use crate::options::flags::{self, Offer};
use crate::options::parse::Syntax;
use crate::options::values::Options;
use crate::problem::Problem;
use crate::report::parts::{self, indented, megabytes, milliseconds};
use crate::report::persisting::persisting;
use crate::report::status::Status;
use crate::run::scratch::Scratch;
use crate::text::shown::printable;
use std::ffi::OsString;
use std::io::{self, Write};

pub const HELP: &str = "\
Usage: judge.sh [PROBLEM] [OPTION...] [SOURCE... | -- COMMAND...]

Runs a program on stored cases, and gives each AC, WA, RE, TLE or MLE; CE if it does not compile.
A SOURCE is a file in C, C++, Rust, Python, Java, Pascal or Go, or a folder of them. Several get
one row each. Without a PROBLEM, each source finds its own, and a folder gets a row for each pupil.
With no program, judges our solution; with no PROBLEM either, all of ours.";

pub const SYNTAX: Syntax = Syntax {
    offers: &[
        offers::JUDGE,
        offers::SANITIZE,
        Offer { flag: &flags::CSV, help: "also write the marks to FILE, for a spreadsheet" },
        Offer {
            flag: &flags::CASES,
            help: "a folder of cases to use in place of the built-in ones",
        },
        Offer {
            flag: &flags::TIME_LIMIT,
            help: "of CPU time for each case (default: the judge's, or 1)",
        },
        offers::MEMORY_LIMIT,
    ],
    takes_programs: true,
};

pub fn run(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let options = SYNTAX.parse(arguments)?;
    let Some(path) = &options.csv else {
        return judge(options, out);
    };
    csv::check(path)?;
    let out = if csv::takes_standard_output(path) { &mut io::stderr() } else { out };
    persisting(out, |out| judge(options, out))
}

fn judge(mut options: Options, out: &mut dyn Write) -> Result<Status> {
    let hand_in = gather(&mut options)?;
    parts::warn(hand_in.warnings(&options));
    if options.are_for_pupils() {
        return by_pupil::judge(&hand_in, &options, out);
    }
    placement::find_the_problem(&mut options, &hand_in.entrants[0])?;
    match (&hand_in.entrants[..], options.problem) {
        ([_, _, ..], Some(problem)) => on_cases::run(&hand_in, problem, &options, out),
        _ => judge_one(&hand_in, &options, out),
    }
}

fn judge_one(hand_in: &HandIn, options: &Options, out: &mut dyn Write) -> Result<Status> {
    let entrant = &hand_in.entrants[0];
    let mut report = FullReport { out, scratch: Scratch::new()?, passed: 0, failed: 0, skipped: 0 };
    let mut cases = Vec::new();
    let mut rows = Vec::new();
    for &problem in options.problems() {
        let rules = options.rules(problem);
        let listed = rules.cases(options.cases.as_deref())?;
        let result = match Program::new(entrant, rules) {
            Ok(program) => {
                let judged = report.judge_all(&program, &listed);
                Ok(judged.map_err(|no_verdict| parts::error_for(no_verdict, entrant))?)
            }
            Err(not_built) => {
                let refusal = parts::refusal_in(not_built, entrant)?;
                write!(report.out, "{}", parts::compilation_error(&entrant.name(), &refusal))?;
                report.failed += 1;
                Err(NotRun::DoesNotCompile(refusal))
            }
        };
        cases.extend(listed.into_iter().flatten());
        rows.push(Row { name: entrant.name(), result });
    }
    let FullReport { out, passed, failed, skipped, .. } = report;
    writeln!(out, "Total: {passed} passed, {failed} failed, {skipped} skipped")?;
    // With this option there is just one problem.
    if let Some(path) = &options.csv {
        rows.extend(row::sourceless(hand_in));
        csv::write(path, &columns::by_source(&cases, &rows))?;
    }
    Ok(Status::after(failed))
}

/// The full report on one program, as it is being written.
struct FullReport<'a> {
    out: &'a mut dyn Write,
    scratch: Scratch,
    passed: usize,
    failed: usize,
    skipped: usize,
}

impl FullReport<'_> {
    fn judge_all(
        &mut self,
        program: &Program,
        listed: &[CaseOrSkipped],
    ) -> Result<Sheet, NoVerdict> {
        write!(self.out, "{}", parts::departure(program))?;
        let problem = program.rules.problem;
        let autopsy = Autopsy::of(program);
        let mut sheet = Sheet { departure: program.departure(), ..Sheet::default() };
        let mut traces = Vec::new();
        for case in listed {
            let case = match case {
                Ok(case) => case,
                Err(left_out) => {
                    writeln!(self.out, "{:<15} {}/{left_out}", "skipped", problem.name)?;
                    self.skipped += 1;
                    continue;
                }
            };
            let outcome = program.judge(&mut self.scratch, case)?;
            writeln!(self.out, "{}", case_line(problem, case, &outcome))?;
            sheet.marks.push(Some(Mark::new(&case.name, &outcome)));
            let Some(failure) = &outcome.failure else {
                self.passed += 1;
                continue;
            };
            self.failed += 1;

            // Only the first failure is shown in full.
            let is_first = self.failed == 1;
            let mut details = Vec::new();
            if is_first {
                details.extend(parts::sections("Input", case, failure, &outcome.output));
            }
            // The trace of a fault is shown once, however many cases meet it.
            let trace = failure.fault().map(|fault| (fault.kind.clone(), fault.place.clone()));
            if trace.as_ref().is_none_or(|trace| !traces.contains(trace)) {
                details.extend(parts::standard_error(&outcome.errors));
                traces.extend(trace);
            }
            if failure.is_a_mystery() {
                details.extend(autopsy.finding(&mut self.scratch, case));
            }
            if is_first {
                sheet.hint = hint(program, &mut self.scratch, case, failure);
                details.extend(sheet.hint.as_deref().map(parts::hint));
            }
            write!(self.out, "{}", indented(&details.concat()))?;
        }
        Ok(sheet)
    }
}

fn case_line(problem: &Problem, case: &Case, outcome: &Outcome) -> String {
    let Outcome { failure, usage, .. } = outcome;
    let verdict = outcome.verdict();
    let time = milliseconds(usage.time());
    let mut line = format!("{verdict:<3} {time:>11} {}/{}", problem.name, printable(&case.name));
    if let Some(failure) = failure {
        line += &format!(": {failure}");
    }
    format!("{line} ({})", megabytes(usage.memory))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::knightl;
    use crate::judge::failure::examples::exit;
    use crate::warden::limits::{MB, Usage};
    use std::time::Duration;

    #[test]
    fn a_cases_line_has_the_time_that_counts_and_the_memory() {
        let case = Case { name: "a".into(), input: Vec::new(), expected: String::new() };
        let [cpu, wall] = [1500, 4000].map(Duration::from_millis);
        let usage = Usage { cpu, wall, memory: 3 * MB };
        let line = |failure| {
            case_line(&knightl::PROBLEM, &case, &Outcome { failure, usage, ..Outcome::default() })
        };
        assert_eq!(line(None), "AC    1500.0 ms knightl/a (3.0 MB)");
        assert_eq!(line(Some(exit(3, None))), "RE    1500.0 ms knightl/a: exit status: 3 (3.0 MB)");
    }
}
