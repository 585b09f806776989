//! An input of the cube, and how it reads and prints.

use crate::Result;
use crate::problem::smaller::closed_up;
use crate::problem::words::Words;
use std::collections::HashSet;
use std::fmt;

pub(super) const NO_SOLUTION: &str = "NO SOLUTION";

/// `[x, y]`, counted from 1.
pub type Cell = [usize; 2];

/// An index into a `Cell`.
pub type Axis = usize;
pub const X: Axis = 0;
pub const Y: Axis = 1;

/// The four cells next to one, each with the axis that leads there.
pub(super) fn around([x, y]: Cell) -> [(Axis, Cell); 4] {
    [(X, [x - 1, y]), (X, [x + 1, y]), (Y, [x, y - 1]), (Y, [x, y + 1])]
}

/// The letter that heads the walls across each axis.
const SECTIONS: [&str; 2] = ["v", "h"];

/// Stands between `cell` and the next one along `axis`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wall {
    pub axis: Axis,
    pub cell: Cell,
}

pub struct Maze {
    /// The last cell: the width and the height.
    pub size: Cell,
    pub start: Cell,
    pub finish: Cell,
    pub walls: Vec<Wall>,
}

impl Maze {
    pub fn parse(text: &str) -> Result<Maze> {
        let mut words = Words::new(text);
        let size = [words.number("the width", 1..=1000)?, words.number("the height", 1..=1000)?];
        let start = [words.number("x", 1..=size[X])?, words.number("y", 1..=size[Y])?];
        let finish = [words.number("x", 1..=size[X])?, words.number("y", 1..=size[Y])?];
        let mut walls = Vec::new();
        let mut section = None;
        while words.word.is_some() {
            let heading = |word: &str| SECTIONS.iter().position(|s| s.eq_ignore_ascii_case(word));
            if let Some(axis) = words.take(heading) {
                section = Some(axis);
                continue;
            }
            let axis = section.ok_or_else(|| words.expected("v or h"))?;
            let line = words.line;
            let x = words.number("a wall's x", usize::from(axis != X)..=size[X])?;
            if words.line != line {
                return Err(format!("line {line}: expected a wall's y after its x").into());
            }
            let y = words.number("a wall's y", usize::from(axis != Y)..=size[Y])?;
            walls.push(Wall { axis, cell: [x, y] });
        }
        Ok(Maze { size, start, finish, walls })
    }

    /// Joins line `kept` and the one after it along `axis` into one.
    pub(super) fn squeezed(&self, axis: Axis, kept: usize) -> Maze {
        let moved = |cell| closed_up(cell, axis, kept);
        let mut placed = HashSet::new();
        let walls = (self.walls.iter())
            .filter(|wall| wall.axis != axis || wall.cell[axis] != kept)
            .map(|&wall| Wall { cell: moved(wall.cell), ..wall })
            .filter(|&wall| placed.insert(wall))
            .collect();
        Maze { size: moved(self.size), start: moved(self.start), finish: moved(self.finish), walls }
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for [x, y] in [self.size, self.start, self.finish] {
            writeln!(out, "{x} {y}")?;
        }
        for axis in [X, Y] {
            for (index, wall) in self.walls.iter().filter(|wall| wall.axis == axis).enumerate() {
                if index == 0 {
                    writeln!(out, "{}", SECTIONS[axis])?;
                }
                writeln!(out, "{} {}", wall.cell[X], wall.cell[Y])?;
            }
        }
        Ok(())
    }
}
