//! How a program is fed, limited and compared.

use super::comparison::Comparison;
use crate::problem::Problem;
use crate::problem::online_judge::{Channels, Judge};
use crate::problems;
use crate::run::limits::{Limits, MB, UNLIMITED};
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
    /// For another's program, with no option given.
    pub fn plain(problem: &'static Problem) -> Rules {
        Rules { problem, judge: None, scope: Scope::Statement, time_limit: None, megabytes: None }
    }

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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::cube_maze;

    fn under(problem: &'static Problem, name: &str) -> Rules {
        let judge = problems::judges(problem).iter().find(|judge| judge.name == name);
        Rules { judge: Some(judge.unwrap()), ..Rules::plain(problem) }
    }

    #[test]
    fn the_default_is_one_second_and_any_memory() {
        let limits = Rules::plain(&cube_maze::PROBLEM).limits();
        assert_eq!(limits.time, Duration::from_secs(1));
        assert_eq!(limits.waiting, Duration::from_secs(4));
        assert_eq!(limits.memory, UNLIMITED);
    }

    #[test]
    fn options_override_a_judges_limits() {
        let timus = under(&cube_maze::PROBLEM, "timus");
        assert_eq!(timus.limits().memory, 64 * MB);
        let time_limit = Some(Duration::from_secs(5));
        let limits = Rules { time_limit, megabytes: Some(1000), ..timus }.limits();
        assert_eq!((limits.time.as_secs(), limits.waiting.as_secs()), (5, 16));
        assert_eq!(limits.memory, 1000 * MB);
    }
}
