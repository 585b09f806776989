//! Plausible wrong solutions. The stored cases alone catch each, and so do generated inputs alone.

use crate::support::*;
use judge_tests::cases;
use judge_tests::compile::{self, OverflowChecks};
use judge_tests::problem::{Inputs, Problem};
use judge_tests::problems::camelot::Board;
use judge_tests::rng::Rng;
use predicates::str::contains;
use std::path::{Path, PathBuf};

/// The mistake's name, an expression in our solution, and the one that replaces it.
type Mutant = [&'static str; 3];

const CUBE_MUTANTS: &[Mutant] = &[
    ["ignores_the_top_face", "!seen[maze.finish].contains(Top)", "seen[maze.finish] == Sides(0)"],
    ["enters_each_cell_once", "grown != seen[next]", "seen[next] == Sides(0)"],
    ["h_walls_a_row_too_early", "(Front, 1, 0)", "(Back, 1, 0)"],
    ["v_walls_a_column_too_early", "(Right, 0, 1)", "(Left, 0, 1)"],
    ["signed_byte", "moves.to_string()", "(moves as i8).to_string()"],
    ["depth_cap", "level.is_empty()", "level.is_empty() || moves == 100"],
    ["unsigned_byte", "Some(moves)", "Some(moves % 256)"],
    ["zero_is_no_solution", "solve(&maze)", "solve(&maze).filter(|&moves| moves > 0)"],
];

const KNIGHTL_MUTANTS: &[Mutant] = &[
    ["lacks_the_backward_jumps", "&offsets", "&offsets[..6]"],
    ["doubles_the_first_half", "u32::from(remaining)", "u32::from(distance)"],
    ["rules_out_any_common_factor", "(self.size - 1) % gcd(a, b) != 0", "gcd(a, b) != 1"],
];

const CAMELOT_MUTANTS: &[Mutant] = &[
    ["king_has_no_diagonal_step", "down.max(across)", "down + across"],
    ["meets_where_the_knights_like_best", "meetings.is_empty() || carriers.is_empty()", "true"],
    ["needs_a_knight", "Some(0)", "None"],
    ["corner_exception_dropped", "in_corner || board.is_narrow()", "board.is_narrow()"],
    [
        "pattern_on_a_board_4_wide",
        "self.rows.min(self.columns) < 5",
        "self.rows.min(self.columns) < 4",
    ],
    ["bound_with_slope_1", "2 * jumps", "jumps"],
    [
        "four_sweeps",
        "sweep(rows.iter_mut().rev(), &jump_cost) && sweep(rows.iter_mut(), &jump_cost)",
        "sweep(rows.iter_mut().rev(), &jump_cost); sweep(rows.iter_mut(), &jump_cost); \
         sweep(rows.iter_mut().rev(), &jump_cost); false",
    ],
];

const MUTANTS: [(&Problem, &[Mutant]); 3] =
    [(CUBE, CUBE_MUTANTS), (KNIGHTL, KNIGHTL_MUTANTS), (CAMELOT, CAMELOT_MUTANTS)];

/// These show too rarely for a round of 1000 to be sure of them.
const RARE: [&str; 2] = ["unsigned_byte", "pattern_on_a_board_4_wide"];

/// The mistakes of `pupil.rs` that a chessboard can show.
const PUPILS: [&str; 5] =
    ["walks_2", "bounding_box", "no_detour", "nearest_carries", "room_for_62"];
const OTHER_PUPILS: [&str; 4] =
    ["walks_4", "room_for_779", "one_knight_a_line", "one_line_of_knights"];

/// One binary for all of a problem's mutants. Its argument says which edit is live.
fn mutated(problem: &Problem, mutants: &[Mutant]) -> PathBuf {
    let mut source = compile::source_of(problem).unwrap();
    for (index, [_, old, new]) in mutants.iter().enumerate() {
        source = edit(&source, old, &format!("(if *LIVE == {index} {{ {new} }} else {{ {old} }})"));
    }
    let names: Vec<_> = mutants.iter().map(|[name, ..]| name).collect();
    source += &format!(
        "static LIVE: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| \
         {names:?}.iter().position(|name| std::env::args().any(|word| word == *name)).unwrap_or(!0));"
    );
    compile::compile(problem.name, &source, OverflowChecks::Off).unwrap()
}

/// Runs the program on the stored cases that `export.sh` picks, with no mistake and with each.
fn assert_stored_cases_catch<'a>(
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
fn assert_a_round_catches(problem: &Problem, program: &Path, mistake: &str, seed: u64) -> String {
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

#[test]
fn stored_cases_catch_every_mutant() {
    for (problem, mutants) in MUTANTS {
        let names = mutants.iter().map(|&[name, ..]| name);
        assert_stored_cases_catch(problem.name, &mutated(problem, mutants), names);
    }
}

#[test]
fn stored_cases_catch_every_pupil() {
    assert_stored_cases_catch("camelot", &pupil(), PUPILS.into_iter().chain(OTHER_PUPILS));
    assert_stored_cases_catch("camelot --judge ioi", &pupil(), PUPILS);
}

#[test]
#[ignore = "slow"]
fn generated_inputs_catch_the_mutants_and_pupils() {
    for (problem, mutants) in MUTANTS {
        let program = mutated(problem, mutants);
        for [name, ..] in mutants.iter().filter(|[name, ..]| !RARE.contains(name)) {
            assert_a_round_catches(problem, &program, name, 1);
        }
    }
    for mistake in ["bounding_box", "nearest_carries", "one_line_of_knights"] {
        assert_a_round_catches(CAMELOT, &pupil(), mistake, 1);
    }
    for (mistake, seed) in [("walks_2", 1), ("walks_2", 2), ("walks_4", 1), ("walks_4", 2)] {
        let input = assert_a_round_catches(CAMELOT, &pupil(), mistake, seed);
        assert!(Board::parse(&input).unwrap().knights.len() <= 4, "{input}");
    }
}

#[test]
fn generated_mazes_have_long_routes() {
    let Inputs::Random(shapes) = CUBE.inputs else { panic!("no shapes") };
    let (fair, rng) = (shapes.iter().filter(|shape| !shape.beyond_statement), &mut Rng::new(1, 0));
    let answers = fair.flat_map(|shape| [shape; 100]).map(|shape| (shape.generate)(rng).answer());
    assert!(answers.filter_map(|answer| answer.trim().parse().ok()).max() > Some(170));
}

#[test]
fn generated_boards_have_several_knights_to_a_line() {
    assert_a_round_catches(CAMELOT, &pupil(), "one_knight_a_line", 1);
}

#[test]
#[ignore = "slow"]
fn a_failure_that_needs_a_coincidence_ends_up_small() {
    let inputs = (1..=10).map(|seed| assert_a_round_catches(CAMELOT, &pupil(), "no_detour", seed));
    let sizes: Vec<_> = inputs.map(|input| Board::parse(&input).unwrap().size).collect();
    assert!(sizes.iter().filter(|[rows, columns]| rows * columns <= 48).count() >= 9, "{sizes:?}");
}
