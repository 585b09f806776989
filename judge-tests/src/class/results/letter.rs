//! The text that is handed back to a pupil.

use super::pupil_row::{PupilRow, UnplacedFile};
use super::row::{NotRun, Row};
use crate::class::handed_in::not_homework::{LETTER_START, is_a_letter};
use crate::class::handed_in::placement::Unplaced;
use crate::class::marking::on_rounds::Stressed;
use crate::report::parts::compilation_error;
use crate::text::draw::count;
use crate::text::shown::about;
use crate::{Result, problems};
use std::ffi::OsStr;
use std::fs;
use std::path::Path;

/// So many unplaced files are named.
const MOST_UNPLACED: usize = 10;

pub fn text(pupil: &PupilRow<Stressed>, seed: u64) -> String {
    let mut text = format!("{LETTER_START}{}, seed {seed}\n", pupil.name);
    for (problem, result) in problems::ALL.iter().zip(&pupil.results) {
        text += &match result {
            Some(row) => format!("\n== {}: {}\n{}", problem.name, row.name, on_a_source(row)),
            None => format!("\n== {}\nNo source was found.\n", problem.name),
        };
    }
    if !pupil.unplaced.is_empty() {
        text += "\n== Files that belong to no problem\n";
        text.extend(pupil.unplaced.iter().take(MOST_UNPLACED).map(on_an_unplaced_file));
    }
    if pupil.unplaced.len() > MOST_UNPLACED {
        text += &format!("... {} more\n", count(pupil.unplaced.len() - MOST_UNPLACED, "file"));
    }
    text
}

fn on_a_source(row: &Row<Stressed>) -> String {
    match &row.result {
        Ok(Stressed { finding: None, report, .. }) => format!("It passed.\n{report}"),
        Ok(Stressed { report, .. }) => report.clone(),
        Err(NotRun::DoesNotCompile(refusal)) => compilation_error(&row.name, refusal),
        Err(not_run) => format!("It could not be judged: {}\n", not_run.reason()),
    }
}

fn on_an_unplaced_file(UnplacedFile { file, why }: &UnplacedFile) -> String {
    match why {
        Unplaced::NotRun(NotRun::DoesNotCompile(refusal)) => compilation_error(file, refusal),
        _ => format!("{file}: {}\n", why.whole()),
    }
}

/// An older letter is replaced, and no other file.
pub fn save(folder: &Path, name: &OsStr, text: &str) -> Result<()> {
    let path = folder.join([name, ".txt".as_ref()].join("".as_ref()));
    if path.metadata().is_ok_and(|file| file.len() > 0) && !is_a_letter(&path) {
        return Err(about(&path)("another file has that name").into());
    }
    fs::create_dir_all(folder).map_err(about(folder))?;
    Ok(fs::write(&path, text).map_err(about(&path))?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::refusal::Refusal;
    use crate::run::scratch::Scratch;

    #[test]
    fn a_letter_has_a_part_for_each_problem_and_names_what_is_left() {
        let refused = || NotRun::DoesNotCompile(Refusal::new("error: typo", "a.c"));
        let right = Stressed { report: "no failure\n".into(), ..Stressed::default() };
        let [right, refused_row] =
            [Ok(right), Err(refused())].map(|result| Row { name: "a.c".into(), result });
        let unplaced = vec![UnplacedFile { file: "b.c".into(), why: Unplaced::NotRun(refused()) }];
        let mut pupil = PupilRow {
            name: "ann".into(),
            results: vec![Some(right), None, Some(refused_row)],
            unplaced,
        };
        let expected = "Homework report for ann, seed 7

== cube_maze: a.c
It passed.
no failure

== knightl
No source was found.

== camelot: a.c
CE  a.c: does not compile
    error: typo

== Files that belong to no problem
CE  b.c: does not compile
    error: typo
";
        assert_eq!(text(&pupil, 7), expected);
        let other = UnplacedFile { file: "c.c".into(), why: Unplaced::PassesNoSample };
        let nine_others = expected.to_string() + &"c.c: it passes no sample\n".repeat(9);
        pupil.unplaced.resize(10, other.clone());
        assert_eq!(text(&pupil, 7), nine_others);
        pupil.unplaced.resize(13, other);
        assert_eq!(text(&pupil, 7), nine_others + "... 3 files more\n");
    }

    #[test]
    fn a_letter_replaces_only_a_letter() {
        let scratch = Scratch::new().unwrap();
        let save = |text| save(&scratch.work().join("new"), "A. Smith".as_ref(), text).is_ok();
        assert_eq!(["", LETTER_START, "a pupil's own", "no"].map(save), [true, true, true, false]);
        let kept = fs::read_to_string(scratch.work().join("new/A. Smith.txt")).unwrap();
        assert_eq!(kept, "a pupil's own");
    }
}
