//! Paths and command lines for the user to copy.

use super::plan::Plan;
use crate::home::{self, root};
use crate::options::flags;
use crate::options::values::Options;
use crate::text::shown::printable_name;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// The command that repeats a stress round, for these sources.
pub fn replay(plan: &Plan, paths: &[PathBuf]) -> String {
    command_line(
        "stress",
        &Options {
            problem: Some(plan.rules.problem),
            seed: Some(plan.seed),
            save: plan.options.save.as_ref().map(|_| plan.folder.clone()),
            paths: paths.into(),
            ..plan.options.clone()
        },
    )
}

/// The call of one of the harness's commands that has these options.
pub fn command_line(command: &str, options: &Options) -> String {
    let mut words = Vec::from_iter(options.problem.map(|problem| OsString::from(problem.name)));
    words.extend(flags::words_for(options));
    words.extend(options.paths.iter().map(Into::into));
    if !options.command.is_empty() {
        words.push("--".into());
        words.extend_from_slice(&options.command);
    }
    let words: Vec<_> = words.iter().map(|word| for_shell(word)).collect();
    format!("{} {}", command_name(command), words.join(" "))
}

/// What the user types in the working directory to start one of the harness's commands.
pub fn command_name(command: &str) -> String {
    if home::is_installed() {
        return format!("judge-tests {command}");
    }
    let name = format!("{command}.sh");
    let script = root().join("scripts").join(&name);
    let path = relative(&script);
    if path == Path::new(&name) { format!("./{name}") } else { for_shell(path.as_os_str()) }
}

pub fn from_here(path: &Path) -> String {
    printable_name(relative(path))
}

/// A path under the working directory, without that part.
fn relative(path: &Path) -> &Path {
    let Ok(here) = env::current_dir() else { return path };
    path.strip_prefix(here).unwrap_or(path)
}

fn for_shell(word: &OsStr) -> String {
    let plain = |sign: char| sign.is_alphanumeric() || "_-./=:+,".contains(sign);
    match word.to_str().filter(|word| !word.contains(char::is_control)) {
        Some(word) if !word.is_empty() && word.chars().all(plain) => word.into(),
        Some(word) => format!("'{}'", word.replace('\'', r"'\''")),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::knightl;
    use std::os::unix::ffi::OsStrExt;

    #[test]
    fn a_replay_names_its_problem_its_seed_and_its_own_folder() {
        let options = Options { save: Some("back".into()), ..Options::default() };
        let plan = Plan::new(&options, &knightl::PROBLEM, 7).unwrap();
        let line = replay(&plan, &["my a.c".into()]);
        let (script, arguments) = line.split_once(" knightl ").unwrap();
        assert!(script.contains("scripts/stress.sh"), "{line}");
        assert_eq!(arguments, "--seed 7 --save back/knightl 'my a.c'");

        let options = Options { command: vec!["cat".into()], ..Options::default() };
        assert!(command_line("stress", &options).ends_with(" -- cat"));
    }

    #[test]
    fn any_word_stays_one_word_to_the_shell() {
        for (word, quoted) in [
            (&b"a/b-1.c"[..], "a/b-1.c"),
            (b"", "''"),
            (b"it's $x", r"'it'\''s $x'"),
            (b"\xcf\n", r"$'\xcf\n'"),
        ] {
            assert_eq!(for_shell(OsStr::from_bytes(word)), quoted);
        }
    }
}
