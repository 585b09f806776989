//! Why something that was handed in has no runs to show.

use super::hand_in::{LIST_LENGTH, Pupil};
use crate::Result;
use crate::build::refusal::{NotBuilt, Refusal};
use crate::judge::entrant::Entrant;
use crate::judge::program::Program;
use crate::judge::rules::Rules;
use crate::text::fit::joined;
use crate::text::shown::printable;
use std::fmt;

#[derive(Clone)]
pub enum NotRun {
    DoesNotCompile(Refusal),
    /// The machine or the call is at fault, and not the program.
    NotJudged(String),
    /// There is no program.
    NoSource(Pupil),
}

/// The program, or why this entrant has none. The outer error ends the run for the whole class.
pub fn program_of(entrant: &Entrant, rules: Rules) -> Result<Result<Program<'_>, NotRun>> {
    match Program::new(entrant, rules) {
        Ok(program) => Ok(Ok(program)),
        Err(NotBuilt::Refused(refusal)) => Ok(Err(NotRun::DoesNotCompile(refusal))),
        Err(NotBuilt::Machine(message)) => Ok(Err(NotRun::not_judged(message))),
        Err(NotBuilt::NoSanitizers(message)) => Err(message.into()),
    }
}

impl NotRun {
    pub fn not_judged(cause: impl fmt::Display) -> NotRun {
        NotRun::NotJudged(printable(&cause.to_string()))
    }

    /// The whole reason, in one line.
    pub fn reason(&self) -> String {
        match self {
            NotRun::DoesNotCompile(refusal) => joined(&refusal.cause(), &refusal.notes),
            NotRun::NotJudged(fault) => fault.clone(),
            NotRun::NoSource(pupil) => pupil.why_no_source(LIST_LENGTH),
        }
    }
}
