//! Finds out why a C or C++ program has crashed, by running the case again in a checked build.

use super::outcome::Outcome;
use super::program::Program;
use super::rules::Rules;
use crate::cases::case::Case;
use crate::run::scratch::Scratch;
use std::cell::OnceCell;

pub struct Autopsy<'a> {
    program: &'a Program<'a>,
    /// Built at the first crash. There is none where the sanitizers do not work.
    checked: OnceCell<Option<Program<'a>>>,
}

impl<'a> Autopsy<'a> {
    pub fn of(program: &'a Program<'a>) -> Autopsy<'a> {
        Autopsy { program, checked: OnceCell::new() }
    }

    /// A line for the report, if this outcome is a crash and the sanitizers can explain it.
    pub fn finding(&self, scratch: &mut Scratch, case: &Case, outcome: &Outcome) -> Option<String> {
        let checks = self.program.making.as_ref()?.toolchain.language.checks?;
        if !outcome.has_crashed || !checks.explains_crashes || self.program.rules.sanitize {
            return None;
        }
        let checked = self.checked.get_or_init(|| self.build_checked()).as_ref()?;
        let fault = checked.try_once(scratch, case)?.fault?;
        Some(format!("With --sanitize: {fault}\n"))
    }

    fn build_checked(&self) -> Option<Program<'a>> {
        let rules = Rules { sanitize: true, ..self.program.rules };
        match Program::new(self.program.entrant, rules) {
            Ok(Ok(checked)) => Some(checked),
            _ => None,
        }
    }
}
