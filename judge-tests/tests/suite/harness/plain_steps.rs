//! No Camelot input within the statement is so hard that a right, plain program in a slow language
//! would fail it. The boards of over 30 rows that `--judge luogu` adds are not covered.
//!
//! The steps are counted by `examples/camelot/plain.rs` itself, with a counter put into it.

use crate::support::*;
use judge_tests::build::compilation::{OverflowChecks, compile};
use judge_tests::catalogue::camelot::effort::suits_a_plain_program;
use judge_tests::catalogue::camelot::{Board, squares};
use judge_tests::problem::rng::Rng;
use judge_tests::problem::{Inputs, Instance};
use std::path::PathBuf;

const MOST_STEPS_AS_STORED: usize = 700_000;
const MOST_STEPS: usize = 1_200_000;

struct Counter {
    folder: Folder,
    /// It prints its steps in place of its answer.
    program: PathBuf,
}

impl Counter {
    fn new() -> Counter {
        let mut source = include_str!("../../../examples/camelot/plain.rs").to_string();
        for old_and_new in [
            ["let mut best = FAR;", "let (mut best, mut steps) = (FAR, 0);"],
            ["for &carrier in knights {", "for &carrier in knights { steps += 1;"],
            ["    best\n}", "    steps\n}"],
            // The compiler's default edition is older than the example's.
            ["in\n            [(1, 2)", "in vec![(1, 2)"],
        ] {
            source = edit(&source, old_and_new, "the edits in harness/plain_steps.rs");
        }
        let program = built(compile("counter", &source, OverflowChecks::Off));
        Counter { folder: Folder::new(), program }
    }

    /// On the board as it is, and then on each of its mirror images.
    fn steps(&self, board: &Board) -> [usize; 4] {
        board.images().map(|image| {
            let mut counter = self.folder.command(&self.program);
            let run = counter.write_stdin(image.to_string()).assert().success();
            stdout_of(&run).trim().parse().unwrap()
        })
    }
}

#[test]
fn stored_cases_take_few_steps() {
    let counter = Counter::new();
    for case in stored_cases(CAMELOT) {
        let board = Board::parse(&String::from_utf8(case.input).unwrap()).unwrap();
        if board.within_statement() {
            let steps = counter.steps(&board);
            assert!(steps[0] <= MOST_STEPS_AS_STORED, "{}: {steps:?}", case.name);
            assert!(steps.iter().all(|&it| it <= MOST_STEPS), "{}: {steps:?}", case.name);
        }
    }
}

/// So many turns of all shapes, each by its share.
fn assert_generated_inputs_take_few_steps(turns: usize) {
    let Inputs::Random(shapes) = CAMELOT.inputs else { panic!("no shapes") };
    let (counter, rng) = (Counter::new(), &mut Rng::new(2, 0));
    for shape in shapes.iter().filter(|shape| !shape.beyond_statement) {
        for _ in 0..turns * shape.share {
            let board = Board::parse(&(shape.generate)(rng).to_string()).unwrap();
            // No board takes more steps than it has meetings, times pick-ups, times carriers.
            let squares = board.size[0] * board.size[1];
            if squares * squares * board.knights.len() > MOST_STEPS {
                let steps = counter.steps(&board);
                assert!(steps.iter().all(|&it| it <= MOST_STEPS), "{steps:?}: {board}");
            }
        }
    }
}

#[test]
fn generated_inputs_take_few_steps() {
    assert_generated_inputs_take_few_steps(2);
}

#[test]
#[ignore = "slow"]
fn so_do_those_of_a_long_round() {
    assert_generated_inputs_take_few_steps(15);
}

#[test]
fn the_generator_refuses_just_the_boards_that_take_too_many() {
    let counter = Counter::new();
    let mut refused = 0;
    // A block of knights in one corner of ever larger boards, and the king in the opposite one.
    let knights: Vec<_> = squares([11, 11]).collect();
    for side in 16..=26 {
        let board = Board { size: [side; 2], king: [side - 1; 2], knights: knights.clone() };
        let steps = counter.steps(&board);
        let takes_few = steps.iter().all(|&it| it <= MOST_STEPS);
        assert_eq!(suits_a_plain_program(&board), takes_few, "{steps:?}: {board}");
        refused += usize::from(!takes_few);
    }
    assert!((1..11).contains(&refused), "{refused}");
}
