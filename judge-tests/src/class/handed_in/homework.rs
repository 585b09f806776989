//! One pupil's files, sorted by problem.

use super::placement::{Placement, Unplaced, UnplacedFile, place};
use super::register::Registered;
use crate::Result;
use crate::judge::entrant::Entrant;
use crate::options::values::Options;
use crate::problem::Problem;
use crate::run::cores;
use crate::run::scratch::Scratch;
use crate::text::shown::printable_name;

pub struct Homework<'a> {
    pub pupil: &'a Registered<'a>,
    placed: Vec<Placed<'a>>,
    /// Sources first, then archives, and then other files.
    pub unplaced: Vec<UnplacedFile>,
}

/// A source, and the problems that it belongs to.
pub struct Placed<'a> {
    pub entrant: &'a Entrant,
    /// Its path below the pupil's folder.
    pub file: String,
    problems: Vec<&'static Problem>,
}

impl<'a> Homework<'a> {
    /// Tries each of the pupil's sources on the samples.
    pub fn of(
        pupil: &'a Registered,
        entrants: &'a [Entrant],
        options: &Options,
        crew: &mut [Scratch],
    ) -> Result<Homework<'a>> {
        let files = pupil.files;
        let tried = cores::map(crew, &files.sources, |scratch, source| {
            let (number, path) = (source.number, files.own_part(&source.path));
            (number, printable_name(path), place(&entrants[number], path, options, scratch))
        })?;

        let mut placed = Vec::new();
        let mut unplaced = Vec::new();
        for (number, file, placement) in tried {
            match placement? {
                Placement::Under(problems) | Placement::AnswersOnly(problems) => {
                    placed.push(Placed { entrant: &entrants[number], file, problems })
                }
                Placement::Unplaced(why) => {
                    unplaced.push(UnplacedFile { file, number: Some(number), why })
                }
            }
        }
        unplaced.extend(files.visible_other_files().map(|path| UnplacedFile {
            file: printable_name(files.own_part(path)),
            number: None,
            why: Unplaced::other_file(path),
        }));
        unplaced.sort_by_key(|file| matches!(file.why, Unplaced::UnknownLanguage));
        Ok(Homework { pupil, placed, unplaced })
    }

    pub fn sources_for(&self, problem: &Problem) -> Vec<&Placed<'a>> {
        let is_for_it = |placed: &&Placed| placed.problems.iter().any(|it| it.name == problem.name);
        self.placed.iter().filter(is_for_it).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{camelot, knightl};
    use crate::class::handed_in::hand_in::{Pupil, PupilsSource};

    #[test]
    fn files_are_sorted_by_problem_and_the_rest_by_what_they_may_hold() {
        // No such file exists, so only its name can place it.
        let sources = ["camelot.c", "none.c", "old/camelot.c"].map(|name| format!("p/{name}"));
        let entrants = sources.each_ref().map(|path| Entrant::source(path.into()));
        let source = |(number, path): (usize, String)| PupilsSource { path: path.into(), number };
        let files = &Pupil {
            sources: sources.into_iter().enumerate().map(source).collect(),
            other_files: ["p/a.txt", "p/.hidden", "p/b.zip"].map(Into::into).into(),
            ..Pupil::empty("p")
        };
        let pupil = Registered { name: "p".as_ref(), short_name: String::new(), files };
        let crew = &mut Scratch::crew(1).unwrap();
        let homework = Homework::of(&pupil, &entrants, &Options::default(), crew).unwrap();

        let files =
            |problem| Vec::from_iter(homework.sources_for(problem).iter().map(|it| &it.file));
        assert_eq!(files(&camelot::PROBLEM), ["camelot.c", "old/camelot.c"]);
        assert!(files(&knightl::PROBLEM).is_empty());
        let unplaced: Vec<_> = homework.unplaced.iter().map(|it| &it.file).collect();
        assert_eq!(unplaced, ["none.c", "b.zip", "a.txt"]);
    }
}
