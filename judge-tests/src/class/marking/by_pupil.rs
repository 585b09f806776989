//! `judge.sh` and `stress.sh` for a class's homework on all problems: a row for each pupil.

use super::exam::Exam;
use super::ranking::best_first;
use super::{for_a_letter, unplaced};
use crate::class::handed_in::hand_in::HandIn;
use crate::class::handed_in::homework::Homework;
use crate::class::handed_in::not_run::program_of;
use crate::class::handed_in::register::register;
use crate::class::headway::Headway;
use crate::class::results::pupil_row::{self, Part, PupilRow};
use crate::class::results::stressed::require_all_saved;
use crate::class::results::{columns, csv, letter};
use crate::judge::rules::Rules;
use crate::options::values::Options;
use crate::report::parts::warn;
use crate::report::plan::Plan;
use crate::report::replay::{command_line, from_here};
use crate::report::status::Status;
use crate::run::cores;
use crate::run::scratch::Scratch;
use crate::text::shown::printable_name;
use crate::{Result, catalogue, home};
use std::io::Write;

pub fn judge(hand_in: &HandIn, options: &Options, out: &mut dyn Write) -> Result<Status> {
    let mut exams = Vec::new();
    for problem in catalogue::ALL {
        exams.push(on_the_stored_cases(options.rules(problem))?);
    }
    let rows = pupil_by_pupil("judge", hand_in, options, |homework, crew| {
        let mut row = PupilRow::blank(homework);
        for exam in &exams {
            let problem = exam.rules.problem;
            let mut rows = best_first(&homework.sources_for(problem), exam, crew)?.into_iter();
            let part = Part::empty(problem, exam.cases.len());
            row.parts.push(Part { best: rows.next(), others: rows.collect(), ..part });
        }
        Ok(row)
    })?;

    let status = pupil_row::write_table(out, &rows, |best, cases| best.mark(cases))?;
    warn(rows.iter().map(PupilRow::machines_faults).collect());
    if let Some(path) = &options.csv {
        csv::write(path, &columns::by_pupil(&rows))?;
    }
    Ok(status)
}

/// There is a plan for each problem. Each report is saved as soon as its pupil is done.
pub fn stress(hand_in: &HandIn, plans: &[Plan], out: &mut dyn Write) -> Result<Status> {
    let Plan { options, seed, .. } = plans[0];
    let folder = options.save.clone().unwrap_or_else(home::failures);
    let mut tasks = Vec::new();
    for plan in plans {
        tasks.push((plan, on_the_stored_cases(plan.rules)?));
    }
    let mut not_saved = Vec::new();
    let rows = pupil_by_pupil("stress", hand_in, options, |homework, crew| {
        let mut row = PupilRow::blank(homework);
        unplaced::explain_crashes(&mut row.unplaced, &hand_in.entrants, options, &mut crew[0])?;
        for (plan, exam) in &tasks {
            row.parts.push(for_a_letter::part(homework, plan, exam, crew)?);
        }
        not_saved.extend(row.parts.iter().filter_map(|part| part.best.as_ref()?.why_not_saved()));
        let text = letter::text(&row, &homework.pupil.class_folder(), seed);
        let saved = letter::save(&folder, homework.pupil.letter_name(), &text);
        not_saved.extend(saved.err().map(|error| error.to_string()));
        Ok(row)
    })?;

    let status = pupil_row::write_table(out, &rows, |best, _| best.verdict_cell())?;
    warn(rows.iter().map(PupilRow::machines_faults).collect());
    let with_the_seed = Options { seed: Some(seed), ..options.clone() };
    writeln!(out, "Replay: {}", command_line("stress", &with_the_seed))?;
    require_all_saved(not_saved.into_iter())?;
    writeln!(out, "Reports: {}", from_here(&folder.join("PUPIL.txt")))?;
    Ok(status)
}

fn on_the_stored_cases(rules: Rules) -> Result<Exam> {
    Exam::new(rules, rules.built_in_cases()?)
}

/// Each pupil in turn has the whole crew. `command` is the one that the user has called.
fn pupil_by_pupil<T>(
    command: &str,
    hand_in: &HandIn,
    options: &Options,
    mut mark: impl FnMut(&Homework, &mut [Scratch]) -> Result<PupilRow<T>>,
) -> Result<Vec<PupilRow<T>>> {
    let crew = &mut Scratch::crew(options.runs_at_once())?;
    let headway = Headway::start(hand_in.entrants.len());
    // One pupil's sources would leave cores idle, so all are built first. Each keeps its build.
    let builds = cores::map(crew, &hand_in.entrants, |_, entrant| {
        let built = program_of(entrant, options.rules(catalogue::ALL[0]));
        headway.note_built();
        built.map(drop)
    })?;
    builds.into_iter().collect::<Result<()>>()?;

    let mut rows = Vec::new();
    for pupil in &register(&hand_in.pupils) {
        let homework = Homework::of(pupil, &hand_in.entrants, options, crew)?;
        if catalogue::ALL.iter().any(|problem| homework.sources_for(problem).len() > 1) {
            warn(if_it_is_the_only_pupil(command, hand_in, options).unwrap_or_default());
        }
        rows.push(mark(&homework, crew)?);
        pupil.files.sources.iter().for_each(|_| headway.note_judged());
    }
    Ok(rows)
}

/// A lone pupil with several sources for a problem may well be the class.
fn if_it_is_the_only_pupil(command: &str, hand_in: &HandIn, options: &Options) -> Option<String> {
    let mut pupils = hand_in.pupils.iter().filter(|it| it.is_folder || !it.sources.is_empty());
    let (Some(only), None) = (pupils.next(), pupils.next()) else { return None };
    Some(format!(
        "{} is the only pupil, and has several sources for one problem. \
         If it is the class, run: {}\n",
        printable_name(&only.path),
        command_line(command, &Options { paths: vec![only.path.clone()], ..options.clone() })
    ))
}
