//! Which of a pupil's sources for one problem counts in the letter, and how it fares in a round.

use super::candidate::{Candidate, saved_as};
use super::exam::Exam;
use super::examined::Examined;
use super::ranking::Standing;
use crate::Result;
use crate::class::handed_in::homework::{Homework, Placed};
use crate::class::handed_in::not_run::program_of;
use crate::class::results::letter;
use crate::class::results::pupil_row::Part;
use crate::class::results::row::Row;
use crate::class::results::sheet::Sheet;
use crate::class::results::stressed::Stressed;
use crate::judge::verdict::Verdict;
use crate::report::plan::Plan;
use crate::run::scratch::Scratch;
use crate::stress::saved::Saved;

pub fn part(
    homework: &Homework,
    plan: &Plan,
    exam: &Exam,
    crew: &mut [Scratch],
) -> Result<Part<Stressed>> {
    let part = Part::empty(plan.rules.problem, exam.cases.len());
    let sources = homework.sources_for(part.problem);
    let saved = saved_as(&homework.pupil.short_name, plan);
    match sources[..] {
        [] => Ok(part),
        [only] if plan.options.generated_only => {
            Ok(Part { best: Some(without_the_exam(only, plan, &saved, crew)?), ..part })
        }
        // A choice takes the stored cases, whatever the options say.
        _ => {
            let mut rows = best_first(&sources, plan, exam, crew)?;
            let best = take_the_one_that_counts(&mut rows, plan, crew);
            let best = with_its_report(best, rows.len(), plan, &saved, crew);
            let others = rows.into_iter().map(|row| with_its_sheet(row, exam, &mut crew[0]));
            Ok(Part { best: Some(best), others: others.collect(), ..part })
        }
    }
}

fn without_the_exam(
    source: &Placed,
    plan: &Plan,
    saved: &Saved,
    crew: &mut [Scratch],
) -> Result<Row<Stressed>> {
    let result = program_of(source.entrant, plan.rules)?.and_then(|program| {
        let candidate = Candidate::after_the_round(program, crew, plan, |_| {})?;
        candidate.follow_up(crew, plan, saved, letter::lines_around_a_failure(0))
    });
    Ok(Row { name: source.file.clone(), result })
}

fn best_first<'a>(
    sources: &[&Placed<'a>],
    plan: &Plan,
    exam: &Exam,
    crew: &mut [Scratch],
) -> Result<Vec<Row<Examined<'a>>>> {
    let mut rows = Vec::new();
    for Placed { entrant, file, .. } in sources {
        let program = program_of(entrant, plan.rules)?;
        let result = program.and_then(|program| Examined::new(program, exam, crew, plan));
        rows.push(Row { name: file.clone(), result });
    }
    rows.sort_by_key(standing);
    Ok(rows)
}

fn standing(row: &Row<Examined>) -> Standing {
    match &row.result {
        Ok(examined) => Standing::by_sheet(&examined.sheet),
        Err(not_run) => Standing::without_a_run(not_run),
    }
}

/// The first that passes both the stored cases and the round, or else the first of all.
fn take_the_one_that_counts<'a>(
    rows: &mut Vec<Row<Examined<'a>>>,
    plan: &Plan,
    crew: &mut [Scratch],
) -> Row<Examined<'a>> {
    let rivals = rows.iter().take_while(|row| standing(row) == Standing::Right).count();
    for place in 0..rivals.max(1) {
        let Row { name, result } = rows.remove(place);
        let result = result.and_then(|examined| examined.after_the_round(crew, plan));
        if result.as_ref().is_ok_and(|it| it.candidate.verdict() == Verdict::Accepted) {
            return Row { name, result };
        }
        rows.insert(place, Row { name, result });
    }
    rows.remove(0)
}

/// For the source that counts, where so many `others` do not.
fn with_its_report(
    row: Row<Examined>,
    others: usize,
    plan: &Plan,
    saved: &Saved,
    crew: &mut [Scratch],
) -> Row<Stressed> {
    let other_lines = letter::lines_around_a_failure(others);
    let result = row.result.and_then(|Examined { candidate, sheet }| {
        let stressed = candidate.follow_up(crew, plan, saved, other_lines)?;
        Ok(Stressed { stored_cases_passed: Some(sheet.passed()), ..stressed })
    });
    Row { name: row.name, result }
}

/// For a source that does not count.
fn with_its_sheet(row: Row<Examined>, exam: &Exam, scratch: &mut Scratch) -> Row<Sheet> {
    let result = row.result.map(|Examined { candidate, sheet }| {
        let in_a_round = Some(candidate.verdict());
        Sheet { in_a_round, ..exam.with_a_hint(sheet, &candidate.program, scratch) }
    });
    Row { name: row.name, result }
}
