//! Builds, starts and measures a process. Nothing here knows of a problem.

// From a source file to a program.
pub mod builder;
mod cache;
pub mod compile;
mod diagnostics;
mod java;
pub mod languages;
mod source;
mod standards;
mod tool;
pub mod toolchain;

// From a program to a run, and what its end means.
pub mod caller;
pub mod company;
pub mod cores;
pub mod disk;
pub mod faults;
pub mod launch;
pub mod scratch;
