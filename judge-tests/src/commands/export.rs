//! `export.sh`: a set of tests for a club's own judge.

use super::Status;
use super::options::Options;
use crate::judge::cases::{self, Case, Skipped};
use crate::judge::rules::{Rules, Scope};
use crate::problem::shown::printable;
use crate::problem::words::{decode, tidy};
use crate::stress::inputs::{self, Generator, Input};
use crate::{Result, about};
use std::collections::HashSet;
use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::{fs, iter};

pub const HELP: &str = "\
Usage: export.sh PROBLEM DIR [--judge NAME] [--cases DIR]

Writes the stored cases to DIR, which must be new or empty, as 01.in, 01.out and on, small to
large, with the reference's answers. Prints which number is which case.

  --judge NAME  only inputs that this judge allows, in its form (default: the statement's)
  --cases DIR   also the inputs of this folder, such as saved counterexamples";

/// Where a judge allows fewer stored cases, generated inputs make up the number.
const LEAST_CASES: usize = 10;
const SEED: u64 = 1;

pub fn run(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let options = Options::parse(arguments, "--judge --cases")?;
    let (Some(problem), [folder]) = (options.problem, &options.paths[..]) else {
        return Err("expected a PROBLEM and a DIR; see --help".into());
    };
    match fs::read_dir(folder).map(Iterator::count) {
        Ok(1..) => return Err(about(folder)("not empty").into()),
        Err(error) if error.kind() != ErrorKind::NotFound => {
            return Err(about(folder)(error).into());
        }
        _ => {}
    }
    let rules = Rules { scope: Scope::Statement, ..options.rules(problem) };
    let (mut seen, mut chosen) = (HashSet::new(), Vec::new());
    let mut add = |input: Input| {
        if seen.insert(input.instance.to_string()) {
            chosen.push(input);
        }
        chosen.len()
    };
    let mut count = inputs::stored(&rules)?.into_iter().map(&mut add).max().unwrap_or(0);
    let (generator, mut number) = (Generator::new(&rules, SEED), 0);
    while count < LEAST_CASES {
        let input = generator.input(&rules, number)?;
        count = add(Input { origin: format!("generated: {}", input.origin), ..input });
        number += 1;
    }
    let mut skipped = Vec::new();
    if let Some(extra) = &options.cases {
        for listed in cases::list(extra)? {
            match listed {
                Ok(case) => match allowed(&rules, &case).map_err(about(&extra.join(&case.name)))? {
                    Some(input) => _ = add(input),
                    None => skipped.push(Skipped { name: case.name, reason: rules.why_not() }),
                },
                Err(left_out) => skipped.push(left_out),
            }
        }
    }

    chosen.sort_by_key(|input| (input.text.len(), input.instance.extent().rank()));
    let digits = chosen.len().to_string().len().max(2);
    let numbered = iter::zip(1.., &chosen).map(|(number, input)| Case {
        name: format!("{number:0digits$}"),
        ..input.answered(&rules)
    });
    let numbered: Vec<Case> = numbered.collect();
    write_all_or_nothing(folder, &numbered)?;
    for (case, input) in numbered.iter().zip(&chosen) {
        writeln!(out, "{} {}", case.name, printable(&input.origin))?;
    }
    skipped.iter().try_for_each(|left_out| writeln!(out, "skipped {left_out}"))?;
    Ok(Status::Passed)
}

/// A user's case in the judge's form, if it has one.
fn allowed(rules: &Rules, case: &Case) -> Result<Option<Input>> {
    let input = Input::read(rules, &case.name, &decode(&case.input)?)?;
    Ok(rules.input_as_in(&*input.instance, &tidy(&input.text)).map(|text| Input { text, ..input }))
}

fn write_all_or_nothing(folder: &Path, set: &[Case]) -> Result<()> {
    let new_folders: Vec<_> = folder.ancestors().take_while(|path| !path.exists()).collect();
    let mut created = Vec::new();
    set.iter()
        .try_for_each(|case| cases::save_noting(folder, case, &mut created).map(drop))
        .inspect_err(|_| {
            created.iter().for_each(|file| drop(fs::remove_file(file)));
            new_folders.iter().for_each(|folder| drop(fs::remove_dir(folder)));
        })
}
