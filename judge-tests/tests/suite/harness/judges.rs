//! `--judge`, and `scripts/paste.sh`.

use crate::support::*;
use assert_cmd::assert::Assert;
use judge_tests::build::compilation::{OverflowChecks, compile};
use judge_tests::judge::solution::source_of;
use judge_tests::problem::Problem;
use predicates::prelude::*;
use predicates::str::{contains, is_match};

const JUDGES: [(&Problem, &str, &str); 7] = [
    (CUBE, "byoi", "Submit to the Belarus IOI training camp.\n"),
    (CUBE, "timus", "Timus 1301. It takes Rust"),
    (CUBE, "poj", "Warning: POJ takes no Rust"),
    (KNIGHTL, "hackerrank", "It takes Rust"),
    (CAMELOT, "usaco", "Warning: both take no Rust"),
    (CAMELOT, "luogu", "Luogu P1930. It takes Rust"),
    (CAMELOT, "ioi", "DMOJ probably takes Rust"),
];

fn judge(problem: &Problem, flags: &str, line: &str) -> Assert {
    Folder::new()
        .judge_shell("judge.sh", problem, flags, line)
        .assert()
        .append_context("flags", flags.to_string())
}

#[test]
fn every_pasted_text_passes_its_judge() {
    require_right_solutions();
    let folder = Folder::new();
    for (problem, judge, advice) in JUDGES {
        let line = format!("{} --judge {judge}", problem.name);
        let text = stdout_of(
            &folder.script(&format!("paste.sh {line}")).assert().success().stderr(contains(advice)),
        );
        let uses_files = ["byoi", "usaco"].contains(&judge);
        assert_eq!(text.contains("const USE_FILES: bool = true;"), uses_files, "{judge}");
        let binary = compile(problem.name, &text, OverflowChecks::On).unwrap();
        folder.script(&format!("judge.sh {line} {NO_HURRY} --")).arg(binary).assert().success();
        folder
            .script(&format!(
                "stress.sh --judge {judge} --count 14 --generated-only --seed 1 {NO_HURRY}"
            ))
            .assert()
            .success();
    }
    let plain = folder.script("paste.sh camelot").assert().stdout(source_of(CAMELOT).unwrap());
    plain.stderr(contains("With --judge luogu, submit to Luogu P1930"));
}

#[test]
fn each_judge_has_its_wording() {
    let says = |line| format!(r#"cd /; "$0" | sed 's/NO SOLUTION/{line}/'"#);
    judge(CUBE, "--judge poj", &says("no")).success();
    judge(CUBE, "", &says("no")).code(1).stdout(contains("Hint: it passes with `--judge poj`.\n"));
    judge(CUBE, "--judge timus", &says("No solution  ")).success();
    judge(CUBE, "", &says("No solution")).success();
    let run = judge(CUBE, "--judge timus", &says("No Solution")).code(1);
    run.stdout(
        contains("line 1: the spacing or letter case differs").and(contains("passes with").not()),
    );
}

#[test]
fn a_program_gets_only_what_its_judge_gives() {
    let streams = r#"cd /; "$0""#;
    let files = r#""$0" </dev/null >/dev/null"#;
    judge(CAMELOT, "--judge luogu", streams)
        .success()
        .stdout(contains("AC").and(is_match("AC .*/forty_rows").unwrap()));
    judge(CAMELOT, "--judge usaco", files)
        .success()
        .stdout(contains("forty_rows: usaco has no such input"));

    let folder = Folder::new();
    let (input, answer) = sample(CAMELOT);
    folder.write_case("cases/sample", input, answer);
    let fails = |judge: &str, line: &str| {
        let flags = format!("--judge {judge} --cases cases");
        let run = folder.judge_shell("judge.sh", CAMELOT, &flags, line).assert();
        run.code(1).stdout(contains("Total: 0 passed"))
    };
    fails("usaco", streams).stdout(contains("passes with `--judge luogu`"));
    fails("luogu", files).stdout(contains("passes with `--judge usaco`"));
    // Half of each is not enough.
    fails("usaco", r#""$0" && cat camelot.out && rm camelot.out"#)
        .stdout(contains("sample: it wrote no camelot.out"));
    fails("luogu", r#""$0" >camelot.out"#);
}

#[test]
fn no_hint_rests_on_a_limit_that_is_not_known() {
    let folder = Folder::new();
    folder.write_case("cases/a", "", "0");
    let mut judge = folder.script(&format!("judge.sh --judge timus --cases cases {NO_HURRY} --"));
    let run = judge.arg(actor()).args(["touch", "70"]).assert().code(1);
    run.stdout(contains("MLE").and(contains("passes with").not()));
}

#[test]
fn a_hint_needs_the_case_to_fail_three_more_times() {
    // Run 1 gives the verdict, and run 2 is under the other judge.
    for (right_runs, has_a_hint, runs) in
        [("2|3", false, 3), ("2|5", false, 5), ("2|6", true, 5), ("none", false, 2)]
    {
        for failure in ["echo 7", "exit 3"] {
            let folder = Folder::classroom(&[]);
            let line = format!(
                "cd '{}'; echo >>runs
                 case $(($(wc -l <runs))) in {right_runs}) echo 0;; *) {failure};; esac",
                folder.path("").display()
            );
            let run = folder.judge_shell("judge.sh", KNIGHTL, "--cases cases", &line).assert();
            let report = stdout_of(&run.code(1));
            assert_eq!(report.contains("Hint: it passes with"), has_a_hint, "{line}: {report}");
            assert_eq!(folder.read("runs").len(), runs, "{line}");
        }
    }
}

#[test]
fn no_hint_is_sought_under_the_judge_in_force() {
    let folder = Folder::classroom(&[]);
    let line = format!("echo >>'{}'; echo 7", folder.path("runs").display());
    let flags = "--judge hackerrank --cases cases";
    folder.judge_shell("judge.sh", KNIGHTL, flags, &line).assert().code(1);
    assert_eq!(folder.read("runs").len(), 1);
}

#[test]
fn knightl_may_answer_in_the_output_path() {
    for flags in ["", "--judge hackerrank"] {
        judge(KNIGHTL, flags, r#"echo debugging; "$0" >"$OUTPUT_PATH""#).success();
        judge(KNIGHTL, flags, r#": >"$OUTPUT_PATH"; "$0"; echo; echo"#).success();
    }
}

#[test]
fn ioi_gets_one_word_on_a_chessboard() {
    let folder = Folder::new();
    let logged = format!(r#"tee -a '{}' | "$0""#, folder.path("log").display());
    let run = folder
        .judge_shell(
            "stress.sh",
            CAMELOT,
            "--judge ioi --count 10 --seed 1 --generated-only",
            &logged,
        )
        .assert();
    run.success().stdout(contains("no failure in 10 cases"));
    assert_eq!(folder.read("log").lines().count(), 10);
    folder.judge_shell("judge.sh", CAMELOT, "--judge ioi", &logged).assert().success();
    assert!(folder.read("log").contains("\nD4A3A8H1H8\n"));
    for word in folder.read("log").lines() {
        let squares: Vec<_> = word.as_bytes().chunks(2).collect();
        for (index, square) in squares.iter().enumerate() {
            assert!(
                matches!(square, [b'A'..=b'H', b'1'..=b'8']) && !squares[..index].contains(square),
                "{word}"
            );
        }
    }
    let only_the_word = r#"read -r word; cd /; echo "$word" | "$0""#;
    judge(CAMELOT, "", only_the_word).code(1).stdout(contains("passes with `--judge ioi`"));
}

#[test]
fn a_folders_inputs_stay_as_they_are_and_its_answers_take_the_wording() {
    let folder = Folder::new();
    folder.write_case("cases/a", "2 1\r\n1 1\r\n2 1", "No Solution\r\n");
    let line = r#"cmp - cases/a.in && echo no"#;
    folder.judge_shell("judge.sh", CUBE, "--judge poj --cases cases", line).assert().success();
}

#[test]
fn an_answer_in_a_file_of_another_name_is_told_where_it_belongs() {
    let folder = Folder::classroom(&[]);
    for (problem, file, place) in [
        ("camelot", "output.txt", "on standard output or in camelot.out"),
        ("camelot --judge usaco", "output.txt", "in camelot.out"),
        ("camelot --judge luogu", "camelot.out", "on standard output"),
        ("knightl", "output.txt", "on standard output"),
    ] {
        let judge = |line: String| {
            let mut judge =
                folder.class_script(&format!("judge.sh {problem} --cases cases -- sh -c"));
            verdicts(&judge.arg(line).assert().code(1)).concat()
        };
        let reason = format!("WA a: it wrote {file}, but the answer belongs {place}");
        assert_eq!(judge(format!("echo 0 >{file}")), reason);
        assert!(judge("echo 1 | tee log camelot.out".into()).ends_with(r#"found "1""#));
    }
}
