//! A stress round: many inputs, on every core, up to the first failure.

use super::attempt::Attempt;
use super::inputs::{self, Input, Series};
use super::progress;
use super::record::Record;
use super::saved::Saved;
use crate::judge::program::Program;
use crate::judge::rules::Rules;
use crate::judge::verdict::Verdict;
use crate::run::cores;
use crate::run::scratch::Scratch;
use crate::warden::limits::Bytes;
use crate::{Result, locked};
use std::sync::{Mutex, PoisonError};

pub struct Round {
    /// The inputs that go first.
    given: Vec<Given>,
    series: Series,
    /// How many inputs are generated.
    pub count: usize,
}

struct Given {
    origin: String,
    text: String,
}

/// What a round has found.
#[derive(Default)]
pub struct Tally {
    pub record: Record,
    pub peak_memory: Bytes,
    /// The one that goes before all others that were found.
    pub failure: Option<Failure>,
}

pub struct Failure {
    /// Its place in the round.
    pub number: usize,
    pub attempt: Attempt,
}

impl Round {
    pub fn generated(rules: &Rules, seed: u64, count: usize) -> Round {
        let series = Series::new(rules, seed);
        let count = if let Series::Every(texts) = &series { texts.len() } else { count };
        Round { given: Vec::new(), series, count }
    }

    /// Puts the stored cases first, unless the round has every input anyway.
    pub fn after_stored_cases(mut self, rules: &Rules) -> Result<Round> {
        if let Series::Random { .. } = self.series {
            for Input { origin, text, .. } in inputs::stored(rules)? {
                self.given.push(Given { origin: format!("stored as {origin}"), text });
            }
        }
        Ok(self)
    }

    pub fn of_one(origin: String, text: String) -> Round {
        Round { given: vec![Given { origin, text }], series: Series::Every(Vec::new()), count: 0 }
    }

    /// As in `case 3 of 1000`. The given inputs and the generated ones are counted apart.
    pub fn place(&self, number: usize) -> String {
        match number.checked_sub(self.given.len()) {
            None => format!("case {} of {}", number + 1, self.given.len()),
            Some(number) => format!("case {} of {}", number + 1, self.count),
        }
    }

    /// Any failure but a TLE ends the round. After a TLE it goes on, with the inputs that the
    /// program may still finish.
    pub fn run(&self, program: &Program, crew: &mut [Scratch], saved: &Saved) -> Result<Tally> {
        let tally = Mutex::new(Tally::default());
        let ended = cores::first(crew, self.given.len() + self.count, |scratch, number| {
            let input = self.input(&program.rules, number)?;
            if locked(&tally).record.is_hopeless(input.instance.extent()) {
                return Ok(None);
            }
            self.show_progress(program, number, &input);
            let attempt = Attempt::run(program, scratch, input)?;
            let ends_the_round = attempt.outcome.verdict != Verdict::Accepted && !attempt.is_slow();
            locked(&tally).count_in(number, attempt, saved);
            Ok(ends_the_round.then_some(()))
        });
        progress::show(String::new);
        ended?;
        Ok(tally.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    fn input(&self, rules: &Rules, number: usize) -> Result<Input> {
        match self.given.get(number) {
            Some(Given { origin, text }) => Input::read(rules, origin, text),
            None => self.series.input(rules, number - self.given.len()),
        }
    }

    fn show_progress(&self, program: &Program, number: usize, input: &Input) {
        let name = || program.entrant.name();
        progress::show(|| format!("{}: {} ({})", name(), self.place(number), input.origin));
    }
}

impl Tally {
    fn count_in(&mut self, number: usize, attempt: Attempt, saved: &Saved) {
        self.peak_memory = self.peak_memory.max(attempt.outcome.usage.memory);
        if attempt.outcome.verdict == Verdict::Accepted {
            self.record.note_finished(attempt.extent());
            return;
        }
        if attempt.is_slow() {
            self.record.note_too_slow(attempt.extent());
        }
        let failure = Failure { number, attempt };
        if self.failure.as_ref().is_none_or(|earlier| failure.rank() < earlier.rank()) {
            saved.keep_for_now(&failure.attempt.case);
            self.failure = Some(failure);
        }
    }
}

/// Of a round's failures, the least is reported: the first that is no TLE, or else the smallest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Wrong { number: usize },
    Slow { size: (usize, usize), number: usize },
}

impl Failure {
    fn rank(&self) -> Rank {
        if self.attempt.is_slow() {
            Rank::Slow { size: self.attempt.extent().rank(), number: self.number }
        } else {
            Rank::Wrong { number: self.number }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::outcome::Outcome;
    use crate::judge::verdict::Verdict::*;
    use crate::problems::{camelot, cube_maze, judges, knightl};

    fn rank(number: usize, verdict: Verdict, size: usize) -> Rank {
        let rules = Rules::plain(&knightl::PROBLEM);
        let input = Input::read(&rules, "", &size.to_string()).unwrap();
        let case = input.answered(&rules);
        let attempt = Attempt { input, case, outcome: Outcome::bare(verdict) };
        Failure { number, attempt }.rank()
    }

    /// The first inputs of a round of `count`.
    fn texts(rules: &Rules, count: usize, first: usize) -> Vec<String> {
        let round = Round::generated(rules, 1, count);
        (0..first).map(|number| round.input(rules, number).unwrap().text).collect()
    }

    #[test]
    fn a_long_round_begins_as_a_short_one_does() {
        let rules = Rules::plain(&cube_maze::PROBLEM);
        assert_eq!(texts(&rules, 20, 20), texts(&rules, 100, 20));
    }

    #[test]
    fn a_round_for_ioi_has_single_words_of_different_squares() {
        let judge = judges(&camelot::PROBLEM).iter().find(|judge| judge.name == "ioi");
        for text in texts(&Rules { judge, ..Rules::plain(&camelot::PROBLEM) }, 100, 100) {
            let squares: Vec<_> = text.strip_suffix('\n').unwrap().as_bytes().chunks(2).collect();
            for (index, square) in squares.iter().enumerate() {
                assert!(matches!(square, [b'A'..=b'H', b'1'..=b'8']), "{text}");
                assert!(!squares[..index].contains(square), "{text}");
            }
        }
    }

    #[test]
    fn the_first_wrong_answer_goes_before_the_smallest_tle() {
        let in_order = [
            rank(7, RuntimeError, 9),
            rank(8, WrongAnswer, 5),
            rank(3, TimeLimitExceeded, 5),
            rank(4, TimeLimitExceeded, 5),
            rank(1, TimeLimitExceeded, 6),
        ];
        assert!(in_order.is_sorted_by(|a, b| a < b));
    }
}
