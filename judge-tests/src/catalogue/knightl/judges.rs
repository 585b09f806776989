//! The judge that has KnightL.

use crate::problem::online_judge::{Channels, Judge};
use std::time::Duration;

pub const JUDGES: &[Judge] = &[Judge {
    name: "hackerrank",
    place: "HackerRank, \"KnightL on a Chessboard\"",
    advice: Some("It takes Rust."),
    channels: Channels::OutputPath,
    time_by_language: &[
        ("C", Duration::from_secs(2)),
        ("C++", Duration::from_secs(2)),
        ("Java", Duration::from_secs(5)),
        ("Go", Duration::from_secs(6)),
        ("Python", Duration::from_secs(10)),
    ],
    megabytes: Some(512),
    ..Judge::PLAIN
}];
