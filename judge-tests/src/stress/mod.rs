//! One program on many inputs.

pub mod attempt;
pub mod inputs;
pub mod progress;
pub mod record;
pub mod round;
pub mod saved;
pub mod shrink;
