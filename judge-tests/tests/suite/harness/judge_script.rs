//! `scripts/judge.sh`.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, is_match};

#[test]
fn our_solutions_pass_every_case() {
    require_right_solutions();
    let run = Folder::new().script(&format!("judge.sh {NO_HURRY}")).assert().success().stderr("");
    run.stdout(
        is_match(
            r"^(AC +\d+\.\d ms \w+/.+ \(\d+\.\d MB\)\n)+Total: \d+ passed, 0 failed, 0 skipped\n$",
        )
        .unwrap()
        .and(contains("cube_maze/sample").and(contains("knightl/n25")))
        .and(contains("camelot/forty_rows")),
    );
}

#[test]
fn cases_outside_the_strict_form_are_skipped_for_other_programs() {
    for (problem, expected) in [
        (CUBE, "empty_sections h_before_v repeated_sections_and_walls walls_on_the_rim"),
        (
            CAMELOT,
            "forty_rows full_board_of_forty_rows knights_never_meet three_hundred_rows two_knights_on_one_square",
        ),
    ] {
        let line = format!("judge.sh {} {NO_HURRY} --", problem.name);
        let report =
            stdout_of(&Folder::new().script(&line).arg(right_solution(problem)).assert().success());
        let skipped = report.lines().filter(|line| line.starts_with("skipped"));
        let names: Vec<_> = skipped.map(|line| between(line, "/", ":")).collect();
        // A case that is added later may be skipped too.
        assert!(expected.split(' ').all(|name| names.contains(&name)), "{names:?}");
        assert!(!names.contains(&"sample"));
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
    assert_eq!(
        verdicts(&run),
        [
            "AC a",
            "AC b",
            "AC c",
            "WA d: line 1, word 2: expected \"SOLUTION\", found \"WAY\"",
            "WA e: line 1, word 2: expected \"SOLUTION\", found the end of the output",
            "WA f: expected the end of the output, found \"here\"",
            "RE g: exit status: 3: oops; the answer was right, but the status must be 0",
        ]
    );
}

#[test]
fn the_first_failure_is_shown_in_full_and_every_one_with_its_errors() {
    let folder = Folder::new();
    folder.write_case("a", (1..=50).map(|line| format!("{line}\n")).collect::<String>(), "1\n");
    folder.write_case("b\x1b", "", "2\n");
    let line = r"echo FileNotFoundException >&2; printf '\033[2J'";
    let run = folder.judge_shell("judge.sh", KNIGHTL, "--cases .", line).assert().code(1);
    let report = stdout_of(&run);
    let details: Vec<_> = report.lines().filter_map(|line| line.strip_prefix("    ")).collect();
    let errors = "Standard error:/FileNotFoundException";
    let answer =
        r#"The program's answer (WA, line 1, word 1: expected "1", found "\u{1b}[2J"):/\u{1b}[2J"#;
    let input = "Input:/1/2/3/4/5/6/7/8/9/... 41 lines more";
    assert_eq!(details.join("/"), format!("{input}/Right answer:/1/{answer}/{errors}/{errors}"));
    assert!(!report.contains('\x1b'));
}

#[test]
fn a_long_report_on_standard_error_keeps_its_start_and_end() {
    let folder = Folder::new();
    folder.write_case("a", "", "1");
    let line = "{ echo ERROR: overflow; seq 300000; sleep 0.1; echo ABORTING; } >&2; exit 1";
    let run = folder.judge_shell("judge.sh", KNIGHTL, "--cases .", line).assert().code(1);
    run.stdout(
        contains("error:\n    ERROR: overflow\n    1\n")
            .and(contains("    300000\n    ABORTING\n")),
    );
}

#[test]
fn a_trace_names_the_users_file_and_is_shown_once() {
    let source =
        r#"read -r line; echo "main: main.c:$line: f: Assertion \`n' failed." >&2; exit 1"#;
    let folder = Folder::classroom(&[("mine.c", source)]);
    for (name, line) in [("a", "3"), ("b", "3"), ("c", "8")] {
        folder.write_case(&format!("cases/{name}"), line, "0");
    }
    let run = folder.class_script("judge.sh knightl --cases cases mine.c").assert().code(1);
    assert_eq!(verdicts(&run)[1], "RE b: failed assertion at mine.c:3: n");
    let report = stdout_of(&run);
    let traces = report.lines().filter_map(|line| line.strip_prefix("    main: mine.c:"));
    assert_eq!(traces.map(|trace| &trace[..1]).collect::<String>(), "38");
}
