//! `stress.sh` for several programs.

use super::hand_in::HandIn;
use super::headway::Headway;
use super::names::short_names;
use super::remark::{joined, remark, standard_note};
use super::row::{self, Judged, NotRun, Row};
use super::table;
use crate::Result;
use crate::judge::entrant::Entrant;
use crate::judge::failure::Failure;
use crate::judge::program::{NoVerdict, Program};
use crate::judge::verdict::Verdict;
use crate::report::finding::{self, Finding};
use crate::report::plan::Plan;
use crate::report::replay::{from_here, replay};
use crate::report::status::Status;
use crate::run::cores;
use crate::run::scratch::Scratch;
use crate::stress::saved::Saved;
use crate::text::fit::whole_words;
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
    let paths: Vec<_> = entrants.iter().filter_map(Entrant::path).collect();
    let pupils: Vec<_> = entrants.iter().zip(short_names(&paths)).collect();
    let headway = Headway::start(entrants.len());
    let rows = cores::map(&mut crews, &pupils, |crew, (entrant, short_name)| {
        let program = Program::new(entrant, plan.rules);
        headway.note_built();
        let result = match program {
            Ok(program) => stress(&program, crew, plan, short_name).map_err(NotRun::not_judged),
            Err(not_built) => Err(NotRun::not_built(not_built)?),
        };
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
) -> Result<Stressed, NoVerdict> {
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

fn save_beside(input: PathBuf, report: &[u8]) -> Result<PathBuf, String> {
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
        self.finding.as_ref().map_or(Verdict::Accepted, |finding| finding.failure.verdict())
    }

    fn cells(&self) -> Vec<String> {
        let Some(Finding { case, .. }) = &self.finding else {
            return vec!["none".into(), String::new()];
        };
        vec![one_line(&String::from_utf8_lossy(&case.input), 44), one_line(&case.expected, 11)]
    }

    fn last_cell(&self, room: usize) -> String {
        let mut notes = Vec::from_iter(self.built_as.map(standard_note));
        let Some(Finding { failure, output, on_speed, hint, spent, .. }) = &self.finding else {
            return joined("", &notes);
        };
        notes.extend(hint.clone());
        notes.extend(spent.map(|budget| format!("shrinking ran out of {budget}")));
        // A short answer speaks for itself beside the right one. A flood or a table does not.
        let reason_in = |room| match (failure, on_speed) {
            (Failure::Difference(_), _) if !self.answer_is_table => one_line(output, 20),
            (_, Some(on_speed)) => whole_words(on_speed, room).unwrap_or_default(),
            _ => failure.brief(room),
        };
        remark(reason_in, &notes, room)
    }
}
