//! The scripts' command line.
//! It turns words into values and rules, and starts nothing.

pub mod values;
