//! Camelot: its row in the table of problems, and how an input is answered and shrunk.
//! It uses `problem` and `text`, and shares no code with the solution.

mod board;
pub mod effort;
mod explain;
mod generate;
mod judges;
pub mod reference;

pub use board::{Board, Square, squares};

use crate::Result;
use crate::problem::rng::Rng;
use crate::problem::smaller::with_parts_removed;
use crate::problem::{Entry, Extent, Files, Inputs, Instance, Instances, Problem, boxed};
use board::{COLUMN, ROW};

pub static PROBLEM: Problem = Problem {
    name: "camelot",
    keyword: "camelot",
    files: Some(Files { input: "camelot.in", output: "camelot.out" }),
    judges: judges::JUDGES,
    sample: "sample",
    answer_is_table: false,
    parse: |text| Ok(Box::new(Board::parse(text)?)),
    inputs: Inputs::Random(generate::SHAPES),
    benchmarks: generate::BENCHMARKS,
};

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
        judges::is_fair_up_to(self, 30)
    }

    /// After the size and the king, any number of knights may share a line.
    fn is_strict_form(&self, text: &str) -> bool {
        let plain = self.to_string();
        text.lines().take(2).eq(plain.lines().take(2))
            && text.split([' ', '\n']).eq(plain.split([' ', '\n']))
    }

    fn extent(&self) -> Extent {
        Extent { sides: self.size, items: self.knights.len(), noun: "knight" }
    }

    fn fresh(&self, rng: &mut Rng) -> Option<Box<dyn Instance>> {
        Some(Box::new(generate::no_larger(rng, self)))
    }
}
