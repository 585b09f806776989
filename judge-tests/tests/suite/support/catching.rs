//! Checks that a wrong program is caught. Its argument names the mistake that it is to make.

use super::{Folder, NO_HURRY, assert_answer, stdout_of};
use judge_tests::cases;
use judge_tests::problem::Problem;
use predicates::str::contains;
use std::path::Path;

/// Runs the program on the stored cases that `export.sh` picks, with no mistake and with each.
pub fn assert_stored_cases_catch<'a>(
    line: &str,
    program: &Path,
    mistakes: impl IntoIterator<Item = &'a str>,
) {
    let folder = Folder::new();
    let listing = stdout_of(&folder.script(&format!("export.sh {line} .")).assert().success());
    let set = cases::load(&folder.path("")).unwrap().into_iter().zip(listing.lines());
    let stored: Vec<_> = set.filter(|(_, origin)| !origin.contains("generated")).collect();
    let is_caught = |mistake: &str| {
        stored.iter().any(|(case, _)| {
            let run = folder.command(program).arg(mistake).write_stdin(case.input.clone()).assert();
            stdout_of(&run.success()) != case.expected
        })
    };
    assert!(!is_caught("none"), "{line}");
    mistakes.into_iter().for_each(|mistake| assert!(is_caught(mistake), "{line}: {mistake}"));
}

/// Gives the shrunk input.
pub fn assert_a_round_catches(
    problem: &Problem,
    program: &Path,
    mistake: &str,
    seed: u64,
) -> String {
    let folder = Folder::new();
    let line =
        format!("stress.sh {} --generated-only --seed {seed} --save . {NO_HURRY} --", problem.name);
    let run = folder.script(&line).arg(program).arg(mistake).assert();
    run.append_context("mistake", mistake.to_string()).code(1).stdout(contains(": WA on case "));
    let [input, answer] = ["in", "out"].map(|kind| folder.read(&format!("seed-{seed}.{kind}")));
    assert_answer(folder.solve(problem, input.clone()), &answer);
    assert!((problem.parse)(&input).unwrap().within_statement(), "{input}");
    input
}
