//! Steps that make an input smaller.

use super::rng::Rng;
use std::iter;

/// The list without all of it, then without each half, each quarter, and so on to single items.
pub fn with_parts_removed<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let whole = (!items.is_empty()).then_some(items.len());
    let lengths = iter::successors(whole, |&length| (length > 1).then(|| length.div_ceil(2)));
    lengths.flat_map(move |length| {
        (0..items.len()).step_by(length).map(move |start| {
            let end = items.len().min(start + length);
            [&items[..start], &items[end..]].concat()
        })
    })
}

/// Where a point ends up when the lines beyond line `kept` move one back along `axis`.
pub fn closed_up(mut point: [usize; 2], axis: usize, kept: usize) -> [usize; 2] {
    point[axis] -= usize::from(point[axis] > kept);
    point
}

/// The sides of a random board of no more squares than this one, and mostly of a few dozen.
pub fn sides_within(rng: &mut Rng, sides: [usize; 2]) -> [usize; 2] {
    let area = sides[0] * sides[1];
    let most = match rng.within(1..=10) {
        1 => return sides,
        2 => area,
        _ => area.min(48),
    };
    let area = rng.within(most.div_ceil(2)..=most);
    let short = rng.within(area.isqrt().div_ceil(2)..=area.isqrt());
    if rng.coin() { [short, area / short] } else { [area / short, short] }
}
