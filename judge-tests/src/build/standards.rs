//! Judges let the user pick a standard. So a source that the default refuses is tried under the
//! others, and is refused only if none takes it.
//!
//! Two walks start at once, from the newest standard and from the oldest, and head for the default.
//! A walk has arrived when a standard gives just the default's errors. Most refused sources simply
//! have a typo, and then both walks arrive at once.

use super::cache::Product;
use super::compilation::{Built, Refusal};
use super::diagnostics::{errors, line_of_first_error};
use super::languages::Standard;
use super::source::Source;
use super::toolchain::Toolchain;
use crate::Result;
use crate::run::cores;
use std::cmp::Reverse;

/// What one standard made of the source.
struct Trial {
    standard: &'static Standard,
    built: Built<Product>,
}

/// Builds under the standard nearest to the default, a newer one if possible. If none will do,
/// gives the refusal that best shows the author's mistake.
pub fn build_under_another(
    toolchain: &Toolchain,
    source: &Source,
    default: Refusal,
) -> Result<Built<(&'static Standard, Product)>> {
    let standards = toolchain.language.standards;
    let ways: [Vec<_>; 2] = [standards.iter().collect(), standards.iter().rev().collect()];
    let walks = cores::map(&mut [(); 2], &ways, |_, way| walk(toolchain, source, way, &default))?;

    let mut refusals = Vec::new();
    for trials in walks {
        let mut nearest = None;
        for Trial { standard, built } in trials? {
            match built {
                Ok(product) => nearest = Some((standard, product)),
                Err(refusal) => refusals.push((standard, refusal)),
            }
        }
        if let Some(nearest) = nearest {
            return Ok(Ok(nearest));
        }
    }

    if !toolchain.language.skips_standards {
        let was_tried =
            |standard: &Standard| refusals.iter().any(|(tried, _)| tried.name == standard.name);
        for standard in standards.iter().filter(|standard| !was_tried(standard)) {
            if let Ok(product) = toolchain.build(source, Some(standard)).run()? {
                return Ok(Ok((standard, product)));
            }
        }
    }
    // A compiler that is too old for a standard complains of the flag, and not of the file.
    refusals.retain(|(_, refusal)| !refusal.was_stopped && refusal.messages.contains(&source.file));
    Ok(Err(most_telling(default, refusals, &source.file)))
}

fn walk(
    toolchain: &Toolchain,
    source: &Source,
    way: &[&'static Standard],
    default: &Refusal,
) -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for &standard in way {
        let built = toolchain.build(source, Some(standard)).run()?;
        let has_arrived = built.as_ref().is_err_and(|refusal| {
            refusal.was_stopped || errors(&refusal.messages) == errors(&default.messages)
        });
        trials.push(Trial { standard, built });
        if has_arrived {
            break;
        }
    }
    Ok(trials)
}

/// The refusal with the fewest errors, and of those the one that got furthest into the file.
///
/// The first of the `others` is the newest standard's. The rest count only if they have no error
/// of their own, which would be about something that they lack.
fn most_telling(default: Refusal, others: Vec<(&Standard, Refusal)>, file: &str) -> Refusal {
    let newest = others.first().map_or(String::new(), |(_, refusal)| refusal.messages.clone());
    let errors_of_newest = errors(&newest);
    let rank = |refusal: &Refusal| {
        let reached = line_of_first_error(&refusal.messages, file).unwrap_or(usize::MAX);
        (errors(&refusal.messages).len(), Reverse(reached))
    };
    let mut best = default;
    for (standard, mut refusal) in others {
        let own = errors(&refusal.messages);
        let counts = !own.is_empty() && own.iter().all(|error| errors_of_newest.contains(error));
        if counts && rank(&refusal) < rank(&best) {
            refusal.notes.push(format!("these are its errors as {}", standard.name));
            best = refusal;
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::languages::CPP;

    /// Each word is an error, on the line that `LINES` gives it. The `others` are the errors of
    /// C++23, C++20 and so on.
    fn shown(default: &str, others: &[&str]) -> String {
        const LINES: [&str; 7] = ["gen", "concept", "ranges", "size", "rank", "typo", "auto"];
        let message = |word| {
            let line = LINES.iter().position(|&known| known == word).unwrap();
            format!("main.cpp:{line}: error: {word}\n")
        };
        let refusal = |words| Refusal::new(str::split(words, ' ').map(message).collect());
        let others = CPP.standards.iter().zip(others.iter().copied().map(refusal)).collect();
        let Refusal { messages, notes, .. } = most_telling(refusal(default), others, "main.cpp");
        let words = messages.lines().filter_map(|line| line.rsplit(' ').next());
        words.chain(notes.iter().map(String::as_str)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_plain_typo_is_shown_as_the_default_shows_it() {
        assert_eq!(shown("typo", &["typo", "typo auto"]), "typo");
        assert_eq!(shown("typo", &["gen"]), "typo");
        assert_eq!(shown("typo", &[]), "typo");
    }

    #[test]
    fn what_a_standard_lacks_is_not_shown() {
        assert_eq!(shown("ranges typo", &["typo", "typo"]), "typo these are its errors as C++23");
        assert_eq!(shown("concept", &["typo"]), "typo these are its errors as C++23");
        assert_eq!(shown("rank rank", &["rank rank", "auto"]), "rank rank");
    }

    #[test]
    fn nor_is_a_name_that_a_standard_has_taken() {
        let others = ["size typo", "size typo", "size typo", "typo"];
        assert_eq!(shown("size typo", &others), "typo these are its errors as C++14");
    }
}
