//! What every problem has: a `Problem`, its `Instance`s and its `Judge`s.
//! It knows no problem by name, and uses only `text`.

mod instance;
pub(crate) mod online_judge;
pub mod rng;
pub(crate) mod smaller;
pub(crate) mod words;

pub(crate) use instance::{Entry, Extent, Instances, Shape, boxed};
pub use instance::{Inputs, Instance};

use crate::Result;
use online_judge::Judge;
use std::io::Read;

pub struct Problem {
    /// Also the name of the solution's crate and of the folder of cases.
    pub name: &'static str,
    /// A source whose path holds this, in any letter case, is meant for the problem.
    pub keyword: &'static str,
    pub files: Option<Files>,
    pub(crate) judges: &'static [Judge],
    /// The stored case that is the statement's example.
    pub sample: &'static str,
    /// If so, an explanation has to be told which entry.
    pub answer_is_table: bool,
    pub parse: fn(&str) -> Result<Box<dyn Instance>>,
    pub inputs: Inputs,
    pub benchmarks: &'static [Benchmark],
}

impl Problem {
    pub(crate) fn is_named_in(&self, path: &str) -> bool {
        path.to_lowercase().contains(self.keyword)
    }

    /// Reads one input to its end, in any of the saved forms.
    pub(crate) fn read(&self, source: impl Read) -> Result<Box<dyn Instance>> {
        (self.parse)(&words::read_input(source)?)
    }
}

/// The files that the statement has a solution use in place of the standard streams.
#[derive(Clone, Copy)]
pub struct Files {
    pub input: &'static str,
    pub output: &'static str,
}

pub struct Benchmark {
    pub name: &'static str,
    pub input: fn() -> String,
}
