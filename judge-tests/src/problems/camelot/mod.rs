//! Camelot: what an input is, and how it reads, prints and shrinks.

mod explain;
mod generate;
mod judges;
pub mod reference;

use super::Listing;
use crate::Result;
use crate::problem::rng::Rng;
use crate::problem::smaller::{closed_up, with_parts_removed};
use crate::problem::words::{Words, is_blank};
use crate::problem::{Entry, Extent, Files, Inputs, Instance, Instances, Problem, boxed};
use std::collections::HashSet;
use std::{fmt, iter};

pub static PROBLEM: Problem = Problem {
    name: "camelot",
    files: Some(Files { input: "camelot.in", output: "camelot.out" }),
    answer_is_table: false,
    parse: |text| Ok(Box::new(Board::parse(text)?)),
    inputs: Inputs::Random(generate::SHAPES),
    benchmarks: generate::BENCHMARKS,
};

pub(super) const LISTING: Listing =
    Listing { problem: &PROBLEM, judges: judges::JUDGES, beyond_statement: &[] };

const MAX_KNIGHTS: usize = 7800;

/// `[row, column]`, counted from 0.
pub type Square = [usize; 2];

/// An index into a `Square`.
type Axis = usize;
const ROW: Axis = 0;
const COLUMN: Axis = 1;

fn letter(column: usize) -> char {
    char::from(b'A' + column as u8)
}

fn name([row, column]: Square) -> String {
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

    fn pieces(&self) -> impl Iterator<Item = Square> {
        iter::once(self.king).chain(self.knights.iter().copied())
    }

    /// Whether the statement would allow this board, if it allowed so many rows.
    fn is_fair_up_to(&self, rows: usize) -> bool {
        self.size[ROW] <= rows
            && self.knights.iter().collect::<HashSet<_>>().len() == self.knights.len()
            && reference::knights_apart(self).is_none()
    }

    fn text(&self, knights_to_a_line: usize) -> String {
        let square = |&[row, column]: &Square| format!("{} {}", letter(column), row + 1);
        let mut text =
            format!("{} {}\n{}\n", self.size[ROW], self.size[COLUMN], square(&self.king));
        for line in self.knights.chunks(knights_to_a_line) {
            let squares: Vec<_> = line.iter().map(square).collect();
            text += &(squares.join(" ") + "\n");
        }
        text
    }

    /// Takes one line off along `axis`. The pieces beyond line `kept` close the gap.
    fn squeezed(&self, axis: Axis, kept: usize) -> Board {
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
        out.write_str(&self.text(1))
    }
}

impl Instance for Board {
    fn answer(&self) -> String {
        reference::best_gathering(self).map_or("-1".into(), |best| best.moves().to_string()) + "\n"
    }

    fn explain(&self, _: Entry) -> Result<String> {
        Ok(explain::explain(self))
    }

    fn smaller(&self) -> Instances<'_> {
        let fewer = with_parts_removed(&self.knights).map(|knights| Board { knights, ..*self });
        let narrower = [ROW, COLUMN].into_iter().flat_map(move |axis| {
            (0..self.size[axis] - 1).map(move |kept| self.squeezed(axis, kept))
        });
        boxed(fewer.chain(narrower))
    }

    fn within_statement(&self) -> bool {
        self.is_fair_up_to(30)
    }

    /// After the size and the king, any number of knights may share a line.
    fn is_strict_form(&self, text: &str) -> bool {
        let plain = self.to_string();
        text.lines().take(2).eq(plain.lines().take(2))
            && text.split([' ', '\n']).eq(plain.split([' ', '\n']))
    }

    fn laid_out(&self) -> String {
        self.text(2)
    }

    fn extent(&self) -> Extent {
        Extent { sides: self.size, items: self.knights.len(), noun: "knight" }
    }

    fn fresh(&self, rng: &mut Rng) -> Option<Box<dyn Instance>> {
        Some(Box::new(generate::no_larger(rng, self)))
    }
}
