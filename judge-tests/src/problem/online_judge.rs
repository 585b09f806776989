//! What sets one online judge apart from another.

use super::instance::{Instance, Shape};
use std::time::Duration;

pub struct Judge {
    /// For `--judge`.
    pub name: &'static str,
    /// Where to submit.
    pub place: &'static str,
    /// Whether it takes Rust, and what else a submitter has to know.
    pub advice: Option<&'static str>,
    pub channels: Channels,
    /// Rewrites an input from the statement's layout. Gives `None` if the judge has no such input.
    pub form: fn(&dyn Instance, String) -> Option<String>,
    /// For a stress round, if the problem's own shapes do not fit the judge's bounds.
    pub shapes: Option<&'static [&'static [Shape]]>,
    pub no_solution: Option<&'static str>,
    pub time_limit: Option<Duration>,
    /// By a language's name. These go before `time_limit`.
    pub time_by_language: &'static [(&'static str, Duration)],
    pub megabytes: Option<u64>,
    /// By a language's name, a flag of the judge's compiler that changes what a source means.
    pub flag_by_language: &'static [(&'static str, &'static str)],
}

impl Judge {
    /// The statement's inputs on the standard streams, and nothing else known.
    pub const PLAIN: Judge = Judge {
        name: "",
        place: "",
        advice: None,
        channels: Channels::Streams,
        form: |instance, text| instance.within_statement().then_some(text),
        shapes: None,
        no_solution: None,
        time_limit: None,
        time_by_language: &[],
        megabytes: None,
        flag_by_language: &[],
    };

    pub fn time_limit_for(&self, language: Option<&str>) -> Option<Duration> {
        let own = self.time_by_language.iter().find(|(name, _)| Some(*name) == language);
        own.map(|&(_, time)| time).or(self.time_limit)
    }
}

/// How a program gets its input and gives its answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Channels {
    Streams,
    /// The problem's `Files`.
    Files,
    /// The streams, but the answer may also go to the file that `$OUTPUT_PATH` names.
    OutputPath,
}
