//! The parts of a report that `judge.sh` and `stress.sh` share.

use crate::build::refusal::{NotBuilt, Refusal};
use crate::cases::case::Case;
use crate::judge::entrant::Entrant;
use crate::judge::failure::Failure;
use crate::judge::program::{NoVerdict, Program};
use crate::judge::verdict::Verdict;
use crate::text::shown::{about, excerpt};
use crate::warden::limits::{Bytes, MB};
use crate::{Error, Result};
use std::io::{self, Write};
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
pub fn sections(input_title: &str, case: &Case, failure: &Failure, output: &str) -> [String; 3] {
    let verdict = failure.verdict();
    [
        format!("{input_title}:\n{}", excerpt(&String::from_utf8_lossy(&case.input), 9, 0)),
        format!("Right answer:\n{}", excerpt(&case.expected, 5, 0)),
        format!("The program's answer ({verdict}, {failure}):\n{}", excerpt(output, 5, 0)),
    ]
}

pub fn standard_error(errors: &str) -> Option<String> {
    if errors.trim().is_empty() {
        return None;
    }
    Some(format!("Standard error:\n{}", excerpt(errors, 7, 3)))
}

pub fn hint(hint: &str) -> String {
    format!("Hint: it {hint}.\n")
}

/// A line if the source was not built in the first way that was tried, and else nothing.
pub fn departure(program: &Program) -> String {
    program.departure().words().map_or(String::new(), |words| {
        format!("Built {words}, since it does not compile by default.\n")
    })
}

pub fn compilation_error(name: &str, refusal: &Refusal) -> String {
    let mut heading = format!("{:<3} {name}: {}", Verdict::CompilationError, refusal.heading());
    for note in &refusal.notes {
        heading += &format!("; {note}");
    }
    let mut messages = excerpt(&refusal.messages, COMPILER_LINES, 0);
    // Warnings, or a template's long history, may have taken all the room.
    if refusal.messages.trim_end().lines().count() > COMPILER_LINES + 1 {
        messages += &excerpt(&refusal.cause(), 1, 0);
    }
    format!("{heading}\n{}", indented(&messages))
}

/// For the report on a single program: the compiler's refusal, or else the error that ends it.
pub fn refusal_in(not_built: NotBuilt, entrant: &Entrant) -> Result<Refusal> {
    match not_built {
        NotBuilt::Refused(refusal) => Ok(refusal),
        NotBuilt::Machine(message) => Err(about_the_source(entrant, message)),
        NotBuilt::NoSanitizers(message) => Err(message.into()),
    }
}

/// The error that ends the report on a single program.
pub fn error_for(no_verdict: NoVerdict, entrant: &Entrant) -> Error {
    match no_verdict {
        NoVerdict::BrokenTools(fault) => about_the_source(entrant, fault),
        NoVerdict::DiskFull(disk) => disk.into(),
        NoVerdict::Other(error) => error,
    }
}

fn about_the_source(entrant: &Entrant, message: String) -> Error {
    match entrant.path() {
        Some(path) => about(path)(message).into(),
        None => message.into(),
    }
}

/// Writes to standard error. That nobody reads it is no reason to stop.
pub fn warn(lines: String) {
    let _ = io::stderr().write_all(lines.as_bytes());
}

pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::failure::examples::exit;

    #[test]
    fn figures_are_in_the_units_that_they_name() {
        assert_eq!(milliseconds(Duration::from_millis(1500)), "1500.0 ms");
        assert_eq!(megabytes(5 * 1024 * 1024 / 2), "2.5 MB");
    }

    #[test]
    fn a_failure_shows_the_input_both_answers_and_the_errors() {
        let case = Case { name: String::new(), input: b"5\n".into(), expected: "6\n".into() };
        assert_eq!(
            sections("Input", &case, &exit(3, None), "7").concat(),
            "Input:\n5\nRight answer:\n6\nThe program's answer (RE, exit status: 3):\n7\n"
        );
        assert_eq!(standard_error("oops").unwrap(), "Standard error:\noops\n");
        assert_eq!(standard_error(" \n"), None);
    }

    #[test]
    fn the_cause_follows_messages_that_are_cut() {
        let report = |warnings| {
            let messages = "a.c:1: warning: old\n".repeat(warnings) + "a.c:9:1: error: at last\n";
            let refusal =
                Refusal { notes: vec!["a note".into()], ..Refusal::new(&messages, "a.c") };
            compilation_error("a.c", &refusal)
        };
        let whole = "CE  a.c: does not compile; a note\n    a.c:9:1: error: at last\n";
        assert_eq!(report(0), whole);
        assert!(report(12).ends_with("old\n    a.c:9:1: error: at last\n"));
        assert!(report(13).ends_with("old\n    ... 2 lines more\n    a.c:9: error: at last\n"));
    }

    #[test]
    fn an_error_has_the_sources_name_if_it_is_about_that_source() {
        let source = Entrant::source("a.c".into());
        let error = |not_built, entrant| refusal_in(not_built, entrant).err().unwrap().to_string();
        assert_eq!(error(NotBuilt::Machine("no gcc".into()), &source), "a.c: no gcc");
        assert_eq!(error(NotBuilt::Machine("no rustc".into()), &Entrant::OurSolution), "no rustc");
        assert_eq!(error(NotBuilt::NoSanitizers("none".into()), &source), "none");
        let error = |no_verdict| error_for(no_verdict, &source).to_string();
        assert_eq!(error(NoVerdict::BrokenTools("no java".into())), "a.c: no java");
        assert_eq!(error("killed".into()), "killed");
    }
}
