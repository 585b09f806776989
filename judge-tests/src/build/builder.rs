//! How a source file becomes a program that can be started.

use super::compilation::{Built, Refusal};
use super::diagnostics::errors;
use super::languages::{self, Language, Runtime, Standard};
use super::source::Source;
use super::standards::build_under_another;
use super::toolchain::{Settings, Toolchain};
use crate::Result;
use crate::run::launch::Launch;
use crate::text::shown::printable_name;
use std::fs;
use std::path::{Path, PathBuf};

/// How a program was built from its source.
pub struct Making {
    pub toolchain: Toolchain,
    /// The name of the compiler's copy of the source, which the program's reports use.
    pub copy: String,
    /// The standard or the language, if it was not the first that was tried.
    pub built_as: Option<&'static str>,
}

pub fn build(path: &Path, settings: Settings) -> Result<Built<(Launch, Making)>> {
    let language = languages::language_of(path).ok_or_else(|| no_known_language(path))?;
    if !path.is_file() {
        return Err("not a file".into());
    }
    let saved = fs::read(path)?;
    let first_refusal = match build_in(language, &saved, settings)? {
        Ok(built) => return Ok(Ok(built)),
        Err(refusal) => refusal,
    };
    let Some(second) = languages::second_language_of(path) else {
        return Ok(Err(first_refusal));
    };
    Ok(match build_in(second, &saved, settings)? {
        Ok((launch, making)) => {
            let built_as = making.built_as.or(Some(second.name));
            Ok((launch, Making { built_as, ..making }))
        }
        Err(refusal) if gets_further(&refusal, &first_refusal) => Err(refusal),
        Err(_) => Err(first_refusal),
    })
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
    first.cause().contains("fatal error")
        || errors(&second.messages).len() < errors(&first.messages).len()
}

fn build_in(
    language: &'static Language,
    saved: &[u8],
    settings: Settings,
) -> Result<Built<(Launch, Making)>> {
    let toolchain = Toolchain::new(language, settings)?;
    let source = Source::new(language, saved);
    match compile(&toolchain, &source)? {
        Ok(Compiled { folder, standard }) => {
            let launch = toolchain.launch(&source, &folder);
            let built_as = standard.map(|standard| standard.name);
            Ok(Ok((launch, Making { toolchain, copy: source.file, built_as })))
        }
        Err(mut refusal) => {
            if !source.is_utf8 {
                refusal.notes.insert(0, "the file is not UTF-8".into());
            }
            Ok(Err(refusal))
        }
    }
}

struct Compiled {
    folder: PathBuf,
    /// `None` for the default.
    standard: Option<&'static Standard>,
}

fn compile(toolchain: &Toolchain, source: &Source) -> Result<Built<Compiled>> {
    if toolchain.language.runtime == Runtime::Python && source.is_unreadable_to_python() {
        return Ok(Err(Refusal::new(
            "Python starts a file only in UTF-8, or in an encoding that it declares.\n".into(),
        )));
    }
    if let Some(kept) = kept_under_another_standard(toolchain, source)? {
        return Ok(Ok(kept));
    }
    let refusal = match toolchain.build(source, None).on_shelf(toolchain.shelf())? {
        Ok(folder) => return Ok(Ok(Compiled { folder, standard: None })),
        Err(refusal) => refusal,
    };
    if let Some(fault) = toolchain.fault_in_building()? {
        return Err(fault.into());
    }
    if refusal.was_stopped {
        return Ok(Err(refusal));
    }
    match build_under_another(toolchain, source, refusal)? {
        Ok((standard, product)) => {
            Ok(Ok(Compiled { folder: toolchain.shelf().keep(product)?, standard: Some(standard) }))
        }
        Err(refusal) => Ok(Err(refusal)),
    }
}

/// Such a build is kept only after the default has refused the source, so that need not try again.
fn kept_under_another_standard(toolchain: &Toolchain, source: &Source) -> Result<Option<Compiled>> {
    let language = toolchain.language;
    let others = language.standards.iter().filter(|it| Some(it.flag) != language.first_standard);
    for standard in others {
        let key = toolchain.build(source, Some(standard)).key();
        if let Some(folder) = toolchain.shelf().find(key)? {
            return Ok(Some(Compiled { folder, standard: Some(standard) }));
        }
    }
    Ok(None)
}
