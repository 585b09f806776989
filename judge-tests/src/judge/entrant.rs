//! What is handed in to be judged, and how it is made ready to start.

use super::rules::Rules;
use super::solution::pasted;
use super::tree::Tree;
use crate::problem::online_judge::Channels;
use crate::problem::shown::printable_name;
use crate::run::caller;
use crate::run::compile::{Built, OverflowChecks, compile};
use crate::run::languages::{self, OnlineJudge, language_of};
use crate::run::launch::Launch;
use crate::{Result, about, problems};
use std::ffi::OsString;
use std::path::PathBuf;

pub enum Entrant {
    OurSolution,
    Command(Vec<OsString>),
    Source(PathBuf),
}

impl Entrant {
    /// The files that are named and the sources in the folders that are named, each once; and the
    /// other files in those folders.
    pub fn sources(paths: &[PathBuf]) -> Result<(Vec<Entrant>, Vec<PathBuf>)> {
        let (mut sources, mut others) = (Vec::new(), Vec::new());
        for path in paths {
            if !path.metadata().map_err(about(path))?.is_dir() {
                sources.push(path.clone());
                continue;
            }
            let tree = Tree::of(path);
            tree.error.map_or(Ok(()), Err)?;
            let files = tree.paths.into_iter().filter(|path| !path.is_dir());
            let (known, unknown): (Vec<_>, Vec<_>) =
                files.partition(|path| language_of(path).is_some());
            if known.is_empty() {
                return Err(
                    about(path)(format!("no source files ({})", languages::extensions())).into()
                );
            }
            sources.extend(known);
            others.extend(unknown);
        }
        let firsts =
            (0..sources.len()).filter(|&index| !sources[..index].contains(&sources[index]));
        Ok((firsts.map(|index| Entrant::Source(sources[index].clone())).collect(), others))
    }

    pub fn name(&self) -> String {
        match self {
            Entrant::OurSolution => "our solution".into(),
            Entrant::Command(_) => "the command".into(),
            Entrant::Source(path) => printable_name(path),
        }
    }

    pub fn launch(&self, rules: &Rules) -> Result<Built<Launch>> {
        match self {
            Entrant::OurSolution => {
                let source = pasted(rules.problem, rules.judge)?;
                let binary = compile(rules.problem.name, &source, OverflowChecks::On)?;
                Ok(Ok(Launch::new(vec![binary.into()])))
            }
            Entrant::Command(words) => {
                let files = problems::ALL.iter().filter_map(|problem| problem.files);
                let reserved: Vec<_> =
                    files.flat_map(|files| [files.input, files.output]).collect();
                Ok(Ok(caller::launch(words, &reserved)))
            }
            Entrant::Source(path) => {
                let online = match rules.judge.is_some() && rules.offers(Channels::Streams) {
                    true => OnlineJudge::Defined,
                    false => OnlineJudge::Undefined,
                };
                Ok(languages::build(path, online).map_err(about(path))?.map(Launch::new))
            }
        }
    }
}
