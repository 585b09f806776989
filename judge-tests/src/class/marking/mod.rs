//! What the scripts do with a class's sources.

pub mod by_pupil;
mod candidate;
mod exam;
mod examined;
mod for_a_letter;
pub mod on_cases;
pub mod on_rounds;
mod ranking;
mod unplaced;
