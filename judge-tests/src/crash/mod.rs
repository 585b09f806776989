//! Reads how a run has crashed from what it has printed, in each language's own way.
//! It only reads text, and starts no program.

pub mod exit_kind;
pub mod fault;
pub mod readers;
