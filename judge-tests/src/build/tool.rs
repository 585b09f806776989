//! Runs a compiler, or anything else that is not being judged, and hears what it says.

use super::languages::Language;
use crate::run::company::Company;
use crate::run::disk::{Doubt, Watch};
use crate::run::scratch::Scratch;
use crate::text::shown::about;
use crate::warden::drain::both_ends;
use crate::warden::job::{Ending, Job};
use crate::warden::limits::{Limits, MB, STACK, UNLIMITED};
use crate::{Result, home, locked};
use std::collections::BTreeMap;
use std::env;
use std::fs::File;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

const TIME: Duration = Duration::from_secs(30);
pub const LIMITS: Limits =
    Limits { time: TIME, waiting: TIME, memory: 4096 * MB, stack: STACK, file_size: UNLIMITED };

pub struct Report {
    pub ending: Ending,
    /// Its standard output, and then its standard error.
    pub messages: String,
}

pub fn run(scratch: &mut Scratch, mut job: Job) -> Result<Report> {
    // The harness reads the messages, so they must not be translated.
    job.set_variable("LANGUAGE", "en");
    let ending = Company::Any.in_turn(|| scratch.run(&job))?;
    let output = File::open(&job.stdout).map(both_ends).unwrap_or_default();
    let messages = String::from_utf8_lossy(&output).into_owned() + &ending.errors;
    Ok(Report { ending, messages })
}

/// Where the compiler is, when it last changed, and what it says its version is. The file alone
/// would not do: rustup and pyenv keep one file, which starts whatever version is chosen.
pub fn compiler_version(language: &'static Language) -> Result<String> {
    static KNOWN: Mutex<BTreeMap<&str, String>> = Mutex::new(BTreeMap::new());
    if let Some(version) = locked(&KNOWN).get(language.compiler) {
        return Ok(version.clone());
    }
    let path = find_in_path(language.compiler)?;
    let changed = path.metadata().map_err(about(&path))?.mtime();
    let version = format!("{path:?} {changed} {}", ask_for_version(language)?);
    locked(&KNOWN).insert(language.compiler, version.clone());
    Ok(version)
}

fn find_in_path(program: &str) -> Result<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    let mut paths = env::split_paths(&folders).map(|folder| folder.join(program));
    Ok(paths.find(|path| path.is_file()).ok_or(format!("needs {program}, which is not in PATH"))?)
}

fn ask_for_version(language: &Language) -> Result<String> {
    let mut scratch = Scratch::new()?;
    let command = vec![language.compiler.into(), language.version_flag.into()];
    let mut job = Job::new(command, scratch.fresh_folder()?, LIMITS);
    // The choice of version may depend on the folder, so it is asked where the builds are made.
    job.folder = home::builds()?;
    let watch = Watch::start();
    let Report { messages, .. } = run(&mut scratch, job)?;
    watch.finish(&scratch, if messages.is_empty() { Doubt::Some } else { Doubt::None })?;
    Ok(messages)
}
