//! Plausible wrong solutions, each one edit away from ours. The stored cases alone catch each.
//! Generated inputs alone catch each that is not listed in `RARE`.

use super::answers::assert_stored_cases;
use crate::support::*;
use judge_tests::build::compilation::{OverflowChecks, compile};
use judge_tests::judge::solution::source_of;
use judge_tests::problem::Problem;
use std::path::PathBuf;

/// The mistake's name, an expression in our solution, and the one that replaces it.
pub type Mutant = [&'static str; 3];

/// These show too rarely for a round of 1000 to be sure of them.
const RARE: &[&str] = &[
    "unsigned_byte",
    "pattern_on_a_board_4_wide",
    "rows_for_columns",
    "only_the_last_row_counts_as_improved",
    "eleven_sweeps",
    "fifty_tries",
];

/// One binary for all of a problem's mutants. Its argument says which edit is live.
fn mutated(problem: &Problem, mutants: &[Mutant]) -> PathBuf {
    let list = &format!("MUTANTS in judge-tests/tests/suite/solutions/{}.rs", problem.name);
    let mut source = source_of(problem).unwrap();
    for (index, [_, old, new]) in mutants.iter().enumerate() {
        let either = format!("(if *LIVE == {index} {{ {new} }} else {{ {old} }})");
        source = edit(&source, [old, &either], list);
    }
    let names: Vec<_> = mutants.iter().map(|[name, ..]| name).collect();
    source += &format!(
        "static LIVE: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| \
         {names:?}.iter().position(|name| std::env::args().any(|word| word == *name)).unwrap_or(!0));"
    );
    compile(problem.name, &source, OverflowChecks::Off).unwrap_or_else(|error| {
        let sign = format!("With its mutants, {}", start_of(&error.to_string(), 20));
        fail_for_an_outdated_edit(&sign, list)
    })
}

pub fn assert_caught_by_stored_cases(problem: &Problem, mutants: &[Mutant]) {
    // The mutants of a wrong solution prove nothing.
    assert_stored_cases(problem);
    let names = mutants.iter().map(|&[name, ..]| name);
    assert_stored_cases_catch(problem, "", &mutated(problem, mutants), names);
}

pub fn assert_caught_by_generated_inputs(problem: &Problem, mutants: &[Mutant]) {
    let program = mutated(problem, mutants);
    for [name, ..] in mutants.iter().filter(|[name, ..]| !RARE.contains(name)) {
        assert_a_round_catches(problem, &program, name, 1);
    }
}
