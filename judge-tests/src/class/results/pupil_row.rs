//! How one pupil has fared on all problems, and the table of such rows.

use super::row::{Judged, NotRun, Row, Total};
use super::table::{Columns, TERMINAL};
use crate::class::handed_in::placement::Unplaced;
use crate::problems;
use crate::report::status::Status;
use crate::text::draw::count;
use crate::text::fit::{first_few, first_fitting, width_of};
use std::io::{self, Write};

pub const NO_SOURCE: &str = "no source";

pub struct PupilRow<T> {
    pub name: String,
    /// One for each problem, if there is a source for it. Its name is that source's.
    pub results: Vec<Option<Row<T>>>,
    pub unplaced: Vec<UnplacedFile>,
}

#[derive(Clone)]
pub struct UnplacedFile {
    /// Its path below the pupil's folder.
    pub file: String,
    pub why: Unplaced,
}

impl<T> PupilRow<T> {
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
        self.results.iter().any(Option::is_none)
            && self.unplaced.iter().any(|file| file.why.is_a_source())
    }
}

/// Writes the table and its total. `cell` words the result on the problem of that number.
pub fn write_table<T: Judged>(
    out: &mut dyn Write,
    pupils: &[PupilRow<T>],
    cell: impl Fn(usize, &Row<T>) -> String,
) -> io::Result<Status> {
    let mut lines = Vec::new();
    let mut total = Total::default();
    for pupil in pupils {
        let mut line = vec![pupil.name.clone()];
        for (number, result) in pupil.results.iter().enumerate() {
            line.push(result.as_ref().map_or(NO_SOURCE.into(), |row| cell(number, row)));
            total.count_in(result.as_ref());
        }
        lines.push(line);
    }
    let mut titles = vec!["pupil".to_string()];
    titles.extend(problems::ALL.map(|problem| problem.name.into()));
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

/// A line for each source that the machine kept from being judged, as the table has no room.
pub fn machines_faults<T>(pupil: &PupilRow<T>) -> String {
    let placed = pupil.results.iter().flatten().map(|row| (&row.name, row.result.as_ref().err()));
    let unplaced = pupil.unplaced.iter().map(|file| match &file.why {
        Unplaced::NotRun(not_run) => (&file.file, Some(not_run)),
        _ => (&file.file, None),
    });
    let mut text = String::new();
    for (file, not_run) in placed.chain(unplaced) {
        if let Some(NotRun::NotJudged(fault)) = not_run {
            text += &format!("not judged: {file} of {}: {fault}\n", pupil.name);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::results::sheet::Sheet;
    use crate::judge::failure::examples::exit;

    fn row(result: Result<Sheet, NotRun>) -> Option<Row<Sheet>> {
        Some(Row { name: "a.go".into(), result })
    }

    fn pupil(results: [Option<Row<Sheet>>; 3], unplaced: &[(&str, Unplaced)]) -> PupilRow<Sheet> {
        let file = |(file, why): &(&str, Unplaced)| UnplacedFile {
            file: file.to_string(),
            why: why.clone(),
        };
        PupilRow {
            name: "ann".into(),
            results: results.into(),
            unplaced: unplaced.iter().map(file).collect(),
        }
    }

    fn table(pupil: PupilRow<Sheet>) -> (String, bool) {
        let mut text = Vec::new();
        let cell = |number, row: &Row<Sheet>| format!("{} {number}", row.verdict_cell());
        let status = write_table(&mut text, &[pupil], cell).unwrap();
        (String::from_utf8(text).unwrap(), matches!(status, Status::Passed))
    }

    fn right() -> Option<Row<Sheet>> {
        row(Ok(Sheet::of(&[None])))
    }

    #[test]
    fn a_row_has_a_cell_for_each_problem() {
        let crash = row(Ok(Sheet::of(&[Some(exit(1, None))])));
        let (text, passed) =
            table(pupil([right(), None, crash], &[("a.zip", Unplaced::Archive("zip"))]));
        let expected = "pupil  cube_maze  knightl    camelot  unplaced\n\
                        ann    AC 0       no source  RE 2     a.zip: it is a zip archive\n\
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
            let mut pupil =
                pupil([(); 3].map(|()| not_judged()), &vec![(file, Unplaced::PassesNoSample); 50]);
            pupil.name = "Firstname Surname_101_assignsubmission_file".into();
            let (text, _) = table(pupil);
            assert!(text.lines().all(|line| width_of(line) <= TERMINAL), "{text}");
            assert!(text.contains(&format!("  {end}\n")), "{text}");
        }
    }

    #[test]
    fn an_unplaced_source_is_a_failure_only_where_a_problem_has_none() {
        let passes = |third, why| table(pupil([right(), right(), third], &[("a", why)])).1;
        assert!(!passes(None, Unplaced::PassesNoSample));
        assert!(passes(right(), Unplaced::PassesNoSample));
        assert!(passes(None, Unplaced::UnknownLanguage));
    }

    #[test]
    fn each_fault_of_the_machine_gets_a_line() {
        let fault = || NotRun::not_judged("needs go");
        let pupil =
            pupil([right(), None, row(Err(fault()))], &[("b.go", Unplaced::NotRun(fault()))]);
        let lines = "not judged: a.go of ann: needs go\nnot judged: b.go of ann: needs go\n";
        assert_eq!(machines_faults(&pupil), lines);
    }
}
