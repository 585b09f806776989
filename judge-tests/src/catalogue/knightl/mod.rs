//! KnightL: its row in the table of problems, and an input, which is the size of the board.
//! It uses `problem` and `text`, and shares no code with the solution.

mod explain;
mod judges;
pub mod reference;

use crate::Result;
use crate::problem::words::Words;
use crate::problem::{Benchmark, Entry, Extent, Inputs, Instance, Instances, Problem, boxed};
use std::fmt;
use std::ops::RangeInclusive;

const STATEMENT_SIZES: RangeInclusive<usize> = 5..=25;

pub static PROBLEM: Problem = Problem {
    name: "knightl",
    keyword: "knightl",
    files: None,
    judges: judges::JUDGES,
    sample: "n05",
    answer_is_table: true,
    parse,
    inputs: Inputs::Every {
        all: || boxed(STATEMENT_SIZES.map(|size| Board { size })),
        beyond_statement: &["2", "3", "4", "26", "32", "33", "49", "64", "65"],
    },
    benchmarks: &[
        Benchmark { name: "knightl_25", input: || "25\n".into() },
        Benchmark { name: "knightl_100", input: || "100\n".into() },
        Benchmark { name: "knightl_250", input: || "250\n".into() },
    ],
};

pub struct Board {
    pub size: usize,
}

fn parse(text: &str) -> Result<Box<dyn Instance>> {
    let mut words = Words::new(text);
    let size = words.number("n", 2..=300)?;
    match words.word {
        None => Ok(Box::new(Board { size })),
        Some(_) => Err(words.expected("nothing after n").into()),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.size)
    }
}

impl Instance for Board {
    fn answer(&self) -> String {
        let mut table = vec![vec![String::new(); self.size - 1]; self.size - 1];
        for a in 1..self.size {
            for b in a..self.size {
                let route = reference::Search::run(self.size, a, b).route();
                let entry = route.map_or("-1".into(), |route| (route.len() - 1).to_string());
                // By the statement, (a, b) and (b, a) are one piece.
                table[b - 1][a - 1].clone_from(&entry);
                table[a - 1][b - 1] = entry;
            }
        }
        table.iter().map(|row| row.join(" ") + "\n").collect()
    }

    fn explain(&self, Entry { line: a, column: b }: Entry) -> Result<String> {
        if ![a, b].iter().all(|leg| (1..self.size).contains(leg)) {
            let most = self.size - 1;
            return Err(format!("expected A and B from 1 to {most}, found {a} and {b}").into());
        }
        Ok(explain::explain(self.size, a, b))
    }

    fn smaller(&self) -> Instances<'_> {
        boxed((2..self.size).map(|size| Board { size }))
    }

    fn within_statement(&self) -> bool {
        STATEMENT_SIZES.contains(&self.size)
    }

    fn extent(&self) -> Extent {
        Extent { sides: [self.size; 2], ..Extent::default() }
    }
}
