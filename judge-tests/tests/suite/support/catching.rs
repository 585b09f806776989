//! Checks that a wrong program is caught. Its argument names the mistake that it is to make.

use super::{Folder, NO_HURRY, Solved, fail_with, stdout_of};
use judge_tests::cases::case::Case;
use judge_tests::cases::store;
use judge_tests::problem::Problem;
use predicates::str::contains;
use std::path::Path;

/// Runs the program on the stored cases that `export.sh` picks, with no mistake and with each.
pub fn assert_stored_cases_catch<'a>(
    problem: &Problem,
    flags: &str,
    program: &Path,
    mistakes: impl IntoIterator<Item = &'a str>,
) {
    let folder = Folder::new();
    let listing = stdout_of(
        &folder.script(&format!("export.sh {} {flags} .", problem.name)).assert().success(),
    );
    let set = store::load(&folder.path("")).unwrap().into_iter().zip(listing.lines());
    let stored: Vec<_> = set.filter(|(_, origin)| !origin.contains("generated")).collect();
    let solve = |case: &Case, mistake| {
        Solved::by(folder.command(program).arg(mistake), problem, &*case.input)
    };
    for (case, origin) in &stored {
        let (_, name) = origin.split_once(' ').unwrap();
        solve(case, "none").named(name).assert_answer(&case.expected);
    }
    for mistake in mistakes {
        let catches = |(case, _): &(Case, &str)| {
            let run = solve(case, mistake);
            run.has_answered() && run.answer() != case.expected
        };
        if !stored.iter().any(catches) {
            fail_with(&format!("No stored case of {} {flags} catches {mistake}.", problem.name));
        }
    }
}

/// Gives the shrunk input.
pub fn assert_a_round_catches(
    problem: &Problem,
    program: &Path,
    mistake: &str,
    seed: u64,
) -> String {
    let folder = Folder::new();
    let flags = format!("--generated-only --seed {seed} --jobs 64 --save . {NO_HURRY}");
    let line = format!("stress.sh {} {flags} --", problem.name);
    let run = folder.script(&line).arg(program).arg(mistake).assert();
    run.append_context("mistake", mistake.to_string()).code(1).stdout(contains(": WA on case "));
    let [input, answer] = ["in", "out"].map(|kind| folder.read(&format!("seed-{seed}.{kind}")));
    folder.solve(problem, input.clone()).assert_answer(&answer);
    assert!((problem.parse)(&input).unwrap().within_statement(), "{input}");
    input
}
