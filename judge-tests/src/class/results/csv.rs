//! `--csv`: a file for a spreadsheet, as RFC 4180 lays it out, that replaces nothing of value.

use super::marks_file;
use super::streams::{is_a_stream, opened_as};
use super::whole_file::is_read_only;
use crate::Result;
use crate::build::languages::language_of;
use crate::class::handed_in::not_homework::holds_marks;
use crate::text::shown::about;
use std::io::{self, IsTerminal};
use std::os::fd::AsFd;
use std::path::Path;

/// Without it, Excel reads the file in the machine's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Refuses a slip in the name before the class is judged, and not after.
pub fn check(path: &Path) -> Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let complaint = if language_of(path).is_some() {
        "--csv would write over a source; name a FILE such as marks.csv"
    } else if path.is_dir() {
        "--csv takes a file, not a folder"
    } else if is_another_file(path) {
        "--csv would write over a file that holds no marks; name a FILE such as marks.csv"
    } else if is_read_only(path) {
        "--csv would write over a file that is read-only"
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        "--csv needs its folder to exist"
    } else {
        return Ok(());
    };
    Err(about(path)(complaint).into())
}

/// Whether there is a file that has something to lose, as in `--csv homework/*`.
fn is_another_file(path: &Path) -> bool {
    // It is a link's target that would be replaced.
    let Ok(real) = path.canonicalize() else {
        return false;
    };
    let is_csv = real.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
    let has_content = real.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    has_content && !is_csv && !holds_marks(&real) && !is_a_stream(path)
}

/// If so, a table on standard output would spoil the marks. A terminal may show both.
pub fn takes_standard_output(path: &Path) -> bool {
    opened_as(path, io::stdout().as_fd()).is_some_and(|stream| !stream.is_terminal())
}

/// The first line has the titles.
pub fn write(path: &Path, lines: &[Vec<String>]) -> Result<()> {
    let text: String = lines.iter().map(|cells| line(cells)).collect();
    marks_file::write(path, &format!("{BYTE_ORDER_MARK}{text}"))
}

fn line(cells: &[String]) -> String {
    cells.iter().map(|cell| field(cell)).collect::<Vec<_>>().join(",") + "\r\n"
}

/// The cells are printable, so none has a tab or a line end.
fn field(cell: &str) -> String {
    // Where a spreadsheet splits at semicolons, each starts a cell, whatever quotes it stands in.
    let text = cell.split(';').map(as_text).collect::<Vec<_>>().join(";");
    if text.contains([',', '"', ';']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// A spreadsheet takes what follows an apostrophe as text.
fn as_text(cell: &str) -> String {
    let start = cell.trim_start_matches(|sign: char| sign.is_whitespace() || sign == '"');
    let guard = if start.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{cell}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::results::columns;
    use crate::class::results::pupil_row::PupilRow;
    use crate::run::scratch::Scratch;
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    #[test]
    fn only_a_csv_an_empty_file_or_our_marks_are_replaced() {
        let scratch = Scratch::new().unwrap();
        let path = |name| scratch.work().join(name);
        for (name, text) in [("a.kt", "fun main"), ("own.CSV", "a,b"), ("empty", "")] {
            fs::write(path(name), text).unwrap();
        }
        write(&path("by_source"), &columns::by_source(&[], &[])).unwrap();
        write(&path("by_pupil"), &columns::by_pupil(&[PupilRow::of([None, None, None], &[])]))
            .unwrap();
        fs::write(path("locked.csv"), "a,b").unwrap();
        fs::set_permissions(path("locked.csv"), Permissions::from_mode(0o444)).unwrap();
        symlink("a.kt", path("link.csv")).unwrap();
        for name in ["new", "own.CSV", "empty", "by_source", "by_pupil", "/dev/null"] {
            assert!(check(&path(name)).is_ok(), "{name}");
        }
        for name in ["a.kt", "link.csv", "locked.csv", "new.c", ".", "absent/a.csv"] {
            assert!(check(&path(name)).is_err(), "{name}");
        }
    }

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

    #[test]
    fn so_does_what_follows_a_semicolon() {
        for (cell, written) in [
            ("a;=1+1;b", r#""a;'=1+1;b""#),
            ("a; +1;;@b", r#""a;' +1;;'@b""#),
            (r#"a;" "-1"#, r#""a;'"" ""-1""#),
            (r#""=1"#, r#""'""=1""#),
            ("a; b=1", r#""a; b=1""#),
        ] {
            assert_eq!(field(cell), written);
        }
    }
}
