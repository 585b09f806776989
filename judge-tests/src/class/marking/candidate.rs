//! A stress round for one program of a class.

use super::exam::Exam;
use crate::cases::case::Case;
use crate::class::handed_in::not_run::NotRun;
use crate::class::results::sheet::Sheet;
use crate::class::results::stressed::Stressed;
use crate::judge::program::Program;
use crate::judge::verdict::Verdict;
use crate::locked;
use crate::report::finding::{Reading, follow_up};
use crate::report::parts;
use crate::report::plan::Plan;
use crate::run::scratch::Scratch;
use crate::stress::round::Tally;
use crate::stress::saved::Saved;
use std::mem;
use std::sync::Mutex;
use std::time::Instant;

/// A program, and what its runs have shown so far.
pub struct Candidate<'a> {
    pub program: Program<'a>,
    /// If it has had the stored cases in an exam.
    pub sheet: Option<Sheet>,
    tally: Tally,
}

pub fn saved_as(short_name: &str, plan: &Plan) -> Saved {
    Saved::new(plan.folder.clone(), format!("{short_name}-seed-{}", plan.seed))
}

impl<'a> Candidate<'a> {
    pub fn new(program: Program<'a>) -> Candidate<'a> {
        Candidate { program, sheet: None, tally: Tally::default() }
    }

    /// The exam gives the mark, and its runs also stand for the stored cases of the round.
    pub fn after_the_exam(
        program: Program<'a>,
        exam: &Exam,
        crew: &mut [Scratch],
        plan: &Plan,
    ) -> Result<Candidate<'a>, NotRun> {
        let started = Instant::now();
        let tally = Mutex::new(Tally::default());
        let sheet = exam.for_one(&program, crew, |place_by_size, case, outcome| {
            plan.round.count_in_a_stored_case(&plan.rules, place_by_size, case, outcome, &tally)
        })?;
        let tally = Tally { duration: started.elapsed(), ..mem::take(&mut *locked(&tally)) };
        Ok(Candidate { program, sheet: Some(sheet), tally })
    }

    /// Or what the exam has left of it. `keep` gets each case that may be the one to report.
    pub fn after_the_round(
        self,
        crew: &mut [Scratch],
        plan: &Plan,
        keep: impl Fn(&Case) + Sync,
    ) -> Result<Candidate<'a>, NotRun> {
        let has_failed = self.tally.failure.is_some();
        let tally = match &self.sheet {
            // It was too slow for the smallest cases, and no other input would tell more.
            Some(sheet) if has_failed && sheet.marks.iter().any(Option::is_none) => Ok(self.tally),
            Some(_) => plan.round.run_after_the_stored_cases(&self.program, crew, keep, self.tally),
            None => plan.round.run(&self.program, crew, keep, |_| {}),
        };
        Ok(Candidate { tally: tally.map_err(NotRun::not_judged)?, ..self })
    }

    /// Of the round, as far as it has gone.
    pub fn verdict(&self) -> Verdict {
        self.tally.failure.as_ref().map_or(Verdict::Accepted, |find| find.attempt.outcome.verdict())
    }

    /// The report leaves room on its screen for so many `other_lines`.
    pub fn follow_up(
        self,
        crew: &mut [Scratch],
        plan: &Plan,
        saved: &Saved,
        other_lines: usize,
    ) -> Result<Stressed, NotRun> {
        let Candidate { program, sheet, tally } = self;
        let reading = Reading::Later { other_lines };
        let mut report = parts::departure(&program).into_bytes();
        let finding = follow_up(&program, tally, reading, crew, plan, saved, &mut report);
        Ok(Stressed {
            finding: finding.map_err(NotRun::not_judged)?,
            report: String::from_utf8_lossy(&report).into_owned(),
            departure: program.departure(),
            answer_is_table: plan.rules.problem.answer_is_table,
            stored_cases_passed: sheet.map(|sheet| sheet.passed()),
        })
    }
}
