//! `--csv`: a class's marks for a spreadsheet, as RFC 4180 lays them out.

use super::row::{NotRun, Row};
use super::sheet::Sheet;
use crate::Result;
use crate::build::languages::language_of;
use crate::cases::case::Case;
use crate::report::parts::{bare_megabytes, bare_milliseconds};
use crate::text::shown::{about, printable};
use std::path::Path;
use std::{fs, io, process};

const TITLES: [&str; 7] =
    ["name", "verdict", "passed", "cases", "time (ms)", "memory (MB)", "reason"];

/// Without it, Excel reads the file in the machine's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Refuses a slip in the name before the class is judged, and not after.
pub fn check(path: &Path) -> Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let complaint = if language_of(path).is_some() {
        "--csv would write over a source; name a FILE such as marks.csv"
    } else if path.is_dir() {
        "--csv takes a file, not a folder"
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        "--csv needs its folder to exist"
    } else {
        return Ok(());
    };
    Err(about(path)(complaint).into())
}

pub fn write(path: &Path, cases: &[Case], rows: &[Row<Sheet>]) -> Result<()> {
    let mut titles = Vec::from(TITLES.map(String::from));
    titles.extend(cases.iter().map(|case| printable(&case.name)));
    let mut text = BYTE_ORDER_MARK.to_string() + &line(&titles);
    for row in rows {
        let mut cells = cells(row, cases.len());
        cells.resize(titles.len(), String::new());
        text += &line(&cells);
    }
    Ok(replace_file(path, &text).map_err(about(path))?)
}

/// A row that was not run ends with its reason.
fn cells(row: &Row<Sheet>, cases: usize) -> Vec<String> {
    let verdict = row.verdict().map_or("not judged".into(), |verdict| verdict.to_string());
    let (passed, reason) = match &row.result {
        Ok(sheet) => (sheet.passed().to_string(), sheet.full_reason()),
        Err(not_run @ NotRun::DoesNotCompile(_)) => ("0".into(), not_run.reason()),
        Err(not_run) => (String::new(), not_run.reason()),
    };
    let mut cells = vec![row.name.clone(), verdict, passed, cases.to_string()];
    let Ok(sheet) = &row.result else {
        cells.extend([String::new(), String::new(), reason]);
        return cells;
    };
    cells.push(bare_milliseconds(sheet.worst_time()));
    cells.push(bare_megabytes(sheet.worst_memory()));
    cells.push(reason);
    for mark in &sheet.marks {
        cells.push(mark.as_ref().map_or(String::new(), |mark| mark.verdict().to_string()));
    }
    cells
}

fn line(cells: &[String]) -> String {
    cells.iter().map(|cell| field(cell)).collect::<Vec<_>>().join(",") + "\r\n"
}

/// The cells are printable, so none has a tab or a line end.
fn field(cell: &str) -> String {
    // A spreadsheet takes what follows an apostrophe as text.
    let guard = if cell.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if cell.contains([',', '"', ';']) {
        format!("\"{guard}{}\"", cell.replace('"', "\"\""))
    } else {
        format!("{guard}{cell}")
    }
}

/// An older file stays whole until the new one is.
fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let older = path.metadata().ok();
    if older.as_ref().is_some_and(|older| !older.is_file()) {
        // A pipe or a device has nothing to lose, and must not be replaced.
        return fs::write(path, text);
    }
    // A link stays a link.
    let path = path.canonicalize().unwrap_or(path.into());
    let draft = path.with_file_name(format!(".marks-{}.tmp", process::id()));
    let write_and_rename = || {
        fs::write(&draft, text)?;
        if let Some(older) = older {
            fs::set_permissions(&draft, older.permissions())?;
        }
        fs::rename(&draft, &path)
    };
    write_and_rename().inspect_err(|_| _ = fs::remove_file(&draft))
}

#[cfg(test)]
mod tests {
    use super::field;

    #[test]
    fn a_field_is_quoted_only_where_it_has_to_be() {
        assert_eq!(field("Анна Петрова"), "Анна Петрова");
        assert_eq!(field("12.5"), "12.5");
        assert_eq!(field(r#"expected "6", found"#), r#""expected ""6"", found""#);
    }

    #[test]
    fn what_starts_like_a_formula_stays_text() {
        for cell in ["=1+1", "+1", "-1", "@SUM(A1)", " =1"] {
            assert_eq!(field(cell), format!("'{cell}"));
        }
        assert_eq!(field("=IF(1,2)"), "\"'=IF(1,2)\"");
    }
}
