//! Finds out why a C or C++ program has failed, by running the case again in a checked build.

use super::failure::Failure;
use super::program::Program;
use super::rules::Rules;
use super::verdict::Verdict;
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

    /// A line for the report, if this failure is a crash and the sanitizers can explain it.
    pub fn of_a_crash(
        &self,
        scratch: &mut Scratch,
        case: &Case,
        failure: &Failure,
    ) -> Option<String> {
        if failure.is_a_mystery() { self.checked_run(scratch, case) } else { None }
    }

    /// An array that is too small often gives a wrong answer, and no crash.
    pub fn of_a_crash_or_a_wrong_answer(
        &self,
        scratch: &mut Scratch,
        case: &Case,
        failure: &Failure,
    ) -> Option<String> {
        if failure.verdict() == Verdict::WrongAnswer {
            return self.checked_run(scratch, case);
        }
        self.of_a_crash(scratch, case, failure)
    }

    fn checked_run(&self, scratch: &mut Scratch, case: &Case) -> Option<String> {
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
