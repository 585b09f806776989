//! Runs a program on one input, as a judge would, and gives it a verdict.

use super::rules::Rules;
use super::solution::solution;
use super::verdict::Verdict;
use crate::problem::shown::cut;
use crate::problem::{Entry, Instance};
use crate::run::caller::Launch;
use crate::run::compile::OverflowChecks;
use crate::run::job::Job;
use crate::run::limits::{Breach, MAX_OUTPUT, MB, Usage};
use crate::run::scratch::{Company, Scratch};
use crate::{Result, about, problems};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;

pub struct Program {
    pub rules: Rules,
    launch: Launch,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub usage: Usage,
    pub output: String,
    /// What went wrong, in one line.
    pub reason: String,
    /// The entry of the right answer that is worth explaining.
    pub entry: Entry,
}

impl Program {
    /// The command, or our solution if there is none.
    pub fn new(rules: Rules, command: &[OsString]) -> Result<Program> {
        let files = problems::ALL.iter().filter_map(|problem| problem.files);
        let reserved: Vec<_> = files.flat_map(|files| [files.input, files.output]).collect();
        let launch = match command {
            [] => Launch::absolute(vec![solution(rules.problem, OverflowChecks::On)?.into()]),
            _ => Launch::typed(command, &reserved),
        };
        Ok(Program { rules, launch })
    }

    pub fn judge_by_reference(
        &self,
        scratch: &mut Scratch,
        instance: &dyn Instance,
    ) -> Result<Outcome> {
        self.judge(scratch, instance.to_string().as_bytes(), &instance.answer())
    }

    pub fn judge(&self, scratch: &mut Scratch, input: &[u8], expected: &str) -> Result<Outcome> {
        let limits = self.rules.limits;
        let mut job = Job::new(self.launch.command.clone(), scratch.fresh_folder()?, limits);
        self.launch.furnish(&job.folder)?;
        job.stdin = job.folder.with_file_name("stdin");
        if let Some(files) = self.rules.problem.files {
            [job.stdin, job.output_file] =
                [files.input, files.output].map(|name| job.folder.join(name));
        }
        fs::write(&job.stdin, input).map_err(about(&job.stdin))?;
        let ending = scratch.run(&job, Company::Any)?;
        let mut bytes = Vec::new();
        if let Some(path) = [&job.output_file, &job.stdout].into_iter().find(|path| path.is_file())
        {
            let _ = File::open(path).and_then(|file| file.take(MAX_OUTPUT).read_to_end(&mut bytes));
        }
        let output = String::from_utf8_lossy(&bytes).into_owned();
        let mut entry = Entry::FIRST;
        let (verdict, reason) = match ending.breach {
            Some(Breach::Memory) => {
                (Verdict::MemoryLimitExceeded, format!("the limit is {} MB", limits.memory / MB))
            }
            Some(Breach::Output) => {
                (Verdict::WrongAnswer, format!("over {MAX_OUTPUT} bytes of output"))
            }
            Some(_) => (Verdict::TimeLimitExceeded, format!("the limit is {:?}", limits.time)),
            None if !ending.status.success() => (
                Verdict::RuntimeError,
                format!("{}: {}", ending.status, cut(job.errors().trim(), 200)),
            ),
            None => match self.rules.comparison.first_difference(expected, &output) {
                None => (Verdict::Accepted, String::new()),
                Some(difference) => {
                    entry = difference.entry;
                    (Verdict::WrongAnswer, difference.description)
                }
            },
        };
        Ok(Outcome { verdict, usage: ending.usage, output, reason, entry })
    }
}
