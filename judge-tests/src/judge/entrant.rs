//! What is handed in to be judged.

use crate::build::builder::SourceFile;
use crate::text::shown::printable_name;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub enum Entrant {
    OurSolution,
    Command(Vec<OsString>),
    Source(Box<SourceFile>),
}

impl Entrant {
    pub fn source(path: PathBuf) -> Entrant {
        Entrant::Source(Box::new(SourceFile::new(path)))
    }

    pub fn path(&self) -> Option<&Path> {
        if let Entrant::Source(file) = self { Some(&file.path) } else { None }
    }

    pub fn name(&self) -> String {
        match self {
            Entrant::OurSolution => "our solution".into(),
            Entrant::Command(_) => "the command".into(),
            Entrant::Source(file) => printable_name(&file.path),
        }
    }
}
