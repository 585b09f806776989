//! Running solutions and scripts in an empty folder.

use super::{HARNESS, NO_HURRY, Solved, edit, right_solution, shared_cache, solution};
use assert_cmd::Command;
use assert_cmd::assert::Assert;
use judge_tests::home::root;
use judge_tests::judge::solution::source_of;
use judge_tests::problem::Problem;
use judge_tests::run::scratch::Scratch;
use std::ffi::{OsStr, OsString};
use std::os::unix::fs::symlink;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{self, Child, ExitStatus, Stdio};
use std::time::Duration;
use std::{env, fs};

pub struct Folder(Scratch);

impl Folder {
    /// In it, `cargo` is `fake_cargo.sh`, so that the scripts start no build of their own.
    pub fn new() -> Folder {
        let folder = Folder(Scratch::new().unwrap());
        fs::create_dir(folder.0.beside("bin")).unwrap();
        folder.put_in_path("cargo", &root().join("judge-tests/tests/programs/fake_cargo.sh"));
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

    pub fn has_a_line(&self, name: &str) -> bool {
        fs::read_to_string(self.path(name)).is_ok_and(|text| text.contains('\n'))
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

    pub fn solve(&self, problem: &Problem, input: impl Into<Vec<u8>>) -> Solved {
        Solved::by(&mut self.command(solution(problem)), problem, input)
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
        command.arg(line).arg(right_solution(problem));
        command
    }

    /// Starts the harness as a terminal does, in a process group of its own. It judges `program`,
    /// a line of `sh` in which `$0` is `file`, and has `tmp` for its scratch folders.
    pub fn start(&self, line: &str, program: &str, file: &Path) -> Started {
        let mut harness = process::Command::new(HARNESS);
        harness.args(line.split(' ')).args(["--", "sh", "-c", program]).arg(file);
        harness.current_dir(self.0.work()).env("TMPDIR", self.path("tmp"));
        Started(harness.process_group(0).stdout(Stdio::null()).spawn().unwrap())
    }

    /// Runs the harness on a checkout in which our solution has been edited.
    pub fn with_our_solution_edited(
        &self,
        problem: &Problem,
        old_and_new: [&str; 2],
        line: &str,
    ) -> Assert {
        right_solution(problem);
        let source = edit(&source_of(problem).unwrap(), old_and_new, "this test's edit");
        self.write(&format!("{}/src/main.rs", problem.name), source);
        if !self.path("judge-tests").exists() {
            self.link("judge-tests", root().join("judge-tests"));
        }
        let mut harness = self.command(HARNESS);
        harness
            .env("CARGO_MANIFEST_DIR", self.path("judge-tests"))
            .env("CARGO_TARGET_DIR", shared_cache());
        harness.args(line.split(' ')).assert()
    }
}

/// A harness that runs in the background. It is killed if its test fails.
pub struct Started(Child);

impl Started {
    /// As a key such as Ctrl-C does.
    pub fn signal_group(&self, name: &str) {
        let line = format!("kill -{name} -- -{}", self.0.id());
        Command::new("bash").args(["-c", &line]).assert().success();
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.0.wait().unwrap()
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
