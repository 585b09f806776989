//! Builds, starts and measures a process. Nothing here knows of a problem.

pub mod compile;
pub mod scratch;
