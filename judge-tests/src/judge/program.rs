//! Runs a program on one case, as a judge would, and gives it a verdict.

use super::cases::Case;
use super::entrant::Entrant;
use super::outcome::{Outcome, grade};
use super::rules::Rules;
use super::verdict::Verdict;
use crate::problem::online_judge::Channels;
use crate::run::compile::Built;
use crate::run::job::{Ending, Job};
use crate::run::launch::Launch;
use crate::run::limits::Breach;
use crate::run::scratch::{Company, Scratch};
use crate::{Result, about};
use std::fs;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub struct Program<'a> {
    pub rules: Rules,
    pub entrant: &'a Entrant,
    pub launch: Launch,
    /// Whether it has passed the time limit, and whether it has hung, with the machine to itself.
    seen_slow: AtomicBool,
    seen_hanging: AtomicBool,
}

impl<'a> Program<'a> {
    pub fn new(entrant: &'a Entrant, rules: Rules) -> Result<Built<Self>> {
        let (seen_slow, seen_hanging) = Default::default();
        Ok(entrant.launch(&rules)?.map(|launch| Program {
            rules,
            entrant,
            launch,
            seen_slow,
            seen_hanging,
        }))
    }

    /// The first TLE of each kind stands only if it repeats while the harness runs nothing else.
    pub fn judge(&self, scratch: &mut Scratch, case: &Case) -> Result<Outcome> {
        let seen = |ending: &Ending| match ending.breach? {
            Breach::Time => Some(&self.seen_slow),
            Breach::Waiting => Some(&self.seen_hanging),
            Breach::Memory | Breach::Output => None,
        };
        let (mut job, mut ending) = self.run(scratch, case, Company::Any)?;
        if seen(&ending).is_some_and(|seen| !seen.load(Relaxed)) {
            (job, ending) = self.run(scratch, case, Company::Alone)?;
            seen(&ending).inspect(|seen| seen.store(true, Relaxed));
        }
        Ok(grade(&self.rules, &job, &ending, &case.expected))
    }

    pub fn passes_once(&self, scratch: &mut Scratch, case: &Case) -> bool {
        let run = self.run(scratch, case, Company::Any);
        run.is_ok_and(|(job, ending)| {
            grade(&self.rules, &job, &ending, &case.expected).verdict == Verdict::Accepted
        })
    }

    fn run(&self, scratch: &mut Scratch, case: &Case, company: Company) -> Result<(Job, Ending)> {
        let rules = &self.rules;
        let mut job = self.launch.job_in(scratch.fresh_folder()?, rules.limits())?;
        let mut input = job.folder.with_file_name("stdin");
        if let Some(files) = rules.problem.files {
            // Also where it is not read, the file is held to the limit on output.
            job.output_file = job.folder.join(files.output);
            if rules.offers(Channels::Files) {
                input = job.folder.join(files.input);
            }
        } else if rules.offers(Channels::OutputPath) {
            job.output_file = job.folder.with_file_name("answer");
            job.variables = vec!["OUTPUT_PATH".into(), job.output_file.clone().into()];
        }
        fs::write(&input, &case.input).map_err(about(&input))?;
        if rules.offers(Channels::Streams) {
            job.stdin = input;
        }
        scratch.run(&job, company).map(|ending| (job, ending))
    }
}
