//! How much work a board is for a plain program, such as `examples/camelot/plain.rs`.
//!
//! Seconds vary with the machine, so this counts steps: the rounds of that example's innermost
//! loop, over the carriers. A board with too many would fail a right program in a slow language.

use super::board::{Board, squares};
use super::reference::AllPairs;

/// For a generated board. `docs/testing.md` has the whole rule.
const MOST_STEPS: usize = 1_200_000;

/// For a board on which a knight reaches every square. Its mirror images stand for programs whose
/// loops run the other way.
pub fn suits_a_plain_program(board: &Board) -> bool {
    let distances = AllPairs::of(board.size);
    board.images().iter().all(|image| steps(image, &distances) <= MOST_STEPS)
}

/// The count ends once it is too high.
fn steps(board: &Board, distances: &AllPairs) -> usize {
    let jumps = |from, to| distances.between(from, to).unwrap_or_default();
    let mut steps = 0;
    let mut best = usize::MAX;
    for meeting in squares(board.size) {
        let sum: usize = board.knights.iter().map(|&knight| jumps(meeting, knight)).sum();
        best = best.min(sum + board.walk(meeting));
        if sum >= best {
            continue;
        }
        for pick_up in squares(board.size) {
            let without_detour = sum + board.walk(pick_up);
            if without_detour >= best {
                continue;
            }
            for &carrier in &board.knights {
                let by_pick_up = jumps(pick_up, carrier) + jumps(pick_up, meeting);
                best = best.min(without_detour + by_pick_up - jumps(meeting, carrier));
            }
            steps += board.knights.len();
        }
        if steps > MOST_STEPS {
            break;
        }
    }
    steps
}
