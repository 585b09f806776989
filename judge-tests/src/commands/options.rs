//! The scripts' command line.

use crate::judge::entrant::Entrant;
use crate::judge::rules::{Rules, Scope};
use crate::problem::Problem;
use crate::problem::draw::count;
use crate::problem::online_judge::Judge;
use crate::problem::shown::{cut, quoted};
use crate::{Result, problems};
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

#[derive(Default)]
pub struct Options {
    pub problem: Option<&'static Problem>,
    pub judge: Option<&'static Judge>,
    pub cases: Option<PathBuf>,
    pub count: Option<usize>,
    pub seed: Option<u64>,
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
    pub save: Option<PathBuf>,
    pub from: Option<PathBuf>,
    pub generated_only: bool,
    /// The words after PROBLEM that are no flags.
    pub paths: Vec<PathBuf>,
    pub command: Vec<OsString>,
}

impl Options {
    /// `flags` are the ones that the calling script takes, with `--` if it takes a COMMAND.
    pub fn parse(arguments: &[OsString], flags: &str) -> Result<Options> {
        let mut options = Options::default();
        let mut arguments = arguments.iter();
        while let Some(argument) = arguments.next() {
            let word = &*argument.to_string_lossy();
            match (word, flags.split(' ').any(|flag| flag == word)) {
                ("--", true) => {
                    options.command = arguments.by_ref().cloned().collect();
                    if options.command.is_empty() {
                        return Err("expected a COMMAND after --".into());
                    }
                }
                ("--generated-only", true) => options.generated_only = true,
                (_, true) => {
                    let value =
                        arguments.next().filter(|value| !value.is_empty() && *value != "--");
                    options.set(word, value.ok_or(format!("{word} needs a value"))?)?;
                }
                _ if word.starts_with('-') && !Path::new(argument).exists() => {
                    return Err(format!("unexpected {}; see --help", quoted(word)).into());
                }
                _ if options.paths.is_empty() && options.problem.is_none() => {
                    options.problem = Some(problem_named(argument)?)
                }
                _ => options.paths.push(argument.into()),
            }
        }
        if let Some(judge) = options.judge {
            let has_it = |problem: &Problem| {
                problems::judges(problem).iter().any(|own| own.name == judge.name)
            };
            options.problem =
                options.problem.or(problems::ALL.into_iter().find(|problem| has_it(problem)));
            if !options.problem.is_some_and(has_it) {
                let all = problems::judge_names();
                return Err(
                    format!("{} does not have that problem; there are {all}", judge.name).into()
                );
            }
        }
        let for_one =
            options.cases.is_some() || options.from.is_some() || !options.command.is_empty();
        if for_one && options.problem.is_none() {
            return Err("a COMMAND, --cases or --from is for one problem: name the PROBLEM".into());
        }
        Ok(options)
    }

    fn set(&mut self, flag: &str, value: &OsStr) -> Result<()> {
        let shown = quoted(&value.to_string_lossy());
        let bad = |what| format!("{flag} takes {what}, not {shown}");
        let positive =
            || parsed(value).map(NonZeroU32::get).ok_or(bad("a number from 1 to 2^32 - 1"));
        match flag {
            "--cases" => self.cases = Some(value.into()),
            "--save" => self.save = Some(value.into()),
            "--from" => self.from = Some(value.into()),
            "--seed" => self.seed = Some(parsed(value).ok_or(bad("a whole number below 2^64"))?),
            "--count" => self.count = Some(positive()? as usize),
            "--memory-limit" => self.megabytes = Some(positive()?.into()),
            "--time-limit" => {
                let limit = parsed(value).and_then(|s| Duration::try_from_secs_f64(s).ok());
                self.time_limit =
                    Some(limit.filter(|limit| !limit.is_zero()).ok_or(bad("seconds above 0"))?);
            }
            "--judge" => {
                let mut all = problems::ALL.into_iter().flat_map(problems::judges);
                let unknown = format!("no judge {shown}; there are {}", problems::judge_names());
                self.judge = Some(all.find(|judge| value == judge.name).ok_or(unknown)?);
            }
            _ => return Err(format!("unknown flag {flag}").into()),
        }
        Ok(())
    }

    /// The problem that was named, or else all of them.
    pub fn problems(&self) -> &[&'static Problem] {
        if self.problem.is_some() { self.problem.as_slice() } else { &problems::ALL }
    }

    pub fn rules(&self, problem: &'static Problem) -> Rules {
        let scope = match (&self.cases, self.paths.is_empty() && self.command.is_empty()) {
            (Some(_), _) => Scope::AsGiven,
            (None, true) => Scope::Everything,
            (None, false) => Scope::Statement,
        };
        Rules {
            judge: self.judge,
            scope,
            time_limit: self.time_limit,
            megabytes: self.megabytes,
            ..Rules::plain(problem)
        }
    }

    /// The programs to judge: one at least.
    pub fn entrants(&self) -> Result<Vec<Entrant>> {
        match (self.paths.is_empty(), self.command.is_empty()) {
            (true, true) => Ok(vec![Entrant::OurSolution]),
            (true, false) => Ok(vec![Entrant::Command(self.command.clone())]),
            (false, false) => Err("expected a SOURCE or a COMMAND, not both".into()),
            (false, true) => {
                let (sources, others) = Entrant::sources(&self.paths)?;
                if !others.is_empty() {
                    let names: Vec<_> = others.iter().map(|path| path.to_string_lossy()).collect();
                    let (files, names) = (count(names.len(), "file"), cut(&names.join(", "), 300));
                    writeln!(io::stderr(), "Left out {files} in no known language: {names}")?;
                }
                Ok(sources)
            }
        }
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
