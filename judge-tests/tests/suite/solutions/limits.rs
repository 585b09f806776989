//! Each limit from both sides, in 256 MB of address space.

use crate::support::*;
use assert_cmd::assert::Assert;
use judge_tests::problem::Problem;
use predicates::str::contains;

pub fn confined(problem: &Problem, input: impl Into<Vec<u8>>) -> Assert {
    Folder::new().shell(problem, r#"ulimit -v 250000; exec "$0""#).write_stdin(input).assert()
}

pub fn assert_as_reference(problem: &Problem, input: &str) {
    assert_answer(confined(problem, input), &(problem.parse)(input).unwrap().answer());
}

pub fn assert_refused(problem: &Problem, inputs: [&str; 2], limit: &str) {
    for input in inputs {
        confined(problem, input).code(1).stdout("").stderr(contains(limit));
    }
}

pub fn assert_reads_up_to_32_million_bytes(problem: &Problem) {
    let (input, expected) = sample(problem);
    let padded = " ".repeat(32_000_000 - input.len()) + &input;
    assert_answer(confined(problem, padded.clone()), &expected);
    let message = "expected at most 32000000 bytes, found more";
    assert_refusal(confined(problem, padded + " "), message);
    // A byte that is not text takes three once it is decoded.
    confined(problem, vec![0x80; 32_000_000]).code(1).stderr(contains("line 1: expected"));
}
