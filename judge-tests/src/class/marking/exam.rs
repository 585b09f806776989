//! Runs many programs on one list of cases.

use crate::Result;
use crate::cases::case::Case;
use crate::class::handed_in::not_run::NotRun;
use crate::class::headway::Headway;
use crate::class::results::row::Row;
use crate::class::results::sheet::{Mark, Sheet};
use crate::judge::entrant::Entrant;
use crate::judge::hint::hint;
use crate::judge::program::Program;
use crate::judge::rules::{Rules, Scope};
use crate::judge::verdict::Verdict;
use crate::run::cores;
use crate::run::scratch::Scratch;
use crate::stress::progress;
use crate::text::shown::printable;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

/// A program that runs out of time on so many of the smallest built-in cases gets no others.
const SMALLEST: usize = 3;

/// A row for each program, in their order.
pub fn hold(entrants: &[&Entrant], rules: Rules, cases: &[Case]) -> Result<Vec<Row<Sheet>>> {
    let mut smallest =
        if rules.scope == Scope::AsGiven { Vec::new() } else { rules.order_by_size(cases)? };
    smallest.truncate(SMALLEST);
    let crew = Scratch::crew(cores::count())?;
    Exam { cases, crew, headway: Headway::start(entrants.len()) }.hold(entrants, rules, &smallest)
}

/// The runs of a whole class, shared among the cores case by case.
struct Exam<'a> {
    cases: &'a [Case],
    crew: Vec<Scratch>,
    headway: Headway,
}

/// A program, and its marks as they come in.
struct Paper<'a> {
    program: Program<'a>,
    /// One for each case.
    marks: Vec<OnceLock<Mark>>,
    unmarked: AtomicUsize,
    /// After this, its other cases are not run.
    fault: OnceLock<NotRun>,
}

impl Exam<'_> {
    fn hold(
        mut self,
        entrants: &[&Entrant],
        rules: Rules,
        smallest: &[usize],
    ) -> Result<Vec<Row<Sheet>>> {
        let papers = self.build_all(entrants, rules)?;
        let mut sitting: Vec<&Paper> = papers.iter().flatten().collect();

        // The very smallest goes first, so that only one TLE of each program has to be repeated.
        if let Some((first, others)) = smallest.split_first() {
            self.mark(&sitting, &[*first])?;
            self.mark(&sitting, others)?;
            for _hopeless in sitting.iter().filter(|paper| paper.is_too_slow_for(smallest)) {
                self.headway.note_judged();
            }
            sitting.retain(|paper| !paper.is_too_slow_for(smallest));
        }
        let rest: Vec<usize> = (0..self.cases.len()).filter(|n| !smallest.contains(n)).collect();
        self.mark(&sitting, &rest)?;

        let results = cores::map(&mut self.crew, &papers, |scratch, paper| {
            paper.as_ref().map_err(NotRun::clone)?.sheet(scratch, self.cases)
        })?;
        let names = entrants.iter().map(|entrant| entrant.name());
        Ok(names.zip(results).map(|(name, result)| Row { name, result }).collect())
    }

    fn build_all<'e>(
        &mut self,
        entrants: &[&'e Entrant],
        rules: Rules,
    ) -> Result<Vec<Result<Paper<'e>, NotRun>>> {
        let built = cores::map(&mut self.crew, entrants, |_, &entrant| {
            let program = match Program::new(entrant, rules) {
                Ok(program) => Ok(program),
                Err(not_built) => Err(NotRun::not_built(not_built)?),
            };
            self.headway.note_built();
            if program.is_err() {
                self.headway.note_judged();
            }
            Ok(program.map(|program| Paper::blank(program, self.cases.len())))
        })?;
        built.into_iter().collect()
    }

    /// Runs each of these programs on each of these cases.
    fn mark(&mut self, papers: &[&Paper], numbers: &[usize]) -> Result<()> {
        let mut runs = Vec::new();
        for &paper in papers {
            runs.extend(numbers.iter().map(|&number| (paper, number)));
        }
        cores::map(&mut self.crew, &runs, |scratch, &(paper, number)| {
            paper.mark(scratch, number, &self.cases[number]);
            let was_the_last = paper.unmarked.fetch_sub(1, SeqCst) == 1;
            if was_the_last {
                self.headway.note_judged();
            }
        })?;
        Ok(())
    }
}

impl<'a> Paper<'a> {
    fn blank(program: Program<'a>, cases: usize) -> Paper<'a> {
        let marks = vec![OnceLock::new(); cases];
        Paper { program, marks, unmarked: AtomicUsize::new(cases), fault: OnceLock::new() }
    }

    fn mark(&self, scratch: &mut Scratch, number: usize, case: &Case) {
        if self.fault.get().is_some() {
            return;
        }
        let entrant = self.program.entrant;
        progress::show(|| format!("{}: {}", entrant.name(), printable(&case.name)));
        match self.program.judge(scratch, case) {
            Ok(outcome) => _ = self.marks[number].set(Mark::new(&case.name, &outcome)),
            Err(error) => _ = self.fault.set(NotRun::not_judged(error)),
        }
    }

    fn is_too_slow_for(&self, numbers: &[usize]) -> bool {
        let verdict = |number: usize| self.marks[number].get().map(Mark::verdict);
        numbers.iter().all(|&number| verdict(number) == Some(Verdict::TimeLimitExceeded))
    }

    fn sheet(&self, scratch: &mut Scratch, cases: &[Case]) -> Result<Sheet, NotRun> {
        if let Some(fault) = self.fault.get() {
            return Err(fault.clone());
        }
        let marks: Vec<_> = self.marks.iter().map(|mark| mark.get().cloned()).collect();
        let first_failure = cases
            .iter()
            .zip(&marks)
            .find_map(|(case, mark)| Some((case, mark.as_ref()?.failure.as_ref()?)));
        let hint =
            first_failure.and_then(|(case, failure)| hint(&self.program, scratch, case, failure));
        Ok(Sheet { marks, hint, built_as: self.program.built_as(), is_as_above: false })
    }
}
