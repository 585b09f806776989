//! One program on one case.

pub mod autopsy;
pub mod cases;
mod comparison;
pub mod entrant;
mod form;
pub mod hand_in;
pub mod hint;
mod layouts;
pub mod outcome;
pub mod program;
pub mod rules;
pub mod solution;
pub mod survey;
pub mod tree;
pub mod verdict;
