//! What is handed in to be judged.

use crate::build::builder::SourceFile;
use crate::text::shown::printable_name;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub enum Entrant {
    OurSolution,
    Command(Vec<OsString>),
    Source(Box<SourceFile>),
    /// It may hold any source, and so stands in a class as a program that cannot be judged.
    UnreadableFolder {
        path: PathBuf,
        why: String,
    },
}

impl Entrant {
    pub fn source(path: PathBuf) -> Entrant {
        Entrant::Source(Box::new(SourceFile::new(path)))
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Entrant::OurSolution | Entrant::Command(_) => None,
            Entrant::Source(file) => Some(&file.path),
            Entrant::UnreadableFolder { path, .. } => Some(path),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Entrant::OurSolution => "our solution".into(),
            Entrant::Command(_) => "the command".into(),
            Entrant::Source(file) => printable_name(&file.path),
            Entrant::UnreadableFolder { path, .. } => printable_name(path),
        }
    }
}
