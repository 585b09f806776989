//! The parts of a report that `judge.sh` and `stress.sh` share.

use crate::judge::cases::Case;
use crate::judge::entrant::Entrant;
use crate::judge::outcome::Outcome;
use crate::judge::verdict::Verdict;
use crate::problem::shown::excerpt;
use crate::run::compile::Refusal;
use crate::run::limits::{Bytes, MB};
use std::time::Duration;

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

pub fn megabytes(memory: Bytes) -> String {
    format!("{:.1} MB", memory as f64 / MB as f64)
}

/// The input and both answers, each with its title and cut to a few lines.
pub fn sections(input_title: &str, case: &Case, outcome: &Outcome) -> [String; 3] {
    let (verdict, reason) = (outcome.verdict, &outcome.reason);
    [
        format!("{input_title}:\n{}", excerpt(&String::from_utf8_lossy(&case.input), 9, 0)),
        format!("Right answer:\n{}", excerpt(&case.expected, 5, 0)),
        format!("The program's answer ({verdict}, {reason}):\n{}", excerpt(&outcome.output, 5, 0)),
    ]
}

pub fn standard_error(outcome: &Outcome) -> Option<String> {
    let errors = Some(&outcome.errors).filter(|errors| !errors.trim().is_empty())?;
    Some(format!("Standard error:\n{}", excerpt(errors, 7, 3)))
}

pub fn compilation_error(entrant: &Entrant, Refusal { reason, messages }: &Refusal) -> String {
    let messages = indented(&excerpt(messages, 12, 0));
    format!("{:<3} {}: {reason}\n{messages}", Verdict::CompilationError, entrant.name())
}

pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}
