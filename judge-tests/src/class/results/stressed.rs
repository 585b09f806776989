//! What a stress round has made of one program of a class.

use super::remark::{departure_note, remark};
use super::row::{Judged, Row};
use super::sealed;
use crate::Result;
use crate::build::departure::Departure;
use crate::judge::failure::Failure;
use crate::judge::verdict::Verdict;
use crate::report::finding::Finding;
use crate::report::parts::warn;
use crate::text::fit::{joined, whole_words};
use crate::text::shown::one_line;

#[derive(Default)]
pub struct Stressed {
    pub finding: Option<Finding>,
    /// What a single run would have printed after its seed.
    pub report: String,
    pub departure: Departure,
    pub answer_is_table: bool,
    /// For a pupil's source, its mark, if the stored cases were run.
    pub stored_cases_passed: Option<usize>,
}

impl Stressed {
    /// Beside the case, if there is one.
    pub fn save_the_report(&mut self, seed: u64) {
        let Some(Finding { saved, .. }) = &mut self.finding else { return };
        let Ok(path) = saved.as_ref().map(|input| input.with_extension("txt")) else { return };
        if let Err(error) = sealed::write(&path, &format!("seed {seed}\n{}", self.report)) {
            *saved = Err(error.to_string());
        }
    }
}

impl Judged for Stressed {
    const TITLES: &[&str] = &["smallest input", "right", "wrong"];

    fn verdict(&self) -> Verdict {
        self.finding.as_ref().map_or(Verdict::Accepted, |finding| finding.failure.verdict())
    }

    fn cells(&self) -> Vec<String> {
        let Some(Finding { case, .. }) = &self.finding else {
            return vec!["none".into(), String::new()];
        };
        vec![one_line(&String::from_utf8_lossy(&case.input), 44), one_line(&case.expected, 11)]
    }

    fn last_cell(&self, room: usize) -> String {
        let mut notes = Vec::from_iter(departure_note(self.departure));
        let Some(Finding { failure, output, on_speed, hint, spent, .. }) = &self.finding else {
            return joined("", &notes);
        };
        notes.extend(hint.clone());
        notes.extend(spent.map(|budget| format!("shrinking ran out of {budget}")));
        // A short answer speaks for itself beside the right one. A flood or a table does not.
        let reason_in = |room| match (failure, on_speed) {
            (Failure::Difference(_), _) if !self.answer_is_table => one_line(output, 20),
            (_, Some(on_speed)) => whole_words(on_speed, room).unwrap_or_default(),
            _ => failure.brief(room),
        };
        remark(reason_in, &notes, room)
    }
}

impl Row<Stressed> {
    /// Why its failure's files could not be saved, if so.
    pub fn why_not_saved(&self) -> Option<String> {
        self.result.as_ref().ok()?.finding.as_ref()?.saved.clone().err()
    }
}

/// Names each error on standard error. There must be none.
pub fn require_all_saved(errors: impl Iterator<Item = String>) -> Result<()> {
    let lines: String = errors.map(|error| format!("not saved: {error}\n")).collect();
    if lines.is_empty() {
        return Ok(());
    }
    warn(lines);
    Err("not every report and case could be saved".into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases::case::Case;
    use crate::judge::failure::examples::{past, wrong};
    use crate::stress::shrink::Spent;
    use crate::warden::limits::Breach;

    fn finding(failure: Failure) -> Finding {
        let case =
            Case { name: String::new(), input: b"1 1\nA 1\n".into(), expected: "6\n".into() };
        let saved = Ok("a.in".into());
        Finding {
            case,
            first_verdict: failure.verdict(),
            failure,
            output: "7\n".into(),
            on_speed: None,
            hint: None,
            spent: None,
            saved,
        }
    }

    fn row(finding: Option<Finding>, answer_is_table: bool) -> String {
        let stressed = Stressed { finding, answer_is_table, ..Stressed::default() };
        format!(
            "{} | {} | {}",
            stressed.verdict(),
            stressed.cells().join(" | "),
            stressed.last_cell(80)
        )
    }

    #[test]
    fn a_short_answer_stands_for_itself_and_anything_else_has_its_reason() {
        assert_eq!(row(None, false), "AC | none |  | ");
        assert_eq!(row(Some(finding(wrong("6", "7"))), false), "WA | 1 1/A 1 | 6 | 7");
        assert!(row(Some(finding(wrong("6", "7"))), true).ends_with(r#"expected "6", found "7""#));
        assert!(row(Some(finding(past(Breach::Output))), false).ends_with("on standard output"));
        let slow = Finding {
            on_speed: Some("slow from 9 x 9".into()),
            hint: Some("passes with poj".into()),
            spent: Some(Spent::Runs),
            ..finding(past(Breach::Time))
        };
        let end = "slow from 9 x 9; passes with poj; shrinking ran out of runs";
        assert_eq!(row(Some(slow), false), format!("TLE | 1 1/A 1 | 6 | {end}"));
    }
}
