//! A pupil's program that has its mark, and goes on from there to a stress round.

use super::candidate::Candidate;
use super::exam::Exam;
use crate::class::handed_in::not_run::NotRun;
use crate::class::results::sheet::Sheet;
use crate::judge::program::Program;
use crate::locked;
use crate::report::plan::Plan;
use crate::run::scratch::Scratch;
use crate::stress::round::Tally;
use std::mem;
use std::sync::Mutex;
use std::time::Instant;

pub struct Examined<'a> {
    pub candidate: Candidate<'a>,
    pub sheet: Sheet,
}

impl<'a> Examined<'a> {
    /// The exam gives the mark, and its runs also stand for the stored cases of the round.
    pub fn new(
        program: Program<'a>,
        exam: &Exam,
        crew: &mut [Scratch],
        plan: &Plan,
    ) -> Result<Examined<'a>, NotRun> {
        let started = Instant::now();
        let tally = Mutex::new(Tally::default());
        let sheet = exam.for_one(&program, crew, |place_by_size, case, outcome| {
            plan.round.count_in_a_stored_case(&plan.rules, place_by_size, case, outcome, &tally)
        })?;
        let tally = Tally { duration: started.elapsed(), ..mem::take(&mut *locked(&tally)) };
        Ok(Examined { candidate: Candidate { program, tally }, sheet })
    }

    /// Or what the exam has left of it. Nothing is saved yet, as another source may be the one
    /// that counts.
    pub fn after_the_round(self, crew: &mut [Scratch], plan: &Plan) -> Result<Self, NotRun> {
        if self.candidate.tally.failure.is_some() && self.sheet.marks.iter().any(Option::is_none) {
            // It did not finish the smallest cases, and no other input would tell more.
            return Ok(self);
        }
        let Candidate { program, tally } = self.candidate;
        let tally = plan.round.run_after_the_stored_cases(&program, crew, tally);
        let candidate = Candidate { tally: tally.map_err(NotRun::not_judged)?, program };
        Ok(Examined { candidate, ..self })
    }
}
