//! How many runs of `stress.sh` go at once. However many do, a failure that was seen stands.

use crate::support::*;
use assert_cmd::assert::Assert;
use predicates::str::contains;
use std::thread;

/// Stresses a line of bash on KnightL. It runs in the test's folder, and `$0` is our solution.
fn stress(folder: &Folder, flags: &str, line: &str) -> Assert {
    let line = format!("cd '{}'; {line}", folder.path("").display());
    folder.judge_shell("stress.sh", KNIGHTL, &format!("--seed 1 --save . {flags}"), &line).assert()
}

/// These lines of `sh` leave the file `met` if another run is in them at the same time.
const NOTE_COMPANY: &str = "mkdir lock || : >met; sleep 0.02; rmdir lock";

/// These go on only once two runs have started. A run that stays by itself fails in the end.
const WAIT_FOR_COMPANY: &str = "echo >>runs; looks=0; until test $(wc -l <runs) -ge 2; do
    test $((looks += 1)) -lt 3000 || exit 3; sleep 0.01; done";

fn has_several_cores() -> bool {
    thread::available_parallelism().unwrap().get() > 1
}

#[test]
fn a_command_runs_one_case_at_a_time_also_while_it_is_shrunk() {
    let folder = Folder::new();
    stress(&folder, "", &format!(r#"{NOTE_COMPANY}; "$0""#)).success();
    // There are eleven lines in the answer from n = 12 on.
    folder.write("large", "25");
    let run = stress(&folder, "--from large", &format!(r#"{NOTE_COMPANY}; "$0" | sed 11d"#));
    run.code(1).stdout(contains("Smallest input:\n12\n"));
    assert!(!folder.path("met").exists());
}

#[test]
fn a_failure_on_a_single_run_stands_and_is_saved() {
    for flags in ["", "--jobs 999"] {
        for (failure, verdict) in [("echo 0", "WA"), ("exit 3", "RE")] {
            let folder = Folder::new();
            let line = format!(
                r#"read -r n; test $n = 9 && mkdir failed && {failure}; sleep 0.01; echo $n | "$0""#
            );
            let run = stress(&folder, flags, &line).code(1);
            let run = run.stdout(contains(format!("{verdict} on case 5 of 21")));
            run.stdout(contains(format!(" --seed 1 {flags}")));
            assert_eq!(folder.read("seed-1.in"), "9\n");
        }
    }
}

#[test]
fn with_jobs_a_command_runs_side_by_side() {
    if has_several_cores() {
        let line = format!(r#"{WAIT_FOR_COMPANY}; "$0""#);
        stress(&Folder::new(), "--jobs 2", &line).success();
    }
}

/// Two pupils, each with a right KnightL that first runs these lines in the test's folder.
fn class_that_runs(lines: &str) -> Folder {
    let folder = Folder::classroom(&[]);
    let (here, solution) = (folder.path(""), right_solution(KNIGHTL));
    for pupil in ["ann", "bob"] {
        folder.write(&format!("hw/{pupil}/a.c"), format!("cd {here:?}; {lines}; {solution:?}"));
    }
    folder
}

#[test]
fn a_source_runs_side_by_side() {
    if has_several_cores() {
        let folder = class_that_runs(WAIT_FOR_COMPANY);
        folder.class_script("stress.sh knightl hw/ann/a.c --save back").assert().success();
    }
}

#[test]
fn one_job_holds_for_a_source_and_for_both_kinds_of_class() {
    let folder = class_that_runs(NOTE_COMPANY);
    for programs in ["knightl hw/ann/a.c", "knightl hw", "hw"] {
        let run =
            folder.class_script(&format!("stress.sh {programs} --jobs 1 --save back")).assert();
        run.success();
        assert!(!folder.path("met").exists(), "{programs}");
    }
}
