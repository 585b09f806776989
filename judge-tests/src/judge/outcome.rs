//! Grades a run that has ended.

use super::rules::Rules;
use super::verdict::Verdict::{self, *};
use crate::problem::Entry;
use crate::problem::online_judge::Channels;
use crate::problem::shown::cut;
use crate::run::job::{Ending, Job};
use crate::run::limits::{Breach, Limits, MAX_OUTPUT, MB, Usage};
use std::fs::File;
use std::io::Read;

pub struct Outcome {
    pub verdict: Verdict,
    pub usage: Usage,
    pub output: String,
    /// The start and the end of its standard error, if it failed.
    pub errors: String,
    /// What went wrong, in one line.
    pub reason: String,
    /// The entry of the right answer that is worth explaining.
    pub entry: Entry,
}

#[cfg(test)]
impl Outcome {
    pub fn bare(verdict: Verdict) -> Outcome {
        let [output, errors, reason] = Default::default();
        Outcome { verdict, usage: Usage::default(), output, errors, reason, entry: Entry::FIRST }
    }
}

pub fn grade(rules: &Rules, job: &Job, ending: &Ending, expected: &str) -> Outcome {
    let Limits { time, waiting, memory } = job.limits;
    let (output, mut entry) = (answer(rules, job), Entry::FIRST);
    let (verdict, mut reason) = match ending.breach {
        Some(Breach::Memory) => (MemoryLimitExceeded, format!("the limit is {} MB", memory / MB)),
        Some(Breach::Output) => (WrongAnswer, format!("over {MAX_OUTPUT} bytes of output")),
        Some(Breach::Time | Breach::Waiting) => {
            (TimeLimitExceeded, format!("the limit is {time:?}"))
        }
        None if !ending.status.success() => (RuntimeError, ending.status.to_string()),
        None => match rules.comparison().first_difference(expected, &output) {
            None => (Accepted, String::new()),
            Some(difference) => {
                entry = difference.entry;
                (WrongAnswer, difference.description)
            }
        },
    };
    let errors = if verdict == Accepted { String::new() } else { job.errors() };
    if ending.breach == Some(Breach::Waiting) {
        reason += &format!(", and it was still waiting after {waiting:?}");
    } else if let (RuntimeError, Some(last)) = (verdict, errors.trim_end().lines().next_back()) {
        reason += &format!(": {}", cut(last.trim(), 100));
    }
    Outcome { verdict, usage: ending.usage, output, errors, reason, entry }
}

/// The answer is in the output file if there is one, and else on standard output.
fn answer(rules: &Rules, job: &Job) -> String {
    // HackerRank's stubs create their file, also where the program then prints its answer.
    let in_file = match job.output_file.metadata().ok().filter(|file| file.is_file()) {
        Some(file) if rules.offers(Channels::OutputPath) => file.len() > 0,
        Some(_) => rules.offers(Channels::Files),
        None => !rules.offers(Channels::Streams),
    };
    let path = if in_file { &job.output_file } else { &job.stdout };
    let mut bytes = Vec::new();
    if path.is_file() {
        // A file that the program has made unreadable holds no answer.
        let _ = File::open(path).and_then(|file| file.take(MAX_OUTPUT).read_to_end(&mut bytes));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
