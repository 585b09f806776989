//! Makes a failing input as small as it will go.

use crate::Result;
use crate::judge::program::Program;
use crate::judge::verdict::Verdict;
use crate::run::scratch::Scratch;
use crate::stress::round::Failure;
use std::time::Instant;

/// Each step of shrinking a TLE takes a whole time limit, so it gets only this many in all.
pub const TIME_LIMITS_TO_SPEND: u32 = 10;

#[derive(PartialEq)]
pub enum Shrunk {
    Fully,
    UntilOutOfTime,
}

/// Moves to a smaller input with the same verdict for as long as there is one.
pub fn shrink(program: &Program, failure: &mut Failure) -> Result<Shrunk> {
    let mut scratch = Scratch::new()?;
    let (started, verdict) = (Instant::now(), failure.outcome.verdict);
    loop {
        let mut step = None;
        for instance in
            failure.instance.smaller().filter(|smaller| program.rules.must_solve(&**smaller))
        {
            let spent = started.elapsed() / TIME_LIMITS_TO_SPEND > program.rules.limits.time;
            if verdict == Verdict::TimeLimitExceeded && spent {
                return Ok(Shrunk::UntilOutOfTime);
            }
            let outcome = program.judge_by_reference(&mut scratch, &*instance)?;
            if outcome.verdict == verdict {
                step = Some((instance, outcome));
                break;
            }
        }
        match step {
            Some(step) => (failure.instance, failure.outcome) = step,
            None => return Ok(Shrunk::Fully),
        }
    }
}
