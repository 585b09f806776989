//! The parts of a report that `judge.sh` and `stress.sh` share.

use crate::build::compilation::Refusal;
use crate::cases::case::Case;
use crate::judge::entrant::Entrant;
use crate::judge::outcome::Outcome;
use crate::judge::program::Program;
use crate::judge::verdict::Verdict;
use crate::text::shown::excerpt;
use crate::warden::limits::{Bytes, MB};
use std::time::Duration;

/// So much of a compiler's messages is shown.
const COMPILER_LINES: usize = 12;

pub fn milliseconds(time: Duration) -> String {
    bare_milliseconds(time) + " ms"
}

pub fn bare_milliseconds(time: Duration) -> String {
    format!("{:.1}", time.as_secs_f64() * 1e3)
}

pub fn megabytes(memory: Bytes) -> String {
    bare_megabytes(memory) + " MB"
}

pub fn bare_megabytes(memory: Bytes) -> String {
    format!("{:.1}", memory as f64 / MB as f64)
}

/// The input and both answers, each with its title and cut to a few lines.
pub fn sections(input_title: &str, case: &Case, outcome: &Outcome) -> [String; 3] {
    let Outcome { verdict, reason, .. } = outcome;
    [
        format!("{input_title}:\n{}", excerpt(&String::from_utf8_lossy(&case.input), 9, 0)),
        format!("Right answer:\n{}", excerpt(&case.expected, 5, 0)),
        format!("The program's answer ({verdict}, {reason}):\n{}", excerpt(&outcome.output, 5, 0)),
    ]
}

pub fn standard_error(outcome: &Outcome) -> Option<String> {
    if outcome.errors.trim().is_empty() {
        return None;
    }
    Some(format!("Standard error:\n{}", excerpt(&outcome.errors, 7, 3)))
}

pub fn hint(hint: &str) -> String {
    format!("Hint: it {hint}.\n")
}

/// A line if the source was built under another standard than the first, and else nothing.
pub fn built_as(program: &Program) -> String {
    program.built_as().map_or(String::new(), |standard| {
        format!("Built as {standard}, since it does not compile by default.\n")
    })
}

pub fn compilation_error(entrant: &Entrant, refusal: &Refusal) -> String {
    let mut heading =
        format!("{:<3} {}: {}", Verdict::CompilationError, entrant.name(), refusal.reason);
    for note in &refusal.notes {
        heading += &format!("; {note}");
    }
    let mut messages = excerpt(&refusal.messages, COMPILER_LINES, 0);
    // Warnings, or a template's long history, may have taken all the room.
    let place_of_cause = refusal.messages.lines().position(|line| line.contains(refusal.cause()));
    if place_of_cause.is_some_and(|place| place >= COMPILER_LINES) {
        messages += &excerpt(refusal.cause(), 1, 0);
    }
    format!("{heading}\n{}", indented(&messages))
}

pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}
