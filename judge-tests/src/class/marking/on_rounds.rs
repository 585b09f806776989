//! `stress.sh` for several programs on one problem.

use super::candidate::{Candidate, saved_as};
use crate::Result;
use crate::class::handed_in::hand_in::HandIn;
use crate::class::handed_in::names::short_names;
use crate::class::handed_in::not_run::program_of;
use crate::class::headway::Headway;
use crate::class::results::row::{self, Row};
use crate::class::results::stressed::{Stressed, require_all_saved};
use crate::class::results::table;
use crate::judge::entrant::Entrant;
use crate::report::plan::Plan;
use crate::report::replay::{from_here, replay};
use crate::report::status::Status;
use crate::run::cores;
use crate::run::scratch::Scratch;
use std::io::Write;

pub fn run(hand_in: &HandIn, plan: &Plan, out: &mut dyn Write) -> Result<Status> {
    let mut rows = stress_all(&hand_in.entrants, plan)?;
    rows.extend(row::sourceless(hand_in));
    let total = table::write(out, &rows)?;

    let stressed = rows.iter().filter_map(|row| row.result.as_ref().ok());
    let findings: Vec<_> = stressed.filter_map(|stressed| stressed.finding.as_ref()).collect();
    if !findings.is_empty() {
        writeln!(out, "Replay: {}", replay(plan, &plan.options.paths))?;
    }
    if findings.iter().any(|finding| finding.saved.is_ok()) {
        let pattern = from_here(&plan.folder.join(format!("NAME-seed-{}", plan.seed)));
        writeln!(out, "Saved: {pattern}.in and .out")?;
        writeln!(out, "Reports: {pattern}.txt")?;
    }
    require_all_saved(rows.iter().filter_map(Row::why_not_saved))?;
    Ok(total.status())
}

fn stress_all(entrants: &[Entrant], plan: &Plan) -> Result<Vec<Row<Stressed>>> {
    let paths: Vec<_> = entrants.iter().filter_map(Entrant::path).collect();
    let entries: Vec<_> = entrants.iter().zip(short_names(&paths)).collect();
    let mut crews = Vec::new();
    for size in sizes_of_crews(entries.len(), plan.options.runs_at_once()) {
        crews.push(Scratch::crew(size)?);
    }
    let headway = Headway::start(entries.len());
    let rows = cores::map(&mut crews, &entries, |crew, (entrant, short_name)| {
        let program = program_of(entrant, plan.rules)?;
        headway.note_built();
        let result = program.and_then(|program| {
            let saved = saved_as(short_name, plan);
            let keep = |case: &_| saved.keep_for_now(case);
            let candidate = Candidate::after_the_round(program, crew, plan, keep)?;
            let mut stressed = candidate.follow_up(crew, plan, &saved, 0)?;
            stressed.save_the_report(plan.seed);
            Ok(stressed)
        });
        headway.note_judged();
        Ok(Row { name: entrant.name(), result })
    })?;
    rows.into_iter().collect()
}

/// Shares so many `runs` at once among crews, each of which takes one program at a time.
fn sizes_of_crews(programs: usize, runs: usize) -> Vec<usize> {
    let crews = programs.min(runs);
    (0..crews).map(|crew| (runs + crew) / crews).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crews_have_just_the_runs_that_were_asked_for() {
        assert_eq!(sizes_of_crews(3, 8), [2, 3, 3]);
        assert_eq!(sizes_of_crews(5, 2), [1, 1]);
    }
}
