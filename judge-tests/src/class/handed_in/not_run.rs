//! Why something that was handed in has no runs to show.

use super::hand_in::{LIST_LENGTH, Pupil};
use crate::Result;
use crate::build::refusal::{NotBuilt, Refusal};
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

impl NotRun {
    pub fn not_judged(cause: impl fmt::Display) -> NotRun {
        NotRun::NotJudged(printable(&cause.to_string()))
    }

    /// An error ends the run for the whole class.
    pub fn not_built(not_built: NotBuilt) -> Result<NotRun> {
        match not_built {
            NotBuilt::Refused(refusal) => Ok(NotRun::DoesNotCompile(refusal)),
            NotBuilt::Machine(message) => Ok(NotRun::not_judged(message)),
            NotBuilt::NoSanitizers(message) => Err(message.into()),
        }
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
