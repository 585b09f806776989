//! Where the solutions read and write, and what they do when they cannot.

use crate::support::*;
use judge_tests::problems;
use predicates::str::starts_with;
use std::fs;

#[test]
fn the_input_file_is_used_while_standard_input_stays_open() {
    for problem in [CUBE, CAMELOT] {
        let (folder, files) = (Folder::new(), problem.files.unwrap());
        let (input, expected) = sample(problem);
        folder.write(files.input, input);
        folder.write(files.output, "an older and longer answer\n");
        // A named pipe that is open for writing too never comes to an end.
        let run = folder.shell(problem, r#"mkfifo pipe && exec "$0" <>pipe"#).assert();
        run.success().stdout("").stderr(format!("read {}, wrote {}\n", files.input, files.output));
        assert_eq!(folder.read(files.output), expected);
    }
}

#[test]
fn knightl_ignores_files() {
    let (folder, (input, expected)) = (Folder::new(), sample(KNIGHTL));
    folder.write("input.txt", "6\n");
    assert_answer(folder.solve(KNIGHTL, input), &expected);
    assert_eq!(folder.count_files("."), 1);
}

#[test]
fn a_bad_input_file_leaves_the_output_file_alone() {
    for (problem, first) in [(CUBE, "the width"), (CAMELOT, "the number of rows")] {
        let (folder, files) = (Folder::new(), problem.files.unwrap());
        folder.write(files.input, "");
        folder.write(files.output, "kept");
        let run = folder.solve(problem, sample(problem).0).code(1).stdout("");
        run.stderr(starts_with(format!("error: {}: expected {first}", files.input)));
        assert_eq!(folder.read(files.output), "kept");
    }
}

#[test]
fn a_file_that_cannot_be_read_or_written_is_named() {
    for problem in [CUBE, CAMELOT] {
        let files = problem.files.unwrap();
        for (blocked, other) in [(files.input, files.output), (files.output, files.input)] {
            let folder = Folder::new();
            fs::create_dir(folder.path(blocked)).unwrap();
            folder.write(other, sample(problem).0);
            let run = folder.solve(problem, "").code(1).stdout("");
            run.stderr(starts_with(format!("error: {blocked}: ")));
        }
    }
}

#[test]
fn a_closed_pipe_is_an_error_and_no_panic() {
    let folder = Folder::new();
    for problem in problems::ALL {
        let run =
            |line| folder.shell(problem, line).write_stdin(sample(problem).0).assert().code(1);
        run(r#"exec > >(:); wait $!; exec "$0""#).stderr(starts_with("error: standard output: "));
        run(r#"exec > >(:) 2>&1; wait $!; exec "$0""#);
    }
}
