//! Tells whether a program that fails was written for another judge.

use super::failure::Failure;
use super::program::Program;
use super::rules::Scope;
use crate::cases::case::Case;
use crate::problem::online_judge::Judge;
use crate::problems;
use crate::run::scratch::Scratch;
use crate::warden::limits::Breach;

/// Names the other judges under which the program passes a case that it has failed.
pub fn hint(
    program: &Program,
    scratch: &mut Scratch,
    case: &Case,
    failure: &Failure,
) -> Option<String> {
    let mut trial = Trial { program, scratch, case, breach: failure.breach() };
    let mut flags = Vec::new();
    for judge in problems::judges(program.rules.problem) {
        let is_its_own = program.rules.judge.is_some_and(|own| own.name == judge.name);
        if !is_its_own {
            flags.extend(trial.flag_if_it_passes(judge));
        }
    }
    if flags.is_empty() {
        return None;
    }
    Some(format!("passes with {}", flags.join(" or ")))
}

/// A program's failure, to be tried again under other judges.
struct Trial<'a> {
    program: &'a Program<'a>,
    scratch: &'a mut Scratch,
    case: &'a Case,
    breach: Option<Breach>,
}

impl Trial<'_> {
    fn flag_if_it_passes(&mut self, judge: &'static Judge) -> Option<String> {
        let rules = self.program.rules.moved_to(judge, self.program.language());
        let there = Program::new(self.program.entrant, rules).ok()?;
        let flag = format!("`--judge {}`", judge.name);
        match rules.case_for(self.case.clone()) {
            Ok(case) => self.passes_the_case(&there, judge, &case).then_some(flag),
            // That judge has no such input, so the sample stands in.
            Err(_) => self.passes_the_sample_only(&there).then(|| flag + " (on the sample)"),
        }
    }

    fn passes_the_case(&mut self, there: &Program, judge: &Judge, case: &Case) -> bool {
        let gets_something_new = there.launch != self.program.launch
            || case.input != self.case.input
            || !self.program.rules.offers(judge.channels);
        let gets_more_time = there.limits.time > self.program.limits.time;
        // A TLE is slow to repeat, so it needs a reason to hope.
        match self.breach {
            Some(Breach::Time) if gets_more_time => {
                there.passes_once(self.scratch, case) && self.has_time_for_the_largest(there)
            }
            Some(Breach::Time | Breach::Waiting) if !gets_something_new => false,
            _ => there.passes_once(self.scratch, case),
        }
    }

    /// More time for the first case that was too slow is no proof of enough time for all.
    fn has_time_for_the_largest(&mut self, there: &Program) -> bool {
        let rules = &there.rules;
        if rules.scope == Scope::AsGiven {
            return true;
        }
        let cases = rules.cases_by_size().unwrap_or_default();
        cases.last().is_some_and(|largest| there.passes_once(self.scratch, largest))
    }

    /// Whether the program passes the sample there, and fails it here.
    fn passes_the_sample_only(&mut self, there: &Program) -> bool {
        let Ok(sample) = self.program.rules.sample() else {
            return false;
        };
        let Ok(sample_there) = there.rules.case_for(sample.clone()) else {
            return false;
        };
        there.passes_once(self.scratch, &sample_there)
            && !self.program.passes_once(self.scratch, &sample)
    }
}
