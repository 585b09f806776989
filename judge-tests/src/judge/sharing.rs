//! Runs of a COMMAND may get in each other's way, since a folder that it names is the same for all.
//!
//! Its words cannot tell whether they do. The sign is a failure beside other runs, on a case that
//! it passes alone. But a program that fails only now and then gives the same sign, so one pass
//! proves little.

use super::failure::Failure;
use crate::build::tool::find_in_path;
use crate::cases::case::Case;
use crate::locked;
use crate::run::machine::Company;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

/// How often a failure beside other runs is repeated alone, at most.
pub const MOST_REPEATS: usize = 30;
/// For all the repeats of one program together. After that, a failure gets only one.
const TIME_FOR_REPEATS: Duration = Duration::from_secs(5);

/// What is known of one program's runs. By default they share no file.
pub struct Sharing {
    may_share_files: bool,
    runs_begun: AtomicUsize,
    runs_ended: AtomicUsize,
    time_left_for_repeats: Mutex<Duration>,
    first_collision: OnceLock<Collision>,
}

impl Default for Sharing {
    fn default() -> Sharing {
        Sharing {
            may_share_files: false,
            runs_begun: AtomicUsize::new(0),
            runs_ended: AtomicUsize::new(0),
            time_left_for_repeats: Mutex::new(TIME_FOR_REPEATS),
            first_collision: OnceLock::new(),
        }
    }
}

/// A run that failed beside others, on a case that the program then did not fail alone.
pub struct Collision {
    pub case: Case,
    pub failure: Failure,
    pub output: String,
}

impl Sharing {
    pub fn of_a_command(words: &[OsString]) -> Sharing {
        let is_only_a_binary = matches!(words, [only] if is_a_binary(only.as_ref()));
        Sharing { may_share_files: !is_only_a_binary, ..Sharing::default() }
    }

    /// Makes a run, and says whether another may have had its files at the same time.
    pub fn watch<T>(&self, run: impl FnOnce() -> T) -> (T, bool) {
        let ended_before = self.runs_ended.load(SeqCst);
        self.runs_begun.fetch_add(1, SeqCst);
        let result = run();
        let runs_meanwhile = self.runs_begun.load(SeqCst) - ended_before;
        self.runs_ended.fetch_add(1, SeqCst);
        (result, self.may_share_files && runs_meanwhile > 1)
    }

    /// Counts in a repeat that took so long, and says whether there is time for another.
    pub fn has_time_after(&self, repeat: Duration) -> bool {
        let mut left = locked(&self.time_left_for_repeats);
        *left = left.saturating_sub(repeat);
        !left.is_zero()
    }

    #[cfg(test)]
    pub fn set_time_for_repeats(&self, time: Duration) {
        *locked(&self.time_left_for_repeats) = time;
    }

    /// Says whether it is the first.
    pub fn note(&self, collision: Collision) -> bool {
        self.first_collision.set(collision).is_ok()
    }

    pub fn first_collision(&self) -> Option<&Collision> {
        self.first_collision.get()
    }

    pub fn company(&self) -> Company {
        if self.first_collision().is_some() { Company::Alone } else { Company::Any }
    }
}

/// A binary has a zero among its first bytes, and a script has none.
fn is_a_binary(program: &Path) -> bool {
    let is_bare_name = program.components().count() == 1;
    let path = if is_bare_name { find_in_path(program) } else { Some(program.into()) };
    let mut start = [0; 16];
    let file = path.and_then(|path| File::open(path).ok());
    file.is_some_and(|mut file| file.read_exact(&mut start).is_ok()) && start.contains(&0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::home;

    fn sharing(words: &[&str]) -> Sharing {
        Sharing::of_a_command(&words.iter().map(OsString::from).collect::<Vec<_>>())
    }

    #[test]
    fn only_a_lone_binary_is_known_to_share_no_file() {
        let script = home::root().join("scripts/judge.sh");
        let commands = [&["sh"][..], &["/bin/sh"], &["sh", "-c", ""], &[script.to_str().unwrap()]];
        assert_eq!(commands.map(|it| sharing(it).may_share_files), [false, false, true, true]);
    }

    #[test]
    fn both_of_two_runs_that_overlap_are_in_doubt_and_no_other() {
        let command = sharing(&["sh", "-c", ""]);
        assert_eq!(command.watch(|| command.watch(|| ())), (((), true), true));
        assert_eq!(command.watch(|| ()), ((), false));
        let source = Sharing::default();
        assert_eq!(source.watch(|| source.watch(|| ())), (((), false), false));
    }

    #[test]
    fn all_repeats_share_five_seconds() {
        let command = Sharing::default();
        let repeats = [2, 2, 1, 0].map(Duration::from_secs);
        assert_eq!(repeats.map(|it| command.has_time_after(it)), [true, true, false, false]);
    }
}
