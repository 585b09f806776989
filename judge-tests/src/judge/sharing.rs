//! Runs of a COMMAND may get in each other's way, since a folder that it names is the same for all.
//!
//! Its words cannot tell whether they do. The sign is a failure beside other runs, on a case that
//! it passes alone.

use crate::build::tool::find_in_path;
use crate::run::machine::Company;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

/// What is known of one program's runs. By default they share no file.
#[derive(Default)]
pub struct Sharing {
    may_share_files: bool,
    runs_begun: AtomicUsize,
    runs_ended: AtomicUsize,
    has_collided: AtomicBool,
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

    pub fn note_a_collision(&self) {
        self.has_collided.store(true, SeqCst);
    }

    pub fn has_collided(&self) -> bool {
        self.has_collided.load(SeqCst)
    }

    pub fn company(&self) -> Company {
        if self.has_collided() { Company::Alone } else { Company::Any }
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
}
