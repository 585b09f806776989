//! What `stress.sh` does with a failure: it is saved, shrunk and reported.

use crate::support::*;
use judge_tests::catalogue::camelot::Board;
use predicates::prelude::*;
use predicates::str::{contains, is_match};

#[test]
fn a_failure_is_shrunk_explained_and_can_be_replayed() {
    let folder = Folder::new();
    folder.write("mine/start.txt", "20");
    // From n = 7 on, this spoils the entry for the piece (2, 3).
    let spoiled = r#""$0" | awk 'NR == 2 && NF >= 6 { $3 = 99 } 1'"#;
    let mut stress = folder.judge_shell(
        "stress.sh",
        KNIGHTL,
        "--seed 7 --from mine/start.txt --save saved",
        spoiled,
    );
    let report = stdout_of(
        &stress.assert().code(1).stdout(
            contains("Smallest input:\n7\n")
                .and(contains("line 2, word 3: expected \"4\", found \"99\""))
                .and(contains("KnightL(2, 3): (0,0) ")),
        ),
    );
    let replay = between(&report, "Replay: ", "\n");
    folder.command("bash").args(["-c", replay]).assert().code(1).stdout(report.clone());
    assert_eq!((folder.count_files("saved"), &*folder.read("saved/seed-7.in")), (2, "7\n"));
}

#[test]
fn shrinking_keeps_the_verdict() {
    // A crash needs a wall. Without one, the missing answer is a WA.
    let folder = Folder::new();
    folder.write("start", "3 3\n1 1\n3 3\nv\n1 1\n2 2\n");
    let line = "grep -q '[vh]' input.txt && exit 1; true";
    let run =
        folder.judge_shell("stress.sh", CUBE, "--seed 1 --from start --save .", line).assert();
    run.code(1).stdout(contains("The program's answer (RE, "));
    let input = folder.read("seed-1.in");
    assert!(input.starts_with("2 2\n") && input.lines().count() == 5, "{input}");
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
fn a_failure_is_on_disk_before_it_is_shrunk() {
    let folder = Folder::new();
    folder.write("start", "9\n");
    // Wrong on 9, and silent for long on the first input that shrinking tries.
    let line = r#"read -r n; test "$n" = 9 || { touch "$0"; sleep 600; }"#;
    let flags = format!("stress knightl --seed 1 --from start --save . {NO_HURRY}");
    let mut harness = folder.start(&flags, line, &folder.path("shrinking"));
    assert_soon("shrinking starts", || folder.path("shrinking").exists());
    harness.signal_group("KILL");
    harness.wait();
    assert_eq!((folder.read("seed-1.in"), folder.read("seed-1.out")), stored_case(KNIGHTL, "n09"));
}

const SPIN: &str = "while :; do :; done";

#[test]
fn a_tle_is_shrunk_too() {
    let folder = Folder::new();
    folder.write("start", "12\n");
    let line = format!(r#"read -r n; ((n < 7)) || {SPIN}; echo "$n" | "$0""#);
    let mut stress =
        folder.judge_shell("stress.sh", KNIGHTL, "--time-limit 0.05 --from start --save .", &line);
    stress
        .assert()
        .code(1)
        .stdout(contains("knightl: TLE on").and(contains("Smallest input:\n7\n")));
}

#[test]
fn a_wrong_answer_on_the_way_outranks_the_tle() {
    let folder = Folder::new();
    folder.write("start", "6\n");
    let line = format!("read -r n; ((n < 6)) || {SPIN}");
    let flags = "--time-limit 0.05 --from start --save .";
    let run = folder.judge_shell("stress.sh", KNIGHTL, flags, &line).assert().code(1);
    run.stdout(contains("knightl: TLE on").and(contains("The program's answer (WA, ")));
    assert_eq!(folder.count_files("."), 3);
}

#[test]
fn fresh_inputs_reach_what_no_step_does() {
    // Wrong on the first board, which has no knight, and on any with one. No step adds a knight.
    let folder = Folder::new();
    folder.write("start", "3 3\nA 1\n");
    let line = r#"{ read -r size; read -r _; read -r knight; }
        test "$size" = '3 3' -o -n "$knight" && echo 99 || echo 0"#;
    let flags = "--seed 1 --from start --save .";
    folder.judge_shell("stress.sh", CAMELOT, flags, line).assert().code(1);
    assert_eq!(folder.read("seed-1.in"), "1 1\nA 1\nA 1\n");
}

#[test]
fn a_slow_program_goes_on_with_what_it_can_finish() {
    let folder = Folder::new();
    let line = format!(r#"read -r n; ((n < 9)) || {SPIN}; echo "$n" | "$0""#);
    let run =
        folder.judge_shell("stress.sh", KNIGHTL, "--time-limit 0.05 --save .", &line).assert();
    let notice = r"^seed \d+\nA TLE was seen on .* The round goes on, .*\nknightl: TLE on case 5 ";
    let note = "The program is slow from this size: 9 x 9 (it passed 4 inputs).";
    run.code(1).stdout(is_match(notice).unwrap().and(contains(note)));

    // Slow on the large boards that come early, and wrong on small ones that come later.
    let line =
        format!(r#"read -r r c; ((r * c < 30)) || {SPIN}; ((r * c == 6)) && echo 99 || "$0""#);
    let flags = "--time-limit 0.05 --save . --seed 1 --generated-only";
    let run = folder.judge_shell("stress.sh", CAMELOT, flags, &line).assert().code(1);
    let case: usize = between(&stdout_of(&run), "camelot: WA on case ", " ").parse().unwrap();
    assert!(case > 2, "the second input is the first slow one");
    assert_eq!(Board::parse(&folder.read("seed-1.in")).unwrap().size.iter().product::<usize>(), 6);
}

#[test]
fn a_large_failure_fits_one_screen() {
    let folder = Folder::new();
    folder.write("start", "25\n");
    let line = r#"seq 1000 >&2; "$0" | sed '24s/1$/9/'"#;
    let report = stdout_of(
        &folder.judge_shell("stress.sh", KNIGHTL, "--from start --save .", line).assert().code(1),
    );
    assert!(report.lines().count() <= 48, "{report}");
    let end =
        is_match(r"Total: 1 move\n.*explain.sh'? knightl 24 24\n\nReplay: .*\nSaved: ").unwrap();
    assert!(end.eval(&report), "{report}");
}

#[test]
#[ignore = "slow"]
fn shrinking_says_when_its_budget_ran_out() {
    // A TLE gets too few runs to finish, however fast the machine. 804 words hold 400 knights.
    let line = r#"test $(wc -w <camelot.in) -le 804 && exec "$0"; while :; do :; done"#;
    let (folder, flags) = (Folder::new(), "--seed 1 --generated-only --save . --time-limit 0.3");
    let run = folder.judge_shell("stress.sh", CAMELOT, flags, line).assert();
    let report = stdout_of(&run.code(1).stdout(contains("Shrinking stopped, as its budget")));
    assert!(report.lines().count() <= 48, "{report}");
    assert!(Board::parse(&folder.read("seed-1.in")).unwrap().knights.len() > 400);
}

#[test]
fn from_takes_any_form_that_the_solutions_read() {
    let folder = Folder::new();
    let from = |flags: &str| {
        folder
            .script(&format!("stress.sh camelot --from test {flags} {NO_HURRY} --"))
            .arg(pupil())
            .assert()
    };
    let forms = saved_forms(&sample(CAMELOT).0).into_iter().map(|(_, bytes)| bytes);
    for bytes in forms.chain([b"d4a3a8h1h8".into(), b"31 1 A 1".into()]) {
        folder.write("test", bytes);
        from("").success().stdout(contains("camelot: the program passes test"));
    }
    from("--judge usaco").code(2).stderr("error: test: usaco has no such input\n");
    folder.write("test", "8 8\nD 9\n");
    from("").code(2).stderr("error: test: line 2: expected a row from 1 to 8, found \"9\"\n");
}
