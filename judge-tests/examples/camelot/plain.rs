//! Camelot, the plain way: find the knight's distance between all pairs of squares, and then try
//! every meeting square, every square to pick the king up on, and every knight to carry him.
//! For K knights and N squares that is O(K * N^2).

use std::collections::VecDeque;
use std::io;

/// The squares are numbered row after row, from 0.
type Square = usize;

/// More moves than any gathering takes.
const FAR: usize = 1_000_000;

/// The fewest jumps from `start` to each square, by breadth-first search.
fn jumps_from(start: Square, rows: usize, columns: usize) -> Vec<usize> {
    let mut jumps = vec![FAR; rows * columns];
    jumps[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(square) = queue.pop_front() {
        for (down, across) in
            [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
        {
            // A step below 0 wraps round to a huge number, which is off the board too.
            let row = (square / columns).wrapping_add_signed(down);
            let column = (square % columns).wrapping_add_signed(across);
            if row < rows && column < columns && jumps[row * columns + column] == FAR {
                jumps[row * columns + column] = jumps[square] + 1;
                queue.push_back(row * columns + column);
            }
        }
    }
    jumps
}

fn fewest_moves(rows: usize, columns: usize, king: Square, knights: &[Square]) -> usize {
    let squares = 0..rows * columns;
    let jumps: Vec<_> = squares.clone().map(|start| jumps_from(start, rows, columns)).collect();
    // The king may step diagonally, so his walk is the longer of the two gaps.
    let walk = |to: Square| {
        (to / columns).abs_diff(king / columns).max((to % columns).abs_diff(king % columns))
    };

    let mut best = FAR;
    for meeting in squares.clone() {
        let sum: usize = knights.iter().map(|&knight| jumps[meeting][knight]).sum();
        // The king walks all the way, or else to a square where a knight picks him up.
        best = best.min(sum + walk(meeting));
        for pick_up in squares.clone() {
            let without_detour = sum + walk(pick_up);
            // A detour only adds moves, so if this is too many already, no carrier can help. That
            // spares nearly all pairs of squares the loop below. Without it, a full board takes
            // 780 * 780 * 780 steps, which is too many for a judge's second.
            if without_detour >= best {
                continue;
            }
            for &carrier in knights {
                let by_pick_up = jumps[pick_up][carrier] + jumps[pick_up][meeting];
                best = best.min(without_detour + by_pick_up - jumps[meeting][carrier]);
            }
        }
    }
    best
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = io::read_to_string(io::stdin())?;
    let words: Vec<&str> = input.split_whitespace().collect();
    let number = |word: Option<&&str>, most: usize| {
        let number = word.and_then(|word| word.parse().ok()).filter(|n| (1..=most).contains(n));
        number.ok_or(format!("expected a number from 1 to {most}"))
    };
    let rows = number(words.first(), 30)?;
    let columns = number(words.get(1), 26)?;

    // Each piece is a column's letter and a row. The king comes first.
    let mut pieces = Vec::new();
    for pair in words[2..].chunks(2) {
        let column = ('A'..='Z').take(columns).position(|letter| pair[0].starts_with(letter));
        pieces
            .push((number(pair.get(1), rows)? - 1) * columns + column.ok_or("expected a column")?);
    }
    let (&king, knights) = pieces.split_first().ok_or("expected the king")?;
    println!("{}", fewest_moves(rows, columns, king, knights));
    Ok(())
}
