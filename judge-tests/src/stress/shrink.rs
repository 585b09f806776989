//! Makes a failing input as small as it will go.
//!
//! Step by step gets stuck where a failure needs a coincidence. Then fresh inputs are tried that
//! are smaller than the best so far, and the steps begin again from the first that fails.

use super::inputs::Input;
use super::progress;
use super::round::{Attempt, attempt};
use super::saved::Saved;
use crate::Result;
use crate::judge::program::Program;
use crate::judge::verdict::Verdict;
use crate::problem::Instance;
use crate::problem::rng::Rng;
use crate::run::cores;
use crate::run::scratch::Scratch;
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
const BATCH: usize = 64;

/// The part of the budget that ran out.
pub enum Spent {
    Runs,
    Time,
}

impl fmt::Display for Spent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if let Spent::Runs = self { "runs" } else { "time" })
    }
}

pub fn budget(failure: &Attempt) -> usize {
    if failure.is_slow() { RUNS_FOR_A_TLE } else { RUNS }
}

/// Replaces `best` by ever smaller inputs with the same verdict. Any other failure outranks a TLE.
pub fn shrink(
    program: &Program,
    crew: &mut [Scratch],
    best: &mut Attempt,
    seed: u64,
    saved: &Saved,
) -> Result<Option<Spent>> {
    let mut search =
        Search { program, crew, started: Instant::now(), tried: HashSet::new(), spent: None };
    loop {
        saved.keep_for_now(&best.case);
        let instance = &*best.input.instance;
        let mut found = search.first_failure(best, instance.smaller(), usize::MAX)?;
        if found.is_none() {
            let (extent, rng) =
                (instance.extent(), &mut Rng::new(!seed, search.tried.len() as u64));
            let patience = MOST_PATIENCE.min(PATIENCE_PER_SQUARE * extent.area());
            let fresh = (0..patience * DRAWS_PER_RUN).map_while(|_| instance.fresh(rng));
            found = search.first_failure(
                best,
                fresh.filter(|it| it.extent().rank() < extent.rank()),
                patience,
            )?;
        }
        let Some(smaller) = found else {
            progress::show(String::new);
            return Ok(search.spent);
        };
        *best = smaller;
    }
}

struct Search<'a> {
    program: &'a Program<'a>,
    crew: &'a mut [Scratch],
    started: Instant,
    /// One text for each run so far.
    tried: HashSet<String>,
    spent: Option<Spent>,
}

impl Search<'_> {
    /// The first candidate that fails as `best` does, in at most `most_runs` runs.
    fn first_failure(
        &mut self,
        best: &Attempt,
        candidates: impl Iterator<Item = Box<dyn Instance>>,
        mut most_runs: usize,
    ) -> Result<Option<Attempt>> {
        let (program, started, verdict) = (self.program, self.started, best.outcome.verdict);
        let (extent, budget, is_slow) =
            (best.input.instance.extent(), budget(best), best.is_slow());
        // A user's own input may start outside the statement, but no step leads out of it.
        let is_fair = best.input.instance.within_statement();
        let fair = candidates.filter(|candidate| !is_fair || candidate.within_statement());
        let mut texts = fair.filter_map(|candidate| program.rules.input(&*candidate));
        while self.spent.is_none() {
            let runs = self.tried.len();
            let new = texts.by_ref().filter(|text| self.tried.insert(text.clone()));
            let batch: Vec<String> = new.take(BATCH.min(most_runs)).collect();
            if batch.is_empty() {
                break;
            }
            let affordable = batch.len().min(budget.saturating_sub(runs));
            let found = cores::first(self.crew, affordable, |scratch, number| {
                if started.elapsed() > BACKSTOP {
                    return Ok(None);
                }
                let (name, run) = (|| program.entrant.name(), runs + number + 1);
                progress::show(|| {
                    format!("{}: shrunk to {extent}, run {run} of at most {budget}", name())
                });
                let run =
                    attempt(program, scratch, Input::read(&program.rules, "", &batch[number])?)?;
                let outranks = is_slow && run.outcome.verdict != Verdict::Accepted;
                Ok((outranks || run.outcome.verdict == verdict).then_some(run))
            })?;
            if let Some((number, failure)) = found {
                for not_counted in &batch[number + 1..] {
                    self.tried.remove(not_counted);
                }
                return Ok(Some(failure));
            } else if started.elapsed() > BACKSTOP {
                self.spent = Some(Spent::Time);
            } else if affordable < batch.len() {
                self.spent = Some(Spent::Runs);
            }
            most_runs -= batch.len();
        }
        Ok(None)
    }
}
