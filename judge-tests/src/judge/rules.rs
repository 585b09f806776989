//! How a program is fed, limited and compared.

use super::cases::{self, Case, Listed, Skipped};
use super::verdict::Comparison;
use crate::problem::judge::{Channels, Judge};
use crate::problem::words::{decode, tidy};
use crate::problem::{Instance, Problem};
use crate::run::limits::{Limits, MB, UNLIMITED};
use crate::{Result, problems};
use std::path::Path;
use std::time::Duration;

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(1);

/// The inputs that a program has to solve. A judge replaces the first two by its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// For our solutions: all that they read, answered byte for byte.
    Everything,
    /// For other programs: the statement's strict form, and no more.
    Statement,
    /// The user's own inputs, whatever they hold.
    AsGiven,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub problem: &'static Problem,
    pub judge: Option<&'static Judge>,
    pub scope: Scope,
    /// These two override the judge's.
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
}

impl Rules {
    pub fn limits(&self) -> Limits {
        let judge = self.judge.unwrap_or(&Judge::PLAIN);
        let time = self.time_limit.or(judge.time_limit).unwrap_or(DEFAULT_TIME_LIMIT);
        let waiting = time.saturating_mul(3).saturating_add(Duration::from_secs(1));
        let memory = self.megabytes.or(judge.megabytes).map_or(UNLIMITED, |limit| limit * MB);
        Limits { time, waiting, memory }
    }

    /// With no judge, a program is offered the streams, the problem's files and all that any has.
    pub fn offers(&self, channels: Channels) -> bool {
        match (self.judge, channels) {
            (Some(judge), Channels::Streams) => judge.channels != Channels::Files,
            (Some(judge), _) => judge.channels == channels,
            (None, Channels::OutputPath) => {
                problems::judges(self.problem).iter().any(|judge| judge.channels == channels)
            }
            (None, _) => true,
        }
    }

    pub fn comparison(&self) -> Comparison {
        match self.judge {
            Some(_) => Comparison::Lines,
            None if self.goes_beyond_statement() => Comparison::Bytes,
            None => Comparison::Tokens,
        }
    }

    pub fn goes_beyond_statement(&self) -> bool {
        self.judge.is_none() && self.scope == Scope::Everything
    }

    /// The text that the program gets for an input, or `None` if it need not solve that.
    pub fn input(&self, instance: &dyn Instance) -> Option<String> {
        self.in_form(instance, instance.laid_out())
    }

    /// The same for an input that was read from `text`, whose lines are kept where that is fair.
    pub fn input_as_in(&self, instance: &dyn Instance, text: &str) -> Option<String> {
        match self.goes_beyond_statement() || instance.is_strict_form(text) {
            true => self.in_form(instance, text.into()),
            false => self.input(instance),
        }
    }

    fn in_form(&self, instance: &dyn Instance, text: String) -> Option<String> {
        match self.judge {
            Some(judge) => (judge.form)(instance, text),
            None => (self.scope != Scope::Statement || instance.within_statement()).then_some(text),
        }
    }

    /// An answer in the judge's wording.
    pub fn worded(&self, answer: String) -> String {
        let mut wordings =
            problems::judges(self.problem).iter().filter_map(|judge| judge.no_solution);
        match self.judge.and_then(|judge| judge.no_solution) {
            Some(own) if wordings.any(|line| answer.trim().eq_ignore_ascii_case(line)) => {
                format!("{own}\n")
            }
            _ => answer,
        }
    }

    /// The cases of a folder, or else the built-in ones, as the program is to get them.
    pub fn cases(&self, folder: Option<&Path>) -> Result<Vec<Listed>> {
        let listed = cases::list(folder.unwrap_or(&cases::built_in_folder(self.problem)))?;
        Ok(listed.into_iter().map(|listed| self.adapted(listed?)).collect())
    }

    pub fn adapted(&self, Case { name, input, expected }: Case) -> Listed {
        let expected = self.worded(tidy(&expected));
        if self.scope == Scope::AsGiven || self.goes_beyond_statement() {
            return Ok(Case { name, input, expected });
        }
        let text = decode(&input).unwrap_or_default();
        let input = (self.problem.parse)(&text).ok().and_then(|it| self.input_as_in(&*it, &text));
        // Only a judge has a case rewritten.
        match input.filter(|input| self.judge.is_some() || *input == text) {
            Some(input) => Ok(Case { name, input: input.into(), expected }),
            None => Err(Skipped { name, reason: self.why_not() }),
        }
    }

    /// Why an input is not given to the program.
    pub fn why_not(&self) -> String {
        match self.judge {
            Some(judge) => format!("{} has no such input", judge.name),
            None => "outside the statement's strict form".into(),
        }
    }
}
