//! From a source to a program: languages, standards, the cache, and what compilers say.
//! It runs its tools through `run`, and knows no problem.

pub mod builder;
mod cache;
pub mod compilation;
mod diagnostics;
pub mod garbage;
mod java;
pub mod languages;
pub mod refusal;
mod source;
mod standards;
mod tool;
pub mod toolchain;
mod variables;
