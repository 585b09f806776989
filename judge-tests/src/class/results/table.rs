//! Lays a class's rows out for a terminal.

use super::remark::remark;
use super::row::{Judged, Row, Total};
use crate::class::handed_in::not_run::NotRun;
use crate::text::fit::width_of;
use std::io::{self, Write};

pub const TERMINAL: usize = 120;
/// Longer names make the rows longer, rather than take the room of the reasons.
const SHORT_NAME: usize = 24;
const GAP: &str = "  ";

/// Writes the table and its total.
pub fn write<T: Judged>(out: &mut dyn Write, rows: &[Row<T>]) -> io::Result<Total> {
    let mut titles: Vec<String> =
        ["program", "verdict"].iter().chain(T::TITLES).map(|&title| title.into()).collect();
    // The last cell of a line may run on, so it belongs to no column.
    let last_title = titles.pop().unwrap_or_default();
    let lines: Vec<_> = rows.iter().map(cells).collect();
    let columns = Columns::of(&titles, &lines);

    writeln!(out, "{}{last_title}", columns.padded(&titles))?;
    let line_length = TERMINAL + columns.widths[0].saturating_sub(SHORT_NAME);
    let mut total = Total::default();
    for (row, line) in rows.iter().zip(&lines) {
        let start = columns.padded(line);
        let end = last_cell(row, line_length.saturating_sub(width_of(&start)));
        writeln!(out, "{}", (start + &end).trim_end())?;
        total.count_in(Some(row));
    }
    writeln!(out, "{total}")?;
    Ok(total)
}

fn cells<T: Judged>(row: &Row<T>) -> Vec<String> {
    let verdict = row.verdict().map_or("-".into(), |verdict| verdict.to_string());
    let mut cells = vec![row.name.clone(), verdict];
    if let Ok(judged) = &row.result {
        cells.extend(judged.cells());
    }
    cells
}

fn last_cell<T: Judged>(row: &Row<T>, room: usize) -> String {
    match &row.result {
        Ok(judged) => judged.last_cell(room),
        Err(NotRun::DoesNotCompile(refusal)) => {
            remark(|room| refusal.brief_cause(room), &refusal.notes, room)
        }
        Err(NotRun::NoSource(pupil)) => pupil.why_no_source(room),
        // Whoever has to mend the machine needs the whole message.
        Err(NotRun::NotJudged(message)) => message.clone(),
    }
}

pub struct Columns {
    widths: Vec<usize>,
}

impl Columns {
    /// Each is as wide as its widest cell.
    pub fn of(titles: &[String], lines: &[Vec<String>]) -> Columns {
        let mut widths: Vec<usize> = titles.iter().map(|title| width_of(title)).collect();
        for line in lines {
            for (width, cell) in widths.iter_mut().zip(line) {
                *width = width_of(cell).max(*width);
            }
        }
        Columns { widths }
    }

    pub fn padded(&self, cells: &[String]) -> String {
        let mut line = String::new();
        for (cell, &width) in cells.iter().zip(&self.widths) {
            line += &format!("{cell:width$}{GAP}");
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::refusal::Refusal;
    use crate::class::handed_in::hand_in::Pupil;
    use crate::class::results::sheet::Sheet;
    use crate::judge::failure::examples::exit;
    use crate::report::status::Status;

    fn table(name: &str, results: Vec<Result<Sheet, NotRun>>) -> (String, Status) {
        let rows: Vec<_> =
            results.into_iter().map(|result| Row { name: name.into(), result }).collect();
        let mut text = Vec::new();
        let total = write(&mut text, &rows).unwrap();
        (String::from_utf8(text).unwrap(), total.status())
    }

    #[test]
    fn each_kind_of_row_is_shown_and_counted() {
        let right_and_sourceless =
            || vec![Ok(Sheet::of(&[None])), Err(NotRun::NoSource(Pupil::empty("a")))];
        let mut results = right_and_sourceless();
        results.push(Err(NotRun::DoesNotCompile(Refusal::new("a.c:1: error: typo", "a.c"))));
        results.push(Err(NotRun::not_judged("needs go")));
        let expected = "program  verdict  passed  time       memory    first failure\n\
                        a        AC       1/1      500.0 ms    9.0 MB\n\
                        a        -        no source: the folder is empty\n\
                        a        CE       a.c:1: error: typo\n\
                        a        -        needs go\n\
                        Total: 1 passed, 1 failed, 1 not judged, 1 without a source\n";
        assert_eq!(table("a", results).0, expected);
        assert!(matches!(table("a", right_and_sourceless()).1, Status::Passed));
        let (text, status) = table("a", vec![Err(NotRun::not_judged(""))]);
        assert!(text.ends_with("0 failed, 1 not judged\n") && matches!(status, Status::Failed));
    }

    #[test]
    fn a_row_fills_the_terminal_and_a_long_name_makes_it_longer() {
        let length = |name_length| {
            let wordy = Sheet::of(&[Some(exit(1, Some(&"x ".repeat(50))))]);
            let (text, _) = table(&"a".repeat(name_length), vec![Ok(wordy)]);
            text.lines().map(width_of).max().unwrap()
        };
        assert!((119..=120).contains(&length(24)) && (125..=126).contains(&length(30)));
    }
}
