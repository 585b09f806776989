//! Judges let the user pick a standard. So a source that the default refuses is tried under the
//! others, and is refused only if none takes it.
//!
//! Most such sources simply have a typo, and to try every standard on each would be slow. So two
//! walks start at once, from the newest standard and from the oldest. A walk ends at a standard
//! that gives just the default's errors: those between the two would give them too.

use super::cache::Product;
use super::compile::{Built, Refusal};
use super::cores;
use super::diagnostics::errors;
use super::languages::Standard;
use super::source::Source;
use super::toolchain::Toolchain;
use crate::Result;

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
    // A compiler that is too old for a standard complains of the flag, and not of the file.
    refusals.retain(|(_, refusal)| !refusal.was_stopped && refusal.messages.contains(&source.file));
    Ok(Err(most_telling(default, refusals)))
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

/// The refusal with the fewest errors. The first of the `others` is the newest standard's. The
/// rest count only if they have no error that it lacks: that would be about what they lack.
fn most_telling(default: Refusal, mut others: Vec<(&Standard, Refusal)>) -> Refusal {
    let lists: Vec<_> = others.iter().map(|(_, refusal)| errors(&refusal.messages)).collect();
    let adds_nothing = |list: &[&str]| list.iter().all(|error| lists[0].contains(error));
    let candidates = (0..lists.len()).filter(|&n| !lists[n].is_empty() && adds_nothing(&lists[n]));
    let Some(best) = candidates.min_by_key(|&n| lists[n].len()) else {
        return default;
    };
    let default_errors = errors(&default.messages);
    if default_errors == lists[best] || default_errors.len() < lists[best].len() {
        return default;
    }
    let (standard, mut refusal) = others.swap_remove(best);
    refusal.notes.push(format!("these are its errors as {}", standard.name));
    refusal
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::languages::CPP;

    /// Each word is an error. The `others` are those of C++23, C++20 and so on.
    fn shown(default: &str, others: &[&str]) -> String {
        let refusal = |words: &str| {
            Refusal::new(words.split(' ').map(|word| format!("error: {word}\n")).collect())
        };
        let others = CPP.standards.iter().zip(others.iter().copied().map(refusal)).collect();
        let Refusal { messages, notes, .. } = most_telling(refusal(default), others);
        messages.replace("error: ", "").replace('\n', " ") + &notes.concat()
    }

    #[test]
    fn a_plain_typo_is_shown_as_the_default_shows_it() {
        assert_eq!(shown("typo", &["typo", "auto typo"]), "typo ");
        assert_eq!(shown("typo", &["gen gen"]), "typo ");
        assert_eq!(shown("typo", &[]), "typo ");
    }

    #[test]
    fn what_a_standard_lacks_is_not_shown() {
        assert_eq!(shown("ranges typo", &["typo", "typo"]), "typo these are its errors as C++23");
        assert_eq!(shown("concept", &["typo"]), "typo these are its errors as C++23");
        assert_eq!(shown("rank rank", &["rank rank", "auto"]), "rank rank ");
    }

    #[test]
    fn nor_is_a_name_that_a_standard_has_taken() {
        let others = ["size typo", "size typo", "size typo", "typo"];
        assert_eq!(shown("size typo", &others), "typo these are its errors as C++14");
    }
}
