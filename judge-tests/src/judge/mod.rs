//! One program on one case: the rules, the comparison, the outcome and a hint.
//! It has programs built and run, and prints nothing.

pub mod autopsy;
pub mod comparison;
pub mod entrant;
pub mod failure;
mod form;
pub mod hint;
pub mod outcome;
pub mod program;
pub mod rules;
pub mod solution;
pub mod verdict;
