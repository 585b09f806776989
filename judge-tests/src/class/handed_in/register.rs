//! What the pupils are called, and their order.

use super::hand_in::Pupil;
use super::names::short_pupil_names;
use crate::cases::tree::padded;
use crate::text::shown::name_as_text;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};

pub struct Registered<'a> {
    /// The pupil's folder or file, without the class's folder unless another is called the same.
    pub name: &'a Path,
    /// For the saved cases. No other pupil has it.
    pub short_name: String,
    pub files: &'a Pupil,
}

/// In the order of their names.
pub fn register(class: &[Pupil]) -> Vec<Registered<'_>> {
    let mut named: Vec<_> = class.iter().map(|pupil| (name_of(pupil, class), pupil)).collect();
    named.sort_by_cached_key(|&(name, _)| padded(&name_as_text(name)));
    let short_names = short_pupil_names(&Vec::from_iter(named.iter().map(|&(name, _)| name)));
    let registered = |((name, files), short_name)| Registered { name, short_name, files };
    named.into_iter().zip(short_names).map(registered).collect()
}

fn name_of<'a>(pupil: &'a Pupil, class: &[Pupil]) -> &'a Path {
    let namesakes = class.iter().filter(|it| it.path.file_name() == pupil.path.file_name());
    let own_name = pupil.path.file_name().filter(|_| namesakes.count() == 1);
    own_name.map_or(&pupil.path, Path::new)
}

impl Registered<'_> {
    /// In full, since its own name may be the same each week.
    pub fn class_folder(&self) -> PathBuf {
        let own = path::absolute(&self.files.path).unwrap_or(self.files.path.clone());
        let folder = own.parent().unwrap_or(&own);
        folder.canonicalize().unwrap_or(folder.into())
    }

    /// The pupil's name as it is, unless it takes a whole path to tell the pupil from another.
    pub fn letter_name(&self) -> &OsStr {
        let is_a_path = self.name.components().count() > 1;
        if is_a_path { self.short_name.as_ref() } else { self.name.as_os_str() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pupils_are_sorted_by_name_and_no_two_share_a_letter() {
        let class = ["a/p10", "a/P9", "a/twin", "b/twin", "c/a_twin", "c/-ann"].map(Pupil::empty);
        let register = register(&class);
        let names: Vec<_> = register.iter().map(|pupil| pupil.name).collect();
        assert_eq!(names, ["-ann", "a/twin", "a_twin", "b/twin", "P9", "p10"].map(Path::new));
        let letters: Vec<_> = register.iter().map(Registered::letter_name).collect();
        assert_eq!(letters, ["-ann", "a_twin~2", "a_twin", "b_twin", "P9", "p10"]);
    }
}
