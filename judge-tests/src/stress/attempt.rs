//! A program's run on one input of a round.

use super::inputs::Input;
use crate::Result;
use crate::cases::case::Case;
use crate::judge::outcome::Outcome;
use crate::judge::program::{NoVerdict, Program};
use crate::judge::verdict::Verdict;
use crate::problem::Extent;
use crate::run::scratch::Scratch;

pub struct Attempt {
    pub input: Input,
    /// The same input, with the reference's answer.
    pub case: Case,
    pub outcome: Outcome,
}

impl Attempt {
    pub fn run(
        program: &Program,
        scratch: &mut Scratch,
        input: Input,
    ) -> Result<Attempt, NoVerdict> {
        let case = input.answered(&program.rules);
        Ok(Attempt { outcome: program.judge(scratch, &case)?, input, case })
    }

    pub fn is_slow(&self) -> bool {
        self.outcome.verdict() == Verdict::TimeLimitExceeded
    }

    pub fn extent(&self) -> Extent {
        self.input.instance.extent()
    }
}
