//! How a source file becomes a program that can be started.

use super::departure::Departure;
use super::diagnostics::Kind;
use super::languages::{self, Language, Runtime};
use super::refusal::{NotBuilt, Refusal};
use super::source::Source;
use super::toolchain::{Settings, Toolchain};
use super::ways_to_compile::{Compiled, WaysToCompile};
use crate::crash::exit_kind::ExitKind;
use crate::crash::fault::Fault;
use crate::run::launch::Launch;
use crate::text::alias::Alias;
use crate::text::shown::printable_name;
use crate::{Result, home};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const ONE_FILE: &str = "a judge takes one file";

/// A source that was handed in.
pub struct SourceFile {
    pub path: PathBuf,
    /// One source may be judged on several problems, and is built once for all.
    first_build: OnceLock<(Settings, Result<Built, NotBuilt>)>,
}

/// A program that was made from a source.
#[derive(Clone)]
pub struct Built {
    pub launch: Launch,
    pub toolchain: Toolchain,
    pub departure: Departure,
    pub alias: Alias,
    source: PathBuf,
}

impl SourceFile {
    pub fn new(path: PathBuf) -> SourceFile {
        SourceFile { path, first_build: OnceLock::new() }
    }

    pub fn build(&self, settings: Settings) -> Result<Built, NotBuilt> {
        let (first_settings, first) =
            self.first_build.get_or_init(|| (settings, build(&self.path, settings)));
        if *first_settings == settings { first.clone() } else { build(&self.path, settings) }
    }
}

impl Built {
    /// Its standard error, as the user is to see it.
    pub fn shown(&self, errors: &str) -> String {
        let errors = self.alias.applied_to(errors);
        match self.toolchain.language.heap {
            Some(heap) => (heap.without_its_notes)(&errors),
            None => errors,
        }
    }

    /// The fault that the program reports in its standard error, if one fits its end.
    pub fn fault_in(&self, errors: &str, end: ExitKind) -> Option<Fault> {
        let language = self.toolchain.language;
        let mut fault = Fault::of_a_source(errors, end, language.read_fault, &self.alias)?;
        if misses_a_neighbour(&fault.message, language, &self.source) {
            fault.message += &format!("; {ONE_FILE}");
        }
        Some(fault)
    }
}

fn build(path: &Path, settings: Settings) -> Result<Built, NotBuilt> {
    let language = languages::language_of(path).ok_or_else(|| no_known_language(path))?;
    let first_try = build_in(language, path, settings);
    let (Err(NotBuilt::Refused(first)), Some(second_language)) =
        (&first_try, languages::second_language_of(path))
    else {
        return first_try;
    };
    match build_in(second_language, path, settings) {
        Ok(mut built) => {
            built.departure.language = Some(second_language.name);
            Ok(built)
        }
        Err(NotBuilt::Refused(second)) if !gets_further(&second, first) => first_try,
        Err(not_built) => Err(not_built),
    }
}

fn no_known_language(path: &Path) -> String {
    let is_bare_name = path.components().count() == 1;
    let command = if is_bare_name { Path::new(".").join(path) } else { path.into() };
    format!(
        "a source file ends in one of {}; to run a program as it is, use -- {}",
        languages::extensions(),
        printable_name(command)
    )
}

/// A C compiler gives up at a C++ header, and so has few errors to show for it.
fn gets_further(second: &Refusal, first: &Refusal) -> bool {
    first.has(Kind::Fatal) || second.errors.len() < first.errors.len()
}

fn build_in(
    language: &'static Language,
    path: &Path,
    settings: Settings,
) -> Result<Built, NotBuilt> {
    if !path.is_file() {
        return Err("not a file".into());
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let source = Source::new(language, &stem, &fs::read(path)?);
    let toolchain = Toolchain::new(language, settings)?;
    let alias = Alias {
        copy: source.file.clone(),
        cache: home::builds()?.to_string_lossy().into_owned(),
        own: printable_name(path.file_name().unwrap_or_default()),
    };
    match compile(&toolchain, &source) {
        Ok(Compiled { folder, departure }) => Ok(Built {
            launch: toolchain.launch(&source, &folder, departure),
            toolchain,
            departure,
            alias,
            source: path.into(),
        }),
        Err(NotBuilt::Refused(mut refusal)) => {
            if !source.is_utf8 {
                refusal.notes.insert(0, "the file is not UTF-8".into());
            }
            let first_error = refusal.errors.first();
            if first_error.is_some_and(|error| misses_a_neighbour(&error.text, language, path)) {
                refusal.notes.push(ONE_FILE.into());
            }
            Err(NotBuilt::Refused(refusal.renamed(&alias)))
        }
        Err(other) => Err(other),
    }
}

/// Whether a message is about a file that lies beside the source.
fn misses_a_neighbour(message: &str, language: &Language, source: &Path) -> bool {
    let Some(name) = language.file_missed_in(message) else {
        return false;
    };
    let with_extensions = language.extensions.iter().map(|own| format!("{name}.{own}"));
    let mut names = with_extensions.chain([name.into()]);
    names.any(|name| {
        let neighbour = source.with_file_name(name);
        neighbour != source && neighbour.exists()
    })
}

fn compile(toolchain: &Toolchain, source: &Source) -> Result<Compiled, NotBuilt> {
    let refused = |message| Err(NotBuilt::Refused(Refusal::new(message, &source.file)));
    if toolchain.language.runtime == Runtime::Python && source.is_unreadable_to_python() {
        return refused("Python starts a file only in UTF-8, or in an encoding that it declares.");
    }
    let compiled = WaysToCompile::new(toolchain, source).first_success()?;
    if !toolchain.has_made_a_program(&compiled.folder) {
        return refused(toolchain.language.on_a_library);
    }
    Ok(compiled)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::languages::{C, RUST};

    #[test]
    fn cpp_is_blamed_where_c_stops_at_a_header_or_has_more_errors() {
        let refusal = |messages| Refusal::new(messages, "main.c");
        let [one, two] = ["error: a", "error: a\nerror: b"].map(refusal);
        assert!(gets_further(&two, &refusal("main.c:1: fatal error: iostream: No such file")));
        assert!(gets_further(&one, &two));
        assert!(!gets_further(&one, &one));
    }

    #[test]
    fn only_another_file_that_is_there_is_a_neighbour() {
        let this_file = home::root().join("judge-tests/src/build/builder.rs");
        let misses = |name| {
            let message = format!("error[E0583]: file not found for module `{name}`");
            misses_a_neighbour(&message, &RUST, &this_file)
        };
        assert_eq!(["source", "absent", "builder"].map(misses), [true, false, false]);
        assert!(misses_a_neighbour("fatal error: 'source.rs' file not found", &C, &this_file));
        assert!(!misses_a_neighbour("error: cannot find `source`", &RUST, &this_file));
    }
}
