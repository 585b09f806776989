//! A language's tools on this machine: the commands that build and start a program, and whether
//! they work at all.

use super::cache::Shelf;
use super::compilation::Build;
use super::languages::{Checks, Language, Runtime, Standard};
use super::source::Source;
use super::tool;
use crate::Result;
use crate::run::launch::Launch;
use crate::run::scratch::Scratch;
use crate::text::shown::cut;
use crate::warden::limits::{Bytes, MB, UNLIMITED};
use std::ffi::OsString;
use std::path::Path;
use std::{env, error, fmt};

/// What the rules ask of a build.
#[derive(Clone, Copy)]
pub struct Settings {
    pub defines_online_judge: bool,
    pub sanitize: bool,
    pub memory_limit: Bytes,
}

#[derive(Clone)]
pub struct Toolchain {
    pub language: &'static Language,
    settings: Settings,
    version: String,
    junk_flag: Option<&'static str>,
}

/// Plain programs work on this machine, and checked ones do not.
#[derive(Debug)]
pub struct NoSanitizers(String);

impl fmt::Display for NoSanitizers {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "--sanitize cannot work on this machine: with the sanitizers, {}", self.0)
    }
}

impl error::Error for NoSanitizers {}

impl Toolchain {
    pub fn new(language: &'static Language, settings: Settings) -> Result<Toolchain> {
        let version = tool::compiler_version(language)?;
        let toolchain = Toolchain { language, settings, version, junk_flag: None };
        match toolchain.checks() {
            Some(checks) => toolchain.with_the_checks_that_work(checks),
            None => Ok(toolchain),
        }
    }

    fn with_the_checks_that_work(self, checks: &Checks) -> Result<Toolchain> {
        let with_junk = Toolchain { junk_flag: checks.junk_flag, ..self.clone() };
        if with_junk.fault_in_running()?.is_none() {
            return Ok(with_junk);
        }
        let Some(fault) = self.fault_in_running()? else {
            return Ok(self);
        };
        let plain = Toolchain { settings: Settings { sanitize: false, ..self.settings }, ..self };
        match plain.fault_in_running()? {
            Some(fault) => Err(fault.into()),
            None => Err(NoSanitizers(fault).into()),
        }
    }

    /// The checks that its programs are built with.
    pub fn checks(&self) -> Option<&'static Checks> {
        if self.settings.sanitize { self.language.checks } else { None }
    }

    pub fn shelf(&self) -> Shelf {
        let is_set = |name: &&str| env::var_os(name).is_some_and(|value| !value.is_empty());
        if self.language.search_paths.iter().any(is_set) { Shelf::Passing } else { Shelf::Lasting }
    }

    /// With no `standard`, under the one that is tried first.
    pub fn build<'a>(&'a self, source: &'a Source, standard: Option<&Standard>) -> Build<'a> {
        let language = self.language;
        let mut command = vec![language.compiler];
        command.extend(language.flags);
        command.extend(standard.map(|standard| standard.flag).or(language.first_standard));
        if self.settings.defines_online_judge {
            command.extend(language.online_judge);
        }
        if let Some(checks) = self.checks() {
            command.extend(checks.flags);
            command.extend(self.junk_flag);
        }
        command.push(&source.file);
        command.extend(language.last_flags);
        Build { file: &source.file, text: &source.text, command, compiler_version: &self.version }
    }

    /// Starts the program that was built in `folder`.
    pub fn launch(&self, source: &Source, folder: &Path) -> Launch {
        let command = match self.language.runtime {
            Runtime::Native => vec![folder.join("main").into()],
            Runtime::Python => {
                vec![self.language.compiler.into(), folder.join(&source.file).into()]
            }
            Runtime::Java => java_command(self.settings, folder, &source.main_class),
        };
        let variables = self.checks().map_or(&[][..], |checks| checks.variables);
        Launch { variables, ..Launch::new(command) }
    }

    /// Why not even an empty program builds, if so. An older build would prove nothing.
    pub fn fault_in_building(&self) -> Result<Option<String>> {
        Ok(self.build_empty_program(Shelf::Passing)?.err())
    }

    /// Why not even an empty program builds and runs, if so.
    pub fn fault_in_running(&self) -> Result<Option<String>> {
        let launch = match self.build_empty_program(self.shelf())? {
            Ok(launch) => launch,
            Err(fault) => return Ok(Some(fault)),
        };
        let mut scratch = Scratch::new()?;
        let job = launch.job_in(scratch.fresh_folder()?, tool::LIMITS)?;
        let tool::Report { ending, messages } = tool::run(&mut scratch, job)?;
        if ending.is_success() {
            return Ok(None);
        }
        let words: Vec<_> = messages.split_whitespace().collect();
        let message = if words.is_empty() { ending.status.to_string() } else { words.join(" ") };
        Ok(Some(self.fault("run", &message)))
    }

    /// The program, or else the compiler's fault.
    fn build_empty_program(&self, shelf: Shelf) -> Result<std::result::Result<Launch, String>> {
        let source = Source::new(self.language, self.language.empty_program.as_bytes());
        Ok(match self.build(&source, None).on_shelf(shelf)? {
            Ok(folder) => Ok(self.launch(&source, &folder)),
            Err(refusal) => Err(self.fault("build", refusal.cause())),
        })
    }

    fn fault(&self, step: &str, message: &str) -> String {
        format!("no {} program can {step} here: {}", self.language.name, cut(message, 300))
    }
}

fn java_command(settings: Settings, folder: &Path, main_class: &str) -> Vec<OsString> {
    let mut command: Vec<OsString> =
        ["java", "-Xss256m", "-XX:+UseSerialGC", "-XX:-UsePerfData"].map(Into::into).into();
    // A small first heap makes Java collect its garbage before that passes a memory limit. It
    // also makes Java slower, so it is no smaller than the limit calls for.
    if settings.memory_limit != UNLIMITED {
        let megabytes = (settings.memory_limit / MB / 8).clamp(8, 256);
        command.push(format!("-Xms{megabytes}m").into());
    }
    if settings.defines_online_judge {
        command.push("-DONLINE_JUDGE=true".into());
    }
    command.extend(["-cp".into(), folder.into(), main_class.into()]);
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn java_gets_a_small_heap_only_under_a_memory_limit() {
        for (memory_limit, flag) in [
            (UNLIMITED, None),
            (64 * MB, Some("-Xms8m")),
            (512 * MB, Some("-Xms64m")),
            (1_000_000 * MB, Some("-Xms256m")),
        ] {
            let settings = Settings { defines_online_judge: false, sanitize: false, memory_limit };
            let command = java_command(settings, "built".as_ref(), "Main");
            let mut words = command.iter().filter_map(|word| word.to_str());
            assert_eq!(words.find(|word| word.starts_with("-Xms")), flag);
        }
    }
}
