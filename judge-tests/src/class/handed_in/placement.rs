//! Finds out which problem a source is for.

use super::not_run::{NotRun, program_of};
use crate::judge::entrant::Entrant;
use crate::judge::failure::Failure;
use crate::judge::program::{NoVerdict, Program};
use crate::options::values::Options;
use crate::problem::Problem;
use crate::run::scratch::Scratch;
use crate::text::shown::about;
use crate::{Result, catalogue};
use std::fmt;
use std::path::Path;

pub enum Placement {
    /// One at least.
    Under(Vec<&'static Problem>),
    /// One at least. The source answers their samples right, but ends with a stray exit status.
    AnswersOnly(Vec<&'static Problem>),
    Unplaced(Unplaced),
}

/// Why a file belongs to no problem. Its path names none either.
#[derive(Clone)]
pub enum Unplaced {
    NotRun(NotRun),
    /// With a failure for each problem.
    PassesNoSample(Vec<FailedSample>),
    /// With its extension.
    Archive(&'static str),
    UnknownLanguage,
}

#[derive(Clone)]
pub struct FailedSample {
    pub problem: &'static Problem,
    pub failure: Failure,
    /// For a pupil's report on a crash at an unknown place: what a checked build has found.
    pub autopsy: Option<String>,
}

impl fmt::Display for FailedSample {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{} on {}'s sample: {}",
            self.failure.verdict(),
            self.problem.name,
            self.failure
        )
    }
}

#[derive(Clone)]
pub struct UnplacedFile {
    /// Its path below the pupil's folder.
    pub file: String,
    /// For a source, its place among the entrants.
    pub number: Option<usize>,
    pub why: Unplaced,
}

impl Unplaced {
    /// For a file that is no source.
    pub fn other_file(path: &Path) -> Unplaced {
        const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "tgz"];
        let extension = path.extension().unwrap_or_default();
        let archive = ARCHIVES.into_iter().find(|own| extension.eq_ignore_ascii_case(own));
        archive.map_or(Unplaced::UnknownLanguage, Unplaced::Archive)
    }

    pub fn is_a_source(&self) -> bool {
        matches!(self, Unplaced::NotRun(_) | Unplaced::PassesNoSample(_))
    }

    pub fn brief(&self) -> String {
        match self {
            Unplaced::NotRun(NotRun::DoesNotCompile(_)) => "it does not compile".into(),
            Unplaced::NotRun(_) => "it could not be judged".into(),
            Unplaced::PassesNoSample(_) => "it passes no sample".into(),
            Unplaced::Archive(extension) => format!("it is a {extension} archive"),
            Unplaced::UnknownLanguage => "it is in no known language".into(),
        }
    }

    pub fn whole(&self) -> String {
        match self {
            Unplaced::NotRun(not_run) => format!("{} ({})", self.brief(), not_run.reason()),
            Unplaced::PassesNoSample(samples) => {
                let each: Vec<_> = samples.iter().map(FailedSample::to_string).collect();
                format!("{} ({})", self.brief(), each.join("; "))
            }
            _ => self.brief(),
        }
    }
}

/// A source belongs to each problem whose sample it passes, or else to the one that `path` names,
/// or else to each whose sample it fails only by its exit status.
pub fn place(
    entrant: &Entrant,
    path: &Path,
    options: &Options,
    scratch: &mut Scratch,
) -> Result<Placement> {
    if let Entrant::UnreadableFolder { .. } = entrant {
        return Ok(Placement::Under(catalogue::ALL.into()));
    }
    let by_name = named_by(path).map(|problem| Placement::Under(vec![problem]));
    let mut programs = Vec::new();
    for problem in catalogue::ALL {
        match program_of(entrant, options.rules(problem))? {
            Ok(program) => programs.push(program),
            Err(why) => return Ok(by_name.unwrap_or(Placement::Unplaced(Unplaced::NotRun(why)))),
        }
    }
    let mut passed = Vec::new();
    for program in &programs {
        if program.passes_once(scratch, &program.rules.sample()?) {
            passed.push(program.rules.problem);
        }
    }
    if !passed.is_empty() {
        return Ok(Placement::Under(passed));
    }
    Ok(by_name.unwrap_or_else(|| {
        place_with_care(&programs, scratch).unwrap_or_else(|no_verdict| {
            Placement::Unplaced(Unplaced::NotRun(NotRun::not_judged(no_verdict)))
        })
    }))
}

/// A quick try may fail through the machine's fault, so it takes verdicts to give a source up.
fn place_with_care(programs: &[Program], scratch: &mut Scratch) -> Result<Placement, NoVerdict> {
    let mut samples = Vec::new();
    for program in programs {
        let problem = program.rules.problem;
        match program.judge(scratch, &program.rules.sample()?)?.failure {
            Some(failure) => samples.push(FailedSample { problem, failure, autopsy: None }),
            None => return Ok(Placement::Under(vec![problem])),
        }
    }
    let is_answered = |it: &&FailedSample| matches!(it.failure, Failure::StrayStatus { .. });
    let answered: Vec<_> = samples.iter().filter(is_answered).map(|it| it.problem).collect();
    if !answered.is_empty() {
        return Ok(Placement::AnswersOnly(answered));
    }
    Ok(Placement::Unplaced(Unplaced::PassesNoSample(samples)))
}

/// The last part of the path that names any problem decides, unless it names several.
fn named_by(path: &Path) -> Option<&'static Problem> {
    for part in path.iter().rev() {
        let is_named = |problem: &&Problem| problem.is_named_in(&part.to_string_lossy());
        match catalogue::ALL.into_iter().filter(is_named).collect::<Vec<_>>()[..] {
            [] => {}
            [problem] => return Some(problem),
            _ => return None,
        }
    }
    None
}

/// Sets the problem for a single source that was given without one.
pub fn find_the_problem(options: &mut Options, entrant: &Entrant) -> Result<()> {
    let Some(path) = entrant.path().filter(|_| options.problem.is_none()) else {
        return Ok(());
    };
    let why = match place(entrant, path, options, &mut Scratch::new()?)? {
        Placement::Under(problems) | Placement::AnswersOnly(problems) if problems.len() == 1 => {
            options.problem = Some(problems[0]);
            return Ok(());
        }
        Placement::Under(_) => "it passes the samples of several problems".into(),
        Placement::AnswersOnly(_) => "it answers the samples of several problems".into(),
        Placement::Unplaced(Unplaced::NotRun(NotRun::NotJudged(fault))) => {
            return Err(about(path)(fault).into());
        }
        Placement::Unplaced(unplaced @ Unplaced::PassesNoSample(_)) => unplaced.brief(),
        Placement::Unplaced(unplaced) => unplaced.whole(),
    };
    Err(about(path)(format!("{why}, so name the PROBLEM: {}", catalogue::names())).into())
}

#[cfg(test)]
impl Unplaced {
    /// It ends with status 3 on the sample of KnightL, and with status 4 on that of Camelot.
    pub fn crashing() -> Unplaced {
        let sample = |(problem, code)| FailedSample {
            problem,
            failure: crate::judge::failure::examples::exit(code, None),
            autopsy: None,
        };
        let runs = [(&catalogue::knightl::PROBLEM, 3), (&catalogue::camelot::PROBLEM, 4)];
        Unplaced::PassesNoSample(runs.map(sample).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::refusal::Refusal;

    #[test]
    fn the_last_part_that_names_a_problem_counts() {
        for (path, problem) in [
            ("my_CUBE2.c", "cube_maze"),
            ("KnightL/src/main.rs", "knightl"),
            ("cube/Camelot.java", "camelot"),
            ("cube_and_camelot/knightl.c", "knightl"),
            ("knightl/cube_and_camelot/a.c", ""),
            ("knight.c", ""),
        ] {
            assert_eq!(named_by(path.as_ref()).map_or("", |named| named.name), problem, "{path}");
        }
    }

    #[test]
    fn each_unplaced_file_says_why() {
        let refused = NotRun::DoesNotCompile(Refusal::new("a.c:1: error: typo", "a.c"));
        for (unplaced, why, is_a_source) in [
            (Unplaced::NotRun(refused), "it does not compile (a.c:1: error: typo)", true),
            (Unplaced::NotRun(NotRun::not_judged("no go")), "it could not be judged (no go)", true),
            (
                Unplaced::crashing(),
                "it passes no sample (RE on knightl's sample: exit status: 3; \
                 RE on camelot's sample: exit status: 4)",
                true,
            ),
            (Unplaced::other_file("a.ZIP".as_ref()), "it is a zip archive", false),
            (Unplaced::other_file("a.kt".as_ref()), "it is in no known language", false),
        ] {
            assert_eq!((unplaced.whole().as_str(), unplaced.is_a_source()), (why, is_a_source));
        }
    }
}
