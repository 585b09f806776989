//! Outside code builds these types as literals and implements `Instance`. That has to keep working.

use crate::support::*;
use judge_tests::cases::{self, Case};
use judge_tests::problem::{Entry, Inputs, Instance, Instances, Problem, Shape};
use judge_tests::problems::camelot::Board;
use judge_tests::rng::Rng;
use std::{fmt, iter};

struct Echo;

impl fmt::Display for Echo {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "echo")
    }
}

impl Instance for Echo {
    fn answer(&self) -> String {
        self.to_string()
    }

    fn explain(&self, _: Entry) -> judge_tests::Result<String> {
        Ok(self.to_string())
    }

    fn smaller(&self) -> Instances<'_> {
        Box::new(iter::empty())
    }

    fn within_statement(&self) -> bool {
        true
    }
}

static ECHO: Problem = Problem {
    name: "echo",
    files: None,
    answer_is_table: false,
    parse: |_| Ok(Box::new(Echo)),
    inputs: Inputs::Random(&[Shape {
        name: "any",
        share: 1,
        beyond_statement: false,
        generate: |_| Box::new(Echo),
    }]),
    benchmarks: &[],
};

#[test]
fn an_outside_problem_saves_and_loads_its_cases() {
    let (folder, Inputs::Random(shapes)) = (Folder::new(), &ECHO.inputs) else {
        panic!("no shapes")
    };
    let echo = (shapes[0].generate)(&mut Rng::new(1, 0));
    let case =
        Case { name: "a.b".into(), input: echo.laid_out().into(), expected: " Echo,\r\n".into() };
    assert_eq!(cases::save(&folder.path(""), &case).unwrap(), folder.path("a.b.in"));
    let Case { name, input, expected } = cases::load(&folder.path("")).unwrap().remove(0);
    assert_eq!((&*name, &input[..], &*expected), ("a.b", &b"echo\n"[..], " Echo,\r\n"));
}

#[test]
fn a_board_prints_one_piece_to_a_line() {
    let board = Board { size: [3, 4], king: [0, 1], knights: vec![[2, 3], [0, 0]] };
    assert_eq!(board.to_string(), "3 4\nB 1\nD 3\nA 1\n");
}
