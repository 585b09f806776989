//! Camelot (IOI 1998, USACO training): gather a king and some knights on one square in the
//! fewest moves. A knight that meets the king may carry him from there on for free.
//!
//! One carrier is enough, as the first can take the king wherever a second would. So meeting
//! on a square costs the knights' own distances to it, plus the king's extra: his walk to a
//! pick-up square and his carrier's detour through it.
//!
//! 1. Sum the knights' distances to every square. Meeting there costs at least that.
//! 2. Try a square whose bound is the lowest: find the king's extra there, over every carrier
//!    and every pick-up square at once (`kings_extra`). If the bound is met, it is the answer.
//! 3. If not, raise the bounds and go back to 2. Moving the meeting by one jump changes any
//!    detour by at most 2, so d jumps from a square with extra E the extra is at least E - 2d.
//!
//! This is exact because a square is passed over only on a true lower bound, and the king may walk
//! any distance. (Letting him walk at most two squares passes the official tests, and is wrong.)
//!
//! Distances come from sweeping whole rows of bytes, which the compiler turns into vector code.
//! Cost: one search per knight and two per square tried. A search takes about four sweeps, more
//! on a board of few rows. With K knights and N squares: O((K + N) * N) time, O(K + N) memory.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process;

/// Set to `false` for a judge that forbids file access.
const USE_FILES: bool = true;
const INPUT_FILE: &str = "camelot.in";
const OUTPUT_FILE: &str = "camelot.out";

const MAX_ROWS: usize = 300;
const MAX_COLUMNS: usize = 26;
const MAX_KNIGHTS: usize = 7800;
const MAX_INPUT_BYTES: usize = 32_000_000;

/// Counted from 0.
#[derive(Clone, Copy)]
struct Square {
    row: usize,
    column: usize,
}

struct Board {
    rows: usize,
    columns: usize,
    king: Square,
    knights: Vec<Square>,
}

/// A number of knight's moves. Within the limits no distance is much over `MAX_ROWS / 2`.
type Jumps = u8;
const UNREACHED: Jumps = 255;

/// The moves that the king adds to a meeting, fewer than `MAX_ROWS`.
type Extra = i16;

/// Every row is `WIDTH` squares wide, with a margin for jumps that would come from outside.
const WIDTH: usize = 32;
const MARGIN: usize = 2;
type Row = [Jumps; MARGIN + WIDTH + MARGIN];
const UNREACHED_ROW: Row = [UNREACHED; MARGIN + WIDTH + MARGIN];

/// The earliest time at which some knight can stand on each square.
struct Arrivals(Vec<Row>);

impl Arrivals {
    /// Searches from knights that each leave a square at a time of their own.
    fn search(board: &Board, starts: impl Iterator<Item = (Square, Jumps)>) -> Arrivals {
        let mut rows = vec![UNREACHED_ROW; board.rows];
        for (square, time) in starts {
            rows[square.row][MARGIN + square.column] = time;
        }
        let mut jump_cost = [UNREACHED; WIDTH];
        for cost in &mut jump_cost[..board.columns] {
            *cost = 1;
        }
        // A sweep leaves no jump in its own direction that would help. If the next one, in the
        // other direction, changes nothing, then no jump at all helps and the times are final.
        sweep(rows.iter_mut(), &jump_cost);
        while sweep(rows.iter_mut().rev(), &jump_cost) && sweep(rows.iter_mut(), &jump_cost) {}
        Arrivals(rows)
    }

    fn distances_from(board: &Board, start: Square) -> Arrivals {
        Arrivals::search(board, std::iter::once((start, 0)))
    }

    fn at(&self, square: Square) -> Jumps {
        self.0[square.row][MARGIN + square.column]
    }
}

/// Jumps into each row in turn from the two before it. Tells whether any time improved.
fn sweep<'a>(rows: impl Iterator<Item = &'a mut Row>, jump_cost: &[Jumps; WIDTH]) -> bool {
    let (mut one_back, mut two_back) = (&UNREACHED_ROW, &UNREACHED_ROW);
    let mut improved = false;
    for row in rows {
        improved |= jump_into(row, one_back, two_back, jump_cost);
        two_back = one_back;
        one_back = row;
    }
    improved
}

fn jump_into(row: &mut Row, one_back: &Row, two_back: &Row, jump_cost: &[Jumps; WIDTH]) -> bool {
    let mut improved = false;
    for (i, &cost) in (MARGIN..).zip(jump_cost) {
        let flat = one_back[i - 2].min(one_back[i + 2]);
        let steep = two_back[i - 1].min(two_back[i + 1]);
        let time = flat.min(steep).saturating_add(cost).min(row[i]);
        improved |= time != row[i];
        row[i] = time;
    }
    improved
}

/// The fewest moves that gather all pieces, or `None` if the knights cannot meet.
fn solve(board: &Board) -> Option<u32> {
    if board.knights.is_empty() {
        return Some(0);
    }
    let meetings = meeting_squares(board);
    let mut least_extra = vec![[0; WIDTH]; board.rows];
    // A try makes its own square's bound exact, so each pass either ends or raises `lowest`.
    loop {
        let lowest = meetings.iter().map(|m| m.bound(&least_extra)).min()?;
        for meeting in &meetings {
            if meeting.bound(&least_extra) == lowest {
                let distances = Arrivals::distances_from(board, meeting.square);
                let extra = kings_extra(board, &distances);
                if meeting.knights_moves + extra as u32 == lowest {
                    return Some(lowest);
                }
                raise_bounds(&mut least_extra, extra, &distances);
            }
        }
    }
}

/// A square that every knight can reach, and the sum of their distances to it.
struct Meeting {
    square: Square,
    knights_moves: u32,
}

impl Meeting {
    /// The least that meeting here can cost, by what is known of the king's extra so far.
    fn bound(&self, least_extra: &[[Extra; WIDTH]]) -> u32 {
        self.knights_moves + least_extra[self.square.row][self.square.column] as u32
    }
}

/// Spreads what a tried square has shown: its `extra`, less 2 for each jump away from it.
fn raise_bounds(least_extra: &mut [[Extra; WIDTH]], extra: Extra, from_tried: &Arrivals) {
    for (bounds, &row) in least_extra.iter_mut().zip(&from_tried.0) {
        for (bound, &jumps) in bounds.iter_mut().zip(&row[MARGIN..]) {
            *bound = (extra - 2 * Extra::from(jumps)).max(*bound);
        }
    }
}

/// Jumps can be undone, so all knights reach the same squares, or else they share none.
fn meeting_squares(board: &Board) -> Vec<Meeting> {
    let from_first = Arrivals::distances_from(board, board.knights[0]);
    let reached = |square| from_first.at(square) != UNREACHED;
    if !board.knights.iter().all(|&knight| reached(knight)) {
        return Vec::new();
    }
    let mut sums = vec![[0; WIDTH]; board.rows];
    for &knight in &board.knights {
        let distances = Arrivals::distances_from(board, knight);
        for (sums, &row) in sums.iter_mut().zip(&distances.0) {
            for (sum, &jumps) in sums.iter_mut().zip(&row[MARGIN..]) {
                *sum += u32::from(jumps);
            }
        }
    }
    let mut meetings = Vec::new();
    for (row, sums) in sums.iter().enumerate() {
        for (column, &knights_moves) in sums.iter().enumerate() {
            let square = Square { row, column };
            if reached(square) {
                meetings.push(Meeting { square, knights_moves });
            }
        }
    }
    meetings
}

/// The fewest moves that the king adds to a meeting, given the distances to its square.
///
/// Let each knight leave just in time to be there at a common deadline. Then one search finds
/// the first knight to reach each pick-up square, and however late that knight comes to the
/// meeting is the least detour through that square.
fn kings_extra(board: &Board, to_meeting: &Arrivals) -> Extra {
    let knights = board.knights.iter().map(|&k| (k, to_meeting.at(k)));
    let deadline = knights.clone().map(|(_, jumps)| jumps).max().unwrap_or(0);
    let to_pick_up = Arrivals::search(board, knights.map(|(k, jumps)| (k, deadline - jumps)));

    // A square that no knight reaches counts `UNREACHED` twice, and so loses to the king's
    // walking all the way, which is a pick-up on the meeting square.
    let gap = |a: usize, b: usize| (a as i16 - b as i16).abs();
    let mut least = [Extra::max_value(); WIDTH];
    for (row, (there, onward)) in to_pick_up.0.iter().zip(&to_meeting.0).enumerate() {
        for (column, least) in least.iter_mut().enumerate() {
            let walk = gap(row, board.king.row).max(gap(column, board.king.column));
            let arrival = i16::from(there[MARGIN + column]) + i16::from(onward[MARGIN + column]);
            *least = (walk + arrival).min(*least);
        }
    }
    least.iter().min().map_or(0, |&m| m - Extra::from(deadline))
}

/// Reads `R C`, the king and the knights; or the IOI form, one word of squares on 8 x 8.
fn parse(text: &str) -> Result<Board, String> {
    let mut input = Input { text, rest: text };
    let trimmed = text.trim_matches(is_separator);
    let starts_with_letter = trimmed.starts_with(|c: char| c.is_ascii_alphabetic());
    let (rows, columns) = if starts_with_letter && !trimmed.contains(is_separator) {
        (8, 8)
    } else {
        let rows = input.number("the number of rows", MAX_ROWS)?;
        (rows, input.number("the number of columns", MAX_COLUMNS)?)
    };
    let king = input.square(rows, columns)?;
    let mut knights = Vec::new();
    while !input.peek().is_empty() {
        if knights.len() == MAX_KNIGHTS {
            return Err(input.error(&format!("at most {} knights", MAX_KNIGHTS)));
        }
        knights.push(input.square(rows, columns)?);
    }
    Ok(Board { rows, columns, king, knights })
}

/// Spaces of any kind, commas, semicolons, a byte order mark and Ctrl-Z.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';' || c == '\u{feff}' || c == '\u{1a}'
}

struct Input<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Input<'a> {
    /// The next run of digits or of other signs, so `D4` reads like `D 4`. Empty at the end.
    fn peek(&mut self) -> &'a str {
        self.rest = self.rest.trim_start_matches(is_separator);
        let digits = self.rest.starts_with(|c: char| c.is_ascii_digit());
        let ends = |c: char| is_separator(c) || c.is_ascii_digit() != digits;
        &self.rest[..self.rest.find(ends).unwrap_or(self.rest.len())]
    }

    fn number(&mut self, what: &str, max: usize) -> Result<usize, String> {
        let word = self.peek();
        match word.parse() {
            Ok(number) if 1 <= number && number <= max => {
                self.rest = &self.rest[word.len()..];
                Ok(number)
            }
            _ => Err(self.error(&format!("{} from 1 to {}", what, max))),
        }
    }

    fn square(&mut self, rows: usize, columns: usize) -> Result<Square, String> {
        let last = b'A' + columns as u8 - 1;
        let column = match *self.peek().as_bytes() {
            [letter] if letter.is_ascii_alphabetic() && letter.to_ascii_uppercase() <= last => {
                usize::from(letter.to_ascii_uppercase() - b'A')
            }
            _ => return Err(self.error(&format!("a column from A to {}", last as char))),
        };
        self.rest = &self.rest[1..];
        let row = self.number("a row", rows)? - 1;
        Ok(Square { row, column })
    }

    /// Says that the next word is not what was expected.
    fn error(&self, expected: &str) -> String {
        if self.rest.is_empty() {
            return format!("expected {}, found the end of the input", expected);
        }
        let before = &self.text[..self.text.len() - self.rest.len()];
        let line = 1 + before.matches(&['\r', '\n'][..]).count() - before.matches("\r\n").count();
        let word = self.rest.chars().take_while(|&c| !is_separator(c));
        let mut signs = word.flat_map(char::escape_default);
        let found: String = signs.by_ref().take(24).collect();
        let cut = if signs.next().is_some() { "..." } else { "" };
        format!("line {}: expected {}, found \"{}{}\"", line, expected, found, cut)
    }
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

fn answer(source: impl Read) -> Result<String, String> {
    let board = parse(&read_text(source)?)?;
    Ok(format!("{}\n", solve(&board).map_or(-1, i64::from)))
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

fn main() {
    if let Err(message) = run() {
        let _ = writeln!(io::stderr(), "error: {}", message);
        process::exit(1);
    }
}
