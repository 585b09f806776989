//! One program on many inputs.

pub mod inputs;
pub mod progress;
pub mod round;
pub mod saved;
pub mod shrink;
