//! `scripts/judge.sh`, and what all scripts share.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, is_match, starts_with};
use std::fs;

#[test]
fn every_script_answers_help() {
    for name in ["judge.sh", "stress.sh", "explain.sh", "bench.sh", "check.sh"] {
        let run = Folder::new().script(name).arg("--help").assert();
        run.success().stdout(starts_with(format!("Usage: {name}")));
    }
}

#[test]
fn a_wrong_call_or_a_broken_harness_exits_with_2() {
    let folder = Folder::new();
    folder.write("lonely/a.in", "5\n");
    fs::create_dir(folder.path("empty")).unwrap();
    for (line, message) in [
        ("judge.sh chess", "no problem \"chess\"; there are cube_maze, knightl, camelot"),
        ("judge.sh knightl --seed 1", "unexpected \"--seed\""),
        ("judge.sh knightl --cases", "--cases needs a value"),
        ("judge.sh knightl --cases empty", "empty: no cases"),
        ("judge.sh knightl --cases lonely", "lonely/a.out: "),
        ("judge.sh knightl --time-limit 0", "--time-limit takes seconds above 0"),
        ("judge.sh knightl -- ./absent", "cannot start ./absent"),
        ("stress.sh knightl -- ./absent", "cannot start ./absent"),
        ("stress.sh knightl --", "expected a COMMAND"),
        ("stress.sh -- cat", "name the PROBLEM"),
        ("stress.sh --count 0", "--count takes a number from 1"),
        ("stress.sh --seed x", "--seed takes a whole number"),
        ("bench.sh chess", "no input's name starts with \"chess\""),
    ] {
        folder.script(line).assert().code(2).stderr(starts_with("error: ").and(contains(message)));
    }
}

#[test]
fn our_solutions_pass_every_case() {
    let run = Folder::new().script(&format!("judge.sh {NO_HURRY}")).assert().success().stderr("");
    run.stdout(
        is_match(r"^(AC +\d+\.\d ms \w+/\w+\n)+Total: \d+ passed, 0 failed, 0 skipped\n$")
            .unwrap()
            .and(contains("cube_maze/sample").and(contains("knightl/n25")))
            .and(contains("camelot/forty_rows")),
    );
}

#[test]
fn cases_outside_the_strict_form_are_skipped_for_other_programs() {
    for (problem, expected) in [
        (CUBE, "empty_sections h_before_v repeated_sections_and_walls walls_on_the_rim"),
        (CAMELOT, "forty_rows knights_never_meet three_hundred_rows two_knights_on_one_square"),
    ] {
        let line = format!("judge.sh {} {NO_HURRY} --", problem.name);
        let report =
            stdout_of(&Folder::new().script(&line).arg(solution(problem)).assert().success());
        let skipped = report.lines().filter(|line| line.starts_with("skipped"));
        let names: Vec<_> = skipped.map(|line| between(line, "/", ":")).collect();
        assert_eq!(names.join(" "), expected);
    }
}

#[test]
fn each_case_of_a_folder_gets_its_verdict() {
    let folder = Folder::new();
    // The program runs its input as a script, so no input here is in the strict form.
    for (name, script) in [
        ("a", "printf ' no\\r\\nSolution'"),
        ("b", "echo ignored; echo NO SOLUTION >output.txt"),
        ("c", "test ! -e output.txt && cmp input.txt - && echo NO SOLUTION"),
        ("d", "echo NO WAY"),
        ("e", "echo NO"),
        ("f", "echo NO SOLUTION here"),
        ("g", "echo NO SOLUTION; echo oops >&2; exit 3"),
    ] {
        folder.write(&format!("mine/{name}.in"), script);
        folder.write(&format!("mine/{name}.out"), "NO SOLUTION\n");
    }
    folder.write("input.txt", "exit 9");
    let line = format!("judge.sh cube_maze --cases mine {NO_HURRY} -- sh input.txt");
    let run = folder.script(&line).assert().code(1);
    let run = run.stdout(ends_with("Total: 3 passed, 4 failed, 0 skipped\n"));
    let report = stdout_of(&run);
    let cases = report.lines().filter_map(|line| line.split_once(" ms cube_maze/"));
    assert_eq!(
        cases.map(|(start, end)| format!("{} {end}", &start[..2])).collect::<Vec<_>>(),
        [
            "AC a",
            "AC b",
            "AC c",
            "WA d: line 1, word 2: expected \"SOLUTION\", found \"WAY\"",
            "WA e: line 1, word 2: expected \"SOLUTION\", found the end of the output",
            "WA f: expected the end of the output, found \"here\"",
            "RE g: exit status: 3: oops",
        ]
    );
}

#[test]
fn relative_paths_in_a_command_work() {
    let folder = Folder::new();
    std::os::unix::fs::symlink(solution(KNIGHTL), folder.path("a.out")).unwrap();
    folder.write("mine.sh", r#"exec "$(dirname "$0")/a.out""#);
    for command in ["./a.out", "sh mine.sh"] {
        let run = folder.script(&format!("judge.sh knightl {NO_HURRY} -- {command}")).assert();
        run.success().stdout(contains("21 passed"));
    }
}
