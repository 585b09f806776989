//! How one program of a class has fared. The table, the total and the status all come from this.

use crate::class::handed_in::hand_in::HandIn;
use crate::class::handed_in::not_run::NotRun;
use crate::judge::verdict::Verdict;
use crate::report::status::Status;
use crate::text::shown::printable_name;
use std::fmt;

pub struct Row<T> {
    pub name: String,
    pub result: Result<T, NotRun>,
}

/// What a script makes of a program's runs.
pub trait Judged {
    /// Of the columns after the verdict.
    const TITLES: &[&str];

    fn verdict(&self) -> Verdict;

    /// For all of those columns but the last.
    fn cells(&self) -> Vec<String>;

    /// It should have at most `room` characters.
    fn last_cell(&self, room: usize) -> String;
}

impl<T: Judged> Row<T> {
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.result {
            Ok(judged) => Some(judged.verdict()),
            Err(NotRun::DoesNotCompile(_)) => Some(Verdict::CompilationError),
            Err(NotRun::NotJudged(_) | NotRun::NoSource(_)) => None,
        }
    }

    pub fn verdict_cell(&self) -> String {
        self.verdict().map_or("not judged".into(), |verdict| verdict.to_string())
    }
}

/// The rows of the pupils who have handed in nothing to judge.
pub fn sourceless<T>(hand_in: &HandIn) -> impl Iterator<Item = Row<T>> {
    hand_in.without_a_source().map(|pupil| Row {
        name: printable_name(&pupil.path),
        result: Err(NotRun::NoSource(pupil.clone())),
    })
}

#[derive(Default)]
pub struct Total {
    passed: usize,
    failed: usize,
    not_judged: usize,
    without_source: usize,
}

impl Total {
    pub fn count_in<T: Judged>(&mut self, row: Option<&Row<T>>) {
        match row.map(|row| &row.result) {
            Some(Ok(judged)) if judged.verdict() == Verdict::Accepted => self.passed += 1,
            Some(Ok(_) | Err(NotRun::DoesNotCompile(_))) => self.failed += 1,
            Some(Err(NotRun::NotJudged(_))) => self.not_judged += 1,
            Some(Err(NotRun::NoSource(_))) | None => self.without_source += 1,
        }
    }

    pub fn status(&self) -> Status {
        Status::after(self.failed + self.not_judged)
    }
}

impl fmt::Display for Total {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Total: {} passed, {} failed", self.passed, self.failed)?;
        if self.not_judged > 0 {
            write!(out, ", {} not judged", self.not_judged)?;
        }
        if self.without_source > 0 {
            write!(out, ", {} without a source", self.without_source)?;
        }
        Ok(())
    }
}
