//! What the scripts do with a class's sources.

pub mod by_pupil;
mod exam;
pub mod on_cases;
pub mod on_rounds;
mod ranking;
