//! The small process that starts programs and holds them to their limits, and what it is told.
//! It imports nothing else of the crate, as `build.rs` builds it alone. `os` has all system calls.

pub mod answer;
pub mod drain;
pub mod folders;
pub mod job;
pub mod limits;
pub mod os;
mod processes;
#[allow(dead_code, reason = "`build.rs` makes a program of it; here it is checked for each target")]
pub mod serve;
mod waiting;
