//! The judges that have the cube.

use super::maze::NO_SOLUTION;
use crate::problem::online_judge::{Channels, Judge};
use std::time::Duration;

pub const JUDGES: &[Judge] = &[
    Judge {
        name: "byoi",
        place: "the Belarus IOI training camp",
        channels: Channels::Files,
        no_solution: Some(NO_SOLUTION),
        time_limit: Some(Duration::from_secs(1)),
        ..Judge::PLAIN
    },
    Judge {
        name: "timus",
        place: "Timus 1301",
        advice: Some("It takes Rust 1.75."),
        no_solution: Some("No solution"),
        time_limit: Some(Duration::from_secs(1)),
        megabytes: Some(64),
        // Delphi mode, in which `integer` has 32 bits.
        flag_by_language: &[("Pascal", "-Sd")],
        ..Judge::PLAIN
    },
    Judge {
        name: "poj",
        place: "POJ 2618",
        advice: Some("Warning: POJ takes no Rust."),
        no_solution: Some("no"),
        ..Judge::PLAIN
    },
];
