//! Right answers: on stored cases, in every form that people save them in, and on generated inputs.

use crate::support::*;
use judge_tests::problem::Problem;
use predicates::prelude::*;
use predicates::str::{is_match, starts_with};

/// Byte for byte, and without leaving a file.
pub fn assert_stored_cases(problem: &Problem) {
    let folder = Folder::new();
    for case in stored_cases(problem) {
        folder.solve(problem, case.input).named(&case.name).assert_answer(&case.expected);
    }
    assert_eq!(folder.count_files("."), 0);
}

pub fn assert_saved_forms(problem: &Problem, case: &str) {
    let folder = Folder::new();
    let (input, expected) = stored_case(problem, case);
    for (form, bytes) in saved_forms(&input) {
        folder.solve(problem, bytes).named(&format!("{case} with {form}")).assert_answer(&expected);
    }
}

/// A seeded round of `stress.sh`, which compares the solution with its reference.
pub fn assert_stress_round(problem: &Problem, cases: usize) {
    let line = format!("stress.sh {} --seed 2026 {NO_HURRY}", problem.name);
    let summary = format!("seed 2026\n{}: no failure in {cases} cases", problem.name);
    let run = Folder::new().script(&line).assert();
    let report = stdout_of(&run) + &String::from_utf8_lossy(&run.get_output().stderr);
    let report_is_right = starts_with(summary).and(is_match("^.*\n.*\n$").unwrap()).eval(&report);
    if run.try_success().is_err() || !report_is_right {
        fail_with(&start_of(&report, 55));
    }
}
