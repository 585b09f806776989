//! What was handed in: the sources, and the pupils whose they are.

use super::not_homework::{is_hidden, may_be_homework};
use crate::cases::tree::file_name;
use crate::judge::entrant::Entrant;
use crate::options::values::Options;
use crate::text::draw::count;
use crate::text::fit::first_few;
use crate::text::shown::{printable, printable_name};
use std::path::{Path, PathBuf};

/// The room for a list of files, where no table sets it.
pub const LIST_LENGTH: usize = 300;

#[derive(Default)]
pub struct HandIn {
    /// One at least, and each once.
    pub entrants: Vec<Entrant>,
    pub pupils: Vec<Pupil>,
    /// Tools' folders, and links to folders that are taken already.
    pub left_out: Vec<PathBuf>,
    /// They have no row, because the harness has written into them or is about to.
    pub output_folders: Vec<PathBuf>,
    pub tools_files: Vec<PathBuf>,
    /// As an editor leaves them. They are no homework.
    pub hidden_sources: Vec<PathBuf>,
    /// Loose ones, such as the marks after a teacher has saved them.
    pub spreadsheets: Vec<PathBuf>,
}

/// A subfolder or a loose file of a class's folder.
#[derive(Clone)]
pub struct Pupil {
    pub path: PathBuf,
    pub is_folder: bool,
    pub sources: Vec<PupilsSource>,
    /// In no known language, hidden, or a tool's.
    pub other_files: Vec<PathBuf>,
    /// Whether the folder holds an earlier report to this pupil. That is no homework.
    pub has_own_report: bool,
}

#[derive(Clone)]
pub struct PupilsSource {
    pub path: PathBuf,
    /// Its place among the entrants.
    pub number: usize,
}

impl HandIn {
    pub fn without_a_source(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| pupil.sources.is_empty())
    }

    /// For standard error: what was handed in and is not judged, or not as was asked.
    pub fn warnings(&self, options: &Options) -> String {
        let mut text = String::new();
        let mut list = |paths: Vec<&PathBuf>, noun, why| {
            if !paths.is_empty() {
                let names: Vec<_> = paths.into_iter().map(printable_name).collect();
                let few = first_few(&names, ", ", LIST_LENGTH);
                text += &format!("Left out {} {why}: {few}\n", count(names.len(), noun));
            }
        };
        list(self.left_out.iter().collect(), "folder", "that a tool made or a link repeats");
        list(self.output_folders.iter().collect(), "folder", "used for the harness's output");
        list(self.tools_files.iter().collect(), "file", "that only a tool reads");
        list(self.hidden_sources.iter().collect(), "source", "with a hidden name");
        list(self.spreadsheets.iter().collect(), "spreadsheet", "outside any pupil's folder");
        // A pupil's own row has the rest.
        if options.are_for_pupils() {
            return text;
        }
        let other_files = self.pupils.iter().flat_map(Pupil::visible_other_files);
        list(other_files.collect(), "file", "in no known language");

        // One program gets no table, in which these would have their rows.
        if let [entrant] = &self.entrants[..] {
            for pupil in self.without_a_source().filter(|pupil| pupil.is_folder) {
                let why = pupil.why_no_source(LIST_LENGTH);
                text += &format!("{}: {why}\n", printable_name(&pupil.path));
            }
            if options.sanitize && matches!(entrant, Entrant::Command(_)) {
                text += "--sanitize needs a SOURCE to build, so the COMMAND runs as it is\n";
            }
        }
        text
    }
}

impl Pupil {
    /// With nothing handed in yet.
    pub fn at(path: &Path) -> Pupil {
        Pupil {
            path: path.into(),
            is_folder: path.is_dir(),
            sources: Vec::new(),
            other_files: Vec::new(),
            has_own_report: false,
        }
    }

    pub fn visible_other_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.other_files.iter().filter(|path| may_be_homework(path))
    }

    /// A file's path below the pupil's folder, or else its name.
    pub fn own_part<'a>(&self, file: &'a Path) -> &'a Path {
        match file.strip_prefix(&self.path) {
            Ok(below) if file != self.path => below,
            _ => file.file_name().map_or(file, Path::new),
        }
    }

    pub fn why_no_source(&self, room: usize) -> String {
        const START: &str = "no source in a known language, only ";
        let names: Vec<_> =
            self.visible_other_files().map(|it| printable(&file_name(it))).collect();
        if !self.is_folder {
            "in no known language".into()
        } else if self.has_own_report && names.is_empty() {
            "no source: the folder has only an earlier report".into()
        } else if self.other_files.is_empty() {
            "no source: the folder is empty".into()
        } else if self.other_files.iter().all(|path| is_hidden(path)) {
            "no source: the folder has only hidden files".into()
        } else if names.is_empty() {
            "no source: the folder has only the files of tools".into()
        } else {
            START.to_string() + &first_few(&names, ", ", room.saturating_sub(START.len()))
        }
    }
}

#[cfg(test)]
impl Pupil {
    pub fn empty(folder: &str) -> Pupil {
        Pupil { is_folder: true, ..Pupil::at(folder.as_ref()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_of_many_files_names_the_first_few() {
        let other_files = (0..20_000).map(|number| format!("p/{number}.txt").into()).collect();
        let pupil = Pupil { other_files, ..Pupil::empty("p") };
        let reason = "no source in a known language, only 0.txt, 1.txt and 19998 more";
        assert_eq!(pupil.why_no_source(69), reason);
    }
}
