//! One program on one case.

pub mod cases;
pub mod program;
pub mod rules;
pub mod solution;
pub mod verdict;
