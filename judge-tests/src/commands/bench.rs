//! `bench.sh`: our solutions beside the references and an empty program.

use super::bench_stress;
use crate::build::compilation::{OverflowChecks, compile};
use crate::judge::solution::solution;
use crate::options::parse::problem_named;
use crate::problem::{Benchmark, Problem};
use crate::report::status::Status;
use crate::run::scratch::Scratch;
use crate::text::shown::quoted;
use crate::{Result, catalogue};
use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant};

pub const HELP: &str = "\
Usage: bench.sh [PREFIX]

Builds the solutions with plain rustc -O, checks their answers, and prints one table: wall time
beside the reference and an empty program, and instructions if valgrind is installed.
Then, as cube_maze_stress, it compares the rate of a stress round with that of merely starting the
binary. With a PREFIX, runs only what has a name that starts with it.";

/// Programs take turns on an input for this long, and for at least `LEAST_RUNS` turns.
const TIME_PER_INPUT: Duration = Duration::from_millis(500);
const LEAST_RUNS: usize = 3;

pub fn run(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let prefix = match arguments {
        [] => "".into(),
        [prefix] => prefix.to_string_lossy(),
        _ => return Err("expected at most one PREFIX; see --help".into()),
    };
    let mut chosen = Vec::new();
    for problem in catalogue::ALL {
        let named = problem.benchmarks.iter().filter(|input| input.name.starts_with(&*prefix));
        chosen.extend(named.map(|benchmark| (problem, benchmark)));
    }
    let with_stress = bench_stress::NAME.starts_with(&*prefix);
    if chosen.is_empty() && !with_stress {
        return Err(format!("no input's name starts with {}", quoted(&prefix)).into());
    }
    if !chosen.is_empty() && matches!(write_table(&chosen, out)?, Status::Failed) {
        return Ok(Status::Failed);
    }
    if with_stress { bench_stress::run(out) } else { Ok(Status::Passed) }
}

fn write_table(chosen: &[(&Problem, &Benchmark)], out: &mut dyn Write) -> Result<Status> {
    let scratch = Scratch::new()?;
    let empty = compile("empty", "fn main() {}", OverflowChecks::Off)?;
    let has_valgrind = Command::new("valgrind").arg("--version").output().is_ok();
    let titles = ["input", "ours ms", "reference ms", "empty ms", "times faster", "instructions"];
    write_row(out, titles.map(String::from))?;
    write_row(out, ["---", "--:", "--:", "--:", "--:", "--:"].map(String::from))?;
    for &(problem, benchmark) in chosen {
        fs::write(scratch.beside("input"), (benchmark.input)())?;
        let solution = solution(problem, OverflowChecks::Off)?;
        let mut reference = Command::new(env::current_exe()?);
        reference.args(["reference", problem.name]);
        let commands = [Command::new(&solution), reference, Command::new(&empty)];
        let Some([ours, reference, floor]) = median_milliseconds(&scratch, commands)? else {
            writeln!(out, "{}: our answer is not the reference's", benchmark.name)?;
            return Ok(Status::Failed);
        };
        let counted = if has_valgrind {
            let above_empty = instructions(&scratch, &solution)? - instructions(&scratch, &empty)?;
            thousands(above_empty / 1000) + "k"
        } else {
            "-".into()
        };
        let row = [
            benchmark.name.into(),
            format!("{ours:.2}"),
            format!("{reference:.2}"),
            format!("{floor:.2}"),
            format!("{:.1}", reference / ours),
            counted,
        ];
        write_row(out, row)?;
    }
    Ok(Status::Passed)
}

/// The reference as a program of its own, so that it is timed as the solutions are.
pub fn run_reference(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let problem = problem_named(arguments.first().ok_or("expected a PROBLEM")?)?;
    write!(out, "{}", problem.read(io::stdin())?.answer())?;
    Ok(Status::Passed)
}

/// The median time of each command, or `None` if the first two ever answer differently.
fn median_milliseconds(scratch: &Scratch, mut commands: [Command; 3]) -> Result<Option<[f64; 3]>> {
    let mut times = [const { Vec::new() }; 3];
    let started = Instant::now();
    while times[0].len() < LEAST_RUNS || started.elapsed() < TIME_PER_INPUT {
        let mut outputs = Vec::new();
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let started = Instant::now();
            outputs.push(run_on_input(scratch, command)?);
            times.push(started.elapsed());
        }
        let (ours, reference) = (&outputs[0], &outputs[1]);
        if !reference.status.success() {
            return Err("the reference failed".into());
        }
        if ours != reference {
            return Ok(None);
        }
    }
    Ok(Some(times.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1e3
    })))
}

fn instructions(scratch: &Scratch, binary: &Path) -> Result<i64> {
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--tool=callgrind", "--callgrind-out-file=profile"]).arg(binary);
    let log = String::from_utf8(run_on_input(scratch, &mut valgrind)?.stderr)?;
    let total = log.lines().find_map(|line| line.split_once("Collected : ")?.1.parse().ok());
    total.ok_or_else(|| format!("valgrind gave no count:\n{log}").into())
}

fn run_on_input(scratch: &Scratch, command: &mut Command) -> Result<Output> {
    Ok(command.current_dir(scratch.work()).stdin(File::open(scratch.beside("input"))?).output()?)
}

fn thousands(number: i64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// A row of a Markdown table.
fn write_row(out: &mut dyn Write, [name, figures @ ..]: [String; 6]) -> io::Result<()> {
    writeln!(out, "| {name:<23} | {} |", figures.map(|figure| format!("{figure:>12}")).join(" | "))
}
