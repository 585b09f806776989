//! `scripts/explain.sh`.

use crate::support::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

fn explain(arguments: &str, input: impl Into<Vec<u8>>) -> Assert {
    Folder::new().script(&format!("explain.sh {arguments}")).write_stdin(input).assert()
}

#[test]
fn cube_maze_shows_walls_route_and_top_face() {
    // The walls leave one way, and it brings the top face back.
    let expected = "       1   2   3
     +---+---+---+
   1 | S |F,3|   |
     +   +   +---+
   2 | 1   2 |   |
     +---+---+---+
S is the start, F the finish; a number is the move that ends there.

  1. down  to (1, 2), top face on the near side
  2. right to (2, 2), top face on the near side
  3. up    to (2, 1), top face on top
Total: 3 moves
";
    let input = "\u{feff}3  2\r\n1 1\r\n2\t1\r\nH\r\n3 1\r\nV\r\n1 1\r\n2 1\r\n2 2";
    explain("cube_maze", input).success().stdout(expected);
}

#[test]
fn a_cube_without_a_solution_says_why() {
    let why = "The cube reaches the finish only with another face on top: NO SOLUTION\n";
    explain("cube_maze", "3 1 1 1 3 1")
        .success()
        .stdout(contains("|S*   *  F* |").and(ends_with(why)));
    let why = "The finish is walled off: NO SOLUTION\n";
    explain("cube_maze", "4 1 1 1 4 1 v 2 1")
        .success()
        .stdout(contains("|S*   * |     F |").and(ends_with(why)));
}

#[test]
fn every_saved_form_is_read() {
    for (_, bytes) in saved_forms(&sample(CAMELOT).0) {
        explain("camelot", bytes).success().stdout(ends_with("= 10 moves\n"));
    }
}

#[test]
fn knightl_shows_the_statements_route() {
    let route = "(0,0) (1,4) (2,0) (3,4) (4,0) (0,1) (4,2) (0,3) (4,4)\nTotal: 8 moves\n";
    let board = "     0  1  2  3  4\n  0  0  5  .  7  .\n  1  .  .  .  .  1\n";
    explain("knightl 1 4", "5").success().stdout(starts_with(board).and(ends_with(route)));
    explain("knightl 3 3", "5")
        .success()
        .stdout(contains("3  .  .  .  *  .").and(ends_with("-1\n")));
}

#[test]
fn camelot_shows_the_statements_routes() {
    let routes = "All meet on B5.
king   D4: 0 moves
knight A3-B5: 1 move
knight A8-C7-B5: 2 moves
knight H1-G3-F5-D4-B5: 4 moves, picks up the king on D4
knight H8-F7-D6-B5: 3 moves
Total: 0 + 1 + 2 + 4 + 3 = 10 moves
";
    let board = "  5  .  *  .  .  .  .  .  .\n  4  .  .  .  K  .  .  .  .\n  3  N  .";
    for input in [&sample(CAMELOT).0, "d4a3a8h1h8\r"] {
        explain("camelot", input).success().stdout(contains(board).and(ends_with(routes)));
    }
    explain("camelot", "3 3 A 1 B 2 C 3")
        .success()
        .stdout(contains("B2 and C3 can never meet: -1"));
}

#[test]
fn bad_or_oversized_input_gets_an_error() {
    let too_long = vec![b' '; 32_000_001];
    for (arguments, input, message) in [
        ("knightl", &b"5"[..], "expected two numbers, A B, after knightl"),
        ("knightl 0 5", b"5", "expected A and B from 1 to 4, found 0 and 5"),
        ("knightl 1 2", b"301", "line 1: expected n from 2 to 300, found \"301\""),
        ("knightl 1 2", b"5\r\n6", "line 2: expected nothing after n, found \"6\""),
        ("camelot 1 2", b"", "expected at most one FILE; see --help"),
        ("camelot", b"", "expected rows from 1 to 300, found the end of the input"),
        ("camelot", b"8 5\nF 1", "line 2: expected a column from A to E, found \"F\""),
        ("camelot", b"8 8\n\xff", "line 2: the input is not UTF-8 text"),
        ("camelot", &too_long, "the input is longer than 32000000 bytes"),
        ("cube_maze", b"3 3\n1 1\n2 2\n1 1", "line 4: expected v or h, found \"1\""),
        ("cube_maze", b"3 3\n1 1\n2 2\nv\n1\n2", "line 5: expected a wall's y after its x"),
    ] {
        explain(arguments, input).code(2).stdout("").stderr(format!("error: {message}\n"));
    }
}

#[test]
fn a_file_is_read_in_place_of_standard_input() {
    let folder = Folder::new();
    folder.write("board", sample(CAMELOT).0);
    folder.write("5", "5");
    let explain = |line| folder.script(&format!("explain.sh {line}")).write_stdin("junk").assert();
    explain("camelot board").success().stdout(ends_with("= 10 moves\n"));
    explain("knightl 1 4 5").success().stdout(ends_with("Total: 8 moves\n"));
    explain("camelot 5").code(2).stderr(starts_with("error: 5: expected columns"));
    explain("camelot absent").code(2).stderr(starts_with("error: absent: "));
}
