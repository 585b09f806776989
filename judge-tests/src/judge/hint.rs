//! Tells whether a program that fails was written for another judge.

use super::cases::Case;
use super::program::Program;
use super::rules::Rules;
use super::verdict::Verdict;
use crate::problems;
use crate::run::scratch::Scratch;

/// Names the other judges under which the program passes a case that it has failed. For a judge
/// that has no such input, the sample stands in, if the program fails that too.
pub fn hint(
    program: &Program,
    scratch: &mut Scratch,
    case: &Case,
    failed: Verdict,
) -> Option<String> {
    let own = program.rules;
    let others = problems::judges(own.problem).iter();
    let others = others.filter(|judge| own.judge.is_none_or(|own| own.name != judge.name));
    let passing = others.filter_map(|judge| {
        let rules = Rules { judge: Some(judge), ..own };
        let other = Program::new(program.entrant, rules).ok()?.ok()?;
        let flag = format!("`--judge {}`", judge.name);
        let Ok(rewritten) = rules.adapted(case.clone()) else {
            let sample =
                own.cases(None).ok()?.into_iter().flatten().find(|it| it.name == "sample")?;
            let passes = other.passes_once(scratch, &rules.adapted(sample.clone()).ok()?);
            return (passes && !program.passes_once(scratch, &sample))
                .then(|| flag + " (on the sample)");
        };
        // A TLE is slow to repeat, so it is tried again only if the program gets something new.
        let is_new = other.launch != program.launch
            || rewritten.input != case.input
            || !own.offers(judge.channels);
        let worth_a_try = is_new || failed != Verdict::TimeLimitExceeded;
        (worth_a_try && other.passes_once(scratch, &rewritten)).then_some(flag)
    });
    passing.reduce(|all, next| all + " or " + &next).map(|flags| format!("passes with {flags}"))
}
