//! Which of a pupil's sources for one problem counts in the report, and how it fares in a round.

use super::exam::Exam;
use super::ranking::{Marked, best_first};
use super::trial::{Trial, saved_as};
use crate::Result;
use crate::class::handed_in::homework::Homework;
use crate::class::handed_in::not_run::{NotRun, program_of};
use crate::class::results::letter;
use crate::class::results::pupil_row::Part;
use crate::class::results::row::Row;
use crate::class::results::stressed::Stressed;
use crate::judge::entrant::Entrant;
use crate::judge::verdict::Verdict;
use crate::report::plan::Plan;
use crate::run::scratch::Scratch;

/// The source that counts, after its round.
struct Chosen<'a> {
    entrant: &'a Entrant,
    file: String,
    trial: Result<Trial<'a>, NotRun>,
    /// If it has had the stored cases.
    cases_passed: Option<usize>,
}

/// The stored cases are run only where there is a choice, or a failure to set the mark beside.
pub fn part(
    homework: &Homework,
    plan: &Plan,
    exam: &Exam,
    crew: &mut [Scratch],
) -> Result<Part<Stressed>> {
    let mut part = Part::empty(plan.rules.problem, exam.cases.len());
    let Chosen { entrant, file, trial, mut cases_passed } =
        match homework.sources_for(part.problem)[..] {
            [] => return Ok(part),
            [only] => {
                let trial = try_out(only.entrant, plan, crew)?;
                Chosen { entrant: only.entrant, file: only.file.clone(), trial, cases_passed: None }
            }
            ref several => {
                let mut marked = best_first(several, exam, crew)?;
                let chosen = take_the_best(&mut marked, plan, crew)?;
                part.others = marked.into_iter().map(|source| source.row).collect();
                chosen
            }
        };
    if has_failed(&trial) && cases_passed.is_none() {
        cases_passed = exam.for_one(entrant, crew)?.ok().map(|sheet| sheet.passed());
    }
    let saved = saved_as(&homework.pupil.short_name, plan);
    let other_lines = letter::lines_around_a_failure(part.others.len());
    let stressed = trial.and_then(|trial| trial.follow_up(crew, plan, &saved, other_lines));
    let result = stressed.map(|it| Stressed { stored_cases_passed: cases_passed, ..it });
    Ok(Part { best: Some(Row { name: file, result }), ..part })
}

/// The first, unless it fails the round and another that passes all stored cases does not.
fn take_the_best<'a>(
    marked: &mut Vec<Marked<'a>>,
    plan: &Plan,
    crew: &mut [Scratch],
) -> Result<Chosen<'a>> {
    let rivals = marked.iter().take_while(|source| source.is_right()).count();
    let mut run_the_round = |source: &mut Marked<'a>| {
        let trial = try_out(source.entrant, plan, crew)?;
        if let (Ok(sheet), Ok(trial)) = (&mut source.row.result, &trial) {
            sheet.in_a_round = Some(trial.verdict());
        }
        Result::<_>::Ok(trial)
    };
    let (mut best, mut trial) = (0, run_the_round(&mut marked[0])?);
    for (place, rival) in marked.iter_mut().enumerate().take(rivals).skip(1) {
        if !has_failed(&trial) {
            break;
        }
        let rivals_trial = run_the_round(rival)?;
        if !has_failed(&rivals_trial) {
            (best, trial) = (place, rivals_trial);
        }
    }
    let Marked { entrant, row } = marked.remove(best);
    Ok(Chosen { entrant, cases_passed: row.cases_passed(), file: row.name, trial })
}

/// It saves nothing yet, as another source may be the one that counts.
fn try_out<'a>(
    entrant: &'a Entrant,
    plan: &Plan,
    crew: &mut [Scratch],
) -> Result<Result<Trial<'a>, NotRun>> {
    Ok(program_of(entrant, plan.rules)?.and_then(|program| Trial::run(program, crew, plan, |_| {})))
}

fn has_failed(trial: &Result<Trial, NotRun>) -> bool {
    trial.as_ref().is_ok_and(|trial| trial.verdict() != Verdict::Accepted)
}
