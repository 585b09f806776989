//! `--csv`: a file for a spreadsheet, as RFC 4180 lays it out, that replaces nothing of value.

use crate::Result;
use crate::build::languages::language_of;
use crate::class::handed_in::not_homework::holds_marks;
use crate::text::shown::about;
use std::fs::{self, File};
use std::path::Path;
use std::{io, process};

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
    has_content && !is_csv && !holds_marks(&real)
}

/// A rename would replace such a file all the same, and root may open any.
fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| {
        let cannot_be_opened = || File::options().append(true).open(path).is_err();
        file.is_file() && (file.permissions().readonly() || cannot_be_opened())
    })
}

/// The first line has the titles.
pub fn write(path: &Path, lines: &[Vec<String>]) -> Result<()> {
    let text: String = lines.iter().map(|cells| line(cells)).collect();
    Ok(replace_file(path, &format!("{BYTE_ORDER_MARK}{text}")).map_err(about(path))?)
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
    use super::*;
    use crate::class::results::columns;
    use crate::class::results::pupil_row::PupilRow;
    use crate::run::scratch::Scratch;
    use std::fs::Permissions;
    use std::os::unix::fs::{PermissionsExt, symlink};

    #[test]
    fn only_a_csv_an_empty_file_or_our_marks_are_replaced() {
        let scratch = Scratch::new().unwrap();
        let path = |name| scratch.work().join(name);
        for (name, text) in [("a.kt", "fun main"), ("own.CSV", "a,b"), ("empty", "")] {
            fs::write(path(name), text).unwrap();
        }
        write(&path("by_source"), &columns::by_source(&[], &[])).unwrap();
        write(&path("by_pupil"), &columns::by_pupil(&[&PupilRow::of([None, None, None], &[])]))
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
    fn an_older_file_is_replaced_and_not_written_into() {
        let scratch = Scratch::new().unwrap();
        let [marks, older] = ["marks.csv", "older"].map(|name| scratch.work().join(name));
        fs::write(&marks, "older").unwrap();
        fs::hard_link(&marks, &older).unwrap();
        write(&marks, &[vec!["a".into(), "b".into()]]).unwrap();
        let texts = [marks, older].map(|path| fs::read_to_string(path).unwrap());
        assert_eq!(texts, ["\u{feff}a,b\r\n", "older"]);
    }

    #[test]
    fn the_new_file_has_the_older_ones_permissions() {
        let scratch = Scratch::new().unwrap();
        let marks = scratch.work().join("marks.csv");
        fs::write(&marks, "older").unwrap();
        // No mask gives a new file both of these.
        for mode in [0o600, 0o664] {
            fs::set_permissions(&marks, Permissions::from_mode(mode)).unwrap();
            write(&marks, &[]).unwrap();
            assert_eq!(marks.metadata().unwrap().permissions().mode() & 0o777, mode);
        }
    }
}
