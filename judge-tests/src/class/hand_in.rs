//! The sources among the files and folders that were named, and the pupils who have none.

use crate::Result;
use crate::build::languages::{self, language_of};
use crate::cases::tree::{Tree, file_name};
use crate::judge::entrant::Entrant;
use crate::options::values::Options;
use crate::text::draw::count;
use crate::text::shown::{about, cut, printable, printable_name};
use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct HandIn {
    /// One at least.
    pub entrants: Vec<Entrant>,
    pub sourceless: Vec<Sourceless>,
    /// All files in the folders that are in no known language.
    pub other_files: Vec<PathBuf>,
}

/// A subfolder or a loose file of a class's folder, in which there is nothing to judge.
pub struct Sourceless {
    pub path: PathBuf,
    pub reason: String,
}

impl HandIn {
    /// The programs to judge.
    pub fn of(options: &Options) -> Result<HandIn> {
        match (&options.paths[..], &options.command[..]) {
            ([], []) => Ok(HandIn::of_one(Entrant::OurSolution)),
            ([], command) => Ok(HandIn::of_one(Entrant::Command(command.into()))),
            (paths, []) => HandIn::gather(paths),
            _ => Err("expected a SOURCE or a COMMAND, not both".into()),
        }
    }

    fn of_one(entrant: Entrant) -> HandIn {
        HandIn { entrants: vec![entrant], ..HandIn::default() }
    }

    /// Takes each source once, however often it is named.
    fn gather(paths: &[PathBuf]) -> Result<HandIn> {
        let mut hand_in = HandIn::default();
        let mut sources = Vec::new();
        for path in paths {
            if path.metadata().map_err(about(path))?.is_dir() {
                sources.extend(hand_in.search(path)?);
            } else {
                sources.push(path.clone());
            }
        }
        let mut seen = HashSet::new();
        sources.retain(|path| seen.insert(path.clone()));
        hand_in.sourceless.retain(|entry| seen.insert(entry.path.clone()));
        hand_in.entrants = sources.into_iter().map(Entrant::source).collect();
        Ok(hand_in)
    }

    /// Gives the sources in a folder, and notes the rest.
    fn search(&mut self, folder: &Path) -> Result<Vec<PathBuf>> {
        let tree = Tree::of(folder);
        if let Some(error) = tree.error {
            return Err(error.into());
        }
        let files = tree.paths.iter().filter(|path| !path.is_dir()).cloned();
        let (sources, others): (Vec<_>, Vec<_>) =
            files.partition(|path| language_of(path).is_some());
        if sources.is_empty() {
            let complaint = format!("no source files ({})", languages::extensions());
            return Err(about(folder)(complaint).into());
        }
        for path in tree.paths {
            let is_visible_on_top =
                path.parent() == Some(folder) && !file_name(&path).starts_with('.');
            if is_visible_on_top && !sources.iter().any(|source| source.starts_with(&path)) {
                let reason = why_no_source(&path, &others);
                self.sourceless.push(Sourceless { path, reason });
            }
        }
        self.other_files.extend(others);
        Ok(sources)
    }
}

fn why_no_source(path: &Path, other_files: &[PathBuf]) -> String {
    if !path.is_dir() {
        return "in no known language".into();
    }
    let inside = other_files.iter().filter(|file| file.starts_with(path));
    let names: Vec<_> = inside.map(|file| printable(&file_name(file))).collect();
    if names.is_empty() {
        "no source: the folder is empty".into()
    } else {
        format!("no source in a known language, only {}", names.join(", "))
    }
}

/// Says on standard error what was handed in and is not judged, or not as was asked.
pub fn warn_of_what_is_left_out(hand_in: &HandIn, sanitize: bool) -> io::Result<()> {
    let errors = &mut io::stderr();
    if !hand_in.other_files.is_empty() {
        let names: Vec<_> = hand_in.other_files.iter().map(|path| path.to_string_lossy()).collect();
        let files = count(names.len(), "file");
        writeln!(errors, "Left out {files} in no known language: {}", cut(&names.join(", "), 300))?;
    }
    // One program gets no table, in which these would have their rows.
    if let [entrant] = &hand_in.entrants[..] {
        for folder in hand_in.sourceless.iter().filter(|entry| entry.path.is_dir()) {
            writeln!(errors, "{}: {}", printable_name(&folder.path), folder.reason)?;
        }
        if sanitize && matches!(entrant, Entrant::Command(_)) {
            writeln!(errors, "--sanitize needs a SOURCE to build, so the COMMAND runs as it is")?;
        }
    }
    Ok(())
}
