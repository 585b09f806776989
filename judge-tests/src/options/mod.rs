//! The scripts' command line: the table of flags, and the values that they set.
//! It turns words into values and rules, and starts nothing.

pub mod flags;
pub mod parse;
pub mod values;
