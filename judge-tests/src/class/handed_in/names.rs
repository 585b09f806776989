//! The names under which a class's failures are saved.

use crate::text::shown::printable_name;
use std::collections::{BTreeSet, HashSet};
use std::path::Path;

/// So many characters fit any file system's names.
const LONGEST: usize = 50;
/// So many characters are kept of a word before the place where two names part.
const LEAD_IN: usize = 12;

/// For each source's path, a name of its own that is safe for a file.
pub fn short_names(paths: &[&Path]) -> Vec<String> {
    let wishes: Vec<_> = paths.iter().map(|path| wish_of_a_source(path, paths)).collect();
    made_unique(&wishes, |_, _| true)
}

/// The same for each pupil's name. None is what another pupil is called in full.
pub fn short_pupil_names(names: &[&Path]) -> Vec<String> {
    let wishes: Vec<_> = names.iter().map(|name| flattened(name)).collect();
    made_unique(&wishes, |number, short| {
        names[number] == Path::new(short) || !names.contains(&Path::new(short))
    })
}

/// `is_allowed` tells whether the wish of that number may get that name.
fn made_unique(wishes: &[String], is_allowed: impl Fn(usize, &str) -> bool) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut names = Vec::new();
    for (number, wish) in wishes.iter().enumerate() {
        let short = shortened(wish, wishes);
        let mut name = short.clone();
        let mut copies = 1;
        while !(is_allowed(number, &name) && taken.insert(name.clone())) {
            copies += 1;
            let ending = format!("~{copies}");
            name = short.chars().take(LONGEST - ending.len()).collect::<String>() + &ending;
        }
        names.push(name);
    }
    names
}

/// The file's name without its extension, or its path if another source shares that. A name that
/// is too long starts where the class's paths part, which is at the pupil's own folder.
fn wish_of_a_source(path: &Path, class: &[&Path]) -> String {
    let stem = path.file_stem().unwrap_or_default();
    let is_unique = class.iter().filter(|other| other.file_stem() == Some(stem)).count() == 1;
    let name = flattened(if is_unique { stem.as_ref() } else { path });
    if name.chars().count() <= LONGEST {
        return name;
    }
    let holds_the_class = |folder: &&Path| class.iter().all(|other| other.starts_with(folder));
    let classroom = path.ancestors().skip(1).find(holds_the_class).unwrap_or(Path::new(""));
    flattened(path.strip_prefix(classroom).unwrap_or(path))
}

/// Splits a long name at each word that tells it from another, and keeps the start of each piece.
fn shortened(name: &str, all: &[String]) -> String {
    let signs: Vec<char> = name.chars().collect();
    if signs.len() <= LONGEST {
        return name.into();
    }
    let others = all.iter().filter(|&other| other != name);
    let mut starts: BTreeSet<_> = others.map(|other| telling_word(&signs, other)).collect();
    if starts.is_empty() {
        starts.insert(0);
    }
    let ends = starts.iter().copied().skip(1).chain([signs.len()]);
    let piece =
        |(&start, end)| signs[start..end].strip_suffix(&['_']).unwrap_or(&signs[start..end]);
    let mut pieces: Vec<&[char]> = starts.iter().zip(ends).map(piece).collect();
    for _ in LONGEST..pieces.join(&'_').len() {
        if let Some(longest) = pieces.iter_mut().max_by_key(|piece| piece.len()) {
            *longest = &longest[..longest.len().saturating_sub(1)];
        }
    }
    flattened(String::from_iter(pieces.join(&'_')).as_ref())
}

/// Where the first word starts in which `name` differs from `other`.
fn telling_word(name: &[char], other: &str) -> usize {
    let shared = name.iter().zip(other.chars()).take_while(|&(&own, its)| own == its).count();
    let before = name[..shared].iter().rev().take(LEAD_IN);
    shared - before.take_while(|sign| sign.is_alphanumeric()).count()
}

/// It is no path, does not hide its file, and does not look like a flag.
fn flattened(path: &Path) -> String {
    printable_name(path).replace(['/', '\\'], "_").trim_start_matches(['.', '-']).into()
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
            ["x".repeat(42) + "_old_m.c", "x".repeat(42) + "_new_m.c", "m.c".into()]
        );
        let twins =
            super::short_pupil_names(&["a/twin", "b/twin", "a_twin"].map(std::path::Path::new));
        assert_eq!(twins, ["a_twin~2", "b_twin", "a_twin"]);
    }

    #[test]
    fn a_long_name_keeps_what_tells_it_from_the_others() {
        let title = "Algorithms and data structures - homework of week seven";
        let file = |user, name| format!("{title}_{user}_attempt_2026-12-01-10-00-00_{name}.cpp");
        let [ann, anna, more] =
            [file("ann", "cube"), file("anna", "cube"), file("anna", "camelot")];
        assert_eq!(names([&ann, &anna])[0], "ann_attempt_2026-12-01-10-00-00_cube.cpp");
        let crowded = names([&ann, &anna, &more, "stray.c"]);
        assert_eq!(crowded[0], "Algorithms and data struc_ann_attempt_2026-12-01-1");
        assert_eq!(crowded[2], "Algorithms and data_anna_attempt_2026-_camelot.cpp");
    }
}
