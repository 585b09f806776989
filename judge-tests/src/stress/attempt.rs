//! A program's run on one input of a round.

use super::inputs::Input;
use crate::Result;
use crate::cases::case::Case;
use crate::judge::outcome::Outcome;
use crate::judge::program::{NoVerdict, Program};
use crate::judge::rules::Rules;
use crate::judge::verdict::Verdict;
use crate::problem::Extent;
use crate::run::scratch::Scratch;

pub struct Attempt {
    pub input: Input,
    /// The same input, with its right answer.
    pub case: Case,
    pub outcome: Outcome,
}

/// All that rounds and shrinking need of a program, so that they can be tested without one.
pub trait Subject: Sync {
    /// What a thread needs of its own to run it.
    type Workplace: Send;

    fn name(&self) -> String;
    fn rules(&self) -> &Rules;
    fn outcome(&self, place: &mut Self::Workplace, case: &Case) -> Result<Outcome, NoVerdict>;
}

impl Subject for Program<'_> {
    type Workplace = Scratch;

    fn name(&self) -> String {
        self.entrant.name()
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn outcome(&self, scratch: &mut Scratch, case: &Case) -> Result<Outcome, NoVerdict> {
        self.judge(scratch, case)
    }
}

impl Attempt {
    pub fn run<S: Subject>(
        program: &S,
        place: &mut S::Workplace,
        input: Input,
    ) -> Result<Attempt, NoVerdict> {
        let case = input.answered(program.rules());
        Ok(Attempt { outcome: program.outcome(place, &case)?, input, case })
    }

    pub fn is_slow(&self) -> bool {
        self.outcome.verdict() == Verdict::TimeLimitExceeded
    }

    pub fn extent(&self) -> Extent {
        self.input.instance.extent()
    }
}

/// A program that fails as its function says of an input. Its workplace lists the inputs.
#[cfg(test)]
pub struct StandIn {
    pub rules: Rules,
    pub failure_on: fn(&str) -> Option<crate::judge::failure::Failure>,
}

#[cfg(test)]
impl Subject for StandIn {
    type Workplace = Vec<String>;

    fn name(&self) -> String {
        String::new()
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn outcome(&self, inputs: &mut Vec<String>, case: &Case) -> Result<Outcome, NoVerdict> {
        let input = String::from_utf8_lossy(&case.input);
        inputs.push(input.trim_end().into());
        Ok(Outcome { failure: (self.failure_on)(input.trim_end()), ..Outcome::default() })
    }
}
