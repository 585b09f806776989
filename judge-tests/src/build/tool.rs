//! Runs a compiler, or anything else that is not being judged, and hears what it says.

use super::languages::Language;
use super::variables;
use crate::run::disk::{LostOutput, Watch};
use crate::run::machine::{Company, THIS_MACHINE};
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
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

const TIME: Duration = Duration::from_secs(30);
pub const LIMITS: Limits =
    Limits { time: TIME, waiting: TIME, memory: 4096 * MB, stack: STACK, file_size: UNLIMITED };

pub struct Finished {
    pub ending: Ending,
    /// Its standard output, and then its standard error.
    pub messages: String,
}

pub fn run(scratch: &mut Scratch, mut job: Job) -> Result<Finished> {
    job.withheld = variables::withheld();
    // Go would read the same settings from the file that `go env -w` writes.
    job.set_variable("GOENV", "off");
    // A tool seldom comes near its limit, so no memory is set aside for it.
    let ending = THIS_MACHINE.in_turn(Company::Any, 0, || scratch.run(&job))?;
    let output = File::open(&job.stdout).map(both_ends).unwrap_or_default();
    let messages = String::from_utf8_lossy(&output).into_owned() + &ending.errors;
    Ok(Finished { ending, messages })
}

#[derive(Clone, Hash)]
pub struct Compiler {
    /// What starts it.
    pub program: String,
    /// Where it is, when it last changed, and what it says its version is. The file alone would
    /// not do: rustup and pyenv keep one file, which starts whatever version is chosen.
    version: String,
}

impl Compiler {
    pub fn of(language: &'static Language) -> Result<Compiler> {
        static KNOWN: Mutex<BTreeMap<&str, Compiler>> = Mutex::new(BTreeMap::new());
        if let Some(compiler) = locked(&KNOWN).get(language.compiler) {
            return Ok(compiler.clone());
        }
        let missing = || format!("needs {}, which is not in PATH", language.compiler);
        let path = find_in_path(language.compiler.as_ref()).ok_or_else(missing)?;
        let compiler = Compiler::at(&path, language, &ask_for_version(language)?)?;
        locked(&KNOWN).insert(language.compiler, compiler.clone());
        Ok(compiler)
    }

    /// `answer` is what it says when it is asked for its version.
    fn at(path: &Path, language: &Language, answer: &str) -> Result<Compiler> {
        let changed = path.metadata().map_err(about(path))?.mtime();
        Ok(Compiler {
            program: own_path_in(answer).unwrap_or(language.compiler).into(),
            version: format!("{path:?} {changed} {answer}"),
        })
    }

    #[cfg(test)]
    pub fn named(program: &str) -> Compiler {
        Compiler { program: program.into(), version: String::new() }
    }
}

/// An interpreter is asked for its path too. The one in PATH may be a script that looks for it
/// anew on each run, and the time of that would count as the program's.
fn own_path_in(answer: &str) -> Option<&str> {
    answer.lines().next().filter(|line| line.starts_with('/') && Path::new(line).is_file())
}

pub fn find_in_path(program: &Path) -> Option<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).map(|folder| folder.join(program)).find(|path| path.is_file())
}

fn ask_for_version(language: &Language) -> Result<String> {
    let mut scratch = Scratch::new()?;
    let mut command = vec![language.compiler.into()];
    command.extend(language.version_flags.iter().map(Into::into));
    let mut job = Job::new(command, scratch.fresh_folder()?, LIMITS);
    // The choice of version may depend on the folder, so it is asked where the builds are made.
    job.folder = home::builds()?;
    let watch = Watch::start();
    let Finished { messages, .. } = run(&mut scratch, job)?;
    let lost = if messages.is_empty() { LostOutput::Possible } else { LostOutput::RuledOut };
    watch.finish(&scratch, lost)?;
    Ok(messages)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::cache::files_read::FurtherFiles;
    use crate::build::compilation::Compilation;
    use std::time::UNIX_EPOCH;

    #[test]
    fn a_builds_key_changes_with_the_compilers_path_date_and_answer() {
        let scratch = Scratch::new().unwrap();
        let key = |name, seconds, answer| {
            let path = scratch.beside(name);
            let date = UNIX_EPOCH + Duration::from_secs(seconds);
            File::create(&path).unwrap().set_modified(date).unwrap();
            let compiler = &Compiler::at(&path, &crate::build::languages::C, answer).unwrap();
            let compilation = Compilation {
                compiler,
                arguments: Vec::new(),
                departure: Default::default(),
                file: "",
                text: b"",
                further_files: FurtherFiles::None,
            };
            compilation.key()
        };
        let first = key("gcc", 1, "12");
        let others =
            [key("gcc", 1, "12"), key("cc", 1, "12"), key("gcc", 2, "12"), key("gcc", 1, "13")];
        assert_eq!(others.map(|key| key == first), [true, false, false, false]);
    }
}
