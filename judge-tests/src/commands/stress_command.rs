//! `stress.sh`: finds a failure, shrinks it, explains it and saves it.

use super::options::Options;
use super::plan::Plan;
use super::replay::{from_here, replay, script};
use super::report::{self, megabytes};
use super::{Status, class};
use crate::Result;
use crate::judge::entrant::Entrant;
use crate::judge::hint::hint;
use crate::judge::program::Program;
use crate::judge::rules::Scope;
use crate::problem::Problem;
use crate::problem::draw::count;
use crate::run::cores;
use crate::run::scratch::Scratch;
use crate::stress::attempt::Attempt;
use crate::stress::round::Failure;
use crate::stress::saved::Saved;
use crate::stress::shrink::{BACKSTOP, budget, shrink};
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::time::Instant;

pub const HELP: &str = "\
Usage: stress.sh [PROBLEM] [OPTION...] [SOURCE... | -- COMMAND...]

Compares a program with a plain reference, on the stored cases and then on generated inputs.
A failure is saved, shrunk (in at most 10000 runs or 30 s) and explained.
A SOURCE is a file in C, C++, Rust, Python, Java, Pascal or Go, or a folder of them. Several get
one row each. With no program, tests our solution; with no PROBLEM either, all of ours.

  --judge NAME          act as that judge: its input form, streams or files, wording and limits
  --count N             inputs to generate (default 1000); where there are few, each is tried once
  --seed S              the same seed gives the same inputs (default: a new seed)
  --generated-only      leave out the stored cases
  --from FILE           try only this input, and shrink it if the program fails
  --time-limit SECONDS  of CPU time for each input (default 1)
  --memory-limit MB     of resident memory (default: the judge's, or none)
  --save DIR            where a failure goes, as .in and .out (default target/stress/PROBLEM)";

const FLAGS: &str =
    "--judge --count --seed --generated-only --from --time-limit --memory-limit --save --";

/// The lines that a failure's input, answers and explanation may take, to fit one screen.
const ROOM: usize = 42;

pub fn run(arguments: &[OsString], out: &mut dyn Write) -> Result<Status> {
    let options = Options::parse(arguments, FLAGS)?;
    let entrants = options.entrants()?;
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let plans = options.problems().iter().map(|problem| Plan::new(&options, problem, seed));
    let plans = plans.collect::<Result<Vec<_>>>()?;
    writeln!(out, "seed {seed}")?;
    let mut failures = 0;
    for plan in &plans {
        failures += match &entrants[..] {
            [entrant] => usize::from(!passes(entrant, plan, out)?),
            _ => class::on_rounds::run(&entrants, plan, out)?,
        };
    }
    Ok(Status::after(failures))
}

/// Tests one program, and reports on it in full.
fn passes(entrant: &Entrant, plan: &Plan, out: &mut dyn Write) -> Result<bool> {
    let program = match Program::new(entrant, plan.rules)? {
        Ok(program) => program,
        Err(refusal) => {
            write!(out, "{}", report::compilation_error(entrant, &refusal))?;
            return Ok(false);
        }
    };
    let (name, round, started) = (plan.rules.problem.name, &plan.round, Instant::now());
    let crew = &mut Scratch::crew(cores::count())?;
    let saved = Saved::new(plan.folder.clone(), format!("seed-{}", plan.seed));
    let tally = round.run(&program, crew, &saved)?;
    let Some(Failure { number, attempt: mut failure }) = tally.failure else {
        let passed = match &plan.options.from {
            Some(path) => format!("the program passes {}", from_here(path)),
            None => format!("no failure in {}", count(round.count, "case")),
        };
        let (time, peak) = (started.elapsed().as_secs_f64(), megabytes(tally.peak_memory));
        writeln!(out, "{name}: {passed} ({time:.1} s), peak {peak}")?;
        return Ok(true);
    };
    let (verdict, place) = (failure.outcome.verdict, round.place(number));
    writeln!(out, "{name}: {verdict} on {place} ({})", failure.input.origin)?;
    let (runs, folder) = (budget(&failure), from_here(&plan.folder));
    writeln!(
        out,
        "Shrinking for up to {runs} runs or {BACKSTOP:?}. The smallest so far is in {folder}"
    )?;
    if let Some(budget) = shrink(&program, crew, &mut failure, plan.seed, &saved)? {
        writeln!(out, "Shrinking stopped, as its budget of {budget} ran out.")?;
    }
    let mut notes = Vec::from_iter(
        failure
            .is_slow()
            .then(|| tally.record.on_speed(failure.extent()))
            .flatten()
            .map(|note| format!("The program is {note}.\n")),
    );
    if plan.rules.scope == Scope::AsGiven && !failure.input.instance.within_statement() {
        notes.push("This input is outside the statement, so a right program may fail it.\n".into());
    }
    let hint = hint(&program, &mut crew[0], &failure.case, failure.outcome.verdict);
    notes.extend(hint.map(|hint| format!("Hint: it {hint}.\n")));
    writeln!(out, "\n{}", describe(&failure, notes, plan.rules.problem)?)?;
    writeln!(out, "Replay: {}", replay(plan))?;
    writeln!(out, "Saved: {} and .out", from_here(&saved.keep(&failure.case)?))?;
    Ok(false)
}

/// An explanation that does not fit is cut to its conclusion, if that is short.
fn describe(
    Attempt { input, case, outcome }: &Attempt,
    notes: Vec<String>,
    problem: &Problem,
) -> Result<String> {
    let mut parts = Vec::from(report::sections("Smallest input", case, outcome));
    parts.extend(report::standard_error(outcome).into_iter().chain(notes));
    let (facts, explanation) = (parts.join("\n") + "\n", input.instance.explain(outcome.entry)?);
    if facts.lines().count() + explanation.lines().count() <= ROOM {
        return Ok(facts + &explanation);
    }
    let mut command = format!("{} {}", script("explain.sh"), problem.name);
    if problem.answer_is_table {
        command += &format!(" {} {}", outcome.entry.line, outcome.entry.column);
    }
    let last = explanation.split_inclusive('\n').next_back();
    let conclusion = last.filter(|line| line.len() <= 100).unwrap_or_default();
    Ok(format!("{facts}{conclusion}To see the board, give the saved input to {command}\n"))
}
