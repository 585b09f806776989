//! The plain way: the knight's distance between all pairs of squares, and then every meeting
//! square, pick-up square and carrier.

use super::board::{Board, COLUMN, ROW, Square, squares};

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

/// The knight's distances between all pairs of squares. They serve every board of one size.
pub struct AllPairs(Vec<Distances>);

impl AllPairs {
    pub fn of(size: [usize; 2]) -> AllPairs {
        let graph = Graph::of(size);
        AllPairs(squares(size).map(|home| graph.distances_from(home)).collect())
    }

    pub(super) fn between(&self, from: Square, to: Square) -> Option<usize> {
        self.0[number(self.0[0].size, from)].to(to)
    }
}

/// `None` if the knights cannot meet.
pub fn best_gathering(board: &Board) -> Option<Gathering> {
    best_gathering_with(&AllPairs::of(board.size), board)
}

/// The same, for one of many boards of the size that the distances were found for.
pub fn best_gathering_with(AllPairs(all): &AllPairs, board: &Board) -> Option<Gathering> {
    let from = |square| &all[number(board.size, square)];

    let mut fewest = usize::MAX;
    let mut best = None;
    for meeting in squares(board.size) {
        let direct: Option<Vec<usize>> =
            board.knights.iter().map(|&k| from(meeting).to(k)).collect();
        let Some(direct) = direct else { continue };
        let sum: usize = direct.iter().sum();
        if sum >= fewest {
            continue;
        }
        if sum + board.walk(meeting) < fewest {
            fewest = sum + board.walk(meeting);
            best = Some((meeting, meeting, None));
        }
        for pick_up in squares(board.size) {
            if sum + board.walk(pick_up) >= fewest {
                continue;
            }
            let Some(onward) = from(meeting).to(pick_up) else { continue };
            for (carrier, &knight) in board.knights.iter().enumerate() {
                let Some(there) = from(pick_up).to(knight) else { continue };
                let total = sum - direct[carrier] + there + onward + board.walk(pick_up);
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
pub(crate) fn knights_apart(board: &Board) -> Option<[Square; 2]> {
    let &first = board.knights.first()?;
    let distances = Graph::of(board.size).distances_from(first);
    board.knights.iter().find(|&&other| distances.to(other).is_none()).map(|&other| [first, other])
}

/// The squares that a knight can get to, his own among them.
pub(super) fn within_reach(size: [usize; 2], knight: Square) -> Vec<Square> {
    let distances = Graph::of(size).distances_from(knight);
    squares(size).filter(|&square| distances.to(square).is_some()).collect()
}

fn kings_walk(mut king: Square, goal: Square) -> Vec<Square> {
    let mut walk = vec![king];
    while king != goal {
        king = [ROW, COLUMN].map(|axis| goal[axis].clamp(king[axis].max(1) - 1, king[axis] + 1));
        walk.push(king);
    }
    walk
}

/// The squares, numbered row after row, and the jumps between them.
struct Graph {
    size: [usize; 2],
    neighbours: Vec<Vec<usize>>,
}

impl Graph {
    fn of(size: [usize; 2]) -> Graph {
        let around = |square| neighbours(size, square).map(|next| number(size, next)).collect();
        Graph { size, neighbours: squares(size).map(around).collect() }
    }

    /// By breadth-first search.
    fn distances_from(&self, home: Square) -> Distances {
        let mut jumps = vec![Distances::NONE; self.neighbours.len()];
        let mut queue = Vec::with_capacity(jumps.len());
        jumps[number(self.size, home)] = 0;
        queue.push(number(self.size, home));
        let mut visited = 0;
        while let Some(&square) = queue.get(visited) {
            visited += 1;
            for &next in &self.neighbours[square] {
                if jumps[next] == Distances::NONE {
                    jumps[next] = jumps[square] + 1;
                    queue.push(next);
                }
            }
        }
        Distances { size: self.size, jumps }
    }
}

fn number(size: [usize; 2], [row, column]: Square) -> usize {
    row * size[COLUMN] + column
}

/// The knight's distances from one square, its home.
struct Distances {
    size: [usize; 2],
    jumps: Vec<u16>,
}

impl Distances {
    const NONE: u16 = u16::MAX;

    fn to(&self, square: Square) -> Option<usize> {
        let jumps = self.jumps[number(self.size, square)];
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
