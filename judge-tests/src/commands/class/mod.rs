//! Several programs at a glance: a table with one row for each.

pub mod on_cases;
pub mod on_rounds;

use crate::Result;
use crate::judge::entrant::Entrant;
use crate::judge::program::Program;
use crate::judge::rules::Rules;
use crate::judge::verdict::Verdict;
use crate::problem::shown::{cut, printable};
use std::fmt::Display;
use std::io::Write;

/// The cells after a program's name, from its verdict on. A row may end early, with a remark.
type Row = Vec<String>;

/// A value, or else the row that says why there is none.
type OrRow<T> = std::result::Result<T, Row>;

fn build<'a>(entrant: &'a Entrant, rules: Rules) -> OrRow<Program<'a>> {
    Program::new(entrant, rules).map_err(not_judged)?.map_err(|refusal| {
        let first_error =
            refusal.messages.lines().find(|line| line.to_lowercase().contains("error"));
        vec![
            Verdict::CompilationError.to_string(),
            cut(first_error.unwrap_or(&refusal.reason).trim(), 100),
        ]
    })
}

fn not_judged(error: impl Display) -> Row {
    vec!["-".into(), printable(&error.to_string())]
}

/// Writes the table, and gives the number of programs that did not pass.
fn write_table(out: &mut dyn Write, titles: &[&str], rows: Vec<(&Entrant, Row)>) -> Result<usize> {
    let passed = rows.iter().filter(|(_, row)| row[0] == Verdict::Accepted.to_string()).count();
    let failed = rows.len() - passed;
    let mut lines =
        vec![["program", "verdict"].iter().chain(titles).map(|title| title.to_string()).collect()];
    lines.extend(rows.into_iter().map(|(entrant, row)| [vec![entrant.name()], row].concat()));
    // The last cell of a line may run on, so it does not widen its column.
    let width = |column: usize| {
        let cells = lines.iter().filter(|line: &&Row| column + 1 < line.len());
        cells.map(|line| line[column].chars().count()).max().unwrap_or(0)
    };
    for line in &lines {
        let cells =
            line.iter().enumerate().map(|(column, cell)| format!("{cell:0$}  ", width(column)));
        writeln!(out, "{}", cells.collect::<String>().trim_end())?;
    }
    writeln!(out, "Total: {passed} passed, {failed} failed")?;
    Ok(failed)
}
