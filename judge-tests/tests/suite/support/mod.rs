//! What the tests share.

mod catching;
mod checks;
mod classroom;
mod folder;
mod inputs;
mod solving;

pub use catching::*;
pub use checks::*;
pub use classroom::*;
pub use folder::*;
pub use inputs::*;
pub use solving::*;

use judge_tests::build::compilation::{OverflowChecks, compile};
use judge_tests::catalogue::{self, camelot, cube_maze, knightl};
use judge_tests::home::root;
use judge_tests::judge::solution;
use judge_tests::problem::Problem;
use std::env;
use std::path::PathBuf;
use std::sync::OnceLock;

pub static CUBE: &Problem = &cube_maze::PROBLEM;
pub static KNIGHTL: &Problem = &knightl::PROBLEM;
pub static CAMELOT: &Problem = &camelot::PROBLEM;

/// A time limit that a busy machine does not reach.
pub const NO_HURRY: &str = "--time-limit 60";

/// The harness that cargo has built for these tests.
pub const HARNESS: &str = env!("CARGO_BIN_EXE_judge-tests");

/// The target folder of this checkout, so that a test's own checkout need not build again.
pub fn shared_cache() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), PathBuf::from)
}

/// Our solution, to be tested.
pub fn solution(problem: &Problem) -> PathBuf {
    built(solution::solution(problem, OverflowChecks::On))
}

pub fn built(binary: judge_tests::Result<PathBuf>) -> PathBuf {
    binary.unwrap_or_else(|error| fail_with(&start_of(&error.to_string(), 40)))
}

/// Our solution, for a test of the harness that needs a right program. If it is wrong, such a test
/// has nothing to add to the solution's own, and says only that.
pub fn right_solution(problem: &Problem) -> PathBuf {
    static IS_RIGHT: [OnceLock<bool>; catalogue::ALL.len()] =
        [const { OnceLock::new() }; catalogue::ALL.len()];
    let passes_the_stored_cases = || {
        let Ok(binary) = solution::solution(problem, OverflowChecks::On) else { return false };
        let folder = Folder::new();
        let answer = |input| Solved::by(&mut folder.command(&binary), problem, input).answer();
        stored_cases(problem).into_iter().all(|case| answer(case.input) == case.expected)
    };
    let number = catalogue::ALL.iter().position(|other| other.name == problem.name).unwrap();
    if !IS_RIGHT[number].get_or_init(passes_the_stored_cases) {
        fail_with(&format!(
            "This needs a right solution: see solutions::{}::stored_cases",
            problem.name
        ));
    }
    solution(problem)
}

pub fn require_right_solutions() {
    for problem in catalogue::ALL {
        right_solution(problem);
    }
}

/// `source` with `old` replaced by `new`. It has to occur exactly once. The edit stands in `list`.
pub fn edit(source: &str, [old, new]: [&str; 2], list: &str) -> String {
    if source.matches(old).count() != 1 {
        fail_for_an_outdated_edit(&format!("The solution no longer has `{old}` just once."), list);
    }
    source.replace(old, new)
}

pub fn fail_for_an_outdated_edit(sign: &str, list: &str) -> ! {
    fail_with(&format!(
        "{sign}\nThe solution may well be right. This test edits its text, so a rename is enough \
         to fail it.\nUpdate {list}."
    ))
}

/// See `programs/actor.rs`.
pub fn actor() -> PathBuf {
    compile("actor", include_str!("../../programs/actor.rs"), OverflowChecks::Off).unwrap()
}

/// See `programs/pupil.rs`.
pub fn pupil() -> PathBuf {
    compile("pupil", include_str!("../../programs/pupil.rs"), OverflowChecks::Off).unwrap()
}
