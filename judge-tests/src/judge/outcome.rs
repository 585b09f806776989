//! Grades a run that has ended.

use super::rules::Rules;
use super::verdict::Verdict::{self, *};
use crate::problem::Entry;
use crate::problem::online_judge::Channels;
use crate::run::disk::Doubt;
use crate::text::shown::cut;
use crate::warden::job::{Ending, Job};
use crate::warden::limits::{Breach, Limits, MAX_OUTPUT, MB, Usage};
use std::fs::File;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;

/// SIGXFSZ, on Linux and macOS.
const FILE_TOO_LARGE: i32 = 25;

pub struct Outcome {
    pub verdict: Verdict,
    /// What went wrong, in one line.
    pub reason: String,
    pub breach: Option<Breach>,
    /// Whether it is an RE by a signal that came without an explanation.
    pub has_crashed: bool,
    /// What a check that is built into the program has reported. It is the reason, too.
    pub fault: Option<String>,
    pub usage: Usage,
    pub output: String,
    /// The start and the end of its standard error.
    pub errors: String,
    /// The entry of the right answer that is worth explaining.
    pub entry: Entry,
}

impl Outcome {
    /// An outcome with nothing known but its verdict.
    pub fn bare(verdict: Verdict) -> Outcome {
        Outcome {
            verdict,
            reason: String::new(),
            breach: None,
            has_crashed: false,
            fault: None,
            usage: Usage::default(),
            output: String::new(),
            errors: String::new(),
            entry: Entry::FIRST,
        }
    }

    /// A full disk explains neither a right answer, nor a flood, nor a lack of memory.
    pub fn doubt(&self) -> Doubt {
        let is_its_own_doing = matches!(self.breach, Some(Breach::Output | Breach::Memory));
        if self.verdict == Accepted || is_its_own_doing { Doubt::None } else { Doubt::Some }
    }
}

pub fn grade(
    rules: &Rules,
    job: &Job,
    ending: Ending,
    fault: Option<String>,
    expected: &str,
) -> Outcome {
    let output = answer(rules, job);
    let outcome = match ending.breach {
        Some(breach) => past_a_limit(breach, job.limits),
        None if !ending.status.success() => runtime_error(&ending, fault, job.limits),
        None => compared(rules, expected, &output),
    };
    Outcome { usage: ending.usage, output, errors: ending.errors, ..outcome }
}

fn past_a_limit(breach: Breach, Limits { time, waiting, memory, .. }: Limits) -> Outcome {
    let (verdict, reason) = match breach {
        Breach::Memory => (MemoryLimitExceeded, format!("the limit is {} MB", memory / MB)),
        Breach::Output => (WrongAnswer, format!("over {MAX_OUTPUT} bytes of output")),
        Breach::Time => (TimeLimitExceeded, format!("the limit is {time:?}")),
        Breach::Waiting => (
            TimeLimitExceeded,
            format!("the limit is {time:?}, and it was still waiting after {waiting:?}"),
        ),
    };
    Outcome { reason, breach: Some(breach), ..Outcome::bare(verdict) }
}

fn runtime_error(ending: &Ending, fault: Option<String>, limits: Limits) -> Outcome {
    let outcome = Outcome::bare(RuntimeError);
    if let Some(fault) = fault {
        return Outcome { reason: fault.clone(), fault: Some(fault), ..outcome };
    }
    let status = ending.status;
    if status.signal() == Some(FILE_TOO_LARGE) {
        let reason = format!("{status}: a file may have {} MB", limits.file_size / MB);
        return Outcome { reason, ..outcome };
    }
    let reason = match ending.errors.trim_end().lines().next_back() {
        Some(last_line) => format!("{status}: {}", cut(last_line.trim(), 100)),
        None => status.to_string(),
    };
    Outcome { reason, has_crashed: status.signal().is_some(), ..outcome }
}

fn compared(rules: &Rules, expected: &str, output: &str) -> Outcome {
    match rules.comparison().first_difference(expected, output) {
        Some(difference) => Outcome {
            reason: difference.description,
            entry: difference.entry,
            ..Outcome::bare(WrongAnswer)
        },
        None => Outcome::bare(Accepted),
    }
}

/// The answer is in the output file if there is one, and else on standard output.
fn answer(rules: &Rules, job: &Job) -> String {
    let output_file = job.output_file.metadata().ok().filter(|file| file.is_file());
    let is_in_the_file = match output_file {
        // HackerRank's stubs create their file, also where the program then prints its answer.
        Some(file) if rules.offers(Channels::OutputPath) => file.len() > 0,
        Some(_) => rules.offers(Channels::Files),
        None => !rules.offers(Channels::Streams),
    };
    let path = if is_in_the_file { &job.output_file } else { &job.stdout };
    let mut bytes = Vec::new();
    if path.is_file() {
        // A file that the program has made unreadable holds no answer.
        let _ = File::open(path).and_then(|file| file.take(MAX_OUTPUT).read_to_end(&mut bytes));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
