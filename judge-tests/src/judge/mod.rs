//! One program on one case.

pub mod autopsy;
mod comparison;
pub mod entrant;
mod form;
pub mod hand_in;
pub mod hint;
pub mod outcome;
pub mod program;
pub mod rules;
pub mod solution;
pub mod verdict;
