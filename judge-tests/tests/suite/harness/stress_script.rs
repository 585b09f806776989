//! `scripts/stress.sh`: the inputs of a round.

use crate::support::*;
use judge_tests::catalogue;
use predicates::prelude::*;
use predicates::str::{contains, is_match};

#[test]
fn with_no_problem_all_run_on_a_new_seed() {
    require_right_solutions();
    let [first, second] = [(); 2].map(|()| {
        let run = Folder::new()
            .script(&format!("stress.sh --count 1 --generated-only {NO_HURRY}"))
            .assert();
        let lines = catalogue::ALL.map(|problem| format!(r"{}: no failure .* MB\n", problem.name));
        let report = is_match(format!(r"^seed \d+\n{}$", lines.concat())).unwrap();
        between(&stdout_of(&run.success().stdout(report)), "seed ", "\n").to_string()
    });
    assert_ne!(first, second);
}

#[test]
fn stored_cases_go_first() {
    let run = Folder::new()
        .script(&format!("stress.sh camelot --seed 4 --save . {NO_HURRY} -- false"))
        .assert();
    run.code(1)
        .stdout(contains("case 1 of "))
        .stdout(contains("(stored as ").and(contains("Saved: ./seed-4.in")));
}

#[test]
fn other_programs_see_only_the_strict_form() {
    // Each of these fails on an input that breaks its statement, by rules of its own.
    let cube = r#"NR == 1 { X = $1; Y = $2; if (X < 2 || X > 10 || Y < 2 || Y > 10) exit 1 }
        /[vh]/ { if (seen[$1]++ || kind == "h") exit 1; kind = $1; next }
        NF != 2 || $1 < 1 || $2 < 1 || $1 > X - (kind == "v") || $2 > Y - (kind == "h") { exit 1 }
        kind && seen[kind $0]++ { exit 1 }"#;
    let camelot = r#"NR == 1 { if ($1 > 30) exit 1; next }
        !/^[A-Z] [0-9]+( [A-Z] [0-9]+)*$/ || NR == 2 && NF != 2 { exit 1 }
        NR > 2 { for (i = 1; i < NF; i += 2) if (seen[$i $(i + 1)]++) exit 1 }"#;
    let program = r#"awk "$1" && "$0" && ! grep -qs -e -1 camelot.out"#;
    for (problem, rules) in [(CUBE, cube), (CAMELOT, camelot)] {
        let folder = Folder::new();
        let line = format!(
            "stress.sh {} --seed 3 --count 120 --generated-only --save . {NO_HURRY} --",
            problem.name
        );
        let mut stress = folder.script(&line);
        stress
            .args(["sh", "-c", program])
            .arg(right_solution(problem))
            .arg(rules)
            .assert()
            .success();
    }
}
