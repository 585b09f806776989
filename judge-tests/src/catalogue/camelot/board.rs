//! An input of Camelot, and how it reads and prints.

use crate::Result;
use crate::problem::smaller::closed_up;
use crate::problem::words::{Words, is_blank};
use std::{fmt, iter};

const MAX_KNIGHTS: usize = 7800;

/// `[row, column]`, counted from 0.
pub type Square = [usize; 2];

/// An index into a `Square`.
pub(super) type Axis = usize;
pub(super) const ROW: Axis = 0;
pub(super) const COLUMN: Axis = 1;

pub(super) fn letter(column: usize) -> char {
    char::from(b'A' + column as u8)
}

pub(super) fn name([row, column]: Square) -> String {
    format!("{}{}", letter(column), row + 1)
}

/// Every square of a board of this size, row after row.
pub fn squares([rows, columns]: [usize; 2]) -> impl Iterator<Item = Square> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| [row, column]))
}

pub struct Board {
    /// `[rows, columns]`.
    pub size: [usize; 2],
    pub king: Square,
    pub knights: Vec<Square>,
}

impl Board {
    pub fn parse(text: &str) -> Result<Board> {
        let mut words = Words::new(text);
        let ioi_form = text.split(is_blank).filter(|word| !word.is_empty()).count() == 1
            && words.word.is_some_and(|word| word.starts_with(char::is_alphabetic));
        let size = if ioi_form {
            [8, 8]
        } else {
            [words.number("rows", 1..=300)?, words.number("columns", 1..=26)?]
        };
        let mut board = Board { size, king: read_square(&mut words, size)?, knights: Vec::new() };
        while words.word.is_some() {
            if board.knights.len() == MAX_KNIGHTS {
                return Err(words.expected(&format!("at most {MAX_KNIGHTS} knights")).into());
            }
            board.knights.push(read_square(&mut words, size)?);
        }
        Ok(board)
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = Square> {
        iter::once(self.king).chain(self.knights.iter().copied())
    }

    /// The king's steps to a square.
    pub(super) fn walk(&self, to: Square) -> usize {
        to[ROW].abs_diff(self.king[ROW]).max(to[COLUMN].abs_diff(self.king[COLUMN]))
    }

    pub(super) fn text(&self, knights_to_a_line: usize) -> String {
        let square = |&[row, column]: &Square| format!("{} {}", letter(column), row + 1);
        let mut text =
            format!("{} {}\n{}\n", self.size[ROW], self.size[COLUMN], square(&self.king));
        for line in self.knights.chunks(knights_to_a_line) {
            let squares: Vec<_> = line.iter().map(square).collect();
            text += &(squares.join(" ") + "\n");
        }
        text
    }

    /// Its mirror image, in which `axis` runs the other way.
    pub(super) fn mirrored(&self, axis: Axis) -> Board {
        let opposite = |mut square: Square| {
            square[axis] = self.size[axis] - 1 - square[axis];
            square
        };
        let knights = self.knights.iter().copied().map(opposite).collect();
        Board { size: self.size, king: opposite(self.king), knights }
    }

    /// Itself, and its three mirror images.
    pub fn images(&self) -> [Board; 4] {
        let (upside_down, sideways) = (self.mirrored(ROW), self.mirrored(COLUMN));
        let turned = upside_down.mirrored(COLUMN);
        [Board { knights: self.knights.clone(), ..*self }, upside_down, sideways, turned]
    }

    /// Takes one line off along `axis`. The pieces beyond line `kept` close the gap.
    pub(super) fn squeezed(&self, axis: Axis, kept: usize) -> Board {
        let moved = |square| closed_up(square, axis, kept);
        let knights = self.knights.iter().copied().map(moved).collect();
        Board { size: moved(self.size), king: moved(self.king), knights }
    }
}

fn read_square(words: &mut Words, [rows, columns]: [usize; 2]) -> Result<Square> {
    let named =
        |word: &str| (0..columns).find(|&c| word.eq_ignore_ascii_case(&letter(c).to_string()));
    let Some(column) = words.take(named) else {
        return Err(words.expected(&format!("a column from A to {}", letter(columns - 1))).into());
    };
    Ok([words.number("a row", 1..=rows)? - 1, column])
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text(2))
    }
}
