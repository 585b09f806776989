//! `stress.sh`: finds a failure, shrinks it, explains it and saves it.

use super::offers;
use crate::Result;
use crate::class::handed_in::gathering::gather;
use crate::class::handed_in::placement;
use crate::class::marking::{by_pupil, on_rounds};
use crate::judge::entrant::Entrant;
use crate::judge::program::Program;
use crate::judge::sharing::may_share_files;
use crate::options::flags::{self, Offer};
use crate::options::parse::Syntax;
use crate::report::finding::{Finding, investigate};
use crate::report::parts;
use crate::report::persisting::persisting;
use crate::report::plan::Plan;
use crate::report::status::Status;
use crate::run::scratch::Scratch;
use crate::stress::saved::Saved;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;

pub const HELP: &str = "\
Usage: stress.sh [PROBLEM] [OPTION...] [SOURCE... | -- COMMAND...]

Compares a program with a plain reference, on the stored cases and then on generated inputs.
A failure is saved, shrunk (in at most 10000 runs or 30 s) and explained.
A SOURCE is a file in C, C++, Rust, Python, Java, Pascal or Go, or a folder of them. Several get
one row each, and a report of their own beside each saved case.
Without a PROBLEM, each source finds its own, and a folder gets a row and a report for each pupil.
With no program, tests our solution; with no PROBLEM either, all of ours.";

pub const SYNTAX: Syntax = Syntax {
    offers: &[
        offers::JUDGE,
        offers::SANITIZE,
        Offer {
            flag: &flags::COUNT,
            help: "inputs to generate (default 1000, or 100 for pupils), unless there are few",
        },
        Offer {
            flag: &flags::SEED,
            help: "the same seed gives the same inputs (default: a new seed)",
        },
        Offer {
            flag: &flags::JOBS,
            help: "runs at once (default: the cores, or 1 for a COMMAND other than a binary)",
        },
        Offer { flag: &flags::GENERATED_ONLY, help: "leave out the stored cases" },
        Offer {
            flag: &flags::FROM,
            help: "try only this input, and shrink it if the program fails",
        },
        Offer {
            flag: &flags::TIME_LIMIT,
            help: "of CPU time for each input (default: the judge's, or 1)",
        },
        offers::MEMORY_LIMIT,
        Offer {
            flag: &flags::SAVE,
            help: "where a failure goes, as .in and .out (default target/stress/PROBLEM)",
        },
    ],
    takes_programs: true,
};

/// More inputs seldom find more than the stored cases, and a class has many slow programs.
const COUNT_FOR_PUPILS: usize = 100;

pub fn run(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let mut options = SYNTAX.parse(arguments)?;
    let hand_in = gather(&mut options)?;
    parts::warn(hand_in.warnings(&options));
    if options.are_for_pupils() {
        options.count.get_or_insert(COUNT_FOR_PUPILS);
    } else {
        placement::find_the_problem(&mut options, &hand_in.entrants[0])?;
    }
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let mut plans = Vec::new();
    for problem in options.problems() {
        plans.push(Plan::new(&options, problem, seed)?);
    }

    if options.are_for_pupils() {
        return persisting(out, |out| {
            writeln!(out, "seed {seed}")?;
            by_pupil::stress(&hand_in, &plans, out)
        });
    }
    writeln!(out, "seed {seed}")?;
    let mut overall = Status::Passed;
    for plan in &plans {
        let status = match &hand_in.entrants[..] {
            [entrant] => stress_one(entrant, plan, out)?,
            _ => on_rounds::run(&hand_in, plan, out)?,
        };
        if let Status::Failed = status {
            overall = Status::Failed;
        }
    }
    Ok(overall)
}

fn stress_one(entrant: &Entrant, plan: &Plan, out: &mut dyn Write) -> Result<Status> {
    let program = match Program::new(entrant, plan.rules) {
        Ok(program) => program,
        Err(not_built) => {
            let refusal = parts::refusal_in(not_built, entrant)?;
            write!(out, "{}", parts::compilation_error(&entrant.name(), &refusal))?;
            return Ok(Status::Failed);
        }
    };
    let takes_turns = plan.options.jobs.is_none() && may_share_files(entrant);
    let crew = &mut Scratch::crew(if takes_turns { 1 } else { plan.options.runs_at_once() })?;
    let saved = Saved::new(plan.folder.clone(), format!("seed-{}", plan.seed));
    let finding = investigate(&program, crew, plan, &saved, out);
    match finding.map_err(|no_verdict| parts::error_for(no_verdict, entrant))? {
        None => Ok(Status::Passed),
        Some(Finding { saved: Ok(_), .. }) => Ok(Status::Failed),
        Some(Finding { saved: Err(error), .. }) => Err(error.into()),
    }
}
