//! A plain Camelot solution that makes the mistake named by its argument, or none.

use std::io::{self, Read};

type Square = (usize, usize);
const FAR: usize = 1 << 20;

fn jumps_from((rows, columns): Square, start: Square) -> Vec<usize> {
    let mut jumps = vec![FAR; rows * columns];
    jumps[start.0 * columns + start.1] = 0;
    let (mut queue, mut next) = (vec![start], 0);
    while let Some(&(row, column)) = queue.get(next) {
        next += 1;
        for &(down, across) in &[(0, 1), (0, 3), (1, 0), (1, 4), (3, 0), (3, 4), (4, 1), (4, 3)] {
            let to = ((row + down).wrapping_sub(2), (column + across).wrapping_sub(2));
            if to.0 < rows && to.1 < columns && jumps[to.0 * columns + to.1] == FAR {
                jumps[to.0 * columns + to.1] = jumps[row * columns + column] + 1;
                queue.push(to);
            }
        }
    }
    jumps
}

fn solve(mistake: &str, size: Square, pieces: &[Square]) -> usize {
    let (king, knights) = (pieces[0], &pieces[1..]);
    let squares: Vec<Square> = (0..size.0 * size.1).map(|s| (s / size.1, s % size.1)).collect();
    let walk = |s: usize| squares[s].0.abs_diff(king.0).max(squares[s].1.abs_diff(king.1));
    let in_box = |&s: &usize| {
        let (row, column) = squares[s];
        let sides: [&dyn Fn(&Square) -> bool; 4] =
            [&|p| p.0 <= row, &|p| p.0 >= row, &|p| p.1 <= column, &|p| p.1 >= column];
        sides.iter().all(|side| pieces.iter().any(side))
    };
    let from: Vec<_> = knights.iter().map(|&knight| jumps_from(size, knight)).collect();
    let nearest = from.iter().min_by_key(|jumps| jumps[king.0 * size.1 + king.1]);
    let carriers: Vec<_> = match mistake {
        "nearest_carries" => nearest.into_iter().collect(),
        _ => from.iter().collect(),
    };
    let meetings = (0..squares.len()).filter(|m| mistake != "bounding_box" || in_box(m));
    let mut meetings: Vec<(usize, usize)> =
        meetings.map(|m| (from.iter().map(|jumps| jumps[m]).sum(), m)).collect();
    meetings.sort_unstable();
    let longest_walk = mistake.strip_prefix("walks_").map_or(FAR, |most| most.parse().unwrap());
    let mut best = FAR;
    for (sum, meeting) in meetings {
        if sum >= best {
            break;
        }
        best = best.min(sum + walk(meeting));
        let onward = jumps_from(size, squares[meeting]);
        for pick_up in (0..squares.len()).filter(|&p| walk(p) <= longest_walk) {
            for jumps in &carriers {
                let detour = jumps[pick_up] + onward[pick_up] - jumps[meeting];
                if detour == 0 || mistake != "no_detour" {
                    best = best.min(sum + detour + walk(pick_up));
                }
            }
        }
    }
    best
}

fn main() {
    let (mistake, mut text) = (std::env::args().nth(1).unwrap_or_default(), String::new());
    io::stdin().read_to_string(&mut text).unwrap();
    if text.lines().count() == 1 {
        let squares = text.trim().chars().map(|sign| format!("{} ", sign));
        text = format!("8 8\n{}", squares.collect::<String>());
    }
    let lines = text.lines().take(if mistake == "one_line_of_knights" { 3 } else { FAR });
    let words_a_line = if mistake == "one_knight_a_line" { 2 } else { FAR };
    let words: Vec<_> = lines.flat_map(|line| line.split_whitespace().take(words_a_line)).collect();
    let number = |word: &str| word.parse::<usize>().unwrap();
    let square = |pair: &[&str]| (number(pair[1]) - 1, usize::from(pair[0].as_bytes()[0] - b'A'));
    let room = mistake.strip_prefix("room_for_").map_or(FAR, number);
    let pieces: Vec<Square> = words[2..].chunks(2).map(square).take(1 + room).collect();
    println!("{}", solve(&mistake, (number(words[0]), number(words[1])), &pieces));
}
