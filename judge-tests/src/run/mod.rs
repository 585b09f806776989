//! Builds, starts and measures a process. Nothing here knows of a problem.
//!
//! `warden` and `processes` are not part of the library: `build.rs` makes a program of them.

pub mod caller;
pub mod compile;
pub mod cores;
mod folders;
mod java;
#[expect(dead_code, reason = "the warden uses the rest")]
pub mod job;
pub mod languages;
#[expect(dead_code, reason = "the warden uses the rest")]
pub mod limits;
#[expect(dead_code, reason = "the warden uses the rest")]
mod os;
pub mod scratch;
