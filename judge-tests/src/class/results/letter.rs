//! The text that is handed back to a pupil, who has never seen the manual.
//!
//! The manual calls it a pupil's report. The code calls it a letter, since it holds a report for
//! each problem.

use super::pupil_row::{Part, PupilRow};
use super::row::Row;
use super::sealed;
use super::stressed::Stressed;
use crate::Result;
use crate::build::refusal::Refusal;
use crate::class::handed_in::not_homework::{is_a_letter, letter_heading, letters_file_name};
use crate::class::handed_in::not_run::NotRun;
use crate::class::handed_in::placement::{Unplaced, UnplacedFile};
use crate::judge::verdict::Verdict;
use crate::problem::Problem;
use crate::report::parts::{compilation_error, indented};
use crate::text::draw::count;
use crate::text::shown::{about, printable_name};
use std::ffi::OsStr;
use std::fs;
use std::path::Path;

/// So many files of a list are named.
const MOST_FILES: usize = 10;
const UNPLACED: &str = "Files that belong to no problem";

pub fn text(pupil: &PupilRow<Stressed>, class_folder: &Path, seed: u64) -> String {
    let mut letter = Letter { text: letter_heading(&pupil.name, seed), explained: Vec::new() };
    letter.text += &format!("From the folder {}\n", printable_name(class_folder));
    for part in &pupil.parts {
        match &part.best {
            Some(best) => letter.add_problem(part, best),
            None => letter.text += &on_a_missing_source(part.problem, pupil),
        }
    }
    letter.add_list(&format!("== {UNPLACED}"), &pupil.unplaced, Letter::add_unplaced_file);
    letter.text
}

/// The lines that a letter may add to the report on a failure, where so many sources do not count.
pub fn lines_around_a_failure(others: usize) -> usize {
    /// The mark, the meanings of verdicts, and the notes on the standard and on shrinking.
    const ABOVE: usize = 5;
    /// A blank line, the title, the meanings of verdicts, and the count of the rest.
    const AROUND_A_LIST: usize = 6;
    if others == 0 { ABOVE } else { ABOVE + AROUND_A_LIST + others.min(MOST_FILES) }
}

struct Letter {
    text: String,
    explained: Vec<Verdict>,
}

impl Letter {
    /// Adds lines that name these verdicts, after the meaning of each that is new.
    fn add(&mut self, verdicts: &[Verdict], lines: &str) {
        for &verdict in verdicts {
            if !self.explained.contains(&verdict) {
                self.explained.push(verdict);
                self.text += &format!("{verdict} means {}.\n", meaning_of(verdict));
            }
        }
        self.text += lines;
    }

    fn add_problem(&mut self, part: &Part<Stressed>, best: &Row<Stressed>) {
        self.text += &format!("\n== {}: {}\n", part.problem.name, best.name);
        match &best.result {
            Ok(stressed) => {
                self.text += &on_the_mark(stressed, part.cases);
                let verdicts =
                    stressed.finding.iter().flat_map(|it| [it.first_verdict, it.failure.verdict()]);
                self.add(&verdicts.collect::<Vec<_>>(), &stressed.report);
            }
            Err(NotRun::DoesNotCompile(refusal)) => self.add_refusal(&best.name, refusal),
            Err(not_run) => self.text += &format!("It could not be judged: {}\n", not_run.reason()),
        }
        self.add_list("Other sources, which do not count:", &part.others, |letter, row| {
            letter.add(&row.verdicts(), &(part.on_another(row) + "\n"));
        });
    }

    fn add_unplaced_file(&mut self, UnplacedFile { file, why, .. }: &UnplacedFile) {
        match why {
            Unplaced::NotRun(NotRun::DoesNotCompile(refusal)) => self.add_refusal(file, refusal),
            Unplaced::PassesNoSample(samples) => {
                let mut verdicts = Vec::new();
                let mut each = String::new();
                for sample in samples {
                    verdicts.push(sample.failure.verdict());
                    each += &format!("{sample}\n");
                    each.extend(sample.autopsy.as_deref().map(indented));
                }
                self.add(&verdicts, &format!("{file}: {}\n{}", why.brief(), indented(&each)));
            }
            _ => self.text += &format!("{file}: {}\n", why.whole()),
        }
    }

    fn add_refusal(&mut self, file: &str, refusal: &Refusal) {
        self.add(&[Verdict::CompilationError], &compilation_error(file, refusal));
    }

    /// The first few files under their title, and a count of the rest.
    fn add_list<T>(&mut self, title: &str, files: &[T], add_file: impl Fn(&mut Letter, &T)) {
        if !files.is_empty() {
            self.text += &format!("\n{title}\n");
        }
        files.iter().take(MOST_FILES).for_each(|file| add_file(self, file));
        if files.len() > MOST_FILES {
            self.text += &format!("... {} more\n", count(files.len() - MOST_FILES, "file"));
        }
    }
}

fn meaning_of(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "accepted: the program gave the right answers",
        Verdict::WrongAnswer => {
            "wrong answer. The output is compared word by word, so it must hold no prompt or label"
        }
        Verdict::RuntimeError => {
            "runtime error: the program crashed, or ended with a status other than 0"
        }
        Verdict::TimeLimitExceeded => "time limit exceeded: the program took too long",
        Verdict::MemoryLimitExceeded => "memory limit exceeded: the program took too much memory",
        Verdict::CompilationError => {
            "compilation error: the source could not be made into a program"
        }
    }
}

fn on_the_mark(stressed: &Stressed, cases: usize) -> String {
    const STORED: &str = "stored cases, on which the marks rest";
    match (stressed.stored_cases_passed, &stressed.finding) {
        (None, _) => format!("The {STORED}, were not run.\n"),
        (Some(passed), _) if passed < cases => {
            format!("It passed {passed} of the {cases} {STORED}.\n")
        }
        (Some(_), None) => format!("It passed all {cases} {STORED}.\n"),
        (Some(_), Some(_)) => {
            format!("It passed all {cases} {STORED}. But further tests found a fault.\n")
        }
    }
}

fn on_a_missing_source(problem: &Problem, pupil: &PupilRow<Stressed>) -> String {
    let mut text = format!("\n== {}\n", problem.name);
    text += "No source was found: no file passed this problem's sample";
    // An archive may have that name, or a source that has passed another sample.
    if !pupil.files().any(|file| problem.is_named_in(file)) {
        text += &format!(", or has \"{}\" in its name", problem.keyword);
    }
    text += ".\n";
    if !pupil.unplaced.is_empty() {
        text += &format!("If you wrote one, look under \"{UNPLACED}\" below.\n");
    }
    text
}

/// It takes the place of an older letter, and of no other file.
pub fn save(folder: &Path, name: &OsStr, text: &str) -> Result<()> {
    let path = folder.join(letters_file_name(name));
    if path.metadata().is_ok_and(|file| file.len() > 0) && !is_a_letter(&path) {
        return Err(about(&path)("another file has that name").into());
    }
    fs::create_dir_all(folder).map_err(about(folder))?;
    sealed::write(&path, text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::results::sheet::Sheet;
    use crate::judge::failure::examples::{past, wrong};
    use crate::run::scratch::Scratch;
    use crate::warden::limits::Breach;

    #[test]
    fn a_letter_has_a_part_for_each_problem_and_names_what_is_left() {
        let refused = || NotRun::DoesNotCompile(Refusal::new("error: typo", "a.c"));
        let right = Stressed {
            report: "no failure\n".into(),
            stored_cases_passed: Some(14),
            ..Stressed::default()
        };
        let [right, refused_row] =
            [Ok(right), Err(refused())].map(|result| Row { name: "a.c".into(), result });
        let unplaced = [("b.c", Unplaced::NotRun(refused())), ("c.c", Unplaced::crashing())];
        let mut pupil = PupilRow::of([Some(right), None, Some(refused_row)], &unplaced);
        pupil.parts[0].others.push(Row { name: "old.c".into(), result: Err(refused()) });
        let expected = r#"Homework report for ann, seed 7
From the folder week_8

== cube_maze: a.c
It passed all 14 stored cases, on which the marks rest.
no failure

Other sources, which do not count:
CE means compilation error: the source could not be made into a program.
old.c: CE 0/14 on cube_maze (error: typo)

== knightl
No source was found: no file passed this problem's sample, or has "knightl" in its name.
If you wrote one, look under "Files that belong to no problem" below.

== camelot: a.c
CE  a.c: does not compile
    error: typo

== Files that belong to no problem
CE  b.c: does not compile
    error: typo
RE means runtime error: the program crashed, or ended with a status other than 0.
c.c: it passes no sample
    RE on knightl's sample: exit status: 3
    RE on camelot's sample: exit status: 4
"#;
        assert_eq!(text(&pupil, "week_8".as_ref(), 7), expected);
        let other =
            UnplacedFile { file: "d.zip".into(), number: None, why: Unplaced::Archive("zip") };
        let ten_files = expected.to_string() + &"d.zip: it is a zip archive\n".repeat(8);
        pupil.unplaced.resize(10, other.clone());
        assert_eq!(text(&pupil, "week_8".as_ref(), 7), ten_files);
        pupil.unplaced.resize(13, other);
        assert_eq!(text(&pupil, "week_8".as_ref(), 7), ten_files + "... 3 files more\n");
    }

    #[test]
    fn a_missing_source_is_told_only_what_is_so() {
        let on_the_cube = |unplaced: &[_]| {
            let pupil = PupilRow::of([None, None, None], unplaced);
            on_a_missing_source(pupil.parts[0].problem, &pupil)
        };
        assert!(on_the_cube(&[]).ends_with(", or has \"cube\" in its name.\n"));
        let archive = on_the_cube(&[("CUBE.zip", Unplaced::Archive("zip"))]);
        assert!(archive.contains("sample.\nIf you wrote one"), "{archive}");
    }

    #[test]
    fn each_verdict_in_a_reason_is_explained_above_it() {
        let mixed = Sheet::of(&[Some(wrong("6", "7")), Some(past(Breach::Time))]);
        let lucky = Sheet { in_a_round: Some(Verdict::MemoryLimitExceeded), ..Sheet::of(&[None]) };
        let right = Row { name: "a.c".into(), result: Ok(Stressed::default()) };
        let mut pupil = PupilRow::of([None, None, Some(right)], &[]);
        pupil.parts[2].others =
            [lucky, mixed].map(|it| Row { name: "b.c".into(), result: Ok(it) }).into();
        let text = text(&pupil, "week_8".as_ref(), 7);
        assert!(text.contains("b.c: AC 1/30 on camelot (MLE in further tests)\n"), "{text}");
        for verdict in ["AC", "MLE", "WA", "TLE"] {
            assert_eq!(text.find(verdict), text.rfind(&format!("{verdict} means ")), "{text}");
        }
    }

    #[test]
    fn a_letter_replaces_only_a_letter() {
        let scratch = Scratch::new().unwrap();
        let file = scratch.work().join("A. Smith.txt");
        let is_saved_over = |older: &str| {
            fs::write(&file, older).unwrap();
            save(&scratch.work(), "A. Smith".as_ref(), "new").is_ok()
        };
        let [ours, own] = [&letter_heading(&"x".repeat(200), 1), "Homework report for week 3\n"];
        assert_eq!(["", ours, own].map(is_saved_over), [true, true, false]);
        assert_eq!(fs::read_to_string(&file).unwrap(), own);
    }
}
