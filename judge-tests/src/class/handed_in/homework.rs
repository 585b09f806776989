//! Each pupil's files, sorted by problem.

use super::hand_in::{HandIn, Pupil, Source};
use super::names::short_pupil_names;
use super::placement::{Placement, Unplaced, UnplacedFile, place};
use crate::Result;
use crate::cases::tree::padded;
use crate::class::headway::Headway;
use crate::judge::entrant::Entrant;
use crate::options::values::Options;
use crate::problem::Problem;
use crate::run::cores;
use crate::run::scratch::Scratch;
use crate::text::shown::{name_as_text, printable_name};
use std::ffi::OsStr;
use std::path::Path;

pub struct Homework<'a> {
    /// The pupil's folder or file, without the class's folder unless another is called the same.
    pub name: &'a Path,
    /// For the saved cases. No other pupil has it.
    pub short_name: String,
    placed: Vec<Placed<'a>>,
    /// Sources first, then archives, and then other files.
    pub unplaced: Vec<UnplacedFile>,
}

/// A source, and a problem that it belongs to.
pub struct Placed<'a> {
    pub entrant: &'a Entrant,
    /// Its place among the entrants.
    pub number: usize,
    /// Its path below the pupil's folder.
    pub file: String,
    problem: &'static Problem,
}

/// Builds every source and tries it on the samples. The pupils are in the order of their names.
pub fn sort_out<'a>(hand_in: &'a HandIn, options: &Options) -> Result<Vec<Homework<'a>>> {
    let mut sources = Vec::new();
    for pupil in &hand_in.pupils {
        sources.extend(pupil.sources.iter().map(|source| (pupil, source)));
    }
    let headway = Headway::start(sources.len());
    let crew = &mut Scratch::crew(cores::count())?;
    let placements = cores::map(crew, &sources, |scratch, (pupil, source)| {
        let entrant = &hand_in.entrants[source.number];
        let placement = place(entrant, pupil.own_part(&source.path), options, scratch);
        headway.note_built();
        placement
    })?;

    Ok(arranged(hand_in, placements.into_iter().collect::<Result<_>>()?))
}

/// There is a placement for each source of each pupil, in their order.
fn arranged(hand_in: &HandIn, placements: Vec<Placement>) -> Vec<Homework<'_>> {
    let mut placements = placements.into_iter();
    let mut class = Vec::new();
    for pupil in &hand_in.pupils {
        let mut homework = Homework::of_other_files(pupil, &hand_in.pupils);
        for (Source { path, number }, placement) in pupil.sources.iter().zip(placements.by_ref()) {
            homework.add(hand_in, *number, pupil.own_part(path), placement);
        }
        homework.unplaced.sort_by_key(|file| {
            (!file.why.is_a_source(), matches!(file.why, Unplaced::UnknownLanguage))
        });
        class.push(homework);
    }
    class.sort_by_cached_key(|homework| padded(&name_as_text(homework.name)));
    let short_names =
        short_pupil_names(&Vec::from_iter(class.iter().map(|homework| homework.name)));
    for (homework, short_name) in class.iter_mut().zip(short_names) {
        homework.short_name = short_name;
    }
    class
}

impl<'a> Homework<'a> {
    fn of_other_files(pupil: &'a Pupil, class: &[Pupil]) -> Homework<'a> {
        let namesakes = class.iter().filter(|it| it.path.file_name() == pupil.path.file_name());
        let own_name = pupil.path.file_name().filter(|_| namesakes.count() == 1);
        let unplaced = pupil.visible_other_files().map(|path| UnplacedFile {
            file: printable_name(pupil.own_part(path)),
            why: Unplaced::other_file(path),
        });
        Homework {
            name: own_name.map_or(&pupil.path, Path::new),
            short_name: String::new(),
            placed: Vec::new(),
            unplaced: unplaced.collect(),
        }
    }

    fn add(&mut self, hand_in: &'a HandIn, number: usize, file: &Path, placement: Placement) {
        let entrant = &hand_in.entrants[number];
        let file = printable_name(file);
        match placement {
            Placement::Under(problems) => {
                for problem in problems {
                    self.placed.push(Placed { entrant, number, file: file.clone(), problem });
                }
            }
            Placement::Unplaced(why) => self.unplaced.push(UnplacedFile { file, why }),
        }
    }

    pub fn sources_for(&self, problem: &Problem) -> Vec<&Placed<'a>> {
        self.placed.iter().filter(|placed| placed.problem.name == problem.name).collect()
    }

    pub fn has_several_for(&self, problem: &Problem) -> bool {
        self.sources_for(problem).len() > 1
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
    use crate::problems::{camelot, knightl};

    /// A folder with these files, of which those in C are its sources.
    fn pupil(path: &str, files: &[&str]) -> Pupil {
        let paths = files.iter().map(|file| Path::new(path).join(file));
        let (sources, other_files): (Vec<_>, _) =
            paths.partition(|path| path.extension() == Some("c".as_ref()));
        let sources = sources.into_iter().map(|path| Source { path, number: 0 }).collect();
        Pupil { path: path.into(), is_folder: true, sources, other_files }
    }

    #[test]
    fn pupils_are_sorted_by_name_and_files_by_problem() {
        let pupils = vec![
            pupil("a/p10", &["a.txt", ".hidden", "b.zip", "one.c", "more/two.c", "none.c"]),
            pupil("a/P9", &[]),
            pupil("a/twin", &[]),
            pupil("b/twin", &[]),
        ];
        let hand_in = HandIn { entrants: vec![Entrant::OurSolution], pupils, ..HandIn::default() };
        let placements = vec![
            Placement::Under(vec![&knightl::PROBLEM]),
            Placement::Under(vec![&knightl::PROBLEM, &camelot::PROBLEM]),
            Placement::Unplaced(Unplaced::crashing()),
        ];
        let class = arranged(&hand_in, placements);
        let names: Vec<_> = class.iter().map(|homework| homework.name).collect();
        assert_eq!(names, ["a/twin", "b/twin", "P9", "p10"].map(Path::new));
        let files =
            |problem| Vec::from_iter(class[3].sources_for(problem).iter().map(|it| &it.file));
        assert_eq!(files(&knightl::PROBLEM), ["one.c", "more/two.c"]);
        assert_eq!(files(&camelot::PROBLEM), ["more/two.c"]);
        let unplaced: Vec<_> = class[3].unplaced.iter().map(|it| &it.file).collect();
        assert_eq!(unplaced, ["none.c", "b.zip", "a.txt"]);
    }

    #[test]
    fn a_letter_has_the_pupils_own_name_if_that_is_no_path_and_no_two_share_one() {
        let pupils = ["a/twin", "b/twin", "c/a_twin", "c/-ann"].map(|path| pupil(path, &[])).into();
        let hand_in = HandIn { pupils, ..HandIn::default() };
        let class = arranged(&hand_in, Vec::new());
        let names: Vec<_> = class.iter().map(Homework::letter_name).collect();
        assert_eq!(names, ["-ann", "a_twin~2", "a_twin", "b_twin"]);
    }
}
