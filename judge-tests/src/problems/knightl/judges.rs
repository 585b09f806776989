//! The judge that has KnightL.

use crate::problem::online_judge::{Channels, Judge};

pub const JUDGES: &[Judge] = &[Judge {
    name: "hackerrank",
    place: "HackerRank, \"KnightL on a Chessboard\"",
    advice: Some("It takes Rust."),
    channels: Channels::OutputPath,
    ..Judge::PLAIN
}];
