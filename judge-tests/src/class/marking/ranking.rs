//! Which of a pupil's sources for one problem counts, by the stored cases.

use super::exam::Exam;
use crate::Result;
use crate::class::handed_in::homework::Placed;
use crate::class::handed_in::not_run::{NotRun, program_of};
use crate::class::results::row::Row;
use crate::class::results::sheet::Sheet;
use crate::run::scratch::Scratch;

/// Of equals, the first by name stays first.
pub fn best_first(
    sources: &[&Placed],
    exam: &Exam,
    crew: &mut [Scratch],
) -> Result<Vec<Row<Sheet>>> {
    let mut rows = Vec::new();
    for Placed { entrant, file, .. } in sources {
        let result = program_of(entrant, exam.rules)?.and_then(|program| {
            let sheet = exam.for_one(&program, crew, |_, _, _| Ok(()))?;
            Ok(exam.with_a_hint(sheet, &program, &mut crew[0]))
        });
        rows.push(Row { name: file.clone(), result });
    }
    rows.sort_by_key(|row| Standing::of(&row.result));
    Ok(rows)
}

/// From the best to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Right,
    /// It might be right, so no wrong source takes its place.
    NotJudged,
    Wrong {
        cases_not_passed: usize,
    },
    DoesNotCompile,
    /// As a test or a helper does, which is no try at the problem.
    PassesNoCase,
}

impl Standing {
    fn of(result: &Result<Sheet, NotRun>) -> Standing {
        result.as_ref().map_or_else(Standing::without_a_run, Standing::by_sheet)
    }

    pub fn by_sheet(sheet: &Sheet) -> Standing {
        match (sheet.passed(), sheet.marks.len() - sheet.passed()) {
            (_, 0) => Standing::Right,
            (0, _) => Standing::PassesNoCase,
            (_, cases_not_passed) => Standing::Wrong { cases_not_passed },
        }
    }

    pub fn without_a_run(not_run: &NotRun) -> Standing {
        match not_run {
            NotRun::DoesNotCompile(_) => Standing::DoesNotCompile,
            _ => Standing::NotJudged,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::refusal::Refusal;
    use crate::judge::failure::examples::exit;

    #[test]
    fn the_source_that_passes_most_cases_counts_unless_one_is_not_judged() {
        let crash = || Some(exit(1, None));
        let best_first = [
            Ok(Sheet::of(&[None, None, None])),
            Err(NotRun::not_judged("needs go")),
            Ok(Sheet::of(&[crash(), None, None])),
            Ok(Sheet::of(&[None, crash(), crash()])),
            Err(NotRun::DoesNotCompile(Refusal::new("", ""))),
            Ok(Sheet::of(&[crash(), crash(), crash()])),
        ];
        let standings = best_first.each_ref().map(Standing::of);
        assert!(standings.is_sorted_by(|better, worse| better < worse));
        assert!(standings[0] == Standing::Right);
    }
}
