//! Draws a maze with its shortest route, and follows the top face along it.

use super::maze::{Axis, Cell, Maze, NO_SOLUTION, Wall, X, Y, around};
use super::reference::{Cube, shortest_route};
use crate::text::draw::count;
use std::collections::{HashMap, HashSet};

pub fn explain(maze: &Maze) -> String {
    let mut labels = HashMap::from([(maze.start, "S".to_string())]);
    labels.entry(maze.finish).or_default().push('F');
    let Some(route) = shortest_route(maze) else {
        return explain_no(maze, labels);
    };
    let mut cube = Cube::at(maze.start);
    let mut moves = String::new();
    for (number, &roll) in (1..).zip(&route) {
        cube = cube.rolled(roll);
        let label = labels.entry(cube.cell).or_default();
        *label += &format!("{}{number}", if label.is_empty() { "" } else { "," });
        let way = ["left", "right", "up", "down"][roll as usize];
        let [x, y] = cube.cell;
        let place = cube.place_of_first_top();
        moves += &format!("{number:>3}. {way:<5} to ({x}, {y}), top face {place}\n");
    }
    let key = "S is the start, F the finish; a number is the move that ends there.";
    format!("{}{key}\n\n{moves}Total: {}\n", draw(maze, &labels), count(route.len(), "move"))
}

/// Marks the cells that the cube can reach, whatever face is on top.
fn explain_no(maze: &Maze, mut labels: HashMap<Cell, String>) -> String {
    let closed = closed(maze);
    let mut reached = HashSet::from([maze.start]);
    let mut unvisited = vec![maze.start];
    while let Some([x, y]) = unvisited.pop() {
        labels.entry([x, y]).or_default().push('*');
        for (axis, next) in around([x, y]) {
            if !closed(axis, next.min([x, y])) && reached.insert(next) {
                unvisited.push(next);
            }
        }
    }
    let why = if reached.contains(&maze.finish) {
        "The cube reaches the finish only with another face on top"
    } else {
        "The finish is walled off"
    };
    let key = "S is the start, F the finish; * marks the cells that the cube can reach.";
    format!("{}{key}\n\n{why}: {NO_SOLUTION}\n", draw(maze, &labels))
}

/// Tells whether a wall or the rim stands between a cell and the next along an axis.
fn closed(maze: &Maze) -> impl Fn(Axis, Cell) -> bool {
    let walls: HashSet<&Wall> = maze.walls.iter().collect();
    move |axis, cell| cell[axis] % maze.size[axis] == 0 || walls.contains(&Wall { axis, cell })
}

fn draw(maze: &Maze, labels: &HashMap<Cell, String>) -> String {
    let closed = closed(maze);
    let width = labels.values().map(String::len).fold(3, usize::max);
    let line = |start: &str, part: &dyn Fn(usize) -> String| {
        let parts: String = (1..=maze.size[X]).map(part).collect();
        format!("{start:>6}{}\n", parts.trim_end())
    };
    let mut text = line("", &|x| format!("{x:^width$} "));
    for y in 0..=maze.size[Y] {
        if y > 0 {
            text += &line(&format!("{y} |"), &|x| {
                let label = labels.get(&[x, y]).map_or("", String::as_str);
                format!("{label:^width$}{}", if closed(X, [x, y]) { '|' } else { ' ' })
            });
        }
        text += &line("+", &|x| if closed(Y, [x, y]) { "-" } else { " " }.repeat(width) + "+");
    }
    text
}
