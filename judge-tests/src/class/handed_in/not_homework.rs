//! What lies in a class's folder and is no homework: hidden files, the files of tools, the
//! teacher's spreadsheets, and the harness's own files.

use crate::cases::tree::file_name;
use crate::text::shown::printable_name;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// A tool that marks the folder which it has made.
struct Tool {
    marker: &'static str,
    /// What such a folder is called as a rule.
    usual_names: &'static [&'static str],
    /// What it makes beside its marker.
    own_folders: &'static [&'static str],
}

const TOOLS: [Tool; 2] = [
    // Python's virtual environment.
    Tool {
        marker: "pyvenv.cfg",
        usual_names: &["venv", "env"],
        own_folders: &["bin", "scripts", "lib", "lib64", "include", "share", "etc"],
    },
    // Cargo, and others that keep a cache.
    Tool {
        marker: "CACHEDIR.TAG",
        usual_names: &["target"],
        own_folders: &["debug", "release", "doc", "package", "tmp"],
    },
];

/// CMake's, and the one in a zip that macOS has made.
const UNMARKED_FOLDERS: [&str; 2] = ["CMakeFiles", "__MACOSX"];

/// They end as sources do, and hold no program.
const JAVAS_DESCRIPTORS: [&str; 2] = ["module-info.java", "package-info.java"];

/// What Windows' Explorer remembers of a folder.
const EXPLORERS_FILES: [&str; 2] = ["Thumbs.db", "desktop.ini"];

/// The extensions under which a spreadsheet saves the marks.
const SPREADSHEETS: [&str; 4] = ["csv", "xlsx", "xls", "ods"];

/// How a file of marks starts: with a row for each source, or for each pupil.
const MARKS_START: [&str; 2] = ["\u{feff}name,verdict,passed,", "\u{feff}pupil,cube_maze verdict,"];
const LETTER_START: &str = "Homework report for ";
const BEFORE_THE_SEED: &str = ", seed ";
const BEFORE_A_KEPT_FILES_NUMBER: &str = "kept-";
/// How the last line of a report starts.
pub const BEFORE_THE_CHECKSUM: &str = "Checksum of this report: ";

/// A pupil may run a tool in the folder that is handed in. Then only what the tool has made counts
/// as the tool's, and not the whole folder.
pub fn is_a_tools_folder(folder: &Path, may_be_a_pupil: bool) -> bool {
    let is_made_by = |tool: &Tool| {
        let is_marked = |folder: &Path| folder.join(tool.marker).exists();
        if is_named(folder, tool.own_folders) && folder.parent().is_some_and(is_marked) {
            return true;
        }
        is_marked(folder) && (!may_be_a_pupil || is_named(folder, tool.usual_names))
    };
    is_named(folder, &UNMARKED_FOLDERS) || TOOLS.iter().any(is_made_by)
}

pub fn is_a_tools_file(file: &Path) -> bool {
    is_named(file, &TOOLS.map(|tool| tool.marker)) || is_named(file, &JAVAS_DESCRIPTORS)
}

fn is_named(path: &Path, names: &[&str]) -> bool {
    names.iter().any(|name| file_name(path).eq_ignore_ascii_case(name))
}

pub fn is_a_spreadsheet(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    SPREADSHEETS.iter().any(|own| extension.eq_ignore_ascii_case(own))
}

pub fn may_be_homework(file: &Path) -> bool {
    !is_hidden(file) && !is_a_tools_file(file)
}

pub fn is_hidden(path: &Path) -> bool {
    file_name(path).starts_with('.') || is_windows_own(path)
}

/// Windows hides these files, but on Linux their names are in plain sight.
pub fn is_windows_own(file: &Path) -> bool {
    let name = file_name(file).to_ascii_lowercase();
    let marks_a_download = name.ends_with("zone.identifier");
    let locks_an_open_document = name.starts_with("~$");
    marks_a_download || locks_an_open_document || is_named(file, &EXPLORERS_FILES)
}

/// Whether one of the scripts has written this file, in this run or an earlier one.
pub fn is_our_output(file: &Path) -> bool {
    if is_a_saved_case(&file_name(file)) || is_a_kept_file(&file_name(file)) {
        return true;
    }
    let text = start_of(file);
    reads_as_marks(&text) || reads_as_a_letter(&text)
}

pub fn holds_marks(file: &Path) -> bool {
    reads_as_marks(&start_of(file))
}

fn reads_as_marks(text: &str) -> bool {
    MARKS_START.iter().any(|start| text.starts_with(start))
}

/// The first line of a letter, by which it is known again.
pub fn letter_heading(pupil: &str, seed: u64) -> String {
    format!("{LETTER_START}{pupil}{BEFORE_THE_SEED}{seed}\n")
}

pub fn is_a_letter(file: &Path) -> bool {
    reads_as_a_letter(&start_of(file))
}

/// Its checksum shows it where a teacher has written above the heading.
fn reads_as_a_letter(text: &str) -> bool {
    text.lines().next().is_some_and(is_a_letters_heading) || text.contains(BEFORE_THE_CHECKSUM)
}

fn is_a_letters_heading(line: &str) -> bool {
    pupil_in_a_heading(line).is_some()
}

fn pupil_in_a_heading(line: &str) -> Option<&str> {
    let (pupil, seed) = line.strip_prefix(LETTER_START)?.rsplit_once(BEFORE_THE_SEED)?;
    seed.trim_end().parse::<u64>().is_ok().then_some(pupil)
}

/// Whether the file is a letter to the pupil whose folder that is, by its name or by its heading.
pub fn is_a_letter_to(folder: &Path, file: &Path) -> bool {
    // An empty path, `.` and `..` do not show the folder's name.
    let real_name = || Some(Path::new(".").join(folder).canonicalize().ok()?.file_name()?.into());
    let Some(name) = folder.file_name().map(OsString::from).or_else(real_name) else {
        return false;
    };
    let text = start_of(file);
    if file.file_name() == Some(&letters_file_name(&name)) && reads_as_a_letter(&text) {
        return true;
    }
    // Where pupils share a name, a heading has a whole path for it.
    let mut pupils = text.trim_start_matches('\u{feff}').lines().filter_map(pupil_in_a_heading);
    pupils.any(|pupil| Path::new(pupil).ends_with(printable_name(&name)))
}

pub fn letters_file_name(pupil: &OsStr) -> OsString {
    [pupil, ".txt".as_ref()].join("".as_ref())
}

/// As in `ann.kept-2.txt`.
pub fn kept_name(path: &Path, number: usize, extension: &str) -> PathBuf {
    path.with_extension(format!("{BEFORE_A_KEPT_FILES_NUMBER}{number}.{extension}"))
}

/// Its text is the teacher's, and may be anything.
fn is_a_kept_file(name: &str) -> bool {
    let name = name.to_lowercase();
    let parts: Vec<_> = name.split('.').collect();
    let [_, .., kept, "csv" | "txt"] = parts[..] else {
        return false;
    };
    kept.strip_prefix(BEFORE_A_KEPT_FILES_NUMBER).is_some_and(|it| it.parse::<usize>().is_ok())
}

/// As in `ann-seed-5.in`.
fn is_a_saved_case(name: &str) -> bool {
    let Some((_, rest)) = name.rsplit_once("seed-") else {
        return false;
    };
    rest.starts_with(|sign: char| sign.is_ascii_digit())
        && [".in", ".out", ".txt"].iter().any(|ending| rest.ends_with(ending))
}

/// Empty if it cannot be read.
fn start_of(path: &Path) -> String {
    /// For a whole letter.
    const ENOUGH: u64 = 200_000;
    let mut bytes = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(ENOUGH).read_to_end(&mut bytes));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_own_files_are_hidden_by_their_names_in_any_letter_case() {
        // Where a colon is not allowed, WSL puts U+F03A in its place.
        let downloads = ["a.c:Zone.Identifier", "a.c\u{f03a}ZONE.identifier"];
        for name in downloads.into_iter().chain(["p/thumbs.DB", "Desktop.ini", "p/~$a.xlsx"]) {
            assert!(is_hidden(name.as_ref()), "{name}");
        }
        for name in ["Zone.Identifier.c", "my_thumbs.db", "desktop.ini.c", "~a.c", "~$p/a~$.c"] {
            assert!(!is_hidden(name.as_ref()), "{name}");
        }
    }

    #[test]
    fn a_saved_case_is_known_by_its_name() {
        for name in ["seed-5.in", "ann-seed-5-2.out", "ann-seed-77.txt"] {
            assert!(is_our_output(name.as_ref()), "{name}");
        }
        for name in ["seed-5.zip", "seed-list.txt", "5.in"] {
            assert!(!is_our_output(name.as_ref()), "{name}");
        }
    }

    #[test]
    fn so_is_a_kept_file() {
        for (name, extension) in [("marks.csv", "csv"), ("marks", "CSV"), ("A. Smith.txt", "txt")] {
            assert!(is_our_output(&kept_name(name.as_ref(), 12, extension)), "{name}");
        }
        for name in ["kept-1.csv", "a.kept-.csv", "a.kept-1.zip", "a.kept-1.old.txt"] {
            assert!(!is_our_output(name.as_ref()), "{name}");
        }
    }

    #[test]
    fn a_letter_is_known_by_its_whole_first_line() {
        assert!(is_a_letters_heading("Homework report for a, seed b, seed 7\n"));
        for own in ["Homework report for week 3\n", "Homework report for ann, seed 7 fails\n"] {
            assert!(!is_a_letters_heading(own), "{own}");
        }
    }
}
