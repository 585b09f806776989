//! What `stress.sh` is asked to do.

use crate::judge::rules::{Rules, Scope};
use crate::options::values::Options;
use crate::problem::words::{read_input, tidy};
use crate::problem::{Instance, Problem};
use crate::stress::round::Round;
use crate::text::shown::{about, printable_name};
use crate::{Result, home};
use std::fs::File;
use std::path::{Path, PathBuf};

const DEFAULT_COUNT: usize = 1000;

/// What every program is put through on one problem.
pub struct Plan<'a> {
    pub options: &'a Options,
    pub rules: Rules,
    pub seed: u64,
    pub round: Round,
    /// Where failures are saved.
    pub folder: PathBuf,
}

impl<'a> Plan<'a> {
    pub fn new(options: &'a Options, problem: &'static Problem, seed: u64) -> Result<Self> {
        let mut rules = options.rules(problem);
        let generated = Round::generated(&rules, seed, options.count.unwrap_or(DEFAULT_COUNT));
        let round = match &options.from {
            Some(path) => round_from(path, &mut rules).map_err(about(path))?,
            None if options.generated_only => generated,
            None => generated.after_stored_cases(&rules)?,
        };
        let folder = match &options.save {
            Some(folder) if options.problem.is_some() => folder.clone(),
            Some(folder) => folder.join(problem.name),
            None => home::failures().join(problem.name),
        };
        Ok(Plan { options, rules, seed, round, folder })
    }
}

/// The user's input, in the form that the program may expect. The rules widen to let it in.
fn round_from(path: &Path, rules: &mut Rules) -> Result<Round> {
    let text = read_input(File::open(path)?)?;
    let instance = (rules.problem.parse)(&text)?;
    rules.scope = scope_for(rules, &*instance);
    let input = rules.text_for(&*instance, Some(&tidy(&text))).ok_or(rules.why_not())?;
    Ok(Round::of_one(printable_name(path), input))
}

fn scope_for(rules: &Rules, instance: &dyn Instance) -> Scope {
    match (rules.judge, rules.scope) {
        (None, Scope::Statement) if !instance.within_statement() => Scope::AsGiven,
        (_, scope) => scope,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::knightl;

    #[test]
    fn the_rules_widen_only_for_an_input_that_needs_it_and_never_a_judges() {
        let scope = |rules, size| scope_for(&rules, &knightl::Board { size });
        let plain = Rules::plain(&knightl::PROBLEM);
        assert!(scope(plain, 4) == Scope::AsGiven && scope(plain, 5) == Scope::Statement);
        assert!(scope(Rules::of_judge("hackerrank"), 4) == Scope::Statement);
    }
}
