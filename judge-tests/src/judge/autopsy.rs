//! Finds out why a C or C++ program has failed, by running the case again in a checked build.

use super::program::Program;
use super::rules::Rules;
use crate::cases::case::Case;
use crate::run::scratch::Scratch;
use std::cell::OnceCell;

pub struct Autopsy<'a> {
    program: &'a Program<'a>,
    /// Built at the first need. There is none where the sanitizers do not work.
    checked: OnceCell<Option<Program<'a>>>,
}

impl<'a> Autopsy<'a> {
    pub fn of(program: &'a Program<'a>) -> Autopsy<'a> {
        Autopsy { program, checked: OnceCell::new() }
    }

    /// A line for the report, if the sanitizers find a fault on this case.
    pub fn finding(&self, scratch: &mut Scratch, case: &Case) -> Option<String> {
        let checks = self.program.language()?.checks?;
        if !checks.explains_crashes || self.program.rules.sanitize {
            return None;
        }
        let checked = self.checked.get_or_init(|| self.build_checked()).as_ref()?;
        let checked_failure = checked.try_once(scratch, case)?.failure?;
        Some(format!("With --sanitize: {}\n", checked_failure.fault()?))
    }

    fn build_checked(&self) -> Option<Program<'a>> {
        Program::new(self.program.entrant, Rules { sanitize: true, ..self.program.rules }).ok()
    }
}
