//! A stress round: many inputs, on every core, up to the first failure.

use crate::Result;
use crate::judge::program::{Outcome, Program};
use crate::judge::rules::Scope;
use crate::judge::verdict::Verdict;
use crate::problem::rng::Rng;
use crate::problem::{Inputs, Instance, Shape};
use crate::run::scratch::Scratch;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{iter, thread};

pub struct Round<'a> {
    program: &'a Program,
    seed: u64,
    pub count: usize,
}

pub struct Failure {
    /// Which case of the round, from 0.
    pub index: usize,
    pub shape: &'static str,
    pub instance: Box<dyn Instance>,
    pub outcome: Outcome,
}

impl<'a> Round<'a> {
    pub fn new(program: &'a Program, seed: u64, count: usize) -> Self {
        match program.rules.problem.inputs {
            Inputs::Every(inputs) => Round { program, seed, count: inputs().count() },
            Inputs::Random(_) => Round { program, seed, count },
        }
    }

    /// Cases are handed out in order and each is seen through, so whichever worker is quicker,
    /// the failure found is the one with the lowest index.
    pub fn first_failure(&self) -> Result<Option<Failure>> {
        let next = AtomicUsize::new(0);
        let work = || {
            let found = self.work(&next);
            // Once a worker has stopped, no case is left for the others to start.
            next.store(self.count, Relaxed);
            found
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let results: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers.into_iter().map(|worker| worker.join()).collect()
        });
        show_progress("");
        let mut failures = Vec::new();
        for result in results {
            failures.extend(result.map_err(|_| "the reference failed")??);
        }
        Ok(failures.into_iter().min_by_key(|failure| failure.index))
    }

    fn work(&self, next: &AtomicUsize) -> Result<Option<Failure>> {
        let mut scratch = Scratch::new()?;
        while let Ok(index) =
            next.fetch_update(Relaxed, Relaxed, |i| (i < self.count).then_some(i + 1))
        {
            let (shape, instance) = self.case(index).ok_or("the problem has no inputs")?;
            show_progress(&format!("case {} of {} ({shape})", index + 1, self.count));
            let outcome = self.program.judge_by_reference(&mut scratch, &*instance)?;
            if outcome.verdict != Verdict::Accepted {
                return Ok(Some(Failure { index, shape, instance, outcome }));
            }
        }
        Ok(None)
    }

    fn case(&self, index: usize) -> Option<(&'static str, Box<dyn Instance>)> {
        let shapes = match self.program.rules.problem.inputs {
            Inputs::Every(inputs) => return Some(("every input", inputs().nth(index)?)),
            Inputs::Random(shapes) => shapes.iter(),
        };
        let fair = shapes.filter(|shape| {
            !(self.program.rules.scope == Scope::Statement && shape.beyond_statement)
        });
        let slots: Vec<&Shape> =
            fair.flat_map(|shape| iter::repeat_n(shape, shape.share)).collect();
        let shape = slots.get(index * slots.len() / self.count)?;
        let mut rng = Rng::new(self.seed, index as u64);
        let mut attempts = iter::repeat_with(|| (shape.generate)(&mut rng));
        Some((shape.name, attempts.find(|instance| self.program.rules.must_solve(&**instance))?))
    }
}

/// Rewrites the current line of a terminal. Anywhere else it would be clutter.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("\r{text}\x1b[K").as_bytes());
    }
}
