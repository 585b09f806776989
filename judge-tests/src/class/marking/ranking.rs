//! Which of a pupil's sources for one problem counts.

use super::exam;
use crate::Result;
use crate::class::handed_in::homework::{Homework, Placed};
use crate::class::handed_in::not_run::NotRun;
use crate::class::results::pupil_row::Part;
use crate::class::results::row::Row;
use crate::class::results::sheet::Sheet;
use crate::judge::rules::Rules;
use crate::problem::Problem;
use std::collections::HashMap;

/// How sources have fared on one problem's stored cases.
pub struct Ranking {
    problem: &'static Problem,
    cases: usize,
    /// By the source's number.
    results: HashMap<usize, Result<Sheet, NotRun>>,
}

impl Ranking {
    /// Judges all that these pupils have for the problem.
    pub fn of<'a>(class: impl Iterator<Item = &'a Homework<'a>>, rules: Rules) -> Result<Ranking> {
        let cases = rules.built_in_cases()?;
        let sources: Vec<_> = class.flat_map(|it| it.sources_for(rules.problem)).collect();
        let entrants: Vec<_> = sources.iter().map(|source| source.entrant).collect();
        let rows = exam::hold(&entrants, rules, &cases)?;
        let results = sources.iter().zip(rows).map(|(source, row)| (source.number, row.result));
        Ok(Ranking { problem: rules.problem, cases: cases.len(), results: results.collect() })
    }

    /// Of equals, the first by name stays first.
    pub fn best_first<'a>(&self, homework: &'a Homework<'a>) -> Vec<&'a Placed<'a>> {
        let mut sources = homework.sources_for(self.problem);
        sources.sort_by_key(|source| self.results.get(&source.number).map(Standing::of));
        sources
    }

    /// `None` if it was not judged here.
    pub fn result_of(&self, source: &Placed) -> Option<Result<Sheet, NotRun>> {
        self.results.get(&source.number).cloned()
    }

    /// `result_of_best` tells how the source that counts has fared.
    pub fn part_of<T>(
        &self,
        homework: &Homework,
        result_of_best: impl FnOnce(&Placed) -> Option<Result<T, NotRun>>,
    ) -> Part<T> {
        let mut sources = self.best_first(homework).into_iter();
        let best = sources.next().and_then(|source| row(source, result_of_best(source)));
        let others = sources.filter_map(|source| row(source, self.result_of(source))).collect();
        Part { problem: self.problem, cases: self.cases, best, others }
    }
}

fn row<T>(source: &Placed, result: Option<Result<T, NotRun>>) -> Option<Row<T>> {
    Some(Row { name: source.file.clone(), result: result? })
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
    }
}
