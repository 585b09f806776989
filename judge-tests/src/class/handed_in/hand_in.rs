//! The sources among the files and folders that were named, and the pupils whose they are.

use super::not_homework::{is_a_tools_folder, is_our_output};
use crate::Result;
use crate::build::languages::{self, language_of};
use crate::cases::tree::{Tree, file_name};
use crate::judge::entrant::Entrant;
use crate::options::values::Options;
use crate::text::draw::count;
use crate::text::fit::first_few;
use crate::text::shown::{about, printable, printable_name};
use std::collections::{HashMap, HashSet};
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
}

/// A subfolder or a loose file of a class's folder.
#[derive(Clone)]
pub struct Pupil {
    pub path: PathBuf,
    pub is_folder: bool,
    pub sources: Vec<Source>,
    /// In no known language.
    pub other_files: Vec<PathBuf>,
}

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    /// Its place among the entrants.
    pub number: usize,
}

impl HandIn {
    pub fn of(options: &Options) -> Result<HandIn> {
        let entrant = match (&options.paths[..], &options.command[..]) {
            ([], []) => Entrant::OurSolution,
            ([], command) => Entrant::Command(command.into()),
            (_, []) => return Gathering::of(options),
            _ => return Err("expected a SOURCE or a COMMAND, not both".into()),
        };
        Ok(HandIn { entrants: vec![entrant], ..HandIn::default() })
    }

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
        // A pupil's own row has the rest.
        if options.are_for_pupils() {
            return text;
        }
        let other_files = self.pupils.iter().flat_map(|pupil| &pupil.other_files);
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
    /// A file's path below the pupil's folder, or the name of a loose file.
    pub fn own_part<'a>(&self, file: &'a Path) -> &'a Path {
        match file.strip_prefix(&self.path) {
            Ok(below) if self.is_folder => below,
            _ => file.file_name().map_or(file, Path::new),
        }
    }

    pub fn why_no_source(&self, room: usize) -> String {
        const START: &str = "no source in a known language, only ";
        let names: Vec<_> = self.other_files.iter().map(|it| printable(&file_name(it))).collect();
        if !self.is_folder {
            "in no known language".into()
        } else if names.is_empty() {
            "no source: the folder is empty".into()
        } else {
            START.to_string() + &first_few(&names, ", ", room.saturating_sub(START.len()))
        }
    }
}

/// A hand-in, while it is put together. However a path is spelled, it is taken once.
#[derive(Default)]
struct Gathering {
    hand_in: HandIn,
    source_numbers: HashMap<PathBuf, usize>,
    pupils_seen: HashSet<PathBuf>,
    /// Where this run is to write.
    outputs: Vec<PathBuf>,
}

impl Gathering {
    fn of(options: &Options) -> Result<HandIn> {
        let outputs = options.csv.iter().chain(&options.save).map(|path| identity(path)).collect();
        let mut gathering = Gathering { outputs, ..Gathering::default() };
        // As in `homework/*`.
        let each_is_a_pupil = options.are_for_pupils() && options.paths.len() > 1;
        for path in &options.paths {
            if !path.metadata().map_err(about(path))?.is_dir() {
                gathering.add_named_file(path, options);
                continue;
            }
            let tree = Tree::without(path, is_a_tools_folder);
            if let Some(error) = tree.error {
                return Err(error.into());
            }
            if each_is_a_pupil || !tree.paths.iter().any(|path| is_a_source(path)) {
                gathering.add_pupil(path, &tree.paths);
            } else {
                gathering.add_class(path, &tree.paths);
            }
            gathering.hand_in.left_out.extend(tree.left_out);
        }
        if gathering.hand_in.entrants.is_empty() {
            let complaint = format!("no source files ({})", languages::extensions());
            return Err(about(&options.paths[0])(complaint).into());
        }
        Ok(gathering.hand_in)
    }

    /// In a row of its own, a file in no known language is told how to run as a COMMAND.
    fn add_named_file(&mut self, path: &Path, options: &Options) {
        if options.are_for_pupils() {
            return self.add_pupil(path, &[path.into()]);
        }
        let sources = vec![self.source(path)];
        self.keep(Pupil { path: path.into(), is_folder: false, sources, other_files: Vec::new() });
    }

    /// In `paths`, each entry of the folder is followed by all that it holds.
    fn add_class(&mut self, folder: &Path, paths: &[PathBuf]) {
        for entry_and_contents in paths.chunk_by(|_, next| next.parent() != Some(folder)) {
            self.add_pupil(&entry_and_contents[0], entry_and_contents);
        }
    }

    fn add_pupil(&mut self, path: &Path, contents: &[PathBuf]) {
        let is_folder = path.is_dir();
        let mut pupil =
            Pupil { path: path.into(), is_folder, sources: Vec::new(), other_files: Vec::new() };
        let mut has_our_output = self.outputs.contains(&identity(path));
        for file in contents.iter().filter(|path| !path.is_dir()) {
            if is_a_source(file) {
                pupil.sources.push(self.source(file));
            } else if is_our_output(file) || (file == path && has_our_output) {
                has_our_output = true;
            } else if is_folder || !is_hidden(file) {
                pupil.other_files.push(file.clone());
            }
        }
        let has_work = !pupil.sources.is_empty() || !pupil.other_files.is_empty();
        if has_work || (is_folder && !has_our_output) {
            self.keep(pupil);
        }
    }

    fn keep(&mut self, pupil: Pupil) {
        if self.pupils_seen.insert(identity(&pupil.path)) {
            self.hand_in.pupils.push(pupil);
        }
    }

    fn source(&mut self, path: &Path) -> Source {
        let entrants = &mut self.hand_in.entrants;
        let number = *self.source_numbers.entry(identity(path)).or_insert_with(|| {
            entrants.push(Entrant::source(path.into()));
            entrants.len() - 1
        });
        Source { path: path.into(), number }
    }
}

pub fn is_hidden(path: &Path) -> bool {
    file_name(path).starts_with('.')
}

fn is_a_source(path: &Path) -> bool {
    language_of(path).is_some() && !path.is_dir()
}

/// The same for each spelling of a path. A link is an entry of its own, apart from its target.
fn identity(path: &Path) -> PathBuf {
    let in_its_folder = || {
        let folder = Path::new(".").join(path.parent()?).canonicalize().ok()?;
        Some(folder.join(path.file_name()?))
    };
    in_its_folder().unwrap_or(path.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::handed_in::not_homework::LETTER_START;
    use crate::problems::knightl;
    use crate::run::scratch::Scratch;
    use std::fs;
    use std::os::unix::fs::symlink;

    /// Each entry is `FILE`, `FILE=TEXT`, `FOLDER/` or `LINK>TARGET`.
    fn folder_of(entries: &[&str]) -> Scratch {
        let scratch = Scratch::new().unwrap();
        for entry in entries {
            let (name, text) = entry.split_once(['=', '>']).unwrap_or((entry, ""));
            let path = scratch.work().join(name);
            fs::create_dir_all(if name.ends_with('/') { &path } else { path.parent().unwrap() })
                .unwrap();
            if entry.contains('>') {
                symlink(text, path).unwrap();
            } else if !name.ends_with('/') {
                fs::write(path, text).unwrap();
            }
        }
        scratch
    }

    fn naming(folder: &Scratch, paths: &str) -> Options {
        let paths = paths.split(' ').map(|path| folder.work().join(path)).collect();
        Options { paths, ..Options::default() }
    }

    /// Each as `PUPIL: SOURCE... (OTHER FILE...)`.
    fn pupils(options: &Options) -> Vec<String> {
        let describe = |pupil: &Pupil| {
            let own = |path| pupil.own_part(path).display().to_string();
            let sources: Vec<_> = pupil.sources.iter().map(|source| own(&source.path)).collect();
            let others: Vec<_> = pupil.other_files.iter().map(|path| own(path)).collect();
            format!("{}: {} ({})", file_name(&pupil.path), sources.join(" "), others.join(" "))
        };
        HandIn::of(options).unwrap().pupils.iter().map(describe).collect()
    }

    #[test]
    fn a_pupil_is_a_subfolder_or_a_loose_file() {
        let folder = folder_of(&[
            "p10/a.c",
            "p10/more.c/b.py",
            "p2/a.zip",
            "p3/",
            "q.c",
            "r.txt",
            ".DS_Store",
            ".git/a.c",
        ]);
        let all = [
            "p2:  (a.zip)",
            "p3:  ()",
            "p10: a.c more.c/b.py ()",
            "q.c: q.c ()",
            "r.txt:  (r.txt)",
        ];
        assert_eq!(pupils(&naming(&folder, "")), all);
        assert_eq!(pupils(&naming(&folder, "p2 p3 p10 q.c r.txt")), all);
        assert_eq!(pupils(&naming(&folder, "p10")), ["a.c: a.c ()", "more.c: b.py ()"]);
        assert!(HandIn::of(&naming(&folder, "p2 p3")).is_err());
    }

    #[test]
    fn the_folders_of_tools_are_left_out_unless_they_are_named() {
        let folder = folder_of(&[
            "p/a.c",
            "p/env/pyvenv.cfg",
            "p/env/pip.py",
            "p/target/CACHEDIR.TAG",
            "p/target/a.rs",
            "p/build/CMakeFiles/id.c",
            "__MACOSX/p/a.c",
        ]);
        let options = naming(&folder, "");
        assert_eq!(pupils(&options), ["p: a.c ()"]);
        assert!(HandIn::of(&options).unwrap().warnings(&options).starts_with("Left out 4 folders"));
        assert_eq!(pupils(&naming(&folder, "p/build/CMakeFiles")), ["id.c: id.c ()"]);
    }

    #[test]
    fn a_link_hides_no_pupil_and_a_spelling_doubles_no_source() {
        let folder = folder_of(&["latest>p2", "p2/a.c", "p2/up>..", "p3/a.c>../p2/a.c"]);
        assert_eq!(pupils(&naming(&folder, "")), ["p2: a.c ()", "p3: a.c ()"]);
        let hand_in = HandIn::of(&naming(&folder, "p2/a.c p3/../p2/a.c p3/a.c")).unwrap();
        let numbers: Vec<_> = hand_in.pupils.iter().map(|pupil| pupil.sources[0].number).collect();
        assert_eq!((hand_in.entrants.len(), numbers), (2, vec![0, 1]));
    }

    #[test]
    fn our_own_output_is_no_pupil() {
        let letter = format!("back/p.txt={LETTER_START}p");
        let folder = folder_of(&[
            "p/a.c",
            "old.csv=\u{feff}name,verdict,passed,cases",
            &letter,
            "back/x/p-seed-1.in",
            "new.csv",
            "new/",
            "q/a.zip",
            "q/seed-1.in",
        ]);
        let [csv, save] = ["new.csv", "./new"].map(|name| Some(folder.work().join(name)));
        assert_eq!(
            pupils(&Options { csv, save, ..naming(&folder, "") }),
            ["p: a.c ()", "q:  (a.zip)"]
        );
    }

    #[test]
    fn what_has_no_row_is_told_on_standard_error() {
        let folder = folder_of(&["p/a.c", "q/a.zip", "r.txt"]);
        let warnings = |options: &Options| {
            let text = HandIn::of(options).unwrap().warnings(options);
            text.replace(&format!("{}/", folder.work().display()), "")
        };
        let options = naming(&folder, "");
        assert_eq!(warnings(&options), "");
        assert_eq!(
            warnings(&Options { problem: Some(&knightl::PROBLEM), sanitize: true, ..options }),
            "Left out 2 files in no known language: q/a.zip, r.txt\n\
             q: no source in a known language, only a.zip\n"
        );
    }

    #[test]
    fn a_folder_of_many_files_names_the_first_few() {
        let other_files = (0..20_000).map(|number| format!("p/{number}.txt").into()).collect();
        let pupil = Pupil { path: "p".into(), is_folder: true, sources: Vec::new(), other_files };
        let reason = "no source in a known language, only 0.txt, 1.txt and 19998 more";
        assert_eq!(pupil.why_no_source(69), reason);
    }

    #[test]
    fn with_no_program_it_is_our_solution() {
        let hand_in = HandIn::of(&Options::default()).unwrap();
        assert!(matches!(hand_in.entrants[..], [Entrant::OurSolution]));
    }
}
