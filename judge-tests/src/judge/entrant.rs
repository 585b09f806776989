//! What is handed in to be judged, and how it is made ready to start.

use super::rules::Rules;
use super::solution::pasted;
use crate::build::builder::{self, Making};
use crate::build::compilation::{Built, OverflowChecks, compile};
use crate::build::toolchain::NoSanitizers;
use crate::run::caller;
use crate::run::launch::Launch;
use crate::text::shown::{about, printable_name};
use crate::{Result, problems};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub enum Entrant {
    OurSolution,
    Command(Vec<OsString>),
    Source(PathBuf),
}

pub struct Prepared {
    pub launch: Launch,
    /// For a source.
    pub making: Option<Making>,
}

impl Entrant {
    pub fn name(&self) -> String {
        match self {
            Entrant::OurSolution => "our solution".into(),
            Entrant::Command(_) => "the command".into(),
            Entrant::Source(path) => printable_name(path),
        }
    }

    pub fn prepare(&self, rules: &Rules) -> Result<Built<Prepared>> {
        let launch = match self {
            Entrant::OurSolution => {
                let source = pasted(rules.problem, rules.judge)?;
                Launch::new(vec![compile(rules.problem.name, &source, OverflowChecks::On)?.into()])
            }
            Entrant::Command(words) => caller::launch(words, &problems::file_names()),
            Entrant::Source(path) => return build(path, rules),
        };
        Ok(Ok(Prepared { launch, making: None }))
    }
}

fn build(path: &Path, rules: &Rules) -> Result<Built<Prepared>> {
    match builder::build(path, rules.settings()) {
        Ok(built) => Ok(built.map(|(launch, making)| Prepared { launch, making: Some(making) })),
        // This one is about no file in particular.
        Err(error) if error.is::<NoSanitizers>() => Err(error),
        Err(error) => Err(about(path)(error).into()),
    }
}
