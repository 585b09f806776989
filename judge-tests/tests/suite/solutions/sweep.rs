//! Runs a solution on millions of inputs, many to a process. That finds faults which are too rare
//! for a stress round.

use crate::support::*;
use judge_tests::build::compilation::{OverflowChecks, compile};
use judge_tests::judge::solution::source_of;
use judge_tests::problem::{Instance, Problem};
use std::path::PathBuf;
use std::time::Duration;

/// A process that takes longer is taken to hang. It needs a few seconds at most.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Question {
    pub input: String,
    /// By the reference.
    pub expected: String,
}

impl Question {
    pub fn of(instance: &dyn Instance) -> Question {
        Question { input: instance.to_string(), expected: instance.answer() }
    }
}

pub struct Sweep {
    problem: &'static Problem,
    binary: PathBuf,
    folder: Folder,
    pub inputs_checked: usize,
}

impl Sweep {
    /// `call` is an expression in the solution's own terms, which answers the bytes `input`.
    pub fn of(problem: &'static Problem, call: &str) -> Sweep {
        Sweep::of_text(problem, &source_of(problem).unwrap(), call)
    }

    /// The text is built as it is, as a module. Its lines keep their numbers.
    fn of_text(problem: &'static Problem, text: &str, call: &str) -> Sweep {
        let many_inputs = include_str!("../../programs/many_inputs.rs");
        let source = format!(
            "mod solution {{ {text}
                pub fn serve() {{ crate::many_inputs::serve(|input| {call}) }}
            }}
            mod many_inputs {{ {many_inputs} }}
            fn main() {{ solution::serve() }}"
        );
        let binary = built(compile(problem.name, &source, OverflowChecks::On));
        Sweep { problem, binary, folder: Folder::new(), inputs_checked: 0 }
    }

    /// Small inputs have to come first, here and from call to call: the first failure is shown.
    pub fn assert_answers(&mut self, questions: impl Iterator<Item = Question>) {
        if let Some(report) = self.first_failure(&Vec::from_iter(questions)) {
            fail_with(&report);
        }
    }

    fn first_failure(&mut self, questions: &[Question]) -> Option<String> {
        let lines = questions.iter().map(|question| question.input.replace('\n', "/") + "\n");
        // Files are quicker than pipes for so many short lines.
        self.folder.write("inputs", lines.collect::<String>());
        let mut shell = self.folder.command("sh");
        shell.args(["-c", r#"exec "$0" <inputs >answers"#]).arg(&self.binary);
        let run = shell.timeout(PATIENCE).output().unwrap();

        let answers = self.folder.read("answers");
        let mut answers = answers.lines().map(|line| line.replace('/', "\n"));
        for question in questions {
            let found = answers.next().unwrap_or_else(|| {
                format!("(none: {})\n{}", run.status, String::from_utf8_lossy(&run.stderr).trim())
            });
            if found != question.expected {
                return Some(report(self.problem, question, &found));
            }
            self.inputs_checked += 1;
        }
        None
    }
}

fn report(problem: &Problem, Question { input, expected }: &Question, found: &str) -> String {
    format!(
        "{} fails its sweep: {}\n\nSmallest input:\n{}\nRight answer:\n{}\nIts answer:\n{}",
        problem.name,
        first_difference(expected, found),
        start_of(input, 20),
        start_of(expected, 5),
        start_of(found, 5),
    )
}

/// Each size of board up to these sides, the smallest first.
pub fn sizes_by_area(first: usize, second: usize) -> impl Iterator<Item = [usize; 2]> {
    let mut sizes: Vec<_> = (1..=first).flat_map(|a| (1..=second).map(move |b| [a, b])).collect();
    sizes.sort_by_key(|[a, b]| a * b);
    sizes.into_iter()
}

#[test]
#[ignore = "slow"]
fn the_first_wrong_answer_or_crash_is_shown() {
    let call = r#"Ok(format!("{}\n", input[0] - b'1'))"#;
    let mut sweep = Sweep::of_text(KNIGHTL, "", call);
    let mut failure = |pairs: &[[&str; 2]]| {
        let question = |[input, expected]: &[&str; 2]| Question {
            input: format!("{input}\n"),
            expected: format!("{expected}\n"),
        };
        sweep.first_failure(&Vec::from_iter(pairs.iter().map(question))).unwrap()
    };
    let wrong = failure(&[["1", "0"], ["2", "7"], ["3", "7"]]);
    assert!(wrong.ends_with("input:\n2\n\nRight answer:\n7\n\nIts answer:\n1\n"), "{wrong}");
    let crash = failure(&[["1", "0"], ["0", "7"], ["3", "7"]]);
    assert!(crash.contains("input:\n0\n") && crash.contains("with overflow"), "{crash}");
}
