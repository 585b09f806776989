//! Judges let the user pick a standard. So a source that the default refuses is tried under the
//! others, and is refused only if none takes it.
//!
//! Two walks start at once, from the newest standard and from the oldest, and head for the default.
//! A walk has arrived when a standard gives just the default's errors. Most refused sources simply
//! have a typo, and then both walks arrive at once.

use super::diagnostics::Kind;
use super::languages::{Language, Standard};
use super::refusal::{NotBuilt, Refusal};
use crate::Result;
use crate::run::cores;
use std::cmp::Reverse;

/// What one standard made of the source.
struct Tried<T> {
    standard: &'static Standard,
    built: Result<T, Refusal>,
}

/// Builds under the standard nearest to the default, a newer one if possible. If none will do,
/// gives the refusal that best shows the author's mistake.
pub fn build_under_another<T: Send + Sync>(
    language: &Language,
    default: Refusal,
    build: impl Fn(&'static Standard) -> Result<T, NotBuilt> + Sync,
) -> Result<T, NotBuilt> {
    if default.stopped_for.is_some() {
        return Err(NotBuilt::Refused(default));
    }
    let try_under = |standard| match build(standard) {
        Ok(program) => Ok(Tried { standard, built: Ok(program) }),
        Err(NotBuilt::Refused(refusal)) => Ok(Tried { standard, built: Err(refusal) }),
        Err(other) => Err(other),
    };
    let standards = language.standards;
    let ways: [Vec<_>; 2] = [standards.iter().collect(), standards.iter().rev().collect()];
    let walks = cores::map(&mut [(); 2], &ways, |_, way| walk(way, &default, try_under))?;

    let mut refusals = Vec::new();
    for tried in walks {
        let mut nearest = None;
        for Tried { standard, built } in tried? {
            match built {
                Ok(program) => nearest = Some(program),
                Err(refusal) => refusals.push((standard, refusal)),
            }
        }
        if let Some(nearest) = nearest {
            return Ok(nearest);
        }
    }

    if !language.skips_standards {
        let was_tried =
            |standard: &Standard| refusals.iter().any(|(tried, _)| tried.name == standard.name);
        for standard in standards.iter().filter(|standard| !was_tried(standard)) {
            if let Ok(program) = try_under(standard)?.built {
                return Ok(program);
            }
        }
    }
    refusals.retain(|(_, refusal)| is_about_the_source(refusal));
    Err(NotBuilt::Refused(most_telling(default, refusals)))
}

fn walk<T>(
    way: &[&'static Standard],
    default: &Refusal,
    try_under: impl Fn(&'static Standard) -> Result<Tried<T>, NotBuilt>,
) -> Result<Vec<Tried<T>>, NotBuilt> {
    let mut tried = Vec::new();
    for &standard in way {
        let last = try_under(standard)?;
        let has_arrived = last.built.as_ref().is_err_and(|refusal| {
            refusal.stopped_for.is_some() || refusal.errors == default.errors
        });
        tried.push(last);
        if has_arrived {
            break;
        }
    }
    Ok(tried)
}

/// A compiler that is too old for a standard complains of the flag.
fn is_about_the_source(refusal: &Refusal) -> bool {
    let names_a_line = refusal.errors.iter().any(|error| error.place.is_some());
    refusal.stopped_for.is_none() && (names_a_line || refusal.has(Kind::Linking))
}

/// Of two refusals, the lesser shows the author's mistake better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    fails_before_linking: bool,
    errors: usize,
    line_reached: Reverse<u32>,
}

impl Rank {
    fn of(refusal: &Refusal) -> Rank {
        Rank {
            fails_before_linking: !refusal.has(Kind::Linking),
            errors: refusal.errors.len(),
            line_reached: Reverse(refusal.reach().unwrap_or(u32::MAX)),
        }
    }
}

/// The first of the `others` is the newest standard's. The rest count only if they have no error
/// of their own, which would be about something that they lack, or if they got to the linker.
fn most_telling(default: Refusal, others: Vec<(&Standard, Refusal)>) -> Refusal {
    let of_newest = others.first().map_or(Vec::new(), |(_, refusal)| refusal.errors.clone());
    let mut best = default;
    for (standard, mut refusal) in others {
        let counts = refusal.has(Kind::Linking)
            || refusal.errors.iter().all(|error| of_newest.contains(error));
        if counts && Rank::of(&refusal) < Rank::of(&best) {
            refusal.notes.push(format!("these are its errors as {}", standard.name));
            best = refusal;
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::languages::{C, CPP};
    use crate::warden::limits::Breach;

    /// Each word is an error, on the line that `LINES` gives it, or else what its arm says.
    fn refusal(words: &str) -> Refusal {
        const LINES: [&str; 7] = ["gen", "concept", "ranges", "size", "rank", "typo", "auto"];
        let message = |word| match LINES.iter().position(|&known| known == word) {
            Some(line) => format!("main.c:{line}: error: {word}\n"),
            None if word == "link" => "undefined reference to link\n".into(),
            None => format!("gcc: error: {word}\n"),
        };
        let messages: String = words.split(' ').map(message).collect();
        let stopped_for = words.ends_with("stopped").then_some(Breach::Time);
        Refusal { stopped_for, ..Refusal::new(&messages, "main.c") }
    }

    /// The standard that is chosen, or the errors that are shown. `errors` has those of each
    /// standard, newest first, with `ok` for none and `untried` where it must not be asked.
    fn outcome(language: &Language, default: &str, errors: &str) -> String {
        let errors: Vec<_> = errors.split(", ").collect();
        let build = |standard: &Standard| {
            let index = language.standards.iter().position(|it| it.name == standard.name);
            match errors[index.unwrap()] {
                "ok" => Ok(standard.name),
                "untried" => Err(NotBuilt::Machine(standard.name.into())),
                words => Err(NotBuilt::Refused(refusal(words))),
            }
        };
        match build_under_another(language, refusal(default), build) {
            Ok(name) => name.into(),
            Err(NotBuilt::Refused(Refusal { messages, notes, .. })) => {
                let words = messages.lines().filter_map(|line| line.rsplit(' ').next());
                words.chain(notes.iter().map(String::as_str)).collect::<Vec<_>>().join(" ")
            }
            Err(NotBuilt::Machine(name) | NotBuilt::NoSanitizers(name)) => panic!("tried {name}"),
        }
    }

    #[test]
    fn the_nearest_standard_is_taken_and_a_newer_before_an_older() {
        assert_eq!(outcome(&CPP, "size", "ok, ok, size, auto, auto, auto"), "C++20");
        assert_eq!(outcome(&CPP, "size", "size, size, size, ok, ok, ok"), "C++14");
        assert_eq!(outcome(&CPP, "size", "ok, gen, size, ok, ok, ok"), "C++23");
    }

    #[test]
    fn only_cpp_skips_what_lies_between_equal_errors() {
        assert_eq!(outcome(&CPP, "typo", "typo, untried, untried, untried, untried, typo"), "typo");
        assert_eq!(outcome(&C, "rank", "rank, rank, ok, rank"), "C99");
    }

    #[test]
    fn a_compiler_that_had_to_be_stopped_is_not_tried_further() {
        assert_eq!(outcome(&C, "stopped", "untried, untried, untried, untried"), "stopped");
        let stopped = "auto stopped, untried, untried, untried, untried, auto stopped";
        assert_eq!(outcome(&CPP, "gen size typo", stopped), "gen size typo");
    }

    #[test]
    fn a_plain_typo_is_shown_as_the_default_shows_it() {
        assert_eq!(outcome(&C, "typo", "gen, typo, typo, typo auto"), "typo");
        assert_eq!(outcome(&C, "size typo", "flag, size typo, size typo, size typo"), "size typo");
    }

    #[test]
    fn what_a_standard_lacks_is_not_shown() {
        let as_c23 = "typo these are its errors as C23";
        assert_eq!(outcome(&C, "ranges typo", "typo, ranges typo, gen, gen"), as_c23);
        assert_eq!(outcome(&C, "concept", "typo, concept, concept, concept"), as_c23);
        assert_eq!(outcome(&C, "rank rank", "rank rank, rank rank, auto, auto"), "rank rank");
    }

    #[test]
    fn nor_is_a_name_that_a_standard_has_taken() {
        let shown = outcome(&C, "size typo", "size typo, typo, gen typo, gen typo");
        assert_eq!(shown, "typo these are its errors as C17");
        let shown = outcome(&C, "size", "size, link, gen, gen");
        assert_eq!(shown, "link these are its errors as C17");
    }
}
