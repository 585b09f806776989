//! A program's marks on a list of cases.

use super::remark::{departure_note, remark};
use super::row::{Judged, Row};
use crate::build::departure::Departure;
use crate::class::handed_in::not_run::NotRun;
use crate::judge::failure::Failure;
use crate::judge::outcome::Outcome;
use crate::judge::verdict::Verdict;
use crate::report::parts::{megabytes, milliseconds};
use crate::text::fit::{first_fitting, joined, width_of};
use crate::text::shown::printable;
use crate::warden::limits::{Bytes, Usage};
use std::collections::BTreeMap;
use std::time::Duration;

/// What is kept of one run.
#[derive(Clone)]
pub struct Mark {
    pub case: String,
    pub failure: Option<Failure>,
    pub usage: Usage,
}

impl Mark {
    pub fn new(case: &str, outcome: &Outcome) -> Mark {
        Mark { case: case.into(), failure: outcome.failure.clone(), usage: outcome.usage }
    }

    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, Failure::verdict)
    }
}

#[derive(Default)]
pub struct Sheet {
    /// One for each case, in order. A case that was not run has none.
    pub marks: Vec<Option<Mark>>,
    pub hint: Option<String>,
    pub departure: Departure,
    /// Whether the row above it in the table fails the same cases in the same way.
    pub is_as_above: bool,
    /// If it has had a stress round too.
    pub in_a_round: Option<Verdict>,
}

/// Programs that are equal in this have usually made the same mistake. It sorts them together,
/// and the better ones first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Likeness {
    cases_not_passed: usize,
    failed_cases: Vec<String>,
    ways: Vec<(Verdict, String)>,
    hint: Option<String>,
}

impl Sheet {
    fn runs(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().flatten()
    }

    /// Each with the name of its case.
    fn failures(&self) -> impl Iterator<Item = (&str, &Failure)> {
        self.runs().filter_map(|mark| Some((mark.case.as_str(), mark.failure.as_ref()?)))
    }

    pub fn passed(&self) -> usize {
        self.runs().filter(|mark| mark.failure.is_none()).count()
    }

    pub fn worst_time(&self) -> Duration {
        self.runs().map(|mark| mark.usage.time()).max().unwrap_or_default()
    }

    pub fn worst_memory(&self) -> Bytes {
        self.runs().map(|mark| mark.usage.memory).max().unwrap_or_default()
    }

    pub fn likeness(&self) -> Likeness {
        Likeness {
            cases_not_passed: self.marks.len() - self.passed(),
            failed_cases: self.failures().map(|(case, _)| case.into()).collect(),
            ways: self.failures().map(|(_, it)| (it.verdict(), it.likeness())).collect(),
            hint: self.hint.clone(),
        }
    }

    /// The reason for the first failure, with all that there is to add.
    fn full_reason(&self) -> String {
        let reason = self.failures().next().map_or(String::new(), |(_, first)| first.to_string());
        joined(&reason, &[self.notes(), Vec::from_iter(self.hint.clone())].concat())
    }

    /// Two spaces set the reason off, so that a script can still take the case's name as a word.
    fn failure_cell(
        &self,
        case: &str,
        hint: Option<&str>,
        reason: Option<&Failure>,
        room: usize,
    ) -> String {
        let mut start = printable(case);
        if let Some(hint) = hint {
            start += &format!("; {hint}");
        }
        if self.is_as_above {
            start += " (same cases as above)";
        }
        start += "  ";
        let reason_in = |room| reason.map_or(String::new(), |failure| failure.brief(room));
        let end = remark(reason_in, &self.notes(), room.saturating_sub(width_of(&start)));
        (start + &end).trim_end().into()
    }

    fn found_only_by_a_round(&self) -> Option<Verdict> {
        self.in_a_round
            .filter(|&verdict| verdict != Verdict::Accepted && self.failures().count() == 0)
    }

    /// What the verdict and the first failure do not tell.
    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let mut counts = BTreeMap::new();
        for (_, failure) in self.failures() {
            *counts.entry(failure.verdict()).or_insert(0) += 1;
        }
        if counts.len() > 1 {
            let counts: Vec<_> =
                counts.iter().map(|(verdict, n)| format!("{n} {verdict}")).collect();
            notes.push(counts.join(", "));
        }
        let not_run = self.marks.len() - self.runs().count();
        if not_run > 0 {
            notes.push(format!("{not_run} not run"));
        }
        notes.extend(
            self.found_only_by_a_round().map(|verdict| format!("{verdict} in further tests")),
        );
        notes.extend(departure_note(self.departure));
        notes
    }
}

impl Row<Sheet> {
    /// As in `WA 3/21`, out of so many cases.
    pub fn mark(&self, cases: usize) -> String {
        match self.cases_passed() {
            Some(passed) => format!("{} {passed}/{cases}", self.verdict_cell()),
            None => self.verdict_cell(),
        }
    }

    /// The whole of it, in one line. It is empty for a plain AC.
    pub fn reason(&self) -> String {
        self.result.as_ref().map_or_else(NotRun::reason, Sheet::full_reason)
    }

    /// All that its mark and its reason name.
    pub fn verdicts(&self) -> Vec<Verdict> {
        let mut verdicts = Vec::from_iter(self.verdict());
        if let Ok(sheet) = &self.result {
            verdicts.extend(sheet.failures().map(|(_, failure)| failure.verdict()));
            verdicts.extend(sheet.found_only_by_a_round());
        }
        verdicts
    }

    /// `None` if the program was not judged.
    pub fn cases_passed(&self) -> Option<usize> {
        match &self.result {
            Ok(sheet) => Some(sheet.passed()),
            Err(NotRun::DoesNotCompile(_)) => Some(0),
            Err(NotRun::NotJudged(_) | NotRun::NoSource(_)) => None,
        }
    }
}

impl Judged for Sheet {
    const TITLES: &[&str] = &["passed", "time", "memory", "first failure"];

    fn verdict(&self) -> Verdict {
        self.failures().next().map_or(Verdict::Accepted, |(_, first)| first.verdict())
    }

    fn cells(&self) -> Vec<String> {
        vec![
            format!("{}/{}", self.passed(), self.marks.len()),
            format!("{:>9}", milliseconds(self.worst_time())),
            format!("{:>8}", megabytes(self.worst_memory())),
        ]
    }

    fn last_cell(&self, room: usize) -> String {
        let Some((case, first)) = self.failures().next() else {
            return joined("", &self.notes());
        };
        // Where room is short, a hint says more than the reason, and the row above says both.
        let hint = self.hint.as_deref();
        let mut choices = vec![self.failure_cell(case, hint, Some(first), room)];
        if hint.is_some() {
            choices.push(self.failure_cell(case, hint, None, room));
        }
        if self.is_as_above {
            choices.push(self.failure_cell(case, None, None, room));
        }
        first_fitting(choices, room)
    }
}

#[cfg(test)]
impl Sheet {
    /// The cases are named 1, 2 and so on. Case N takes N / 2 s and 10 - N MB.
    pub fn of(failures: &[Option<Failure>]) -> Sheet {
        let mark = |(number, failure): (u64, &Option<Failure>)| {
            let time = Duration::from_millis(500 * number);
            let usage = Usage { cpu: time, wall: 2 * time, memory: (10 - number) << 20 };
            Some(Mark { case: number.to_string(), failure: failure.clone(), usage })
        };
        Sheet { marks: (1..).zip(failures).map(mark).collect(), ..Sheet::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::failure::examples::{exit, past, wrong};
    use crate::warden::limits::Breach;

    #[test]
    fn the_cells_show_the_worst_time_and_memory() {
        let mut sheet = Sheet::of(&[None, Some(exit(1, None)), None]);
        sheet.marks.swap(0, 2);
        sheet.marks.swap(0, 1);
        assert_eq!(sheet.cells(), ["2/3", "1500.0 ms", "  9.0 MB"]);
    }

    #[test]
    fn the_first_failure_gives_the_verdict_and_the_others_are_counted() {
        let crash = || Some(exit(1, None));
        let mut mixed = Sheet::of(&[None, Some(past(Breach::Time)), crash(), crash()]);
        assert_eq!(mixed.verdict(), Verdict::TimeLimitExceeded);
        assert_eq!(mixed.last_cell(60), "2  the limit is 1s; 2 RE, 1 TLE");
        assert_eq!(Sheet::of(&[crash(), crash()]).last_cell(60), "1  exit status: 1");

        mixed.marks[3] = None;
        mixed.departure.language = Some("C99");
        // It adds nothing to a sheet that has failures of its own.
        mixed.in_a_round = Some(Verdict::WrongAnswer);
        mixed.hint = Some("passes with ioi".into());
        let reason = "the limit is 1s; 1 RE, 1 TLE; 1 not run; built as C99; passes with ioi";
        assert_eq!(mixed.full_reason(), reason);
    }

    #[test]
    fn alike_means_the_same_cases_in_the_same_way() {
        let likeness = |runs: [Option<Failure>; 2]| Sheet::of(&runs).likeness();
        let crash = likeness([Some(exit(1, None)), None]);
        assert!(crash == likeness([Some(exit(1, None)), None]));
        assert!(crash != likeness([Some(exit(1, Some("oops"))), None]));
        assert!(crash != likeness([Some(wrong("6", "7")), None]));
        assert!(crash != likeness([None, Some(exit(1, None))]));
    }

    #[test]
    fn a_crowded_cell_drops_what_stands_elsewhere() {
        let mut sheet = Sheet::of(&[Some(wrong("6", "7"))]);
        sheet.hint = Some("passes with ioi".into());
        sheet.is_as_above = true;
        let start = "1; passes with ioi (same cases as above)";
        assert_eq!(sheet.last_cell(65), format!(r#"{start}  expected "6", found "7""#));
        assert_eq!(sheet.last_cell(64), start);
        assert_eq!(sheet.last_cell(30), "1 (same cases as above)");
    }
}
