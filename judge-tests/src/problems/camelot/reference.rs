//! The plain way: the knight's distance between all pairs of squares, and then every meeting
//! square, pick-up square and carrier.

use super::{Board, COLUMN, ROW, Square, squares};
use std::collections::VecDeque;

/// A way to bring all pieces together. A route lists its squares, both ends included.
pub struct Gathering {
    pub meeting: Square,
    /// It ends where the king is picked up or, if nobody carries him, at the meeting.
    pub kings_walk: Vec<Square>,
    /// An index into `Board::knights` and `knights_routes`.
    pub carrier: Option<usize>,
    pub knights_routes: Vec<Vec<Square>>,
}

impl Gathering {
    pub fn moves(&self) -> usize {
        self.knights_routes.iter().chain([&self.kings_walk]).map(|route| route.len() - 1).sum()
    }
}

/// `None` if the knights cannot meet.
pub fn best_gathering(board: &Board) -> Option<Gathering> {
    let all: Vec<Distances> = squares(board.size).map(|s| Distances::from(board, s)).collect();
    let from = |[row, column]: Square| &all[row * board.size[COLUMN] + column];
    let walk =
        |to: Square| to[ROW].abs_diff(board.king[ROW]).max(to[COLUMN].abs_diff(board.king[COLUMN]));

    let mut fewest = usize::MAX;
    let mut best = None;
    for meeting in squares(board.size) {
        let direct: Option<Vec<usize>> =
            board.knights.iter().map(|&k| from(meeting).to(k)).collect();
        let Some(direct) = direct else { continue };
        let sum: usize = direct.iter().sum();
        if sum + walk(meeting) < fewest {
            fewest = sum + walk(meeting);
            best = Some((meeting, meeting, None));
        }
        for pick_up in squares(board.size) {
            if sum + walk(pick_up) >= fewest {
                continue;
            }
            let Some(onward) = from(meeting).to(pick_up) else { continue };
            for (carrier, &knight) in board.knights.iter().enumerate() {
                let Some(there) = from(pick_up).to(knight) else { continue };
                let total = sum - direct[carrier] + there + onward + walk(pick_up);
                if total < fewest {
                    fewest = total;
                    best = Some((meeting, pick_up, Some(carrier)));
                }
            }
        }
    }

    let (meeting, pick_up, carrier) = best?;
    let routes = board.knights.iter().enumerate().map(|(index, &knight)| {
        let mut route = vec![knight];
        if carrier == Some(index) {
            from(pick_up).lead_home(&mut route);
        }
        from(meeting).lead_home(&mut route);
        route
    });
    let kings_walk = kings_walk(board.king, pick_up);
    Some(Gathering { meeting, kings_walk, carrier, knights_routes: routes.collect() })
}

/// Two knights that can never share a square, if there are any.
pub fn knights_apart(board: &Board) -> Option<[Square; 2]> {
    let &first = board.knights.first()?;
    let distances = Distances::from(board, first);
    board.knights.iter().find(|&&other| distances.to(other).is_none()).map(|&other| [first, other])
}

fn kings_walk(mut king: Square, goal: Square) -> Vec<Square> {
    let mut walk = vec![king];
    while king != goal {
        king = [ROW, COLUMN].map(|axis| goal[axis].clamp(king[axis].max(1) - 1, king[axis] + 1));
        walk.push(king);
    }
    walk
}

/// The knight's distances from one square, its home.
struct Distances {
    size: [usize; 2],
    jumps: Vec<u16>,
}

impl Distances {
    const NONE: u16 = u16::MAX;

    fn from(board: &Board, home: Square) -> Distances {
        let [rows, columns] = board.size;
        let mut jumps = vec![Distances::NONE; rows * columns];
        jumps[home[ROW] * columns + home[COLUMN]] = 0;
        let mut queue = VecDeque::from([(home, 0)]);
        while let Some((square, distance)) = queue.pop_front() {
            for [row, column] in neighbours(board.size, square) {
                if jumps[row * columns + column] == Distances::NONE {
                    jumps[row * columns + column] = distance + 1;
                    queue.push_back(([row, column], distance + 1));
                }
            }
        }
        Distances { size: board.size, jumps }
    }

    fn to(&self, [row, column]: Square) -> Option<usize> {
        let jumps = self.jumps[row * self.size[COLUMN] + column];
        (jumps != Distances::NONE).then_some(jumps.into())
    }

    /// Extends a route by a shortest way from its end to home.
    fn lead_home(&self, route: &mut Vec<Square>) {
        let nearer =
            |&end: &Square| neighbours(self.size, end).find(|&s| self.to(s) < self.to(end));
        while let Some(next) = route.last().and_then(nearer) {
            route.push(next);
        }
    }
}

fn neighbours(size: [usize; 2], [row, column]: Square) -> impl Iterator<Item = Square> {
    const JUMPS: [[isize; 2]; 8] =
        [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];
    (JUMPS.iter())
        .map(move |&[down, across]| {
            [row.wrapping_add_signed(down), column.wrapping_add_signed(across)]
        })
        .filter(move |square| square[ROW] < size[ROW] && square[COLUMN] < size[COLUMN])
}
