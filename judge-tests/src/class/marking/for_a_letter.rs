//! Which of a pupil's sources for one problem counts in the letter, and how it fares in a round.

use super::candidate::{Candidate, saved_as};
use super::exam::Exam;
use super::ranking::Standing;
use crate::Result;
use crate::class::handed_in::homework::{Homework, Placed};
use crate::class::handed_in::not_run::{NotRun, program_of};
use crate::class::results::letter;
use crate::class::results::pupil_row::Part;
use crate::class::results::row::Row;
use crate::class::results::sheet::Sheet;
use crate::class::results::stressed::Stressed;
use crate::judge::verdict::Verdict;
use crate::report::plan::Plan;
use crate::run::scratch::Scratch;

pub fn part(
    homework: &Homework,
    plan: &Plan,
    exam: &Exam,
    crew: &mut [Scratch],
) -> Result<Part<Stressed>> {
    let part = Part::empty(plan.rules.problem, exam.cases.len());
    let mut rows = best_first(&homework.sources_for(part.problem), plan, exam, crew)?;
    if rows.is_empty() {
        return Ok(part);
    }
    let Row { name, result } = take_the_one_that_counts(&mut rows, plan, crew);

    let saved = saved_as(&homework.pupil.short_name, plan);
    let other_lines = letter::lines_around_a_failure(rows.len());
    let result = result.and_then(|candidate| candidate.follow_up(crew, plan, &saved, other_lines));
    let others = rows.into_iter().map(|row| with_its_sheet(row, exam, &mut crew[0])).collect();
    Ok(Part { best: Some(Row { name, result }), others, ..part })
}

/// A choice takes the stored cases, whatever the options say.
fn best_first<'a>(
    sources: &[&Placed<'a>],
    plan: &Plan,
    exam: &Exam,
    crew: &mut [Scratch],
) -> Result<Vec<Row<Candidate<'a>>>> {
    let mut rows = Vec::new();
    for Placed { entrant, file, .. } in sources {
        let result = program_of(entrant, plan.rules)?.and_then(|program| {
            if plan.options.generated_only && sources.len() == 1 {
                Ok(Candidate::new(program))
            } else {
                Candidate::after_the_exam(program, exam, crew, plan)
            }
        });
        rows.push(Row { name: file.clone(), result });
    }
    rows.sort_by_key(standing);
    Ok(rows)
}

fn standing(row: &Row<Candidate>) -> Standing {
    match &row.result {
        Ok(candidate) => candidate.sheet.as_ref().map_or(Standing::NotJudged, Standing::by_sheet),
        Err(not_run) => Standing::without_a_run(not_run),
    }
}

/// The first that passes both the stored cases and the round, or else the first of all.
fn take_the_one_that_counts<'a>(
    rows: &mut Vec<Row<Candidate<'a>>>,
    plan: &Plan,
    crew: &mut [Scratch],
) -> Row<Candidate<'a>> {
    let rivals = rows.iter().take_while(|row| standing(row) == Standing::Right).count();
    for place in 0..rivals.max(1) {
        let Row { name, result } = rows.remove(place);
        // Nothing is saved yet, as another source may be the one that counts.
        let result = result.and_then(|candidate| candidate.after_the_round(crew, plan, |_| {}));
        if result.as_ref().is_ok_and(|candidate| candidate.verdict() == Verdict::Accepted) {
            return Row { name, result };
        }
        rows.insert(place, Row { name, result });
    }
    rows.remove(0)
}

/// For a source that does not count.
fn with_its_sheet(row: Row<Candidate>, exam: &Exam, scratch: &mut Scratch) -> Row<Sheet> {
    let result = row.result.and_then(|candidate| {
        let in_a_round = Some(candidate.verdict());
        let sheet = candidate.sheet.ok_or(NotRun::not_judged("the stored cases were not run"))?;
        Ok(Sheet { in_a_round, ..exam.with_a_hint(sheet, &candidate.program, scratch) })
    });
    Row { name: row.name, result }
}
