//! The part of `bench.sh` that times the harness: a stress round beside bare starts of its binary.

use super::stress_command;
use crate::Result;
use crate::build::compilation::OverflowChecks;
use crate::catalogue::cube_maze::PROBLEM;
use crate::judge::rules::Rules;
use crate::judge::solution::solution;
use crate::report::status::Status;
use crate::run::cores;
use crate::run::scratch::Scratch;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub const NAME: &str = "cube_maze_stress";
const CASES: usize = 2000;
const TURNS: usize = 5;

/// In cases a second.
struct Rates {
    round: f64,
    bare_starts: f64,
}

impl Rates {
    fn percent(&self) -> f64 {
        100.0 * self.round / self.bare_starts
    }
}

/// A round and the bare starts take turns, and the turn with the median share is shown.
pub fn run(out: &mut dyn Write) -> Result<Status> {
    let binary = solution(&PROBLEM, OverflowChecks::On)?;
    let scratch = Scratch::new()?;
    let sample = Rules::plain(&PROBLEM).sample()?;
    fs::write(scratch.beside("sample"), sample.input)?;

    let mut turns = Vec::new();
    for seed in 0..TURNS {
        let line = format!("{} --seed {seed} --count {CASES}", PROBLEM.name);
        let round = rate(|| round_passes(&line))?;
        let bare_starts = rate(|| bare_starts_pass(&binary, &scratch))?;
        let (Some(round), Some(bare_starts)) = (round, bare_starts) else {
            writeln!(out, "{NAME}: our solution fails stress.sh {line}")?;
            return Ok(Status::Failed);
        };
        turns.push(Rates { round, bare_starts });
    }
    turns.sort_by(|a, b| a.percent().total_cmp(&b.percent()));
    let median = &turns[TURNS / 2];
    writeln!(
        out,
        "\n{NAME}: {:.0} cases a second, {:.0}% of {:.0} bare starts a second",
        median.round,
        median.percent(),
        median.bare_starts
    )?;
    Ok(Status::Passed)
}

/// `None` if the cases do not all pass.
fn rate(all_pass: impl FnOnce() -> Result<bool>) -> Result<Option<f64>> {
    let started = Instant::now();
    Ok(all_pass()?.then(|| CASES as f64 / started.elapsed().as_secs_f64()))
}

fn round_passes(line: &str) -> Result<bool> {
    let arguments: Vec<_> = line.split(' ').map(OsString::from).collect();
    Ok(matches!(stress_command::run(&arguments, &mut io::sink())?, Status::Passed))
}

fn bare_starts_pass(binary: &Path, scratch: &Scratch) -> Result<bool> {
    let failure = cores::first(&mut vec![(); cores::count()], CASES, |_, _| {
        let mut command = Command::new(binary);
        command.current_dir(scratch.work()).stdin(File::open(scratch.beside("sample"))?);
        let has_failed = !command.stdout(Stdio::null()).status()?.success();
        Result::<_>::Ok(has_failed.then_some(()))
    })?;
    Ok(failure.is_none())
}
