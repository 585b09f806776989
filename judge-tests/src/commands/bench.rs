//! `bench.sh`: our solutions beside the references and an empty program.

use super::{Status, stress};
use crate::commands::options::problem_named;
use crate::judge::cases::built_in_folder;
use crate::judge::solution::solution;
use crate::problem::shown::quoted;
use crate::problem::words::read_input;
use crate::problem::{Benchmark, Problem};
use crate::run::compile::{self, OverflowChecks};
use crate::run::cores;
use crate::run::scratch::Scratch;
use crate::{Result, problems};
use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

pub const HELP: &str = "\
Usage: bench.sh [PREFIX]

Builds the solutions with plain rustc -O, checks their answers, and prints one table: wall time
beside the reference and an empty program, and instructions if valgrind is installed.
Then, as cube_maze_stress, it compares the rate of a stress round with that of merely starting the
binary. With a PREFIX, runs only what has a name that starts with it.";

const STRESS: &str = "cube_maze_stress";
const STRESS_CASES: usize = 2000;
const STRESS_TURNS: usize = 5;

/// Programs take turns on an input for this long, and for at least `LEAST_RUNS` turns.
const TIME_PER_INPUT: Duration = Duration::from_millis(500);
const LEAST_RUNS: usize = 3;

pub fn run(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let prefix = match arguments {
        [] => "".into(),
        [prefix] => prefix.to_string_lossy(),
        _ => return Err("expected at most one PREFIX; see --help".into()),
    };
    let all = problems::ALL.into_iter().flat_map(|p| p.benchmarks.iter().map(move |b| (p, b)));
    let chosen: Vec<_> =
        all.filter(|(_, benchmark)| benchmark.name.starts_with(&*prefix)).collect();
    let with_stress = STRESS.starts_with(&*prefix);
    if chosen.is_empty() && !with_stress {
        return Err(format!("no input's name starts with {}", quoted(&prefix)).into());
    }
    if !chosen.is_empty() && matches!(write_table(&chosen, out)?, Status::Failed) {
        return Ok(Status::Failed);
    }
    if with_stress { write_stress_rate(out) } else { Ok(Status::Passed) }
}

fn write_table(chosen: &[(&Problem, &Benchmark)], out: &mut dyn Write) -> Result<Status> {
    let scratch = Scratch::new()?;
    let empty = compile::compile("empty", "fn main() {}", OverflowChecks::Off)?;
    let has_valgrind = Command::new("valgrind").arg("--version").output().is_ok();
    let titles = ["input", "ours ms", "reference ms", "empty ms", "times faster", "instructions"];
    write_row(out, titles.map(String::from))?;
    write_row(out, ["---", "--:", "--:", "--:", "--:", "--:"].map(String::from))?;
    for &(problem, benchmark) in chosen {
        fs::write(scratch.beside("input"), (benchmark.input)())?;
        let solution = solution(problem, OverflowChecks::Off)?;
        let mut commands = [&solution, &env::current_exe()?, &empty].map(Command::new);
        commands[1].args(["reference", problem.name]);
        let Some([ours, reference, floor]) = median_milliseconds(&scratch, &mut commands)? else {
            writeln!(out, "{}: our answer is not the reference's", benchmark.name)?;
            return Ok(Status::Failed);
        };
        let mut counted = "-".to_string();
        if has_valgrind {
            let above = instructions(&scratch, &solution)? - instructions(&scratch, &empty)?;
            counted = thousands(above / 1000) + "k";
        }
        let [a, b, c] = [ours, reference, floor].map(|time| format!("{time:.2}"));
        write_row(
            out,
            [benchmark.name.into(), a, b, c, format!("{:.1}", reference / ours), counted],
        )?;
    }
    Ok(Status::Passed)
}

/// A round and the bare starts take turns, and the turn with the median share is shown.
fn write_stress_rate(out: &mut dyn Write) -> Result<Status> {
    let problem = &problems::cube_maze::PROBLEM;
    let (binary, folder) = (solution(problem, OverflowChecks::On)?, built_in_folder(problem));
    let start = |_: &mut (), _| {
        let mut command = Command::new(&binary);
        command.current_dir(&folder).stdin(File::open(folder.join("sample.in"))?);
        Ok((!command.stdout(Stdio::null()).status()?.success()).then_some(()))
    };
    let mut turns = Vec::new();
    for seed in 0..STRESS_TURNS {
        let line = format!("{} --seed {seed} --count {STRESS_CASES}", problem.name);
        let arguments: Vec<_> = line.split(' ').map(OsString::from).collect();
        let started = Instant::now();
        let status = stress::run(&arguments, &mut io::sink())?;
        let round = started.elapsed();
        let failed_start = cores::first(&mut vec![(); cores::count()], STRESS_CASES, start)?;
        if matches!(status, Status::Failed) || failed_start.is_some() {
            writeln!(out, "{STRESS}: our solution fails stress.sh {line}")?;
            return Ok(Status::Failed);
        }
        turns.push(
            [round, started.elapsed() - round].map(|time| STRESS_CASES as f64 / time.as_secs_f64()),
        );
    }
    turns.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
    let [round, bare] = turns[STRESS_TURNS / 2];
    let share = 100.0 * round / bare;
    writeln!(
        out,
        "\n{STRESS}: {round:.0} cases a second, {share:.0}% of {bare:.0} bare starts a second"
    )?;
    Ok(Status::Passed)
}

/// The reference as a program of its own, so that it is timed as the solutions are.
pub fn run_reference(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let problem = problem_named(arguments.first().ok_or("expected a PROBLEM")?)?;
    write!(out, "{}", (problem.parse)(&read_input(io::stdin())?)?.answer())?;
    Ok(Status::Passed)
}

/// The median time of each command, or `None` if the first two ever answer differently.
fn median_milliseconds(scratch: &Scratch, commands: &mut [Command; 3]) -> Result<Option<[f64; 3]>> {
    let (mut times, started) = ([const { Vec::new() }; 3], Instant::now());
    while times[0].len() < LEAST_RUNS || started.elapsed() < TIME_PER_INPUT {
        let mut outputs = Vec::new();
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let started = Instant::now();
            outputs.push(run_on_input(scratch, command)?);
            times.push(started.elapsed());
        }
        if !outputs[1].status.success() {
            return Err("the reference failed".into());
        } else if outputs[0] != outputs[1] {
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
