//! The compiled `camelot`.

use super::limits::confined;
use super::mutants::Mutant;
use super::sweep::{Question, Sweep, sizes_by_area};
use super::{answers, bad_input, limits, mutants, source, streams};
use crate::support::*;
use judge_tests::catalogue::camelot::reference::{AllPairs, best_gathering_with};
use judge_tests::catalogue::camelot::{Board, Square, squares};
use judge_tests::problem::rng::Rng;

const SAMPLE: &str = "8 8\nD 4\nA 3 A 8\nH 1 H 8\n";

#[test]
fn sample() {
    Folder::new().solve(CAMELOT, SAMPLE).assert_answer("10\n");
}

#[test]
fn stored_cases() {
    answers::assert_stored_cases(CAMELOT);
}

#[test]
fn stress() {
    answers::assert_stress_round(CAMELOT, 1000);
}

#[test]
fn saved_forms() {
    answers::assert_saved_forms(CAMELOT, "sample");
}

#[test]
fn squares_without_spaces_and_the_ioi_form() {
    let folder = Folder::new();
    for input in ["8 8\nD4\nA3 A8H1 H 8\n", "D4A3A8H1H8", "\u{feff}d4a3a8h1h8\r\n"] {
        folder.solve(CAMELOT, input).assert_answer("10\n");
    }
}

#[test]
fn files() {
    streams::assert_files(CAMELOT, "the number of rows");
}

#[test]
fn files_can_be_turned_off() {
    streams::assert_no_files_for(CAMELOT, "luogu");
}

#[test]
fn closed_pipe() {
    streams::assert_a_closed_pipe_is_an_error(CAMELOT);
}

#[test]
fn bad_input() {
    let (rows, column) = ("the number of rows from 1 to 300", "a column from A to E");
    bad_input::assert_messages(
        CAMELOT,
        &[
            (b"", 0, rows, ""),
            (b"8 5\n", 0, column, ""),
            (b"8 5\nD 4\nA", 0, "a row from 1 to 8", ""),
            (b"Camelot\n8 5\nD 4\n", 1, rows, "Camelot"),
            (b"D4 A3\n", 1, rows, "D4"),
            (b"D4I3", 1, "a column from A to H", "I3"),
            (b"8 5\r\nD four\r\n", 2, "a row from 1 to 8", "four"),
            (b"8 5\nD 18446744073709551617", 2, "a row from 1 to 8", "18446744073709551617"),
            (b"8 5\rD 4\rF 1\r", 3, column, "F"),
            (b"8 5\nD 4\nA 9\n", 3, "a row from 1 to 8", "9"),
            (b"8 5\nD 0\n", 2, "a row from 1 to 8", "0"),
            ("8 5\n\u{410} 4\n".as_bytes(), 2, column, r"\u{410}"),
            (b"8 5\n\xc0 4\n", 2, column, r"\u{fffd}"),
            (b"8 5\nD 4\nA 3\n10\n", 4, column, "10"),
        ],
    );
}

#[test]
fn damaged_input() {
    bad_input::assert_survives_damage(CAMELOT, SAMPLE);
    bad_input::assert_survives_damage(CAMELOT, "D4A3A8H1H8");
}

#[test]
fn from_one_square_to_a_full_board() {
    confined(CAMELOT, "1 1\nA 1\nA 1\n").assert_answer("0\n");
    // The knight cannot move, so the king walks the whole column.
    confined(CAMELOT, "300 1\nA 1\nA 300\n").assert_answer("299\n");

    let squares =
        (1..=300).flat_map(|row| ('A'..='Z').map(move |column| format!("{column} {row}\n")));
    let full = format!("300 26\nA 1\n{}", squares.collect::<String>());
    // By an all-pairs search, which takes seconds. The benchmark repeats it as camelot_300_full.
    confined(CAMELOT, full.clone()).assert_answer("299416\n");
    let message = "line 7803: expected at most 7800 knights, found \"A\"";
    confined(CAMELOT, full + "A 1\n").assert_refusal(message);
}

#[test]
fn beyond_the_limits() {
    limits::assert_refused(CAMELOT, ["0 5", "301 5"], "the number of rows from 1 to 300");
    limits::assert_refused(CAMELOT, ["5 0", "5 27"], "the number of columns from 1 to 26");
    limits::assert_reads_up_to_32_million_bytes(CAMELOT);
}

#[test]
fn source_text() {
    source::assert_fit_to_submit(CAMELOT);
}

const MUTANTS: &[Mutant] = &[
    ["king_has_no_diagonal_step", "down.max(across)", "down + across"],
    ["meets_where_the_knights_like_best", "meetings.is_empty() || carriers.is_empty()", "true"],
    ["needs_a_knight", "Some(0)", "None"],
    ["corner_exception_dropped", "near_end(knight.row, board.rows)", "false"],
    [
        "pattern_on_a_board_4_wide",
        "board.rows.min(board.columns) < 5",
        "board.rows.min(board.columns) < 4",
    ],
    [
        "rows_for_columns",
        "near_end(knight.column, board.columns)",
        "near_end(knight.column, board.rows)",
    ],
    [
        "only_the_last_row_counts_as_improved",
        "improved |= jump_into(row, one_back, two_back, jump_cost)",
        "improved = jump_into(row, one_back, two_back, jump_cost)",
    ],
    ["drops_a_meeting_too_soon", "meeting.sum < best", "meeting.sum + 1 < best"],
    [
        "eleven_sweeps",
        "sweep(rows.iter_mut().rev(), &jump_cost) && sweep(rows.iter_mut(), &jump_cost)",
        "for _ in 0..5 { \
             sweep(rows.iter_mut().rev(), &jump_cost); sweep(rows.iter_mut(), &jump_cost); \
         } false",
    ],
    [
        "fifty_tries",
        "best.min(total)",
        "static TRIES: std::sync::Mutex<u32> = std::sync::Mutex::new(1); \
         let mut tries = TRIES.lock().unwrap(); \
         *tries += 1; \
         if *tries <= 50 { best.min(total) } else { best }",
    ],
];

#[test]
fn stored_cases_catch_the_mutants() {
    mutants::assert_caught_by_stored_cases(CAMELOT, MUTANTS);
}

#[test]
#[ignore = "slow"]
fn generated_inputs_catch_the_mutants() {
    mutants::assert_caught_by_generated_inputs(CAMELOT, MUTANTS);
}

#[test]
#[ignore = "slow"]
fn sweep_of_every_small_board_and_a_million_seeded_ones() {
    let mut sweep = Sweep::of(CAMELOT, "answer(input)");
    for size @ [rows, columns] in sizes_by_area(30, 26) {
        let mut boards = seeded_boards(size);
        if rows <= 6 && columns <= 6 {
            boards.extend(every_board_with_one_or_two_knights(size));
        }
        boards.sort_by_key(|board| board.knights.len());
        let distances = AllPairs::of(size);
        sweep.assert_answers(boards.iter().map(|board| {
            let moves = best_gathering_with(&distances, board).map(|best| best.moves() as i64);
            Question { input: board.to_string(), expected: format!("{}\n", moves.unwrap_or(-1)) }
        }));
    }
    // Of the 780 sizes, 208 are narrow. A board of N squares has N^2 + N^3 small inputs.
    assert_eq!(sweep.inputs_checked, 208 * 2800 + 572 * 750 + 91 * 91 + 441 * 441);
}

fn every_board_with_one_or_two_knights(size: [usize; 2]) -> Vec<Board> {
    let mut boards = Vec::new();
    for king in squares(size) {
        for first in squares(size) {
            boards.push(Board { size, king, knights: vec![first] });
            let with_second = |second| Board { size, king, knights: vec![first, second] };
            boards.extend(squares(size).map(with_second));
        }
    }
    boards
}

/// A narrow size gets more, because routes turn most where there is least room.
fn seeded_boards(size @ [rows, columns]: [usize; 2]) -> Vec<Board> {
    let count = if rows.min(columns) < 5 { 2800 } else { 750 };
    let rng = &mut Rng::new(rows as u64, columns as u64);
    let square = |rng: &mut Rng| -> Square { size.map(|side| rng.within(0..=side - 1)) };
    let board = |_| {
        let knights = (0..rng.within(1..=6)).map(|_| square(rng)).collect();
        Board { size, king: square(rng), knights }
    };
    (0..count).map(board).collect()
}
