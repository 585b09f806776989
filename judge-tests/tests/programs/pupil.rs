//! A plain Camelot solution that makes the mistake named by its argument, or none.
//! A shortcut has its number after its name, as in `walks_2`.

use std::collections::VecDeque;
use std::{env, io};

/// `[row, column]`, counted from 0.
type Square = [usize; 2];
const FAR: usize = 1 << 20;

struct Mistake(String);

impl Mistake {
    /// The number of the shortcut of that name, if that is the mistake.
    fn number(&self, name: &str) -> Option<usize> {
        self.0.strip_prefix(name)?.strip_prefix('_')?.parse().ok()
    }

    /// Whether the shortcut of that name, if it is taken, still goes as far as this.
    fn allows(&self, name: &str, amount: impl FnOnce() -> usize) -> bool {
        self.number(name).is_none_or(|most| amount() <= most)
    }
}

/// A knight's jumps from one square to each, by row and column.
struct Jumps(Vec<Vec<usize>>);

impl Jumps {
    fn to(&self, [row, column]: Square) -> usize {
        self.0[row][column]
    }
}

struct Knight {
    home: Square,
    jumps: Jumps,
}

/// One meaning of how far a knight is from the king.
type Distance<'a> = &'a dyn Fn(&Knight) -> usize;

struct Game {
    mistake: Mistake,
    size: [usize; 2],
    /// The king comes first.
    pieces: Vec<Square>,
}

fn gaps(from: Square, to: Square) -> [usize; 2] {
    [0, 1].map(|axis| from[axis].abs_diff(to[axis]))
}

/// A king's steps.
fn steps(from: Square, to: Square) -> usize {
    let [down, across] = gaps(from, to);
    down.max(across)
}

impl Game {
    fn solve(&self) -> usize {
        let knight = |&home| Knight { home, jumps: self.jumps_from(home) };
        let knights: Vec<_> = self.pieces[1..].iter().map(knight).collect();
        let carriers = self.carriers(&knights);
        let pick_ups = self.pick_ups();
        let mut best = FAR;
        for (sum, meeting) in self.meetings(&knights) {
            if sum >= best {
                break;
            }
            best = best.min(sum + self.walk(meeting));
            let onward = self.jumps_from(meeting);
            for &pick_up in &pick_ups {
                let without_detour = sum + self.walk(pick_up);
                if without_detour >= best {
                    continue;
                }
                for Knight { jumps, .. } in &carriers {
                    let by_pick_up = jumps.to(pick_up) + onward.to(pick_up);
                    let detour = by_pick_up - jumps.to(meeting);
                    if self.mistake.allows("detours", || detour) {
                        best = best.min(without_detour + detour);
                    }
                }
            }
        }
        best
    }

    fn carriers<'a>(&self, knights: &'a [Knight]) -> Vec<&'a Knight> {
        let king = self.pieces[0];
        let joins_on = |knight: &Knight, square| knight.jumps.to(square) + self.walk(square);
        let meanings_of_near: [(&str, Distance); 6] = [
            ("first_listed", &|_| 0),
            ("nearest_by_jumps", &|it| it.jumps.to(king)),
            ("nearest_by_steps", &|it| self.walk(it.home)),
            ("nearest_by_both_gaps", &|it| gaps(it.home, king).iter().sum()),
            ("nearest_by_line", &|it| gaps(it.home, king).iter().map(|gap| gap * gap).sum()),
            ("soonest_to_join", &|it| self.squares().map(|on| joins_on(it, on)).min().unwrap()),
        ];
        let mut carriers: Vec<_> = knights.iter().collect();
        carriers.retain(|it| self.mistake.allows("carrier_within", || self.walk(it.home)));
        for (name, distance) in meanings_of_near {
            if let Some(count) = self.mistake.number(name) {
                carriers.sort_by_cached_key(|knight| distance(knight));
                carriers.truncate(count);
            }
        }
        carriers
    }

    /// Each with the sum of the knights' jumps to it, the cheapest first.
    fn meetings(&self, knights: &[Knight]) -> Vec<(usize, Square)> {
        let total = |axis: usize| self.pieces.iter().map(|piece| piece[axis]).sum::<usize>();
        let middle = [0, 1].map(|axis| total(axis) / self.pieces.len());
        let to_a_piece = |square| self.pieces.iter().map(|&piece| steps(piece, square)).min();
        let is_tried = |&square: &Square| {
            self.mistake.allows("meets_outside_the_box", || self.outside_the_box(square))
                && self.mistake.allows("meets_off_the_middle", || steps(middle, square))
                && self.mistake.allows("meets_off_a_piece", || to_a_piece(square).unwrap())
                && self.mistake.allows("meets_off_the_king", || self.walk(square))
        };
        let sum = |square| knights.iter().map(|knight| knight.jumps.to(square)).sum();
        let mut meetings: Vec<_> =
            self.squares().filter(is_tried).map(|square| (sum(square), square)).collect();
        meetings.sort_unstable();
        meetings.truncate(self.mistake.number("cheapest_meetings").unwrap_or(FAR));
        let least = meetings[0].0;
        meetings.retain(|(sum, _)| self.mistake.allows("above_the_cheapest", || sum - least));
        meetings
    }

    fn pick_ups(&self) -> Vec<Square> {
        let is_tried = |&square: &Square| {
            self.mistake.allows("walks", || self.walk(square))
                && self.mistake.allows("picks_up_outside_the_box", || self.outside_the_box(square))
        };
        self.squares().filter(is_tried).collect()
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        let [rows, columns] = self.size;
        (0..rows).flat_map(move |row| (0..columns).map(move |column| [row, column]))
    }

    fn walk(&self, to: Square) -> usize {
        steps(self.pieces[0], to)
    }

    /// How far a square is from the smallest box that holds all pieces.
    fn outside_the_box(&self, square: Square) -> usize {
        let nearest_in_the_box = [0, 1].map(|axis| {
            let places = || self.pieces.iter().map(|piece| piece[axis]);
            square[axis].clamp(places().min().unwrap(), places().max().unwrap())
        });
        steps(square, nearest_in_the_box)
    }

    fn jumps_from(&self, start: Square) -> Jumps {
        const JUMPS: [[isize; 2]; 8] =
            [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];
        let [rows, columns] = self.size;
        let mut jumps = vec![vec![FAR; columns]; rows];
        jumps[start[0]][start[1]] = 0;
        let mut queue = VecDeque::from([start]);
        let deepest = self.mistake.number("rounds_of_search").unwrap_or(FAR);
        while let Some([row, column]) = queue.pop_front() {
            let next = jumps[row][column] + 1;
            for [down, across] in JUMPS {
                let to = [row.wrapping_add_signed(down), column.wrapping_add_signed(across)];
                if next <= deepest && to[0] < rows && to[1] < columns && jumps[to[0]][to[1]] == FAR
                {
                    jumps[to[0]][to[1]] = next;
                    queue.push_back(to);
                }
            }
        }
        Jumps(jumps)
    }
}

fn main() {
    let mistake = Mistake(env::args().nth(1).unwrap_or_default());
    let mut text = io::read_to_string(io::stdin()).unwrap();
    if text.lines().count() == 1 {
        let squares = text.trim().chars().map(|sign| format!("{} ", sign));
        text = format!("8 8\n{}", squares.collect::<String>());
    }
    let lines = text.lines().take(if mistake.0 == "one_line_of_knights" { 3 } else { FAR });
    let words_a_line = if mistake.0 == "one_knight_a_line" { 2 } else { FAR };
    let words: Vec<_> = lines.flat_map(|line| line.split_whitespace().take(words_a_line)).collect();
    let number = |word: &str| word.parse::<usize>().unwrap();
    let square = |pair: &[&str]| [number(pair[1]) - 1, usize::from(pair[0].as_bytes()[0] - b'A')];
    let room = mistake.number("room_for").unwrap_or(FAR);
    let pieces = words[2..].chunks(2).map(square).take(1 + room).collect();
    let size = [number(words[0]), number(words[1])];
    println!("{}", Game { mistake, size, pieces }.solve());
}
