//! Which of a pupil's sources for one problem counts, by the stored cases.

use super::exam::Exam;
use crate::Result;
use crate::class::handed_in::homework::Placed;
use crate::class::handed_in::not_run::NotRun;
use crate::class::results::row::Row;
use crate::class::results::sheet::Sheet;
use crate::judge::entrant::Entrant;
use crate::run::scratch::Scratch;

/// A source, and how it has fared on the stored cases.
pub struct Marked<'a> {
    pub entrant: &'a Entrant,
    pub row: Row<Sheet>,
}

impl Marked<'_> {
    pub fn is_right(&self) -> bool {
        Standing::of(&self.row.result) == Standing::Right
    }
}

/// Of equals, the first by name stays first.
pub fn best_first<'a>(
    sources: &[&Placed<'a>],
    exam: &Exam,
    crew: &mut [Scratch],
) -> Result<Vec<Marked<'a>>> {
    let mut marked = Vec::new();
    for Placed { entrant, file, .. } in sources {
        let row = Row { name: file.clone(), result: exam.for_one(entrant, crew)? };
        marked.push(Marked { entrant, row });
    }
    marked.sort_by_key(|source| Standing::of(&source.row.result));
    Ok(marked)
}

/// From the best to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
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
        match result {
            Ok(sheet) if sheet.passed() == sheet.marks.len() => Standing::Right,
            Ok(sheet) if sheet.passed() == 0 => Standing::PassesNoCase,
            Ok(sheet) => Standing::Wrong { cases_not_passed: sheet.marks.len() - sheet.passed() },
            Err(NotRun::DoesNotCompile(_)) => Standing::DoesNotCompile,
            Err(_) => Standing::NotJudged,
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
        let entrant = &Entrant::OurSolution;
        let marked =
            best_first.map(|result| Marked { entrant, row: Row { name: "".into(), result } });
        assert!(marked[0].is_right() && !marked[1..].iter().any(Marked::is_right));
    }
}
