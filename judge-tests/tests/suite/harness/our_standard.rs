//! Our own solutions are held to more than other programs are.

use crate::support::*;
use predicates::str::contains;

#[test]
fn spacing_counts_and_an_overflow_is_an_error() {
    // The lines keep their last space, and on the larger boards the sum overflows.
    let edit = ["text.pop();", "std::hint::black_box(64_500 + text.len() as u16);"];
    let line = format!("judge knightl {NO_HURRY}");
    let run = Folder::new().with_our_solution_edited(KNIGHTL, edit, &line).code(1);
    let run = run.stdout(contains("n05: line 1: the spacing or letter case differs"));
    run.stdout(contains("attempt to add with overflow"));
}

#[test]
fn a_round_goes_beyond_the_statement() {
    for (problem, edit, smallest) in [
        (KNIGHTL, ["MAX_SIZE: usize = 300", "MAX_SIZE: usize = 25"], "26\n"),
        (CUBE, ["\"the width\", 1,", "\"the width\", 2,"], "1 1\n"),
    ] {
        let line = format!("stress {} --generated-only --seed 1 --save . {NO_HURRY}", problem.name);
        let run = Folder::new().with_our_solution_edited(problem, edit, &line);
        run.code(1).stdout(contains(format!("Smallest input:\n{smallest}")));
    }
}
