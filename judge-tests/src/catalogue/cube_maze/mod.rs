//! The cube in a maze: its row in the table of problems, and how an input is answered and shrunk.
//! It uses `problem` and `text`, and shares no code with the solution.

mod explain;
mod generate;
mod judges;
mod maze;
pub mod reference;

pub use maze::{Cell, Maze, Wall, X, Y};

use crate::Result;
use crate::problem::rng::Rng;
use crate::problem::smaller::with_parts_removed;
use crate::problem::{Entry, Extent, Files, Inputs, Instance, Instances, Problem, boxed};
use maze::NO_SOLUTION;
use std::collections::HashSet;

pub static PROBLEM: Problem = Problem {
    name: "cube_maze",
    keyword: "cube",
    files: Some(Files { input: "input.txt", output: "output.txt" }),
    judges: judges::JUDGES,
    sample: "sample",
    answer_is_table: false,
    parse: |text| Ok(Box::new(Maze::parse(text)?)),
    inputs: Inputs::Random(generate::SHAPES),
    benchmarks: generate::BENCHMARKS,
};

impl Instance for Maze {
    fn answer(&self) -> String {
        match reference::shortest_route(self) {
            Some(route) => format!("{}\n", route.len()),
            None => format!("{NO_SOLUTION}\n"),
        }
    }

    fn explain(&self, _: Entry) -> Result<String> {
        Ok(explain::explain(self))
    }

    fn smaller(&self) -> Instances<'_> {
        let fewer_walls = with_parts_removed(&self.walls).map(|walls| Maze { walls, ..*self });
        let narrower = [X, Y]
            .into_iter()
            .flat_map(move |axis| (1..self.size[axis]).map(move |kept| self.squeezed(axis, kept)));
        boxed(fewer_walls.chain(narrower))
    }

    fn within_statement(&self) -> bool {
        let between_cells = |wall: &Wall| (1..self.size[wall.axis]).contains(&wall.cell[wall.axis]);
        self.size.iter().all(|side| (2..=10).contains(side))
            && self.walls.iter().all(between_cells)
            && self.walls.iter().collect::<HashSet<_>>().len() == self.walls.len()
    }

    fn extent(&self) -> Extent {
        Extent { sides: self.size, items: self.walls.len(), noun: "wall" }
    }

    fn fresh(&self, rng: &mut Rng) -> Option<Box<dyn Instance>> {
        Some(Box::new(generate::no_larger(rng, self)))
    }
}
