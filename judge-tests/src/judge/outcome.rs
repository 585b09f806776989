//! Grades a run that has ended.

use super::comparison::{Comparison, Difference};
use super::failure::{Failure, Output};
use super::rules::Rules;
use super::verdict::Verdict;
use crate::build::languages::Language;
use crate::crash::exit_kind::ExitKind;
use crate::crash::fault::Fault;
use crate::problem::online_judge::Channels;
use crate::run::disk::LostOutput;
use crate::text::shown::{cut, printable_name};
use crate::warden::job::{Ending, Job, length_of};
use crate::warden::limits::{Breach, Limits, MAX_OUTPUT, Usage};
use std::ffi::OsString;
use std::fs::{DirEntry, File};
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;

/// SIGXFSZ, on Linux and macOS.
const FILE_TOO_LARGE: i32 = 25;

#[derive(Default)]
pub struct Outcome {
    /// `None` if the program has passed.
    pub failure: Option<Failure>,
    pub usage: Usage,
    pub output: String,
    /// The start and the end of its standard error.
    pub errors: String,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, Failure::verdict)
    }

    pub fn breach(&self) -> Option<Breach> {
        self.failure.as_ref()?.breach()
    }

    /// A full disk explains neither a right answer, nor a flood, nor a lack of memory.
    pub fn lost_output(&self) -> LostOutput {
        match self.failure {
            None
            | Some(Failure::LongAnswer(_) | Failure::FullOutput(_) | Failure::OutOfMemory(_)) => {
                LostOutput::RuledOut
            }
            Some(_) => LostOutput::Possible,
        }
    }
}

/// `fault` gives what the program has reported on standard error, if it fits such an end.
/// Only a source has a `language`.
pub fn grade(
    rules: &Rules,
    language: Option<&Language>,
    job: &Job,
    ending: Ending,
    fault: impl Fn(ExitKind) -> Option<Fault>,
    expected: &str,
) -> Outcome {
    let output = read(job.answer());
    let failure = if ending.is_success() {
        let unanswered = || misplaced(rules, job).or_else(|| missing_file(rules, job));
        wrong_answer(rules.comparison(), expected, &output, fault, unanswered)
    } else {
        let failure = bad_ending(
            &ending,
            job.limits,
            Outputs::of(job, rules),
            fault(ExitKind::of(ending.status)),
        );
        let is_right = rules.comparison().first_difference(expected, &output).is_none();
        Some(if is_right { after_a_right_answer(failure, language) } else { failure })
    };
    Outcome { failure, usage: ending.usage, output, errors: ending.errors }
}

/// What a run has done with its two outputs.
#[derive(Clone, Copy)]
struct Outputs {
    answer: Output,
    /// One that is longer than an answer may be.
    long: Option<Output>,
    /// One that has reached the limit on any file.
    full: Option<Output>,
}

impl Outputs {
    fn of(job: &Job, rules: &Rules) -> Outputs {
        let file = Output::File(rules.problem.files.map_or("$OUTPUT_PATH", |files| files.output));
        let one_of_at_least = |length| {
            let if_so = |path, output| (length_of(path)? >= length).then_some(output);
            if_so(&job.stdout, Output::Standard).or(if_so(&job.output_file, file))
        };
        Outputs {
            answer: if job.answer_is_in_the_file() { file } else { Output::Standard },
            long: one_of_at_least(MAX_OUTPUT + 1),
            full: one_of_at_least(job.limits.file_size),
        }
    }
}

fn bad_ending(ending: &Ending, limits: Limits, outputs: Outputs, fault: Option<Fault>) -> Failure {
    // A write that fails kills one program, raises an error in another, and lets a third loop on.
    let has_its_own_cause = matches!(ending.breach, Some(Breach::Memory | Breach::Output));
    if let (Some(output), false) = (outputs.full, has_its_own_cause) {
        return Failure::FullOutput(output);
    }
    let status = ending.status;
    match (ending.breach, fault) {
        (Some(breach), _) => past_a_limit(breach, limits, outputs),
        (None, _) if status.signal() == Some(FILE_TOO_LARGE) => Failure::FileTooLarge(status),
        (None, Some(fault)) => Failure::Fault(fault),
        (None, None) => {
            let last_line = ending.errors.trim_end().lines().next_back();
            Failure::Exit { status, last_line: last_line.map(|line| cut(line.trim(), 100)) }
        }
    }
}

fn past_a_limit(breach: Breach, limits: Limits, outputs: Outputs) -> Failure {
    let failure = Failure::past(breach, limits, outputs.answer);
    match (breach, outputs.long) {
        (Breach::Time | Breach::Waiting, Some(long)) => Failure::SlowFlood(Box::new(failure), long),
        _ => failure,
    }
}

/// Where there is only an exit status to go by, the right answer is the best clue.
fn after_a_right_answer(failure: Failure, language: Option<&Language>) -> Failure {
    let is_a_signal = |status: ExitStatus| match language {
        Some(_) => status.signal().is_some(),
        // A COMMAND may be a shell, which makes a status of its program's signal.
        None => !matches!(ExitKind::of(status), ExitKind::Status(_)),
    };
    match failure {
        Failure::Exit { status, last_line } if !is_a_signal(status) => {
            let remedy = language.and_then(|language| language.to_end_well);
            Failure::StrayStatus { status, last_line, remedy }
        }
        other => other,
    }
}

/// `unanswered` may have a better reason for an empty output.
fn wrong_answer(
    comparison: Comparison,
    expected: &str,
    output: &str,
    fault: impl Fn(ExitKind) -> Option<Fault>,
    unanswered: impl FnOnce() -> Option<Failure>,
) -> Option<Failure> {
    let difference = comparison.first_difference(expected, output)?;
    let is_incomplete = matches!(difference, Difference::Word { found: None, .. });
    let end = if is_incomplete { ExitKind::GaveUp } else { ExitKind::Answered };
    Some(match fault(end) {
        Some(fault) => Failure::DifferenceAfter(difference, fault),
        None if output.trim().is_empty() => unanswered().unwrap_or(Failure::Difference(difference)),
        None => Failure::Difference(difference),
    })
}

/// If the program has left a file that the rules know nothing of.
fn misplaced(rules: &Rules, job: &Job) -> Option<Failure> {
    let own_files = rules.problem.files.filter(|_| rules.offers(Channels::Files));
    let is_foreign =
        |name: &OsString| own_files.is_none_or(|own| name != own.input && name != own.output);
    // For a COMMAND, the harness has put links and folders there.
    let is_a_plain_file = |entry: &DirEntry| entry.file_type().is_ok_and(|kind| kind.is_file());
    let entries = job.folder.read_dir().ok()?.flatten();
    let names = entries.filter(is_a_plain_file).map(|entry| entry.file_name());
    let mut files: Vec<_> = names.filter(is_foreign).map(printable_name).collect();
    files.sort();

    let mut places = Vec::new();
    places.extend(rules.offers(Channels::Streams).then(|| "on standard output".to_string()));
    places.extend(own_files.map(|own| format!("in {}", own.output)));
    (!files.is_empty()).then(|| Failure::Misplaced { files, right_place: places.join(" or ") })
}

/// If the answer is to be in a file that the program has not written.
fn missing_file(rules: &Rules, job: &Job) -> Option<Failure> {
    let name = rules.problem.files?.output;
    let is_missing = job.answer_is_in_the_file() && length_of(&job.output_file).is_none();
    is_missing.then_some(Failure::NoOutputFile(name))
}

fn read(path: &Path) -> String {
    let mut bytes = Vec::new();
    if path.is_file() {
        // A file that the program has made unreadable holds no answer.
        let _ = File::open(path).and_then(|file| file.take(MAX_OUTPUT).read_to_end(&mut bytes));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::languages::{C, CPP, PYTHON};
    use crate::judge::failure::examples::{exit, killed, past, python_fault};
    use std::time::Duration;

    #[test]
    fn a_limit_goes_before_a_fault_and_that_before_the_last_line() {
        let reason = |raw_status, breach, fault| {
            let status = ExitStatus::from_raw(raw_status);
            let errors = "first\n last \n\n".into();
            let ending = Ending { status, breach, usage: Usage::default(), errors };
            let outputs = Outputs { answer: Output::Standard, long: None, full: None };
            bad_ending(&ending, Limits::new(Duration::from_secs(2), 0), outputs, fault).to_string()
        };
        let fault = || Some(python_fault("KeyError", "a.py"));
        assert_eq!(reason(9, Some(Breach::Time), fault()), "the limit is 2s");
        assert!(reason(FILE_TOO_LARGE, None, fault()).ends_with("a file may have 128 MB"));
        assert_eq!(reason(1 << 8, None, fault()), "KeyError at a.py:3");
        assert_eq!(reason(1 << 8, None, None), "exit status: 1: last");
    }

    #[test]
    fn a_full_output_explains_any_end_but_a_long_answer_or_a_lack_of_memory() {
        let reason = |breach| {
            let status = ExitStatus::from_raw(1 << 8);
            let ending = Ending { status, breach, usage: Usage::default(), errors: String::new() };
            let full = Some(Output::Standard);
            let outputs = Outputs { answer: Output::File("a.out"), long: full, full };
            let fault = Some(python_fault("OSError", "a.py"));
            bad_ending(&ending, Limits::new(Duration::ZERO, 0), outputs, fault).to_string()
        };
        for breach in [None, Some(Breach::Time)] {
            assert_eq!(reason(breach), "standard output is too long: a file may have 128 MB");
        }
        assert_eq!(reason(Some(Breach::Output)), "over 16000000 bytes in a.out");
        assert_eq!(reason(Some(Breach::Memory)), "the limit is 0 MB");
    }

    #[test]
    fn a_long_output_is_named_beside_either_kind_of_tle() {
        let long = Some(Output::File("a.out"));
        let outputs = Outputs { answer: Output::Standard, long, full: None };
        let limits = Limits::new(Duration::from_secs(1), 0);
        for breach in [Breach::Time, Breach::Waiting] {
            let reason = format!("{}; it wrote over 16000000 bytes in a.out", past(breach));
            assert_eq!(past_a_limit(breach, limits, outputs).to_string(), reason);
        }
    }

    #[test]
    fn a_fault_or_a_missing_file_explains_a_wrong_answer_and_spoils_no_right_one() {
        let reason = |output, fault: Option<Fault>, missing: Option<Failure>| {
            let if_it_gave_up = |end| fault.clone().filter(|_| end == ExitKind::GaveUp);
            let failure = wrong_answer(Comparison::Lines, "1", output, if_it_gave_up, || missing);
            failure.map_or("right".into(), |failure| failure.brief(0))
        };
        let fault = || Some(python_fault("KeyError", "a.py"));
        let files = || Some(Failure::NoOutputFile("camelot.out"));
        assert_eq!(reason("1", fault(), None), "right");
        assert_eq!(reason("", fault(), files()), "KeyError at a.py:3");
        assert_eq!(reason("2", fault(), None), r#"found "2""#);
        assert_eq!(reason("", None, files()), "it wrote no camelot.out");
        assert_eq!(reason("", None, None), "found the end of the output");
    }

    #[test]
    fn a_right_answer_is_mentioned_only_beside_a_bare_exit_status() {
        let reason = |failure, language| after_a_right_answer(failure, language).to_string();
        let in_c = "exit status: 139; the answer was right, but it needs `int main` and `return 0`";
        assert_eq!(reason(exit(139, None), Some(&C)), in_c);
        let in_cpp = "exit status: 1; the answer was right, but it needs `return 0`";
        assert_eq!(reason(exit(1, None), Some(&CPP)), in_cpp);
        let in_others = "exit status: 3: bye; the answer was right, but the status must be 0";
        for language in [Some(&PYTHON), None] {
            assert_eq!(reason(exit(3, Some("bye")), language), in_others);
        }
        let fault = Failure::Fault(python_fault("KeyError", "a.py"));
        for (failure, language) in [
            (exit(139, None), None),
            (killed(None), Some(&C)),
            (past(Breach::Time), Some(&C)),
            (fault, Some(&PYTHON)),
        ] {
            assert_eq!(reason(failure.clone(), language), failure.to_string());
        }
    }

    #[test]
    fn a_full_disk_is_suspected_only_where_it_would_explain_the_failure() {
        let is_suspected = |failure| {
            Outcome { failure, ..Outcome::default() }.lost_output() == LostOutput::Possible
        };
        assert!(is_suspected(Some(exit(1, None))) && is_suspected(Some(past(Breach::Time))));
        let full = Some(Failure::FullOutput(Output::Standard));
        for own_doing in [None, full, Some(past(Breach::Output)), Some(past(Breach::Memory))] {
            assert!(!is_suspected(own_doing));
        }
    }
}
