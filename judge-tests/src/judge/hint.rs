//! Tells whether a program that fails was written for another judge.

use super::failure::Failure;
use super::program::Program;
use super::rules::{Rules, Scope};
use crate::build::languages::Language;
use crate::cases::case::Case;
use crate::problem::online_judge::Judge;
use crate::run::scratch::Scratch;
use crate::warden::limits::Breach;

/// So many more times a case has to fail, before a pass elsewhere is put down to the other rules.
const CONFIRMATIONS: usize = 3;

/// Names the other judges under which the program passes a case that it has failed.
pub fn hint(
    program: &Program,
    scratch: &mut Scratch,
    case: &Case,
    failure: &Failure,
) -> Option<String> {
    let under = |rules| Program::new(program.entrant, rules).ok();
    let mut retrial = Retrial {
        here: program.rules,
        language: program.language(),
        case,
        breach: failure.breach(),
        passes: &mut |rules, case| under(rules).is_some_and(|it| it.passes_once(scratch, case)),
        has_another_command_line: &|rules| {
            under(rules).is_some_and(|it| it.launch.command != program.launch.command)
        },
    };
    retrial.hint()
}

/// A program's failure, to be tried again under other judges.
struct Retrial<'a> {
    here: Rules,
    language: Option<&'static Language>,
    case: &'a Case,
    breach: Option<Breach>,
    passes: &'a mut dyn FnMut(Rules, &Case) -> bool,
    has_another_command_line: &'a dyn Fn(Rules) -> bool,
}

impl Retrial<'_> {
    fn hint(&mut self) -> Option<String> {
        let mut flags = Vec::new();
        for judge in self.here.problem.judges {
            let is_its_own = self.here.judge.is_some_and(|own| own.name == judge.name);
            if !is_its_own {
                flags.extend(self.flag_if_it_passes(judge));
            }
        }
        if flags.is_empty() || self.fails_only_now_and_then() {
            return None;
        }
        Some(format!("passes with {}", flags.join(" or ")))
    }

    fn fails_only_now_and_then(&mut self) -> bool {
        !self.is_slow_to_repeat() && (0..CONFIRMATIONS).any(|_| (self.passes)(self.here, self.case))
    }

    /// As a TLE or an MLE is.
    fn is_slow_to_repeat(&self) -> bool {
        matches!(self.breach, Some(Breach::Time | Breach::Waiting | Breach::Memory))
    }

    fn flag_if_it_passes(&mut self, judge: &'static Judge) -> Option<String> {
        let there = self.here.moved_to(judge, self.language);
        let flag = format!("`--judge {}`", judge.name);
        match there.case_for(self.case.clone()) {
            Ok(case) => self.passes_the_case(there, judge, &case).then_some(flag),
            // That judge has no such input, so the sample stands in.
            Err(_) => self.passes_the_sample_only(there).then(|| flag + " (on the sample)"),
        }
    }

    fn passes_the_case(&mut self, there: Rules, judge: &Judge, case: &Case) -> bool {
        let gets_more_time =
            there.limits(self.language).time > self.here.limits(self.language).time;
        if self.breach == Some(Breach::Time) && gets_more_time {
            return (self.passes)(there, case) && self.has_time_for_the_largest(there);
        }
        if self.is_slow_to_repeat() && !self.gets_something_new(there, judge, case) {
            return false;
        }
        (self.passes)(there, case)
    }

    fn gets_something_new(&self, there: Rules, judge: &Judge, case: &Case) -> bool {
        case.input != self.case.input
            || !self.here.offers(judge.channels)
            || (self.has_another_command_line)(there)
    }

    /// More time for the first case that was too slow is no proof of enough time for all.
    fn has_time_for_the_largest(&mut self, there: Rules) -> bool {
        if there.scope == Scope::AsGiven {
            return true;
        }
        let cases = there.cases_by_size().unwrap_or_default();
        cases.last().is_some_and(|largest| (self.passes)(there, largest))
    }

    /// Whether the program passes the sample there, and fails it here.
    fn passes_the_sample_only(&mut self, there: Rules) -> bool {
        let (Ok(sample_here), Ok(sample_there)) = (self.here.sample(), there.sample()) else {
            return false;
        };
        (self.passes)(there, &sample_there) && !(self.passes)(self.here, &sample_here)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::languages::PYTHON;
    use crate::catalogue::{camelot, knightl};

    /// For a Python program that `passes` by the judge's name and the input.
    fn hint(
        here: Rules,
        input: &str,
        breach: Option<Breach>,
        passes: fn(&str, &[u8]) -> bool,
    ) -> String {
        let case = &Case { name: String::new(), input: input.into(), expected: "0\n".into() };
        let mut retrial = Retrial {
            here,
            language: Some(&PYTHON),
            case,
            breach,
            passes: &mut |rules, case| passes(rules.judge.map_or("", |it| it.name), &case.input),
            has_another_command_line: &|_| false,
        };
        retrial.hint().unwrap_or_default().replace("`--judge ", "").replace('`', "")
    }

    #[test]
    fn each_other_judge_that_passes_the_case_or_else_only_the_sample_is_named() {
        let small = |here, passes| hint(here, "2 2\nA 1\n", None, passes);
        let plain = Rules::plain(&camelot::PROBLEM);
        let all_but_the_case_here =
            |it: &str, input: &[u8]| it != "usaco" || input != b"2 2\nA 1\n";
        assert_eq!(small(Rules::of_judge("usaco"), all_but_the_case_here), "passes with luogu");
        let both = "passes with usaco or ioi (on the sample)";
        assert_eq!(small(plain, |judge, _| ["usaco", "ioi"].contains(&judge)), both);
        assert_eq!(small(plain, |_, _| false), "");
    }

    #[test]
    fn a_wa_or_an_re_that_does_not_repeat_gets_no_hint() {
        for breach in [None, Some(Breach::Output)] {
            assert_eq!(hint(Rules::plain(&knightl::PROBLEM), "9\n", breach, |_, _| true), "");
        }
    }

    #[test]
    fn a_tle_or_an_mle_is_tried_only_where_the_program_gets_something_new() {
        for breach in [Breach::Time, Breach::Waiting, Breach::Memory] {
            let slow = |here| hint(here, "8 8\nA 1\n", Some(breach), |_, _| true);
            assert_eq!(slow(Rules::plain(&camelot::PROBLEM)), "passes with ioi");
            assert_eq!(slow(Rules::of_judge("luogu")), "passes with usaco or ioi");
        }
    }

    #[test]
    fn more_time_helps_if_it_is_enough_for_the_largest_case() {
        let plain = Rules::plain(&knightl::PROBLEM);
        let slow = |here, passes| hint(here, "9\n", Some(Breach::Time), passes);
        assert_eq!(slow(plain, |_, _| true), "passes with hackerrank");
        assert_eq!(slow(plain, |_, input| input != b"25\n"), "");
        assert_eq!(slow(plain, |_, input| input == b"25\n"), "");
        let own_cases = Rules { scope: Scope::AsGiven, ..plain };
        assert_eq!(slow(own_cases, |_, input| input != b"25\n"), "passes with hackerrank");
        assert_eq!(hint(plain, "9\n", Some(Breach::Waiting), |_, _| true), "");
    }
}
