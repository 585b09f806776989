//! Paths and command lines for the user to copy.

use super::plan::Plan;
use crate::home::{self, root};
use crate::text::shown::printable_name;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// The command that repeats a stress round, for these sources.
pub fn replay(plan: &Plan, paths: &[PathBuf]) -> String {
    let options = plan.options;
    let values: [(&str, Option<OsString>); 7] = [
        ("--seed", Some(plan.seed.to_string().into())),
        ("--count", options.count.map(|count| count.to_string().into())),
        ("--judge", options.judge.map(|judge| judge.name.into())),
        ("--time-limit", options.time_limit.map(|time| time.as_secs_f64().to_string().into())),
        ("--memory-limit", options.megabytes.map(|limit| limit.to_string().into())),
        ("--from", options.from.clone().map(Into::into)),
        ("--save", options.save.as_ref().map(|_| plan.folder.clone().into())),
    ];
    let mut words = vec![command_name("stress"), plan.rules.problem.name.into()];
    for (flag, value) in values {
        if let Some(value) = value {
            words.extend([flag.into(), for_shell(&value)]);
        }
    }
    if options.generated_only {
        words.push("--generated-only".into());
    }
    if options.sanitize {
        words.push("--sanitize".into());
    }
    words.extend(paths.iter().map(|path| for_shell(path.as_os_str())));
    if !options.command.is_empty() {
        words.push("--".into());
        words.extend(options.command.iter().map(|word| for_shell(word)));
    }
    words.join(" ")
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
