//! The text that is handed back to a pupil.

use super::pupil_row::{Part, PupilRow};
use super::row::Row;
use super::stressed::Stressed;
use super::whole_file;
use crate::Result;
use crate::class::handed_in::not_homework::{is_a_letter, letter_heading};
use crate::class::handed_in::not_run::NotRun;
use crate::class::handed_in::placement::{Unplaced, UnplacedFile};
use crate::report::parts::{compilation_error, indented};
use crate::text::draw::count;
use crate::text::shown::about;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;

/// So many files of a list are named.
const MOST_FILES: usize = 10;

pub fn text(pupil: &PupilRow<Stressed>, seed: u64) -> String {
    let mut text = letter_heading(&pupil.name, seed);
    text.extend(pupil.parts.iter().map(on_a_problem));
    let unplaced = pupil.unplaced.iter().map(on_an_unplaced_file).collect();
    text + &list("== Files that belong to no problem", unplaced)
}

fn on_a_problem(part: &Part<Stressed>) -> String {
    let problem = part.problem.name;
    let Some(best) = &part.best else {
        return format!("\n== {problem}\nNo source was found.\n");
    };
    let others = part.on_the_others().map(|line| line + "\n").collect();
    let others = list("Other sources, which do not count:", others);
    format!("\n== {problem}: {}\n{}{others}", best.name, on_a_source(best))
}

/// The first few files under their title, and a count of the rest.
fn list(title: &str, files: Vec<String>) -> String {
    match files.split_at(files.len().min(MOST_FILES)) {
        ([], _) => String::new(),
        (all, []) => format!("\n{title}\n{}", all.concat()),
        (first, rest) => {
            format!("\n{title}\n{}... {} more\n", first.concat(), count(rest.len(), "file"))
        }
    }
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
        Unplaced::PassesNoSample(samples) => {
            let each: String = samples.iter().map(|sample| format!("{sample}\n")).collect();
            format!("{file}: {}\n{}", why.brief(), indented(&each))
        }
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
    whole_file::write(&path, text)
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
        let unplaced = [("b.c", Unplaced::NotRun(refused())), ("c.c", Unplaced::crashing())];
        let mut pupil = PupilRow::of([Some(right), None, Some(refused_row)], &unplaced);
        pupil.parts[0].others.push(Row { name: "old.c".into(), result: Err(refused()) });
        let expected = "Homework report for ann, seed 7

== cube_maze: a.c
It passed.
no failure

Other sources, which do not count:
old.c: CE 0/14 on cube_maze (error: typo)

== knightl
No source was found.

== camelot: a.c
CE  a.c: does not compile
    error: typo

== Files that belong to no problem
CE  b.c: does not compile
    error: typo
c.c: it passes no sample
    RE on knightl's sample: exit status: 3
    RE on camelot's sample: exit status: 4
";
        assert_eq!(text(&pupil, 7), expected);
        let other = UnplacedFile { file: "d.zip".into(), why: Unplaced::Archive("zip") };
        let ten_files = expected.to_string() + &"d.zip: it is a zip archive\n".repeat(8);
        pupil.unplaced.resize(10, other.clone());
        assert_eq!(text(&pupil, 7), ten_files);
        pupil.unplaced.resize(13, other);
        assert_eq!(text(&pupil, 7), ten_files + "... 3 files more\n");
    }

    #[test]
    fn a_letter_replaces_only_a_letter() {
        let scratch = Scratch::new().unwrap();
        let save =
            |text: &str| save(&scratch.work().join("new"), "A. Smith".as_ref(), text).is_ok();
        let [ours, own] = [&letter_heading(&"x".repeat(200), 1), "Homework report for week 3\n"];
        assert_eq!(["", ours, own, "no"].map(save), [true, true, true, false]);
        let kept = fs::read_to_string(scratch.work().join("new/A. Smith.txt")).unwrap();
        assert_eq!(kept, own);
    }
}
