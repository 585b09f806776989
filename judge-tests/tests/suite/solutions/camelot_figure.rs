//! The tables that show insight 1 in Camelot's header follow from its formula.

use super::camelot_pattern::distances;
use crate::support::CAMELOT;
use judge_tests::catalogue::camelot::{Square, squares};
use judge_tests::judge::solution::source_of;

const SIZE: [usize; 2] = [3, 4];
const KNIGHT: Square = [0, 0];
const KING: Square = [0, 3];

fn jumps(from: Square, [row, column]: Square) -> usize {
    distances(SIZE, from)[row][column]
}

fn alone(to: Square) -> usize {
    jumps(KNIGHT, to)
}

fn walk(to: Square) -> usize {
    to[0].abs_diff(KING[0]).max(to[1].abs_diff(KING[1]))
}

fn start(pick_up: Square) -> usize {
    alone(pick_up) + walk(pick_up)
}

fn with_king(meeting: Square) -> usize {
    squares(SIZE).map(|pick_up| start(pick_up) + jumps(pick_up, meeting)).min().unwrap()
}

fn extra(meeting: Square) -> usize {
    with_king(meeting) - alone(meeting)
}

#[test]
fn the_header_has_the_right_figures() {
    let mut figure = String::new();
    for row in (0..SIZE[0]).rev() {
        let tables = [alone, walk, start, with_king, extra]
            .map(|table| [0, 1, 2, 3].map(|column| table([row, column]).to_string()).join(" "));
        figure += &format!("//!    {}    {}\n", row + 1, tables.join("      "));
    }
    assert!(source_of(CAMELOT).unwrap().contains(&figure), "The header should have:\n{figure}");
}
