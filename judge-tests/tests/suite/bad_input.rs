//! Each kind of bad input, with its message.

use crate::support::*;
use judge_tests::problem::Problem;
use judge_tests::problems;
use judge_tests::rng::Rng;
use predicates::str::is_match;

/// Each row is the input, the line at fault, what was expected there and what was found.
/// Line 0 stands for the end of the input.
fn assert_messages(problem: &Problem, rows: &[(&[u8], usize, &str, &str)]) {
    let folder = Folder::new();
    for &(input, line, expected, found) in rows {
        let message = match line {
            0 => format!("expected {expected}, found the end of the input"),
            _ => format!("line {line}: expected {expected}, found \"{found}\""),
        };
        assert_refusal(folder.solve(problem, input), &message);
    }
}

#[test]
fn cube_maze() {
    let (width, together) = ("the width from 1 to 1000", "a wall's x and y on one line");
    assert_messages(
        CUBE,
        &[
            (b"", 0, width, ""),
            (b"4 3\n1 1\n2", 0, "y from 1 to 3", ""),
            (b"4 3\n1 1\n2 2\nv\n1", 0, "a wall's y from 1 to 3", ""),
            (b"Test 1\n4 3\n1 1\n2 2\n", 1, width, "Test"),
            (b"4 3\r\none 1\r\n", 2, "x from 1 to 4", "one"),
            (b"4 18446744073709551619", 1, "the height from 1 to 1000", "18446744073709551619"),
            (b"4 3\r1 1\r3 4\r", 3, "y from 1 to 3", "4"),
            (b"4 3\n0 1\n", 2, "x from 1 to 4", "0"),
            (b"4 3\n1 1\n2 2\n1 1\n", 4, "v or h", "1"),
            (b"4 3\n1 1\n2 2\nv\n5 1\n", 5, "a wall's x from 0 to 4", "5"),
            (b"4 3\n1 1\n2 2\nv\n-1 1\n", 5, "a wall's x from 0 to 4", "-1"),
            (b"4 3\n1 1\n2 2\nv\n1 0\n", 5, "a wall's y from 1 to 3", "0"),
            (b"4 3\n1 1\n2 2\nh\n0 1\n", 5, "a wall's x from 1 to 4", "0"),
            (b"4 3\n1 1\n2 2\nh\n1 4\n", 5, "a wall's y from 0 to 3", "4"),
            (b"4 3\n1 1\n2 2\nv\n1\n2 2\n3\n", 5, together, "1"),
            ("4 3\n1 1\n2 2\n\u{4bb}\n".as_bytes(), 4, "v or h", r"\u{4bb}"),
            (b"4 3\n\xff\0", 2, "x from 1 to 4", r"\u{fffd}\u{0}"),
            (b"4 3\n1 1\n2 2\nv\n1 1\nvoila\n", 6, "v or h", "voila"),
        ],
    );
}

#[test]
fn knightl() {
    let n = "n from 2 to 300";
    assert_messages(
        KNIGHTL,
        &[
            (b" \n", 0, n, ""),
            (b"five", 1, n, "five"),
            (b"Input:\n5\n", 1, n, "Input:"),
            (b"\n\n-5", 3, n, "-5"),
            (b"5.0", 1, n, "5.0"),
            (&[b'9'; 1000], 1, n, "999999999999999999999999..."),
            ("1\u{41e}".as_bytes(), 1, n, r"1\u{41e}"),
            (b"\x80\x1b", 1, n, r"\u{fffd}\u{1b}"),
            (b"\xff\xfe5\0\n", 1, n, r"5\u{fffd}"),
            (b"5\r\n6\r\n", 2, "nothing after n", "6"),
        ],
    );
}

#[test]
fn camelot() {
    let (rows, column) = ("the number of rows from 1 to 300", "a column from A to E");
    assert_messages(
        CAMELOT,
        &[
            (b"", 0, rows, ""),
            (b"8 5\n", 0, column, ""),
            (b"8 5\nD 4\nA", 0, "a row from 1 to 8", ""),
            (b"Camelot\n8 5\nD 4\n", 1, rows, "Camelot"),
            (b"D4 A3\n", 1, rows, "D4"),
            (b"D4I3", 1, "a column from A to H", "I3"),
            (b"8 5\r\nD four\r\n", 2, "a row from 1 to 8", "four"),
            (b"8 5\nD 18446744073709551617", 2, "a row from 1 to 8", "18446744073709551617"),
            (b"8 5\rD 4\rF 1\r", 3, column, "F"),
            (b"8 5\nD 4\nA 9\n", 3, "a row from 1 to 8", "9"),
            (b"8 5\nD 0\n", 2, "a row from 1 to 8", "0"),
            ("8 5\n\u{410} 4\n".as_bytes(), 2, column, r"\u{410}"),
            (b"8 5\n\xc0 4\n", 2, column, r"\u{fffd}"),
            (b"8 5\nD 4\nA 3\n10\n", 4, column, "10"),
        ],
    );
}

/// The harness is laxer than the solutions, but never stricter, and never reads another meaning.
#[test]
fn damaged_inputs_get_the_harnesss_answer_or_one_line_of_error() {
    let (folder, mut rng) = (Folder::new(), Rng::new(1, 0));
    let signs: Vec<char> =
        "01239  \n\n\r\t,;-+.vhVAdZ\0\u{1a}\u{a0}\u{feff}\u{410}\u{b2}".chars().collect();
    let samples = problems::ALL.map(|problem| (problem, sample(problem).0));
    for (problem, text) in samples.into_iter().chain([(CAMELOT, "D4A3A8H1H8".into())]) {
        let (binary, mut accepted) = (solution(problem), 0);
        for _ in 0..100 {
            let mut input: Vec<char> = text.chars().collect();
            for _ in 0..rng.within(1..=2) {
                let place = rng.within(0..=input.len());
                let end = input.len().min(place + rng.within(0..=1));
                input.splice(place..end, rng.sample(signs.clone(), 1));
            }
            let input = String::from_iter(input);
            let run = folder
                .command(&binary)
                .write_stdin(input.clone())
                .assert()
                .append_context("input", input.clone());
            if run.get_output().status.success() {
                assert_answer(run, &(problem.parse)(&input).expect(&input).answer());
                accepted += 1;
            } else {
                run.code(1).stdout("").stderr(is_match("^error: .*\n$").unwrap());
            }
        }
        assert!(accepted > 0, "{}", problem.name);
    }
}
