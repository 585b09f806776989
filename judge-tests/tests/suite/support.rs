//! Running solutions and scripts in an empty folder.

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use judge_tests::cases::{self, Case};
use judge_tests::compile::{self, OverflowChecks};
use judge_tests::problem::Problem;
use judge_tests::problems::{camelot, cube_maze, knightl};
use judge_tests::root;
use judge_tests::scratch::Scratch;
use std::ffi::{OsStr, OsString};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, thread};

pub static CUBE: &Problem = &cube_maze::PROBLEM;
pub static KNIGHTL: &Problem = &knightl::PROBLEM;
pub static CAMELOT: &Problem = &camelot::PROBLEM;

/// A time limit that a busy machine does not reach.
pub const NO_HURRY: &str = "--time-limit 60";

/// The harness that cargo has built for these tests.
pub const HARNESS: &str = env!("CARGO_BIN_EXE_judge-tests");

pub fn solution(problem: &Problem) -> PathBuf {
    compile::solution(problem, OverflowChecks::On).unwrap()
}

/// `source` with `old` replaced by `new`. It has to occur exactly once.
pub fn edit(source: &str, old: &str, new: &str) -> String {
    assert_eq!(source.matches(old).count(), 1, "the edit of `{old}` no longer applies");
    source.replace(old, new)
}

/// See `actor.rs`.
pub fn actor() -> PathBuf {
    compile::compile("actor", include_str!("actor.rs"), OverflowChecks::Off).unwrap()
}

/// See `pupil.rs`.
pub fn pupil() -> PathBuf {
    compile::compile("pupil", include_str!("pupil.rs"), OverflowChecks::Off).unwrap()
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

/// A text in each of the forms that people save it in.
pub fn saved_forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    let spaced = |with| text.replace(' ', with).replace('\n', &format!("{with}\n")).into();
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("no last newline", text.trim_end().into()),
        ("blank lines", format!("\n\n{}", text.replace('\n', "\n\n")).into()),
        ("tabs", spaced("\t")),
        ("extra spaces", spaced("   ")),
        ("no-break spaces", spaced("\u{a0}")),
        ("commas", spaced(", ")),
        ("semicolons", spaced(";")),
        ("lower case", text.to_lowercase().into()),
        ("upper case", text.to_uppercase().into()),
        ("UTF-8 mark", windows.clone().into()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
        ("Ctrl-Z", format!("{text}\u{1a}").into()),
    ]
}

pub fn stdout_of(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// The part of `text` after `start`, up to `end`.
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let part = text.split_once(start).and_then(|(_, rest)| rest.split_once(end));
    part.unwrap_or_else(|| panic!("no {start:?} and {end:?} in:\n{text}")).0
}

/// What `judge.sh` said of each case, as in `AC a` or `skipped b: why`, without time and memory.
pub fn verdicts(run: &Assert) -> Vec<String> {
    let report = stdout_of(run);
    let lines = report.lines().filter(|line| !line.starts_with(' ') && !line.starts_with("Total"));
    let verdict = |line: &str| {
        let (start, end) = line.split_once('/').unwrap();
        let end = if line.ends_with(" MB)") { end.rsplit_once(" (").unwrap().0 } else { end };
        format!("{} {end}", start.split(' ').next().unwrap())
    };
    lines.map(verdict).collect()
}

pub fn assert_soon(what: &str, holds: impl Fn() -> bool) {
    for _ in 0..6000 {
        if holds() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("never happened: {what}");
}

pub struct Folder(Scratch);

impl Folder {
    /// In it, `cargo` is `fake_cargo.sh`, so that the scripts start no build of their own.
    pub fn new() -> Folder {
        let folder = Folder(Scratch::new().unwrap());
        fs::create_dir(folder.0.beside("bin")).unwrap();
        folder.put_in_path("cargo", &root().join("judge-tests/tests/suite/fake_cargo.sh"));
        folder
    }

    pub fn put_in_path(&self, name: &str, program: &Path) {
        symlink(program, self.0.beside("bin").join(name)).unwrap();
    }

    /// PATH for this folder's commands.
    pub fn search_path(&self) -> OsString {
        let usual = env::var_os("PATH").unwrap();
        env::join_paths([self.0.beside("bin")].into_iter().chain(env::split_paths(&usual))).unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.work().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// Writes `NAME.in` and `NAME.out`.
    pub fn write_case(&self, name: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) {
        self.write(&format!("{name}.in"), input);
        self.write(&format!("{name}.out"), answer);
    }

    /// Another process writes it, as a file that one of our threads has written may be busy.
    pub fn write_script(&self, name: &str, body: &str) {
        let mut writer = self.command("sh");
        writer.args(["-c", r#"cat >"$0" && chmod +x "$0""#]).arg(self.path(name));
        writer.write_stdin(format!("#!/bin/sh\n{body}\n")).assert().success();
    }

    pub fn link(&self, name: &str, target: impl AsRef<Path>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        symlink(target, self.path(name)).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn count_files(&self, folder: &str) -> usize {
        fs::read_dir(self.path(folder)).unwrap().count()
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("PATH", self.search_path()).env("HARNESS", HARNESS);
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
    pub fn real_script(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = self.command(root().join("scripts").join(words.next().unwrap()));
        command.args(words);
        command
    }

    /// The same without the script's few lines of bash, which take longer than most tests.
    pub fn script(&self, line: &str) -> Command {
        let mut command = self.command(HARNESS);
        command.args(line.replacen(".sh", "", 1).split_whitespace());
        command
    }

    /// Has a script judge a line of bash in which `$0` is our solution.
    pub fn judge_shell(&self, script: &str, problem: &Problem, flags: &str, line: &str) -> Command {
        let mut command =
            self.script(&format!("{script} {} {NO_HURRY} {flags} -- bash -c", problem.name));
        command.arg(line).arg(solution(problem));
        command
    }

    /// Runs the harness on a checkout in which our solution has been edited.
    pub fn with_our_solution_edited(
        &self,
        problem: &Problem,
        [old, new]: [&str; 2],
        line: &str,
    ) -> Assert {
        let source = edit(&compile::source_of(problem).unwrap(), old, new);
        self.write(&format!("{}/src/main.rs", problem.name), source);
        if !self.path("judge-tests").exists() {
            self.link("judge-tests", root().join("judge-tests"));
        }
        let cache = env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), PathBuf::from);
        let mut harness = self.command(HARNESS);
        harness.env("CARGO_MANIFEST_DIR", self.path("judge-tests")).env("CARGO_TARGET_DIR", cache);
        harness.args(line.split(' ')).assert()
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
