//! Running solutions and scripts in an empty folder.

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use judge_tests::cases::{self, Case};
use judge_tests::compile::{self, OverflowChecks};
use judge_tests::problem::Problem;
use judge_tests::problems::{camelot, cube_maze, knightl};
use judge_tests::root;
use judge_tests::scratch::Scratch;
use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

pub static CUBE: &Problem = &cube_maze::PROBLEM;
pub static KNIGHTL: &Problem = &knightl::PROBLEM;
pub static CAMELOT: &Problem = &camelot::PROBLEM;

/// A time limit that a busy machine does not reach.
pub const NO_HURRY: &str = "--time-limit 60";

pub fn solution(problem: &Problem) -> PathBuf {
    compile::solution(problem, OverflowChecks::On).unwrap()
}

/// The solution, compiled with `old` replaced by `new`. It has to occur exactly once.
pub fn edited(problem: &Problem, old: &str, new: &str) -> PathBuf {
    let source = compile::source_of(problem).unwrap();
    assert_eq!(source.matches(old).count(), 1, "the edit of `{old}` no longer applies");
    compile::compile(problem.name, &source.replace(old, new), OverflowChecks::On).unwrap()
}

pub fn stored_cases(problem: &Problem) -> Vec<Case> {
    cases::load(&cases::built_in_folder(problem)).unwrap()
}

/// The input and answer of one stored case.
pub fn stored_case(problem: &Problem, name: &str) -> (String, String) {
    let case = stored_cases(problem).into_iter().find(|case| case.name == name).unwrap();
    (String::from_utf8(case.input).unwrap(), case.expected)
}

/// The statement's own input and answer.
pub fn sample(problem: &Problem) -> (String, String) {
    stored_case(problem, if problem.name == KNIGHTL.name { "n05" } else { "sample" })
}

pub fn stdout_of(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// The part of `text` after `start`, up to `end`.
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let part = text.split_once(start).and_then(|(_, rest)| rest.split_once(end));
    part.unwrap_or_else(|| panic!("no {start:?} and {end:?} in:\n{text}")).0
}

pub struct Folder(Scratch);

impl Folder {
    pub fn new() -> Folder {
        Folder(Scratch::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.work().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn count_files(&self, folder: &str) -> usize {
        fs::read_dir(self.path(folder)).unwrap().count()
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.work()).timeout(Duration::from_secs(600));
        command
    }

    pub fn solve(&self, problem: &Problem, input: impl Into<Vec<u8>>) -> Assert {
        self.command(solution(problem)).write_stdin(input).assert()
    }

    /// Runs a line of bash in which `$0` is the solution.
    pub fn shell(&self, problem: &Problem, line: &str) -> Command {
        let mut command = self.command("bash");
        command.args(["-c", line]).arg(solution(problem));
        command
    }

    /// `line` is a script's name and its arguments, with spaces between them.
    pub fn script(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = self.command(root().join("scripts").join(words.next().unwrap()));
        command.args(words);
        command
    }
}

/// The solution answered, on standard output alone.
pub fn assert_answer(run: Assert, expected: &str) {
    run.success().stdout(expected.to_string()).stderr("");
}

/// The solution refused, with this message alone.
pub fn assert_refusal(run: Assert, message: &str) {
    run.code(1).stdout("").stderr(format!("error: {message}\n"));
}
