//! The fact behind Camelot's pattern, for every allowed board from 5 x 5 up: a knight's distance
//! depends only on the gaps, except between a corner and its diagonal neighbour.
//!
//! More room never makes a route longer. So a pair's distance lies between that on an endless
//! board and that on any box within the board that holds the pair. Take its bounding box, widened
//! to 5 x 5. If those two agree for every such box, the distance is the same on every board.

use std::collections::VecDeque;

type Square = [usize; 2];

pub fn distances([rows, columns]: Square, start: Square) -> Vec<Vec<usize>> {
    let mut jumps = vec![vec![usize::MAX; columns]; rows];
    jumps[start[0]][start[1]] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some([row, column]) = queue.pop_front() {
        for [down, across] in
            [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]]
        {
            let to = [row.wrapping_add_signed(down), column.wrapping_add_signed(across)];
            if to[0] < rows && to[1] < columns && jumps[to[0]][to[1]] == usize::MAX {
                jumps[to[0]][to[1]] = jumps[row][column] + 1;
                queue.push_back(to);
            }
        }
    }
    jumps
}

#[test]
fn distances_depend_only_on_the_gaps() {
    // No gap takes 160 jumps, so no shortest route strays as far as this board's edges.
    const MIDDLE: usize = 320;
    let endless = distances([2 * MIDDLE + 1; 2], [MIDDLE; 2]);
    // A pair spans a side that is longer than 5, and may stand anywhere along a side of 5.
    // By symmetry, its first square is in the first half of each side.
    let firsts = |side| if side > 5 { 0..1 } else { 0..3 };
    let seconds = |side| if side > 5 { side - 1..side } else { 0..5 };
    for size @ [rows, columns] in
        (5..=300).flat_map(|rows| (5..=26).map(move |columns| [rows, columns]))
    {
        for from in firsts(rows).flat_map(|row| firsts(columns).map(move |column| [row, column])) {
            let in_box = distances(size, from);
            for to in
                seconds(rows).flat_map(|row| seconds(columns).map(move |column| [row, column]))
            {
                let free =
                    endless[MIDDLE + from[0].abs_diff(to[0])][MIDDLE + from[1].abs_diff(to[1])];
                // Where that corner is not the board's too, the box can be moved off it.
                let in_corner = [from, to] == [[0, 0], [1, 1]] || [to, from] == [[0, 0], [1, 1]];
                assert!(free < MIDDLE / 2);
                assert_eq!(
                    in_box[to[0]][to[1]],
                    if in_corner { 4 } else { free },
                    "{size:?} {from:?} {to:?}"
                );
            }
        }
    }
}
