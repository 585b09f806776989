//! Makes a failing input as small as it will go.

use crate::Result;
use crate::program::Program;
use crate::round::Failure;
use crate::scratch::Scratch;
use crate::verdict::Verdict;
use std::iter;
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
        for instance in failure.instance.smaller().filter(|smaller| program.must_solve(&**smaller))
        {
            let spent = started.elapsed() / TIME_LIMITS_TO_SPEND > program.time_limit;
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

/// The list without all of it, then without each half, each quarter, and so on to single items.
pub fn with_parts_removed<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let whole = Some(items.len()).filter(|&length| length > 0);
    let lengths = iter::successors(whole, |&length| (length > 1).then(|| length.div_ceil(2)));
    lengths.flat_map(move |length| {
        let starts = (0..items.len()).step_by(length);
        starts
            .map(move |start| [&items[..start], &items[items.len().min(start + length)..]].concat())
    })
}

/// Where a point ends up when the lines beyond line `kept` move one back along `axis`.
pub fn closed_up(mut point: [usize; 2], axis: usize, kept: usize) -> [usize; 2] {
    point[axis] -= usize::from(point[axis] > kept);
    point
}
