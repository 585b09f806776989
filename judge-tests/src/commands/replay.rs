//! Paths and command lines for the user to copy.

use super::plan::Plan;
use crate::problem::shown::printable_name;
use crate::root;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// The command that repeats a stress round.
pub fn replay(Plan { options, rules, seed, folder, .. }: &Plan) -> String {
    let mut words: Vec<OsString> =
        vec![rules.problem.name.into(), "--seed".into(), seed.to_string().into()];
    let flags: [(&str, Option<OsString>); 6] = [
        ("--count", options.count.map(|count| count.to_string().into())),
        ("--judge", options.judge.map(|judge| judge.name.into())),
        ("--time-limit", options.time_limit.map(|time| time.as_secs_f64().to_string().into())),
        ("--memory-limit", options.megabytes.map(|limit| limit.to_string().into())),
        ("--from", options.from.clone().map(Into::into)),
        ("--save", options.save.as_ref().map(|_| folder.into())),
    ];
    words.extend(
        flags.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten(),
    );
    words.extend(options.generated_only.then(|| "--generated-only".into()));
    words.extend(options.paths.iter().map(Into::into));
    if !options.command.is_empty() {
        words.extend(["--".into()].into_iter().chain(options.command.clone()));
    }
    words.iter().fold(script("stress.sh"), |line, word| line + " " + &for_shell(word))
}

/// One of the scripts, as it is called from the working directory.
pub fn script(name: &str) -> String {
    let path = root().join("scripts").join(name);
    match relative(&path) {
        bare if bare == Path::new(name) => format!("./{name}"),
        path => for_shell(path.as_os_str()),
    }
}

pub fn from_here(path: &Path) -> String {
    printable_name(relative(path))
}

/// A path under the working directory, without that part.
fn relative(path: &Path) -> &Path {
    env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}

fn for_shell(word: &OsStr) -> String {
    let plain = |sign: char| sign.is_alphanumeric() || "_-./=:+,".contains(sign);
    match word.to_str().filter(|word| !word.contains(char::is_control)) {
        Some(word) if !word.is_empty() && word.chars().all(plain) => word.into(),
        Some(word) => format!("'{}'", word.replace('\'', r"'\''")),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
