//! Camelot (IOI 1998, USACO training): gather a king and some knights on one square in the
//! fewest moves. A knight that meets the king may carry him from there on for free.
//!
//! ```text
//! 8 8        the rows and columns of the board
//! D 4        the king: a column letter and a row
//! A 3 A 8    the knights, to the end of the input
//! H 1 H 8                                                The answer is 10: all meet on B5.
//! ```
//!
//! Words. All end on the meeting square m. The carrier is the knight, from square k, who takes the
//! king there. They join on the pick-up square p, which the king reaches in walk(p) steps. d(a, b)
//! counts a knight's jumps from a to b. There are K knights and N squares.
//!
//! ```text
//!                 king
//!                  | walk(p)
//!        d(k, p)   v   d(p, m)
//!     k ---------> p ---------> m <--------- every other knight
//!     '- - - - - - - - - - - - -'
//!       d(k, m), if he went alone
//! ```
//!
//! A second carrier never saves a move. Say the king gets off at q, and walks on to a second one.
//! Then the first still has d(q, m) jumps to go. Had the king stayed on, those same jumps would
//! bring him to m, with no more walking and no detour for the second. So meeting on m costs the
//! sum of all knights' distances to m, plus the least, over all k, of
//!
//! ```text
//! extra(k, m) = least over p of   d(k, p) + walk(p) + d(p, m) - d(k, m)
//! ```
//!
//! With p = m, that covers a king who walks all the way. The plain method finds d for all pairs of
//! squares, and tries every m, p and k: O(K * N^2). Three insights beat it.
//!
//! 1. Try from either end. A try is two searches from one square, say a knight's square k. The
//!    first finds d(k, p) for every p. The knight and the king can both be on p after
//!    d(k, p) + walk(p) moves: call that p's start time. The second search spreads from all squares
//!    at once, each from its start time and not from 0. It finds the fewest moves that bring both
//!    to each m:
//!
//!    ```text
//!    with king(m) = least over p of   start time(p) + d(p, m)
//!    ```
//!
//!    Take d(k, m) from that, and the extra is left. Here k is A1, and the king is on D1:
//!
//!    ```text
//!         alone: d     walk         start time   with king    extra
//!    3    2 1 4 3      3 2 2 2      5 3 6 5      3 3 5 4      1 2 1 1
//!    2    3 4 1 2      3 2 1 1      6 6 2 3      4 5 2 3      1 1 1 1
//!    1    0 3 2 5      3 2 1 0      3 5 3 5      3 4 3 5      3 1 1 0
//!         A B C D      A B C D      A B C D      A B C D      A B C D
//!    ```
//!
//!    C2's start time is 1 + 1 = 2, and A3 is one jump from there. So both reach A3 in 3 moves,
//!    which beats A3's own start time of 5. Alone the knight takes 2, so the extra there is 1.
//!
//!    So a try from k gives one carrier's extra for all meetings. A jump can be undone, so
//!    d(a, b) = d(b, a), and extra(k, m) stays the same if k and m swap. So a try from m gives one
//!    meeting's extra for all carriers.
//!
//!    We keep two lists: the meetings still to try, and the carriers. A meeting is dropped untried
//!    once the knights' sum alone is no less than the best total. The meeting with the least sum
//!    goes first, because its total is low and drops most others. After that we always take from
//!    the shorter list, and when either list is empty we are done.
//!
//!    To see why, think of the best meeting and its best carrier. One list is empty, so at least
//!    one of the two has left its list: look at the moment when the first of them left. If it was
//!    tried, the other was still listed, so that try found their total. If it was a meeting that
//!    we dropped, we already had a total that was no worse.
//! 2. Sweep, and keep no queue. Going down the board, each row takes the jumps from the two rows
//!    above it, all columns at once. Sweeps down and up take turns until nothing changes.
//! 3. One pattern of distances. From 5 x 5 up, d depends only on the gaps in row and column, except
//!    between a corner and its diagonal neighbour (4, not 2). So the sums come from shifting one
//!    pattern onto each knight. Only knights in the 2 x 2 corner blocks, or on a narrower board,
//!    need sweeps of their own. The project's test solutions/camelot_pattern.rs proves this claim
//!    for every size of board that is allowed here.
//!
//! Why it is exact. An extra is never negative, so a dropped meeting could not have won. Every
//! knight may be the carrier, and the king may walk any distance. (Letting him walk at most two
//! squares passes the official tests, and is wrong.)
//!
//! Cost: at most K + 1 tries of S sweeps each, and K shifts of the pattern. That is O(S * K * N)
//! time and O(K + N) memory. One sweep follows a route for as long as it keeps going down, or up,
//! so S grows only with the turns that a quickest route has to make. As a rule a few sweeps do. On
//! a board of few rows, a route across has to zigzag, and S grows with the number of columns.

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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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

/// A sum of moves, by any pieces.
type Moves = u32;

/// A square that every knight can reach.
struct Meeting {
    square: Square,
    /// The sum of the knights' distances to it.
    sum: Moves,
}

/// The fewest moves that gather all pieces, or `None` if the knights cannot meet.
fn solve(board: &Board) -> Option<Moves> {
    if board.knights.is_empty() {
        return Some(0);
    }
    let mut meetings = meeting_squares(board)?;
    // Knights on one square are all the same to the king.
    let mut carriers = board.knights.clone();
    carriers.sort_unstable();
    carriers.dedup();

    let mut best = try_cheapest_meeting(board, &mut meetings, &carriers);
    // Each try takes one item off a list, so this loop ends.
    loop {
        meetings.retain(|meeting| meeting.sum < best);
        if meetings.is_empty() || carriers.is_empty() {
            return Some(best);
        }
        let total = if meetings.len() <= carriers.len() {
            try_cheapest_meeting(board, &mut meetings, &carriers)
        } else {
            try_carrier(board, &meetings, &mut carriers)
        };
        best = best.min(total);
    }
}

/// Takes the meeting with the least sum off its list, and gives its least total.
fn try_cheapest_meeting(board: &Board, meetings: &mut Vec<Meeting>, carriers: &[Square]) -> Moves {
    // This runs over a long list on every try, and `min_by_key` compiles to a slower loop.
    let mut cheapest = 0;
    let mut lowest = meetings[0].sum;
    for (index, meeting) in meetings.iter().enumerate() {
        if meeting.sum < lowest {
            cheapest = index;
            lowest = meeting.sum;
        }
    }
    let meeting = meetings.swap_remove(cheapest);
    let tried = Try::from_end(board, meeting.square);
    meeting.sum + least(carriers.iter().map(|&carrier| tried.extra(carrier)))
}

/// Takes a carrier off his list, and gives his least total.
fn try_carrier(board: &Board, meetings: &[Meeting], carriers: &mut Vec<Square>) -> Moves {
    let tried = Try::from_end(board, carriers.swap_remove(0));
    least(meetings.iter().map(|meeting| meeting.sum + tried.extra(meeting.square)))
}

fn least(moves: impl Iterator<Item = Moves>) -> Moves {
    // Spelled out so that this file builds with Rust 1.31: `u32::MAX` came only with 1.43.
    const MOST: Moves = 0xffff_ffff;
    moves.fold(MOST, Moves::min)
}

/// Insight 1: the two kinds of distance from one end, be it a carrier's square or a meeting square.
struct Try {
    alone: Arrivals,
    /// By way of the best pick-up square, with the king's walk counted in.
    with_king: Arrivals,
}

impl Try {
    fn from_end(board: &Board, end: Square) -> Try {
        let alone = Arrivals::distances_from(board, end);
        // The king's walk to a square is the longer of its gaps from him, `down` and `across`.
        let mut across = [0; WIDTH];
        for (column, steps) in across.iter_mut().enumerate() {
            *steps = gap(column, board.king.column) as Time;
        }
        let mut starts = alone.0.clone();
        for (row, times) in starts.iter_mut().enumerate() {
            let down = gap(row, board.king.row) as Time;
            for (time, &across) in times[MARGIN..].iter_mut().zip(&across) {
                *time = time.saturating_add(down.max(across));
            }
        }
        Try { alone, with_king: Arrivals::spread(board, starts) }
    }

    fn extra(&self, other_end: Square) -> Moves {
        (self.with_king.at(other_end) - self.alone.at(other_end)) as Moves
    }
}

fn gap(a: usize, b: usize) -> usize {
    a.max(b) - a.min(b)
}

/// When a knight arrives, counted in moves. It is never negative, but every x86 processor has a
/// vector instruction for the lesser of two signed 16-bit numbers.
type Time = i16;
const UNREACHED: Time = 0x7fff;

/// `MAX_COLUMNS`, rounded up to whole vectors of 8 or 16 times, so that none is left to do singly.
const WIDTH: usize = 32;
/// On each side of a row, for the jumps that would come from outside.
const MARGIN: usize = 2;
type Row = [Time; MARGIN + WIDTH + MARGIN];
const UNREACHED_ROW: Row = [UNREACHED; MARGIN + WIDTH + MARGIN];

/// Insight 2: the earliest time at which a knight can stand on each square.
struct Arrivals(Vec<Row>);

impl Arrivals {
    fn distances_from(board: &Board, start: Square) -> Arrivals {
        let mut rows = vec![UNREACHED_ROW; board.rows];
        rows[start.row][MARGIN + start.column] = 0;
        Arrivals::spread(board, rows)
    }

    /// For knights that may set out from each square at the time that `rows` holds for it.
    fn spread(board: &Board, mut rows: Vec<Row>) -> Arrivals {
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

    fn at(&self, square: Square) -> Time {
        self.0[square.row][MARGIN + square.column]
    }
}

/// Jumps into each row in turn from the two before it. Tells whether any time improved.
///
/// ```text
/// two back   . s . s .      x takes the least of its own time,
/// one back   f . . . f      a steep jump from an s,
/// this row   . . x . .      and a flat jump from an f.
/// ```
///
/// All `WIDTH` squares of a row get the same few steps, which the compiler turns into vector code.
/// `jump_cost` is a mask that saves testing for the board's edge: 1 on the board, `UNREACHED` past
/// it. Adding saturates, so both a jump off the board and one from an unreached square come to
/// `UNREACHED`, and never wrap round to a small time.
fn sweep<'a>(rows: impl Iterator<Item = &'a mut Row>, jump_cost: &[Time; WIDTH]) -> bool {
    let mut one_back = &UNREACHED_ROW;
    let mut two_back = &UNREACHED_ROW;
    let mut improved = false;
    for row in rows {
        improved |= jump_into(row, one_back, two_back, jump_cost);
        two_back = one_back;
        one_back = row;
    }
    improved
}

fn jump_into(row: &mut Row, one_back: &Row, two_back: &Row, jump_cost: &[Time; WIDTH]) -> bool {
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

/// The squares within reach of every knight, or `None` if there are none.
fn meeting_squares(board: &Board) -> Option<Vec<Meeting>> {
    let mut meetings = Vec::with_capacity(board.rows * board.columns);
    for (row, sums) in distance_sums(board).iter().enumerate() {
        for (column, &sum) in sums[..board.columns].iter().enumerate() {
            meetings.push(Meeting { square: Square { row, column }, sum });
        }
    }
    if is_narrow(board) {
        // Jumps can be undone, so all knights reach the same squares, or else they share none.
        let from_first = Arrivals::distances_from(board, board.knights[0]);
        if board.knights.iter().any(|&knight| from_first.at(knight) == UNREACHED) {
            return None;
        }
        meetings.retain(|meeting| from_first.at(meeting.square) != UNREACHED);
    }
    Some(meetings)
}

/// On any other board the pattern holds, and a knight reaches every square.
fn is_narrow(board: &Board) -> bool {
    board.rows.min(board.columns) < 5
}

/// For each square of a row, the sum of the knights' distances to it.
///
/// `UNREACHED` is added in like any distance. That is safe. It happens only past the last column
/// or where a knight cannot go, and `meeting_squares` keeps neither kind of square. Nor can it
/// overflow: `MAX_KNIGHTS` times `UNREACHED` is below 2^28.
type Sums = [Moves; MAX_COLUMNS];

fn distance_sums(board: &Board) -> Vec<Sums> {
    let mut sums = vec![[0; MAX_COLUMNS]; board.rows];
    let exceptions =
        if is_narrow(board) { board.knights.clone() } else { add_by_pattern(board, &mut sums) };
    add_by_sweeps(board, exceptions, &mut sums);
    sums
}

/// Insight 3: adds the distances of each knight for whom the pattern holds. Gives the others.
fn add_by_pattern(board: &Board, sums: &mut [Sums]) -> Vec<Square> {
    let pattern = pattern(board);
    let mut exceptions = Vec::new();
    let near_end = |place: usize, length: usize| place < 2 || place + 2 >= length;
    for &knight in &board.knights {
        if near_end(knight.row, board.rows) && near_end(knight.column, board.columns) {
            exceptions.push(knight);
            continue;
        }
        // Slide the pattern until its own knight, in column `MAX_COLUMNS`, lies on this one.
        // Column A is `knight.column` squares to the left of there. For a knight on C:
        //
        //     the pattern's row 0   ... 2 3 2 3 0 3 2 3 2 ...
        //     the knight's row              A B C D E F G ...
        let columns = MAX_COLUMNS - knight.column..2 * MAX_COLUMNS - knight.column;
        for (row, sums) in sums.iter_mut().enumerate() {
            // With a copy, the compiler knows that the two do not overlap, and adds many at once.
            let mut shifted = [0; MAX_COLUMNS];
            shifted.copy_from_slice(&pattern[gap(row, knight.row)][columns.clone()]);
            for (sum, &jumps) in sums.iter_mut().zip(&shifted) {
                *sum += jumps;
            }
        }
    }
    exceptions
}

/// Adds the distances of these knights. Those on one square share their sweeps.
fn add_by_sweeps(board: &Board, mut knights: Vec<Square>, sums: &mut [Sums]) {
    while let Some(&square) = knights.last() {
        let before = knights.len();
        knights.retain(|&other| other != square);
        let on_the_square = (before - knights.len()) as Moves;
        for (sums, &row) in sums.iter_mut().zip(&Arrivals::distances_from(board, square).0) {
            for (sum, &jumps) in sums.iter_mut().zip(&row[MARGIN..]) {
                *sum += on_the_square * jumps as Moves;
            }
        }
    }
}

/// The distances from a knight in row 0 and column `MAX_COLUMNS`, with no corner near him.
fn pattern(board: &Board) -> Vec<[Moves; 2 * MAX_COLUMNS]> {
    let mut from_corner = Arrivals::distances_from(board, Square { row: 0, column: 0 });
    // Away from a corner, the diagonal neighbour takes 2 jumps and not 4.
    from_corner.0[1][MARGIN + 1] = 2;
    let mut pattern = vec![[0; 2 * MAX_COLUMNS]; board.rows];
    for (mirrored, row) in pattern.iter_mut().zip(&from_corner.0) {
        for across in 0..MAX_COLUMNS {
            mirrored[MAX_COLUMNS + across] = row[MARGIN + across] as Moves;
            mirrored[MAX_COLUMNS - across] = row[MARGIN + across] as Moves;
        }
    }
    pattern
}

// ---- The solver ends here. The rest reads the input and writes the answer. ----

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
            return Err(error(input.text, input.rest, &format!("at most {} knights", MAX_KNIGHTS)));
        }
        knights.push(input.square(rows, columns)?);
    }
    Ok(Board { rows, columns, king, knights })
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
            _ => Err(error(self.text, self.rest, &format!("{} from 1 to {}", what, max))),
        }
    }

    fn square(&mut self, rows: usize, columns: usize) -> Result<Square, String> {
        let last = b'A' + columns as u8 - 1;
        let column = match *self.peek().as_bytes() {
            [letter] if letter.is_ascii_alphabetic() && letter.to_ascii_uppercase() <= last => {
                usize::from(letter.to_ascii_uppercase() - b'A')
            }
            _ => {
                return Err(error(
                    self.text,
                    self.rest,
                    &format!("a column from A to {}", last as char),
                ))
            }
        };
        self.rest = &self.rest[1..];
        let row = self.number("a row", rows)? - 1;
        Ok(Square { row, column })
    }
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
