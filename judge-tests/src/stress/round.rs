//! A stress round: many inputs, shared among a crew, up to the first failure.

use super::attempt::{Attempt, Subject};
use super::inputs::{self, Input, Series};
use super::progress;
use super::record::Record;
use crate::cases::case::Case;
use crate::judge::outcome::Outcome;
use crate::judge::program::NoVerdict;
use crate::judge::rules::Rules;
use crate::run::cores;
use crate::warden::limits::Bytes;
use crate::{Result, locked};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

pub struct Round {
    /// The inputs that go first.
    given: Vec<Given>,
    series: Series,
    /// How many inputs are generated.
    pub count: usize,
    /// How many of the first inputs are the stored cases, small ones first.
    stored: usize,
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
    pub duration: Duration,
    /// The one that goes before all others that were found.
    pub failure: Option<Find>,
}

/// A run that has failed.
pub struct Find {
    /// Its place in the round.
    pub number: usize,
    pub attempt: Attempt,
}

impl Round {
    pub fn generated(rules: &Rules, seed: u64, count: usize) -> Round {
        let series = Series::new(rules, seed);
        let count = if let Series::Every(texts) = &series { texts.len() } else { count };
        Round { given: Vec::new(), series, count, stored: 0 }
    }

    /// Puts the stored cases first. Where the round has every input, those are the stored cases.
    pub fn after_stored_cases(mut self, rules: &Rules) -> Result<Round> {
        if let Series::Every(_) = self.series {
            return Ok(Round { stored: self.count, ..self });
        }
        for Input { origin, text, .. } in inputs::stored(rules)? {
            self.given.push(Given { origin: format!("stored as {origin}"), text });
        }
        Ok(Round { stored: self.given.len(), ..self })
    }

    pub fn of_one(origin: String, text: String) -> Round {
        Round {
            given: vec![Given { origin, text }],
            series: Series::Every(Vec::new()),
            count: 0,
            stored: 0,
        }
    }

    /// As in `case 3 of 1000`. The given inputs and the generated ones are counted apart.
    pub fn place(&self, number: usize) -> String {
        match number.checked_sub(self.given.len()) {
            None => format!("case {} of {}", number + 1, self.given.len()),
            Some(number) => format!("case {} of {}", number + 1, self.count),
        }
    }

    /// Whether that input is a random one, and so has the name of a shape for its origin.
    pub fn is_random(&self, number: usize) -> bool {
        matches!(self.series, Series::Random { .. }) && number >= self.given.len()
    }

    /// Whether the generated inputs follow others.
    pub fn has_given_inputs(&self) -> bool {
        !self.given.is_empty()
    }

    /// Takes over a run that was made elsewhere, if the round has the stored cases.
    pub fn count_in_a_stored_case(
        &self,
        rules: &Rules,
        number: usize,
        case: &Case,
        outcome: Outcome,
        tally: &Mutex<Tally>,
    ) -> Result<()> {
        if number < self.stored {
            let input = self.input(rules, number)?;
            let case = Case { name: input.origin.clone(), ..case.clone() };
            locked(tally).count_in(number, Attempt { input, case, outcome }, |_| {});
        }
        Ok(())
    }

    /// Goes on from a tally of the stored cases, unless one of those has ended the round.
    pub fn run_after_the_stored_cases<S: Subject>(
        &self,
        program: &S,
        crew: &mut [S::Workplace],
        so_far: Tally,
    ) -> Result<Tally, NoVerdict> {
        if so_far.failure.as_ref().is_some_and(|find| !find.attempt.is_slow()) {
            return Ok(so_far);
        }
        self.run_from(self.stored, so_far, program, crew, |_| {}, |_| {})
    }

    /// Any failure but a TLE ends the round. After a TLE it goes on, with the inputs that the
    /// program may still finish. `keep` gets each case that may turn out to be the one to report.
    /// `on_first_tle` gets the place and the origin of that input, if any is left to try.
    pub fn run<S: Subject>(
        &self,
        program: &S,
        crew: &mut [S::Workplace],
        keep: impl Fn(&Case) + Sync,
        on_first_tle: impl Fn(String) + Sync,
    ) -> Result<Tally, NoVerdict> {
        self.run_from(0, Tally::default(), program, crew, keep, on_first_tle)
    }

    fn run_from<S: Subject>(
        &self,
        first: usize,
        so_far: Tally,
        program: &S,
        crew: &mut [S::Workplace],
        keep: impl Fn(&Case) + Sync,
        on_first_tle: impl Fn(String) + Sync,
    ) -> Result<Tally, NoVerdict> {
        let started = Instant::now();
        let tally = Mutex::new(so_far);
        let inputs = self.given.len() + self.count;
        let ended = cores::first(crew, inputs - first, |scratch, turn| {
            let number = first + turn;
            let input = self.input(program.rules(), number)?;
            if locked(&tally).record.is_hopeless(input.instance.extent()) {
                return Ok(None);
            }
            self.show_progress(program, number, &input);
            let attempt = Attempt::run(program, scratch, input)?;
            let ends_the_round = attempt.outcome.failure.is_some() && !attempt.is_slow();
            let mut tally = locked(&tally);
            if attempt.is_slow() && tally.failure.is_none() && number + 1 < inputs {
                on_first_tle(format!("{} ({})", self.place(number), attempt.input.origin));
            }
            tally.count_in(number, attempt, &keep);
            Ok::<_, NoVerdict>(ends_the_round.then_some(()))
        });
        progress::show(String::new);
        ended?;
        let tally = tally.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok(Tally { duration: tally.duration + started.elapsed(), ..tally })
    }

    fn input(&self, rules: &Rules, number: usize) -> Result<Input> {
        match self.given.get(number) {
            Some(Given { origin, text }) => Input::read(rules, origin, text),
            None => self.series.input(rules, number - self.given.len()),
        }
    }

    fn show_progress(&self, program: &impl Subject, number: usize, input: &Input) {
        let name = || program.name();
        progress::show(|| format!("{}: {} ({})", name(), self.place(number), input.origin));
    }
}

impl Tally {
    /// `keep` gets the case of a failure that goes before all others so far.
    fn count_in(&mut self, number: usize, attempt: Attempt, keep: impl FnOnce(&Case)) {
        self.peak_memory = self.peak_memory.max(attempt.outcome.usage.memory);
        if attempt.outcome.failure.is_none() {
            self.record.note_finished(attempt.extent());
            return;
        }
        if attempt.is_slow() {
            self.record.note_too_slow(attempt.extent());
        }
        let failure = Find { number, attempt };
        if self.failure.as_ref().is_none_or(|earlier| failure.rank() < earlier.rank()) {
            keep(&failure.attempt.case);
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

impl Find {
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
    use crate::catalogue::{cube_maze, knightl};
    use crate::judge::failure::Failure;
    use crate::judge::failure::examples::{exit, past, wrong};
    use crate::problem::Extent;
    use crate::stress::attempt::StandIn;
    use crate::warden::limits::Breach;

    /// On KnightL, with `size` for n.
    fn attempt(failure: Option<Failure>, size: usize) -> Attempt {
        let rules = Rules::plain(&knightl::PROBLEM);
        let input = Input::read(&rules, "", &size.to_string()).unwrap();
        let case = input.answered(&rules);
        Attempt { input, case, outcome: Outcome { failure, ..Outcome::default() } }
    }

    fn rank(number: usize, failure: Failure, size: usize) -> Rank {
        Find { number, attempt: attempt(Some(failure), size) }.rank()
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
        for text in texts(&Rules::of_judge("ioi"), 100, 100) {
            let squares: Vec<_> = text.strip_suffix('\n').unwrap().as_bytes().chunks(2).collect();
            for (index, square) in squares.iter().enumerate() {
                assert!(matches!(square, [b'A'..=b'H', b'1'..=b'8']), "{text}");
                assert!(!squares[..index].contains(square), "{text}");
            }
        }
    }

    #[test]
    fn the_stored_cases_go_first_and_are_counted_apart() {
        let rules = Rules::plain(&cube_maze::PROBLEM);
        let stored = rules.cases_by_size().unwrap();
        let round = Round::generated(&rules, 1, 20).after_stored_cases(&rules).unwrap();
        assert_eq!(round.input(&rules, 0).unwrap().origin, format!("stored as {}", stored[0].name));
        assert_eq!(round.place(2), format!("case 3 of {}", stored.len()));
        assert_eq!(round.input(&rules, stored.len() + 2).unwrap().text, texts(&rules, 20, 3)[2]);
        assert_eq!(round.place(stored.len() + 2), "case 3 of 20");
    }

    #[test]
    fn where_the_round_has_every_input_those_are_the_stored_cases() {
        let rules = Rules::plain(&knightl::PROBLEM);
        let stored = inputs::stored(&rules).unwrap().into_iter().map(|input| input.text);
        let every = texts(&rules, 1, Round::generated(&rules, 1, 1).count);
        assert_eq!(stored.collect::<Vec<_>>(), every);
    }

    #[test]
    fn the_peak_memory_is_that_of_the_largest_run() {
        let mut tally = Tally::default();
        for memory in [2, 9, 4] {
            let mut attempt = attempt(None, 5);
            attempt.outcome.usage.memory = memory;
            tally.count_in(0, attempt, |_| panic!("a right answer is kept"));
        }
        assert_eq!(tally.peak_memory, 9);
    }

    #[test]
    fn a_failure_is_kept_only_if_it_goes_before_the_others() {
        let mut tally = Tally::default();
        let mut kept = Vec::new();
        let slow = || Some(past(Breach::Time));
        let runs = [(slow(), 8), (slow(), 9), (None, 5), (Some(exit(1, None)), 7), (None, 6)];
        for (number, (failure, size)) in runs.into_iter().enumerate() {
            tally.count_in(number, attempt(failure, size), |_| kept.push(size));
        }
        assert_eq!(kept, [8, 7]);
        assert_eq!(tally.failure.unwrap().number, 3);
        let board = |side| Extent { sides: [side; 2], ..Extent::default() };
        assert_eq!([8, 9].map(|side| tally.record.is_hopeless(board(side))), [false, true]);
        assert!(tally.record.on_speed(board(8)).unwrap().ends_with("(it passed 2 inputs)"));
    }

    #[test]
    fn the_first_wrong_answer_goes_before_the_smallest_tle() {
        let in_order = [
            rank(7, exit(1, None), 9),
            rank(8, wrong("1", "2"), 5),
            rank(3, past(Breach::Time), 5),
            rank(4, past(Breach::Time), 5),
            rank(1, past(Breach::Time), 6),
        ];
        assert!(in_order.is_sorted_by(|a, b| a < b));
    }

    /// The inputs of KnightL that a program is run on, and then what was told of a first TLE.
    fn inputs_run(failure_on: fn(&str) -> Option<Failure>) -> String {
        let program = StandIn { rules: Rules::plain(&knightl::PROBLEM), failure_on };
        let mut crew = [Vec::new()];
        let told = Mutex::new(Vec::new());
        assert!(
            Round::generated(&program.rules, 1, 1)
                .run(&program, &mut crew, |_| {}, |place| locked(&told).push(place))
                .is_ok()
        );
        [&crew[0][..], &locked(&told)].concat().join(" ")
    }

    #[test]
    fn a_round_ends_at_a_failure_or_after_two_slow_inputs() {
        assert_eq!(inputs_run(|_| None).split(' ').count(), 21);
        assert_eq!(inputs_run(|n| (n == "7").then(|| exit(1, None))), "5 6 7");
        assert_eq!(
            inputs_run(|n| ["6", "8"].contains(&n).then(|| past(Breach::Time))),
            "5 6 7 8 case 2 of 21 (6 x 6)"
        );
        assert!(inputs_run(|n| (n == "25").then(|| past(Breach::Time))).ends_with(" 24 25"));
    }

    #[test]
    fn after_the_stored_cases_a_round_goes_on_from_a_tle_and_from_no_other_failure() {
        let program = StandIn { rules: Rules::plain(&knightl::PROBLEM), failure_on: |_| None };
        let round = Round::generated(&program.rules, 1, 1);
        let runs_after = |failure| {
            let mut so_far = Tally::default();
            so_far.count_in(0, attempt(Some(failure), 25), |_| {});
            let mut crew = [Vec::new()];
            assert!(round.run_after_the_stored_cases(&program, &mut crew, so_far).is_ok());
            crew[0].len()
        };
        assert_eq!([past(Breach::Time), wrong("1", "2")].map(runs_after), [21, 0]);
    }
}
