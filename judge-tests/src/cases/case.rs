//! An input and its answer.

use crate::text::shown::printable;
use std::fmt;

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: String,
}

/// Something that looks like a case, and is not run.
pub(crate) struct Skipped {
    pub name: String,
    pub reason: String,
}

impl fmt::Display for Skipped {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", printable(&self.name), self.reason)
    }
}

pub(crate) type CaseOrSkipped = std::result::Result<Case, Skipped>;
