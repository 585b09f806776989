//! How a program is fed, limited and compared.

use super::comparison::Comparison;
use crate::build::languages::Language;
use crate::build::toolchain::Settings;
use crate::build::variables::Symbol;
use crate::problem::Problem;
use crate::problem::online_judge::{Channels, Judge};
use crate::warden::answer::AnswerPlace;
use crate::warden::limits::{Bytes, CEILING, Limits, MB};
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
    /// Whether a source is built with its language's checks.
    pub sanitize: bool,
}

impl Rules {
    /// For another's program, with no option given.
    pub fn plain(problem: &'static Problem) -> Rules {
        Rules {
            problem,
            judge: None,
            scope: Scope::Statement,
            time_limit: None,
            megabytes: None,
            sanitize: false,
        }
    }

    /// A command has no known language.
    pub fn limits(&self, language: Option<&Language>) -> Limits {
        let judge = self.judge.unwrap_or(&Judge::PLAIN);
        let judges_time = judge.time_limit_for(language.map(|language| language.name));
        let time = self.time_limit.or(judges_time).unwrap_or(DEFAULT_TIME_LIMIT);
        Limits::new(time, self.memory_limit())
    }

    /// The user's, or else the judge's, or else the ceiling.
    pub fn memory_limit(&self) -> Bytes {
        let megabytes = self.megabytes.or(self.judge.and_then(|judge| judge.megabytes));
        megabytes.map_or(CEILING, |megabytes| megabytes * MB)
    }

    /// The same under another judge. Where a limit of that one is not known, today's stays: a
    /// program must not seem to pass there only because nobody knows what would stop it.
    pub fn moved_to(&self, judge: &'static Judge, language: Option<&Language>) -> Rules {
        let judges_time = judge.time_limit_for(language.map(|language| language.name));
        let time = self.time_limit.or(judges_time).unwrap_or(self.limits(language).time);
        let megabytes =
            self.megabytes.or(judge.megabytes).or(self.judge.and_then(|it| it.megabytes));
        Rules { judge: Some(judge), time_limit: Some(time), megabytes, ..*self }
    }

    /// For building a source.
    pub fn settings(&self) -> Settings {
        Settings {
            online_judge: match self.judge {
                None => Symbol::DefinedIfItCompiles,
                Some(_) if self.offers(Channels::Streams) => Symbol::Defined,
                Some(_) => Symbol::Undefined,
            },
            flag_by_language: self.judge.map_or(&[], |judge| judge.flag_by_language),
            sanitize: self.sanitize,
            memory_limit: self.memory_limit(),
        }
    }

    /// With no judge, a program is offered the streams, the problem's files and all that any has.
    pub fn offers(&self, channels: Channels) -> bool {
        match (self.judge, channels) {
            (Some(judge), Channels::Streams) => judge.channels != Channels::Files,
            (Some(judge), _) => judge.channels == channels,
            (None, Channels::OutputPath) => {
                self.problem.judges.iter().any(|judge| judge.channels == channels)
            }
            (None, _) => true,
        }
    }

    pub fn answer_place(&self) -> AnswerPlace {
        if self.offers(Channels::OutputPath) {
            // HackerRank's stubs create their file, also where the program then prints its answer.
            AnswerPlace::FileUnlessEmpty
        } else if !self.offers(Channels::Streams) {
            AnswerPlace::File
        } else if self.offers(Channels::Files) && self.problem.files.is_some() {
            AnswerPlace::FileIfItExists
        } else {
            AnswerPlace::StandardOutput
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
impl Rules {
    pub fn of_judge(name: &str) -> Rules {
        let under = |problem: &'static Problem| {
            let judge = problem.judges.iter().find(|judge| judge.name == name)?;
            Some(Rules { judge: Some(judge), ..Rules::plain(problem) })
        };
        crate::catalogue::ALL.into_iter().find_map(under).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::languages;
    use crate::catalogue::{camelot, cube_maze, knightl};

    #[test]
    fn the_default_is_one_second_and_the_ceiling() {
        let limits = Rules::plain(&cube_maze::PROBLEM).limits(None);
        assert_eq!(limits.time, Duration::from_secs(1));
        assert_eq!(limits.waiting, Duration::from_secs(4));
        assert_eq!(limits.memory, 1024 * MB);
    }

    #[test]
    fn hackerrank_has_a_time_for_each_language() {
        let hackerrank = Rules::of_judge("hackerrank");
        let seconds = |language| hackerrank.limits(language).time.as_secs();
        // C, C++, Rust, Python, Java, Pascal and Go. Where it is not known, it is the default.
        assert_eq!(languages::ALL.map(Some).map(seconds), [2, 2, 1, 10, 5, 1, 6]);
        assert_eq!(seconds(None), 1);
        let given = Rules { time_limit: Some(Duration::from_secs(3)), ..hackerrank };
        assert_eq!(given.limits(Some(&languages::PYTHON)).time.as_secs(), 3);
    }

    #[test]
    fn a_judge_compares_line_by_line() {
        let passes =
            |rules: Rules, output| rules.comparison().first_difference("1\n2\n", output).is_none();
        for output in ["1 2 ", "\n1\n2\n"] {
            assert!(passes(Rules::plain(&knightl::PROBLEM), output));
            assert!(!passes(Rules::of_judge("hackerrank"), output));
        }
    }

    #[test]
    fn the_rules_say_where_the_answer_is() {
        for (rules, is_in_the_file) in [
            (Rules::plain(&camelot::PROBLEM), [false, true, true]),
            (Rules::of_judge("usaco"), [true, true, true]),
            (Rules::of_judge("luogu"), [false, false, false]),
            (Rules::plain(&knightl::PROBLEM), [false, false, true]),
            (Rules::of_judge("hackerrank"), [false, false, true]),
        ] {
            let found =
                [None, Some(0), Some(1)].map(|length| rules.answer_place().is_the_file(length));
            assert_eq!(found, is_in_the_file);
        }
    }

    #[test]
    fn another_judge_lifts_a_limit_only_if_its_own_is_known() {
        let moved = |rules: Rules, name, language| {
            let limits =
                rules.moved_to(Rules::of_judge(name).judge.unwrap(), language).limits(language);
            (limits.time.as_secs(), limits.memory)
        };
        assert_eq!(moved(Rules::of_judge("timus"), "poj", None), (1, 64 * MB));
        assert_eq!(moved(Rules::of_judge("byoi"), "poj", None), (1, 1024 * MB));
        let plain = Rules::plain(&knightl::PROBLEM);
        assert_eq!(moved(plain, "hackerrank", Some(&languages::PYTHON)), (10, 512 * MB));
        let given = Rules { time_limit: Some(Duration::from_secs(3)), megabytes: Some(9), ..plain };
        assert_eq!(moved(given, "hackerrank", Some(&languages::PYTHON)), (3, 9 * MB));
    }

    #[test]
    fn online_judge_is_defined_unless_the_judge_uses_files() {
        let all =
            [Rules::plain(&knightl::PROBLEM), Rules::of_judge("usaco"), Rules::of_judge("ioi")];
        let symbols = [Symbol::DefinedIfItCompiles, Symbol::Undefined, Symbol::Defined];
        assert_eq!(all.map(|rules| rules.settings().online_judge), symbols);
    }

    #[test]
    fn options_override_a_judges_limits() {
        let timus = Rules::of_judge("timus");
        assert_eq!(timus.limits(None).memory, 64 * MB);
        let time_limit = Some(Duration::from_secs(5));
        let limits = Rules { time_limit, megabytes: Some(1000), ..timus }.limits(None);
        assert_eq!((limits.time.as_secs(), limits.waiting.as_secs()), (5, 16));
        assert_eq!(limits.memory, 1000 * MB);
    }

    #[test]
    fn only_our_own_solutions_are_compared_byte_for_byte() {
        let ours = |rules| Rules { scope: Scope::Everything, ..rules };
        assert!(ours(Rules::plain(&knightl::PROBLEM)).comparison() == Comparison::Bytes);
        assert!(ours(Rules::of_judge("poj")).comparison() == Comparison::Lines);
    }
}
