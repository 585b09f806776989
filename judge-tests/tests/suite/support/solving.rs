//! Checks a solution's run, and tells of a failure in one screen.
//!
//! A failed assertion would print every stream whole, and a table of KnightL alone fills screens.

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use judge_tests::home::root;
use judge_tests::problem::Problem;
use predicates::prelude::*;
use predicates::str::{contains, is_match};
use std::path::Path;
use std::process::Output;
use std::{fs, panic, thread};

/// A solution's run on one input.
pub struct Solved {
    problem: &'static str,
    case: String,
    input: Vec<u8>,
    output: Output,
}

impl Solved {
    /// The case is named for the test.
    pub fn by(command: &mut Command, problem: &Problem, input: impl Into<Vec<u8>>) -> Solved {
        let input = input.into();
        let output = command.write_stdin(input.clone()).output().unwrap();
        let case = test_name().rsplit("::").next().unwrap().into();
        Solved { problem: problem.name, case, input, output }
    }

    pub fn named(self, case: &str) -> Solved {
        Solved { case: case.into(), ..self }
    }

    pub fn has_answered(&self) -> bool {
        self.output.status.success()
    }

    pub fn answer(&self) -> String {
        String::from_utf8_lossy(&self.output.stdout).into_owned()
    }

    /// Byte for byte, and on standard output alone.
    pub fn assert_answer(&self, expected: &str) {
        self.assert_status(0);
        if self.run().try_stdout(expected.to_string()).is_err() {
            self.fail(&first_difference(expected, &self.answer()));
        }
        if self.run().try_stderr("").is_err() {
            self.fail("expected nothing on standard error");
        }
    }

    /// One line of error, which `message` is a part of, and nothing else.
    pub fn assert_refusal_with(&self, message: &str) {
        let one_line = is_match("^error: .*\n$").unwrap().and(contains(message));
        self.assert_status(1);
        if self.run().try_stdout("").is_err() || self.run().try_stderr(one_line).is_err() {
            self.fail(&format!("expected only one line of error, with: {}", message.trim_end()));
        }
    }

    /// The same, with `message` as the whole of it.
    pub fn assert_refusal(&self, message: &str) {
        self.assert_refusal_with(&format!("error: {message}\n"));
    }

    pub fn assert_status(&self, status: i32) {
        if self.run().try_code(status).is_err() {
            self.fail(&format!("expected exit status {status}, found {}", self.output.status));
        }
    }

    fn run(&self) -> Assert {
        Assert::new(self.output.clone())
    }

    pub fn fail(&self, what: &str) -> ! {
        let Solved { problem, case, input, output } = self;
        let name = format!("{problem}-{case}.in").replace(' ', "_");
        let saved = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::write(&saved, input).unwrap();
        let saved = saved.strip_prefix(root()).unwrap_or(&saved).display();
        let mut report = format!("{problem} fails the case {case}: {what}\n");
        for (title, text) in [("Input", input), ("Standard error", &output.stderr)] {
            if !text.is_empty() {
                report += &format!("\n{title}:\n{}", start_of(&String::from_utf8_lossy(text), 10));
            }
        }
        fail_with(&format!("{report}\nReplay: cargo run -q -p {problem} <'{saved}'"))
    }
}

/// Ends the test without a backtrace, which would push the report off the screen.
pub fn fail_with(report: &str) -> ! {
    eprintln!("{}\nThis test alone: cargo test -p judge-tests {}", report.trim_end(), test_name());
    panic::resume_unwind(Box::new(()))
}

fn test_name() -> String {
    thread::current().name().unwrap_or_default().into()
}

pub fn start_of(text: &str, lines: usize) -> String {
    let shown = |line: &str| {
        let signs = line.chars().take(160).map(|sign| if sign.is_control() { '?' } else { sign });
        signs.chain(['\n']).collect::<String>()
    };
    let rest = if text.lines().nth(lines).is_some() { "...\n" } else { "" };
    text.lines().take(lines).map(shown).collect::<String>() + rest
}

/// Of two texts that differ. A space too many shows as an empty word.
pub fn first_difference(expected: &str, found: &str) -> String {
    let shown = |word: Option<&str>| {
        word.map_or("nothing".into(), |word| format!("{:?}", format!("{word:.20}")))
    };
    let mut lines = [expected, found].map(|text| text.split('\n'));
    for line in 1.. {
        let mut words =
            lines.each_mut().map(|lines| lines.next().into_iter().flat_map(|it| it.split(' ')));
        for word in 1.. {
            match words.each_mut().map(Iterator::next) {
                [None, None] => break,
                [right, wrong] if right != wrong => {
                    let [right, wrong] = [right, wrong].map(shown);
                    return format!("line {line}, word {word}: expected {right}, found {wrong}");
                }
                _ => {}
            }
        }
    }
    unreachable!()
}

#[test]
fn the_first_word_that_differs_is_named() {
    for (found, difference) in [
        ("1 2\n3 5\n", r#"line 2, word 2: expected "4", found "5""#),
        ("1 2 \n3 4\n", r#"line 1, word 3: expected nothing, found """#),
        ("1 2", r#"line 2, word 1: expected "3", found nothing"#),
    ] {
        assert_eq!(first_difference("1 2\n3 4\n", found), difference);
    }
}
