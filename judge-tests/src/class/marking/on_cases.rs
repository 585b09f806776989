//! `judge.sh` for several programs on one problem.

use super::exam::Exam;
use crate::Result;
use crate::class::handed_in::hand_in::HandIn;
use crate::class::results::row::{self, Judged, Row};
use crate::class::results::sheet::Sheet;
use crate::class::results::{columns, csv, table};
use crate::judge::verdict::Verdict;
use crate::options::values::Options;
use crate::problem::Problem;
use crate::report::status::Status;
use std::io::Write;

pub fn run(
    hand_in: &HandIn,
    problem: &'static Problem,
    options: &Options,
    out: &mut dyn Write,
) -> Result<Status> {
    let rules = options.rules(problem);
    let is_built_in = options.cases.is_none();
    let mut cases = Vec::new();
    for listed in rules.cases(options.cases.as_deref())? {
        match listed {
            Ok(case) => cases.push(case),
            Err(left_out) if !is_built_in => writeln!(out, "skipped {left_out}")?,
            Err(_) => {}
        }
    }

    let exam = Exam::new(rules, cases)?;
    let mut rows = exam.for_all(&hand_in.entrants)?;
    stand_like_mistakes_together(&mut rows);
    rows.extend(row::sourceless(hand_in));
    let total = table::write(out, &rows)?;
    if let Some(path) = &options.csv {
        csv::write(path, &columns::by_source(&exam.cases, &rows))?;
    }
    Ok(total.status())
}

/// Sorts the rows from the best to the worst, with those that were not run last.
fn stand_like_mistakes_together(rows: &mut [Row<Sheet>]) {
    let likeness = |row: &Row<Sheet>| row.result.as_ref().ok().map(Sheet::likeness);
    rows.sort_by_cached_key(|row| (row.result.is_err(), likeness(row)));
    let mut above = None;
    for row in rows {
        let own = likeness(row);
        if let Ok(sheet) = &mut row.result {
            sheet.is_as_above = own == above && sheet.verdict() != Verdict::Accepted;
        }
        above = own;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::handed_in::not_run::NotRun;
    use crate::judge::failure::examples::exit;

    #[test]
    fn better_rows_go_first_and_like_mistakes_stand_together() {
        let crash = |code| Ok(Sheet::of(&[None, Some(exit(code, None))]));
        let results = [
            ("not_run", Err(NotRun::not_judged(""))),
            ("worst", Ok(Sheet::of(&[Some(exit(1, None)), Some(exit(1, None))]))),
            ("one", crash(1)),
            ("two", crash(2)),
            ("twin", crash(1)),
            ("right", Ok(Sheet::of(&[None, None]))),
            ("right_too", Ok(Sheet::of(&[None, None]))),
        ];
        let mut rows = results.map(|(name, result)| Row { name: name.into(), result });
        stand_like_mistakes_together(&mut rows);
        let marked = rows
            .map(|row| row.name + if row.result.is_ok_and(|it| it.is_as_above) { "*" } else { "" });
        assert_eq!(marked, ["right", "right_too", "one", "twin*", "two", "worst", "not_run"]);
    }
}
