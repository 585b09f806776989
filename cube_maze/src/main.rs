//! Cube in a maze (Timus 1301, POJ 2618): roll a cube from start to finish, past walls, in the
//! fewest moves, so that the face that was on top at the start is on top again.
//!
//! ```text
//! 10 2    the width X and the height Y of the board
//! 1 1     the start: x and y, counted from 1
//! 10 1    the finish
//! v       each x y below is a wall between (x, y) and (x + 1, y)
//! 2 1
//! 6 2
//! h       each x y below is a wall between (x, y) and (x, y + 1)
//! 4 1                                                    The answer is 11.
//! ```
//!
//! Words. Put a mark on the face that starts on top. It is always on one of six sides: top, bottom,
//! left, right, far or near. With y growing down the page, the near side is towards larger y.
//!
//! The plain method is a breadth-first search over a cell and the cube's orientation: 24 states
//! for each of the X * Y cells. But the goal asks only where the mark is, and where a roll takes
//! the mark depends only on where it was:
//!
//! ```text
//! rolling right:   top -> right -> bottom -> left -> top      far and near stay
//! rolling down:    top -> near -> bottom -> far -> top        left and right stay
//! ```
//!
//! So a state is a cell and one of 6 sides. Each cell keeps, in one byte, the set of sides on which
//! the mark has been seen there, and the search rolls that whole set at once, by a table.
//!
//! Why it is exact. Every move costs 1, so a search level by level finds the fewest. Rolling a
//! cell's whole set also rolls the sides that it had before, but they only arrive where they have
//! been already.
//!
//! There is one danger. A level writes into the same sets that it reads. If a cell gained a side
//! and then passed it on within one level, two moves would be counted as one. That cannot happen.
//! Colour the board like a chessboard: every move changes colour, so all the cells that a level
//! reads have one colour, and all that it writes to have the other.
//!
//! Cost: a cell is visited only when it gains a side, at most 6 times. O(X * Y) time and memory.

use self::Side::*;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::{mem, process};

/// Set to `false` for a judge that forbids file access, such as Timus.
const USE_FILES: bool = true;
/// Timus wants "No solution", and POJ "no".
const NO_SOLUTION: &str = "NO SOLUTION";
const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";

const MAX_SIDE: usize = 1000;
const MAX_INPUT_BYTES: usize = 32_000_000;

/// A side of the cube or of a cell.
#[derive(Clone, Copy)]
enum Side {
    Top,
    Bottom,
    Left,
    Right,
    Far,
    Near,
}

/// The side across from each, in the order above.
const OPPOSITE: [Side; 6] = [Bottom, Top, Right, Left, Near, Far];

/// The ways that the cube can roll.
const WAYS: [Side; 4] = [Left, Right, Far, Near];

/// A set of sides, one bit each.
#[derive(Clone, Copy, PartialEq)]
struct Sides(u8);

/// An index into the board's cells, row after row.
type Cell = usize;

/// The cells from (1, 1) on, inside a frame of unused ones, so that every wall has two sides.
struct Board {
    row_length: usize,
    walls: Vec<Sides>,
}

struct Maze {
    board: Board,
    start: Cell,
    finish: Cell,
}

/// The fewest moves to the finish with the mark on top, or `None` if there is no way.
fn solve(maze: &Maze) -> Option<u32> {
    let (board, roll_table) = (&maze.board, roll_table());
    let mut seen = vec![Sides(0); board.walls.len()];
    seen[maze.start].set(Top, true);
    // The cells that gained a side after exactly `moves` moves, and after one more.
    let (mut level, mut next_level) = (vec![maze.start], Vec::new());
    let mut moves = 0;
    while !seen[maze.finish].contains(Top) {
        if level.is_empty() {
            return None;
        }
        for cell in level.drain(..) {
            let (walls, rolls) = (board.walls[cell], roll_table[usize::from(seen[cell].0)]);
            for (&way, &rolled) in WAYS.iter().zip(&rolls) {
                let next = board.neighbour(cell, way);
                let grown = seen[next].union(rolled);
                if !walls.contains(way) && grown != seen[next] {
                    seen[next] = grown;
                    next_level.push(next);
                }
            }
        }
        mem::swap(&mut level, &mut next_level);
        moves += 1;
    }
    Some(moves)
}

impl Sides {
    fn contains(self, side: Side) -> bool {
        self.0 & (1 << side as u8) != 0
    }

    fn set(&mut self, side: Side, present: bool) {
        self.0 = (self.0 & !(1 << side as u8)) | (u8::from(present) << side as u8);
    }

    fn union(self, other: Sides) -> Sides {
        Sides(self.0 | other.0)
    }

    /// Where marks on these sides are after the cube rolls towards `way`.
    fn rolled(self, way: Side) -> Sides {
        let behind = OPPOSITE[way as usize];
        let mut after = self;
        after.set(way, self.contains(Top));
        after.set(Bottom, self.contains(way));
        after.set(behind, self.contains(Bottom));
        after.set(Top, self.contains(behind));
        after
    }
}

/// For each of the 64 sets of sides, what a roll in each of the `WAYS` makes of it.
fn roll_table() -> [[Sides; 4]; 64] {
    let mut table = [[Sides(0); 4]; 64];
    for (bits, rolls) in table.iter_mut().enumerate() {
        for (after, &way) in rolls.iter_mut().zip(&WAYS) {
            *after = Sides(bits as u8).rolled(way);
        }
    }
    table
}

impl Board {
    /// An empty board, with walls all round its rim.
    fn new(width: usize, height: usize) -> Board {
        let row_length = width + 2;
        let mut board = Board { row_length, walls: vec![Sides(0); row_length * (height + 2)] };
        for y in 1..=height {
            board.add_wall(0, y, Right);
            board.add_wall(width, y, Right);
        }
        for x in 1..=width {
            board.add_wall(x, 0, Near);
            board.add_wall(x, height, Near);
        }
        board
    }

    fn cell(&self, x: usize, y: usize) -> Cell {
        y * self.row_length + x
    }

    fn neighbour(&self, cell: Cell, way: Side) -> Cell {
        match way {
            Left => cell - 1,
            Right => cell + 1,
            Far => cell - self.row_length,
            Near => cell + self.row_length,
            Top | Bottom => cell,
        }
    }

    fn add_wall(&mut self, x: usize, y: usize, side: Side) {
        let cell = self.cell(x, y);
        let behind = self.neighbour(cell, side);
        self.walls[cell].set(side, true);
        self.walls[behind].set(OPPOSITE[side as usize], true);
    }
}

// ---- The solver ends here. The rest reads the input and writes the answer. ----

/// Reads `X Y`, the start, the finish, and then any sections of walls, each headed `v` or `h`.
fn parse(text: &str) -> Result<Maze, String> {
    let mut input = Input { text, rest: text.trim_start_matches(is_separator) };
    let width = input.number("the width", 1, MAX_SIDE)?;
    let height = input.number("the height", 1, MAX_SIDE)?;
    let mut board = Board::new(width, height);
    let start = board.cell(input.number("x", 1, width)?, input.number("y", 1, height)?);
    let finish = board.cell(input.number("x", 1, width)?, input.number("y", 1, height)?);
    while !input.rest.is_empty() {
        // A wall is named by the cell before it. For the left or the far rim, that cell is in the
        // frame, at x = 0 or y = 0. Real inputs have such walls, and they change nothing.
        let (side, least_x, least_y) = match input.peek() {
            "v" | "V" => (Right, 0, 1),
            "h" | "H" => (Near, 1, 0),
            _ => return Err(error(input.text, input.rest, "v or h")),
        };
        input.skip(1);
        while input.rest.starts_with(|c: char| !c.is_alphabetic()) {
            let wall = input;
            let x = input.number("a wall's x", least_x, width)?;
            if !wall.same_line_as(&input) {
                return Err(error(wall.text, wall.rest, "a wall's x and y on one line"));
            }
            board.add_wall(x, input.number("a wall's y", least_y, height)?, side);
        }
    }
    Ok(Maze { board, start, finish })
}

#[derive(Clone, Copy)]
struct Input<'a> {
    text: &'a str,
    /// From the next word on.
    rest: &'a str,
}

impl<'a> Input<'a> {
    /// The next run of letters and digits.
    fn peek(&self) -> &'a str {
        &self.rest[..self.rest.bytes().take_while(u8::is_ascii_alphanumeric).count()]
    }

    fn skip(&mut self, length: usize) {
        self.rest = self.rest[length..].trim_start_matches(is_separator);
    }

    fn same_line_as(&self, later: &Input) -> bool {
        self.rest.bytes().take(self.rest.len() - later.rest.len()).all(|b| b != b'\r' && b != b'\n')
    }

    fn number(&mut self, what: &str, min: usize, max: usize) -> Result<usize, String> {
        let word = self.peek();
        match word.parse() {
            Ok(number) if min <= number && number <= max => {
                self.skip(word.len());
                Ok(number)
            }
            _ => Err(error(self.text, self.rest, &format!("{} from {} to {}", what, min, max))),
        }
    }
}

fn answer(source: impl Read) -> Result<String, String> {
    let maze = parse(&read_text(source)?)?;
    Ok(solve(&maze).map_or(NO_SOLUTION.to_string(), |moves| moves.to_string()) + "\n")
}

/// Uses the files if the input file exists, and the standard streams otherwise.
fn run() -> Result<(), String> {
    if USE_FILES && fs::metadata(INPUT_FILE).is_ok() {
        let file = File::open(INPUT_FILE).map_err(|e| e.to_string());
        let text = file.and_then(answer).map_err(|e| format!("{}: {}", INPUT_FILE, e))?;
        fs::write(OUTPUT_FILE, text).map_err(|e| format!("{}: {}", OUTPUT_FILE, e))?;
        let _ = writeln!(io::stderr(), "read {}, wrote {}", INPUT_FILE, OUTPUT_FILE);
        return Ok(());
    }
    let written = io::stdout().write_all(answer(io::stdin())?.as_bytes());
    written.map_err(|e| format!("standard output: {}", e))
}

/// Spaces of any kind, commas, semicolons, a byte order mark and Ctrl-Z.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';' || c == '\u{feff}' || c == '\u{1a}'
}

/// Says that the first word of `rest`, the unread end of `text`, is not what was expected.
fn error(text: &str, rest: &str, expected: &str) -> String {
    if rest.is_empty() {
        return format!("expected {}, found the end of the input", expected);
    }
    let before = &text[..text.len() - rest.len()];
    let line = 1 + before.matches(&['\r', '\n'][..]).count() - before.matches("\r\n").count();
    let word = rest.chars().take_while(|&c| !is_separator(c));
    let mut signs = word.flat_map(char::escape_default);
    let found: String = signs.by_ref().take(24).collect();
    let cut = if signs.next().is_some() { "..." } else { "" };
    format!("line {}: expected {}, found \"{}{}\"", line, expected, found, cut)
}

/// Reads UTF-8, or UTF-16 with a mark. Bytes that are not text become U+FFFD.
fn read_text(source: impl Read) -> Result<String, String> {
    let mut bytes = Vec::new();
    let mut source = source.take(MAX_INPUT_BYTES as u64 + 1);
    source.read_to_end(&mut bytes).map_err(|e| format!("cannot read: {}", e))?;
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(format!("expected at most {} bytes, found more", MAX_INPUT_BYTES));
    }
    let (high, low) = match bytes.get(..2) {
        Some([0xfe, 0xff]) => (0, 1),
        Some([0xff, 0xfe]) => (1, 0),
        _ => return Ok(String::from_utf8_lossy(&bytes).into_owned()),
    };
    let unit = |pair: &[u8]| match pair.len() {
        2 => u16::from(pair[high]) << 8 | u16::from(pair[low]),
        _ => 0xfffd,
    };
    Ok(String::from_utf16_lossy(&bytes.chunks(2).map(unit).collect::<Vec<_>>()))
}

fn main() {
    if let Err(message) = run() {
        let _ = writeln!(io::stderr(), "error: {}", message);
        process::exit(1);
    }
}
