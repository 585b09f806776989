//! How one program of a class has fared. The table, the total and the status all come from this.

use super::hand_in::HandIn;
use crate::Result;
use crate::build::compilation::Refusal;
use crate::build::toolchain::NoSanitizers;
use crate::judge::entrant::Entrant;
use crate::judge::program::Program;
use crate::judge::rules::Rules;
use crate::judge::verdict::Verdict;
use crate::report::status::Status;
use crate::text::shown::{printable, printable_name};
use std::fmt;

pub struct Row<T> {
    pub name: String,
    pub result: std::result::Result<T, NotRun>,
}

/// Why a row has no runs to show.
#[derive(Clone)]
pub enum NotRun {
    DoesNotCompile {
        cause: String,
        notes: Vec<String>,
    },
    /// The machine or the call is at fault, and not the program.
    NotJudged(String),
    /// There is no program.
    NoSource(String),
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
            Err(NotRun::DoesNotCompile { .. }) => Some(Verdict::CompilationError),
            Err(NotRun::NotJudged(_) | NotRun::NoSource(_)) => None,
        }
    }
}

/// The rows of the pupils who have handed in nothing to judge.
pub fn sourceless<T>(hand_in: &HandIn) -> impl Iterator<Item = Row<T>> {
    hand_in.sourceless.iter().map(|entry| Row {
        name: printable_name(&entry.path),
        result: Err(NotRun::NoSource(entry.reason.clone())),
    })
}

impl NotRun {
    pub fn refused(refusal: &Refusal) -> NotRun {
        NotRun::DoesNotCompile {
            cause: printable(refusal.cause().trim()),
            notes: refusal.notes.clone(),
        }
    }

    /// The row has the program's name already, so the message loses it.
    pub fn not_judged(entrant: &Entrant, error: impl fmt::Display) -> NotRun {
        let message = printable(&error.to_string());
        let own_name = format!("{}: ", entrant.name());
        NotRun::NotJudged(message.strip_prefix(&own_name).unwrap_or(&message).into())
    }
}

/// A program, or why its row has none. An error ends the run for the whole class.
pub fn build(entrant: &Entrant, rules: Rules) -> Result<std::result::Result<Program<'_>, NotRun>> {
    match Program::new(entrant, rules) {
        Ok(Ok(program)) => Ok(Ok(program)),
        Ok(Err(refusal)) => Ok(Err(NotRun::refused(&refusal))),
        Err(error) if error.is::<NoSanitizers>() => Err(error),
        Err(error) => Ok(Err(NotRun::not_judged(entrant, error))),
    }
}

#[derive(Default)]
pub struct Total {
    passed: usize,
    failed: usize,
    not_judged: usize,
    without_source: usize,
}

impl Total {
    pub fn of<T: Judged>(rows: &[Row<T>]) -> Total {
        let mut total = Total::default();
        for row in rows {
            match &row.result {
                Ok(judged) if judged.verdict() == Verdict::Accepted => total.passed += 1,
                Ok(_) | Err(NotRun::DoesNotCompile { .. }) => total.failed += 1,
                Err(NotRun::NotJudged(_)) => total.not_judged += 1,
                Err(NotRun::NoSource(_)) => total.without_source += 1,
            }
        }
        total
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
