//! Each limit from both sides, in 256 MB of address space.

use crate::support::*;
use judge_tests::problem::Problem;

pub fn confined(problem: &Problem, input: impl Into<Vec<u8>>) -> Solved {
    Solved::by(&mut Folder::new().shell(problem, r#"ulimit -v 250000; exec "$0""#), problem, input)
}

pub fn assert_as_reference(problem: &Problem, input: &str) {
    confined(problem, input).assert_answer(&(problem.parse)(input).unwrap().answer());
}

pub fn assert_refused(problem: &Problem, inputs: [&str; 2], limit: &str) {
    for input in inputs {
        confined(problem, input).assert_refusal_with(limit);
    }
}

pub fn assert_reads_up_to_32_million_bytes(problem: &Problem) {
    let (input, expected) = sample(problem);
    let padded = " ".repeat(32_000_000 - input.len()) + &input;
    confined(problem, padded.clone()).assert_answer(&expected);
    let message = "expected at most 32000000 bytes, found more";
    confined(problem, padded + " ").assert_refusal(message);
    // A byte that is not text takes three once it is decoded.
    confined(problem, vec![0x80; 32_000_000]).assert_refusal_with("line 1: expected");
}
