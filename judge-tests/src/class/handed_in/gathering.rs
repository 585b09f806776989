//! Finds the sources and the pupils among the files and folders that were named.

use super::hand_in::{HandIn, Pupil, PupilsSource};
use super::not_homework::{
    is_a_letter_to, is_a_spreadsheet, is_a_tools_file, is_a_tools_folder, is_hidden, is_our_output,
    is_windows_own, may_be_homework,
};
use crate::Result;
use crate::build::languages::{self, language_of};
use crate::cases::tree::Tree;
use crate::judge::entrant::Entrant;
use crate::options::values::Options;
use crate::text::shown::about;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{self, Path, PathBuf};

/// Windows' own files are taken out of the options' paths.
pub fn gather(options: &mut Options) -> Result<HandIn> {
    let entrant = match (&options.paths[..], &options.command[..]) {
        ([], []) => Entrant::OurSolution,
        ([], command) => Entrant::Command(command.into()),
        (_, []) => return gather_from_paths(options),
        _ => return Err("expected a SOURCE or a COMMAND, not both".into()),
    };
    Ok(HandIn { entrants: vec![entrant], ..HandIn::default() })
}

/// A shell's `*` skips hidden files, but names those of Windows. They must not count as named,
/// since several paths are several pupils, while one is a whole class.
fn gather_from_paths(options: &mut Options) -> Result<HandIn> {
    let first_path = options.paths[0].clone();
    let is_hidden_by_windows = |path: &PathBuf| path.is_file() && is_windows_own(path);
    let hidden: Vec<_>;
    (hidden, options.paths) = options.paths.drain(..).partition(is_hidden_by_windows);

    let mut gathering = Gathering::new(options);
    for file in &hidden {
        gathering.add_loose_file(file);
    }
    gathering.add_all_paths()?;
    gathering.finish(options.paths.first().unwrap_or(&first_path))
}

/// A hand-in, while it is put together. However a path is spelled, it is taken once.
struct Gathering<'a> {
    options: &'a Options,
    hand_in: HandIn,
    source_numbers: HashMap<PathBuf, usize>,
    pupils_seen: HashSet<PathBuf>,
    /// Each with the reason.
    unreadable_folders: BTreeMap<PathBuf, String>,
    csv: Destination,
    save: Destination,
}

impl<'a> Gathering<'a> {
    fn new(options: &'a Options) -> Gathering<'a> {
        Gathering {
            options,
            hand_in: HandIn::default(),
            source_numbers: HashMap::new(),
            pupils_seen: HashSet::new(),
            unreadable_folders: BTreeMap::new(),
            csv: options.csv.as_deref().map(Destination::of).unwrap_or_default(),
            save: options.save.as_deref().map(Destination::of).unwrap_or_default(),
        }
    }

    fn add_all_paths(&mut self) -> Result<()> {
        for path in &self.options.paths {
            if path.metadata().map_err(about(path))?.is_dir() {
                self.add_named_folder(path, self.tree_of(path));
            } else {
                self.add_named_file(path);
            }
        }
        Ok(())
    }

    /// A hand-in without a source is an error.
    fn finish(self, first_path: &PathBuf) -> Result<HandIn> {
        if !self.hand_in.entrants.iter().any(|entrant| matches!(entrant, Entrant::Source(_))) {
            let none = format!("no source files ({})", languages::extensions());
            let (path, complaint) =
                self.unreadable_folders.first_key_value().unwrap_or((first_path, &none));
            return Err(about(path)(complaint).into());
        }
        Ok(self.hand_in)
    }

    fn tree_of(&self, top: &Path) -> Tree {
        Tree::without(top, |folder| {
            let may_be_a_pupil = folder.parent() == Some(top) && !self.each_path_is_a_pupil();
            is_a_tools_folder(folder, may_be_a_pupil)
        })
    }

    /// As in `homework/*`.
    fn each_path_is_a_pupil(&self) -> bool {
        self.options.paths.len() > 1 && self.options.are_for_pupils()
    }

    /// In a row of its own, a file in no known language is told how to run as a COMMAND.
    fn add_named_file(&mut self, path: &Path) {
        if self.options.are_for_pupils() || is_a_tools_file(path) || is_a_spreadsheet(path) {
            return self.add_loose_file(path);
        }
        let sources = vec![self.source(path)];
        self.keep(Pupil { sources, ..Pupil::at(path) });
    }

    fn add_loose_file(&mut self, file: &Path) {
        self.add_pupil(file, &[file.into()]);
    }

    fn add_named_folder(&mut self, folder: &Path, tree: Tree) {
        self.unreadable_folders.extend(tree.unreadable);
        self.hand_in.left_out.extend(tree.left_out);
        if !self.has_a_source(&tree.paths) || self.each_path_is_a_pupil() {
            // The folder itself may be one that cannot be read.
            return self.add_pupil(folder, &[vec![folder.into()], tree.paths].concat());
        }
        // In a tree, each entry of the folder is followed by all that it holds.
        let entries = tree.paths.chunk_by(|_, next| next.parent() != Some(folder));
        if self.options.paths.len() == 1 {
            return entries.for_each(|entry| self.add_pupil(&entry[0], entry));
        }
        // This may be a class too, so a subfolder without a source may be a pupil who needs a row.
        let (sourceless, own): (Vec<_>, Vec<_>) =
            entries.partition(|entry| entry[0].is_dir() && !self.has_a_source(entry));
        self.add_pupil(folder, &own.concat());
        for subfolder in sourceless {
            self.add_pupil(&subfolder[0], subfolder);
        }
    }

    fn add_pupil(&mut self, path: &Path, contents: &[PathBuf]) {
        let mut pupil = Pupil::at(path);
        let mut our_output = Vec::new();
        for file in contents {
            if self.is_a_source(file) {
                pupil.sources.push(self.source(file));
            } else if file.is_dir() {
                continue;
            } else if is_our_output(file) || self.csv.is(file) {
                our_output.push(file);
            } else {
                self.add_other_file(&mut pupil, file);
            }
        }
        let has_a_report_to =
            |folder: &Path| our_output.iter().any(|file| is_a_letter_to(folder, file));
        // A folder with its parent's report is that pupil's if it was named, as `ann/week_1` is.
        // If it was only found, as `ann/feedback` is, it is no pupil who is missed.
        let is_handed_back = || has_a_report_to(&parent_of(path));
        let was_named = self.was_named(path);
        pupil.has_own_report = has_a_report_to(path) || (was_named && is_handed_back());

        if self.has_a_row(&pupil, !our_output.is_empty()) {
            return self.keep(pupil);
        }
        let is_missed = pupil.is_folder && (was_named || !is_handed_back());
        if is_missed && self.pupils_seen.insert(identity(path)) {
            self.hand_in.output_folders.push(pupil.path);
        }
    }

    fn has_a_row(&self, pupil: &Pupil, holds_our_output: bool) -> bool {
        if !pupil.sources.is_empty() {
            return true;
        }
        if !pupil.is_folder {
            return !pupil.other_files.is_empty();
        }
        if self.save.is_within(&pupil.path) {
            return false;
        }
        let has_output = holds_our_output || self.csv.is_within(&pupil.path);
        let is_work = |file: &PathBuf| !is_hidden(file) && !is_a_spreadsheet(file);
        !has_output || pupil.has_own_report || pupil.other_files.iter().any(is_work)
    }

    fn add_other_file(&mut self, pupil: &mut Pupil, file: &Path) {
        if is_a_tools_file(file) {
            self.hand_in.tools_files.push(file.into());
        } else if language_of(file).is_some() {
            self.hand_in.hidden_sources.push(file.into());
        }
        if !pupil.is_folder && !may_be_homework(file) {
            return;
        }
        if !pupil.is_folder && is_a_spreadsheet(file) {
            self.hand_in.spreadsheets.push(file.into());
        } else {
            pupil.other_files.push(file.into());
        }
    }

    fn keep(&mut self, pupil: Pupil) {
        if self.pupils_seen.insert(identity(&pupil.path)) {
            self.hand_in.pupils.push(pupil);
        }
    }

    /// On the command line.
    fn was_named(&self, path: &Path) -> bool {
        self.options.paths.iter().any(|named| named == path)
    }

    fn has_a_source(&self, paths: &[PathBuf]) -> bool {
        paths.iter().any(|path| self.is_a_source(path))
    }

    /// A folder that cannot be read counts as one, since it may hold one.
    fn is_a_source(&self, path: &PathBuf) -> bool {
        if path.is_dir() {
            return self.unreadable_folders.contains_key(path);
        }
        let is_in_sight = !is_hidden(path) || self.was_named(path);
        language_of(path).is_some() && is_in_sight && !is_a_tools_file(path)
    }

    fn source(&mut self, path: &Path) -> PupilsSource {
        let entrants = &mut self.hand_in.entrants;
        let number = *self.source_numbers.entry(identity(path)).or_insert_with(|| {
            entrants.push(match self.unreadable_folders.get(path) {
                Some(why) => Entrant::UnreadableFolder { path: path.into(), why: why.clone() },
                None => Entrant::source(path.into()),
            });
            entrants.len() - 1
        });
        PupilsSource { path: path.into(), number }
    }
}

/// Where this run is to write. The path need not exist yet.
#[derive(Default)]
struct Destination {
    /// Where the path really leads. If it is a link, the link's own place is here too, since both
    /// may lie in the class's folder.
    places: Vec<PathBuf>,
}

impl Destination {
    fn of(path: &Path) -> Destination {
        let link = path.is_symlink().then(|| identity(path));
        Destination { places: existing_part(path).into_iter().chain(link).collect() }
    }

    fn is(&self, file: &Path) -> bool {
        self.places.contains(&identity(file))
    }

    fn is_within(&self, folder: &Path) -> bool {
        let holds_one = |real: PathBuf| self.places.iter().any(|place| place.starts_with(&real));
        folder.canonicalize().is_ok_and(holds_one)
    }
}

/// The same for each spelling of a path. A link is an entry of its own, apart from its target.
fn identity(path: &Path) -> PathBuf {
    let in_its_folder = || {
        let folder = Path::new(".").join(path.parent()?).canonicalize().ok()?;
        Some(folder.join(path.file_name()?))
    };
    in_its_folder().unwrap_or(path.into())
}

/// Also of `.` and `..`, which do not show it.
fn parent_of(path: &Path) -> PathBuf {
    match (path.parent(), path.file_name()) {
        (Some(parent), Some(_)) => parent.into(),
        _ => path.join(".."),
    }
}

/// Where the longest start of the path that exists leads.
fn existing_part(path: &Path) -> Option<PathBuf> {
    path::absolute(path).ok()?.ancestors().find_map(|start| start.canonicalize().ok())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases::tree::file_name;
    use crate::catalogue::knightl;
    use crate::class::handed_in::not_homework::{BEFORE_THE_CHECKSUM, letter_heading};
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

    /// The entry for a report to that pupil.
    fn letter(file: &str, pupil: &str) -> String {
        format!("{file}={}", letter_heading(pupil, 1))
    }

    fn gather(options: &Options) -> Result<HandIn> {
        super::gather(&mut options.clone())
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
        gather(options).unwrap().pupils.iter().map(describe).collect()
    }

    /// With paths that start in the folder.
    fn warnings(folder: &Scratch, options: &Options) -> String {
        let text = gather(options).unwrap().warnings(options);
        text.replace(&format!("{}/", folder.work().display()), "")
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
        assert!(gather(&naming(&folder, "p2 p3")).is_err());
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
        assert!(gather(&options).unwrap().warnings(&options).starts_with("Left out 4 folders"));
        assert_eq!(pupils(&naming(&folder, "p/build/CMakeFiles")), ["id.c: id.c ()"]);
    }

    #[test]
    fn a_marker_in_a_pupils_own_folder_leaves_out_only_what_its_tool_has_made() {
        let folder = folder_of(&[
            "p/pyvenv.cfg",
            "p/a.py",
            "p/src/b.py",
            "p/Lib/pip.py",
            "q/CACHEDIR.TAG",
            "q/debug/a.rs",
            "r/lib/a.c",
            "r/empty/",
            "r/any name/pyvenv.cfg",
            "r/any name/pip.py",
            "venv/pyvenv.cfg",
        ]);
        let all = ["p: a.py src/b.py (pyvenv.cfg)", "q:  (CACHEDIR.TAG)", "r: lib/a.c ()"];
        for paths in ["", "p q r"] {
            assert_eq!(pupils(&naming(&folder, paths)), all);
        }
    }

    #[test]
    fn javas_descriptors_are_no_sources_even_if_they_are_named() {
        let folder = folder_of(&["p/A.java", "p/module-info.java", "q/b/package-info.java"]);
        let options = naming(&folder, "");
        assert_eq!(pupils(&options), ["p: A.java (module-info.java)", "q:  (b/package-info.java)"]);
        let hand_in = gather(&options).unwrap();
        assert!(hand_in.warnings(&options).starts_with("Left out 2 files that only a tool reads"));
        assert!(hand_in.pupils[1].why_no_source(80).ends_with("only the files of tools"));
        let named = naming(&folder, "p/A.java p/module-info.java");
        let named = Options { problem: Some(&knightl::PROBLEM), ..named };
        assert_eq!(pupils(&named), ["A.java: A.java ()"]);
    }

    #[test]
    fn a_link_hides_no_pupil_and_a_spelling_doubles_no_source() {
        let folder = folder_of(&["latest>p2", "p2/a.c", "p2/up>..", "p3/a.c>../p2/a.c"]);
        assert_eq!(pupils(&naming(&folder, "")), ["p2: a.c ()", "p3: a.c ()"]);
        let hand_in = gather(&naming(&folder, "p2/a.c p3/../p2/a.c p3/a.c")).unwrap();
        let numbers: Vec<_> = hand_in.pupils.iter().map(|pupil| pupil.sources[0].number).collect();
        assert_eq!((hand_in.entrants.len(), numbers), (2, vec![0, 1]));
    }

    #[test]
    fn our_own_output_is_no_pupil() {
        let folder = folder_of(&[
            "p/a.c",
            "old.csv=\u{feff}name,verdict,passed,cases",
            &letter("back/p.txt", "p"),
            "back/x/p-seed-1.in",
            "old.kept-1.csv=name;verdict;comment",
            "new.csv>real.csv",
            "real.csv",
            "new/",
            "q/a.zip",
            "q/seed-1.in",
        ]);
        let [csv, save] = ["new.csv", "./new"].map(|name| Some(folder.work().join(name)));
        let options = Options { csv, save, ..naming(&folder, "") };
        assert_eq!(pupils(&options), ["p: a.c ()", "q:  (a.zip)"]);
        let told = "Left out 2 folders used for the harness's output: back, new\n";
        assert_eq!(warnings(&folder, &options), told);
    }

    #[test]
    fn beside_our_output_hidden_files_and_spreadsheets_are_no_work() {
        let strays = ".DS_Store .gitkeep Thumbs.db ~$a.xlsx .~lock.a.ods# a.xlsx week_1/a.CSV";
        for stray in strays.split(' ') {
            let folder = folder_of(&[
                "p/a.c",
                &format!("q/{stray}"),
                &format!("r/{stray}"),
                &letter("r/r.txt", "r"),
                &format!("reports/{stray}"),
                &letter("reports/week_1/p.txt", "p"),
            ]);
            let options = naming(&folder, "");
            let rows = ["p: a.c ()".into(), format!("q:  ({stray})"), format!("r:  ({stray})")];
            assert_eq!(pupils(&options), rows);
            let told = "Left out 1 folder used for the harness's output: reports\n";
            assert_eq!(warnings(&folder, &options), told);
        }
    }

    #[test]
    fn only_a_source_keeps_the_row_of_a_folder_that_this_run_saves_into() {
        let folder = folder_of(&["p/a.c", "zip/week_1.zip", &letter("own/own.txt", "own")]);
        let all = ["own:  ()", "p: a.c ()", "zip:  (week_1.zip)"];
        for (output, lost) in [("zip/week_2", "zip:"), ("own", "own:"), ("p/back", "none")] {
            let output = Some(folder.work().join(output));
            let rows = Vec::from_iter(all.into_iter().filter(|row| !row.starts_with(lost)));
            assert_eq!(pupils(&Options { save: output.clone(), ..naming(&folder, "") }), rows);
            assert_eq!(pupils(&Options { csv: output, ..naming(&folder, "") }), all);
        }
    }

    #[test]
    fn a_folder_that_loses_its_row_is_told_once_unless_it_has_its_parents_report() {
        let folder = folder_of(&[
            "ann/a.c",
            "ann/empty/",
            &letter("ann/feedback/report.txt", "ann"),
            &letter("ann/other/bob.txt", "bob"),
        ]);
        let told = "Left out 2 folders used for the harness's output: ann/empty, ann/other\n";
        for paths in ["ann", "ann ann/empty/../other"] {
            let csv = Some(folder.work().join("ann/empty/marks.csv"));
            let options = Options { csv, ..naming(&folder, paths) };
            let options = Options { problem: Some(&knightl::PROBLEM), ..options };
            assert_eq!(warnings(&folder, &options), told);
        }
    }

    #[test]
    fn a_named_folder_with_its_parents_report_is_that_pupils() {
        let folder = folder_of(&[
            "ann/week_1/a.c",
            &letter("bob/week_1/bob.txt", "bob"),
            "bob/week_1/empty/",
            &letter("fay/week_1/fay.txt", "fay"),
            "fay/week_1/answers.xlsx",
            &letter("reports/week_1/ann.txt", "ann"),
        ]);
        for problem in [None, Some(&knightl::PROBLEM)] {
            let paths = "ann/week_1 bob/week_1/empty/.. fay/week_1 reports/week_1";
            let options = Options { problem, ..naming(&folder, paths) };
            let rows = ["week_1: a.c ()", ":  ()", "week_1:  (answers.xlsx)"];
            assert_eq!(pupils(&options), rows);

            let saving = Options { save: Some(folder.work().join("fay/week_1")), ..options };
            let told =
                "Left out 2 folders used for the harness's output: fay/week_1, reports/week_1";
            assert!(warnings(&folder, &saving).starts_with(told));
        }
    }

    #[test]
    fn nor_is_a_folder_that_this_run_writes_into() {
        let folder = folder_of(&["hw/p/a.c", "hw/q/", "hw/out/", "far/", "hw/link>../far"]);
        let sourceless = |output: &str| {
            let output = Some(folder.work().join(output));
            let saving = pupils(&Options { save: output.clone(), ..naming(&folder, "hw") });
            assert_eq!(saving, pupils(&Options { csv: output, ..naming(&folder, "hw") }));
            saving.join(" ").replace("p: a.c () ", "").replace(":  ()", "")
        };
        for output in ["hw/out/week7", "hw/out/2026/week7", "hw/q/../out/2026/week7"] {
            assert_eq!(sourceless(output), "link q", "{output}");
        }
        for output in ["hw/link/2026/week7", "far/week7"] {
            assert_eq!(sourceless(output), "out q", "{output}");
        }
        for output in ["hw", "hw/outer/week7", "hw/p/week7"] {
            assert_eq!(sourceless(output), "link out q", "{output}");
        }
        fs::write(folder.work().join("hw/out/marks.csv"), "edited").unwrap();
        assert_eq!(sourceless("hw/out/marks.csv"), "link q");
    }

    #[test]
    fn a_loose_spreadsheet_is_no_pupil_and_is_told_unless_it_is_ours() {
        let names = "a.csv b.XLSX c.xls d.Ods ours.csv p q r.csv s.csv.txt";
        let folder = folder_of(&[
            "a.csv=pupil;cube_maze verdict",
            "b.XLSX",
            "c.xls",
            "d.Ods",
            "ours.csv=\u{feff}name,verdict,passed,cases",
            "p/a.c",
            "q/a.xlsx",
            "r.csv/",
            "s.csv.txt",
        ]);
        let told =
            "Left out 4 spreadsheets outside any pupil's folder: a.csv, b.XLSX, c.xls, d.Ods\n";
        for options in [naming(&folder, ""), naming(&folder, names)] {
            let rows = ["p: a.c ()", "q:  (a.xlsx)", "r.csv:  ()", "s.csv.txt:  (s.csv.txt)"];
            assert_eq!(pupils(&options), rows);
            assert_eq!(warnings(&folder, &options), told);
            let by_source = Options { problem: Some(&knightl::PROBLEM), ..options };
            assert_eq!(pupils(&by_source).len(), rows.len());
            assert!(warnings(&folder, &by_source).starts_with(told));
        }
    }

    #[test]
    fn a_folder_with_only_a_report_to_its_own_name_is_a_pupil() {
        let checksum = &format!("\n{BEFORE_THE_CHECKSUM}0\n");
        let folder = folder_of(&[
            "p/a.c",
            &letter("p/p.txt", "p"),
            &letter("q/old/renamed.txt", "q"),
            &letter("r/week_7_r.txt", "week_7/r"),
            &letter("t/t.txt", "t").replace('=', "=\u{feff}").replace('\n', checksum),
            &format!("u.v/u.v.txt=Well done!{checksum}"),
            &format!("back/back.old.txt=Well done!{checksum}"),
            &format!("back/back.md=Well done!{checksum}"),
            "back/back.txt=\u{feff}name,verdict,passed,cases",
            &letter("back/q.txt", "q"),
            &letter("back/fallback.txt", "fallback"),
            &letter("s.txt", "s.txt"),
        ]);
        for paths in ["", "p q r back s.txt t u.v"] {
            assert_eq!(
                pupils(&naming(&folder, paths)),
                ["p: a.c ()", "q:  ()", "r:  ()", "t:  ()", "u.v:  ()"]
            );
        }
        let hand_in = gather(&naming(&folder, "")).unwrap();
        assert!(hand_in.pupils[1].why_no_source(80).ends_with("only an earlier report"));
        assert!(!is_a_letter_to("/".as_ref(), &folder.work().join("p/p.txt")));
    }

    #[test]
    fn what_has_no_row_is_told_on_standard_error() {
        let folder = folder_of(&["p/a.c", "q/a.zip", "r.txt"]);
        let warnings = |options: &Options| warnings(&folder, options);
        let options = naming(&folder, "");
        assert_eq!(warnings(&options), "");
        assert_eq!(
            warnings(&Options { problem: Some(&knightl::PROBLEM), sanitize: true, ..options }),
            "Left out 2 files in no known language: q/a.zip, r.txt\n\
             q: no source in a known language, only a.zip\n"
        );
    }

    #[test]
    fn a_hidden_file_is_no_homework_unless_it_is_named() {
        let folder = folder_of(&["p/a.c", "p/.#a.c>gone", "q/.a.c", ".r.c"]);
        let options = naming(&folder, "");
        assert_eq!(pupils(&options), ["p: a.c (.#a.c)", "q:  (.a.c)"]);
        let hand_in = gather(&options).unwrap();
        assert!(hand_in.warnings(&options).starts_with("Left out 3 sources with a hidden name: "));
        assert!(hand_in.pupils[1].why_no_source(80).ends_with("only hidden files"));
        assert_eq!(pupils(&naming(&folder, ".r.c q/.a.c")), [".r.c: .r.c ()", ".a.c: .a.c ()"]);
    }

    #[test]
    fn windows_own_files_are_no_homework_even_if_they_are_named() {
        let loose = "a.c a.c:Zone.Identifier Thumbs.db ~$marks.xlsx ~$b.c";
        let in_folders = ["p/a.c", "p/a.c:Zone.Identifier", "q/desktop.ini", "~$r/a.c"];
        let folder = folder_of(&Vec::from_iter(loose.split(' ').chain(in_folders)));
        for paths in ["", &format!("{loose} p q ~$r")] {
            let options = naming(&folder, paths);
            let rows =
                ["a.c: a.c ()", "p: a.c (a.c:Zone.Identifier)", "q:  (desktop.ini)", "~$r: a.c ()"];
            assert_eq!(pupils(&options), rows);
            for problem in [None, Some(&knightl::PROBLEM)] {
                let told = warnings(&folder, &Options { problem, ..options.clone() });
                assert_eq!(told, "Left out 1 source with a hidden name: ~$b.c\n");
            }
        }
    }

    #[test]
    fn nor_do_they_make_several_paths_of_one_or_stand_for_our_solution() {
        let folder = folder_of(&["hw/p/a.c", "hw/q/", "desktop.ini", "empty/"]);
        assert_eq!(pupils(&naming(&folder, "desktop.ini hw")), ["p: a.c ()", "q:  ()"]);
        let error = |paths| gather(&naming(&folder, paths)).err().unwrap().to_string();
        assert!(error("desktop.ini").contains("desktop.ini: no source files"));
        assert!(error("desktop.ini empty").contains("empty: no source files"));
    }

    #[test]
    fn of_several_folders_none_gives_its_notes_a_row() {
        let folder =
            folder_of(&["p/a.c", "p/notes.txt", "q/src/a.rs", "q/Cargo.toml", "q/r/a.zip"]);
        let options = Options { problem: Some(&knightl::PROBLEM), ..naming(&folder, "p q") };
        assert_eq!(
            pupils(&options),
            ["p: a.c (notes.txt)", "q: src/a.rs (Cargo.toml)", "r:  (a.zip)"]
        );
    }

    #[test]
    fn a_folder_that_cannot_be_read_stands_for_its_sources() {
        let folder = folder_of(&["p/a.c", "p/more/", "q/"]);
        let options = naming(&folder, "");
        let mut tree = Tree::of(&folder.work());
        tree.unreadable = ["p/more", "q"].map(|it| (folder.work().join(it), "no".into())).into();
        let mut gathering = Gathering::new(&options);
        gathering.add_named_folder(&folder.work(), tree);
        let HandIn { entrants, pupils, .. } = gathering.hand_in;
        assert_eq!(Vec::from_iter(pupils.iter().map(|pupil| pupil.sources.len())), [2, 1]);
        assert!(matches!(
            entrants[..],
            [
                Entrant::Source(_),
                Entrant::UnreadableFolder { .. },
                Entrant::UnreadableFolder { .. }
            ]
        ));
    }

    #[test]
    fn with_no_program_it_is_our_solution() {
        let hand_in = gather(&Options::default()).unwrap();
        assert!(matches!(hand_in.entrants[..], [Entrant::OurSolution]));
    }
}
