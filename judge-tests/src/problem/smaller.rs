//! Steps that make an input smaller.

use std::iter;

/// The list without all of it, then without each half, each quarter, and so on to single items.
pub fn with_parts_removed<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let whole = Some(items.len()).filter(|&length| length > 0);
    let lengths = iter::successors(whole, |&length| (length > 1).then(|| length.div_ceil(2)));
    lengths.flat_map(move |length| {
        let starts = (0..items.len()).step_by(length);
        starts
            .map(move |start| [&items[..start], &items[items.len().min(start + length)..]].concat())
    })
}

/// Where a point ends up when the lines beyond line `kept` move one back along `axis`.
pub fn closed_up(mut point: [usize; 2], axis: usize, kept: usize) -> [usize; 2] {
    point[axis] -= usize::from(point[axis] > kept);
    point
}
