//! `judge.sh` and `stress.sh` for a class's homework on all problems: a row for each pupil.

use super::exam;
use super::on_rounds::{cases_not_saved, stress_all};
use crate::cases::case::Case;
use crate::class::handed_in::hand_in::HandIn;
use crate::class::handed_in::homework::{self, Homework, Placed};
use crate::class::results::names::short_pupil_names;
use crate::class::results::pupil_row::{self};
use crate::class::results::row::{NotRun, Row};
use crate::class::results::sheet::Sheet;
use crate::class::results::{columns, csv, letter};
use crate::judge::rules::Rules;
use crate::judge::verdict::Verdict;
use crate::options::values::Options;
use crate::report::parts::warn;
use crate::report::plan::Plan;
use crate::report::replay::{from_here, stress_line};
use crate::report::status::Status;
use crate::{Result, home, problems};
use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;

pub fn judge(hand_in: &HandIn, options: &Options, out: &mut dyn Write) -> Result<Status> {
    let class = homework::sort_out(hand_in, options)?;
    let mut pupils: Vec<_> = class.iter().map(Homework::blank_row).collect();
    let mut case_counts = Vec::new();
    for problem in problems::ALL {
        let rules = options.rules(problem);
        let cases = rules.built_in_cases()?;
        let sources: Vec<_> = class.iter().map(|homework| homework.sources_for(problem)).collect();
        for (pupil, best) in pupils.iter_mut().zip(best_of_each(&sources, rules, &cases)?) {
            pupil.results.push(best.map(|(source, row)| Row { name: source.file.clone(), ..row }));
        }
        case_counts.push(cases.len());
    }

    let status = pupil_row::write_table(out, &pupils, |problem, row| match row.cases_passed() {
        Some(passed) => format!("{} {passed}/{}", row.verdict_cell(), case_counts[problem]),
        None => row.verdict_cell(),
    })?;
    warn(pupils.iter().map(pupil_row::machines_faults).collect());
    if let Some(path) = &options.csv {
        csv::write(path, &columns::by_pupil(&case_counts, &pupils))?;
    }
    Ok(status)
}

/// There is a plan for each problem.
pub fn stress(hand_in: &HandIn, plans: &[Plan], out: &mut dyn Write) -> Result<Status> {
    let Plan { options, seed, .. } = plans[0];
    let class = homework::sort_out(hand_in, options)?;
    let names = short_pupil_names(&Vec::from_iter(class.iter().map(|homework| homework.name)));
    let mut pupils: Vec<_> = class.iter().map(Homework::blank_row).collect();
    for plan in plans {
        let chosen = sources_that_count(&class, plan.rules)?;
        let mut entries = Vec::new();
        for (source, name) in chosen.iter().zip(&names) {
            entries.extend(source.map(|source| (source.entrant, name.clone())));
        }
        let mut rows = stress_all(&entries, plan, |_| {})?.into_iter();
        for (pupil, source) in pupils.iter_mut().zip(chosen) {
            let named = |source: &Placed| Some(Row { name: source.file.clone(), ..rows.next()? });
            pupil.results.push(source.and_then(named));
        }
    }

    let status = pupil_row::write_table(out, &pupils, |_, row| row.verdict_cell())?;
    warn(pupils.iter().map(pupil_row::machines_faults).collect());
    warn(cases_not_saved(pupils.iter().flat_map(|pupil| &pupil.results).flatten()));
    writeln!(out, "Replay: {}", stress_line(&Options { seed: Some(seed), ..options.clone() }))?;
    let folder = options.save.clone().unwrap_or_else(home::failures);
    let mut all_are_saved = true;
    for ((homework, pupil), short_name) in class.iter().zip(&pupils).zip(&names) {
        let name = letter_name(homework.name, short_name);
        if let Err(error) = letter::save(&folder, name, &letter::text(pupil, seed)) {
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

/// The pupil's name as it is, unless it takes a whole path to tell the pupil from another.
fn letter_name<'a>(name: &'a Path, short_name: &'a str) -> &'a OsStr {
    if name.components().count() == 1 { name.as_os_str() } else { short_name.as_ref() }
}

/// One for each pupil, if any. The stored cases are run only where there is a choice.
fn sources_that_count<'a>(
    class: &'a [Homework<'a>],
    rules: Rules,
) -> Result<Vec<Option<&'a Placed<'a>>>> {
    let sources: Vec<_> = class.iter().map(|it| it.sources_for(rules.problem)).collect();
    let rivals = sources.iter().map(|own| if own.len() > 1 { own.clone() } else { Vec::new() });
    let winners = best_of_each(&rivals.collect::<Vec<_>>(), rules, &rules.built_in_cases()?)?;
    let chosen = winners.into_iter().zip(sources);
    Ok(chosen.map(|(won, own)| won.map(|(source, _)| source).or(own.first().copied())).collect())
}

/// A source, and its marks.
type Marked<'a> = (&'a Placed<'a>, Row<Sheet>);

/// Judges each pupil's sources, and keeps the best. Of equals, that is the first.
fn best_of_each<'a>(
    sources: &[Vec<&'a Placed<'a>>],
    rules: Rules,
    cases: &[Case],
) -> Result<Vec<Option<Marked<'a>>>> {
    let entrants: Vec<_> = sources.iter().flatten().map(|source| source.entrant).collect();
    let mut rows = exam::hold(&entrants, rules, cases)?.into_iter();
    let best_of = |own: &Vec<&'a Placed<'a>>| {
        own.iter().copied().zip(rows.by_ref()).min_by_key(|(_, row)| Standing::of(row))
    };
    Ok(sources.iter().map(best_of).collect())
}

/// From the best to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Right,
    /// It might be right, so no wrong source takes its place.
    NotJudged,
    Wrong {
        cases_not_passed: usize,
    },
    DoesNotCompile,
}

impl Standing {
    fn of(row: &Row<Sheet>) -> Standing {
        match &row.result {
            _ if row.verdict() == Some(Verdict::Accepted) => Standing::Right,
            Ok(sheet) => Standing::Wrong { cases_not_passed: sheet.marks.len() - sheet.passed() },
            Err(NotRun::DoesNotCompile(_)) => Standing::DoesNotCompile,
            Err(_) => Standing::NotJudged,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::refusal::Refusal;
    use crate::judge::failure::examples::exit;

    #[test]
    fn the_source_that_passes_most_cases_counts_unless_one_is_not_judged() {
        let crash = || Some(exit(1, None));
        let best_first = [
            Ok(Sheet::of(&[None, None])),
            Err(NotRun::not_judged("needs go")),
            Ok(Sheet::of(&[crash(), None])),
            Ok(Sheet::of(&[crash(), crash()])),
            Err(NotRun::DoesNotCompile(Refusal::new("", ""))),
        ];
        let standings = best_first.map(|result| Standing::of(&Row { name: String::new(), result }));
        assert!(standings.is_sorted_by(|better, worse| better < worse));
    }

    #[test]
    fn a_letter_has_the_pupils_own_name_if_that_is_no_path() {
        assert_eq!(letter_name("-ann".as_ref(), "ann"), "-ann");
        assert_eq!(letter_name("a/ann".as_ref(), "a_ann"), "a_ann");
    }
}
