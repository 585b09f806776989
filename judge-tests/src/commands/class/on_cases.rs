//! `judge.sh` for several programs.

use super::{OrRow, Row, build, not_judged, write_table};
use crate::Result;
use crate::commands::Status;
use crate::commands::options::Options;
use crate::commands::report::{megabytes, milliseconds};
use crate::judge::cases::Case;
use crate::judge::entrant::Entrant;
use crate::judge::hint::hint;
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
    let runs = programs.iter().flatten().flat_map(|it| cases.iter().map(move |case| (it, case)));
    let mut marks = cores::map(crew, &Vec::from_iter(runs), |scratch, &(program, case)| {
        program
            .judge(scratch, case)
            .map(|it| Mark { case, verdict: it.verdict, usage: it.usage })
            .map_err(not_judged)
    })?;
    let sheets = programs.iter().map(|program| {
        let program = program.as_ref().map_err(Row::clone)?;
        Ok((program, marks.drain(..cases.len()).collect::<OrRow<Vec<_>>>()?))
    });
    let rows =
        cores::map(crew, &Vec::<OrRow<_>>::from_iter(sheets), |scratch, sheet| match sheet {
            Ok((program, marks)) => row(program, scratch, marks),
            Err(row) => (Group::NotRun, row.clone()),
        })?;

    let mut rows: Vec<_> = entrants.iter().zip(rows).collect();
    rows.sort_by(|(_, (a, _)), (_, (b, _))| a.cmp(b));
    let mut above = Group::NotRun;
    let rows = rows.into_iter().map(|(entrant, (group, mut row))| {
        if let (Group::Failing { count: 1.., .. }, true, Some(last)) =
            (&group, group == above, row.last_mut())
        {
            *last += " (same cases as above)";
        }
        above = group;
        (entrant, row)
    });
    let titles = ["passed", "time", "memory", "first failure"];
    Ok(Status::after(write_table(out, &titles, rows.collect())?))
}

/// Programs that fail exactly the same cases stand together, as that is usually one mistake.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Failing { count: usize, cases: Vec<String> },
    NotRun,
}

/// What the table keeps of one run.
struct Mark<'a> {
    case: &'a Case,
    verdict: Verdict,
    usage: Usage,
}

fn row(program: &Program, scratch: &mut Scratch, marks: &[Mark]) -> (Group, Row) {
    let failures: Vec<_> = marks.iter().filter(|mark| mark.verdict != Verdict::Accepted).collect();
    let time = marks.iter().map(|mark| mark.usage.time()).max().unwrap_or_default();
    let memory = marks.iter().map(|mark| mark.usage.memory).max().unwrap_or_default();
    let mut remarks = Vec::new();
    if let Some(first) = failures.first() {
        remarks.push(printable(&first.case.name));
        remarks.extend(hint(program, scratch, first.case, first.verdict));
    }
    let row = vec![
        failures.first().map_or(Verdict::Accepted, |first| first.verdict).to_string(),
        format!("{}/{}", marks.len() - failures.len(), marks.len()),
        format!("{:>9}", milliseconds(time)),
        format!("{:>8}", megabytes(memory)),
        remarks.join("; "),
    ];
    let cases = failures.iter().map(|mark| mark.case.name.clone()).collect();
    (Group::Failing { count: failures.len(), cases }, row)
}
