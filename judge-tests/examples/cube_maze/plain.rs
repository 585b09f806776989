//! The cube in a maze, the plain way: a breadth-first search in which a state is a cell and the
//! cube's whole orientation. There are 24 orientations for each of the X * Y cells: O(X * Y).
//!
//! The input is the size, the start and the finish, and then the walls under `v` and `h`.

use std::collections::{HashSet, VecDeque};
use std::io;

/// x and y, counted from 1.
type Cell = (i32, i32);

/// The face on each side, in this order: top, underneath, left, right, far and near.
type Faces = [u8; 6];
const FIRST_FACES: Faces = [0, 1, 2, 3, 4, 5];

/// A wall is the two cells that it parts, the lesser first.
type Walls = HashSet<(Cell, Cell)>;

/// The cube after a roll left, right, up and down.
fn rolls((x, y): Cell, [top, under, left, right, far, near]: Faces) -> [(Cell, Faces); 4] {
    [
        ((x - 1, y), [right, left, top, under, far, near]),
        ((x + 1, y), [left, right, under, top, far, near]),
        ((x, y - 1), [near, far, left, right, top, under]),
        ((x, y + 1), [far, near, left, right, under, top]),
    ]
}

fn fewest_moves(size: Cell, start: Cell, finish: Cell, walls: &Walls) -> Option<u32> {
    let mut seen = HashSet::from([(start, FIRST_FACES)]);
    // States leave the queue nearest first, so the first route to a state is a shortest one.
    let mut queue = VecDeque::from([(start, FIRST_FACES, 0)]);
    while let Some((cell, faces, moves)) = queue.pop_front() {
        if cell == finish && faces[0] == FIRST_FACES[0] {
            return Some(moves);
        }
        for (next, next_faces) in rolls(cell, faces) {
            let is_on_board = (1..=size.0).contains(&next.0) && (1..=size.1).contains(&next.1);
            let is_walled_off = walls.contains(&(cell.min(next), cell.max(next)));
            if is_on_board && !is_walled_off && seen.insert((next, next_faces)) {
                queue.push_back((next, next_faces, moves + 1));
            }
        }
    }
    None
}

fn read_cell(line: Option<&str>) -> Result<Cell, &'static str> {
    let number = |word: &str| word.parse().ok().filter(|number| (1..=10).contains(number));
    let pair = line.and_then(|line| line.trim().split_once(' '));
    pair.and_then(|(x, y)| number(x).zip(number(y))).ok_or("expected two numbers from 1 to 10")
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = io::read_to_string(io::stdin())?;
    let mut lines = input.trim().lines();
    let size = read_cell(lines.next())?;
    let start = read_cell(lines.next())?;
    let finish = read_cell(lines.next())?;

    let mut walls = Walls::new();
    let mut section = "";
    for line in lines {
        if line == "v" || line == "h" {
            section = line;
            continue;
        }
        let (x, y) = read_cell(Some(line))?;
        let beyond = if section == "v" { (x + 1, y) } else { (x, y + 1) };
        walls.insert(((x, y), beyond));
    }

    match fewest_moves(size, start, finish, &walls) {
        Some(moves) => println!("{moves}"),
        None => println!("NO SOLUTION"),
    }
    Ok(())
}
