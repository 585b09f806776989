//! `stress.sh` for several programs.

use super::{Row, build, not_judged, write_table};
use crate::Result;
use crate::commands::plan::Plan;
use crate::commands::replay::{from_here, replay};
use crate::commands::report::megabytes;
use crate::judge::entrant::Entrant;
use crate::judge::hint::hint;
use crate::judge::program::Program;
use crate::judge::tree;
use crate::judge::verdict::Verdict;
use crate::problem::shown::{cut, one_line};
use crate::run::cores;
use crate::run::scratch::Scratch;
use crate::stress::saved::Saved;
use crate::stress::shrink::shrink;
use std::io::Write;

/// Gives the number of programs that did not pass.
pub fn run(entrants: &[Entrant], plan: &Plan, out: &mut dyn Write) -> Result<usize> {
    let at_once = entrants.len().min(cores::count());
    let crews = (0..at_once).map(|_| Scratch::crew(cores::count().div_ceil(at_once)));
    let rows = cores::map(&mut crews.collect::<Result<Vec<_>>>()?, entrants, |crew, entrant| {
        let saved = Saved::new(
            plan.folder.clone(),
            format!("{}-seed-{}", short_name(entrant, entrants), plan.seed),
        );
        let row = build(entrant, plan.rules)
            .and_then(|program| row(&program, crew, plan, &saved).map_err(not_judged));
        (entrant, row.unwrap_or_else(|row| row))
    })?;
    let titles = ["smallest input", "right", "wrong"];
    let any_saved = rows.iter().any(|(_, row)| row.len() > titles.len());
    let failed = write_table(out, &titles, rows)?;
    if any_saved {
        writeln!(out, "Replay: {}", replay(plan))?;
        writeln!(
            out,
            "Saved: {} and .out",
            from_here(&plan.folder.join(format!("NAME-seed-{}.in", plan.seed)))
        )?;
    }
    Ok(failed)
}

fn row(program: &Program, crew: &mut [Scratch], plan: &Plan, saved: &Saved) -> Result<Row> {
    let tally = plan.round.run(program, crew, saved)?;
    let Some(mut failure) = tally.failure.map(|failure| failure.attempt) else {
        return Ok(vec![
            Verdict::Accepted.to_string(),
            format!("none; peak {}", megabytes(tally.peak_memory)),
        ]);
    };
    let spent = shrink(program, crew, &mut failure, plan.seed, saved)?;
    saved.keep(&failure.case)?;
    let (case, outcome) = (&failure.case, &failure.outcome);
    let mut remarks = vec![match outcome.verdict {
        Verdict::WrongAnswer if !plan.rules.problem.answer_is_table => {
            one_line(&outcome.output, 20)
        }
        _ => failure
            .is_slow()
            .then(|| tally.record.on_speed(failure.extent()))
            .flatten()
            .unwrap_or(cut(&outcome.reason, 60)),
    }];
    remarks.extend(hint(program, &mut crew[0], case, outcome.verdict));
    remarks.extend(spent.map(|budget| format!("shrinking ran out of {budget}")));
    let [input, right] = [one_line(&failure.input.text, 44), one_line(&case.expected, 11)];
    Ok(vec![outcome.verdict.to_string(), input, right, remarks.join("; ")])
}

/// For a saved case: the source's name without its extension, or its path if another shares that.
fn short_name(entrant: &Entrant, class: &[Entrant]) -> String {
    let stem = |entrant: &Entrant| tree::stem(entrant.name().as_ref());
    let is_unique = class.iter().filter(|other| stem(other) == stem(entrant)).count() == 1;
    let name = if is_unique { stem(entrant) } else { entrant.name() }.replace(['/', '\\'], "_");
    // The end of a path tells more, and 50 characters fit any file system's names.
    let end: String = name.chars().skip(name.chars().count().saturating_sub(50)).collect();
    end.trim_start_matches(['.', '-']).into()
}
