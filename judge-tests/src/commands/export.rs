//! `export.sh`: a set of tests for a club's own judge.

use crate::Result;
use crate::cases::case::{Case, Skipped};
use crate::cases::{store, survey};
use crate::judge::rules::Rules;
use crate::options::flags::{self, Offer};
use crate::options::parse::Syntax;
use crate::problem::words::tidy;
use crate::report::status::Status;
use crate::stress::inputs::{self, Input, Series};
use crate::text::shown::{about, printable};
use crate::warden::os;
use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

pub const HELP: &str = "\
Usage: export.sh PROBLEM DIR [--judge NAME] [--cases DIR]

Writes the stored cases to DIR, which must be new or empty, as 01.in, 01.out and on, small to
large, with the reference's answers. Prints which number is which case.";

pub const SYNTAX: Syntax = Syntax {
    offers: &[
        Offer {
            flag: &flags::JUDGE,
            help: "only inputs that this judge allows, in its form (default: the statement's)",
        },
        Offer {
            flag: &flags::CASES,
            help: "also the inputs of this folder, such as saved counterexamples",
        },
    ],
    takes_programs: false,
};

/// Where a judge allows fewer stored cases, generated inputs make up the number.
const LEAST_CASES: usize = 10;
const SEED: u64 = 1;

pub fn run(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let options = SYNTAX.parse(arguments)?;
    let (Some(problem), [folder]) = (options.problem, &options.paths[..]) else {
        return Err("expected a PROBLEM and a DIR; see --help".into());
    };
    require_new_or_empty(folder)?;
    let rules = Rules { judge: options.judge, ..Rules::plain(problem) };
    let mut set = Set::built_in(&rules)?;
    if let Some(extra) = &options.cases {
        set.add_folder(&rules, extra)?;
    }

    let Set { mut inputs, skipped, .. } = set;
    inputs.sort_by_key(|input| (input.text.len(), input.instance.extent().rank()));
    let digits = inputs.len().to_string().len().max(2);
    let mut numbered = Vec::new();
    for (number, input) in (1..).zip(&inputs) {
        numbered.push(Case { name: format!("{number:0digits$}"), ..input.answered(&rules) });
    }
    os::uninterrupted(|| write_all_or_nothing(folder, &numbered))?;

    for (case, input) in numbered.iter().zip(&inputs) {
        writeln!(out, "{} {}", case.name, printable(&input.origin))?;
    }
    for left_out in skipped {
        writeln!(out, "skipped {left_out}")?;
    }
    Ok(Status::Passed)
}

fn require_new_or_empty(folder: &Path) -> Result<()> {
    match fs::read_dir(folder).map(Iterator::count) {
        Ok(0) => Ok(()),
        Ok(_) => Err(about(folder)("not empty").into()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(about(folder)(error).into()),
    }
}

/// The inputs to export, each once.
#[derive(Default)]
struct Set {
    inputs: Vec<Input>,
    /// The same inputs, all laid out alike.
    seen: HashSet<String>,
    skipped: Vec<Skipped>,
}

impl Set {
    fn built_in(rules: &Rules) -> Result<Set> {
        let mut set = Set::default();
        for input in inputs::stored(rules)? {
            set.add(input);
        }
        let series = Series::new(rules, SEED);
        let mut number = 0;
        while set.inputs.len() < LEAST_CASES {
            let input = series.input(rules, number)?;
            set.add(Input { origin: format!("generated: {}", input.origin), ..input });
            number += 1;
        }
        Ok(set)
    }

    fn add(&mut self, input: Input) {
        if self.seen.insert(input.instance.to_string()) {
            self.inputs.push(input);
        }
    }

    fn add_folder(&mut self, rules: &Rules, folder: &Path) -> Result<()> {
        for listed in survey::list(folder)? {
            match listed {
                Ok(case) => self.add_case(rules, &case).map_err(about(&folder.join(&case.name)))?,
                Err(left_out) => self.skipped.push(left_out),
            }
        }
        Ok(())
    }

    /// Adds a user's case in the judge's form, or skips it if it has none.
    fn add_case(&mut self, rules: &Rules, case: &Case) -> Result<()> {
        let input = Input::of_case(rules, case)?;
        match rules.text_for(&*input.instance, Some(&tidy(&input.text))) {
            Some(text) => self.add(Input { text, ..input }),
            None => self.skipped.push(Skipped { name: input.origin, reason: rules.why_not() }),
        }
        Ok(())
    }
}

fn write_all_or_nothing(folder: &Path, set: &[Case]) -> Result<()> {
    let new_folders: Vec<_> = folder.ancestors().take_while(|path| !path.exists()).collect();
    let mut new_files = Vec::new();
    for case in set {
        if let Err(error) = store::save(folder, case, &mut new_files) {
            for folder in new_folders {
                let _ = fs::remove_dir(folder);
            }
            return Err(error);
        }
    }
    Ok(())
}
