//! The scripts' command line.

use crate::judge::rules::{Rules, Scope};
use crate::problem::Problem;
use crate::problem::online_judge::Judge;
use crate::text::shown::quoted;
use crate::{Result, problems};
use std::ffi::{OsStr, OsString};
use std::num::NonZeroU32;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

/// The flags that take no value.
const SWITCHES: [&str; 2] = ["--generated-only", "--sanitize"];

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
    pub csv: Option<PathBuf>,
    pub generated_only: bool,
    pub sanitize: bool,
    /// The words after PROBLEM that are no flags.
    pub paths: Vec<PathBuf>,
    pub command: Vec<OsString>,
}

impl Options {
    /// `flags` are the ones that the calling script takes, with `--` if it takes a COMMAND.
    pub fn parse(arguments: &[OsString], flags: &[&str]) -> Result<Options> {
        let mut options = Options::default();
        let mut arguments = arguments.iter().map(OsString::as_os_str);
        while let Some(argument) = arguments.next() {
            if argument == "--" && flags.contains(&"--") {
                options.command = arguments.by_ref().map(Into::into).collect();
                if options.command.is_empty() {
                    return Err("expected a COMMAND after --".into());
                }
                break;
            }
            let (name, attached_value) = split_at_equals_sign(argument);
            match flags.iter().find(|&&flag| name == flag && flag != "--") {
                None => options.add_word(argument)?,
                Some(flag) if SWITCHES.contains(flag) => options.switch_on(flag, attached_value)?,
                Some(flag) => options.set(flag, attached_value.or_else(|| arguments.next()))?,
            }
        }
        options.settle_the_problem()?;
        Ok(options)
    }

    fn add_word(&mut self, word: &OsStr) -> Result<()> {
        if word.as_bytes().starts_with(b"-") && !Path::new(word).exists() {
            return Err(
                format!("unexpected {}; see --help", quoted(&word.to_string_lossy())).into()
            );
        }
        match self.problem {
            None => self.problem = Some(problem_named(word)?),
            Some(_) => self.paths.push(word.into()),
        }
        Ok(())
    }

    fn switch_on(&mut self, flag: &str, value: Option<&OsStr>) -> Result<()> {
        if value.is_some() {
            return Err(format!("{flag} takes no value").into());
        }
        match flag {
            "--generated-only" => self.generated_only = true,
            "--sanitize" => self.sanitize = true,
            _ => return Err(format!("unknown flag {flag}").into()),
        }
        Ok(())
    }

    fn set(&mut self, flag: &str, value: Option<&OsStr>) -> Result<()> {
        let value = match value {
            Some(value) if !value.is_empty() && value != "--" => value,
            _ => return Err(format!("{flag} needs a value").into()),
        };
        let bad = |what| format!("{flag} takes {what}, not {}", quoted(&value.to_string_lossy()));
        let positive =
            || parsed(value).map(NonZeroU32::get).ok_or(bad("a number from 1 to 2^32 - 1"));
        match flag {
            "--cases" => self.cases = Some(value.into()),
            "--save" => self.save = Some(value.into()),
            "--from" => self.from = Some(value.into()),
            "--csv" => self.csv = Some(value.into()),
            "--seed" => self.seed = Some(parsed(value).ok_or(bad("a whole number below 2^64"))?),
            "--count" => self.count = Some(positive()? as usize),
            "--memory-limit" => self.megabytes = Some(positive()?.into()),
            "--time-limit" => self.time_limit = Some(seconds(value).ok_or(bad("seconds above 0"))?),
            "--judge" => self.judge = Some(judge_named(value)?),
            _ => return Err(format!("unknown flag {flag}").into()),
        }
        Ok(())
    }

    /// A judge implies its problem. Some options make sense only for one.
    fn settle_the_problem(&mut self) -> Result<()> {
        if let Some(judge) = self.judge {
            let has_it = |problem: &Problem| {
                problems::judges(problem).iter().any(|own| own.name == judge.name)
            };
            self.problem =
                self.problem.or(problems::ALL.into_iter().find(|problem| has_it(problem)));
            if !self.problem.is_some_and(has_it) {
                let all = problems::judge_names();
                return Err(
                    format!("{} does not have that problem; there are {all}", judge.name).into()
                );
            }
        }
        let names_a_path = [&self.cases, &self.from, &self.csv].iter().any(|path| path.is_some());
        if self.problem.is_none() && (names_a_path || !self.command.is_empty()) {
            return Err(
                "a COMMAND, --cases, --csv or --from is for one problem: name the PROBLEM".into()
            );
        }
        Ok(())
    }

    /// The problem that was named, or else all of them.
    pub fn problems(&self) -> &[&'static Problem] {
        if self.problem.is_some() { self.problem.as_slice() } else { &problems::ALL }
    }

    pub fn rules(&self, problem: &'static Problem) -> Rules {
        let is_for_our_solution = self.paths.is_empty() && self.command.is_empty();
        let scope = if self.cases.is_some() {
            Scope::AsGiven
        } else if is_for_our_solution {
            Scope::Everything
        } else {
            Scope::Statement
        };
        let Options { judge, time_limit, megabytes, sanitize, .. } = *self;
        Rules { problem, judge, scope, time_limit, megabytes, sanitize }
    }
}

/// `--judge=timus` is a name and a value.
fn split_at_equals_sign(argument: &OsStr) -> (&OsStr, Option<&OsStr>) {
    let mut parts = argument.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
    (parts.next().unwrap_or_default(), parts.next())
}

pub fn parsed<T: FromStr>(word: &OsStr) -> Option<T> {
    word.to_str()?.parse().ok()
}

fn seconds(word: &OsStr) -> Option<Duration> {
    let time = Duration::try_from_secs_f64(parsed(word)?).ok()?;
    (!time.is_zero()).then_some(time)
}

pub fn problem_named(name: &OsStr) -> Result<&'static Problem> {
    problems::ALL.into_iter().find(|problem| name == problem.name).ok_or_else(|| {
        let known = problems::names();
        format!("no problem {}; there are {known}", quoted(&name.to_string_lossy())).into()
    })
}

fn judge_named(name: &OsStr) -> Result<&'static Judge> {
    let mut all = problems::ALL.into_iter().flat_map(problems::judges);
    all.find(|judge| name == judge.name).ok_or_else(|| {
        let known = problems::judge_names();
        format!("no judge {}; there are {known}", quoted(&name.to_string_lossy())).into()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Options> {
        let arguments: Vec<_> = line.split(' ').map(OsString::from).collect();
        Options::parse(
            &arguments,
            &["--judge", "--save", "--seed", "--memory-limit", "--sanitize", "--"],
        )
    }

    #[test]
    fn a_value_may_follow_an_equals_sign() {
        let options = parse("--judge=timus --save=a=b --seed 7 -- cat --seed=8").unwrap();
        assert_eq!(options.judge.unwrap().name, "timus");
        assert_eq!(options.problem.unwrap().name, "cube_maze");
        assert_eq!((options.save.unwrap(), options.seed), ("a=b".into(), Some(7)));
        assert_eq!(options.command, ["cat", "--seed=8"]);
        assert_eq!(parse("camelot a=b.c").unwrap().paths, [Path::new("a=b.c")]);
    }

    #[test]
    fn a_flag_overrides_a_judges_limit() {
        let megabytes = |line| {
            let options = parse(line).unwrap();
            options.rules(options.problem.unwrap()).limits(None).memory >> 20
        };
        assert_eq!(megabytes("--judge timus"), 64);
        assert_eq!(megabytes("--judge timus --memory-limit 1000"), 1000);
    }

    #[test]
    fn a_value_in_the_wrong_place_is_refused() {
        for (line, message) in [
            ("--save= x", "--save needs a value"),
            ("--sanitize=yes", "--sanitize takes no value"),
            ("--count=5", "unexpected \"--count=5\"; see --help"),
            ("--=cat", "unexpected \"--=cat\"; see --help"),
        ] {
            assert_eq!(parse(line).err().unwrap().to_string(), message);
        }
    }
}
