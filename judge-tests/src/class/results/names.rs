//! The names under which a class's failures are saved.

use crate::text::shown::printable_name;
use std::collections::HashSet;
use std::path::Path;

/// So many characters fit any file system's names.
const LONGEST: usize = 50;

/// For each source's path, a name of its own that is safe for a file.
pub fn short_names(paths: &[&Path]) -> Vec<String> {
    made_unique(paths.iter().map(|path| short_name(path, paths)))
}

/// The same for each pupil's name.
pub fn short_pupil_names(names: &[&Path]) -> Vec<String> {
    made_unique(names.iter().map(|name| start_of(&flattened(name), LONGEST)))
}

fn made_unique(wishes: impl Iterator<Item = String>) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut names = Vec::new();
    for wish in wishes {
        let mut name = wish.clone();
        let mut copies = 1;
        while !taken.insert(name.clone()) {
            copies += 1;
            let number = format!("~{copies}");
            name = start_of(&wish, LONGEST - number.len()) + &number;
        }
        names.push(name);
    }
    names
}

/// The file's name without its extension, or its path if another source shares that. A name that
/// is too long starts where the class's paths part, which is at the pupil's own folder.
fn short_name(path: &Path, class: &[&Path]) -> String {
    let stem = path.file_stem().unwrap_or_default();
    let is_unique = class.iter().filter(|other| other.file_stem() == Some(stem)).count() == 1;
    let name = flattened(if is_unique { stem.as_ref() } else { path });
    if name.chars().count() <= LONGEST {
        return name;
    }
    let holds_the_class = |folder: &&Path| class.iter().all(|other| other.starts_with(folder));
    let classroom = path.ancestors().skip(1).find(holds_the_class).unwrap_or(Path::new(""));
    let own_part = path.strip_prefix(classroom).unwrap_or(path);
    start_of(&flattened(own_part), LONGEST)
}

/// It is no path, does not hide its file, and does not look like a flag.
fn flattened(path: &Path) -> String {
    printable_name(path).replace(['/', '\\'], "_").trim_start_matches(['.', '-']).into()
}

fn start_of(name: &str, length: usize) -> String {
    name.chars().take(length).collect()
}

#[cfg(test)]
mod tests {
    fn names<const N: usize>(paths: [&str; N]) -> Vec<String> {
        super::short_names(&paths.map(std::path::Path::new))
    }

    #[test]
    fn a_short_name_is_the_stem_or_else_the_path() {
        let paths = ["class/ann.c", "class/bob/main.c", "class/eve/main.py", "class/-.x.c"];
        assert_eq!(names(paths), ["ann", "class_bob_main.c", "class_eve_main.py", "x"]);
        let fifty = format!("class/{}/a.c", "я".repeat(40));
        assert_eq!(names([&fifty, "class/a.c"])[0], fifty.replace('/', "_"));
    }

    #[test]
    fn a_long_name_keeps_the_start_of_the_pupils_folder() {
        let class = "/home/coach/Downloads/Algorithms 2 - Camelot (week 7)";
        let ann = format!("{class}/Анна Петрова_1234567_assignsubmission_file_/camelot.cpp");
        let bob = format!("{class}/Bob/camelot.cpp");
        assert_eq!(
            names([&ann, &bob]),
            ["Анна Петрова_1234567_assignsubmission_file__camelo", "Bob_camelot.cpp"]
        );
    }

    #[test]
    fn a_pupil_keeps_the_start_of_the_name() {
        let long = "x".repeat(60);
        let names = super::short_pupil_names(&["A. Smith", &long, &long].map(std::path::Path::new));
        assert_eq!(names, ["A. Smith".into(), "x".repeat(50), "x".repeat(48) + "~2"]);
    }

    #[test]
    fn no_two_programs_share_a_name() {
        assert_eq!(names(["a_b/m.c", "a/b/m.c"]), ["a_b_m.c", "a_b_m.c~2"]);
        let [old, new] = ["old", "new"].map(|age| format!("{}/{age}/m.c", "x".repeat(60)));
        assert_eq!(
            names([&old, &new, "m.c"]),
            ["x".repeat(50), "x".repeat(48) + "~2", "m.c".into()]
        );
    }
}
