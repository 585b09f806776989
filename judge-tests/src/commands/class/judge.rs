//! `judge.sh` for several programs.

use super::{Row, build, not_judged, write_table};
use crate::Result;
use crate::commands::Status;
use crate::commands::options::Options;
use crate::commands::report::{self, megabytes, milliseconds};
use crate::judge::cases::Case;
use crate::judge::entrant::Entrant;
use crate::judge::program::Program;
use crate::judge::verdict::Verdict;
use crate::problem::Problem;
use crate::problem::shown::printable;
use crate::run::cores;
use crate::run::limits::Usage;
use crate::run::scratch::Scratch;
use std::io::Write;

pub fn run(
    entrants: &[Entrant],
    problem: &'static Problem,
    options: &Options,
    out: &mut dyn Write,
) -> Result<Status> {
    let rules = options.rules(problem);
    let mut cases = Vec::new();
    for listed in rules.cases(options.cases.as_deref())? {
        match listed {
            Ok(case) => cases.push(case),
            Err(left_out) if options.cases.is_some() => writeln!(out, "skipped {left_out}")?,
            Err(_) => {}
        }
    }
    let crew = &mut Scratch::crew(cores::count())?;
    let programs = cores::map(crew, entrants, |_, entrant| build(entrant, rules))?;
    let runs: Vec<_> =
        programs.iter().flat_map(|program| cases.iter().map(move |case| (program, case))).collect();
    let marks = cores::map(crew, &runs, |scratch, &(program, case)| {
        let outcome =
            program.as_ref().map_err(Row::clone)?.judge(scratch, case).map_err(not_judged)?;
        Ok((outcome.verdict, outcome.usage))
    })?;
    let sheets: Vec<_> =
        entrants.iter().zip(&programs).zip(marks.chunks(cases.len().max(1))).collect();
    let mut rows = cores::map(crew, &sheets, |scratch, &((entrant, program), marks)| {
        match (
            program.as_ref().map_err(Row::clone),
            marks.iter().cloned().collect::<std::result::Result<Vec<_>, Row>>(),
        ) {
            (Ok(program), Ok(marks)) => {
                (Group::failing(&marks), entrant, row(program, scratch, &cases, &marks))
            }
            (Err(row), _) | (_, Err(row)) => (Group::NotRun, entrant, row),
        }
    })?;
    rows.sort_by(|a, b| a.0.cmp(&b.0));
    for next in 1..rows.len() {
        if matches!(rows[next].0, Group::Failing { count: 1.., .. })
            && rows[next].0 == rows[next - 1].0
        {
            rows[next].2.last_mut().into_iter().for_each(|cell| *cell += " (same cases as above)");
        }
    }
    let rows = rows.into_iter().map(|(_, entrant, row)| (entrant, row)).collect();
    Ok(Status::after(write_table(out, &["passed", "time", "memory", "first failure"], rows)?))
}

/// Programs that fail exactly the same cases stand together, as that is usually one mistake.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Failing { count: usize, cases: Vec<usize> },
    NotRun,
}

/// What the table keeps of one run.
type Mark = (Verdict, Usage);

impl Group {
    fn failing(marks: &[Mark]) -> Group {
        let cases: Vec<_> =
            (0..marks.len()).filter(|&case| marks[case].0 != Verdict::Accepted).collect();
        Group::Failing { count: cases.len(), cases }
    }
}

fn row(program: &Program, scratch: &mut Scratch, cases: &[Case], marks: &[Mark]) -> Row {
    let failures: Vec<_> =
        cases.iter().zip(marks).filter(|(_, mark)| mark.0 != Verdict::Accepted).collect();
    let (verdict, remark) =
        failures.first().map_or((Verdict::Accepted, String::new()), |&(case, &(verdict, _))| {
            let hint =
                report::hint(program, scratch, case, verdict).map(|hint| format!("; {hint}"));
            (verdict, printable(&case.name) + &hint.unwrap_or_default())
        });
    let time = marks.iter().map(|(_, usage)| usage.time()).max().unwrap_or_default();
    let memory = marks.iter().map(|(_, usage)| usage.memory).max().unwrap_or_default();
    let passed = format!("{}/{}", cases.len() - failures.len(), cases.len());
    vec![
        verdict.to_string(),
        format!("{passed:>6}"),
        format!("{:>9}", milliseconds(time)),
        format!("{:>8}", megabytes(memory)),
        remark,
    ]
}
