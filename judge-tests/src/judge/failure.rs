//! How a run has failed. Its verdict and its reason both follow from this.

use super::comparison::Difference;
use super::verdict::Verdict;
use crate::crash::fault::Fault;
use crate::problem::Entry;
use crate::text::fit::{first_few, first_fitting, whole_words};
use crate::warden::limits::{Breach, Bytes, Limits, MAX_FILE, MAX_OUTPUT, MB};
use std::fmt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone)]
pub enum Failure {
    Difference(Difference),
    /// The program ended well, but a part of it had died, as a thread does.
    DifferenceAfter(Difference, Fault),
    /// The judge reads the answer from a file of this name.
    NoOutputFile(&'static str),
    /// There is no answer where it belongs, and the program has left other files.
    Misplaced {
        files: Vec<String>,
        right_place: String,
    },
    /// These three have the limits that were in force.
    Slow(Duration),
    Waiting(Limits),
    OutOfMemory(Bytes),
    /// A TLE, and an output that is longer than an answer may be: the clue to a loop that prints.
    SlowFlood(Box<Failure>, Output),
    LongAnswer(Output),
    /// This one is not the answer, and has reached the limit on any file.
    FullOutput(Output),
    /// Some other file has.
    FileTooLarge(ExitStatus),
    /// The program died, and its language says of what.
    Fault(Fault),
    /// It died, and left at most the last line of its standard error for a clue.
    Exit {
        status: ExitStatus,
        last_line: Option<String>,
    },
    /// Its answer is right, and nothing is wrong but its exit status.
    StrayStatus {
        status: ExitStatus,
        last_line: Option<String>,
        remedy: Option<&'static str>,
    },
}

/// One of the two places where an answer may be.
#[derive(Clone, Copy)]
pub enum Output {
    Standard,
    File(&'static str),
}

impl Output {
    fn excess(self) -> String {
        match self {
            Output::Standard => format!("over {MAX_OUTPUT} bytes on standard output"),
            Output::File(name) => format!("over {MAX_OUTPUT} bytes in {name}"),
        }
    }

    fn complaint(self) -> String {
        match self {
            Output::Standard => "standard output is too long".into(),
            Output::File(name) => format!("{name} is too long"),
        }
    }
}

impl Failure {
    pub fn past(breach: Breach, limits: Limits, answer: Output) -> Failure {
        match breach {
            Breach::Time => Failure::Slow(limits.time),
            Breach::Waiting => Failure::Waiting(limits),
            Breach::Memory => Failure::OutOfMemory(limits.memory),
            Breach::Output => Failure::LongAnswer(answer),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Failure::Difference(_)
            | Failure::DifferenceAfter(..)
            | Failure::NoOutputFile(_)
            | Failure::Misplaced { .. }
            | Failure::LongAnswer(_) => Verdict::WrongAnswer,
            Failure::Slow(_) | Failure::Waiting(_) | Failure::SlowFlood(..) => {
                Verdict::TimeLimitExceeded
            }
            Failure::OutOfMemory(_) => Verdict::MemoryLimitExceeded,
            Failure::FullOutput(_)
            | Failure::FileTooLarge(_)
            | Failure::Fault(_)
            | Failure::Exit { .. }
            | Failure::StrayStatus { .. } => Verdict::RuntimeError,
        }
    }

    pub fn breach(&self) -> Option<Breach> {
        match self {
            Failure::Slow(_) => Some(Breach::Time),
            Failure::Waiting(_) => Some(Breach::Waiting),
            Failure::SlowFlood(tle, _) => tle.breach(),
            Failure::OutOfMemory(_) => Some(Breach::Memory),
            Failure::LongAnswer(_) => Some(Breach::Output),
            _ => None,
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        match self {
            Failure::Fault(fault) | Failure::DifferenceAfter(_, fault) => Some(fault),
            _ => None,
        }
    }

    /// Whether the run went on until its time was up or a file was full, as an endless loop does.
    pub fn may_be_endless(&self) -> bool {
        self.verdict() == Verdict::TimeLimitExceeded
            || matches!(self, Failure::FullOutput(_) | Failure::FileTooLarge(_))
    }

    /// Whether it is a crash of which the place is not known.
    pub fn is_a_mystery(&self) -> bool {
        match self {
            Failure::Exit { status, .. } => status.signal().is_some(),
            Failure::Fault(fault) => fault.place.is_none(),
            _ => false,
        }
    }

    /// The entry of the right answer that is worth explaining.
    pub fn entry(&self) -> Entry {
        match self {
            Failure::Difference(Difference::Word { entry, .. })
            | Failure::DifferenceAfter(Difference::Word { entry, .. }, _) => *entry,
            _ => Entry::FIRST,
        }
    }

    /// The same for two programs that fail in the same way, whatever their files are called.
    pub fn likeness(&self) -> String {
        let mut nameless = self.clone();
        if let Failure::Fault(fault) | Failure::DifferenceAfter(_, fault) = &mut nameless {
            fault.place.iter_mut().for_each(|place| place.file.clear());
        }
        nameless.to_string()
    }

    /// The whole reason if it fits, or else one without the parts that say least.
    pub fn brief(&self, room: usize) -> String {
        let wordings = match self {
            Failure::Difference(difference) => difference.wordings(),
            Failure::DifferenceAfter(difference, fault) => {
                vec![format!("{}, after {fault}", difference.wordings()[0]), fault.brief(room)]
            }
            Failure::NoOutputFile(name) => vec![format!("it wrote no {name}")],
            Failure::Misplaced { files, right_place } => {
                let wrote = format!("it wrote {}", first_few(files, ", ", 60));
                vec![
                    format!("{wrote}, but the answer belongs {right_place}"),
                    format!("{wrote} instead"),
                ]
            }
            Failure::Slow(time) => vec![format!("the limit is {time:?}")],
            Failure::Waiting(Limits { time, waiting, .. }) => {
                let waited = format!("it was still waiting after {waiting:?}");
                vec![format!("the limit is {time:?}, and {waited}"), waited]
            }
            Failure::OutOfMemory(memory) => vec![format!("the limit is {} MB", memory / MB)],
            Failure::SlowFlood(tle, output) => {
                let excess = output.excess();
                vec![format!("{tle}; it wrote {excess}"), excess, output.complaint()]
            }
            Failure::LongAnswer(output) => vec![output.excess(), output.complaint()],
            Failure::FullOutput(output) => {
                vec![format!("{}: {}", output.complaint(), rule_on_files()), output.complaint()]
            }
            Failure::FileTooLarge(status) => {
                vec![format!("{status}: {}", rule_on_files()), rule_on_files()]
            }
            Failure::Fault(fault) => vec![fault.brief(room)],
            Failure::Exit { status, last_line: None } => vec![status.to_string()],
            Failure::Exit { status, last_line: Some(line) } => {
                // A program that exits has had its say. One that is killed has not.
                let own_words = status.code().and_then(|_| whole_words(line, room));
                vec![format!("{status}: {line}"), own_words.unwrap_or(status.to_string())]
            }
            Failure::StrayStatus { status, last_line, remedy } => {
                let exit = Failure::Exit { status: *status, last_line: last_line.clone() };
                let advice = remedy.unwrap_or("the status must be 0");
                let mut wordings = vec![
                    format!("{exit}; the answer was right, but {advice}"),
                    format!("right answer, but {advice}"),
                ];
                wordings.extend(remedy.map(String::from));
                wordings.push(exit.brief(room));
                wordings
            }
        };
        first_fitting(wordings, room)
    }
}

/// The whole reason, in one line.
impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.brief(usize::MAX))
    }
}

fn rule_on_files() -> String {
    format!("a file may have {} MB", MAX_FILE / MB)
}

/// Failures for the tests of this folder and those above it.
#[cfg(test)]
pub mod examples {
    use super::*;
    use crate::crash::exit_kind::ExitKind;
    use crate::judge::comparison::Comparison;

    pub fn wrong(expected: &str, output: &str) -> Failure {
        Failure::Difference(Comparison::Lines.first_difference(expected, output).unwrap())
    }

    /// The limits are 1 s and 64 MB.
    pub fn past(breach: Breach) -> Failure {
        Failure::past(breach, Limits::new(Duration::from_secs(1), 64 * MB), Output::Standard)
    }

    pub fn exit(code: i32, last_line: Option<&str>) -> Failure {
        let status = ExitStatus::from_raw(code << 8);
        Failure::Exit { status, last_line: last_line.map(Into::into) }
    }

    pub fn killed(last_line: Option<&str>) -> Failure {
        Failure::Exit { status: ExitStatus::from_raw(9), last_line: last_line.map(Into::into) }
    }

    pub fn python_fault(exception: &str, file: &str) -> Fault {
        Fault::of_a_command(
            &format!("\n  File \"{file}\", line 3\n{exception}"),
            ExitKind::Status(1),
        )
        .unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::examples::*;
    use super::*;

    fn in_a_thread() -> Failure {
        let Failure::Difference(difference) = wrong("1\n2", "1") else { unreachable!() };
        Failure::DifferenceAfter(difference, python_fault("KeyError: 5", "a.py"))
    }

    fn slow_flood(breach: Breach) -> Failure {
        Failure::SlowFlood(Box::new(past(breach)), Output::Standard)
    }

    #[test]
    fn each_failure_has_its_verdict_and_a_whole_and_a_brief_reason() {
        let end = r#"line 2, word 1: expected "2", found the end of the output"#;
        for (failure, whole, brief) in [
            (wrong("1\n2", "1"), format!("WA {end}").as_str(), "found the end of the output"),
            (
                wrong("6", "7"),
                r#"WA line 1, word 1: expected "6", found "7""#,
                r#"expected "6", found "7""#,
            ),
            (
                wrong("6", "6 7"),
                r#"WA expected the end of the output, found "7""#,
                r#"found an extra "7""#,
            ),
            (
                in_a_thread(),
                &format!("WA {end}, after KeyError at a.py:3: 5"),
                "KeyError at a.py:3: 5",
            ),
            (Failure::NoOutputFile("a.out"), "WA it wrote no a.out", "it wrote no a.out"),
            (
                past(Breach::Output),
                "WA over 16000000 bytes on standard output",
                "standard output is too long",
            ),
            (
                Failure::FullOutput(Output::File("a.out")),
                "RE a.out is too long: a file may have 128 MB",
                "a.out is too long",
            ),
            (past(Breach::Memory), "MLE the limit is 64 MB", "the limit is 64 MB"),
            (past(Breach::Time), "TLE the limit is 1s", "the limit is 1s"),
            (
                past(Breach::Waiting),
                "TLE the limit is 1s, and it was still waiting after 4s",
                "it was still waiting after 4s",
            ),
            (
                slow_flood(Breach::Time),
                "TLE the limit is 1s; it wrote over 16000000 bytes on standard output",
                "standard output is too long",
            ),
            (
                Failure::FileTooLarge(ExitStatus::from_raw(25)),
                "RE signal: 25 (SIGXFSZ): a file may have 128 MB",
                "a file may have 128 MB",
            ),
            (exit(3, None), "RE exit status: 3", "exit status: 3"),
            (
                exit(1, Some("cannot open the file named input")),
                "RE exit status: 1: cannot open the file named input",
                "cannot open the file...",
            ),
            (
                exit(2, Some(&"x".repeat(27))),
                &format!("RE exit status: 2: {}", "x".repeat(27)),
                "exit status: 2",
            ),
            (
                killed(Some("step 123456")),
                "RE signal: 9 (SIGKILL): step 123456",
                "signal: 9 (SIGKILL)",
            ),
        ] {
            assert_eq!(format!("{} {failure}", failure.verdict()), whole);
            assert_eq!(failure.brief(26), brief);
        }
    }

    #[test]
    fn a_stray_status_keeps_its_remedy_for_as_long_as_that_fits() {
        let status = ExitStatus::from_raw(3 << 8);
        let brief =
            |remedy, room| Failure::StrayStatus { status, last_line: None, remedy }.brief(room);
        let remedy = Some("it needs a `return`");
        assert_eq!(brief(remedy, 40), "right answer, but it needs a `return`");
        assert_eq!(brief(remedy, 26), "it needs a `return`");
        assert_eq!(brief(remedy, 15), "exit status: 3");
        assert_eq!(brief(None, 40), "right answer, but the status must be 0");
        assert_eq!(brief(None, 26), "exit status: 3");
    }

    #[test]
    fn the_entry_to_explain_is_the_one_in_the_right_answer() {
        let entry = |failure: Failure| [failure.entry().line, failure.entry().column];
        assert_eq!(entry(wrong("1 2\n3 4", "1 2 3 5")), [2, 2]);
        assert_eq!(entry(in_a_thread()), [2, 1]);
        assert_eq!(entry(exit(1, None)), [1, 1]);
    }

    #[test]
    fn only_a_crash_without_a_place_is_a_mystery() {
        let placed = python_fault("KeyError", "a.py");
        assert!(Failure::Fault(Fault { place: None, ..placed.clone() }).is_a_mystery());
        assert!(killed(None).is_a_mystery());
        for known in [Failure::Fault(placed), exit(1, None), past(Breach::Time)] {
            assert!(!known.is_a_mystery(), "{known}");
        }
    }

    #[test]
    fn a_slow_flood_stays_the_tle_that_it_is_and_keeps_its_clue() {
        for breach in [Breach::Time, Breach::Waiting] {
            assert_eq!(slow_flood(breach).breach(), Some(breach));
            assert_eq!(slow_flood(breach).brief(40), "over 16000000 bytes on standard output");
        }
    }

    #[test]
    fn only_a_tle_or_a_full_file_may_be_an_endless_loop() {
        for failure in [
            past(Breach::Time),
            past(Breach::Waiting),
            slow_flood(Breach::Time),
            Failure::FullOutput(Output::Standard),
            Failure::FileTooLarge(ExitStatus::from_raw(25)),
        ] {
            assert!(failure.may_be_endless(), "{failure}");
        }
        for failure in [past(Breach::Output), past(Breach::Memory), killed(None), wrong("1", "2")] {
            assert!(!failure.may_be_endless(), "{failure}");
        }
    }

    #[test]
    fn faults_are_alike_whatever_the_files_name() {
        let likeness = |exception, file| Failure::Fault(python_fault(exception, file)).likeness();
        assert_eq!(likeness("KeyError", "a.py"), likeness("KeyError", "b.py"));
        assert_ne!(likeness("KeyError", "a.py"), likeness("NameError", "a.py"));
    }

    #[test]
    fn a_failure_gives_up_its_parts() {
        assert_eq!(Breach::ALL.map(|breach| past(breach).breach()), Breach::ALL.map(Some));
        assert_eq!(in_a_thread().fault().unwrap().kind, "KeyError");
    }
}
