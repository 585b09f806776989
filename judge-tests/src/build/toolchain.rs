//! A language's tools on this machine: the commands that build and start a program, and whether
//! they work at all.

use super::cache::files_read::FurtherFiles;
use super::compilation::Compilation;
use super::departure::Departure;
use super::garbage::{self, Shortage};
use super::languages::{CLASSPATH, Checks, Language, Runtime};
use super::refusal::NotBuilt;
use super::source::Source;
use super::tool::{self, Compiler};
use super::variables::{self, ONLINE_JUDGE, Symbol};
use crate::Result;
use crate::run::launch::Launch;
use crate::run::scratch::Scratch;
use crate::text::shown::cut;
use crate::warden::limits::Bytes;
use std::env;
use std::ffi::OsString;
use std::fs::Metadata;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// What every compiler calls the program that it makes.
const EXECUTABLE: &str = "main";

/// What the rules ask of a build.
#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    pub online_judge: Symbol,
    /// The judge's own, by a language's name.
    pub flag_by_language: &'static [(&'static str, &'static str)],
    pub sanitize: bool,
    pub memory_limit: Bytes,
}

#[derive(Clone)]
pub struct Toolchain {
    pub language: &'static Language,
    pub settings: Settings,
    compiler: Compiler,
    junk_flag: Option<&'static str>,
}

impl Toolchain {
    pub fn new(language: &'static Language, settings: Settings) -> Result<Toolchain, NotBuilt> {
        let compiler = Compiler::of(language)?;
        let toolchain = Toolchain { language, settings, compiler, junk_flag: None };
        match toolchain.checks() {
            Some(checks) => toolchain.with_the_checks_that_work(checks),
            None => Ok(toolchain),
        }
    }

    fn with_the_checks_that_work(self, checks: &Checks) -> Result<Toolchain, NotBuilt> {
        let with_junk = Toolchain { junk_flag: checks.junk_flag, ..self.clone() };
        if with_junk.fault_in_running()?.is_none() {
            return Ok(with_junk);
        }
        let Some(fault) = self.fault_in_running()? else {
            return Ok(self);
        };
        let plain = Toolchain { settings: Settings { sanitize: false, ..self.settings }, ..self };
        Err(match plain.fault_in_running()? {
            Some(fault) => NotBuilt::Machine(fault),
            None => NotBuilt::NoSanitizers(format!(
                "--sanitize cannot work on this machine: with the sanitizers, {fault}"
            )),
        })
    }

    /// The checks that its programs are built with.
    pub fn checks(&self) -> Option<&'static Checks> {
        if self.settings.sanitize { self.language.checks } else { None }
    }

    fn further_files(&self) -> FurtherFiles {
        if self.has_a_search_path() { FurtherFiles::Unknown } else { self.language.further_files }
    }

    fn has_a_search_path(&self) -> bool {
        let is_set = |name: &&str| env::var_os(name).is_some_and(|value| !value.is_empty());
        self.language.search_paths.iter().any(is_set)
    }

    /// The flag that defines the symbol. A source that cannot tell the difference goes without, and
    /// so needs only one build for all judges.
    pub fn online_judge_flag(&self, source: &Source) -> Option<&'static str> {
        let can_tell =
            source.mentions(ONLINE_JUDGE) || source.includes_by_a_path || self.has_a_search_path();
        let is_defined = self.settings.online_judge != Symbol::Undefined;
        self.language.online_judge.filter(|_| is_defined && can_tell)
    }

    pub fn compilation<'a>(&'a self, source: &'a Source, departure: Departure) -> Compilation<'a> {
        let language = self.language;
        let mut arguments = language.flags.to_vec();
        // A standard overrides the judge's flag. That stays all the same, so that the cache tells
        // a standard which was needed there from one which is needed by default.
        let judges = self.settings.flag_by_language.iter();
        arguments.extend(judges.filter(|(name, _)| *name == language.name).map(|(_, flag)| flag));
        arguments.extend(departure.standard.map(|it| it.flag).or(language.first_standard));
        arguments.extend(departure.workaround.iter().flat_map(|workaround| workaround.flags));
        if !departure.without_online_judge {
            arguments.extend(self.online_judge_flag(source));
        }
        if let Some(checks) = self.checks() {
            arguments.extend(checks.flags);
            arguments.extend(self.junk_flag);
        }
        arguments.push(&source.file);
        arguments.extend(language.last_flags);
        Compilation {
            compiler: &self.compiler,
            arguments,
            departure,
            file: &source.file,
            text: &source.text,
            further_files: self.further_files(),
        }
    }

    /// Starts the program that was built in `folder`.
    pub fn launch(&self, source: &Source, folder: &Path, departure: Departure) -> Launch {
        let has_online_judge =
            self.settings.online_judge != Symbol::Undefined && !departure.without_online_judge;
        let command = match self.language.runtime {
            Runtime::Native => vec![folder.join(EXECUTABLE).into()],
            Runtime::Python => {
                vec![(&self.compiler.program).into(), folder.join(&source.file).into()]
            }
            Runtime::Java => java_command(self.settings, folder, &source.main_class),
        };
        let mut variables = vec![garbage::for_go(self.settings.memory_limit)];
        if has_online_judge {
            variables.push((ONLINE_JUDGE, "true".into()));
        }
        if let Some(checks) = self.checks() {
            variables.extend(checks.variables.iter().map(|&[name, value]| (name, value.into())));
        }
        Launch { variables, withheld: variables::withheld(), ..Launch::new(command) }
    }

    /// The same launch with other heaps, if the language has a heap to size.
    pub fn launches_against(&self, shortage: Shortage, first: &Launch) -> Vec<Launch> {
        let Some(heap) = self.language.heap else {
            return Vec::new();
        };
        let end = first.command.iter().take_while(|&word| word != heap.flags_end_at).count();
        let with = |flags: [String; 2]| {
            let mut launch = first.clone();
            launch.command.splice(end..end, flags.map(OsString::from));
            launch
        };
        (heap.other_sizes)(shortage, self.settings.memory_limit).into_iter().map(with).collect()
    }

    /// Whether `folder` holds something to start. A compiler also succeeds on a library.
    pub fn has_made_a_program(&self, folder: &Path) -> bool {
        let may_be_run = |file: Metadata| file.permissions().mode() & 0o111 != 0;
        self.language.runtime != Runtime::Native
            || folder.join(EXECUTABLE).metadata().is_ok_and(may_be_run)
    }

    /// Why not even an empty program builds, if so. An older build would prove nothing.
    pub fn fault_in_building(&self) -> Result<Option<String>> {
        match self.build_empty_program(FurtherFiles::Unknown) {
            Ok(_) => Ok(None),
            Err(not_built) => self.fault_behind(not_built).map(Some),
        }
    }

    /// Why not even an empty program builds and runs, if so.
    pub fn fault_in_running(&self) -> Result<Option<String>> {
        let launch = match self.build_empty_program(self.further_files()) {
            Ok(launch) => launch,
            Err(not_built) => return self.fault_behind(not_built).map(Some),
        };
        let mut scratch = Scratch::new()?;
        let job = launch.job_in(scratch.fresh_folder()?, tool::LIMITS)?;
        let tool::Finished { ending, messages } = tool::run(&mut scratch, job)?;
        if ending.is_success() {
            return Ok(None);
        }
        let words: Vec<_> = messages.split_whitespace().collect();
        let message = if words.is_empty() { ending.status.to_string() } else { words.join(" ") };
        Ok(Some(self.fault("run", &message)))
    }

    /// Where the `further_files` count as unknown, no other process's build is used.
    fn build_empty_program(&self, further_files: FurtherFiles) -> Result<Launch, NotBuilt> {
        let source = Source::new(self.language, "", self.language.empty_program.as_bytes());
        let usual = self.compilation(&source, Departure::default());
        let folder = Compilation { further_files, ..usual }.through_the_cache()?;
        Ok(self.launch(&source, &folder, Departure::default()))
    }

    /// It is an error if the compiler did not even get to refuse the empty program.
    fn fault_behind(&self, not_built: NotBuilt) -> Result<String> {
        match not_built {
            NotBuilt::Refused(refusal) => Ok(self.fault("build", &refusal.cause())),
            NotBuilt::Machine(message) | NotBuilt::NoSanitizers(message) => Err(message.into()),
        }
    }

    fn fault(&self, step: &str, message: &str) -> String {
        format!("no {} program can {step} here: {}", self.language.name, cut(message, 300))
    }
}

const JAVA: [&str; 10] = [
    "java",
    // Java 8 lacks some of these.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-Xss256m",
    // Without this, an endless recursion has Java take over 1 GB to look through the stack.
    "-XX:StackReservedPages=0",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    // Java's own warnings would go to standard output.
    "-Xlog:disable",
    "-Xlog:all=warning:stderr",
    // It may have its locale from elsewhere than `LC_ALL`.
    "-Duser.language=en",
    "-Duser.country=US",
];

fn java_command(settings: Settings, folder: &Path, main_class: &str) -> Vec<OsString> {
    let mut command = Vec::from(JAVA.map(OsString::from));
    command.extend(garbage::java_flags(settings.memory_limit).map(OsString::from));
    command.extend(garbage::java_flags_to_mark_a_full_heap().map(OsString::from));
    if settings.online_judge != Symbol::Undefined {
        command.push(format!("-D{ONLINE_JUDGE}=true").into());
    }
    let mut class_path = OsString::from(folder);
    if let Some(users) = env::var_os(CLASSPATH) {
        class_path.extend([":".into(), users]);
    }
    command.extend(["-cp".into(), class_path, main_class.into()]);
    command
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::languages::{self, C, CPP, GO, PYTHON, RUST, Standard};
    use crate::warden::limits::MB;

    const PLAIN: Settings = Settings {
        online_judge: Symbol::Undefined,
        flag_by_language: &[],
        sanitize: false,
        memory_limit: 64 * MB,
    };

    fn toolchain(language: &'static Language, settings: Settings) -> Toolchain {
        Toolchain { language, settings, compiler: Compiler::named("/real"), junk_flag: None }
    }

    fn launch(language: &'static Language, settings: Settings) -> Launch {
        let source = Source::new(language, "", b"");
        toolchain(language, settings).launch(&source, "built".as_ref(), Departure::default())
    }

    fn arguments(settings: Settings, text: &str, standard: Option<&'static Standard>) -> String {
        let departure = Departure { standard, ..Departure::default() };
        let source = Source::new(&RUST, "", text.as_bytes());
        toolchain(&RUST, settings).compilation(&source, departure).arguments.join(" ")
    }

    #[test]
    fn the_settings_and_the_standard_choose_the_flags() {
        let plain = "-O --edition=2021 main.rs";
        assert_eq!(arguments(PLAIN, "ONLINE_JUDGE", None), plain);
        assert_eq!(arguments(PLAIN, "", RUST.standards.last()), "-O --edition=2015 main.rs");
        let checked = Settings { sanitize: true, ..PLAIN };
        assert!(arguments(checked, "", None).contains(" -Coverflow-checks=on "));
        let online = Settings { online_judge: Symbol::Defined, ..PLAIN };
        assert!(arguments(online, "ONLINE_JUDGE", None).contains(" --cfg=ONLINE_JUDGE "));
        assert!(arguments(online, "online_judge", None).contains(" --cfg=ONLINE_JUDGE "));
        assert!(arguments(online, r#"include!("/a");"#, None).contains(" --cfg=ONLINE_JUDGE "));
        assert_eq!(arguments(online, "no word of it", None), plain);
        let own = Settings { flag_by_language: &[("C", "-c"), ("Rust", "-r")], ..PLAIN };
        assert_eq!(arguments(own, "", None), "-O -r --edition=2021 main.rs");
    }

    #[test]
    fn a_program_starts_by_itself_or_by_the_interpreters_own_path() {
        assert_eq!(launch(&C, PLAIN).command, ["built/main"]);
        assert_eq!(launch(&PYTHON, PLAIN).command, ["/real", "built/main.py"]);
    }

    #[test]
    fn char_is_signed_on_any_machine() {
        for language in [&C, &CPP] {
            let (toolchain, source) = (toolchain(language, PLAIN), Source::new(language, "", b""));
            assert!(
                toolchain
                    .compilation(&source, Departure::default())
                    .arguments
                    .contains(&"-fsigned-char")
            );
        }
    }

    #[test]
    fn java_is_told_of_its_limit_and_of_the_judge_and_warns_on_standard_error() {
        let online = Settings { online_judge: Symbol::Defined, ..PLAIN };
        let command = launch(&languages::JAVA, online).command;
        for flag in ["-Xms8m", "-DONLINE_JUDGE=true", "-Xlog:disable", "-Xlog:all=warning:stderr"] {
            assert!(command.contains(&flag.into()), "{flag}");
        }
        let [.., flag, class_path, class] = &command[..] else { panic!("{command:?}") };
        // The user's CLASSPATH may follow.
        let first_place = env::split_paths(class_path).next().unwrap();
        assert_eq!([flag, first_place.as_os_str(), class], ["-cp", "built", "Main"]);
    }

    #[test]
    fn go_is_told_of_its_limit() {
        assert_eq!(launch(&GO, PLAIN).variables, [("GOMEMLIMIT", format!("{}KiB", 56 * 1024))]);
    }
}
