//! `scripts/stress.sh`: our solutions against the references, and what a failure leads to.

use crate::support::*;
use judge_tests::problem::Problem;
use predicates::prelude::*;
use predicates::str::{contains, is_match};

fn assert_round(problem: &Problem, cases: usize) {
    let line = format!("stress.sh {} --seed 2026 {NO_HURRY}", problem.name);
    let summary = format!("seed 2026\n{}: no failure in {cases} cases", problem.name);
    Folder::new().script(&line).assert().success().stdout(contains(summary)).stderr("");
}

#[test]
fn cube_maze_agrees_with_its_reference() {
    assert_round(CUBE, 1000);
}

#[test]
fn knightl_agrees_with_its_reference() {
    assert_round(KNIGHTL, 21);
}

#[test]
fn camelot_agrees_with_its_reference() {
    assert_round(CAMELOT, 1000);
}

#[test]
fn with_no_problem_all_three_run_on_a_new_seed() {
    let run = Folder::new().script(&format!("stress.sh --count 5 {NO_HURRY}")).assert().success();
    run.stdout(is_match(r"^seed \d+\ncube_maze: .*\nknightl: .*\ncamelot: .*\n$").unwrap());
}

#[test]
fn a_failure_is_shrunk_explained_and_can_be_replayed() {
    let folder = Folder::new();
    let mut stress = folder.script(&format!("stress.sh knightl --seed 7 --save . {NO_HURRY} --"));
    // From n = 7 on, this spoils the entry for the piece (2, 3).
    let spoiled = r#""$0" | awk 'NR == 2 && NF >= 6 { $3 = 99 } 1'"#;
    let run = stress.args(["sh", "-c", spoiled]).arg(solution(KNIGHTL)).assert().code(1);
    let report = stdout_of(
        &run.stdout(
            contains("Smallest input:\n7\n")
                .and(contains("line 2, word 3: expected \"4\", found \"99\""))
                .and(contains("KnightL(2, 3): (0,0) ")),
        ),
    );
    let replay = between(&report, "Replay: ", "\n");
    folder.command("bash").args(["-c", replay]).assert().code(1).stdout(report.clone());
    assert_eq!(folder.count_files("."), 2);
}

#[test]
fn shrinking_keeps_the_verdict() {
    // A crash needs a wall. Without one, the missing answer is a WA.
    let program = [
        "sh",
        "-c",
        r#"grep -q '[vh]' input.txt && exit 1; test "$(head -c 3 input.txt)" = '2 2' || "$0""#,
    ];
    let mut crashes = 0;
    for seed in 1..=6 {
        let folder = Folder::new();
        let line = format!("stress.sh cube_maze --seed {seed} --save . {NO_HURRY} --");
        let run = folder.script(&line).args(program).arg(solution(CUBE)).assert().code(1);
        let crashed = stdout_of(&run).contains("cube_maze: RE");
        let input = folder.read(&format!("seed-{seed}.in"));
        assert!(input.starts_with("2 2\n"), "{input}");
        assert_eq!(input.lines().count(), if crashed { 5 } else { 3 }, "{input}");
        crashes += usize::from(crashed);
    }
    assert!(crashes > 0);
}

#[test]
fn a_saved_case_never_replaces_another() {
    let folder = Folder::new();
    folder.write("saved/seed-1.in", "6\n");
    folder.write("saved/seed-1-2.out", "mine");
    let line = format!("stress.sh knightl --seed 1 --save saved {NO_HURRY} -- true");
    folder.script(&line).assert().code(1).stdout(contains("Saved: saved/seed-1-3.in"));
    assert_eq!(
        (folder.read("saved/seed-1-3.in"), folder.read("saved/seed-1-3.out")),
        sample(KNIGHTL)
    );
    assert_eq!(folder.read("saved/seed-1.in") + &folder.read("saved/seed-1-2.out"), "6\nmine");
    assert_eq!(folder.count_files("saved"), 4);
}

#[test]
fn other_programs_see_only_the_strict_form() {
    // Each of these fails on an input that breaks its statement, by rules of its own.
    let cube = r#"NR == 1 { X = $1; Y = $2; if (X < 2 || X > 10 || Y < 2 || Y > 10) exit 1 }
        /[vh]/ { if (seen[$1]++ || kind == "h") exit 1; kind = $1; next }
        NF != 2 || $1 < 1 || $2 < 1 || $1 > X - (kind == "v") || $2 > Y - (kind == "h") { exit 1 }
        kind && seen[kind $0]++ { exit 1 }"#;
    let camelot =
        "NR == 1 && $1 > 30 || NR > 1 && !/^[A-Z] [0-9]+$/ || NR > 2 && seen[$0]++ { exit 1 }";
    let program = r#"awk "$1" && "$0" && ! grep -qs -e -1 camelot.out"#;
    for (problem, rules) in [(CUBE, cube), (CAMELOT, camelot)] {
        let folder = Folder::new();
        let line =
            format!("stress.sh {} --seed 3 --count 200 --save . {NO_HURRY} --", problem.name);
        let mut stress = folder.script(&line);
        stress.args(["sh", "-c", program]).arg(solution(problem)).arg(rules).assert().success();
    }
}
