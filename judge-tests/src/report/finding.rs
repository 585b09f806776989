//! Puts one program through a stress round, and reports on it in one screen.

use super::parts::{self, megabytes};
use super::plan::Plan;
use super::replay::{command_name, from_here, replay};
use crate::Result;
use crate::cases::case::Case;
use crate::judge::autopsy::Autopsy;
use crate::judge::failure::Failure;
use crate::judge::hint::hint;
use crate::judge::program::{NoVerdict, Program};
use crate::judge::rules::Scope;
use crate::judge::verdict::Verdict;
use crate::problem::{Instance, Problem};
use crate::run::scratch::Scratch;
use crate::stress::attempt::Attempt;
use crate::stress::progress;
use crate::stress::round::{Find, Tally};
use crate::stress::saved::Saved;
use crate::stress::shrink::{BACKSTOP, Spent, budget, shrink};
use crate::text::draw::count;
use crate::warden::limits::Breach;
use std::io::Write;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

/// The lines that a failure's input, answers and explanation may take, to fit one screen.
const ROOM: usize = 42;

/// A program's failure, made as small as it would go.
pub struct Finding {
    pub case: Case,
    pub failure: Failure,
    /// Before shrinking, which may turn a TLE into another failure.
    pub first_verdict: Verdict,
    pub output: String,
    /// For a TLE, what it says of the program.
    pub on_speed: Option<String>,
    pub hint: Option<String>,
    pub spent: Option<Spent>,
    /// The input's file, or why there is none.
    pub saved: Result<PathBuf, String>,
}

#[derive(Clone, Copy)]
pub enum Reading {
    /// A user waits for this one program, so the report tells how the work goes.
    Live,
    /// The program is one of a class. Its report is saved, and shares its screen with other lines.
    Later { other_lines: usize },
}

/// For a user who waits. Writes the report as it goes, and gives `None` if the program passes.
pub fn investigate(
    program: &Program,
    crew: &mut [Scratch],
    plan: &Plan,
    saved: &Saved,
    out: &mut dyn Write,
) -> Result<Option<Finding>, NoVerdict> {
    write!(out, "{}", parts::departure(program))?;
    let tally = run_the_round_live(program, crew, plan, |case| saved.keep_for_now(case), out)?;
    follow_up(program, tally, Reading::Live, crew, plan, saved, out)
}

/// Reports on a round that has ended. A failure is shrunk, explained and saved.
pub fn follow_up(
    program: &Program,
    tally: Tally,
    reading: Reading,
    crew: &mut [Scratch],
    plan: &Plan,
    saved: &Saved,
    out: &mut dyn Write,
) -> Result<Option<Finding>, NoVerdict> {
    let problem = plan.rules.problem;
    let Some(Find { number, mut attempt }) = tally.failure else {
        let seconds = tally.duration.as_secs_f64();
        let peak = megabytes(tally.peak_memory);
        let result = on_passing(plan, reading);
        writeln!(out, "{}: {result} ({seconds:.1} s), peak {peak}", problem.name)?;
        return Ok(None);
    };

    write!(out, "{}", opening(plan, reading, number, &attempt))?;
    let mut room = ROOM;
    match reading {
        Reading::Live => write!(out, "{}", on_shrinking(plan, &attempt))?,
        Reading::Later { other_lines } => room = room.saturating_sub(other_lines),
    }
    let first_verdict = attempt.outcome.verdict();
    let spent = shrink(program, crew, &mut attempt, plan.seed, |case| saved.keep_for_now(case))?;
    if let Some(budget) = spent {
        writeln!(out, "Shrinking stopped, as its budget of {budget} ran out.")?;
    }

    let Attempt { input, case, outcome } = &attempt;
    let failure = outcome.failure.clone().ok_or("the harness has lost a failure")?;
    let scratch = &mut crew[0];
    // A program that only waits is neither slow nor in a loop.
    let was_busy = failure.breach() == Some(Breach::Time);
    let on_speed = if was_busy { tally.record.on_speed(attempt.extent()) } else { None };
    let hint = hint(program, scratch, case, &failure);
    let mut notes = Vec::new();
    // An array that is too small often gives a wrong answer, and no crash.
    if failure.is_a_mystery() || failure.verdict() == Verdict::WrongAnswer {
        notes.extend(Autopsy::of(program).finding(scratch, case));
    }
    notes.extend(on_speed.as_ref().map(|note| format!("The program is {note}.\n")));
    notes.extend(if_unfair(plan.rules.scope, &*input.instance));
    notes.extend(hint.as_deref().map(parts::hint));
    writeln!(out, "\n{}", describe(&attempt, &failure, notes, problem, room)?)?;

    // A source is replayed alone, also if it was found in a folder with others.
    let paths = Vec::from_iter(program.entrant.path().map(PathBuf::from));
    writeln!(out, "Replay: {}", replay(plan, &paths))?;
    let saved = saved.keep(case).map_err(|error| error.to_string());
    if let Ok(path) = &saved {
        writeln!(out, "Saved: {} and .out", from_here(path))?;
    }
    let Attempt { case, outcome, .. } = attempt;
    let output = outcome.output;
    Ok(Some(Finding { case, failure, first_verdict, output, on_speed, hint, spent, saved }))
}

/// The round has a thread of its own, so that this one can tell of its first TLE at once.
fn run_the_round_live(
    program: &Program,
    crew: &mut [Scratch],
    plan: &Plan,
    keep: impl Fn(&Case) + Send + Sync,
    out: &mut dyn Write,
) -> Result<Tally, NoVerdict> {
    let (sender, first_tle) = mpsc::channel();
    thread::scope(|scope| {
        let round = scope
            .spawn(|| plan.round.run(program, crew, keep, move |place| _ = sender.send(place)));
        if let Ok(place) = first_tle.recv() {
            progress::show(String::new);
            writeln!(
                out,
                "A TLE was seen on {place}. The round goes on, in search of a wrong answer."
            )?;
        }
        round.join().map_err(|_| "the harness failed")?
    })
}

/// Our own solutions have to pass such inputs too.
fn if_unfair(scope: Scope, instance: &dyn Instance) -> Option<String> {
    let note = "This input is outside the statement, so a right program may fail it.\n";
    (scope == Scope::AsGiven && !instance.within_statement()).then(|| note.into())
}

fn on_passing(plan: &Plan, reading: Reading) -> String {
    if let Some(path) = &plan.options.from {
        return format!("the program passes {}", from_here(path));
    }
    let follows_a_mark = matches!(reading, Reading::Later { .. }) && plan.round.has_given_inputs();
    let noun = if follows_a_mark { "further case" } else { "case" };
    format!("no failure in {}", count(plan.round.count, noun))
}

/// What is known before shrinking, which may take a while.
fn opening(plan: &Plan, reading: Reading, number: usize, failure: &Attempt) -> String {
    let name = plan.rules.problem.name;
    let verdict = failure.outcome.verdict();
    let place = plan.round.place(number);
    let origin = match reading {
        // The name of a shape would tell a pupil nothing.
        Reading::Later { .. } if plan.round.is_random(number) => "a random input",
        _ => &failure.input.origin,
    };
    format!("{name}: {verdict} on {place} ({origin})\n")
}

fn on_shrinking(plan: &Plan, failure: &Attempt) -> String {
    let runs = budget(failure);
    let folder = from_here(&plan.folder);
    format!("Shrinking for up to {runs} runs or {BACKSTOP:?}. The smallest so far is in {folder}\n")
}

/// An explanation that does not fit is cut to its conclusion, if that is short.
fn describe(
    attempt: &Attempt,
    failure: &Failure,
    notes: Vec<String>,
    problem: &Problem,
    room: usize,
) -> Result<String> {
    let Attempt { input, case, outcome } = attempt;
    let entry = failure.entry();
    let mut parts = Vec::from(parts::sections("Smallest input", case, failure, &outcome.output));
    parts.extend(parts::standard_error(&outcome.errors));
    parts.extend(notes);
    let facts = parts.join("\n") + "\n";
    let explanation = input.instance.explain(entry)?;
    if facts.lines().count() + explanation.lines().count() <= room {
        return Ok(facts + &explanation);
    }
    let mut command = format!("{} {}", command_name("explain"), problem.name);
    if problem.answer_is_table {
        command += &format!(" {} {}", entry.line, entry.column);
    }
    let last_line = explanation.split_inclusive('\n').next_back().unwrap_or_default();
    let conclusion = if last_line.len() <= 100 { last_line } else { "" };
    Ok(format!("{facts}{conclusion}To see the board, give the saved input to {command}\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::knightl;
    use crate::judge::failure::examples::exit;
    use crate::judge::outcome::Outcome;
    use crate::judge::rules::Rules;
    use crate::options::values::Options;
    use crate::stress::inputs::Input;

    fn attempt(size: usize) -> Attempt {
        let rules = Rules::plain(&knightl::PROBLEM);
        let input = Input::read(&rules, "a shape", &size.to_string()).unwrap();
        let case = input.answered(&rules);
        Attempt {
            input,
            case,
            outcome: Outcome { failure: Some(exit(1, None)), ..Outcome::default() },
        }
    }

    #[test]
    fn a_report_opens_with_the_place_in_the_round_and_the_budget() {
        let options =
            Options { save: Some("back".into()), paths: vec!["a.c".into()], ..Options::default() };
        let plan = Plan::new(&options, &knightl::PROBLEM, 1).unwrap();
        assert_eq!(on_passing(&plan, Reading::Live), "no failure in 21 cases");
        assert_eq!(
            opening(&plan, Reading::Live, 2, &attempt(5)) + &on_shrinking(&plan, &attempt(5)),
            "knightl: RE on case 3 of 21 (a shape)\n\
             Shrinking for up to 10000 runs or 30s. The smallest so far is in back/knightl\n"
        );
    }

    #[test]
    fn an_explanation_that_does_not_fit_keeps_its_conclusion() {
        let report = |size| {
            describe(&attempt(size), &exit(1, None), Vec::new(), &knightl::PROBLEM, ROOM).unwrap()
        };
        assert!(report(9).ends_with("(8,8)\nTotal: 8 moves\n"));
        let cut = report(25);
        assert!(cut.lines().count() <= ROOM && cut.ends_with(" knightl 1 1\n"));
        assert!(cut.contains("\nTotal: 24 moves\nTo see the board"), "{cut}");
    }

    #[test]
    fn only_a_users_own_input_can_be_unfair() {
        let is_noted = |scope, size| if_unfair(scope, &*attempt(size).input.instance).is_some();
        assert!(is_noted(Scope::AsGiven, 4));
        assert!(!is_noted(Scope::AsGiven, 5) && !is_noted(Scope::Everything, 4));
    }
}
