//! Programs that hang, flood or leave children: each gets its verdict and leaves nothing behind.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process;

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

fn assert_all_dead(folder: &Folder) {
    for pid in folder.read("pids").split_whitespace() {
        // A zombie has no working directory.
        assert_soon(&format!("{pid} ends"), || fs::read_link(format!("/proc/{pid}/cwd")).is_err());
    }
}

#[test]
fn a_hang_is_a_tle_and_so_is_a_loop_that_sleeps() {
    // The first run hangs. The second wakes every 20 ms, as `read` gives up on an empty pipe.
    let program = r#"trap '' TERM; test -e "$0" && again=yes; sleep 600 & echo $$ $! >>"$0"
        mkfifo pipe; while test "$again"; do read -rt 0.02 <>pipe; done; wait"#;
    let reason = "the limit is 100ms, and it was still waiting after 1.3s";
    let folder = assert_verdict(program, "--time-limit 0.1", "TLE", reason);
    assert_all_dead(&folder);
    assert_eq!(folder.read("pids").lines().count(), 2, "it is run again, alone");
}

/// It prints one byte more than an answer may have.
const FLOOD: &str = "head -c 16000001 /dev/zero";

#[test]
fn a_flood_is_stopped_as_a_wa_wherever_it_may_be_the_answer() {
    for (judge, target, place) in [
        ("", "&1", "on standard output"),
        ("--judge luogu", "&1", "on standard output"),
        ("", "camelot.out", "in camelot.out"),
        ("--judge usaco", "camelot.out", "in camelot.out"),
    ] {
        // Only its first run hangs, as the later ones are for a hint on other judges.
        let program = format!(r#"{FLOOD} >{target}; mkdir "$0" && sleep 600"#);
        let reason = format!("over 16000000 bytes {place}");
        assert_verdict(&program, &format!("{NO_HURRY} {judge}"), "WA", &reason);
    }
}

#[test]
fn a_flood_beside_the_answer_is_let_pass() {
    // In its sleep the program is looked at while it runs.
    for (judge, program) in [
        ("--judge usaco", format!("{FLOOD}; sleep 0.1; echo 0 >camelot.out")),
        ("", format!(": >camelot.out; {FLOOD}; sleep 0.1; echo 0 >camelot.out")),
        ("--judge luogu", format!("{FLOOD} >camelot.out; sleep 0.1; echo 0")),
    ] {
        assert_verdict(&program, &format!("{NO_HURRY} {judge}"), "AC", "1 passed");
    }
}

#[test]
fn at_the_output_path_only_a_file_that_is_not_empty_is_the_answer() {
    for (program, verdict) in [
        (format!("echo 0 >$OUTPUT_PATH; {FLOOD}"), "AC case"),
        (format!(": >$OUTPUT_PATH; {FLOOD}"), "WA case: over 16000000 bytes on standard output"),
        (format!("{FLOOD} >$OUTPUT_PATH"), "WA case: over 16000000 bytes in $OUTPUT_PATH"),
    ] {
        let folder = folder_with_a_case();
        let run = folder.judge_shell("judge.sh", KNIGHTL, "--cases .", &program).assert();
        assert_eq!(verdicts(&run), [verdict]);
    }
}

#[test]
fn an_endless_flood_beside_the_answer_ends_at_the_limit_on_a_file() {
    for (judge, program, output) in [
        ("--judge usaco", "echo 0 >camelot.out; yes", "standard output"),
        ("--judge luogu", "echo 0; yes >camelot.out", "camelot.out"),
    ] {
        let reason = format!("{output} is too long: a file may have 128 MB");
        assert_verdict(program, &format!("{NO_HURRY} {judge}"), "RE", &reason);
    }
}

#[test]
fn a_tle_names_an_output_that_is_longer_than_an_answer_may_be() {
    for (judge, bytes, file, clue) in [
        ("usaco", 16_000_000, "", ""),
        ("usaco", 16_000_001, "", "; it wrote over 16000000 bytes on standard output"),
        ("luogu", 16_000_001, "of=camelot.out", "; it wrote over 16000000 bytes in camelot.out"),
    ] {
        // Only the last byte is written.
        let program = format!(
            "dd if=/dev/zero {file} bs=1 count=1 seek={} status=none; while :; do :; done",
            bytes - 1
        );
        let flags = format!("--time-limit 0.1 --judge {judge}");
        assert_verdict(&program, &flags, "TLE", &format!("the limit is 100ms{clue} ("));
    }
}

#[test]
fn a_flood_of_debugging_output_is_dropped_and_let_pass() {
    // This is more than a file may have, and none of it stays on the disk.
    let program = "head -c 140000000 /dev/zero >&2 && (($(du -sk .. | cut -f 1) < 2000)) && echo 0";
    assert_verdict(program, NO_HURRY, "AC", "1 passed");
}

#[test]
fn a_file_may_have_128_megabytes() {
    // Only the last byte is written.
    let write_at =
        |place| format!("echo 0; exec dd if=/dev/zero of=debug bs=1 count=1 seek={place}");
    assert_verdict(&write_at((128 << 20) - 1), NO_HURRY, "AC", "1 passed");
    assert_verdict(&write_at(128 << 20), NO_HURRY, "RE", "a file may have 128 MB");
}

#[test]
fn a_signal_is_a_runtime_error() {
    assert_verdict("echo 0; kill -KILL $$", NO_HURRY, "RE", "signal: 9");
}

#[test]
fn no_crash_dumps_a_core() {
    // One byte, unless the system allows none at all.
    let program = "awk '/core file/ { print $5 - ($6 != 0) }' /proc/self/limits";
    assert_verdict(program, NO_HURRY, "AC", "1 passed");
}

#[test]
fn children_and_files_are_removed() {
    // `set -m` takes the second child out of the program's process group.
    let program =
        r#"mkdir -p a/b; sleep 600 & first=$!; set -m; sleep 600 & echo $first $! >"$0"; echo 0"#;
    assert_all_dead(&assert_verdict(program, NO_HURRY, "AC", "1 passed"));
}

#[test]
fn no_case_touches_the_next() {
    let folder = Folder::new();
    // The first case leaves two children that keep writing a wrong answer, and a file.
    let late =
        r#"for _ in {1..2000}; do echo 9 >camelot.out; echo 9 >"$PWD/camelot.out"; echo 9; done"#;
    let first = format!(
        "echo 0; (sleep 0.1; {late}) & a=$!; set -m; (sleep 0.1; {late}) & echo $a $! >\"$1\"; touch ../left"
    );
    folder.write_case("cases/1", first, "0");
    folder.write_case(
        "cases/2",
        r#"sleep 0.2; ! kill -0 $(cat "$1") && test ! -e ../left && echo 0"#,
        "0",
    );
    let line = format!("judge.sh camelot --cases cases {NO_HURRY} -- bash camelot.in");
    let run = folder.script(&line).arg(folder.path("pids")).assert();
    assert_eq!(verdicts(&run)[1], "AC 2");
}

/// No folder is locked to root. So root hands the test's folder, with a copy of the harness, to
/// the user `nobody`.
fn harness_without_privileges(folder: &Folder) -> assert_cmd::Command {
    const ROOT: u32 = 0;
    const NOBODY: u32 = 65534;
    if folder.path("").metadata().unwrap().uid() != ROOT {
        return folder.command(HARNESS);
    }
    let line = format!(r#"cp "$HARNESS" harness && chown -R {NOBODY} . && chmod a+x .."#);
    folder.command("sh").args(["-c", &line]).assert().success();
    let mut harness = process::Command::new(folder.path("harness"));
    harness.uid(NOBODY).gid(NOBODY).current_dir(folder.path(""));
    harness.into()
}

#[test]
fn a_program_that_spoils_its_folder_only_gets_its_verdict() {
    let folder = folder_with_a_case();
    let programs = [
        r#"rm -r "$PWD""#,
        r#"here=$PWD; rm -r "$here"; ln -s "$1" "$here""#,
        "mkdir -p a/b; touch a/b/c d; chmod 0 a/b a d ../.. .. .; ls a && exit 7; exit 3",
        "mkfifo camelot.out",
        "",
    ];
    for (number, program) in programs.iter().enumerate() {
        folder.write_case(&format!("cases/{number}"), format!("echo 0; {program}"), "0");
    }
    let mut judge = harness_without_privileges(&folder);
    judge.args(format!("judge camelot --cases cases {NO_HURRY} -- bash camelot.in").split(' '));
    let run = judge.arg(folder.path("cases")).env("TMPDIR", folder.path("tmp")).assert();
    assert!(verdicts(&run)[2].starts_with("RE 2: exit status: 3"), "the lock has to hold");
    assert_eq!(verdicts(&run).len(), programs.len());
    assert_eq!(verdicts(&run)[4], "AC 4");
    assert_eq!((folder.count_files("tmp"), folder.count_files("cases")), (0, 10));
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

#[test]
fn ctrl_c_leaves_nothing_behind() {
    let folder = folder_with_a_case();
    let line = format!("judge camelot --cases . {NO_HURRY}");
    let mut harness = folder.start(&line, r#"echo $$ >"$0"; exec sleep 600"#, &folder.path("pids"));
    assert_soon("the program starts", || folder.has_a_line("pids"));
    // Ctrl-C sends INT, which a test run that was started in the background ignores.
    harness.signal_group("TERM");
    assert!(!harness.wait().success());
    assert_all_dead(&folder);
    assert_soon("the scratch folder goes", || folder.count_files("tmp") == 0);
}
