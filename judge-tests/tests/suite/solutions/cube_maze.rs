//! The compiled `cube_maze`.

use super::limits::{assert_as_reference, confined};
use super::mutants::Mutant;
use super::sweep::{Question, Sweep, sizes_by_area};
use super::{answers, bad_input, limits, mutants, source, streams};
use crate::support::*;
use judge_tests::catalogue::cube_maze::{Cell, Maze, Wall, X, Y};

const SAMPLE: &str = "10 2\n1 1\n10 1\nv\n2 1\n6 2\nh\n4 1\n";

#[test]
fn sample() {
    Folder::new().solve(CUBE, SAMPLE).assert_answer("11\n");
}

#[test]
fn stored_cases() {
    answers::assert_stored_cases(CUBE);
}

#[test]
fn stress() {
    answers::assert_stress_round(CUBE, 1000);
}

#[test]
fn saved_forms() {
    // The sample would give its answer with the walls misread, too.
    answers::assert_saved_forms(CUBE, "each_wall_counts");
}

#[test]
fn files() {
    streams::assert_files(CUBE, "the width");
}

#[test]
fn files_can_be_turned_off() {
    streams::assert_no_files_for(CUBE, "timus");
}

#[test]
fn closed_pipe() {
    streams::assert_a_closed_pipe_is_an_error(CUBE);
}

#[test]
fn bad_input() {
    let (width, together) = ("the width from 1 to 1000", "a wall's x and y on one line");
    bad_input::assert_messages(
        CUBE,
        &[
            (b"", 0, width, ""),
            (b"4 3\n1 1\n2", 0, "y from 1 to 3", ""),
            (b"4 3\n1 1\n2 2\nv\n1", 0, "a wall's y from 1 to 3", ""),
            (b"Test 1\n4 3\n1 1\n2 2\n", 1, width, "Test"),
            (b"4 3\r\none 1\r\n", 2, "x from 1 to 4", "one"),
            (b"4 18446744073709551619", 1, "the height from 1 to 1000", "18446744073709551619"),
            (b"4 3\r1 1\r3 4\r", 3, "y from 1 to 3", "4"),
            (b"4 3\n0 1\n", 2, "x from 1 to 4", "0"),
            (b"4 3\n1 1\n2 2\n1 1\n", 4, "v or h", "1"),
            (b"4 3\n1 1\n2 2\nv\n5 1\n", 5, "a wall's x from 0 to 4", "5"),
            (b"4 3\n1 1\n2 2\nv\n-1 1\n", 5, "a wall's x from 0 to 4", "-1"),
            (b"4 3\n1 1\n2 2\nv\n1 0\n", 5, "a wall's y from 1 to 3", "0"),
            (b"4 3\n1 1\n2 2\nh\n0 1\n", 5, "a wall's x from 1 to 4", "0"),
            (b"4 3\n1 1\n2 2\nh\n1 4\n", 5, "a wall's y from 0 to 3", "4"),
            (b"4 3\n1 1\n2 2\nv\n1\n2 2\n3\n", 5, together, "1"),
            ("4 3\n1 1\n2 2\n\u{4bb}\n".as_bytes(), 4, "v or h", r"\u{4bb}"),
            (b"4 3\n\xff\0", 2, "x from 1 to 4", r"\u{fffd}\u{0}"),
            (b"4 3\n1 1\n2 2\nv\n1 1\nvoila\n", 6, "v or h", "voila"),
        ],
    );
}

#[test]
fn damaged_input() {
    bad_input::assert_survives_damage(CUBE, SAMPLE);
}

#[test]
fn sides_from_1_to_1000() {
    confined(CUBE, "1 1\n1 1\n1 1\n").assert_answer("0\n");
    // Four rolls in a line bring the top back, so no detour is needed.
    confined(CUBE, "1000 1000\n4 1000\n1000 4\n").assert_answer("1992\n");
    confined(CUBE, "1 1000\n1 1\n1 1000\n").assert_answer("NO SOLUTION\n");

    // One corridor that winds through every cell: far more moves than 16 bits can count.
    let walls = (1..1000).flat_map(|y| (1..1000).map(move |x| format!("{} {y}\n", x + 1 - y % 2)));
    assert_as_reference(CUBE, &format!("1000 1000\n1 1\n1 993\nh\n{}", walls.collect::<String>()));
}

#[test]
fn beyond_the_limits() {
    limits::assert_refused(CUBE, ["0 5", "1001 5"], "the width from 1 to 1000");
    limits::assert_refused(CUBE, ["5 0", "5 1001"], "the height from 1 to 1000");
    limits::assert_reads_up_to_32_million_bytes(CUBE);
}

#[test]
fn source_text() {
    source::assert_fit_to_submit(CUBE);
}

const MUTANTS: &[Mutant] = &[
    ["ignores_the_top_face", "!seen[maze.finish].contains(Top)", "seen[maze.finish] == Sides(0)"],
    ["enters_each_cell_once", "grown != seen[next]", "seen[next] == Sides(0)"],
    ["h_walls_a_row_too_early", "(Near, 1, 0)", "(Far, 1, 0)"],
    ["v_walls_a_column_too_early", "(Right, 0, 1)", "(Left, 0, 1)"],
    [
        "no_walls_without_an_h_line",
        "!input.rest.is_empty()",
        "!input.rest.is_empty() && text.contains('h')",
    ],
    ["signed_byte", "moves.to_string()", "(moves as i8).to_string()"],
    ["depth_cap", "level.is_empty()", "level.is_empty() || moves == 100"],
    ["unsigned_byte", "Some(moves)", "Some(moves % 256)"],
    ["zero_is_no_solution", "solve(&maze)", "solve(&maze).filter(|&moves| moves > 0)"],
];

#[test]
fn stored_cases_catch_the_mutants() {
    mutants::assert_caught_by_stored_cases(CUBE, MUTANTS);
}

#[test]
#[ignore = "slow"]
fn generated_inputs_catch_the_mutants() {
    mutants::assert_caught_by_generated_inputs(CUBE, MUTANTS);
}

#[test]
#[ignore = "slow"]
fn sweep_of_every_maze_of_up_to_10_cells() {
    let mut sweep = Sweep::of(CUBE, "answer(input)");
    for size in sizes_by_area(10, 10).filter(|[width, height]| width * height <= 10) {
        sweep.assert_answers(every_maze(size).map(|maze| Question::of(&maze)));
    }
    // A board of N cells with W places for a wall has N^2 * 2^W mazes.
    assert_eq!(sweep.inputs_checked, 2_280_697);
}

/// With every set of walls between cells, and every start and finish.
fn every_maze(size: Cell) -> impl Iterator<Item = Maze> {
    let cells: Vec<Cell> = (1..=size[X]).flat_map(|x| (1..=size[Y]).map(move |y| [x, y])).collect();
    let mut wall_sets = vec![Vec::new()];
    let mut ends = Vec::new();
    for &cell in &cells {
        for axis in [X, Y].into_iter().filter(|&axis| cell[axis] < size[axis]) {
            let with_it =
                wall_sets.iter().map(|walls| [walls, &[Wall { axis, cell }][..]].concat());
            wall_sets.extend(with_it.collect::<Vec<_>>());
        }
        ends.extend(cells.iter().map(|&finish| (cell, finish)));
    }
    wall_sets.sort_by_key(Vec::len);
    wall_sets.into_iter().flat_map(move |walls| {
        let maze = move |(start, finish)| Maze { size, start, finish, walls: walls.clone() };
        ends.clone().into_iter().map(maze)
    })
}
