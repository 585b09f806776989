//! Right answers: the stored cases, in every form that people save them in.

use crate::support::*;
use judge_tests::compile::{self, OverflowChecks};
use judge_tests::problems;

#[test]
fn stored_cases_match_byte_for_byte() {
    let folder = Folder::new();
    for problem in problems::ALL {
        for case in stored_cases(problem) {
            let run = folder.solve(problem, case.input).append_context("case", case.name);
            assert_answer(run, &case.expected);
        }
    }
    assert_eq!(folder.count_files("."), 0);
}

#[test]
fn saved_forms_give_the_same_answer() {
    let folder = Folder::new();
    // The cube's sample would give its answer with the walls misread, too.
    let walled = stored_case(CUBE, "each_wall_counts");
    for (problem, (input, expected)) in
        [(CUBE, walled), (KNIGHTL, sample(KNIGHTL)), (CAMELOT, sample(CAMELOT))]
    {
        for (form, bytes) in saved_forms(&input) {
            assert_answer(folder.solve(problem, bytes).append_context("form", form), &expected);
        }
    }
}

#[test]
fn camelot_reads_squares_without_spaces_and_the_ioi_form() {
    let folder = Folder::new();
    for input in ["8 8\nD4\nA3 A8H1 H 8\n", "D4A3A8H1H8", "\u{feff}d4a3a8h1h8\r\n"] {
        assert_answer(folder.solve(CAMELOT, input), "10\n");
    }
}

#[test]
fn the_file_look_up_can_be_turned_off() {
    let folder = Folder::new();
    for (problem, judge) in [(CUBE, "timus"), (CAMELOT, "luogu")] {
        let (files, (input, expected)) = (problem.files.unwrap(), sample(problem));
        folder.write(files.input, "not to be read");
        let text = stdout_of(&folder.script(&format!("paste.sh --judge {judge}")).assert());
        let no_files = compile::compile(problem.name, &text, OverflowChecks::On).unwrap();
        assert_answer(folder.command(no_files).write_stdin(input).assert(), &expected);
        assert!(!folder.path(files.output).exists());
    }
}
