//! What `--csv` has in each column: with a row for each source, or for each pupil.

use super::pupil_row::{NO_SOURCE, PupilRow};
use super::row::{NotRun, Row};
use super::sheet::Sheet;
use crate::cases::case::Case;
use crate::class::handed_in::placement::Unplaced;
use crate::problems;
use crate::report::parts::{bare_megabytes, bare_milliseconds};
use crate::text::shown::printable;

const TITLES: [&str; 7] =
    ["name", "verdict", "passed", "cases", "time (ms)", "memory (MB)", "reason"];
const TITLES_OF_A_PROBLEM: [&str; 5] = ["verdict", "passed", "cases", "file", "reason"];

/// Far below what a spreadsheet takes in one cell.
const ROOM_FOR_UNPLACED: usize = 1000;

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
            reason(row),
        ];
        for number in 0..cases.len() {
            let mark = sheet.and_then(|sheet| sheet.marks[number].as_ref());
            line.push(mark.map_or(String::new(), |mark| mark.verdict().to_string()));
        }
        lines.push(line);
    }
    lines
}

/// The same for pupils. `cases` has each problem's number of cases.
pub fn by_pupil(cases: &[usize], pupils: &[PupilRow<Sheet>]) -> Vec<Vec<String>> {
    let mut titles = vec!["pupil".to_string()];
    for problem in problems::ALL {
        titles.extend(TITLES_OF_A_PROBLEM.map(|title| format!("{} {title}", problem.name)));
    }
    titles.push("unplaced".into());
    let mut lines = vec![titles];
    for pupil in pupils {
        let mut line = vec![pupil.name.clone()];
        for (result, cases) in pupil.results.iter().zip(cases.iter().map(usize::to_string)) {
            line.extend(match result {
                Some(row) => {
                    [row.verdict_cell(), passed(row), cases, row.name.clone(), reason(row)]
                }
                None => [NO_SOURCE.into(), String::new(), cases, String::new(), String::new()],
            });
        }
        line.push(pupil.unplaced_files(Unplaced::whole, ROOM_FOR_UNPLACED));
        lines.push(line);
    }
    lines
}

/// Empty where there is no mark, because a 0 would be one.
fn passed(row: &Row<Sheet>) -> String {
    row.cases_passed().map_or(String::new(), |passed| passed.to_string())
}

fn reason(row: &Row<Sheet>) -> String {
    row.result.as_ref().map_or_else(NotRun::reason, Sheet::full_reason)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::refusal::Refusal;
    use crate::class::results::pupil_row::UnplacedFile;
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
        let unplaced = vec![UnplacedFile { file: "b.c".into(), why: Unplaced::PassesNoSample }];
        let pupil = PupilRow { name: "ann".into(), results: vec![crash, None, refused], unplaced };
        let lines = joined(by_pupil(&[3, 21, 30], &[pupil]));
        let start = "pupil,cube_maze verdict,cube_maze passed,cube_maze cases,cube_maze file,\
                     cube_maze reason,knightl verdict,";
        assert!(lines[0].starts_with(start) && lines[0].ends_with(",camelot reason,unplaced"));
        assert_eq!(
            lines[1],
            "ann,RE,2,3,a.c,exit status: 3,no source,,21,,,CE,0,30,a.c,a.c:1: error: typo,\
             b.c: it passes no sample"
        );
    }
}
