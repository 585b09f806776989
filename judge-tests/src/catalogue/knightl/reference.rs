//! The plain way: one whole breadth-first search for each piece.

use std::collections::VecDeque;

/// `(row, column)`, counted from 0.
pub type Square = (usize, usize);

pub struct Search {
    size: usize,
    /// For each square reached, the one before it. The start names itself.
    came_from: Vec<Option<[u16; 2]>>,
}

impl Search {
    pub fn run(size: usize, a: usize, b: usize) -> Search {
        let (a, b) = (a as isize, b as isize);
        let jumps = [(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)];
        let mut came_from = vec![None; size * size];
        came_from[0] = Some([0, 0]);
        let mut queue: VecDeque<Square> = VecDeque::from([(0, 0)]);
        while let Some((row, column)) = queue.pop_front() {
            for (down, across) in jumps {
                let to = (row.wrapping_add_signed(down), column.wrapping_add_signed(across));
                if to.0 < size && to.1 < size && came_from[to.0 * size + to.1].is_none() {
                    came_from[to.0 * size + to.1] = Some([row as u16, column as u16]);
                    queue.push_back(to);
                }
            }
        }
        Search { size, came_from }
    }

    /// `None` if the piece cannot reach the square.
    pub(crate) fn before(&self, (row, column): Square) -> Option<Square> {
        self.came_from[row * self.size + column].map(|[row, column]| (row.into(), column.into()))
    }

    /// A shortest route from corner to corner, both included.
    pub fn route(&self) -> Option<Vec<Square>> {
        let mut square = (self.size - 1, self.size - 1);
        let mut route = vec![square];
        while square != (0, 0) {
            square = self.before(square)?;
            route.push(square);
        }
        route.reverse();
        Some(route)
    }
}
