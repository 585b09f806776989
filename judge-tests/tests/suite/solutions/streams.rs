//! Where the solutions read and write, and what they do when they cannot.

use crate::support::*;
use judge_tests::compile::{self, OverflowChecks};
use judge_tests::problem::Problem;
use predicates::str::starts_with;
use std::fs;

/// All the rules for a problem that has files. An input starts with `first`.
pub fn assert_files(problem: &Problem, first: &str) {
    the_input_file_is_used_while_standard_input_stays_open(problem);
    a_bad_input_file_leaves_the_output_file_alone(problem, first);
    a_file_that_cannot_be_read_or_written_is_named(problem);
}

fn the_input_file_is_used_while_standard_input_stays_open(problem: &Problem) {
    let folder = Folder::new();
    let files = problem.files.unwrap();
    let (input, expected) = sample(problem);
    folder.write(files.input, input);
    folder.write(files.output, "an older and longer answer\n");
    // A named pipe that is open for writing too never comes to an end.
    let run = folder.shell(problem, r#"mkfifo pipe && exec "$0" <>pipe"#).assert();
    run.success().stdout("").stderr(format!("read {}, wrote {}\n", files.input, files.output));
    assert_eq!(folder.read(files.output), expected);
}

fn a_bad_input_file_leaves_the_output_file_alone(problem: &Problem, first: &str) {
    let folder = Folder::new();
    let files = problem.files.unwrap();
    folder.write(files.input, "");
    folder.write(files.output, "kept");
    let run = folder.solve(problem, sample(problem).0).code(1).stdout("");
    run.stderr(starts_with(format!("error: {}: expected {first}", files.input)));
    assert_eq!(folder.read(files.output), "kept");
}

fn a_file_that_cannot_be_read_or_written_is_named(problem: &Problem) {
    let files = problem.files.unwrap();
    for (blocked, other) in [(files.input, files.output), (files.output, files.input)] {
        let folder = Folder::new();
        fs::create_dir(folder.path(blocked)).unwrap();
        folder.write(other, sample(problem).0);
        let run = folder.solve(problem, "").code(1).stdout("");
        run.stderr(starts_with(format!("error: {blocked}: ")));
    }
}

/// The text that `paste.sh` prints for a judge without files does not look for them.
pub fn assert_no_files_for(problem: &Problem, judge: &str) {
    let folder = Folder::new();
    let files = problem.files.unwrap();
    let (input, expected) = sample(problem);
    folder.write(files.input, "not to be read");
    let text = stdout_of(&folder.script(&format!("paste.sh --judge {judge}")).assert());
    let no_files = compile::compile(problem.name, &text, OverflowChecks::On).unwrap();
    assert_answer(folder.command(no_files).write_stdin(input).assert(), &expected);
    assert!(!folder.path(files.output).exists());
}

pub fn assert_a_closed_pipe_is_an_error(problem: &Problem) {
    let folder = Folder::new();
    let run = |line| folder.shell(problem, line).write_stdin(sample(problem).0).assert().code(1);
    run(r#"exec > >(:); wait $!; exec "$0""#).stderr(starts_with("error: standard output: "));
    run(r#"exec > >(:) 2>&1; wait $!; exec "$0""#);
}
