//! Where the solutions read and write, and what they do when they cannot.

use crate::support::*;
use judge_tests::build::compilation::{OverflowChecks, compile};
use judge_tests::problem::Problem;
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
    folder.write(files.input, &input);
    folder.write(files.output, "an older and longer answer\n");
    // A named pipe that is open for writing too never comes to an end. A solution that waits for
    // it would outlive the shell, and so needs a timeout of its own.
    let line =
        format!(r#"mkfifo pipe && timeout 60 "$0" <>pipe >printed 2>said && cat {}"#, files.output);
    Solved::by(&mut folder.shell(problem, &line), problem, input).assert_answer(&expected);
    let said = format!("read {}, wrote {}\n", files.input, files.output);
    assert_eq!([folder.read("printed"), folder.read("said")], ["", &said]);
}

fn a_bad_input_file_leaves_the_output_file_alone(problem: &Problem, first: &str) {
    let folder = Folder::new();
    let files = problem.files.unwrap();
    folder.write(files.input, "");
    folder.write(files.output, "kept");
    let run = folder.solve(problem, sample(problem).0);
    run.assert_refusal_with(&format!("error: {}: expected {first}", files.input));
    assert_eq!(folder.read(files.output), "kept");
}

fn a_file_that_cannot_be_read_or_written_is_named(problem: &Problem) {
    let files = problem.files.unwrap();
    for (blocked, other) in [(files.input, files.output), (files.output, files.input)] {
        let folder = Folder::new();
        fs::create_dir(folder.path(blocked)).unwrap();
        folder.write(other, sample(problem).0);
        folder.solve(problem, "").assert_refusal_with(&format!("error: {blocked}: "));
    }
}

/// The text that `paste.sh` prints for a judge without files does not look for them.
pub fn assert_no_files_for(problem: &Problem, judge: &str) {
    let folder = Folder::new();
    let files = problem.files.unwrap();
    let (input, expected) = sample(problem);
    folder.write(files.input, "not to be read");
    let text = stdout_of(&folder.script(&format!("paste.sh --judge {judge}")).assert());
    let no_files = built(compile(problem.name, &text, OverflowChecks::On));
    Solved::by(&mut folder.command(no_files), problem, input).assert_answer(&expected);
    assert!(!folder.path(files.output).exists());
}

pub fn assert_a_closed_pipe_is_an_error(problem: &Problem) {
    let folder = Folder::new();
    let run = |line| Solved::by(&mut folder.shell(problem, line), problem, sample(problem).0);
    run(r#"exec > >(:); wait $!; exec "$0""#).assert_refusal_with("error: standard output: ");
    run(r#"exec > >(:) 2>&1; wait $!; exec "$0""#).assert_status(1);
}
