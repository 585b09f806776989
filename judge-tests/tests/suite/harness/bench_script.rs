//! `scripts/bench.sh` prints its table. The figures in it are not judged.

use crate::support::*;
use predicates::str::is_match;

#[test]
fn one_input_gives_one_row() {
    right_solution(CAMELOT);
    let table =
        r"^\| input .*\n\| --- .*\n\| camelot_sample +(\| +[\d.]+ ){4}\| +([\d,]+k|-) \|\n$";
    let run = Folder::new().script("bench.sh camelot_sample").assert();
    run.success().stdout(is_match(table).unwrap());
}

#[test]
fn a_wrong_answer_ends_the_benchmark() {
    let run = Folder::new().with_our_solution_edited(
        KNIGHTL,
        ["map_or(-1,", "map_or(0,"],
        "bench knightl_25",
    );
    run.code(1).stdout(is_match("knightl_25: our answer is not the reference's\n$").unwrap());
}

#[test]
#[ignore = "slow"]
fn the_rate_of_a_stress_round_is_given_as_a_share() {
    let line = r"^\ncube_maze_stress: \d+ cases a second, \d+% of \d+ bare starts a second\n$";
    Folder::new()
        .script("bench.sh cube_maze_stress")
        .assert()
        .success()
        .stdout(is_match(line).unwrap());
}
