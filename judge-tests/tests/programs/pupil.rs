//! A plain Camelot solution that makes the mistake named by its argument, or none.
//! A shortcut has its number after its name, as in `walks_2`. With `walks_2_above_100`, it is taken
//! only where there are more than 100 knights.

use std::collections::VecDeque;
use std::{env, io};

/// `[row, column]`, counted from 0.
type Square = [usize; 2];
const FAR: usize = 1 << 20;
/// A sum of moves. It is negative only where it has overflowed.
type Total = i64;

struct Mistake(String);

impl Mistake {
    /// What a program of that name does on a board with so many knights.
    fn with_so_many(knights: usize, name: &str) -> Mistake {
        match name.rsplit_once("_above_") {
            Some((shortcut, few)) if knights > few.parse().unwrap() => Mistake(shortcut.into()),
            Some(_) => Mistake(String::new()),
            None => Mistake(name.into()),
        }
    }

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

/// How far a square is from the smallest box that holds all the others.
fn outside_the_box(square: Square, others: &[Square]) -> usize {
    let nearest_in_the_box = [0, 1].map(|axis| {
        let places = || others.iter().map(|other| other[axis]);
        square[axis].clamp(places().min().unwrap(), places().max().unwrap())
    });
    steps(square, nearest_in_the_box)
}

fn median(squares: &[Square]) -> Square {
    [0, 1].map(|axis| {
        let mut places: Vec<_> = squares.iter().map(|square| square[axis]).collect();
        places.sort_unstable();
        places[places.len() / 2]
    })
}

impl Game {
    fn solve(&self) -> Total {
        if self.pieces.len() == 1 {
            return 0;
        }
        let knight = |&home| Knight { home, jumps: self.jumps_from(home) };
        let knights: Vec<_> = self.pieces[1..].iter().map(knight).collect();
        let carriers = self.carriers(&knights);
        let mut best = FAR as Total;
        for (sum, meeting) in self.meetings(&knights) {
            if sum >= best {
                break;
            }
            best = best.min(sum + self.whole_walk(meeting) as Total);
            let onward = self.jumps_from(meeting);
            for pick_up in self.pick_ups(meeting) {
                let without_detour = sum + self.walk(pick_up) as Total;
                if without_detour >= best {
                    continue;
                }
                for Knight { jumps, .. } in &carriers {
                    let by_pick_up = jumps.to(pick_up) + onward.to(pick_up);
                    let detour = by_pick_up - jumps.to(meeting);
                    if self.mistake.allows("detours", || detour) {
                        best = best.min(without_detour + detour as Total);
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
    fn meetings(&self, knights: &[Knight]) -> Vec<(Total, Square)> {
        let total = |axis: usize| self.pieces.iter().map(|piece| piece[axis]).sum::<usize>();
        let middle = [0, 1].map(|axis| total(axis) / self.pieces.len());
        let median = median(&self.pieces[1..]);
        let to_a_piece = |square| self.pieces.iter().map(|&piece| steps(piece, square)).min();
        let is_tried = |&square: &Square| {
            self.mistake.allows("meets_outside_the_box", || outside_the_box(square, &self.pieces))
                && self.mistake.allows("meets_off_the_median", || steps(median, square))
                && self.mistake.allows("meets_off_the_middle", || steps(middle, square))
                && self.mistake.allows("meets_off_a_piece", || to_a_piece(square).unwrap())
                && self.mistake.allows("meets_off_the_king", || self.walk(square))
        };
        let with_its_sum = |square| (self.sum_of_jumps(knights, square), square);
        let mut meetings: Vec<_> = self.squares().filter(is_tried).map(with_its_sum).collect();
        meetings.sort_unstable();
        meetings.truncate(self.mistake.number("cheapest_meetings").unwrap_or(FAR));
        let least = meetings[0].0;
        let is_cheap =
            |sum: Total| self.mistake.allows("above_the_cheapest", || (sum - least) as _);
        meetings.retain(|&(sum, _)| is_cheap(sum));
        meetings
    }

    /// With too few bits, the number is what the program has for "no route".
    fn sum_of_jumps(&self, knights: &[Knight], to: Square) -> Total {
        let sum_with = |no_route: usize| {
            let each = knights.iter().map(|knight| knight.jumps.to(to));
            each.map(|jumps| if jumps == FAR { no_route } else { jumps }).sum::<usize>()
        };
        if let Some(no_route) = self.mistake.number("sums_in_16_bits") {
            (sum_with(no_route) as i16).into()
        } else if let Some(no_route) = self.mistake.number("sums_in_32_bits") {
            (sum_with(no_route) as i32).into()
        } else {
            sum_with(FAR) as Total
        }
    }

    /// The steps of a king whom nobody carries.
    fn whole_walk(&self, [row, column]: Square) -> usize {
        let [rows, columns] = self.size;
        self.walk(match &*self.mistake.0 {
            "index_for_the_column" => [row, row * columns + column],
            "index_for_the_row" => [column * rows + row, column],
            _ => [row, column],
        })
    }

    /// The way is the box that the king and the meeting span.
    fn pick_ups(&self, meeting: Square) -> impl Iterator<Item = Square> + '_ {
        let the_way = [self.pieces[0], meeting];
        self.squares().filter(move |&square| {
            let outside = |others| outside_the_box(square, others);
            self.mistake.allows("walks", || self.walk(square))
                && self.mistake.allows("picks_up_outside_the_box", || outside(&self.pieces))
                && self.mistake.allows("picks_up_off_the_way", || outside(&the_way))
        })
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        let [rows, columns] = self.size;
        (0..rows).flat_map(move |row| (0..columns).map(move |column| [row, column]))
    }

    fn walk(&self, to: Square) -> usize {
        steps(self.pieces[0], to)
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
    let name = env::args().nth(1).unwrap_or_default();
    let mut text = io::read_to_string(io::stdin()).unwrap();
    if text.lines().count() == 1 {
        let squares = text.trim().chars().map(|sign| format!("{} ", sign));
        text = format!("8 8\n{}", squares.collect::<String>());
    }
    let lines = text.lines().take(if name == "one_line_of_knights" { 3 } else { FAR });
    let words_a_line = if name == "one_knight_a_line" { 2 } else { FAR };
    let words: Vec<_> = lines.flat_map(|line| line.split_whitespace().take(words_a_line)).collect();
    let number = |word: &str| word.parse::<usize>().unwrap();
    let square = |pair: &[&str]| [number(pair[1]) - 1, usize::from(pair[0].as_bytes()[0] - b'A')];
    let mistake = Mistake::with_so_many(words.len() / 2 - 2, &name);
    let room = mistake.number("room_for").unwrap_or(FAR);
    let pieces = words[2..].chunks(2).map(square).take(1 + room).collect();
    let size = [number(words[0]), number(words[1])];
    println!("{}", Game { mistake, size, pieces }.solve());
}
