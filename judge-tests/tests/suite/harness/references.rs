//! The references are held to the stored answers and to the rules of each game.

use crate::support::*;
use judge_tests::catalogue::camelot::{self, Board, Square, squares};
use judge_tests::catalogue::cube_maze::reference::Roll;
use judge_tests::catalogue::cube_maze::{self, Maze, Wall, X, Y};
use judge_tests::catalogue::{self, knightl};
use judge_tests::problem::rng::Rng;
use judge_tests::problem::{Inputs, Problem};
use std::collections::{HashMap, VecDeque};

#[test]
fn references_give_the_stored_answers() {
    for problem in catalogue::ALL {
        for case in stored_cases(problem) {
            let instance = (problem.parse)(&String::from_utf8(case.input).unwrap()).unwrap();
            assert_eq!(instance.answer(), case.expected, "{}/{}", problem.name, case.name);
        }
    }
}

/// Some inputs of every shape, each with the solution's answer if that is a number of moves.
fn solved_inputs(problem: &Problem) -> Vec<(String, Option<usize>)> {
    let Inputs::Random(shapes) = problem.inputs else { panic!("no shapes") };
    right_solution(problem);
    let (folder, mut rng) = (Folder::new(), Rng::new(2, 0));
    let inputs =
        shapes.iter().flat_map(|shape| [shape; 12]).map(|shape| (shape.generate)(&mut rng));
    let solved = inputs.map(|input| {
        let answer = folder.solve(problem, input.to_string()).answer();
        (input.to_string(), answer.trim().parse().ok())
    });
    solved.collect()
}

#[test]
fn cube_routes_keep_the_rules() {
    for (input, answer) in solved_inputs(CUBE) {
        let maze = Maze::parse(&input).unwrap();
        let route = cube_maze::reference::shortest_route(&maze);
        assert_eq!(route.as_ref().map(Vec::len), answer, "{input}");
        let Some(route) = route else { continue };
        // `top` points from the cube's centre to the face that started on top: x, y and up.
        let (mut cell, mut top) = (maze.start, [0, 0, 1]);
        for roll in route {
            let (axis, step) = match roll {
                Roll::Left => (X, -1),
                Roll::Right => (X, 1),
                Roll::Up => (Y, -1),
                Roll::Down => (Y, 1),
            };
            let before = cell;
            cell[axis] = cell[axis].wrapping_add_signed(step);
            assert!((1..=maze.size[axis]).contains(&cell[axis]), "off the board: {input}");
            assert!(
                !maze.walls.contains(&Wall { axis, cell: cell.min(before) }),
                "a wall: {input}"
            );
            (top[axis], top[2]) = (step * top[2], -step * top[axis]);
        }
        assert_eq!((cell, top), (maze.finish, [0, 0, 1]), "{input}");
    }
}

/// How far two squares are apart along each axis, the shorter way first.
fn legs(from: Square, to: Square) -> [usize; 2] {
    let [a, b] = [0, 1].map(|axis| from[axis].abs_diff(to[axis]));
    [a.min(b), a.max(b)]
}

#[test]
fn knightl_routes_keep_the_rules() {
    for case in stored_cases(KNIGHTL) {
        let size = case.expected.lines().count() + 1;
        for (a, line) in (1..).zip(case.expected.lines()) {
            for (b, entry) in (1..).zip(line.split(' ')) {
                let context = format!("n = {size}, piece ({a}, {b})");
                let route = knightl::reference::Search::run(size, a, b).route();
                assert_eq!(route.as_ref().map(|r| r.len() - 1), entry.parse().ok(), "{context}");
                let Some(route) = route else { continue };
                assert_eq!((route[0], route[route.len() - 1]), ((0, 0), (size - 1, size - 1)));
                for jump in route.windows(2) {
                    assert_eq!(
                        legs(jump[0].into(), jump[1].into()),
                        [a.min(b), a.max(b)],
                        "{context}"
                    );
                    assert!(jump[1].0 < size && jump[1].1 < size, "{context}");
                }
            }
        }
    }
}

fn is_jump(from: Square, to: Square) -> bool {
    legs(from, to) == [1, 2]
}

fn is_step(from: Square, to: Square) -> bool {
    legs(from, to)[1] == 1
}

#[test]
fn camelot_routes_keep_the_rules() {
    for (input, answer) in solved_inputs(CAMELOT) {
        let board = Board::parse(&input).unwrap();
        let Some(gathering) = camelot::reference::best_gathering(&board) else {
            assert_eq!(answer, None, "{input}");
            continue;
        };
        let mut moves = 0;
        let mut play = |piece: &mut Square, to: Square, is_legal: fn(Square, Square) -> bool| {
            assert!(
                is_legal(*piece, to) && to[0] < board.size[0] && to[1] < board.size[1],
                "{input}"
            );
            *piece = to;
            moves += 1;
        };
        let (mut king, mut knights) = (board.king, board.knights);
        for &to in &gathering.kings_walk[1..] {
            play(&mut king, to, is_step);
        }
        for (index, knight) in knights.iter_mut().enumerate() {
            for &to in &gathering.knights_routes[index][1..] {
                if gathering.carrier == Some(index) && king == *knight {
                    king = to;
                }
                play(knight, to, is_jump);
            }
        }
        assert!(knights.iter().chain([&king]).all(|&piece| piece == gathering.meeting), "{input}");
        assert_eq!(Some(moves), answer, "{input}");
    }
}

/// The king's square, then the knights'.
type Position = Vec<Square>;

/// The fewest moves from every position that can be gathered. Any knight may take up the king or
/// put him down. Moves can be undone, so one search from all gathered positions finds them.
fn whole_game(size: [usize; 2], knights: usize) -> HashMap<Position, usize> {
    let mut queue: VecDeque<Position> = squares(size).map(|s| vec![s; knights + 1]).collect();
    let mut moves: HashMap<Position, usize> = queue.iter().map(|p| (p.clone(), 0)).collect();
    while let Some(position) = queue.pop_front() {
        let one_more = moves[&position] + 1;
        let mut reach = |movers: &[usize], to: Square| {
            let mut next = position.clone();
            movers.iter().for_each(|&piece| next[piece] = to);
            moves.entry(next).or_insert_with_key(|next| {
                queue.push_back(next.clone());
                one_more
            });
        };
        for to in squares(size) {
            if is_step(position[0], to) {
                reach(&[0], to);
            }
            for knight in (1..=knights).filter(|&knight| is_jump(position[knight], to)) {
                reach(&[knight], to);
                if position[knight] == position[0] {
                    reach(&[0, knight], to);
                }
            }
        }
    }
    moves
}

#[test]
fn camelot_reference_matches_a_search_of_the_whole_game() {
    let up_to_two = squares([4, 5]).flat_map(|[r, c]| (0..=2).map(move |n| ([r + 1, c + 1], n)));
    for (size, knights) in up_to_two.chain([([4, 4], 3), ([2, 7], 3), ([3, 3], 4), ([9, 3], 2)]) {
        let game = whole_game(size, knights);
        let with_one_more = |p: Position| squares(size).map(move |s| [&p[..], &[s]].concat());
        let positions = (0..=knights)
            .fold(vec![Vec::new()], |all, _| all.into_iter().flat_map(with_one_more).collect());
        // Beyond two knights, one order of them is enough.
        for position in positions.into_iter().filter(|p| knights <= 2 || p[1..].is_sorted()) {
            let board = Board { size, king: position[0], knights: position[1..].to_vec() };
            let moves = camelot::reference::best_gathering(&board).map(|best| best.moves());
            assert_eq!(moves, game.get(&position).copied(), "{board}");
        }
    }
}
