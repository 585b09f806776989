//! Runs programs on one list of cases.

use crate::Result;
use crate::cases::case::Case;
use crate::class::handed_in::not_run::{NotRun, program_of};
use crate::class::headway::Headway;
use crate::class::results::row::Row;
use crate::class::results::sheet::{Mark, Sheet};
use crate::judge::entrant::Entrant;
use crate::judge::failure::Failure;
use crate::judge::hint::hint;
use crate::judge::outcome::Outcome;
use crate::judge::program::Program;
use crate::judge::rules::{Rules, Scope};
use crate::run::cores;
use crate::run::scratch::Scratch;
use crate::stress::progress;
use crate::text::shown::printable;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

/// A program that seems to loop for ever on so many of the smallest built-in cases gets no others.
const SMALLEST: usize = 3;

pub struct Exam {
    pub rules: Rules,
    pub cases: Vec<Case>,
    /// The numbers of the built-in cases, small ones first.
    by_size: Vec<usize>,
}

/// A program, and its marks as they come in.
struct Paper<'a> {
    program: &'a Program<'a>,
    /// One for each case.
    marks: Vec<OnceLock<Mark>>,
    unmarked: AtomicUsize,
    /// After this, its other cases are not run.
    fault: OnceLock<NotRun>,
}

impl Exam {
    pub fn new(rules: Rules, cases: Vec<Case>) -> Result<Exam> {
        let by_size =
            if rules.scope == Scope::AsGiven { Vec::new() } else { rules.order_by_size(&cases)? };
        Ok(Exam { rules, cases, by_size })
    }

    /// `on_run` gets each built-in case after its place in the order of size, and its outcome.
    pub fn for_one(
        &self,
        program: &Program,
        crew: &mut [Scratch],
        on_run: impl Fn(usize, &Case, Outcome) -> Result<()> + Sync,
    ) -> Result<Sheet, NotRun> {
        let paper = Paper::blank(program, self.cases.len());
        let on_run = |number, outcome| {
            let place = self.by_size.iter().position(|&it| it == number);
            place.map_or(Ok(()), |place| on_run(place, &self.cases[number], outcome))
        };
        self.sit(vec![&paper], crew, on_run, || {}).map_err(NotRun::not_judged)?;
        paper.sheet()
    }

    /// A row for each program, in their order. The cores share the runs case by case.
    pub fn for_all(&self, entrants: &[Entrant]) -> Result<Vec<Row<Sheet>>> {
        let crew = &mut Scratch::crew(cores::count())?;
        let headway = Headway::start(entrants.len());
        let programs = cores::map(crew, entrants, |_, entrant| {
            let program = program_of(entrant, self.rules)?;
            headway.note_built();
            if program.is_err() {
                headway.note_judged();
            }
            Ok(program)
        })?;
        let programs: Vec<_> = programs.into_iter().collect::<Result<_>>()?;
        let blank = |program| Paper::blank(program, self.cases.len());
        let papers: Vec<_> = programs.iter().map(|program| program.as_ref().map(blank)).collect();
        self.sit(papers.iter().flatten().collect(), crew, |_, _| Ok(()), || headway.note_judged())?;

        let sheets = cores::map(crew, &papers, |scratch, paper| {
            let paper = paper.as_ref().map_err(|&not_run| not_run.clone())?;
            Ok(self.with_a_hint(paper.sheet()?, paper.program, scratch))
        })?;
        let row = |(entrant, result): (&Entrant, _)| Row { name: entrant.name(), result };
        Ok(entrants.iter().zip(sheets).map(row).collect())
    }

    /// The hint is on the first failure.
    pub fn with_a_hint(&self, sheet: Sheet, program: &Program, scratch: &mut Scratch) -> Sheet {
        let mut marks = self.cases.iter().zip(&sheet.marks);
        let first_failure =
            marks.find_map(|(case, mark)| Some((case, mark.as_ref()?.failure.as_ref()?)));
        let hint = first_failure.and_then(|(case, failure)| hint(program, scratch, case, failure));
        Sheet { hint, ..sheet }
    }

    /// `on_run` gets a case's number. `on_done` is called for each paper, after its last run.
    fn sit(
        &self,
        mut papers: Vec<&Paper>,
        crew: &mut [Scratch],
        on_run: impl Fn(usize, Outcome) -> Result<()> + Sync,
        on_done: impl Fn() + Sync,
    ) -> Result<()> {
        let smallest = &self.by_size[..SMALLEST.min(self.by_size.len())];
        let mut run_each = |papers: &[&Paper], numbers: &[usize]| {
            let mut runs = Vec::new();
            for &paper in papers {
                runs.extend(numbers.iter().map(|&number| (paper, number)));
            }
            cores::map(crew, &runs, |scratch, &(paper, number)| {
                let outcome = paper.mark(scratch, number, &self.cases[number]);
                let was_the_last = paper.unmarked.fetch_sub(1, SeqCst) == 1;
                if was_the_last {
                    on_done();
                }
                outcome.map_or(Ok(()), |outcome| on_run(number, outcome))
            })?
            .into_iter()
            .collect::<Result<()>>()
        };
        // The very smallest goes first, so that only one TLE of each program has to be repeated.
        if let Some((first, others)) = smallest.split_first() {
            run_each(&papers, &[*first])?;
            run_each(&papers, others)?;
            let is_hopeless = |paper: &&Paper| paper.may_be_endless_on(smallest);
            papers.iter().copied().filter(is_hopeless).for_each(|_| on_done());
            papers.retain(|paper| !is_hopeless(paper));
        }
        let rest: Vec<_> = (0..self.cases.len()).filter(|n| !smallest.contains(n)).collect();
        run_each(&papers, &rest)?;
        Ok(())
    }
}

impl<'a> Paper<'a> {
    fn blank(program: &'a Program<'a>, cases: usize) -> Paper<'a> {
        let marks = vec![OnceLock::new(); cases];
        Paper { program, marks, unmarked: AtomicUsize::new(cases), fault: OnceLock::new() }
    }

    fn mark(&self, scratch: &mut Scratch, number: usize, case: &Case) -> Option<Outcome> {
        if self.fault.get().is_some() {
            return None;
        }
        let entrant = self.program.entrant;
        progress::show(|| format!("{}: {}", entrant.name(), printable(&case.name)));
        let outcome = self.program.judge(scratch, case);
        match &outcome {
            Ok(outcome) => _ = self.marks[number].set(Mark::new(&case.name, outcome)),
            Err(error) => _ = self.fault.set(NotRun::not_judged(error)),
        }
        outcome.ok()
    }

    fn may_be_endless_on(&self, numbers: &[usize]) -> bool {
        let failure = |number: usize| self.marks[number].get()?.failure.as_ref();
        numbers.iter().all(|&number| failure(number).is_some_and(Failure::may_be_endless))
    }

    fn sheet(&self) -> Result<Sheet, NotRun> {
        if let Some(fault) = self.fault.get() {
            return Err(fault.clone());
        }
        let marks = self.marks.iter().map(|mark| mark.get().cloned()).collect();
        Ok(Sheet { marks, departure: self.program.departure(), ..Sheet::default() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::cube_maze;
    use crate::locked;
    use std::sync::Mutex;

    #[test]
    fn each_run_is_told_with_the_place_of_its_case_by_size() {
        let rules = Rules::plain(&cube_maze::PROBLEM);
        let exam = Exam::new(rules, rules.built_in_cases().unwrap()).unwrap();
        let entrant = Entrant::Command(vec!["true".into()]);
        let program = Program::new(&entrant, rules).ok().unwrap();
        let told = Mutex::new(vec![String::new(); exam.cases.len()]);
        let on_run = |place: usize, case: &Case, _| {
            locked(&told)[place].clone_from(&case.name);
            Ok(())
        };
        assert!(exam.for_one(&program, &mut Scratch::crew(1).unwrap(), on_run).is_ok());
        let by_size = rules.cases_by_size().unwrap().into_iter().map(|case| case.name);
        assert_eq!(*locked(&told), Vec::from_iter(by_size));
    }
}
