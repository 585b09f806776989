//! `stress.sh` for several programs on one problem.

use crate::Result;
use crate::class::handed_in::hand_in::HandIn;
use crate::class::headway::Headway;
use crate::class::results::names::short_names;
use crate::class::results::remark::{joined, remark, standard_note};
use crate::class::results::row::{self, Judged, NotRun, Row};
use crate::class::results::table;
use crate::judge::entrant::Entrant;
use crate::judge::failure::Failure;
use crate::judge::program::{NoVerdict, Program};
use crate::judge::verdict::Verdict;
use crate::report::finding::{self, Finding};
use crate::report::parts::warn;
use crate::report::plan::Plan;
use crate::report::replay::{from_here, replay};
use crate::report::status::Status;
use crate::run::cores;
use crate::run::scratch::Scratch;
use crate::stress::saved::Saved;
use crate::text::fit::whole_words;
use crate::text::shown::{about, one_line};
use std::fs;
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

/// A line for each failure whose files could not be saved.
pub fn cases_not_saved<'a>(rows: impl IntoIterator<Item = &'a Row<Stressed>>) -> String {
    let findings = rows.into_iter().filter_map(|row| row.result.as_ref().ok()?.finding.as_ref());
    let errors = findings.filter_map(|finding| finding.saved.as_ref().err());
    errors.map(|error| format!("not saved: {error}\n")).collect()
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
    let finding = finding::investigate(program, None, crew, plan, &saved, &mut report)?;
    Ok(Stressed {
        finding,
        report: String::from_utf8_lossy(&report).into_owned(),
        built_as: program.built_as(),
        answer_is_table: plan.rules.problem.answer_is_table,
    })
}

#[derive(Default)]
pub struct Stressed {
    pub finding: Option<Finding>,
    /// What a single run would have printed after its seed.
    pub report: String,
    pub built_as: Option<&'static str>,
    pub answer_is_table: bool,
}

impl Stressed {
    /// Beside the case, if there is one.
    fn save_the_report(&mut self, seed: u64) {
        let Some(Finding { saved, .. }) = &mut self.finding else { return };
        let Ok(path) = saved.as_ref().map(|input| input.with_extension("txt")) else { return };
        if let Err(error) = fs::write(&path, format!("seed {seed}\n{}", self.report)) {
            *saved = Err(about(&path)(error));
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases::case::Case;
    use crate::judge::failure::examples::{past, wrong};
    use crate::stress::shrink::Spent;
    use crate::warden::limits::Breach;

    fn finding(failure: Failure) -> Finding {
        let case =
            Case { name: String::new(), input: b"1 1\nA 1\n".into(), expected: "6\n".into() };
        let saved = Ok("a.in".into());
        Finding {
            case,
            failure,
            output: "7\n".into(),
            on_speed: None,
            hint: None,
            spent: None,
            saved,
        }
    }

    fn row(finding: Option<Finding>, answer_is_table: bool) -> String {
        let stressed = Stressed { finding, answer_is_table, ..Stressed::default() };
        format!(
            "{} | {} | {}",
            stressed.verdict(),
            stressed.cells().join(" | "),
            stressed.last_cell(80)
        )
    }

    #[test]
    fn a_short_answer_stands_for_itself_and_anything_else_has_its_reason() {
        assert_eq!(row(None, false), "AC | none |  | ");
        assert_eq!(row(Some(finding(wrong("6", "7"))), false), "WA | 1 1/A 1 | 6 | 7");
        assert!(row(Some(finding(wrong("6", "7"))), true).ends_with(r#"expected "6", found "7""#));
        assert!(row(Some(finding(past(Breach::Output))), false).ends_with("bytes of output"));
        let slow = Finding {
            on_speed: Some("right but slow".into()),
            hint: Some("passes with poj".into()),
            spent: Some(Spent::Runs),
            ..finding(past(Breach::Time))
        };
        let end = "right but slow; passes with poj; shrinking ran out of runs";
        assert_eq!(row(Some(slow), false), format!("TLE | 1 1/A 1 | 6 | {end}"));
    }
}
