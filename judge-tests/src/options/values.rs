//! What a command line asks for.

use crate::catalogue;
use crate::judge::rules::{Rules, Scope};
use crate::problem::Problem;
use crate::problem::online_judge::Judge;
use crate::run::cores;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Options {
    pub problem: Option<&'static Problem>,
    pub judge: Option<&'static Judge>,
    pub cases: Option<PathBuf>,
    pub count: Option<usize>,
    pub jobs: Option<usize>,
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
    /// The problem that was named, or else all of them.
    pub fn problems(&self) -> &[&'static Problem] {
        if self.problem.is_some() { self.problem.as_slice() } else { &catalogue::ALL }
    }

    /// Whether the paths are a class's homework on all problems. A single source is none.
    pub fn are_for_pupils(&self) -> bool {
        match &self.paths[..] {
            _ if self.problem.is_some() => false,
            [] => false,
            [path] => path.is_dir(),
            _ => true,
        }
    }

    /// How many runs go at once, of programs that share no file.
    pub fn runs_at_once(&self) -> usize {
        self.jobs.unwrap_or(usize::MAX).min(cores::count())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::knightl;

    #[test]
    fn the_programs_and_the_cases_set_the_scope() {
        let scope = |options: Options| options.rules(&knightl::PROBLEM).scope;
        let none = Options::default;
        assert!(scope(none()) == Scope::Everything);
        assert!(scope(Options { paths: vec!["a.c".into()], ..none() }) == Scope::Statement);
        assert!(scope(Options { command: vec!["cat".into()], ..none() }) == Scope::Statement);
        assert!(scope(Options { cases: Some("a".into()), ..none() }) == Scope::AsGiven);
    }

    #[test]
    fn no_more_runs_go_at_once_than_there_are_cores() {
        let at_once = |jobs| Options { jobs, ..Options::default() }.runs_at_once();
        let cores = cores::count();
        assert_eq!([None, Some(1), Some(cores + 1)].map(at_once), [cores, 1, cores]);
    }

    #[test]
    fn a_folder_or_several_paths_without_a_problem_are_for_pupils() {
        let are_for_pupils = |paths: &[&str]| {
            Options { paths: paths.iter().map(Into::into).collect(), ..Options::default() }
                .are_for_pupils()
        };
        let all = [&[][..], &["a.c"], &["/"], &["a.c", "b.c"]];
        assert_eq!(all.map(are_for_pupils), [false, false, true, true]);
        assert_eq!(Options::default().problems().len(), catalogue::ALL.len());
    }
}
