//! What the tests share.

mod catching;
mod checks;
mod classroom;
mod folder;
mod inputs;

pub use catching::*;
pub use checks::*;
pub use classroom::*;
pub use folder::*;
pub use inputs::*;

use judge_tests::compile::{self, OverflowChecks};
use judge_tests::problem::Problem;
use judge_tests::problems::{camelot, cube_maze, knightl};
use judge_tests::root;
use std::env;
use std::path::PathBuf;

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

pub fn solution(problem: &Problem) -> PathBuf {
    compile::solution(problem, OverflowChecks::On).unwrap()
}

/// `source` with `old` replaced by `new`. It has to occur exactly once.
pub fn edit(source: &str, old: &str, new: &str) -> String {
    assert_eq!(source.matches(old).count(), 1, "the edit of `{old}` no longer applies");
    source.replace(old, new)
}

/// See `programs/actor.rs`.
pub fn actor() -> PathBuf {
    compile::compile("actor", include_str!("../../programs/actor.rs"), OverflowChecks::Off).unwrap()
}

/// See `programs/pupil.rs`.
pub fn pupil() -> PathBuf {
    compile::compile("pupil", include_str!("../../programs/pupil.rs"), OverflowChecks::Off).unwrap()
}
