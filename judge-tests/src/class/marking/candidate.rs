//! A stress round for one program of a class.

use crate::cases::case::Case;
use crate::class::handed_in::not_run::NotRun;
use crate::class::results::stressed::Stressed;
use crate::judge::program::Program;
use crate::judge::verdict::Verdict;
use crate::report::finding::{Reading, follow_up};
use crate::report::parts;
use crate::report::plan::Plan;
use crate::run::scratch::Scratch;
use crate::stress::round::Tally;
use crate::stress::saved::Saved;

/// A program, and what its runs have shown so far.
pub struct Candidate<'a> {
    pub program: Program<'a>,
    pub tally: Tally,
}

pub fn saved_as(short_name: &str, plan: &Plan) -> Saved {
    Saved::new(plan.folder.clone(), format!("{short_name}-seed-{}", plan.seed))
}

impl<'a> Candidate<'a> {
    /// `keep` gets each case that may be the one to report.
    pub fn after_the_round(
        program: Program<'a>,
        crew: &mut [Scratch],
        plan: &Plan,
        keep: impl Fn(&Case) + Sync,
    ) -> Result<Candidate<'a>, NotRun> {
        let tally = plan.round.run(&program, crew, keep, |_| {}).map_err(NotRun::not_judged)?;
        Ok(Candidate { program, tally })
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
        let Candidate { program, tally } = self;
        let reading = Reading::Later { other_lines };
        let mut report = parts::departure(&program).into_bytes();
        let finding = follow_up(&program, tally, reading, crew, plan, saved, &mut report);
        Ok(Stressed {
            finding: finding.map_err(NotRun::not_judged)?,
            report: String::from_utf8_lossy(&report).into_owned(),
            departure: program.departure(),
            answer_is_table: plan.rules.problem.answer_is_table,
            stored_cases_passed: None,
        })
    }
}
