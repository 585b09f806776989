//! Tells whether a program that fails was written for another judge.

use super::program::Program;
use super::rules::Rules;
use super::verdict::Verdict;
use crate::cases::case::Case;
use crate::problem::online_judge::Judge;
use crate::problems;
use crate::run::scratch::Scratch;

/// Names the other judges under which the program passes a case that it has failed.
pub fn hint(
    program: &Program,
    scratch: &mut Scratch,
    case: &Case,
    verdict: Verdict,
) -> Option<String> {
    let mut trial = Trial { program, scratch, case, verdict };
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
    verdict: Verdict,
}

impl Trial<'_> {
    fn flag_if_it_passes(&mut self, judge: &'static Judge) -> Option<String> {
        let rules = Rules { judge: Some(judge), ..self.program.rules };
        let Ok(Ok(there)) = Program::new(self.program.entrant, rules) else {
            return None;
        };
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
        // A TLE is slow to repeat, so it needs a reason to hope.
        let is_worth_a_try = gets_something_new || self.verdict != Verdict::TimeLimitExceeded;
        is_worth_a_try && there.passes_once(self.scratch, case)
    }

    /// Whether the program passes the sample there, and fails it here.
    fn passes_the_sample_only(&mut self, there: &Program) -> bool {
        let Some(sample) = self.program.rules.sample() else {
            return false;
        };
        let Ok(sample_there) = there.rules.case_for(sample.clone()) else {
            return false;
        };
        there.passes_once(self.scratch, &sample_there)
            && !self.program.passes_once(self.scratch, &sample)
    }
}
