//! Makes a failing input as small as it will go.
//!
//! Step by step gets stuck where a failure needs a coincidence. Then fresh inputs are tried that
//! are smaller than the best so far, and the steps begin again from the first that fails.

use super::attempt::{Attempt, Subject};
use super::inputs::Input;
use super::progress;
use crate::Result;
use crate::cases::case::Case;
use crate::judge::program::NoVerdict;
use crate::judge::verdict::Verdict;
use crate::problem::Instance;
use crate::problem::rng::Rng;
use crate::run::cores;
use std::collections::HashSet;
use std::fmt;
use std::time::{Duration, Instant};

/// The budget is in runs, so that a seed gives the same result on any machine. Time is a backstop.
const RUNS: usize = 10_000;
const RUNS_FOR_A_TLE: usize = 50;
pub const BACKSTOP: Duration = Duration::from_secs(30);

/// A search of fresh inputs gives up after this many runs for each square of the best board.
const PATIENCE_PER_SQUARE: usize = 60;
const MOST_PATIENCE: usize = 4000;
/// Many fresh inputs are not smaller, not allowed or not new. This bounds the looking for others.
const DRAWS_PER_RUN: usize = 20;
/// So many candidates at a time are shared among the cores.
const BATCH: usize = 64;

/// The part of the budget that ran out.
#[derive(Clone, Copy)]
pub enum Spent {
    Runs,
    Time,
}

impl fmt::Display for Spent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Spent::Runs => "runs",
            Spent::Time => "time",
        })
    }
}

pub fn budget(failure: &Attempt) -> usize {
    if failure.is_slow() { RUNS_FOR_A_TLE } else { RUNS }
}

/// Replaces `best` by ever smaller inputs that still fail. `keep` gets each.
pub fn shrink<S: Subject>(
    program: &S,
    crew: &mut [S::Workplace],
    best: &mut Attempt,
    seed: u64,
    keep: impl Fn(&Case),
) -> Result<Option<Spent>, NoVerdict> {
    let started = Instant::now();
    let mut search = Search { program, crew, seed, started, tried: HashSet::new(), spent: None };
    while let Some(smaller) = search.smaller_failure(best)? {
        keep(&smaller.case);
        *best = smaller;
    }
    progress::show(String::new);
    Ok(search.spent)
}

/// A smaller input has to fail in the same way, except that any failure outranks a TLE.
fn still_fails(before: Verdict, now: Verdict) -> bool {
    now == before || (before == Verdict::TimeLimitExceeded && now != Verdict::Accepted)
}

struct Search<'a, S: Subject> {
    program: &'a S,
    crew: &'a mut [S::Workplace],
    seed: u64,
    started: Instant,
    /// The inputs that have been run and counted. None is run twice.
    tried: HashSet<String>,
    spent: Option<Spent>,
}

impl<S: Subject> Search<'_, S> {
    fn runs_so_far(&self) -> usize {
        self.tried.len()
    }

    fn smaller_failure(&mut self, best: &Attempt) -> Result<Option<Attempt>, NoVerdict> {
        let instance = &*best.input.instance;
        if let Some(one_step_on) = self.first_failure(best, instance.smaller(), usize::MAX)? {
            return Ok(Some(one_step_on));
        }
        let patience = MOST_PATIENCE.min(PATIENCE_PER_SQUARE * best.extent().area());
        let mut rng = Rng::new(!self.seed, self.runs_so_far() as u64);
        let fresh = (0..patience * DRAWS_PER_RUN).map_while(|_| instance.fresh(&mut rng));
        let smaller = fresh.filter(|candidate| candidate.extent().rank() < best.extent().rank());
        self.first_failure(best, smaller, patience)
    }

    /// The first candidate that still fails, in at most `runs_left` runs.
    fn first_failure(
        &mut self,
        best: &Attempt,
        candidates: impl Iterator<Item = Box<dyn Instance>>,
        mut runs_left: usize,
    ) -> Result<Option<Attempt>, NoVerdict> {
        let rules = self.program.rules();
        // A user's own input may start outside the statement, but no step leads out of it.
        let started_outside = !best.input.instance.within_statement();
        let fair = candidates.filter(|candidate| started_outside || candidate.within_statement());
        let mut texts = fair.filter_map(|candidate| rules.text_for(&*candidate, None));

        while self.spent.is_none() {
            let mut batch = self.untried(&mut texts, BATCH.min(runs_left));
            if batch.is_empty() {
                break;
            }
            runs_left -= batch.len();
            let affordable = budget(best).saturating_sub(self.runs_so_far());
            let is_over_budget = batch.len() > affordable;
            batch.truncate(affordable);
            if let Some(failure) = self.run_batch(best, batch)? {
                return Ok(Some(failure));
            }
            if self.started.elapsed() > BACKSTOP {
                self.spent = Some(Spent::Time);
            } else if is_over_budget {
                self.spent = Some(Spent::Runs);
            }
        }
        Ok(None)
    }

    /// The next texts that are new, each once.
    fn untried(&self, texts: &mut impl Iterator<Item = String>, most: usize) -> Vec<String> {
        let mut batch = Vec::new();
        while batch.len() < most {
            let Some(text) = texts.next() else { break };
            if !self.tried.contains(&text) && !batch.contains(&text) {
                batch.push(text);
            }
        }
        batch
    }

    /// Counts the runs up to the first failure. Other cores may get further, but how far is
    /// chance, and must not change what a seed leads to.
    fn run_batch(
        &mut self,
        best: &Attempt,
        mut batch: Vec<String>,
    ) -> Result<Option<Attempt>, NoVerdict> {
        let Search { program, started, .. } = *self;
        let first_run = self.runs_so_far() + 1;
        let verdict = best.outcome.verdict();
        let extent = best.extent();
        let budget = budget(best);
        let found = cores::first(self.crew, batch.len(), |scratch, number| {
            if started.elapsed() > BACKSTOP {
                return Ok(None);
            }
            progress::show(|| {
                let name = program.name();
                format!(
                    "{name}: shrunk to {extent}, run {} of at most {budget}",
                    first_run + number
                )
            });
            let input = Input::read(program.rules(), "", &batch[number])?;
            let attempt = Attempt::run(program, scratch, input)?;
            Ok::<_, NoVerdict>(still_fails(verdict, attempt.outcome.verdict()).then_some(attempt))
        })?;
        if let Some((number, _)) = found {
            batch.truncate(number + 1);
        }
        self.tried.extend(batch);
        Ok(found.map(|(_, failure)| failure))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{camelot, knightl};
    use crate::judge::failure::Failure;
    use crate::judge::failure::examples::{exit, past};
    use crate::judge::rules::{Rules, Scope};
    use crate::judge::verdict::Verdict::*;
    use crate::stress::attempt::StandIn;
    use crate::warden::limits::Breach;

    #[test]
    fn a_step_keeps_the_verdict() {
        assert!(still_fails(WrongAnswer, WrongAnswer));
        for other in [Accepted, RuntimeError, TimeLimitExceeded, MemoryLimitExceeded] {
            assert!(!still_fails(WrongAnswer, other), "{other}");
        }
    }

    #[test]
    fn any_failure_outranks_a_tle() {
        for failure in [WrongAnswer, RuntimeError, TimeLimitExceeded, MemoryLimitExceeded] {
            assert!(still_fails(TimeLimitExceeded, failure), "{failure}");
        }
        assert!(!still_fails(TimeLimitExceeded, Accepted));
    }

    struct Shrunk {
        input: String,
        /// In order.
        inputs_run: Vec<String>,
        spent: Option<Spent>,
    }

    fn shrunk(rules: Rules, start: &str, failure_on: fn(&str) -> Option<Failure>) -> Shrunk {
        let program = StandIn { rules, failure_on };
        let input = Input::read(&program.rules, "", start).unwrap();
        let mut best = Attempt::run(&program, &mut Vec::new(), input).ok().unwrap();
        let mut crew = [Vec::new()];
        let spent = shrink(&program, &mut crew, &mut best, 1, |_| {}).ok().unwrap();
        let [inputs_run] = crew;
        Shrunk { input: best.input.text, inputs_run, spent }
    }

    #[test]
    fn steps_stay_within_the_statement_and_no_input_is_run_twice() {
        let Shrunk { input, inputs_run, spent } =
            shrunk(Rules::plain(&knightl::PROBLEM), "20", |n| {
                (n.len() > 1 || n == "8").then(|| exit(1, None))
            });
        assert!(input == "8\n" && spent.is_none());
        assert_eq!(inputs_run, ["5", "6", "7", "8"]);

        let ours = Rules { scope: Scope::Everything, ..Rules::plain(&knightl::PROBLEM) };
        let always = |_: &str| Some(exit(1, None));
        assert_eq!(["25", "26"].map(|start| shrunk(ours, start, always).input), ["5\n", "2\n"]);
    }

    #[test]
    fn fresh_inputs_reach_what_no_step_does() {
        // No step adds a knight.
        let fails =
            |text: &str| (text == "3 3\nA 1" || text.lines().count() > 2).then(|| exit(1, None));
        assert_eq!(
            shrunk(Rules::plain(&camelot::PROBLEM), "3 3\nA 1", fails).input,
            "1 1\nA 1\nA 1\n"
        );
    }

    #[test]
    fn a_search_runs_only_smaller_inputs_and_gives_up_in_time() {
        let fails = |text: &str| (text == "3 4\nA 1").then(|| exit(1, None));
        let Shrunk { inputs_run, spent, .. } =
            shrunk(Rules::plain(&camelot::PROBLEM), "3 4\nA 1", fails);
        let area = |text: &String| (camelot::PROBLEM.parse)(text).unwrap().extent().area();
        assert!(spent.is_none() && inputs_run.iter().all(|text| area(text) < 12));
        let steps = ["2 4\nA 1", "3 3\nA 1"];
        assert_eq!(inputs_run.len(), steps.len() + 12 * PATIENCE_PER_SQUARE);
    }

    #[test]
    fn a_tle_is_shrunk_in_fifty_runs() {
        let fails = |text: &str| (text == "6 6\nA 1").then(|| past(Breach::Time));
        let Shrunk { inputs_run, spent, .. } =
            shrunk(Rules::plain(&camelot::PROBLEM), "6 6\nA 1", fails);
        assert!(inputs_run.len() == 50 && matches!(spent, Some(Spent::Runs)));
    }

    /// Looks for one failure below n = 9, for a program that passes only n = 5.
    fn after_one_step(started: Instant, check: fn(&Search<StandIn>, Option<Attempt>)) {
        let rules = Rules::plain(&knightl::PROBLEM);
        let program = &StandIn { rules, failure_on: |n| (n != "5").then(|| exit(1, None)) };
        let input = Input::read(&rules, "", "9").unwrap();
        let best = Attempt::run(program, &mut Vec::new(), input).ok().unwrap();
        let crew = &mut [Vec::new()];
        let mut search =
            Search { program, crew, seed: 1, started, tried: HashSet::new(), spent: None };
        let found = search.smaller_failure(&best).ok().unwrap();
        check(&search, found);
    }

    #[test]
    fn what_follows_a_failure_in_its_batch_does_not_count_as_tried() {
        after_one_step(Instant::now(), |search, found| {
            assert_eq!(found.unwrap().input.text, "6\n");
            assert_eq!(search.tried, ["5\n", "6\n"].map(String::from).into());
        });
    }

    #[test]
    fn nothing_is_run_after_the_backstop() {
        after_one_step(Instant::now() - BACKSTOP, |search, found| {
            assert!(found.is_none() && search.crew[0].is_empty());
            assert!(matches!(search.spent, Some(Spent::Time)));
        });
    }
}
