//! From a source to a program: languages, standards, the cache, and what compilers say.
//! It runs its tools through `run`, and knows no problem.

pub(crate) mod builder;
mod cache;
pub mod compilation;
pub(crate) mod departure;
mod diagnostics;
pub(crate) mod garbage;
mod java;
pub(crate) mod languages;
pub(crate) mod refusal;
mod source;
mod standards;
pub(crate) mod tool;
pub(crate) mod toolchain;
pub(crate) mod variables;
mod ways_to_compile;
