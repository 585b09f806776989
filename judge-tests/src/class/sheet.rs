//! A program's marks on a list of cases.

use super::remark::{joined, remark, standard_note, width_of};
use super::row::Judged;
use crate::judge::outcome::Outcome;
use crate::judge::verdict::Verdict;
use crate::report::parts::{megabytes, milliseconds};
use crate::text::shown::printable;
use crate::warden::limits::{Bytes, Usage};
use std::collections::BTreeMap;
use std::time::Duration;

/// What is kept of one run.
#[derive(Clone)]
pub struct Mark {
    pub case: String,
    pub verdict: Verdict,
    pub reason: String,
    pub usage: Usage,
}

impl Mark {
    pub fn new(case: &str, outcome: &Outcome) -> Mark {
        let Outcome { verdict, usage, .. } = *outcome;
        Mark { case: case.into(), verdict, reason: outcome.reason.clone(), usage }
    }
}

#[derive(Default)]
pub struct Sheet {
    /// One for each case, in order. A case that was not run has none.
    pub marks: Vec<Option<Mark>>,
    pub hint: Option<String>,
    pub built_as: Option<&'static str>,
    /// Whether the row above it in the table fails the same cases in the same way.
    pub is_as_above: bool,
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

    fn failures(&self) -> impl Iterator<Item = &Mark> {
        self.runs().filter(|mark| mark.verdict != Verdict::Accepted)
    }

    pub fn passed(&self) -> usize {
        self.runs().filter(|mark| mark.verdict == Verdict::Accepted).count()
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
            failed_cases: self.failures().map(|mark| mark.case.clone()).collect(),
            ways: self.failures().map(|mark| (mark.verdict, mark.reason.clone())).collect(),
            hint: self.hint.clone(),
        }
    }

    /// The reason for the first failure, with all that there is to add.
    pub fn full_reason(&self) -> String {
        let reason = self.failures().next().map_or("", |first| &first.reason);
        joined(reason, &[self.notes(), Vec::from_iter(self.hint.clone())].concat())
    }

    /// Two spaces set the reason off, so that a script can still take the case's name as a word.
    fn failure_cell(&self, first: &Mark, hint: Option<&str>, reason: &str, room: usize) -> String {
        let mut start = printable(&first.case);
        if let Some(hint) = hint {
            start += &format!("; {hint}");
        }
        if self.is_as_above {
            start += " (same cases as above)";
        }
        start += "  ";
        let end = remark(reason, &self.notes(), room.saturating_sub(width_of(&start)));
        (start + &end).trim_end().into()
    }

    /// What the verdict and the first failure do not tell.
    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let mut counts = BTreeMap::new();
        for mark in self.failures() {
            *counts.entry(mark.verdict).or_insert(0) += 1;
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
        notes.extend(self.built_as.map(standard_note));
        notes
    }
}

impl Judged for Sheet {
    const TITLES: &[&str] = &["passed", "time", "memory", "first failure"];

    fn verdict(&self) -> Verdict {
        self.failures().next().map_or(Verdict::Accepted, |first| first.verdict)
    }

    fn cells(&self) -> Vec<String> {
        vec![
            format!("{}/{}", self.passed(), self.marks.len()),
            format!("{:>9}", milliseconds(self.worst_time())),
            format!("{:>8}", megabytes(self.worst_memory())),
        ]
    }

    fn last_cell(&self, room: usize) -> String {
        let Some(first) = self.failures().next() else {
            return joined("", &self.notes());
        };
        // Where room is short, a hint says more than the reason, and the row above says both.
        let mut choices = vec![self.failure_cell(first, self.hint.as_deref(), &first.reason, room)];
        if self.hint.is_some() {
            choices.push(self.failure_cell(first, self.hint.as_deref(), "", room));
        }
        if self.is_as_above {
            choices.push(self.failure_cell(first, None, "", room));
        }
        let fitting = choices.iter().find(|cell| width_of(cell) <= room);
        fitting.or(choices.last()).cloned().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::verdict::Verdict::*;
    use crate::warden::limits::MB;

    /// The cases are named 1, 2 and so on.
    fn sheet(runs: &[(Verdict, &str)]) -> Sheet {
        let mark = |(number, &(verdict, reason)): (usize, &(Verdict, &str))| {
            let usage = Usage::default();
            Some(Mark { case: number.to_string(), verdict, reason: reason.into(), usage })
        };
        Sheet { marks: (1..).zip(runs).map(mark).collect(), ..Sheet::default() }
    }

    #[test]
    fn the_cells_show_the_worst_time_and_memory() {
        let mut sheet = sheet(&[(Accepted, ""), (WrongAnswer, ""), (Accepted, "")]);
        for (mark, [time, memory]) in sheet.marks.iter_mut().flatten().zip([[5, 2], [9, 1], [1, 3]])
        {
            let time = Duration::from_millis(time);
            mark.usage = Usage { cpu: time, wall: time, memory: memory * MB };
        }
        assert_eq!(sheet.cells(), ["2/3", "   9.0 ms", "  3.0 MB"]);
    }

    #[test]
    fn the_first_failure_gives_the_verdict_and_the_others_are_counted() {
        let wrong = (WrongAnswer, "wrong");
        let mixed = sheet(&[(Accepted, ""), (TimeLimitExceeded, "slow"), wrong, wrong]);
        assert_eq!(mixed.verdict(), TimeLimitExceeded);
        assert_eq!(mixed.last_cell(60), "2  slow; 2 WA, 1 TLE");
        assert_eq!(sheet(&[wrong, wrong]).last_cell(60), "1  wrong");
    }

    #[test]
    fn alike_means_the_same_cases_in_the_same_way() {
        let likeness = |runs| sheet(runs).likeness();
        let crash = [(RuntimeError, "exit status: 1"), (Accepted, "")];
        assert!(likeness(&crash) == likeness(&crash));
        assert!(likeness(&crash) != likeness(&[(RuntimeError, "NameError"), (Accepted, "")]));
        assert!(likeness(&crash) != likeness(&[(WrongAnswer, "exit status: 1"), (Accepted, "")]));
        assert!(likeness(&crash) != likeness(&[(Accepted, ""), (RuntimeError, "exit status: 1")]));
    }

    #[test]
    fn a_crowded_cell_drops_what_stands_elsewhere() {
        let mut sheet = sheet(&[(WrongAnswer, "expected 6, found 7")]);
        sheet.hint = Some("passes with ioi".into());
        sheet.is_as_above = true;
        let start = "1; passes with ioi (same cases as above)";
        assert_eq!(sheet.last_cell(61), format!("{start}  expected 6, found 7"));
        assert_eq!(sheet.last_cell(60), start);
        assert_eq!(sheet.last_cell(30), "1 (same cases as above)");
    }
}
