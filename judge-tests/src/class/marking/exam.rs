//! Runs programs on one list of cases.

use crate::Result;
use crate::cases::case::Case;
use crate::class::handed_in::not_run::{NotRun, program_of};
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

pub struct Exam {
    pub rules: Rules,
    pub cases: Vec<Case>,
    /// The numbers of the cases that go first.
    smallest: Vec<usize>,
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

impl Exam {
    pub fn new(rules: Rules, cases: Vec<Case>) -> Result<Exam> {
        let mut smallest =
            if rules.scope == Scope::AsGiven { Vec::new() } else { rules.order_by_size(&cases)? };
        smallest.truncate(SMALLEST);
        Ok(Exam { rules, cases, smallest })
    }

    pub fn for_one(
        &self,
        entrant: &Entrant,
        crew: &mut [Scratch],
    ) -> Result<Result<Sheet, NotRun>> {
        let paper = self.paper_for(entrant)?;
        self.sit(paper.iter().collect(), crew, || {})?;
        Ok(paper.and_then(|paper| paper.sheet(&mut crew[0], &self.cases)))
    }

    /// A row for each program, in their order. The cores share the runs case by case.
    pub fn for_all(&self, entrants: &[Entrant]) -> Result<Vec<Row<Sheet>>> {
        let crew = &mut Scratch::crew(cores::count())?;
        let headway = Headway::start(entrants.len());
        let papers = cores::map(crew, entrants, |_, entrant| {
            let paper = self.paper_for(entrant)?;
            headway.note_built();
            if paper.is_err() {
                headway.note_judged();
            }
            Ok(Row { name: entrant.name(), result: paper })
        })?;
        let papers: Vec<_> = papers.into_iter().collect::<Result<_>>()?;
        self.sit(papers.iter().flat_map(|row| &row.result).collect(), crew, || {
            headway.note_judged()
        })?;
        cores::map(crew, &papers, |scratch, Row { name, result }| {
            let paper = result.as_ref().map_err(NotRun::clone);
            Row { name: name.clone(), result: paper.and_then(|it| it.sheet(scratch, &self.cases)) }
        })
    }

    fn paper_for<'a>(&self, entrant: &'a Entrant) -> Result<Result<Paper<'a>, NotRun>> {
        Ok(program_of(entrant, self.rules)?.map(|program| Paper::blank(program, self.cases.len())))
    }

    /// `on_done` is called for each paper, when it has had its last run.
    fn sit(
        &self,
        mut papers: Vec<&Paper>,
        crew: &mut [Scratch],
        on_done: impl Fn() + Sync,
    ) -> Result<()> {
        let mut run_each = |papers: &[&Paper], numbers: &[usize]| {
            let mut runs = Vec::new();
            for &paper in papers {
                runs.extend(numbers.iter().map(|&number| (paper, number)));
            }
            cores::map(crew, &runs, |scratch, &(paper, number)| {
                paper.mark(scratch, number, &self.cases[number]);
                let was_the_last = paper.unmarked.fetch_sub(1, SeqCst) == 1;
                if was_the_last {
                    on_done();
                }
            })
        };
        // The very smallest goes first, so that only one TLE of each program has to be repeated.
        if let Some((first, others)) = self.smallest.split_first() {
            run_each(&papers, &[*first])?;
            run_each(&papers, others)?;
            let is_hopeless = |paper: &&Paper| paper.is_too_slow_for(&self.smallest);
            papers.iter().copied().filter(is_hopeless).for_each(|_| on_done());
            papers.retain(|paper| !is_hopeless(paper));
        }
        let rest: Vec<_> = (0..self.cases.len()).filter(|n| !self.smallest.contains(n)).collect();
        run_each(&papers, &rest)?;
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
        Ok(Sheet { marks, hint, departure: self.program.departure(), ..Sheet::default() })
    }
}
