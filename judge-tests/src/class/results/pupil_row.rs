//! How one pupil has fared on all problems, and the table of such rows.

use super::row::{Judged, Row, Total};
use super::sheet::Sheet;
use super::table::{Columns, TERMINAL};
use crate::class::handed_in::homework::Homework;
use crate::class::handed_in::not_run::NotRun;
use crate::class::handed_in::placement::{Unplaced, UnplacedFile};
use crate::problem::Problem;
use crate::report::status::Status;
use crate::text::draw::count;
use crate::text::fit::{first_few, first_fitting, width_of};
use crate::text::shown::printable_name;
use std::io::{self, Write};

pub const NO_SOURCE: &str = "no source";

pub struct PupilRow<T> {
    pub name: String,
    /// One for each problem.
    pub parts: Vec<Part<T>>,
    pub unplaced: Vec<UnplacedFile>,
}

/// A pupil's sources for one problem. Each row has its source's path below the pupil's folder.
pub struct Part<T> {
    pub problem: &'static Problem,
    /// How many stored cases the problem has.
    pub cases: usize,
    /// The one that counts.
    pub best: Option<Row<T>>,
    /// How the rest have fared on the stored cases, the better ones first.
    pub others: Vec<Row<Sheet>>,
}

impl<T> Part<T> {
    pub fn empty(problem: &'static Problem, cases: usize) -> Part<T> {
        Part { problem, cases, best: None, others: Vec::new() }
    }

    /// For a source that does not count: its name, its mark and its reason.
    pub fn on_another(&self, row: &Row<Sheet>) -> String {
        let start = format!("{}: {} on {}", row.name, row.mark(self.cases), self.problem.name);
        let reason = row.reason();
        if reason.is_empty() { start } else { format!("{start} ({reason})") }
    }

    fn cell(&self, wording: impl Fn(&Row<T>, usize) -> String) -> String {
        match (&self.best, self.others.len()) {
            (None, _) => NO_SOURCE.into(),
            (Some(only), 0) => wording(only, self.cases),
            (Some(best), others) => {
                format!("{} (best of {})", wording(best, self.cases), others + 1)
            }
        }
    }
}

impl<T> PupilRow<T> {
    /// With no problem's part yet.
    pub fn blank(homework: &Homework) -> PupilRow<T> {
        let unplaced = homework.unplaced.clone();
        PupilRow { name: printable_name(homework.pupil.name), parts: Vec::new(), unplaced }
    }

    /// Of all that the pupil has handed in, the paths below the pupil's folder.
    pub fn files(&self) -> impl Iterator<Item = &String> {
        let best = self.parts.iter().flat_map(|part| &part.best).map(|row| &row.name);
        let others = self.parts.iter().flat_map(|part| &part.others).map(|row| &row.name);
        best.chain(others).chain(self.unplaced.iter().map(|it| &it.file))
    }

    /// The first few, each with its reason.
    pub fn unplaced_files(&self, wording: fn(&Unplaced) -> String, room: usize) -> String {
        let each = self.unplaced.iter().map(|it| format!("{}: {}", it.file, wording(&it.why)));
        first_few(&each.collect::<Vec<_>>(), "; ", room)
    }

    fn unplaced_cell(&self, room: usize) -> String {
        let names: Vec<_> = self.unplaced.iter().map(|it| it.file.clone()).collect();
        let wordings = [
            self.unplaced_files(Unplaced::brief, room),
            first_few(&names, ", ", room),
            count(names.len(), "file"),
        ];
        first_fitting(wordings, room)
    }

    /// If so, the source that could not be placed was most likely a try at the missing problem.
    fn has_failed_unplaced(&self) -> bool {
        self.parts.iter().any(|part| part.best.is_none())
            && self.unplaced.iter().any(|file| file.why.is_a_source())
    }

    /// A line for each source that the machine kept from being judged, as the table has no room.
    pub fn machines_faults(&self) -> String {
        let mut lines = Vec::new();
        let mut note = |file: &str, not_run: Option<&NotRun>| {
            let Some(NotRun::NotJudged(fault)) = not_run else { return };
            let line = format!("not judged: {file} of {}: {fault}\n", self.name);
            // One source may stand under several problems.
            if !lines.contains(&line) {
                lines.push(line);
            }
        };
        for Part { best, others, .. } in &self.parts {
            best.iter().for_each(|row| note(&row.name, row.result.as_ref().err()));
            others.iter().for_each(|row| note(&row.name, row.result.as_ref().err()));
        }
        for UnplacedFile { file, why, .. } in &self.unplaced {
            if let Unplaced::NotRun(not_run) = why {
                note(file, Some(not_run));
            }
        }
        lines.concat()
    }
}

/// The names of the problems, which are the same for all pupils.
pub fn problem_names<T>(pupils: &[PupilRow<T>]) -> Vec<&'static str> {
    pupils.iter().take(1).flat_map(|first| &first.parts).map(|part| part.problem.name).collect()
}

/// Writes the table and its total. `wording` gets a source that counts, and the number of cases.
pub fn write_table<T: Judged>(
    out: &mut dyn Write,
    pupils: &[PupilRow<T>],
    wording: impl Fn(&Row<T>, usize) -> String,
) -> io::Result<Status> {
    let mut lines = Vec::new();
    let mut total = Total::default();
    for pupil in pupils {
        let mut line = vec![pupil.name.clone()];
        for part in &pupil.parts {
            line.push(part.cell(&wording));
            total.count_in(part.best.as_ref());
        }
        lines.push(line);
    }
    let mut titles = vec!["pupil".to_string()];
    titles.extend(problem_names(pupils).into_iter().map(String::from));
    let columns = Columns::of(&titles, &lines);

    writeln!(out, "{}unplaced", columns.padded(&titles))?;
    for (pupil, line) in pupils.iter().zip(&lines) {
        let start = columns.padded(line);
        let end = pupil.unplaced_cell(TERMINAL.saturating_sub(width_of(&start)));
        writeln!(out, "{}", (start + &end).trim_end())?;
    }
    writeln!(out, "{total}")?;
    let has_failed_unplaced = pupils.iter().any(PupilRow::has_failed_unplaced);
    Ok(if has_failed_unplaced { Status::Failed } else { total.status() })
}

#[cfg(test)]
impl<T> PupilRow<T> {
    /// Ann, with these sources for the cube, KnightL and Camelot, which have 14, 21 and 30 cases.
    pub fn of(best: [Option<Row<T>>; 3], unplaced: &[(&str, Unplaced)]) -> PupilRow<T> {
        use crate::catalogue::{camelot, cube_maze, knightl};
        let problems =
            [(&cube_maze::PROBLEM, 14), (&knightl::PROBLEM, 21), (&camelot::PROBLEM, 30)];
        let part = |((problem, cases), best)| Part { best, ..Part::empty(problem, cases) };
        let file = |(file, why): &(&str, Unplaced)| UnplacedFile {
            file: file.to_string(),
            number: None,
            why: why.clone(),
        };
        PupilRow {
            name: "ann".into(),
            parts: problems.into_iter().zip(best).map(part).collect(),
            unplaced: unplaced.iter().map(file).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::failure::examples::exit;

    fn row(result: Result<Sheet, NotRun>) -> Option<Row<Sheet>> {
        Some(Row { name: "a.go".into(), result })
    }

    fn table(pupil: PupilRow<Sheet>) -> (String, bool) {
        let mut text = Vec::new();
        let status = write_table(&mut text, &[pupil], Row::mark).unwrap();
        (String::from_utf8(text).unwrap(), matches!(status, Status::Passed))
    }

    fn right() -> Option<Row<Sheet>> {
        row(Ok(Sheet::of(&[None])))
    }

    #[test]
    fn a_row_has_a_cell_for_each_problem() {
        let crash = row(Ok(Sheet::of(&[Some(exit(1, None))])));
        let mut pupil =
            PupilRow::of([right(), None, crash], &[("a.zip", Unplaced::Archive("zip"))]);
        pupil.parts[0].others.extend(right());
        let (text, passed) = table(pupil);
        let expected = "pupil  cube_maze            knightl    camelot  unplaced\n\
                        ann    AC 1/14 (best of 2)  no source  RE 0/30  a.zip: it is a zip archive\n\
                        Total: 1 passed, 1 failed, 1 without a source\n";
        assert_eq!((text.as_str(), passed), (expected, false));
    }

    #[test]
    fn a_long_name_and_many_files_still_fit() {
        let deep = format!("{}main.cpp", "folder/".repeat(9));
        for (file, end) in
            [("a_longer_name.cpp", "a_longer_name.cpp and 49 more"), (&deep, "50 files")]
        {
            let not_judged = || row(Err(NotRun::not_judged("")));
            let mut pupil = PupilRow::of(
                [(); 3].map(|()| not_judged()),
                &vec![(file, Unplaced::crashing()); 50],
            );
            pupil.name = "Firstname Surname_101_assignsubmission_file".into();
            let (text, _) = table(pupil);
            assert!(text.lines().all(|line| width_of(line) <= TERMINAL), "{text}");
            assert!(text.contains(&format!("  {end}\n")), "{text}");
        }
    }

    #[test]
    fn an_unplaced_source_is_a_failure_only_where_a_problem_has_none() {
        let passes = |third, why| table(PupilRow::of([right(), right(), third], &[("a", why)])).1;
        assert!(!passes(None, Unplaced::crashing()));
        assert!(passes(right(), Unplaced::crashing()));
        assert!(passes(None, Unplaced::UnknownLanguage));
    }

    #[test]
    fn each_fault_of_the_machine_gets_a_line() {
        let fault = || NotRun::not_judged("needs go");
        let best = [right(), row(Err(fault())), row(Err(fault()))];
        let mut pupil = PupilRow::of(best, &[("c.go", Unplaced::NotRun(fault()))]);
        pupil.parts[2].others.push(Row { name: "b.go".into(), result: Err(fault()) });
        let lines = ["a", "b", "c"].map(|name| format!("not judged: {name}.go of ann: needs go\n"));
        assert_eq!(pupil.machines_faults(), lines.concat());
    }
}
