//! Plausible wrong solutions, each one edit away from the real one. A stress round catches them.

use crate::support::*;
use judge_tests::problem::Problem;
use predicates::str::contains;
use std::path::Path;

/// Gives the shrunk input.
fn assert_caught(problem: &Problem, mutant: &Path, seed: u64) -> String {
    let folder = Folder::new();
    let line = format!("stress.sh {} --seed {seed} --save . {NO_HURRY} --", problem.name);
    folder.script(&line).arg(mutant).assert().code(1).stdout(contains(": WA on case "));
    let [input, answer] = ["in", "out"].map(|kind| folder.read(&format!("seed-{seed}.{kind}")));
    assert_answer(folder.solve(problem, input.clone()), &answer);
    assert!((problem.parse)(&input).unwrap().within_statement(), "{input}");
    input
}

macro_rules! mutants {
    ($($name:ident: $problem:ident, $old:literal => $new:literal;)*) => {$(
        #[test]
        fn $name() {
            assert_caught($problem, &edited($problem, $old, $new), 1);
        }
    )*};
}

mutants! {
    cube_ignores_the_top_face: CUBE,
        "!seen[maze.finish].contains(Top)" => "seen[maze.finish] == Sides(0)";
    cube_enters_each_cell_once: CUBE, "grown != seen[next]" => "seen[next] == Sides(0)";
    cube_puts_h_walls_a_row_too_early: CUBE, "(Front, 1, 0)" => "(Back, 1, 0)";
    knightl_lacks_the_backward_jumps: KNIGHTL, "in &offsets {" => "in &offsets[..6] {";
    knightl_doubles_the_first_half: KNIGHTL, "u32::from(remaining)" => "u32::from(distance)";
    knightl_rules_out_any_common_factor: KNIGHTL,
        "(self.size - 1) % gcd(a, b) != 0" => "gcd(a, b) != 1";
    camelot_king_has_no_diagonal_step: CAMELOT,
        ".max(gap(column, board.king.column))" => " + gap(column, board.king.column)";
    camelot_meets_where_the_knights_like_best: CAMELOT,
        "raise_bounds(&mut least_extra, extra, &distances);" => "return Some(lowest + extra as u32);";
    camelot_needs_a_knight: CAMELOT, "return Some(0);" => "return None;";
}

/// He may still walk all the way to the meeting, which makes the fault harder to find.
#[test]
fn camelot_king_walks_only_so_far_to_his_carrier() {
    for most in [2, 4] {
        let far = format!("walk > {most} && onward[MARGIN + column] > 0");
        let new = format!("if {far} {{ continue; }} let arrival =");
        let mutant = edited(CAMELOT, "let arrival =", &new);
        for seed in 1..=2 {
            let input = assert_caught(CAMELOT, &mutant, seed);
            assert!(input.lines().count() <= 2 + 4, "more than 4 knights:\n{input}");
        }
    }
}
