//! The command line of `judge.sh` and `stress.sh`.

use crate::judge::rules::{Rules, Scope};
use crate::judge::verdict::Comparison;
use crate::problem::Problem;
use crate::problem::shown::quoted;
use crate::run::limits::{Limits, UNLIMITED};
use crate::{Result, problems};
use std::ffi::{OsStr, OsString};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

pub struct Options {
    pub problem: Option<&'static Problem>,
    pub cases: Option<PathBuf>,
    pub count: usize,
    pub seed: Option<u64>,
    pub time_limit: Duration,
    pub save: Option<PathBuf>,
    /// Empty for our own solution.
    pub command: Vec<OsString>,
}

impl Options {
    pub const DEFAULT: Options = Options {
        problem: None,
        cases: None,
        count: 1000,
        seed: None,
        time_limit: Duration::from_secs(1),
        save: None,
        command: Vec::new(),
    };

    /// `flags` are the ones that the calling script takes.
    pub fn parse(arguments: &[OsString], flags: &[&str]) -> Result<Options> {
        let mut options = Options::DEFAULT;
        let mut arguments = arguments.iter();
        while let Some(argument) = arguments.next() {
            let word = &*argument.to_string_lossy();
            if word == "--" {
                options.command = arguments.by_ref().cloned().collect();
                if options.command.is_empty() {
                    return Err("expected a COMMAND after --".into());
                }
            } else if flags.contains(&word) {
                let value = arguments.next().filter(|value| !value.is_empty() && *value != "--");
                options.set(word, value.ok_or(format!("{word} needs a value"))?)?;
            } else if word.starts_with('-') || options.problem.is_some() {
                return Err(format!("unexpected {}; see --help", quoted(word)).into());
            } else {
                options.problem = Some(problem_named(argument)?);
            }
        }
        if options.problem.is_none() && (options.cases.is_some() || !options.command.is_empty()) {
            return Err("a COMMAND or a --cases folder is for one problem: name the PROBLEM".into());
        }
        Ok(options)
    }

    fn set(&mut self, flag: &str, value: &OsStr) -> Result<()> {
        let bad = |what| format!("{flag} takes {what}, not {}", quoted(&value.to_string_lossy()));
        match flag {
            "--cases" => self.cases = Some(value.into()),
            "--save" => self.save = Some(value.into()),
            "--seed" => self.seed = Some(parsed(value).ok_or(bad("a whole number below 2^64"))?),
            "--count" => {
                let count: NonZeroU32 = parsed(value).ok_or(bad("a number from 1 to 2^32 - 1"))?;
                self.count = count.get() as usize;
            }
            "--time-limit" => {
                let limit = parsed(value).and_then(|s| Duration::try_from_secs_f64(s).ok());
                self.time_limit =
                    limit.filter(|limit| !limit.is_zero()).ok_or(bad("seconds above 0"))?;
            }
            _ => return Err(format!("unknown flag {flag}").into()),
        }
        Ok(())
    }

    pub fn rules(&self, problem: &'static Problem) -> Rules {
        let (scope, comparison) = match (self.command.is_empty(), &self.cases) {
            (true, None) => (Scope::Everything, Comparison::Bytes),
            (true, Some(_)) => (Scope::Everything, Comparison::Tokens),
            (false, _) => (Scope::Statement, Comparison::Tokens),
        };
        let waiting = self.time_limit.saturating_mul(3).saturating_add(Duration::from_secs(1));
        let limits = Limits { time: self.time_limit, waiting, memory: UNLIMITED };
        Rules { problem, limits, scope, comparison }
    }

    /// The problem that was named, or else all of them.
    pub fn problems(&self) -> &[&'static Problem] {
        if self.problem.is_some() { self.problem.as_slice() } else { &problems::ALL }
    }
}

pub fn parsed<T: FromStr>(word: &OsStr) -> Option<T> {
    word.to_str()?.parse().ok()
}

pub fn problem_named(name: &OsStr) -> Result<&'static Problem> {
    problems::ALL.into_iter().find(|problem| name == problem.name).ok_or_else(|| {
        let known = problems::names();
        format!("no problem {}; there are {known}", quoted(&name.to_string_lossy())).into()
    })
}
