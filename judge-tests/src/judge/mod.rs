//! One program on one case.

pub mod cases;
pub mod entrant;
pub mod hint;
mod layouts;
pub mod outcome;
pub mod program;
pub mod rules;
pub mod solution;
pub mod tree;
pub mod verdict;
