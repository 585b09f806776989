//! `stress.sh`: finds a failure, shrinks it, explains it and saves it.

use super::Status;
use crate::commands::options::Options;
use crate::judge::cases::{self, Case};
use crate::judge::program::Program;
use crate::problem::draw;
use crate::stress::round::{Failure, Round};
use crate::stress::shrink::{Shrunk, TIME_LIMITS_TO_SPEND, shrink};
use crate::{Result, root};
use std::env;
use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

pub const HELP: &str = "\
Usage: stress.sh [PROBLEM] [--count N] [--seed S] [--time-limit SECONDS] [--save DIR] [-- COMMAND...]

Compares COMMAND, or our solution, with a plain reference on generated inputs. A failure is
shrunk, explained and saved. With no PROBLEM, tests our solution to each.

  --count N             inputs to try (default 1000); where there are few, each is tried once
  --seed S              the same seed and count give the same inputs (default: a new seed)
  --time-limit SECONDS  for each input (default 1)
  --save DIR            where a failure goes, as .in and .out (default target/stress/PROBLEM)";

pub fn run(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let options = Options::parse(arguments, &["--count", "--seed", "--time-limit", "--save"])?;
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    writeln!(out, "seed {seed}")?;
    let mut status = Status::Passed;
    for &problem in options.problems() {
        let (name, program) =
            (problem.name, Program::new(options.rules(problem), &options.command)?);
        let (round, started) = (Round::new(&program, seed, options.count), Instant::now());
        let Some(mut failure) = round.first_failure()? else {
            let (cases, time) = (draw::count(round.count, "case"), started.elapsed().as_secs_f64());
            writeln!(out, "{name}: no failure in {cases} ({time:.1} s)")?;
            continue;
        };
        status = Status::Failed;
        let (verdict, number) = (failure.outcome.verdict, failure.index + 1);
        writeln!(out, "{name}: {verdict} on case {number} of {} ({})", round.count, failure.shape)?;
        if shrink(&program, &mut failure)? == Shrunk::UntilOutOfTime {
            writeln!(out, "Shrinking stopped after {TIME_LIMITS_TO_SPEND} times the time limit.")?;
        }
        let (input, expected) = (failure.instance.to_string().into(), failure.instance.answer());
        let case = Case { name: format!("seed-{seed}"), input, expected };
        report(&failure, &case.expected, out)?;
        writeln!(out, "Replay: {}", replay(name, seed, &options))?;
        let saved = cases::save(&save_folder(name, &options), &case)?;
        writeln!(out, "Saved: {} and .out", from_here(&saved).display())?;
    }
    Ok(status)
}

fn report(
    Failure { instance, outcome, .. }: &Failure,
    expected: &str,
    out: &mut dyn Write,
) -> Result<()> {
    writeln!(out, "\nSmallest input:\n{instance}")?;
    writeln!(out, "Right answer:\n{expected}")?;
    writeln!(out, "The program's answer ({}, {}):", outcome.verdict, outcome.reason)?;
    writeln!(out, "{}\n", excerpt(&outcome.output))?;
    Ok(writeln!(out, "{}", instance.explain(outcome.entry)?)?)
}

/// As much of an output as is worth a screen, and nothing that would steer the terminal.
fn excerpt(output: &str) -> String {
    let output = output.trim_end();
    let lines = output.split_inclusive('\n').take(30);
    let start: String = lines.flat_map(str::chars).take(3000).collect();
    let cut = if start.len() < output.len() { "..." } else { "" };
    match start.is_empty() {
        true => "(nothing)".into(),
        false => start.replace(|sign: char| sign.is_control() && !sign.is_whitespace(), "?") + cut,
    }
}

fn save_folder(problem: &str, options: &Options) -> PathBuf {
    match &options.save {
        Some(folder) if options.problem.is_some() => folder.clone(),
        Some(folder) => folder.join(problem),
        None => root().join("target/stress").join(problem),
    }
}

fn replay(problem: &str, seed: u64, options: &Options) -> String {
    let script = root().join("scripts/stress.sh");
    let script = match from_here(&script) {
        bare if bare.components().count() == 1 => Path::new(".").join(bare),
        path => path.into(),
    };
    let mut line = format!("{} {problem} --seed {seed}", for_shell(script.as_os_str()));
    if options.count != Options::DEFAULT.count {
        line += &format!(" --count {}", options.count);
    }
    if options.time_limit != Options::DEFAULT.time_limit {
        line += &format!(" --time-limit {}", options.time_limit.as_secs_f64());
    }
    if options.save.is_some() {
        line += &format!(" --save {}", for_shell(save_folder(problem, options).as_os_str()));
    }
    if !options.command.is_empty() {
        let words: Vec<_> = options.command.iter().map(|word| for_shell(word)).collect();
        line += &format!(" -- {}", words.join(" "));
    }
    line
}

/// A path under the working directory, without that part.
fn from_here(path: &Path) -> &Path {
    env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}

fn for_shell(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let plain = |sign: char| sign.is_alphanumeric() || "_-./=:+,".contains(sign);
    match !word.is_empty() && word.chars().all(plain) {
        true => word.into(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
