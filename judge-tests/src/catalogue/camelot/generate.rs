//! Boards for stress rounds and for the benchmark.

use super::board::{Board, COLUMN, ROW, Square, squares};
use super::effort::suits_a_plain_program;
use super::reference;
use crate::problem::rng::Rng;
use crate::problem::smaller::sides_within;
use crate::problem::{Benchmark, Shape};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

pub const SHAPES: &[Shape] = &[
    Shape::new("tiny", 10, |rng| Box::new(scattered(rng, 1..=4, 1..=4, 0..=4))),
    Shape::new("a few knights far from the king", 15, |rng| Box::new(far_cluster(rng, 10..=30))),
    Shape::new("small", 20, |rng| Box::new(scattered(rng, 4..=6, 4..=6, 1..=4))),
    Shape::new("narrow", 10, |rng| Box::new(scattered(rng, 1..=30, 1..=3, 0..=5))),
    Shape::new("flat", 10, |rng| Box::new(scattered(rng, 1..=3, 1..=26, 0..=5))),
    Shape::new("one or two knights", 10, |rng| Box::new(scattered(rng, 1..=30, 1..=26, 1..=2))),
    Shape::new("chessboard", 14, |rng| Box::new(scattered(rng, 8..=8, 8..=8, 0..=12))),
    Shape::new("dense", 8, |rng| Box::new(scattered(rng, 3..=12, 3..=12, 10..=144))),
    Shape::new("open", 12, |rng| Box::new(scattered(rng, 5..=30, 5..=26, 3..=40))),
    Shape::new("many knights on a narrow board", 4, |rng| Box::new(narrow_with_many(rng))),
    Shape::new("two camps", 4, |rng| Box::new(two_camps(rng))),
    Shape::new("a crowd in blocks", 6, |rng| Box::new(not_too_hard(rng, crowd))),
    Shape::new("largest", 2, |rng| Box::new(not_too_hard(rng, largest))),
    Shape::beyond("knights that share squares", 5, |rng| Box::new(stacked(rng))),
    Shape::beyond("far cluster on a taller board", 2, |rng| Box::new(far_cluster(rng, 10..=70))),
    // Distances pass 127 here, and the king's walk 255.
    Shape::beyond("tallest", 2, |rng| Box::new(scattered(rng, 250..=300, 1..=5, 1..=4))),
];

pub const FORTY_ROWS: &[Shape] = &[
    Shape::new("over 30 rows", 15, |rng| Box::new(scattered(rng, 31..=40, 1..=26, 0..=8))),
    Shape::new("40 rows", 2, |rng| Box::new(scattered(rng, 40..=40, 26..=26, 0..=1200))),
];

pub const CHESSBOARD: &[Shape] = &[
    Shape::new("a few knights", 4, |rng| Box::new(chessboard(rng, 0..=4))),
    Shape::new("a few knights far from the king", 4, |rng| Box::new(far_cluster(rng, 8..=8))),
    Shape::new("open", 1, |rng| Box::new(chessboard(rng, 5..=20))),
    Shape::new("dense", 1, |rng| Box::new(chessboard(rng, 21..=70))),
];

pub const BENCHMARKS: &[Benchmark] = &[
    Benchmark {
        name: "camelot_sample",
        input: || include_str!("../../../cases/camelot/sample.in").into(),
    },
    Benchmark { name: "camelot_30_one", input: || far_corner(30, [1, 1]) },
    Benchmark { name: "camelot_30_far_cluster", input: || far_corner(30, [3, 3]) },
    Benchmark {
        name: "camelot_30_scattered",
        input: || include_str!("../../../cases/camelot/forty_scattered_knights.in").into(),
    },
    Benchmark { name: "camelot_30_two_far", input: || "30 26\nL 1\nE 30\nQ 28\n".into() },
    Benchmark { name: "camelot_30_full", input: || far_corner(30, [30, 26]) },
    Benchmark { name: "camelot_30_worst_known", input: || two_blocks(30, [6, 8]) },
    Benchmark { name: "camelot_300_one", input: || far_corner(300, [1, 1]) },
    Benchmark { name: "camelot_300_far_cluster", input: || far_corner(300, [3, 3]) },
    Benchmark {
        name: "camelot_300_scattered",
        input: || include_str!("../../../cases/camelot/three_hundred_rows.in").into(),
    },
    Benchmark { name: "camelot_300_two_far", input: || "300 26\nO 300\nM 1\nM 300\n".into() },
    Benchmark { name: "camelot_300_full", input: || far_corner(300, [300, 26]) },
    Benchmark { name: "camelot_300_two_blocks", input: || two_blocks(300, [76, 22]) },
    Benchmark { name: "camelot_300_worst_known", input: || two_blocks(300, [72, 19]) },
];

/// The king on A1 of a board 26 wide, and a block of knights in the opposite corner.
fn far_corner(rows: usize, block: [usize; 2]) -> String {
    let size = [rows, 26];
    Board { size, king: [0, 0], knights: block_in_far_corner(size, block) }.text(1)
}

/// The king in the last row of column A, and a block of knights in each corner of column Z.
fn two_blocks(rows: usize, block: [usize; 2]) -> String {
    let size = [rows, 26];
    let mut knights = block_in_far_corner([block[ROW], 26], block);
    knights.extend(block_in_far_corner(size, block));
    Board { size, king: [rows - 1, 0], knights }.text(1)
}

fn block_in_far_corner(size: [usize; 2], block: [usize; 2]) -> Vec<Square> {
    block_at([ROW, COLUMN].map(|axis| size[axis] - block[axis]), block)
}

/// `first` is its square in the lowest row and column.
fn block_at(first: Square, block: [usize; 2]) -> Vec<Square> {
    squares(block).map(|square| [ROW, COLUMN].map(|axis| first[axis] + square[axis])).collect()
}

fn scattered(
    rng: &mut Rng,
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
    knights: RangeInclusive<usize>,
) -> Board {
    let size = [rng.within(rows), rng.within(columns)];
    let count = rng.within(knights);
    let king = size.map(|side| rng.within(0..=side - 1));
    Board { size, king, knights: rng.sample(squares(size).collect(), count) }
}

/// The king has a square of his own.
fn chessboard(rng: &mut Rng, knights: RangeInclusive<usize>) -> Board {
    let mut board = scattered(rng, 8..=8, 8..=8, knights);
    board.knights.retain(|&knight| knight != board.king);
    board
}

pub fn no_larger(rng: &mut Rng, than: &Board) -> Board {
    let [rows, columns] = sides_within(rng, than.size);
    let columns = columns.min(26);
    // A coincidence takes a few knights, and more of them drown it.
    let knights = if rng.within(1..=3) == 1 { 0..=than.knights.len().max(2) } else { 3..=4 };
    scattered(rng, rows..=rows, columns..=columns, knights)
}

/// The king is quickest on a diagonal, and a cluster will not come to him: he has to walk far.
fn far_cluster(rng: &mut Rng, rows: RangeInclusive<usize>) -> Board {
    let rows = rng.within(rows);
    let size = [rows, rng.within(rows.min(26) - 2..=rows.min(26))];
    let count = rng.within(3..=4);
    let knights = rng.sample(block_in_far_corner(size, [4, 4]), count);
    let mut board = Board { size, king: [rng.within(0..=1), rng.within(0..=1)], knights };
    for axis in [ROW, COLUMN] {
        if rng.coin() {
            board = board.mirrored(axis);
        }
    }
    board
}

/// Scattered knights seldom all meet on such a board. These are chosen from the squares that one
/// can reach, and the other squares are out of reach of them all.
fn narrow_with_many(rng: &mut Rng) -> Board {
    let mut board = if rng.coin() {
        scattered(rng, 8..=30, 2..=2, 1..=1)
    } else {
        scattered(rng, 2..=2, 8..=26, 1..=1)
    };
    let within_reach = reference::within_reach(board.size, board.knights[0]);
    let count = rng.within(within_reach.len() / 2..=within_reach.len());
    board.knights = rng.sample(within_reach, count);
    board
}

/// One end of a narrow board has one knight more than the other, so many meetings cost about the
/// same. The best may then be far from the knights' mean or median.
fn two_camps(rng: &mut Rng) -> Board {
    let size @ [rows, columns] = [rng.within(26..=30), rng.within(3..=6)];
    let smaller = rng.within(1..=16);
    let camp = [(smaller + 1).div_ceil(columns) + rng.within(0..=1), columns];
    let mut knights = rng.sample(block_at([0, 0], camp), smaller);
    knights.extend(rng.sample(block_in_far_corner(size, camp), smaller + 1));
    let king = [if rng.coin() { 0 } else { rows - 1 }, rng.within(0..=columns - 1)];
    let board = Board { size, king, knights: rng.sample(knights, usize::MAX) };
    if rng.coin() { board.mirrored(ROW) } else { board }
}

/// Only a large board with many knights comes near the limit. Those shapes are made so that most
/// of their boards are within it, and the others are drawn again.
fn not_too_hard(rng: &mut Rng, shape: fn(&mut Rng) -> Board) -> Board {
    loop {
        let board = shape(rng);
        if suits_a_plain_program(&board) {
            return board;
        }
    }
}

fn largest(rng: &mut Rng) -> Board {
    scattered(rng, 30..=30, 26..=26, 0..=900)
}

/// Among scattered knights, one passes close to the king. Knights in a block all come one way.
/// The board is small enough that most crowds keep to a plain program's steps.
fn crowd(rng: &mut Rng) -> Board {
    let size = [rng.within(18..=23), rng.within(18..=23)];
    // Two times in three, it touches an edge.
    let place_for = |block: [usize; 2], rng: &mut Rng| {
        [ROW, COLUMN].map(|axis| {
            let last = size[axis] - block[axis];
            [0, last, rng.within(0..=last)][rng.within(0..=2)]
        })
    };
    let mut knights = BTreeSet::new();
    let sides = if rng.coin() { vec![11..=12] } else { vec![7..=10; 2] };
    for side in sides {
        let block = [rng.within(side.clone()), rng.within(side)];
        knights.extend(block_at(place_for(block, rng), block));
    }
    let corner = size.map(|side| if rng.coin() { 0 } else { side - 1 });
    let king = if rng.coin() { corner } else { place_for([1, 1], rng) };
    Board { size, king, knights: rng.sample(knights.into_iter().collect(), usize::MAX) }
}

fn stacked(rng: &mut Rng) -> Board {
    let mut board = scattered(rng, 1..=12, 1..=12, 1..=4);
    for _ in 0..rng.within(1..=8) {
        board.knights.extend(rng.sample(board.knights.clone(), 3));
    }
    board
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The `stream` is one whose first board of that shape is too hard.
    fn assert_is_drawn_again(name: &str, draw_once: fn(&mut Rng) -> Board, stream: u64) {
        let first = draw_once(&mut Rng::new(1, stream));
        assert!(!suits_a_plain_program(&first), "{name} needs another stream");
        let shape = SHAPES.iter().find(|shape| shape.name.contains(name)).unwrap();
        let text = (shape.generate)(&mut Rng::new(1, stream)).to_string();
        assert!(suits_a_plain_program(&Board::parse(&text).unwrap()), "{text}");
    }

    #[test]
    fn a_crowd_that_is_too_hard_is_drawn_again() {
        let is_too_hard = |&stream: &u64| !suits_a_plain_program(&crowd(&mut Rng::new(1, stream)));
        assert_is_drawn_again("crowd", crowd, (0..1000).find(is_too_hard).unwrap());
    }

    #[test]
    fn so_is_a_largest_board() {
        // These are too rare to search for here. This one has 765 knights and a king by a corner.
        // To find another, search as above with no bound and with `--release`, for a few minutes.
        // Count steps only where 700 to 779 knights have a king within one step of a corner.
        assert_is_drawn_again("largest", largest, 6_556_619);
    }
}
