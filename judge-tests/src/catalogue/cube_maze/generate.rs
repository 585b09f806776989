//! Mazes for stress rounds and for the benchmark.

use super::maze::{Cell, Maze, Wall, X, Y, around};
use crate::problem::rng::Rng;
use crate::problem::smaller::sides_within;
use crate::problem::{Benchmark, Shape};
use std::collections::HashSet;
use std::ops::RangeInclusive;

pub const SHAPES: &[Shape] = &[
    Shape::new("tiny", 15, |rng| Box::new(walled(rng, 2..=3, 0..=40))),
    Shape::new("open", 10, |rng| Box::new(walled(rng, 2..=10, 0..=0))),
    Shape::new("narrow", 10, |rng| Box::new(narrow(rng, 2, 10))),
    Shape::new("sparse", 15, |rng| Box::new(walled(rng, 3..=10, 5..=25))),
    Shape::new("dense", 10, |rng| Box::new(walled(rng, 3..=10, 30..=60))),
    Shape::new("maze-like", 15, |rng| Box::new(maze_like(rng, 3..=10))),
    Shape::new("long winding corridor", 8, |rng| Box::new(winding(rng))),
    Shape::new("largest", 10, |rng| Box::new(walled(rng, 10..=10, 0..=45))),
    Shape::beyond("one cell wide", 3, |rng| Box::new(narrow(rng, 1, 20))),
    Shape::beyond("rim and repeated walls", 6, |rng| Box::new(with_needless_walls(rng))),
    Shape::beyond("long", 3, |rng| Box::new(narrow(rng, 3, 1000))),
    Shape::beyond("large maze-like", 3, |rng| Box::new(maze_like(rng, 11..=70))),
];

pub const BENCHMARKS: &[Benchmark] = &[
    Benchmark {
        name: "cube_maze_10",
        input: || include_str!("../../../cases/cube_maze/largest_with_walls.in").into(),
    },
    Benchmark { name: "cube_maze_1000_open", input: || corner_to_corner(0) },
    Benchmark { name: "cube_maze_1000_walls", input: || corner_to_corner(400_000) },
];

fn corner_to_corner(wall_count: usize) -> String {
    let size = [1000, 1000];
    let walls = Rng::new(1, 0).sample(inner_walls(size), wall_count);
    Maze { size, start: [1, 1], finish: size, walls }.to_string()
}

fn inner_walls(size: Cell) -> Vec<Wall> {
    let cells = (1..=size[Y]).flat_map(|y| (1..=size[X]).map(move |x| [x, y]));
    let walls = cells.flat_map(|cell| [X, Y].map(|axis| Wall { axis, cell }));
    walls.filter(|wall| wall.cell[wall.axis] < size[wall.axis]).collect()
}

fn of_size(rng: &mut Rng, size: Cell, percent_walled: RangeInclusive<usize>) -> Maze {
    let [start, finish] = [size; 2].map(|size| size.map(|side| rng.within(1..=side)));
    let walls = inner_walls(size);
    let count = walls.len() * rng.within(percent_walled) / 100;
    Maze { size, start, finish, walls: rng.sample(walls, count) }
}

fn walled(rng: &mut Rng, sides: RangeInclusive<usize>, percent: RangeInclusive<usize>) -> Maze {
    let size = [rng.within(sides.clone()), rng.within(sides)];
    of_size(rng, size, percent)
}

pub fn no_larger(rng: &mut Rng, than: &Maze) -> Maze {
    let size = sides_within(rng, than.size).map(|side| side.min(1000));
    of_size(rng, size, 0..=40)
}

/// One corridor through every cell, line after line. Start and finish are on its first line, and
/// its one loop, the only place to turn the cube over, is between its last two.
fn winding(rng: &mut Rng) -> Maze {
    let mut maze = walled(rng, 8..=10, 100..=100);
    let [along, across] = if rng.coin() { [X, Y] } else { [Y, X] };
    let length = maze.size[along];
    let last_wall = maze.size[across] - 1;
    let second_gap = rng.within(2..=length - 1);
    maze.walls.retain(|&Wall { axis, cell }| {
        let turn = if cell[across] % 2 == 1 { length } else { 1 };
        axis == across
            && cell[along] != turn
            && [cell[along], cell[across]] != [second_gap, last_wall]
    });
    maze.start[across] = 1;
    maze.finish[across] = 1;
    maze
}

fn narrow(rng: &mut Rng, width: usize, longest: usize) -> Maze {
    let mut size = [width; 2];
    size[rng.within(X..=Y)] = rng.within(width..=longest);
    of_size(rng, size, 0..=12)
}

/// Corridors that join every cell, with a few loops: the only places to turn the cube over.
fn maze_like(rng: &mut Rng, sides: RangeInclusive<usize>) -> Maze {
    let mut maze = walled(rng, sides, 100..=100);
    let mut standing: HashSet<Wall> = maze.walls.iter().copied().collect();
    let mut dug = HashSet::from([maze.start]);
    let mut trail = vec![maze.start];
    while let Some(&[x, y]) = trail.last() {
        let way_on = rng.sample(around([x, y]).to_vec(), 4).into_iter().find(|&(axis, next)| {
            !dug.contains(&next) && standing.remove(&Wall { axis, cell: next.min([x, y]) })
        });
        if let Some((_, next)) = way_on {
            dug.insert(next);
            trail.push(next);
        } else {
            trail.pop();
        }
    }
    maze.walls.retain(|wall| standing.contains(wall));
    maze.walls.truncate(maze.walls.len().saturating_sub(rng.within(0..=6)));
    maze
}

fn with_needless_walls(rng: &mut Rng) -> Maze {
    let mut maze = walled(rng, 1..=6, 0..=30);
    maze.walls.extend(rng.sample(maze.walls.clone(), 3));
    for axis in [X, Y] {
        for rim in [0, maze.size[axis]] {
            let mut cell = maze.size.map(|side| rng.within(1..=side));
            cell[axis] = rim;
            maze.walls.push(Wall { axis, cell });
        }
    }
    maze
}
