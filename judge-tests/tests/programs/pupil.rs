//! A plain Camelot solution that makes the mistake named by its argument, or none.
//! A shortcut has its number after its name, as in `walks_2`. With `walks_2_above_100`, it is taken
//! only where there are more than 100 knights.
//!
//! With `--kinds`, it only lists the mistakes that leave out one kind of plan.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::collections::VecDeque;
use std::{env, io};

/// `[row, column]`, counted from 0.
type Square = [usize; 2];
const FAR: usize = 1 << 20;
/// A sum of moves. It is negative only where it has overflowed.
type Total = i64;

/// One way to gather the pieces.
#[derive(Clone, Copy)]
struct Plan {
    meeting: Square,
    /// `None` if the king gets to the meeting by himself.
    ride: Option<Ride>,
}

#[derive(Clone, Copy)]
struct Ride {
    /// Never the meeting square.
    pick_up: Square,
    /// The square on which he starts.
    carrier: Square,
}

/// A kind of plan.
#[derive(Clone, Copy)]
enum Kind {
    Meeting(Place),
    PickUp(Place),
    PickUpOnTheCarrier,
    /// How the pick-up's row and column compare with the king's.
    PickUpTowards([Ordering; 2]),
    NoRide,
    StepsToTheCarrier(usize),
    FirstKnightCarries,
    LastKnightCarries,
}

/// A kind of square, at the start of the game.
#[derive(Clone, Copy)]
enum Place {
    King,
    Knight,
    Empty,
    FirstRow,
    LastRow,
    FirstColumn,
    LastColumn,
    FirstSquare,
    LastSquare,
}

/// Each with the name of the mistake that leaves it out. Row 1 is at the bottom.
const KINDS: [(&str, Kind); 31] = [
    ("no_meeting_on_the_king", Kind::Meeting(Place::King)),
    ("no_meeting_on_a_knight", Kind::Meeting(Place::Knight)),
    ("no_meeting_on_an_empty_square", Kind::Meeting(Place::Empty)),
    ("no_meeting_in_the_first_row", Kind::Meeting(Place::FirstRow)),
    ("no_meeting_in_the_last_row", Kind::Meeting(Place::LastRow)),
    ("no_meeting_in_the_first_column", Kind::Meeting(Place::FirstColumn)),
    ("no_meeting_in_the_last_column", Kind::Meeting(Place::LastColumn)),
    ("no_meeting_on_the_first_square", Kind::Meeting(Place::FirstSquare)),
    ("no_meeting_on_the_last_square", Kind::Meeting(Place::LastSquare)),
    ("no_pick_up_on_the_king", Kind::PickUp(Place::King)),
    ("no_pick_up_on_a_knight", Kind::PickUp(Place::Knight)),
    ("no_pick_up_on_an_empty_square", Kind::PickUp(Place::Empty)),
    ("no_pick_up_in_the_first_row", Kind::PickUp(Place::FirstRow)),
    ("no_pick_up_in_the_last_row", Kind::PickUp(Place::LastRow)),
    ("no_pick_up_in_the_first_column", Kind::PickUp(Place::FirstColumn)),
    ("no_pick_up_in_the_last_column", Kind::PickUp(Place::LastColumn)),
    ("no_pick_up_on_the_first_square", Kind::PickUp(Place::FirstSquare)),
    ("no_pick_up_on_the_last_square", Kind::PickUp(Place::LastSquare)),
    ("no_pick_up_on_the_carrier", Kind::PickUpOnTheCarrier),
    ("no_pick_up_to_the_north", Kind::PickUpTowards([Greater, Equal])),
    ("no_pick_up_to_the_north_east", Kind::PickUpTowards([Greater, Greater])),
    ("no_pick_up_to_the_east", Kind::PickUpTowards([Equal, Greater])),
    ("no_pick_up_to_the_south_east", Kind::PickUpTowards([Less, Greater])),
    ("no_pick_up_to_the_south", Kind::PickUpTowards([Less, Equal])),
    ("no_pick_up_to_the_south_west", Kind::PickUpTowards([Less, Less])),
    ("no_pick_up_to_the_west", Kind::PickUpTowards([Equal, Less])),
    ("no_pick_up_to_the_north_west", Kind::PickUpTowards([Greater, Less])),
    ("no_plan_without_a_ride", Kind::NoRide),
    ("no_five_steps_to_the_carrier", Kind::StepsToTheCarrier(5)),
    ("no_ride_on_the_first_knight", Kind::FirstKnightCarries),
    ("no_ride_on_the_last_knight", Kind::LastKnightCarries),
];

impl Kind {
    fn includes(self, plan: Plan, game: &Game) -> bool {
        let king = game.pieces[0];
        match (self, plan.ride) {
            (Kind::Meeting(place), _) => place.includes(plan.meeting, game),
            (Kind::NoRide, ride) => ride.is_none(),
            (_, None) => false,
            (Kind::PickUp(place), Some(ride)) => place.includes(ride.pick_up, game),
            (Kind::PickUpOnTheCarrier, Some(ride)) => ride.pick_up == ride.carrier,
            (Kind::PickUpTowards(direction), Some(ride)) => {
                direction == [0, 1].map(|axis| ride.pick_up[axis].cmp(&king[axis]))
            }
            (Kind::StepsToTheCarrier(count), Some(ride)) => game.walk(ride.pick_up) == count,
            (Kind::FirstKnightCarries, Some(ride)) => ride.carrier == game.pieces[1],
            (Kind::LastKnightCarries, Some(ride)) => game.pieces.ends_with(&[ride.carrier]),
        }
    }
}

impl Place {
    fn includes(self, square: Square, game: &Game) -> bool {
        let last = game.size.map(|side| side - 1);
        match self {
            Place::King => square == game.pieces[0],
            Place::Knight => game.pieces[1..].contains(&square),
            Place::Empty => !game.pieces.contains(&square),
            Place::FirstRow => square[0] == 0,
            Place::LastRow => square[0] == last[0],
            Place::FirstColumn => square[1] == 0,
            Place::LastColumn => square[1] == last[1],
            Place::FirstSquare => square == [0, 0],
            Place::LastSquare => square == last,
        }
    }
}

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

    fn kind_left_out(&self) -> Option<Kind> {
        KINDS.iter().find(|&&(name, _)| name == self.0).map(|&(_, kind)| kind)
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
        let left_out = self.mistake.kind_left_out();
        let is_tried = |plan| left_out.is_none_or(|kind| !kind.includes(plan, self));
        let mut best = FAR as Total;
        for (sum, meeting) in self.meetings(&knights) {
            if best == 0 && self.mistake.0 == "zero_for_none_yet" {
                best = FAR as Total;
            }
            if sum >= best {
                break;
            }
            if is_tried(Plan { meeting, ride: None }) {
                best = best.min(sum + self.whole_walk(meeting) as Total);
            }
            let onward = self.jumps_from(meeting);
            for pick_up in self.pick_ups(meeting) {
                let without_detour = sum + self.walk(pick_up) as Total;
                if without_detour >= best {
                    continue;
                }
                for Knight { home, jumps } in &carriers {
                    let by_pick_up = jumps.to(pick_up) + onward.to(pick_up);
                    let detour = by_pick_up - jumps.to(meeting);
                    let ride = (pick_up != meeting).then_some(Ride { pick_up, carrier: *home });
                    if is_tried(Plan { meeting, ride }) && self.mistake.allows("detours", || detour)
                    {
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
        let mut nearest_so_far = FAR;
        carriers.retain(|it| {
            nearest_so_far = nearest_so_far.min(it.jumps.to(king));
            self.mistake.allows("jumps_more_than_an_earlier", || it.jumps.to(king) - nearest_so_far)
        });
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
    if name == "--kinds" {
        return KINDS.iter().for_each(|(name, _)| println!("{}", name));
    }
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
