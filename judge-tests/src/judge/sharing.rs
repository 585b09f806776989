//! Runs of a COMMAND may get in each other's way, since a folder that it names is the same for all.
//!
//! Its words cannot tell whether they do. Nor can its runs, since a program that fails only now and
//! then gives the same signs. So any COMMAND is taken to share files, unless it is only a binary.

use super::entrant::Entrant;
use crate::build::tool::find_in_path;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub fn may_share_files(entrant: &Entrant) -> bool {
    let Entrant::Command(words) = entrant else {
        return false;
    };
    !matches!(&words[..], [only] if is_a_binary(only.as_ref()))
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

    #[test]
    fn only_a_lone_binary_is_known_to_share_no_file() {
        let command = |words: &[&str]| Entrant::Command(words.iter().map(Into::into).collect());
        let script = home::root().join("scripts/judge.sh");
        let commands = [&["sh"][..], &["/bin/sh"], &["sh", "-c", ""], &[script.to_str().unwrap()]];
        assert_eq!(commands.map(|it| may_share_files(&command(it))), [false, false, true, true]);
    }

    #[test]
    fn nor_does_a_source() {
        assert!(!may_share_files(&Entrant::source("a.py".into())));
    }
}
