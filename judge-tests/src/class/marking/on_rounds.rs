//! `stress.sh` for several programs on one problem.

use crate::Result;
use crate::class::handed_in::hand_in::HandIn;
use crate::class::handed_in::names::short_names;
use crate::class::handed_in::not_run::NotRun;
use crate::class::headway::Headway;
use crate::class::results::row::{self, Row};
use crate::class::results::stressed::{Stressed, cases_not_saved};
use crate::class::results::table;
use crate::judge::entrant::Entrant;
use crate::judge::program::{NoVerdict, Program};
use crate::report::finding::{Reading, investigate};
use crate::report::parts::warn;
use crate::report::plan::Plan;
use crate::report::replay::{from_here, replay};
use crate::report::status::Status;
use crate::run::cores;
use crate::run::scratch::Scratch;
use crate::stress::saved::Saved;
use std::io::Write;

pub fn run(hand_in: &HandIn, plan: &Plan, out: &mut dyn Write) -> Result<Status> {
    let paths: Vec<_> = hand_in.entrants.iter().filter_map(Entrant::path).collect();
    let entries: Vec<_> = hand_in.entrants.iter().zip(short_names(&paths)).collect();
    let mut rows = stress_all(&entries, plan, |stressed| stressed.save_the_report(plan.seed))?;
    rows.extend(row::sourceless(hand_in));
    let total = table::write(out, &rows)?;

    let stressed = rows.iter().filter_map(|row| row.result.as_ref().ok());
    let findings: Vec<_> = stressed.filter_map(|stressed| stressed.finding.as_ref()).collect();
    if !findings.is_empty() {
        writeln!(out, "Replay: {}", replay(plan, &plan.options.paths))?;
    }
    if findings.iter().any(|finding| finding.saved.is_ok()) {
        let pattern = from_here(&plan.folder.join(format!("NAME-seed-{}", plan.seed)));
        writeln!(out, "Saved: {pattern}.in and .out")?;
        writeln!(out, "Reports: {pattern}.txt")?;
    }
    warn(cases_not_saved(&rows));
    Ok(total.status())
}

/// Each program comes with the name for its saved case. `finish` gets each result at once.
pub fn stress_all(
    entries: &[(&Entrant, String)],
    plan: &Plan,
    finish: impl Fn(&mut Stressed) + Sync,
) -> Result<Vec<Row<Stressed>>> {
    let at_once = entries.len().min(cores::count());
    let mut crews = Vec::new();
    for _ in 0..at_once {
        crews.push(Scratch::crew(cores::count().div_ceil(at_once))?);
    }
    let headway = Headway::start(entries.len());
    let rows = cores::map(&mut crews, entries, |crew, (entrant, short_name)| {
        let program = Program::new(entrant, plan.rules);
        headway.note_built();
        let mut result = match program {
            Ok(program) => stress(&program, crew, plan, short_name).map_err(NotRun::not_judged),
            Err(not_built) => Err(NotRun::not_built(not_built)?),
        };
        result.iter_mut().for_each(&finish);
        headway.note_judged();
        Ok(Row { name: entrant.name(), result })
    })?;
    rows.into_iter().collect()
}

fn stress(
    program: &Program,
    crew: &mut [Scratch],
    plan: &Plan,
    short_name: &str,
) -> Result<Stressed, NoVerdict> {
    let saved = Saved::new(plan.folder.clone(), format!("{short_name}-seed-{}", plan.seed));
    let mut report = Vec::new();
    let finding = investigate(program, Reading::Later, crew, plan, &saved, &mut report)?;
    Ok(Stressed {
        finding,
        report: String::from_utf8_lossy(&report).into_owned(),
        built_as: program.built_as(),
        answer_is_table: plan.rules.problem.answer_is_table,
    })
}
