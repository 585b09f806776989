//! Programs that hang, flood or leave children: each gets its verdict and leaves nothing behind.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::time::Duration;
use std::{fs, thread};

/// A folder with one case, whose input is more than a pipe holds, and `tmp` for the harness.
fn folder_with_a_case() -> Folder {
    let folder = Folder::new();
    folder.write("case.in", " ".repeat(1_000_000));
    folder.write("case.out", "0\n");
    fs::create_dir(folder.path("tmp")).unwrap();
    folder
}

/// In `program`, `$0` is a file in which it may list its processes.
fn assert_verdict(program: &str, limit: &str, verdict: &str, reason: &str) -> Folder {
    let folder = folder_with_a_case();
    let mut judge = folder.script(&format!("judge.sh camelot --cases . {limit} -- bash -c"));
    judge.arg(program).arg(folder.path("pids")).env("TMPDIR", folder.path("tmp"));
    let run = judge.assert().code(i32::from(verdict != "AC"));
    run.stdout(starts_with(verdict).and(contains(reason)));
    assert_eq!(folder.count_files("tmp"), 0);
    folder
}

fn assert_soon(what: &str, holds: impl Fn() -> bool) {
    for _ in 0..3000 {
        if holds() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("never happened: {what}");
}

fn assert_all_dead(folder: &Folder) {
    for pid in folder.read("pids").split_whitespace() {
        // A zombie has no working directory.
        assert_soon(&format!("{pid} ends"), || fs::read_link(format!("/proc/{pid}/cwd")).is_err());
    }
}

#[test]
fn a_hang_is_a_tle() {
    let program = r#"trap '' TERM; sleep 600 & echo $$ $! >"$0"; wait"#;
    assert_all_dead(&assert_verdict(program, "", "TLE", "the limit is 1s"));
}

#[test]
fn a_hang_is_shrunk_too() {
    let line = "stress.sh camelot --seed 1 --save . --time-limit 0.05 -- sleep 600";
    Folder::new().script(line).assert().code(1).stdout(contains("camelot: TLE on case 1 of"));
}

#[test]
fn a_flood_of_output_is_a_wa() {
    for program in ["yes", "yes >camelot.out"] {
        assert_verdict(program, NO_HURRY, "WA", "over 16000000 bytes of output");
    }
}

#[test]
fn a_flood_of_debugging_output_is_let_pass() {
    assert_verdict("yes | head -c 50000000 >&2; echo 0", NO_HURRY, "AC", "1 passed");
}

#[test]
fn a_signal_is_a_runtime_error() {
    assert_verdict("echo 0; kill -KILL $$", NO_HURRY, "RE", "signal: 9");
}

#[test]
fn children_and_files_are_removed() {
    // `set -m` takes the second child out of the program's process group.
    let program =
        r#"mkdir -p a/b; sleep 600 & first=$!; set -m; sleep 600 & echo $first $! >"$0"; echo 0"#;
    assert_all_dead(&assert_verdict(program, NO_HURRY, "AC", "1 passed"));
}

#[test]
fn killing_the_harness_leaves_nothing_behind() {
    let folder = folder_with_a_case();
    let program =
        r#"echo $$ >"$0"; kill -KILL $(cut -d ' ' -f 4 /proc/$PPID/stat); exec sleep 600"#;
    let mut judge = folder.script(&format!("judge.sh camelot --cases . {NO_HURRY} -- sh -c"));
    judge.arg(program).arg(folder.path("pids"));
    judge.env("TMPDIR", folder.path("tmp")).assert().interrupted();
    assert_all_dead(&folder);
    assert_soon("the scratch folder goes", || folder.count_files("tmp") == 0);
}
