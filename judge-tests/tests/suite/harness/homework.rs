//! `judge.sh` and `stress.sh` without a PROBLEM: each source finds its own.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

/// It passes Camelot's sample, and little else.
const TEN: &str = "echo 10";

#[test]
fn each_pupil_gets_a_row_of_marks_and_a_report() {
    let knightl = format!("exec '{}'", right_solution(KNIGHTL).display());
    let folder = Folder::classroom(&[
        ("hw/bob/1.c", TEN),
        ("hw/bob/cube.c", &knightl),
        ("hw/bob/more/2.c", r#"read -r size; test "$size" = '1 1' && echo 0 || echo 10"#),
        ("hw/Cuberson/Camelot/main.c", "exit 3"),
        ("hw/Cuberson/a.zip", ""),
        ("hw/Cuberson/main.c", "echo 5"),
        ("hw/ann_cube.c", TYPO),
    ]);
    // Each command writes into the class's folder, and neither takes that for a pupil's.
    let run =
        folder.class_script("stress.sh hw --seed 1 --count 1 --save hw/back").assert().code(1);
    let rows = "seed 1
pupil       cube_maze  knightl    camelot         unplaced
ann_cube.c  CE         no source  no source
bob         no source  AC         WA (best of 2)
Cuberson    no source  no source  RE              main.c: it passes no sample; a.zip: it is a zip archive
Total: 1 passed, 3 failed, 5 without a source
Replay: ";
    run.stdout(starts_with(rows).and(contains("--save hw/back hw\nReports: hw/back/PUPIL.txt\n")));
    let is_plain = |call: &&str| !call.contains("-std=") && !call.contains("-fsanitize=");
    let built = folder.read("calls").lines().filter(is_plain).count();
    assert_eq!(built, 6, "each source is built once");

    let bobs = folder.read("hw/back/bob.txt");
    let parts = "(?s)== knightl: cube.c\nIt passed.*== camelot: more/2.c\n.*Smallest input:\n";
    assert!(is_match(parts).unwrap().eval(&bobs), "{bobs}");
    assert!(bobs.contains("which do not count:\n1.c: WA "), "{bobs}");
    let on_a_sample =
        "\n    WA on camelot's sample: line 1, word 1: expected \"10\", found \"5\"\n";
    assert!(folder.read("hw/back/Cuberson.txt").contains(on_a_sample));
    assert!(folder.read("hw/back/ann_cube.c.txt").contains("ann_cube.c:1: error: a typo"));
    assert_eq!(folder.read("hw/back/camelot/Cuberson-seed-1.in"), "1 1\nA 1\n");

    let run = folder.class_script("judge.sh hw --csv hw/marks.csv").assert().code(1);
    let run = run.stderr(left_out_for_output("hw/back"));
    let rows =
        r"unplaced\nann_cube.c +CE 0/\d+ .*\nbob +no source +AC (\d+)/\d+ +WA .*\nCub.*\nTotal";
    run.stdout(is_match(rows).unwrap());
    let bobs = r"\nbob,no source,,\d+,,,AC,\d+,\d+,cube.c,,WA,\d+,\d+,more/2.c,.*,.1.c: WA ";
    let marks = folder.read("hw/marks.csv");
    assert!(is_match(bobs).unwrap().eval(&marks), "{marks}");
    // Each cell has the number of its own problem's cases.
    let [cube, knightl, camelot] = [CUBE, KNIGHTL, CAMELOT].map(cases_in_a_mark);
    let anns = format!("ann_cube.c,CE,0,{cube},.*,no source,,{knightl},,,no source,,{camelot},");
    assert!(is_match(anns).unwrap().eval(&marks), "{marks}");
}

#[test]
fn a_folder_for_reports_is_no_pupil_in_this_run_or_the_next() {
    let folder = Folder::classroom(&[("hw/ann/cube.c", TYPO)]);
    std::fs::create_dir(folder.path("hw/reports")).unwrap();
    for line in ["stress.sh .. --save 2026/week7", "judge.sh .."] {
        let run = folder.class_script(line).current_dir(folder.path("hw/reports")).assert();
        let run = run.stderr(left_out_for_output("../reports"));
        run.stdout(is_match("unplaced\nann .*\nTotal").unwrap());
    }
}

#[test]
fn a_zip_of_last_weeks_reports_earns_their_folder_no_report() {
    let folder = Folder::classroom(&[("hw/ann/cube.c", TYPO)]);
    let has_only_anns_row = |line| {
        let run = folder.class_script(line).assert().stderr(left_out_for_output("hw/reports"));
        run.stdout(is_match("unplaced\nann .*\nTotal").unwrap());
    };
    folder.class_script("stress.sh hw --save hw/reports/week_1").assert().code(1);
    folder.write("hw/reports/week_1.zip", "");
    has_only_anns_row("stress.sh hw --save hw/reports/week_2");
    std::fs::remove_file(folder.path("hw/reports/week_1.zip")).unwrap();
    has_only_anns_row("judge.sh hw");
}

#[test]
fn a_report_that_was_handed_back_is_known_from_inside_the_pupils_folder() {
    let folder = Folder::classroom(&[("hw/ann/cube.c", TYPO)]);
    folder.class_script("stress.sh hw --save hw/ann/feedback").assert().code(1);
    let no_source = "feedback: no source: the folder has only an earlier report\n";
    for (paths, told) in [(".", ""), ("cube.c feedback", no_source)] {
        let mut judge = folder.class_script(&format!("judge.sh cube_maze {paths}"));
        judge.current_dir(folder.path("hw/ann")).assert().code(1).stderr(told);
    }
}

#[test]
fn what_explorer_adds_changes_no_table_and_no_report() {
    let sources = ["hw/ann_cube.c", "hw/bob/cube.c"];
    let folder = Folder::classroom(&sources.map(|name| (name, TYPO)));
    let all_that_is_told = || {
        let line = r#"exec 2>&1
            "$HARNESS" stress hw --seed 1 --save back
            "$HARNESS" stress hw/* --seed 1 --save back
            "$HARNESS" judge knightl hw/*
            "$HARNESS" judge hw/ann*
            cat back/*"#;
        stdout_of(&folder.in_class(folder.command("sh")).args(["-c", line]).assert().success())
    };
    let clean = all_that_is_told();
    assert_eq!(clean.matches("Homework report for ").count(), 2, "{clean}");
    for source in sources {
        folder.write(&format!("{source}:Zone.Identifier"), "[ZoneTransfer]");
    }
    assert_eq!(all_that_is_told(), clean);
}

#[test]
fn a_right_answer_before_a_stray_status_places_a_source_that_nothing_else_does() {
    let stray = format!("'{}'; exit 3", right_solution(KNIGHTL).display());
    let folder = Folder::classroom(&[
        ("hw/cy/task2.c", &stray),
        ("hw/di/cube.c", &stray),
        ("hw/ed/task2.c", &stray.replace("exit 3", "kill -SEGV $$")),
    ]);
    let rows = "unplaced\ncy +no source +RE +no source\ndi +RE +no source +no source\n\
                ed +no source +no source +no source +task2.c: it passes no sample\n";
    let run = folder.class_script("stress.sh hw --count 1 --save back").assert();
    run.code(1).stdout(is_match(rows).unwrap());
    let report = folder.read("back/cy.txt");
    assert!(
        between(&report, "== knightl: task2.c", "== camelot").contains("`return 0`"),
        "{report}"
    );
}

#[test]
fn a_single_source_finds_its_problem_or_asks_for_it() {
    let folder = Folder::classroom(&[
        ("ten.c", TEN),
        ("my_camelot.c", TYPO),
        ("typo.c", TYPO),
        ("five.c", "echo 5"),
        ("both.c", "grep -q v && echo 11 || echo 10"),
        ("stray.c", "echo 10; exit 3"),
        ("both_stray.c", "grep -q v && echo 11 || echo 10; exit 3"),
    ]);
    let run = |line| folder.class_script(line).assert();
    run("judge.sh ten.c").code(1).stdout(is_match(r"\nAC .* camelot/sample ").unwrap());
    run("stress.sh ten.c --save .").code(1).stdout(contains("\ncamelot: WA on case "));
    run("judge.sh stray.c").code(1).stdout(is_match(r"\nRE .* camelot/sample").unwrap());
    run("judge.sh my_camelot.c").code(1).stdout(starts_with("CE  my_camelot.c"));
    run("judge.sh --judge timus typo.c").code(1).stdout(starts_with("CE  typo.c"));
    for (line, why) in [
        ("judge.sh typo.c", "typo.c: it does not compile (typo.c:1: error: a typo)"),
        ("stress.sh five.c", "five.c: it passes no sample"),
        ("judge.sh both.c", "both.c: it passes the samples of several problems"),
        ("judge.sh both_stray.c", "both_stray.c: it answers the samples of several problems"),
    ] {
        run(line).code(2).stderr(starts_with(format!("error: {why}, so name the PROBLEM")));
    }
}

#[test]
fn what_cannot_be_saved_is_named_after_the_table() {
    let folder = Folder::classroom(&[("hw/ann.c", TEN), ("file", "")]);
    let run = folder.class_script("stress.sh hw --save file").assert().code(2);
    let run = run.stdout(is_match(r"Replay: .* --seed \d+ ").unwrap());
    let errors = "^not saved: file/camelot: .*\nnot saved: file: .*\nerror: not every report";
    run.stdout(contains("Total: 0 passed, 1 failed")).stderr(is_match(errors).unwrap());
}

#[test]
fn broken_tools_are_not_taken_for_a_failed_sample() {
    let folder = Folder::classroom(&[("hw/ann/a.c", TEN)]);
    let run =
        folder.class_script("judge.sh hw").env("ON_EVERY_RUN", "echo broken; exit 1").assert();
    let run = run.code(1).stdout(contains("a.c: it could not be judged"));
    run.stderr("not judged: a.c of ann: no C program can run here: broken\n");
}

#[test]
fn a_class_of_one_with_rival_sources_is_told_how_to_go_a_level_down() {
    let folder = Folder::classroom(&[
        ("hw/week 1/p/camelot.c", TYPO),
        ("hw/week 1/q/camelot.c", TYPO),
        ("hw/notes.txt", ""),
    ]);
    let run = folder.class_script("judge.sh hw").assert().code(1).stdout(contains("(best of 2)"));
    let advice = String::from_utf8(run.get_output().stderr.clone()).unwrap();
    let mut shell = folder.in_class(folder.command("bash"));
    let run = shell.args(["-c", between(&advice, "run: ", "\n")]).assert().stderr("");
    run.stdout(contains("Total: 0 passed, 2 failed"));

    // A loose source is a second pupil.
    folder.write("hw/ann_camelot.c", TYPO);
    folder.class_script("judge.sh hw").assert().code(1).stderr("");
}

#[test]
#[ignore = "needs unshare"]
fn a_folder_that_cannot_be_read_costs_only_its_own_pupil_the_marks() {
    let folder = Folder::classroom(&[("hw/ann/camelot.c", TYPO), ("hw/bob/camelot.c", TYPO)]);
    // In a namespace of its own, even root is held to a folder's permissions.
    let line = r#"chmod 0 hw/bob; unshare --user "$HARNESS" judge $0 hw --csv marks.csv
        status=$?; chmod 700 hw/bob; exit $status"#;
    for (problem, ann, bob) in
        [("", "CE,0,", "\nbob,not judged,,"), ("camelot", ".c,CE,0,", "\nhw/bob,not judged,,")]
    {
        folder.in_class(folder.command("sh")).args(["-c", line, problem]).assert().code(1);
        let marks = folder.read("marks.csv");
        assert!(marks.contains(ann) && marks.contains(bob), "{marks}");
        assert!(marks.contains("the folder cannot be read: Permission denied"), "{marks}");
    }
}
