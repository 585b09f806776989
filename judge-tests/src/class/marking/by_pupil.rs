//! `judge.sh` and `stress.sh` for a class's homework on all problems: a row for each pupil.

use super::on_rounds::stress_all;
use super::ranking::Ranking;
use crate::class::handed_in::hand_in::HandIn;
use crate::class::handed_in::homework::{self, Homework};
use crate::class::results::pupil_row::{self, PupilRow};
use crate::class::results::stressed::{Stressed, cases_not_saved};
use crate::class::results::{columns, csv, letter};
use crate::options::values::Options;
use crate::report::parts::warn;
use crate::report::plan::Plan;
use crate::report::replay::{command_line, from_here};
use crate::report::status::Status;
use crate::text::shown::printable_name;
use crate::{Result, home, problems};
use std::collections::HashMap;
use std::io::Write;

/// A pupil's homework, and the marks that it has got so far.
struct Marked<'a, T> {
    homework: Homework<'a>,
    row: PupilRow<T>,
}

pub fn judge(hand_in: &HandIn, options: &Options, out: &mut dyn Write) -> Result<Status> {
    let mut class = unmarked("judge", hand_in, options)?;
    for problem in problems::ALL {
        let all = class.iter().map(|pupil| &pupil.homework);
        let ranking = Ranking::of(all, options.rules(problem))?;
        for Marked { homework, row } in &mut class {
            row.parts.push(ranking.part_of(homework, |best| ranking.result_of(best)));
        }
    }

    let rows: Vec<_> = class.iter().map(|pupil| &pupil.row).collect();
    let status = pupil_row::write_table(out, &rows, |best, cases| best.mark(cases))?;
    warn(rows.iter().map(|row| row.machines_faults()).collect());
    if let Some(path) = &options.csv {
        csv::write(path, &columns::by_pupil(&rows))?;
    }
    Ok(status)
}

/// There is a plan for each problem.
pub fn stress(hand_in: &HandIn, plans: &[Plan], out: &mut dyn Write) -> Result<Status> {
    let Plan { options, seed, .. } = plans[0];
    let mut class = unmarked("stress", hand_in, options)?;
    for plan in plans {
        stress_the_best_of_each(&mut class, plan)?;
    }

    let rows: Vec<_> = class.iter().map(|pupil| &pupil.row).collect();
    let status = pupil_row::write_table(out, &rows, |best, _| best.verdict_cell())?;
    warn(rows.iter().map(|row| row.machines_faults()).collect());
    let parts = rows.iter().flat_map(|row| &row.parts);
    warn(cases_not_saved(parts.filter_map(|part| part.best.as_ref())));
    let with_the_seed = Options { seed: Some(seed), ..options.clone() };
    writeln!(out, "Replay: {}", command_line("stress", &with_the_seed))?;

    let folder = options.save.clone().unwrap_or_else(home::failures);
    let mut all_are_saved = true;
    for Marked { homework, row } in &class {
        if let Err(error) = letter::save(&folder, homework.letter_name(), &letter::text(row, seed))
        {
            warn(format!("not saved: {error}\n"));
            all_are_saved = false;
        }
    }
    if !all_are_saved {
        return Err("not every report could be saved".into());
    }
    writeln!(out, "Reports: {}", from_here(&folder.join("PUPIL.txt")))?;
    Ok(status)
}

/// The stored cases pick the best, and are run for that only where there is a choice.
fn stress_the_best_of_each(class: &mut [Marked<Stressed>], plan: &Plan) -> Result<()> {
    let all = class.iter().map(|pupil| &pupil.homework);
    let with_a_choice = all.clone().filter(|it| it.has_several_for(plan.rules.problem));
    let ranking = Ranking::of(with_a_choice, plan.rules)?;

    let mut entries = Vec::new();
    for homework in all {
        if let Some(best) = ranking.best_first(homework).first() {
            entries.push((best.entrant, homework.short_name.clone()));
        }
    }
    let rows = stress_all(&entries, plan, |_| {})?;
    let mut by_pupil: HashMap<_, _> = entries.into_iter().map(|(_, name)| name).zip(rows).collect();

    for Marked { homework, row } in class {
        let stressed = by_pupil.remove(&homework.short_name).map(|row| row.result);
        row.parts.push(ranking.part_of(homework, |_| stressed));
    }
    Ok(())
}

/// `command` is the one that the user has called.
fn unmarked<'a, T>(
    command: &str,
    hand_in: &'a HandIn,
    options: &Options,
) -> Result<Vec<Marked<'a, T>>> {
    let class = homework::sort_out(hand_in, options)?;
    warn(if_one_level_too_high(command, hand_in, &class, options).unwrap_or_default());
    let blank = |homework| Marked { row: PupilRow::blank(&homework), homework };
    Ok(class.into_iter().map(blank).collect())
}

/// A lone pupil with several sources for a problem may well be the class.
fn if_one_level_too_high(
    command: &str,
    hand_in: &HandIn,
    class: &[Homework],
    options: &Options,
) -> Option<String> {
    let mut pupils = hand_in.pupils.iter().filter(|it| it.is_folder || !it.sources.is_empty());
    let (Some(only), None) = (pupils.next(), pupils.next()) else { return None };
    let has_a_choice = |it: &Homework| problems::ALL.iter().any(|on| it.has_several_for(on));
    class.iter().any(has_a_choice).then(|| {
        format!(
            "{} is the only pupil, and has several sources for one problem. \
             If it is the class, run: {}\n",
            printable_name(&only.path),
            command_line(command, &Options { paths: vec![only.path.clone()], ..options.clone() })
        )
    })
}
