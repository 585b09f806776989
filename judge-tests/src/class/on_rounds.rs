//! `stress.sh` for several programs.

use super::hand_in::HandIn;
use super::headway::Headway;
use super::names::short_names;
use super::remark::{joined, remark, standard_note};
use super::row::{self, Judged, NotRun, Row};
use super::table;
use crate::Result;
use crate::judge::entrant::Entrant;
use crate::judge::program::Program;
use crate::judge::verdict::Verdict;
use crate::report::finding::{self, Finding};
use crate::report::plan::Plan;
use crate::report::replay::{from_here, replay};
use crate::report::status::Status;
use crate::run::cores;
use crate::run::scratch::Scratch;
use crate::stress::saved::Saved;
use crate::text::shown::{about, one_line};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

pub fn run(hand_in: &HandIn, plan: &Plan, out: &mut dyn Write) -> Result<Status> {
    let mut rows = stress_all(&hand_in.entrants, plan)?;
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
    for error in findings.iter().filter_map(|finding| finding.saved.as_ref().err()) {
        writeln!(io::stderr(), "not saved: {error}")?;
    }
    Ok(total.status())
}

fn stress_all(entrants: &[Entrant], plan: &Plan) -> Result<Vec<Row<Stressed>>> {
    let at_once = entrants.len().min(cores::count());
    let mut crews = Vec::new();
    for _ in 0..at_once {
        crews.push(Scratch::crew(cores::count().div_ceil(at_once))?);
    }
    let names: Vec<String> = entrants.iter().map(Entrant::name).collect();
    let pupils: Vec<_> = entrants.iter().zip(short_names(&names)).collect();
    let headway = Headway::start(entrants.len());
    let rows = cores::map(&mut crews, &pupils, |crew, (entrant, short_name)| {
        let program = row::build(entrant, plan.rules)?;
        headway.note_built();
        let result = program.and_then(|program| {
            stress(&program, crew, plan, short_name)
                .map_err(|error| NotRun::not_judged(entrant, error))
        });
        headway.note_judged();
        Ok(Row { name: entrant.name(), result })
    })?;
    rows.into_iter().collect()
}

/// Beside a failure's case, saves the report that a single run would have printed.
fn stress(
    program: &Program,
    crew: &mut [Scratch],
    plan: &Plan,
    short_name: &str,
) -> Result<Stressed> {
    let saved = Saved::new(plan.folder.clone(), format!("{short_name}-seed-{}", plan.seed));
    let mut report = format!("seed {}\n", plan.seed).into_bytes();
    let mut finding = finding::investigate(program, None, crew, plan, &saved, &mut report)?;
    if let Some(finding) = &mut finding {
        finding.saved = finding.saved.clone().and_then(|input| save_beside(input, &report));
    }
    Ok(Stressed {
        finding,
        built_as: program.built_as(),
        answer_is_table: plan.rules.problem.answer_is_table,
    })
}

fn save_beside(input: PathBuf, report: &[u8]) -> std::result::Result<PathBuf, String> {
    let path = input.with_extension("txt");
    fs::write(&path, report).map_err(about(&path))?;
    Ok(input)
}

struct Stressed {
    finding: Option<Finding>,
    built_as: Option<&'static str>,
    answer_is_table: bool,
}

impl Judged for Stressed {
    const TITLES: &[&str] = &["smallest input", "right", "wrong"];

    fn verdict(&self) -> Verdict {
        self.finding.as_ref().map_or(Verdict::Accepted, |finding| finding.outcome.verdict)
    }

    fn cells(&self) -> Vec<String> {
        let Some(Finding { case, .. }) = &self.finding else {
            return vec!["none".into(), String::new()];
        };
        vec![one_line(&String::from_utf8_lossy(&case.input), 44), one_line(&case.expected, 11)]
    }

    fn last_cell(&self, room: usize) -> String {
        let mut notes = Vec::from_iter(self.built_as.map(standard_note));
        let Some(Finding { outcome, on_speed, hint, spent, .. }) = &self.finding else {
            return joined("", &notes);
        };
        notes.extend(hint.clone());
        notes.extend(spent.map(|budget| format!("shrinking ran out of {budget}")));
        // A short answer speaks for itself beside the right one. A flood or a table does not.
        let is_a_short_answer = outcome.verdict == Verdict::WrongAnswer
            && outcome.breach.is_none()
            && !self.answer_is_table;
        if is_a_short_answer {
            remark(&one_line(&outcome.output, 20), &notes, room)
        } else {
            remark(on_speed.as_ref().unwrap_or(&outcome.reason), &notes, room)
        }
    }
}
