//! `scripts/export.sh`.

use crate::support::*;
use judge_tests::cases::case::Case;
use judge_tests::cases::store;
use judge_tests::catalogue::camelot::Board;
use judge_tests::catalogue::cube_maze::Maze;
use predicates::prelude::*;
use predicates::str::{contains, is_match};

fn export(folder: &Folder, line: &str) -> Vec<Case> {
    let listing = stdout_of(&folder.script(&format!("export.sh {line} set")).assert().success());
    let set = store::load(&folder.path("set")).unwrap();
    let numbered = listing.lines().filter(|line| !line.starts_with("skipped"));
    assert!(
        numbered.map(|line| line.split(' ').next().unwrap()).eq(set.iter().map(|case| &case.name)),
        "{listing}"
    );
    set
}

fn inputs(set: &[Case]) -> Vec<String> {
    set.iter().map(|case| String::from_utf8(case.input.clone()).unwrap()).collect()
}

#[test]
fn a_set_has_at_least_10_cases_from_small_to_large() {
    require_right_solutions();
    let lines = [
        "cube_maze",
        "cube_maze --judge timus",
        "knightl",
        "camelot",
        "camelot --judge luogu",
        "camelot --judge ioi",
    ];
    for line in lines {
        let folder = Folder::new();
        let mut inputs = inputs(&export(&folder, line));
        assert!(inputs.len() >= 10 && inputs.is_sorted_by_key(String::len), "{line}");
        assert_eq!(inputs.iter().any(|input| input.starts_with("40 26")), line.ends_with("luogu"));
        assert_eq!(
            inputs.iter().all(|input| !input.contains(' ')),
            line.ends_with("ioi") || line == "knightl"
        );
        inputs.sort();
        assert!(inputs.windows(2).all(|pair| pair[0] != pair[1]), "{line}");
        folder.script(&format!("judge.sh {line} --cases set {NO_HURRY}")).assert().success();
    }
}

#[test]
fn generated_inputs_fill_a_small_set_up() {
    // A checkout whose only case is the sample, as a problem that has just been added has.
    let (folder, (input, answer)) = (Folder::new(), sample(CAMELOT));
    folder.write_case("judge-tests/cases/camelot/sample", input, answer);
    let mut export = folder.script("export.sh camelot set");
    let run = export.env("CARGO_MANIFEST_DIR", folder.path("judge-tests")).assert().success();
    assert_eq!(stdout_of(&run).matches(" generated: ").count(), 9);
    assert_eq!(folder.count_files("set"), 2 * 10);
}

#[test]
fn answers_take_the_judges_wording_and_lines_stay_as_stored() {
    let set = export(&Folder::new(), "cube_maze --judge poj");
    assert!(set.iter().any(|case| case.expected == "no\n"));
    assert!(set.iter().all(|case| case.expected != "NO SOLUTION\n"));
    let full_board = stored_case(CAMELOT, "full_board_on_one_line").0;
    assert!(inputs(&export(&Folder::new(), "camelot")).contains(&full_board));
}

#[test]
fn the_strict_cases_reach_every_bound() {
    let inputs = |problem| inputs(&export(&Folder::new(), problem));
    let boards: Vec<_> = inputs("camelot").iter().map(|text| Board::parse(text).unwrap()).collect();
    for size in [[1, 1], [30, 1], [1, 26], [30, 26]] {
        assert!(boards.iter().any(|board| board.size == size), "{size:?}");
    }
    for knights in [0, 780] {
        assert!(boards.iter().any(|board| board.knights.len() == knights), "{knights}");
    }
    assert!(boards.iter().any(|board| board.king == [29, 25]));
    let mazes: Vec<_> = inputs("cube_maze").iter().map(|text| Maze::parse(text).unwrap()).collect();
    for size in [[2, 2], [10, 2], [2, 10], [10, 10]] {
        assert!(mazes.iter().any(|maze| maze.size == size), "{size:?}");
    }
    assert!(mazes.iter().any(|maze| maze.walls.len() == 180));
    assert!(
        mazes.iter().any(|maze| maze.start == [10, 10])
            && mazes.iter().any(|maze| maze.finish == [10, 10])
    );
}

#[test]
fn a_folder_is_added_without_repeats_and_answered_by_the_reference() {
    let (folder, plain) = (Folder::new(), export(&Folder::new(), "camelot").len());
    for (name, input) in [
        ("new", "2,2\r\nb1"),
        ("again", "2 2\nB 1\n"),
        ("stored", "D4A3A8H1H8"),
        ("tall", "31 1 A 1"),
    ] {
        folder.write_case(&format!("mine/{name}"), input, "99");
    }
    let set = export(&folder, "camelot --cases mine");
    assert_eq!(set.len(), plain + 1);
    assert!(set.iter().any(|case| case.input == b"2 2\nB 1\n" && case.expected == "0\n"));
    let listing = folder.script("export.sh camelot other --cases mine").assert();
    listing.stdout(is_match(r"\d\d sample\n").unwrap().and(contains("skipped tall: outside")));
}

#[test]
fn nothing_is_written_if_it_fails() {
    let folder = Folder::new();
    folder.write_case("mine/bad", "8 8\nZ 1\n", "0");
    folder.script("export.sh camelot mine").assert().code(2).stderr("error: mine: not empty\n");
    let run = folder.script("export.sh camelot new/set --cases mine").assert();
    run.code(2).stdout("").stderr(contains("mine/bad: line 2: expected a column"));
    // No file may grow, so the first write fails.
    let line = r#"trap '' XFSZ; ulimit -f 0; "$HARNESS" export knightl new/set"#;
    folder.command("bash").args(["-c", line]).assert().code(2);
    assert_eq!((folder.count_files("."), folder.count_files("mine")), (1, 2));
}

#[test]
fn an_interruption_leaves_no_part_of_a_set() {
    let folder = Folder::new();
    for number in 0..100 {
        let (column, row) = (char::from(b'A' + number / 10), number % 10 + 1);
        folder.write_case(&format!("mine/{number}"), format!("10 10 {column}{row}"), "0");
    }
    // Ctrl-C sends INT, which a job in the background ignores.
    let line = r#""$HARNESS" export camelot set --cases mine >/dev/null &
        until test -e set || ! kill -0 $!; do :; done; kill -TERM $!; wait"#;
    folder.command("bash").args(["-c", line]).assert().success();
    assert!(folder.count_files("set") > 2 * 100 && folder.count_files("set") % 2 == 0);
}
