//! Folders of cases as people have them.

use crate::support::*;
use assert_cmd::assert::Assert;
use predicates::str::contains;
use std::fs::File;

/// Every file holds the number 1, and the program is `cat`.
fn folder_of(names: &str) -> Folder {
    let folder = Folder::new();
    names.split(' ').for_each(|name| folder.write(&format!("cases/{name}"), "1\n"));
    folder
}

fn judge(folder: &Folder) -> Assert {
    folder.script(&format!("judge.sh knightl --cases cases {NO_HURRY} -- cat")).assert()
}

#[test]
fn every_layout_is_read_in_natural_order() {
    for (names, cases) in [
        ("10.in 10.out 2.in 2.out 1.in 1.out a.in a.out B.IN B.OUT c.In C.out", "1 2 10 a B c"),
        (
            "data/sample/1.in data/sample/1.ans data/secret/a.in data/secret/a.ans data/secret/big/b.in data/secret/big/b.ans",
            "data/sample/1 data/secret/a data/secret/big/b",
        ),
        ("01 01.a 02 02.A extra extra.a Makefile", "01 02 extra"),
        (
            "input/input00.txt output/output00.txt input/INPUT01.TXT output/Output01.txt",
            "input/input00 input/INPUT01",
        ),
        ("input000.txt output000.txt input001.txt output001.txt", "input000 input001"),
        ("a.in a.out ._a.in ._a.out .git/b.in input.txt output.txt", "a"),
    ] {
        let expected: Vec<_> = cases.split(' ').map(|name| format!("AC {name}")).collect();
        assert_eq!(verdicts(&judge(&folder_of(names)).success()), expected);
    }
}

#[test]
fn answers_are_taken_from_a_neighbouring_folder_only_for_one_named_input() {
    let folder = Folder::new();
    for (name, answer) in [("extra", "1"), ("output", "2")] {
        folder.write(&format!("{name}/output00.txt"), answer);
    }
    for (name, answer) in [("extra", "1"), ("Input", "2")] {
        folder.write(&format!("{name}/input00.txt"), "");
        for (place, cases) in [(".", name), (name, ".")] {
            let line = format!("judge.sh knightl --cases {cases} {NO_HURRY} -- echo {answer}");
            folder.script(&line).current_dir(folder.path(place)).assert().success();
        }
    }
}

#[test]
fn links_are_followed_but_not_in_circles() {
    let folder = Folder::new();
    folder.write_case("elsewhere/a", "1", "1");
    folder.link("cases/linked", folder.path("elsewhere"));
    folder.link("elsewhere/back", folder.path("cases"));
    assert_eq!(verdicts(&judge(&folder).success()), ["AC linked/a"]);
}

#[test]
fn whatever_is_left_out_is_named() {
    let folder = folder_of("a.in a.out 1301 f.out lost.out old/b.in old/b.out");
    folder.command("mkfifo").arg("cases/f.in").assert().success();
    assert_eq!(
        verdicts(&judge(&folder).success()),
        [
            "skipped 1301: it has no answer",
            "AC a",
            "skipped f.in: not a regular file",
            "skipped old/b.in: in a subfolder of a folder with cases",
            "skipped lost.out: an answer that no input uses",
        ]
    );
}

#[test]
fn an_input_without_an_answer_is_an_error() {
    for (names, input) in [
        ("a.in a.out B.IN", "B.IN"),
        ("01 01.a 02", "02"),
        ("input/input00.txt", "input/input00.txt"),
    ] {
        judge(&folder_of(names)).code(2).stderr(contains(format!("{input} has no answer")));
    }
}

#[test]
fn a_file_past_the_limit_is_refused_by_name() {
    for name in ["a.in", "a.out"] {
        let folder = folder_of("a.in a.out");
        File::create(folder.path("cases").join(name)).unwrap().set_len(32_000_001).unwrap();
        judge(&folder).code(2).stderr(format!("error: cases/{name}: longer than 32000000 bytes\n"));
    }
}

#[test]
fn answers_are_read_in_every_saved_form() {
    right_solution(KNIGHTL);
    let (folder, (input, answer)) = (Folder::new(), sample(KNIGHTL));
    for (form, bytes) in saved_forms(&answer) {
        folder.write_case(form, &input, bytes);
    }
    for flags in ["", "--judge hackerrank"] {
        let run = folder.script(&format!("judge.sh knightl --cases . {flags} {NO_HURRY}")).assert();
        run.success().stdout(contains("Total: 15 passed"));
    }
}

#[test]
fn an_ans_file_is_the_answer_whatever_the_out_file_holds() {
    let folder = folder_of("1.in 1.ans 2.in 2.out");
    folder.write("cases/1.out", "7\n");
    folder.write("cases/2.ANS", "7\n");
    assert_eq!(
        verdicts(&judge(&folder).code(1)),
        [
            "AC 1",
            "WA 2: line 1, word 1: expected \"7\", found \"1\"",
            "skipped 1.out: an answer that no input uses",
            "skipped 2.out: an answer that no input uses",
        ]
    );
}

#[test]
fn a_packages_tests_of_its_own_tools_are_skipped() {
    let why = "tests of the package's own tools";
    let kattis = folder_of(
        "data/secret/1.in data/secret/1.ans data/invalid_input/1.in \
         data/invalid_output/1.in data/invalid_output/1.ans data/invalid_output/1.out",
    );
    assert_eq!(
        verdicts(&judge(&kattis).success()),
        [
            "AC data/secret/1".into(),
            format!("skipped data/invalid_input: {why}"),
            format!("skipped data/invalid_output: {why}"),
        ]
    );
    let polygon =
        folder_of("tests/01 tests/01.a validator-tests/01 checker-tests/01 checker-tests/01.a");
    assert_eq!(
        verdicts(&judge(&polygon).success()),
        [
            "AC tests/01".into(),
            format!("skipped checker-tests: {why}"),
            format!("skipped validator-tests: {why}"),
        ]
    );
}
