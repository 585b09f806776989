//! Each pupil's files, sorted by problem.

use super::hand_in::{HandIn, Pupil, Source, is_hidden};
use super::placement::{Placement, Unplaced, place};
use crate::Result;
use crate::cases::tree::padded;
use crate::class::headway::Headway;
use crate::class::results::pupil_row::{PupilRow, UnplacedFile};
use crate::judge::entrant::Entrant;
use crate::options::values::Options;
use crate::problem::Problem;
use crate::run::cores;
use crate::run::scratch::Scratch;
use crate::text::shown::{name_as_text, printable_name};
use std::path::Path;

pub struct Homework<'a> {
    /// The pupil's folder or file, without the class's folder unless another is called the same.
    pub name: &'a Path,
    placed: Vec<Placed<'a>>,
    /// Sources first, then archives, and then other files.
    unplaced: Vec<UnplacedFile>,
}

/// A source, and a problem that it belongs to.
pub struct Placed<'a> {
    pub entrant: &'a Entrant,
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
            homework.add(&hand_in.entrants[*number], pupil.own_part(path), placement);
        }
        homework.unplaced.sort_by_key(|file| {
            (!file.why.is_a_source(), matches!(file.why, Unplaced::UnknownLanguage))
        });
        class.push(homework);
    }
    class.sort_by_cached_key(|homework| padded(&name_as_text(homework.name)));
    class
}

impl<'a> Homework<'a> {
    fn of_other_files(pupil: &'a Pupil, class: &[Pupil]) -> Homework<'a> {
        let namesakes = class.iter().filter(|it| it.path.file_name() == pupil.path.file_name());
        let short_name = pupil.path.file_name().filter(|_| namesakes.count() == 1);
        let unplaced =
            pupil.other_files.iter().filter(|path| !is_hidden(path)).map(|path| UnplacedFile {
                file: printable_name(pupil.own_part(path)),
                why: Unplaced::other_file(path),
            });
        Homework {
            name: short_name.map_or(&pupil.path, Path::new),
            placed: Vec::new(),
            unplaced: unplaced.collect(),
        }
    }

    fn add(&mut self, entrant: &'a Entrant, file: &Path, placement: Placement) {
        let file = printable_name(file);
        match placement {
            Placement::Under(problems) => {
                for problem in problems {
                    self.placed.push(Placed { entrant, file: file.clone(), problem });
                }
            }
            Placement::Unplaced(why) => self.unplaced.push(UnplacedFile { file, why }),
        }
    }

    pub fn sources_for(&self, problem: &Problem) -> Vec<&Placed<'a>> {
        self.placed.iter().filter(|placed| placed.problem.name == problem.name).collect()
    }

    /// With no problem's result yet.
    pub fn blank_row<T>(&self) -> PupilRow<T> {
        let unplaced = self.unplaced.clone();
        PupilRow { name: printable_name(self.name), results: Vec::new(), unplaced }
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
        let hand_in = HandIn { entrants: vec![Entrant::OurSolution], pupils, left_out: Vec::new() };
        let placements = vec![
            Placement::Under(vec![&knightl::PROBLEM]),
            Placement::Under(vec![&knightl::PROBLEM, &camelot::PROBLEM]),
            Placement::Unplaced(Unplaced::PassesNoSample),
        ];
        let class = arranged(&hand_in, placements);
        let names: Vec<_> = class.iter().map(|homework| homework.blank_row::<()>().name).collect();
        assert_eq!(names, ["a/twin", "b/twin", "P9", "p10"]);
        let files =
            |problem| Vec::from_iter(class[3].sources_for(problem).iter().map(|it| &it.file));
        assert_eq!(files(&knightl::PROBLEM), ["one.c", "more/two.c"]);
        assert_eq!(files(&camelot::PROBLEM), ["more/two.c"]);
        let unplaced: Vec<_> = class[3].unplaced.iter().map(|it| &it.file).collect();
        assert_eq!(unplaced, ["none.c", "b.zip", "a.txt"]);
    }
}
