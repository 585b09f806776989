//! KnightL, the plain way: a breadth-first search of the whole board for each piece (a, b).
//!
//! The input is n. The output is a table whose line a, column b holds the fewest jumps from corner
//! to corner of an n x n board, or -1. There are n^2 searches of n^2 squares: O(n^4).

use std::collections::VecDeque;
use std::io;

/// A row and a column, counted from 0.
type Square = (i32, i32);

fn fewest_jumps(n: i32, a: i32, b: i32) -> Option<u32> {
    let jumps = [(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)];
    let mut seen = vec![vec![false; n as usize]; n as usize];
    seen[0][0] = true;

    // Squares leave the queue nearest first, so the first route to a square is a shortest one.
    let mut queue: VecDeque<(Square, u32)> = VecDeque::from([((0, 0), 0)]);
    while let Some((square, distance)) = queue.pop_front() {
        if square == (n - 1, n - 1) {
            return Some(distance);
        }
        for (down, across) in jumps {
            let (row, column) = (square.0 + down, square.1 + across);
            let is_on_board = (0..n).contains(&row) && (0..n).contains(&column);
            if is_on_board && !seen[row as usize][column as usize] {
                seen[row as usize][column as usize] = true;
                queue.push_back(((row, column), distance + 1));
            }
        }
    }
    None
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let n: i32 = io::read_to_string(io::stdin())?.trim().parse()?;
    if !(5..=25).contains(&n) {
        return Err("expected n from 5 to 25".into());
    }
    for a in 1..n {
        let mut line = Vec::new();
        for b in 1..n {
            line.push(fewest_jumps(n, a, b).map_or(-1, i64::from).to_string());
        }
        println!("{}", line.join(" "));
    }
    Ok(())
}
