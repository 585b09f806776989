//! The judges that have Camelot.

use super::board::{Board, ROW, name};
use super::{generate, reference};
use crate::problem::Instance;
use crate::problem::online_judge::{Channels, Judge};
use std::collections::HashSet;
use std::time::Duration;

pub const JUDGES: &[Judge] = &[
    Judge {
        name: "usaco",
        place: "USACO training, or SPOJ RGB1333",
        advice: Some(
            "Warning: both take no Rust. USACO wants a first comment with ID:, LANG: and TASK: camelot.",
        ),
        channels: Channels::Files,
        time_limit: Some(Duration::from_secs(1)),
        ..Judge::PLAIN
    },
    Judge {
        name: "luogu",
        place: "Luogu P1930",
        advice: Some("It takes Rust 1.88, edition 2024."),
        form: |_, text| is_fair_up_to(&Board::parse(&text).ok()?, 40).then_some(text),
        shapes: Some(&[generate::SHAPES, generate::FORTY_ROWS]),
        ..Judge::PLAIN
    },
    Judge {
        name: "ioi",
        place: "DMOJ ioi98p5, or POJ 1178",
        advice: Some("DMOJ probably takes Rust, edition 2021. Warning: POJ takes no Rust."),
        form: one_word,
        shapes: Some(&[generate::CHESSBOARD]),
        ..Judge::PLAIN
    },
];

/// Whether the statement would allow a board, if it allowed so many rows.
pub fn is_fair_up_to(board: &Board, rows: usize) -> bool {
    board.size[ROW] <= rows
        && board.knights.iter().collect::<HashSet<_>>().len() == board.knights.len()
        && reference::knights_apart(board).is_none()
}

/// As in `D4A3A8H1H8`: an 8 x 8 board, with the king on a square of his own.
fn one_word(instance: &dyn Instance, text: String) -> Option<String> {
    let board = Board::parse(&text).ok()?;
    let fits = board.size == [8, 8] && !board.knights.contains(&board.king);
    if !fits || !instance.within_statement() {
        return None;
    }
    Some(board.pieces().map(name).collect::<String>() + "\n")
}
