//! One program on many inputs.

pub mod round;
pub mod shrink;
