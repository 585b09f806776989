//! What a run measures: CPU time and resident memory, whatever else the machine does.

use crate::support::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::Duration;

fn folder_with_a_case() -> Folder {
    let folder = Folder::new();
    folder.put_in_path("actor", &actor());
    folder.write_case("cases/a", "", "0\n");
    folder
}

/// In `line`, `$0` is a file that lasts from run to run.
fn judge(folder: &Folder, flags: &str, line: &str) -> Assert {
    let mut judge = folder.script(&format!("judge.sh knightl --cases cases {flags} -- bash -c"));
    judge.arg(line).arg(folder.path("notes")).assert()
}

/// The figure at the end of the first line.
fn megabytes(run: &Assert) -> f64 {
    between(&stdout_of(run), "knightl/a", " MB)").rsplit('(').next().unwrap().parse().unwrap()
}

#[test]
fn time_without_the_cpu_does_not_count() {
    judge(&folder_with_a_case(), "--time-limit 0.3", "sleep 0.5; echo 0").success();
}

#[test]
fn a_program_that_spins_is_stopped_for_its_cpu_time() {
    // `set -m` takes the child out of the program's process group.
    for line in ["exec actor spin 600000", "set -m; actor spin 600000 & wait"] {
        let run = judge(&folder_with_a_case(), "--time-limit 0.05", line).code(1);
        assert_eq!(verdicts(&run), ["TLE a: the limit is 50ms"]);
    }
}

#[test]
#[ignore = "needs taskset"]
fn a_program_that_a_busy_machine_holds_up_is_not_waiting() {
    let pinned = |line: &str| {
        format!(
            "taskset -c $(awk '/Cpus_allowed_list/ {{ print $2 + 0 }}' /proc/self/status) {line}"
        )
    };
    let (folder, rival) = (folder_with_a_case(), pinned("\"$0\" spin 3000"));
    let mut rival = Command::new("bash").args(["-c", &rival]).arg(actor()).spawn().unwrap();
    let starved = pinned("nice -n 19 bash -c 'for ((i = 0; i < 10000; i++)); do :; done; echo 0'");
    judge(&folder, "--time-limit 0.3", &format!(r#"echo run >>"$0"; {starved}"#)).success();
    assert_eq!(folder.read("notes"), "run\n");
    rival.wait().unwrap();
}

#[test]
fn ctrl_z_changes_no_verdict() {
    let folder = folder_with_a_case();
    let line = r#"echo $$ >>"$0"; until test -e "$0.go"; do sleep 0.05; done; echo 0"#;
    let mut harness =
        folder.start("judge knightl --cases cases --time-limit 0.1", line, &folder.path("notes"));
    assert_soon("the program starts", || folder.has_a_line("notes"));
    harness.signal_group("STOP");
    folder.write("notes.go", "");
    let program = Path::new("/proc").join(folder.read("notes").trim());
    assert_soon("the warden, which runs on, collects the program", || !program.exists());
    // Past three times the limit and a second.
    thread::sleep(Duration::from_millis(1350));
    harness.signal_group("CONT");
    assert!(harness.wait().success());
    assert_eq!(folder.read("notes").lines().count(), 1, "no TLE has had to be repeated");
}

#[test]
fn memory_is_the_peak_that_was_resident() {
    let folder = folder_with_a_case();
    let touched = megabytes(&judge(&folder, NO_HURRY, "actor touch 100").success());
    assert!((100.0..120.0).contains(&touched), "{touched}");
    let limited = format!("{NO_HURRY} --memory-limit 64");
    assert!(megabytes(&judge(&folder, &limited, "actor reserve 1000").success()) < 20.0);
    let run = judge(&folder, &limited, "actor touch 100").code(1);
    assert_eq!(verdicts(&run), ["MLE a: the limit is 64 MB"]);
    // It is stopped, too.
    judge(&folder, &limited, "actor touch 100; sleep 600").stdout(starts_with("MLE"));
}

#[test]
#[ignore = "needs 1.2 GB"]
fn a_leak_is_stopped_at_the_ceiling_unless_the_limit_is_raised() {
    let folder = folder_with_a_case();
    let run = judge(&folder, NO_HURRY, "actor touch 1100; sleep 600").code(1);
    assert_eq!(verdicts(&run), ["MLE a: the limit is 1024 MB"]);
    judge(&folder, &format!("{NO_HURRY} --memory-limit 1200"), "actor touch 1100").success();

    // It would fit on a second run, under any judge.
    let line = r#"test -e "$0" || { touch "$0"; actor touch 1100; }; echo 0"#;
    judge(&folder, NO_HURRY, line).stdout(starts_with("MLE").and(contains("Hint").not()));
}

#[test]
fn stress_has_the_memory_limit_too() {
    let line = format!("stress.sh knightl --memory-limit 20 --save . {NO_HURRY} --");
    let run = Folder::new().script(&line).arg(actor()).args(["touch", "30"]).assert().code(1);
    run.stdout(contains("knightl: MLE on case 1 of 21").and(contains(" --memory-limit 20 ")));
}

#[test]
fn deep_recursion_has_its_stack() {
    judge(&folder_with_a_case(), NO_HURRY, "exec actor recurse 30").success();
}
