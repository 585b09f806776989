//! The plain way: breadth-first search over a cell and the cube's whole orientation.

use super::maze::{Axis, Cell, Maze, X, Y};
use std::collections::VecDeque;

#[derive(Clone, Copy)]
pub enum Roll {
    Left,
    Right,
    Up,
    Down,
}

impl Roll {
    const ALL: [Roll; 4] = [Roll::Left, Roll::Right, Roll::Up, Roll::Down];

    fn undone(self) -> Roll {
        [Roll::Right, Roll::Left, Roll::Down, Roll::Up][self as usize]
    }

    fn axis(self) -> Axis {
        [X, X, Y, Y][self as usize]
    }
}

/// The names of the places in `Cube::faces`. The near side is towards larger y.
const PLACES: [&str; 6] =
    ["on top", "underneath", "on the left", "on the right", "on the far side", "on the near side"];

#[derive(Clone, Copy)]
pub(crate) struct Cube {
    pub cell: Cell,
    /// The faces are numbered by the places that they start in.
    faces: [u8; 6],
}

impl Cube {
    pub(crate) fn at(cell: Cell) -> Cube {
        Cube { cell, faces: [0, 1, 2, 3, 4, 5] }
    }

    pub(crate) fn rolled(self, roll: Roll) -> Cube {
        let [x, y] = self.cell;
        let [top, under, left, right, far, near] = self.faces;
        match roll {
            Roll::Left => Cube { cell: [x - 1, y], faces: [right, left, top, under, far, near] },
            Roll::Right => Cube { cell: [x + 1, y], faces: [left, right, under, top, far, near] },
            Roll::Up => Cube { cell: [x, y - 1], faces: [near, far, left, right, top, under] },
            Roll::Down => Cube { cell: [x, y + 1], faces: [far, near, left, right, under, top] },
        }
    }

    /// Where the face is that started on top.
    pub(crate) fn place_of_first_top(self) -> &'static str {
        PLACES.iter().zip(self.faces).find(|&(_, face)| face == 0).map_or("", |(place, _)| place)
    }
}

pub fn shortest_route(maze: &Maze) -> Option<Vec<Roll>> {
    let number = |[x, y]: Cell| y * (maze.size[X] + 1) + x;
    let mut walled = vec![[false; 2]; number(maze.size) + 1];
    for wall in &maze.walls {
        walled[number(wall.cell)][wall.axis] = true;
    }
    // Two neighbouring faces fix the other four.
    let state =
        |cube: Cube| number(cube.cell) * 36 + usize::from(cube.faces[0] * 6 + cube.faces[2]);
    let first = Cube::at(maze.start);
    let mut came_by: Vec<Option<Roll>> = vec![None; walled.len() * 36];
    let mut queue = VecDeque::from([first]);

    let mut cube = loop {
        let cube = queue.pop_front()?;
        if cube.cell == maze.finish && cube.faces[0] == first.faces[0] {
            break cube;
        }
        for roll in Roll::ALL {
            let next = cube.rolled(roll);
            let axis = roll.axis();
            let on_board = (1..=maze.size[axis]).contains(&next.cell[axis]);
            let open = on_board && !walled[number(cube.cell.min(next.cell))][axis];
            if open && came_by[state(next)].is_none() {
                came_by[state(next)] = Some(roll);
                queue.push_back(next);
            }
        }
    };

    came_by[state(first)] = None;
    let mut route = Vec::new();
    while let Some(roll) = came_by[state(cube)] {
        route.push(roll);
        cube = cube.rolled(roll.undone());
    }
    route.reverse();
    Some(route)
}
