//! One program on many inputs: a round, and the shrinking of its failure.
//! It has each input judged, saves failures as cases, and prints only its progress.

pub mod attempt;
pub mod inputs;
pub mod progress;
pub mod record;
pub mod round;
pub mod saved;
pub mod shrink;
