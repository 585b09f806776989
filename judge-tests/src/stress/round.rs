//! A stress round: many inputs, on every core, up to the first failure.

use super::inputs::{self, Generator, Input};
use super::progress;
use super::saved::Saved;
use crate::Result;
use crate::judge::cases::Case;
use crate::judge::outcome::Outcome;
use crate::judge::program::Program;
use crate::judge::rules::Rules;
use crate::judge::verdict::Verdict;
use crate::problem::draw::count;
use crate::run::cores;
use crate::run::limits::Bytes;
use crate::run::scratch::Scratch;
use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

pub struct Round {
    /// The origin and text of the inputs that go first.
    given: Vec<(String, String)>,
    generator: Generator,
    /// How many inputs are generated.
    pub count: usize,
}

/// A program's run on one input.
pub struct Attempt {
    pub input: Input,
    pub case: Case,
    pub outcome: Outcome,
}

/// What a round has found.
#[derive(Default)]
pub struct Tally {
    pub finished: Finished,
    pub peak_memory: Bytes,
    /// With its number in the round. It is a TLE only if no other failure was found.
    pub failure: Option<(usize, Attempt)>,
}

/// The inputs that a program got right.
#[derive(Default)]
pub struct Finished {
    count: usize,
    ranks: HashSet<(usize, usize)>,
}

impl Finished {
    /// What a TLE says of a program that gave no wrong answer, to follow "The program is".
    pub fn on_speed(&self, failure: &Attempt) -> Option<String> {
        let (extent, passed) = (failure.input.instance.extent(), count(self.count, "input"));
        let much_larger = |&(area, items): &_| area >= 2 * extent.area() && items >= extent.items;
        (failure.is_slow() && self.count > 0).then(|| match self.ranks.iter().any(much_larger) {
            true => format!("right on {passed}, some much larger, so look for an endless loop"),
            false => format!("right but slow from this size: {extent} (it passed {passed})"),
        })
    }
}

impl Attempt {
    pub fn is_slow(&self) -> bool {
        self.outcome.verdict == Verdict::TimeLimitExceeded
    }
}

pub fn attempt(program: &Program, scratch: &mut Scratch, input: Input) -> Result<Attempt> {
    let case = input.answered(&program.rules);
    Ok(Attempt { outcome: program.judge(scratch, &case)?, input, case })
}

impl Round {
    pub fn generated(rules: &Rules, seed: u64, count: usize) -> Round {
        let generator = Generator::new(rules, seed);
        let count = if let Generator::Every(texts) = &generator { texts.len() } else { count };
        Round { given: Vec::new(), generator, count }
    }

    /// Puts the stored cases first, unless the round has every input anyway.
    pub fn after_stored_cases(mut self, rules: &Rules) -> Result<Round> {
        if let Generator::Random { .. } = self.generator {
            let stored = inputs::stored(rules)?.into_iter();
            self.given =
                stored.map(|input| (format!("stored as {}", input.origin), input.text)).collect();
        }
        Ok(self)
    }

    pub fn of_one(origin: String, text: String) -> Round {
        Round { given: vec![(origin, text)], generator: Generator::Every(Vec::new()), count: 0 }
    }

    /// As in `case 3 of 1000`. The given inputs and the generated ones are counted apart.
    pub fn place(&self, number: usize) -> String {
        match number.checked_sub(self.given.len()) {
            None => format!("case {} of {}", number + 1, self.given.len()),
            Some(number) => format!("case {} of {}", number + 1, self.count),
        }
    }

    /// A TLE does not end the round, which goes on without the inputs that are as large as two
    /// slow ones. One alone may be an endless loop, and say nothing of size.
    pub fn run(&self, program: &Program, crew: &mut [Scratch], saved: &Saved) -> Result<Tally> {
        let state = Mutex::new((Tally::default(), Vec::new()));
        let lock = || state.lock().unwrap_or_else(PoisonError::into_inner);
        let wrong = cores::first(crew, self.given.len() + self.count, |scratch, number| {
            let input = match self.given.get(number) {
                Some((origin, text)) => Input::read(&program.rules, origin, text)?,
                None => self.generator.input(&program.rules, number - self.given.len())?,
            };
            let extent = input.instance.extent();
            if lock().1.iter().filter(|&&too_slow| extent.covers(too_slow)).count() >= 2 {
                return Ok(None);
            }
            progress::show(|| {
                format!("{}: {} ({})", program.entrant.name(), self.place(number), input.origin)
            });
            let run = attempt(program, scratch, input)?;
            let (tally, too_slow) = &mut *lock();
            tally.peak_memory = tally.peak_memory.max(run.outcome.usage.memory);
            match run.outcome.verdict {
                Verdict::Accepted => {
                    tally.finished.count += 1;
                    tally.finished.ranks.insert(extent.rank());
                }
                Verdict::TimeLimitExceeded => {
                    too_slow.push(extent);
                    let rank = |(number, slow): &(usize, Attempt)| {
                        (slow.input.instance.extent().rank(), *number)
                    };
                    if tally
                        .failure
                        .as_ref()
                        .is_none_or(|smallest| (extent.rank(), number) < rank(smallest))
                    {
                        saved.keep_for_now(&run.case);
                        tally.failure = Some((number, run));
                    }
                }
                _ => {
                    saved.keep_for_now(&run.case);
                    return Ok(Some(run));
                }
            }
            Ok(None)
        });
        progress::show(String::new);
        let (mut tally, _) = state.into_inner().unwrap_or_else(PoisonError::into_inner);
        tally.failure = wrong?.or(tally.failure);
        Ok(tally)
    }
}
