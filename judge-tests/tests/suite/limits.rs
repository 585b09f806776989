//! Each limit from both sides, in 256 MB of address space.

use crate::support::*;
use assert_cmd::assert::Assert;
use judge_tests::problem::Problem;
use judge_tests::problems;
use predicates::str::contains;

fn confined(problem: &Problem, input: impl Into<Vec<u8>>) -> Assert {
    Folder::new().shell(problem, r#"ulimit -v 250000; exec "$0""#).write_stdin(input).assert()
}

fn assert_as_reference(problem: &Problem, input: &str) {
    assert_answer(confined(problem, input), &(problem.parse)(input).unwrap().answer());
}

#[test]
fn sizes_beyond_the_limits_are_refused() {
    for (problem, inputs, limit) in [
        (CUBE, ["0 5", "1001 5"], "the width from 1 to 1000"),
        (CUBE, ["5 0", "5 1001"], "the height from 1 to 1000"),
        (KNIGHTL, ["1", "301"], "n from 2 to 300"),
        (CAMELOT, ["0 5", "301 5"], "the number of rows from 1 to 300"),
        (CAMELOT, ["5 0", "5 27"], "the number of columns from 1 to 26"),
    ] {
        for input in inputs {
            confined(problem, input).code(1).stdout("").stderr(contains(limit));
        }
    }
}

#[test]
fn cube_maze_from_1_to_1000() {
    assert_answer(confined(CUBE, "1 1\n1 1\n1 1\n"), "0\n");
    // Four rolls in a line bring the top back, so no detour is needed.
    assert_answer(confined(CUBE, "1000 1000\n4 1000\n1000 4\n"), "1992\n");
    assert_answer(confined(CUBE, "1 1000\n1 1\n1 1000\n"), "NO SOLUTION\n");

    // One corridor that winds through every cell: far more moves than 16 bits can count.
    let walls = (1..1000).flat_map(|y| (1..1000).map(move |x| format!("{} {y}\n", x + 1 - y % 2)));
    assert_as_reference(CUBE, &format!("1000 1000\n1 1\n1 993\nh\n{}", walls.collect::<String>()));
}

#[test]
fn knightl_from_2_to_300() {
    for size in [2, 3, 4, 26, 32, 33, 64, 65] {
        assert_as_reference(KNIGHTL, &format!("{size}\n"));
    }
    let text = stdout_of(&confined(KNIGHTL, "300\n").success());
    let table: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
    assert!(table.len() == 299 && table.iter().all(|row| row.len() == 299));
    // The ordinary knight takes 2 * ceil((n - 1) / 3) moves (OEIS A018838).
    assert_eq!(table[0][1], "200");
    for a in 1..300 {
        // KnightL(a, a) has to run down the diagonal.
        let expected = if 299 % a == 0 { (299 / a).to_string() } else { "-1".into() };
        assert_eq!(table[a - 1][a - 1], expected);
    }
}

#[test]
fn camelot_from_one_square_to_a_full_board() {
    assert_answer(confined(CAMELOT, "1 1\nA 1\nA 1\n"), "0\n");
    // The knight cannot move, so the king walks the whole column.
    assert_answer(confined(CAMELOT, "300 1\nA 1\nA 300\n"), "299\n");

    let squares =
        (1..=300).flat_map(|row| ('A'..='Z').map(move |column| format!("{column} {row}\n")));
    let full = format!("300 26\nA 1\n{}", squares.collect::<String>());
    // By an all-pairs search, which takes seconds. The benchmark repeats it as camelot_300_full.
    assert_answer(confined(CAMELOT, full.clone()), "299416\n");
    let message = "line 7803: expected at most 7800 knights, found \"A\"";
    assert_refusal(confined(CAMELOT, full + "A 1\n"), message);
}

#[test]
fn input_of_up_to_32_million_bytes() {
    for problem in problems::ALL {
        let (input, expected) = sample(problem);
        let padded = " ".repeat(32_000_000 - input.len()) + &input;
        assert_answer(confined(problem, padded.clone()), &expected);
        let message = "expected at most 32000000 bytes, found more";
        assert_refusal(confined(problem, padded + " "), message);
        // A byte that is not text takes three once it is decoded.
        confined(problem, vec![0x80; 32_000_000]).code(1).stderr(contains("line 1: expected"));
    }
}

#[test]
fn a_source_file_has_at_most_50_000_bytes() {
    for problem in problems::ALL {
        assert!(judge_tests::compile::source_of(problem).unwrap().len() <= 50_000);
    }
}
