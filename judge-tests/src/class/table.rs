//! Lays a class's rows out for a terminal.

use super::remark::remark;
use super::row::{Judged, NotRun, Row, Total};
use crate::text::fit::{whole_words, width_of};
use std::io::{self, Write};

const TERMINAL: usize = 120;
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
    let mut widths: Vec<usize> = titles.iter().map(|title| width_of(title)).collect();
    for line in &lines {
        for (width, cell) in widths.iter_mut().zip(line) {
            *width = width_of(cell).max(*width);
        }
    }

    writeln!(out, "{}{last_title}", padded(&titles, &widths))?;
    let line_length = TERMINAL + widths[0].saturating_sub(SHORT_NAME);
    for (row, line) in rows.iter().zip(&lines) {
        let start = padded(line, &widths);
        let end = last_cell(row, line_length.saturating_sub(width_of(&start)));
        writeln!(out, "{}", (start + &end).trim_end())?;
    }
    let total = Total::of(rows);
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
        Err(NotRun::NoSource(reason)) => whole_words(reason, room).unwrap_or(reason.clone()),
        // Whoever has to mend the machine needs the whole message.
        Err(NotRun::NotJudged(message)) => message.clone(),
    }
}

fn padded(cells: &[String], widths: &[usize]) -> String {
    let mut line = String::new();
    for (cell, &width) in cells.iter().zip(widths) {
        line += &format!("{cell:width$}{GAP}");
    }
    line
}
