//! One program on one case: the rules, the comparison, the outcome and a hint.
//! It has programs built and run, and prints nothing.

pub(crate) mod autopsy;
pub(crate) mod comparison;
pub(crate) mod entrant;
pub(crate) mod failure;
mod form;
pub(crate) mod hint;
pub(crate) mod outcome;
pub(crate) mod program;
pub(crate) mod rules;
pub(crate) mod sharing;
pub mod solution;
pub(crate) mod verdict;
