//! Builds, starts and measures a process. Nothing here knows of a problem.

pub mod caller;
pub mod compile;
pub mod cores;
mod folders;
mod java;
pub mod job;
pub mod languages;
pub mod launch;
pub mod limits;
mod os;
mod processes;
pub mod scratch;
mod waiting;
#[allow(dead_code, reason = "`build.rs` makes a program of it; here it is checked for each target")]
mod warden;
