//! Right answers: on stored cases, in every form that people save them in, and on generated inputs.

use crate::support::*;
use judge_tests::problem::Problem;
use predicates::str::contains;

/// Byte for byte, and without leaving a file.
pub fn assert_stored_cases(problem: &Problem) {
    let folder = Folder::new();
    for case in stored_cases(problem) {
        let run = folder.solve(problem, case.input).append_context("case", case.name);
        assert_answer(run, &case.expected);
    }
    assert_eq!(folder.count_files("."), 0);
}

pub fn assert_saved_forms(problem: &Problem, case: &str) {
    let folder = Folder::new();
    let (input, expected) = stored_case(problem, case);
    for (form, bytes) in saved_forms(&input) {
        assert_answer(folder.solve(problem, bytes).append_context("form", form), &expected);
    }
}

/// A seeded round of `stress.sh`, which compares the solution with its reference.
pub fn assert_stress_round(problem: &Problem, cases: usize) {
    let line = format!("stress.sh {} --seed 2026 {NO_HURRY}", problem.name);
    let summary = format!("seed 2026\n{}: no failure in {cases} cases", problem.name);
    Folder::new().script(&line).assert().success().stdout(contains(summary)).stderr("");
}
