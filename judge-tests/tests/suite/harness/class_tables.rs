//! `judge.sh` on a class: a row for every pupil, and a reason on every row.

use crate::support::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, is_match, starts_with};

/// Each of `rows` is a pattern for one line, and each line fits a terminal.
fn assert_rows(run: Assert, rows: &[&str]) -> Assert {
    let report = stdout_of(&run);
    assert!(report.lines().all(|line| line.chars().count() <= 120), "{report}");
    run.stdout(
        is_match(format!(
            r"^program +verdict +passed +time +memory +first failure\n{}\n$",
            rows.join(r"\n")
        ))
        .unwrap(),
    )
}

#[test]
fn a_class_gets_a_row_each_and_like_mistakes_stand_together() {
    let folder = Folder::classroom(&[
        ("class/a.c", r#"exec "$PUPIL" walks_2"#),
        ("class/b.c", TYPO),
        ("class/c.c", "kill -SEGV $$"),
        ("class/d.c", RIGHT),
        ("class/more/e.c", r#""$PUPIL" walks_2"#),
        ("class/f.c", r#"read -r size; test "$size" = '1 1' && exec yes; "$PUPIL" <camelot.in"#),
        ("class/more/notes.txt", ""),
    ]);
    for name in ["king_walks_four", "one_square"] {
        let (input, answer) = stored_case(CAMELOT, name);
        folder.write_case(&format!("two/{name}"), input, answer);
    }
    let rows = [
        r"class/d.c +AC +2/2 +[\d.]+ ms +[\d.]+ MB",
        r#"class/a.c +WA .* MB +king_walks_\w+  line 1, word 1: expected "\d+", found "\d+""#,
        r"class/more/e.c +WA .* MB +king_walks_\w+ \(same cases as above\).*",
        r"class/f.c +WA .* MB +one_square  over 16000000 bytes on standard output",
        r"class/c.c +RE +0/.*signal: 11.*",
        r"class/b.c +CE +b.c:1: error: a typo",
        r"Total: 1 passed, 5 failed",
    ];
    let run = folder.class_script("judge.sh camelot --cases two class").assert().code(1);
    assert_rows(run, &rows).stderr(contains("class/more/notes.txt"));
}

#[test]
fn a_pupil_without_a_source_has_a_row_and_changes_no_status() {
    let folder = Folder::classroom(&[
        ("class/ann/deep/a.c", "echo 0"),
        ("class/ann/notes.txt", ""),
        ("class/bob/camelot.cpp.txt", ""),
        ("class/bob/more/work.zip", ""),
        ("class/eve.cs", ""),
        ("class/.git/config", ""),
        ("class/.DS_Store", ""),
    ]);
    std::fs::create_dir(folder.path("class/dan")).unwrap();
    let judge = || folder.class_script("judge.sh camelot --cases cases class").assert().success();
    // One program still gets the full report.
    judge()
        .stdout(starts_with("AC"))
        .stderr(contains("class/dan: no source").and(contains("eve.cs")));

    folder.write("class/zoe.c", "echo 0");
    let rows = [
        r"class/ann/deep/a.c +AC .*",
        r"class/zoe.c +AC .*",
        r"class/bob +- +no source in a known language, only camelot.cpp.txt, work.zip",
        r"class/dan +- +no source: the folder is empty",
        r"class/eve.cs +- +in no known language",
        r"Total: 2 passed, 0 failed, 3 without a source",
    ];
    assert_rows(judge(), &rows);
}

#[test]
fn only_a_program_that_is_slow_on_the_three_smallest_cases_misses_the_rest() {
    let spin = "while :; do :; done";
    let folder = Folder::classroom(&[
        ("endless.c", &format!(r#"cat >>"$CALLS.inputs"; {spin}"#)),
        ("two.c", &format!("read -r n; test $n -gt 6 || {spin}")),
    ]);
    let run = folder.class_script("judge.sh knightl --time-limit 0.03 endless.c two.c").assert();
    let rows = [
        r"endless.c +TLE +0/21 .* n05  the limit is 30ms; 18 not run",
        r"two.c +TLE +0/21 .* n05  the limit is 30ms; 19 WA, 2 TLE",
        r"Total: 0 passed, 2 failed",
    ];
    assert_rows(run.code(1), &rows);
    assert!(folder.read("calls.inputs").lines().all(|size| ["5", "6", "7"].contains(&size)));

    // A folder's cases need not be inputs of the problem at all, so each of them is run.
    for name in ["b", "c", "d"] {
        folder.write_case(&format!("cases/{name}"), "", "0");
    }
    folder.write("right.c", "echo 0");
    let line = "judge.sh knightl --cases cases --time-limit 0.02 right.c endless.c";
    folder.write("cases/lost.out", "");
    let run = folder.class_script(line).assert().code(1).stdout(contains("not run").not());
    run.stdout(starts_with("skipped lost.out: an answer that no input uses\nprogram"));
}

#[test]
fn for_that_stop_a_full_output_counts_as_a_tle_does() {
    // With its answer in the file, it writes the last byte that standard output may have.
    let flood = "echo 0 >$OUTPUT_PATH; dd if=/dev/zero bs=1 count=1 seek=134217727; exit 1";
    let folder = Folder::classroom(&[
        ("endless.c", flood),
        ("mixed.c", &format!("read -r n; while test $n = 6; do :; done; {flood}")),
        ("two.c", &format!("read -r n; test $n -gt 6 && exit; {flood}")),
    ]);
    let line = "judge.sh knightl --time-limit 0.2 endless.c mixed.c two.c";
    let rows = [
        r"endless.c +RE +0/21 .* n05  standard output is too long.*; 18 not run",
        r"mixed.c +RE +0/21 .* n05  standard output is too long; 2 RE, 1 TLE; 18 not run",
        r"two.c +RE +0/21 .* n05  standard output is too long.*; 19 WA, 2 RE",
        r"Total: 0 passed, 3 failed",
    ];
    assert_rows(folder.class_script(line).assert().code(1), &rows);
}

#[test]
#[ignore = "needs script"]
fn a_terminal_is_told_how_far_a_class_has_come() {
    let folder = Folder::classroom(&[("a.c", RIGHT), ("b.c", TYPO)]);
    for command in ["judge", "stress --count 5"] {
        let line = format!(r#""$HARNESS" {command} camelot {NO_HURRY} a.c b.c"#);
        let run =
            folder.in_class(folder.command("script")).args(["-qc", &line, "/dev/null"]).assert();
        let run = run.stdout(
            contains("0 of 2 built, 0 of 2 judged").and(contains("2 of 2 built, 2 of 2 judged")),
        );
        // The line is cleared before the table.
        run.stdout(
            contains("\r\x1b[?7l\x1b[K\x1b[?7hprogram").and(ends_with("1 passed, 1 failed\r\n")),
        );
    }
}
