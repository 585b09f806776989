//! One program on one case.

pub mod cases;
pub mod entrant;
mod layouts;
pub mod program;
pub mod rules;
pub mod solution;
mod tree;
pub mod verdict;
