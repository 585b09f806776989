//! The report that `stress.sh` hands back to each pupil.

use crate::support::*;
use judge_tests::cases::store;
use predicates::prelude::*;
use predicates::str::{contains, is_match};

fn right_cube() -> String {
    format!("exec '{}'", right_solution(CUBE).display())
}

/// The words in which a report gives the mark.
fn mark_for(passed: usize, cases: usize) -> String {
    let share = if passed == cases { "all".into() } else { format!("{passed} of the") };
    format!("It passed {share} {cases} stored cases, on which the marks rest.")
}

/// It passes every stored case, and fails on any other input.
fn by_heart() -> String {
    let cases = store::built_in_folder(CUBE);
    let find = r#"cmp -s input.txt "$case" && exec cat "${case%.in}.out""#;
    format!("for case in '{}'/*.in; do {find}; done; exit 3", cases.display())
}

#[test]
fn a_report_agrees_with_the_marks() {
    let folder = Folder::classroom(&[
        ("hw/ann/cube.c", &by_heart()),
        ("hw/ann/cube_fixed.c", &right_cube()),
        ("hw/bob/cube.c", &by_heart()),
        ("hw/eve/cube.c", "echo 11"),
    ]);
    let run = folder.class_script("stress.sh hw --seed 1 --save back").assert().code(1);
    run.stdout(is_match(r"ann +AC \(best of 2\) .*\nbob +RE .*\neve +WA ").unwrap());
    let [anns, bobs, eves] = ["ann", "bob", "eve"].map(|it| folder.read(&format!("back/{it}.txt")));
    let cases = cases_in_a_mark(CUBE);
    let full_mark = mark_for(cases, cases);
    let passed = format!("cube_fixed.c\n{full_mark}\ncube_maze: no failure in 100 further cases");
    assert!(anns.contains(&passed), "{anns}");
    assert!(bobs.contains("\ncube_maze: RE on case 1 of 100 (a random input)\n"), "{bobs}");
    let rival = format!("\ncube.c: AC {cases}/{cases} on cube_maze (RE in further tests)\n");
    assert!(anns.contains(&rival), "{anns}");
    assert!(!folder.path("back/cube_maze/ann-seed-1.in").exists());
    assert!(bobs.contains(&full_mark), "{bobs}");
    assert!(between(&bobs, "Replay: ", "\n").contains(" --count 100 "), "{bobs}");
    let marks = stdout_of(&folder.class_script("judge.sh hw").assert());
    let passed = between(&marks, "eve    WA ", "/");
    assert!(eves.contains(&format!("It passed {passed} of the {cases} stored cases")), "{eves}");
    assert_eq!(eves.matches("compared word by word").count(), 1);
}

#[test]
fn a_report_is_saved_before_the_next_pupil_is_judged() {
    let folder = Folder::classroom(&[
        ("hw/ann/knightl.c", "echo 5"),
        ("hw/bob/a.c", r#"cp "$BACK/ann.txt" "$BACK/seen""#),
    ]);
    let mut stress = folder.class_script("stress.sh hw --save back");
    stress.env("BACK", folder.path("back")).assert().code(1);
    assert_eq!(folder.read("back/seen"), folder.read("back/ann.txt"));
}

#[test]
fn each_problem_keeps_to_one_screen() {
    // The explanation on this board fits a screen of its own, and not one with a list.
    let knightl = right_solution(KNIGHTL);
    let source = format!("read -r n; test $n = 14 || echo $n | '{}'", knightl.display());
    let folder = Folder::classroom(&[("hw/ann/a.c", &source), ("hw/bob/a.c", &source)]);
    for number in 1..=12 {
        folder.write(&format!("hw/bob/knightl_{number}.c"), TYPO);
    }
    folder.class_script("stress.sh hw --save back").assert().code(1);
    for (pupil, has_a_board) in [("ann", true), ("bob", false)] {
        let letter = folder.read(&format!("back/{pupil}.txt"));
        let part = between(&letter, "== knightl", "== camelot");
        assert!(part.lines().count() <= 48, "{part}");
        assert_eq!(part.contains("KnightL(1, 1): "), has_a_board, "{part}");
    }
}

#[test]
fn each_stored_case_is_run_once_and_none_under_generated_only() {
    let (sample, _) = sample(CUBE);
    let another = store::built_in_folder(CUBE).join("neighbour_takes_three.in");
    let count = r#"cmp -s input.txt "$HERE/sample" && echo >>"$HERE/runs""#;
    let crash = r#"cmp -s input.txt "$HERE/another" && exit 3"#;
    let cases = cases_in_a_mark(CUBE);
    let no_mark = "The stored cases, on which the marks rest, were not run.\n";
    for (flags, fault, runs, mark) in [
        ("", "", 2, mark_for(cases, cases)),
        ("", crash, 2, mark_for(cases - 1, cases)),
        ("--generated-only", "", 1, no_mark.into()),
    ] {
        let source = format!("{count}\n{fault}\n{}", right_cube());
        let folder = Folder::classroom(&[("hw/ann/cube.c", &source), ("sample", &sample)]);
        folder.link("another", &another);
        let mut stress = folder.class_script(&format!("stress.sh hw --count 1 --save . {flags}"));
        stress.env("HERE", folder.path("")).assert().stderr("");
        // The first run is the one that finds the source's problem.
        assert_eq!(folder.read("runs").len(), runs, "{flags}{fault}");
        assert!(folder.read("ann.txt").contains(&mark), "{flags}{fault}");
    }
}

#[test]
fn endless_loops_fail_with_the_stored_cases_and_without() {
    let endless = "while :; do :; done";
    let folder = Folder::classroom(&[("hw/ann/cube_1.c", endless), ("hw/ann/cube_2.c", endless)]);
    let mark = mark_for(0, cases_in_a_mark(CUBE));
    for (flags, origin) in [("", "(stored as "), ("--generated-only", "(a random input)")] {
        let line = format!("stress.sh hw --seed 1 --count 1 --time-limit 0.02 --save . {flags}");
        folder.class_script(&line).assert().code(1).stdout(contains("TLE (best of 2)"));
        let letter = folder.read("ann.txt");
        assert!(letter.contains(&mark) && letter.contains(origin), "{letter}");
    }
}

#[test]
fn one_tle_on_a_stored_case_does_not_end_the_round() {
    let slow = store::built_in_folder(CUBE).join("neighbour_takes_three.in");
    let spin = format!("cmp -s input.txt '{}' && while :; do :; done", slow.display());
    let folder = Folder::classroom(&[("hw/ann/cube.c", &format!("{spin}\n{}", by_heart()))]);
    folder.class_script("stress.sh hw --seed 1 --time-limit 0.3 --save .").assert().code(1);
    let letter = folder.read("ann.txt");
    let cases = cases_in_a_mark(CUBE);
    assert!(letter.contains(&mark_for(cases - 1, cases)), "{letter}");
    assert!(letter.contains("cube_maze: RE on case 1 of 100 (a random input)"), "{letter}");
}

/// The source that counts, of one that knows the stored cases by heart and a rival.
fn winner_against(rival: &str, flags: &str) -> String {
    let folder = Folder::classroom(&[("hw/ann/cube_1.c", &by_heart()), ("hw/ann/cube_2.c", rival)]);
    let mut stress =
        folder.class_script(&format!("stress.sh hw --seed 1 --count 3 --save . {flags}"));
    // With this file, not even an empty program runs. The first source has failed before that.
    stress
        .env("HERE", folder.path(""))
        .env("ON_EVERY_RUN", r#"test ! -e "$HERE/broken" || exit 9"#);
    stress.assert().stdout(contains("(best of 2)"));
    between(&folder.read("ann.txt"), "== cube_maze: ", "\n").into()
}

#[test]
fn a_rival_counts_only_if_it_passes_both_the_stored_cases_and_its_round() {
    assert_eq!(winner_against(&right_cube(), ""), "cube_2.c");
    assert_eq!(winner_against(&by_heart(), ""), "cube_1.c");
    let one_case = store::built_in_folder(CUBE).join(format!("{}.in", CUBE.sample));
    let fails_it = format!("cmp -s input.txt '{}' && exit 3\n{}", one_case.display(), right_cube());
    for flags in ["", "--generated-only"] {
        assert_eq!(winner_against(&fails_it, flags), "cube_1.c", "{flags}");
    }
    let is_not_judged = by_heart().replace("exit 3", r#"cp input.txt "$HERE/broken"; exit 3"#);
    assert_eq!(winner_against(&is_not_judged, ""), "cube_1.c");
}

#[test]
fn a_report_names_its_week_and_one_that_was_written_in_is_kept() {
    let folder = Folder::classroom(&[("week_8/ann/cube.c", TYPO)]);
    let stress = || {
        let run = folder
            .class_script("stress.sh . --save back")
            .current_dir(folder.path("week_8"))
            .assert();
        run.code(1).stdout(is_match("unplaced\nann .*\nTotal").unwrap())
    };
    let released = "Homework report for ann, seed 7\n\n== cube_maze: cube.c\nIt passed.\n";
    folder.write("week_8/back/ann.txt", released);
    stress().stderr(contains(" is kept as back/ann.kept-1.txt\n"));
    stress().stderr(left_out_for_output("./back"));
    let report = folder.read("week_8/back/ann.txt");
    assert!(
        is_match("^Homework .*\nFrom the folder /.*/week_8\n").unwrap().eval(&report),
        "{report}"
    );

    let commented = format!("See me.\n{report}");
    folder.write("week_8/back/ann.txt", &commented);
    stress().stderr(contains(" is kept as back/ann.kept-2.txt\n"));
    stress().stderr(left_out_for_output("./back"));
    let kept = [1, 2].map(|number| folder.read(&format!("week_8/back/ann.kept-{number}.txt")));
    assert_eq!(kept, [released, &commented]);
    assert_eq!(folder.count_files("week_8/back"), 3);
}
