//! Wrong: the king walks at most two squares to the knight who carries him.
//!
//! This shortcut passes all 20 official tests. But when the knights stand close together and far
//! from the king, it is cheaper for him to come to them than for one of them to fetch him.

use std::io;

/// A row and a column, counted from 0.
type Square = (i32, i32);

const FAR: i32 = 1_000_000;

fn walk(from: Square, to: Square) -> i32 {
    (from.0 - to.0).abs().max((from.1 - to.1).abs())
}

struct Board {
    rows: i32,
    columns: i32,
}

impl Board {
    fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| (row, column)))
    }

    /// A knight's distance from `start` to any square.
    fn distances(&self, start: Square) -> impl Fn(Square) -> i32 {
        let mut table = [[FAR; 26]; 30];
        let mut level = vec![start];
        let mut jumps = 0;
        while !level.is_empty() {
            for (row, column) in std::mem::take(&mut level) {
                let is_on_board =
                    (0..self.rows).contains(&row) && (0..self.columns).contains(&column);
                if is_on_board && table[row as usize][column as usize] == FAR {
                    table[row as usize][column as usize] = jumps;
                    for (long, short) in [(2, 1), (2, -1), (-2, 1), (-2, -1)] {
                        level.extend([(row + long, column + short), (row + short, column + long)]);
                    }
                }
            }
            jumps += 1;
        }
        move |(row, column)| table[row as usize][column as usize]
    }
}

fn solve(board: &Board, king: Square, knights: &[Square]) -> i32 {
    // Here is the mistake.
    let pick_ups: Vec<Square> = board.squares().filter(|&square| walk(king, square) <= 2).collect();

    let from_pick_ups: Vec<_> = pick_ups.iter().map(|&square| board.distances(square)).collect();
    let from_knights: Vec<_> = knights.iter().map(|&square| board.distances(square)).collect();
    let mut best = FAR;
    for meeting in board.squares() {
        let mut extra = walk(king, meeting);
        for (&pick_up, onward) in pick_ups.iter().zip(&from_pick_ups) {
            for jumps in &from_knights {
                let detour = jumps(pick_up) + onward(meeting) - jumps(meeting);
                extra = extra.min(walk(king, pick_up) + detour);
            }
        }
        best = best.min(extra + from_knights.iter().map(|jumps| jumps(meeting)).sum::<i32>());
    }
    best
}

/// Reads a number, or a column's letter as its number from 1.
fn read(word: &str, most: i32) -> Result<i32, String> {
    let as_letter = (1..).zip('A'..='Z').find(|&(_, letter)| word.starts_with(letter));
    let number = as_letter.map(|(number, _)| number).or(word.parse().ok());
    number.filter(|number| (1..=most).contains(number)).ok_or(format!("unexpected {word:?}"))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = io::read_to_string(io::stdin())?;
    let mut words = input.split_whitespace();
    let rows = read(words.next().unwrap_or(""), 30)?;
    let columns = read(words.next().unwrap_or(""), 26)?;
    let mut pieces = Vec::new();
    while let (Some(letter), Some(row)) = (words.next(), words.next()) {
        pieces.push((read(row, rows)? - 1, read(letter, columns)? - 1));
    }
    let king = *pieces.first().ok_or("expected the king")?;
    println!("{}", solve(&Board { rows, columns }, king, &pieces[1..]));
    Ok(())
}
