//! What `--csv` has in each column: with a row for each source, or for each pupil.

use super::pupil_row::{NO_SOURCE, Part, PupilRow, problem_names};
use super::row::Row;
use super::sheet::Sheet;
use crate::cases::case::Case;
use crate::class::handed_in::placement::Unplaced;
use crate::report::parts::{bare_megabytes, bare_milliseconds};
use crate::text::fit::first_few;
use crate::text::shown::printable;

const TITLES: [&str; 7] =
    ["name", "verdict", "passed", "cases", "time (ms)", "memory (MB)", "reason"];
const TITLES_OF_A_PROBLEM: [&str; 5] = ["verdict", "passed", "cases", "file", "reason"];

/// Far below what a spreadsheet takes in one cell.
const ROOM_FOR_A_LIST: usize = 2000;

/// The titles, and then a line for each row.
pub fn by_source(cases: &[Case], rows: &[Row<Sheet>]) -> Vec<Vec<String>> {
    let mut titles = Vec::from(TITLES.map(String::from));
    titles.extend(cases.iter().map(|case| printable(&case.name)));
    let mut lines = vec![titles];
    for row in rows {
        let sheet = row.result.as_ref().ok();
        let mut line = vec![
            row.name.clone(),
            row.verdict_cell(),
            passed(row),
            cases.len().to_string(),
            sheet.map_or(String::new(), |sheet| bare_milliseconds(sheet.worst_time())),
            sheet.map_or(String::new(), |sheet| bare_megabytes(sheet.worst_memory())),
            row.reason(),
        ];
        for number in 0..cases.len() {
            let mark = sheet.and_then(|sheet| sheet.marks[number].as_ref());
            line.push(mark.map_or(String::new(), |mark| mark.verdict().to_string()));
        }
        lines.push(line);
    }
    lines
}

/// The same for pupils.
pub fn by_pupil(pupils: &[PupilRow<Sheet>]) -> Vec<Vec<String>> {
    let mut titles = vec!["pupil".to_string()];
    for problem in problem_names(pupils) {
        titles.extend(TITLES_OF_A_PROBLEM.map(|title| format!("{problem} {title}")));
    }
    titles.extend(["unplaced", "other sources"].map(String::from));
    let mut lines = vec![titles];
    for pupil in pupils {
        let mut line = vec![pupil.name.clone()];
        line.extend(pupil.parts.iter().flat_map(cells_of_a_problem));
        line.push(pupil.unplaced_files(Unplaced::whole, ROOM_FOR_A_LIST));
        let mut others = Vec::new();
        for part in &pupil.parts {
            others.extend(part.others.iter().map(|row| part.on_another(row)));
        }
        line.push(first_few(&others, "; ", ROOM_FOR_A_LIST));
        lines.push(line);
    }
    lines
}

fn cells_of_a_problem(part: &Part<Sheet>) -> [String; 5] {
    let cases = part.cases.to_string();
    match &part.best {
        Some(row) => [row.verdict_cell(), passed(row), cases, row.name.clone(), row.reason()],
        None => [NO_SOURCE.into(), String::new(), cases, String::new(), String::new()],
    }
}

/// Empty where there is no mark, because a 0 would be one.
fn passed(row: &Row<Sheet>) -> String {
    row.cases_passed().map_or(String::new(), |passed| passed.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::refusal::Refusal;
    use crate::class::handed_in::not_run::NotRun;
    use crate::judge::failure::examples::exit;

    fn rows() -> [Row<Sheet>; 3] {
        let results = [
            Ok(Sheet::of(&[None, Some(exit(3, None)), None])),
            Err(NotRun::DoesNotCompile(Refusal::new("a.c:1: error: typo", "a.c"))),
            Err(NotRun::not_judged("needs gcc")),
        ];
        results.map(|result| Row { name: "a.c".into(), result })
    }

    fn joined(lines: Vec<Vec<String>>) -> Vec<String> {
        lines.iter().map(|cells| cells.join(",")).collect()
    }

    #[test]
    fn a_source_has_its_figures_in_the_units_of_the_titles() {
        let case =
            |name: &str| Case { name: name.into(), input: Vec::new(), expected: String::new() };
        assert_eq!(
            joined(by_source(&["x", "y", "z"].map(case), &rows())),
            [
                "name,verdict,passed,cases,time (ms),memory (MB),reason,x,y,z",
                "a.c,RE,2,3,1500.0,9.0,exit status: 3,AC,RE,AC",
                "a.c,CE,0,3,,,a.c:1: error: typo,,,",
                "a.c,not judged,,3,,,needs gcc,,,",
            ]
        );
    }

    #[test]
    fn a_pupil_has_five_cells_for_each_problem_and_no_zero_without_a_source() {
        let [crash, refused, _] = rows().map(Some);
        let mut pupil =
            PupilRow::of([crash, None, refused], &[("b.kt", Unplaced::UnknownLanguage)]);
        pupil.parts[2].others = rows().into();
        let lines = joined(by_pupil(&[pupil]));
        let start = "pupil,cube_maze verdict,cube_maze passed,cube_maze cases,cube_maze file,\
                     cube_maze reason,knightl verdict,";
        assert!(lines[0].starts_with(start));
        assert!(lines[0].ends_with(",camelot reason,unplaced,other sources"));
        assert_eq!(
            lines[1],
            "ann,RE,2,14,a.c,exit status: 3,no source,,21,,,CE,0,30,a.c,a.c:1: error: typo,\
             b.kt: it is in no known language,\
             a.c: RE 2/30 on camelot (exit status: 3); \
             a.c: CE 0/30 on camelot (a.c:1: error: typo); \
             a.c: not judged on camelot (needs gcc)"
        );
    }
}
