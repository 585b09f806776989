//! `stress.sh` on a class: a row, a saved case and a report for each program that fails.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, is_match};

#[test]
fn a_class_is_stressed_and_its_mistakes_become_tests() {
    let odd = "-$(touch x) 'y'\n\x1b.c";
    let folder = Folder::classroom(&[
        ("right.c", RIGHT),
        (odd, "echo 7"),
        ("a/same.c", "exit 3"),
        ("b/same.c", "echo 8"),
    ]);
    let mut stress =
        folder.class_script("stress.sh camelot --seed 5 --count 20 --save saved right.c a b");
    let report = stdout_of(&stress.arg(odd).assert().code(1));
    let rows = [
        r"right.c +AC +none",
        r"a/same.c +RE +1 1/A 1 +0 +exit status: 3",
        r"b/same.c +WA +1 1/A 1 +0 +8",
        r"-\$\(touch x\) 'y'\\n\\u\{1b\}.c +WA +1 1/A 1 +0 +7",
    ];
    assert!(is_match(rows.join(r"\n")).unwrap().eval(&report), "{report}");
    assert_eq!(folder.read("saved/a_same.c-seed-5.in"), "1 1\nA 1\n");

    let mut replay = folder.in_class(folder.command("bash"));
    replay.args(["-c", between(&report, "Replay: ", "\n")]);
    replay.assert().code(1).stdout(contains("Total: 1 passed, 3 failed"));
    assert!(folder.count_files("saved") == 9 && !folder.path("x").exists());
    let run = folder.script("export.sh camelot set --cases saved").assert().success();
    run.stdout(is_match(r"^01 .*-seed-5\n").unwrap().and(contains("skipped").not()));
}

#[test]
fn a_pupils_report_is_the_one_that_a_single_run_prints_without_its_progress() {
    let folder = Folder::classroom(&[
        ("class/ann.c", "echo 7"),
        ("class/bob.c", TYPO),
        ("class/eve/a.zip", ""),
    ]);
    let stress = |path| {
        folder.class_script(&format!("stress.sh camelot --seed 5 --save saved {path}")).assert()
    };
    let run = stress("class").code(1).stdout(contains("Reports: saved/NAME-seed-5.txt\n"));
    run.stdout(
        is_match(r"class/eve +- +no source.*\nTotal: 0 passed, 2 failed, 1 without").unwrap(),
    );
    let single = stdout_of(&stress("class/ann.c").code(1));
    let progress = format!("Shrinking for{}\n", between(&single, "Shrinking for", "\n"));
    let report = folder.read("saved/ann-seed-5.txt");
    assert_eq!(
        report.split_once("\nChecksum").unwrap().0,
        single.replace(&progress, "").replace("saved/seed-5", "saved/ann-seed-5")
    );

    folder.write("saved/ann-seed-5.txt", report + "See me.");
    stress("class").stderr(contains("kept as saved/ann-seed-5.kept-1.txt\n"));
    assert!(folder.read("saved/ann-seed-5.kept-1.txt").ends_with("See me."));
}

#[test]
fn the_verdicts_are_printed_also_if_nothing_can_be_saved() {
    let folder = Folder::classroom(&[
        ("a.c", "echo 7"),
        ("flood.c", "head -c 16000001 /dev/zero"),
        ("file", ""),
    ]);
    let run =
        folder.class_script("stress.sh camelot --save file/saved a.c flood.c").assert().code(2);
    let flood = "over 16000000 bytes on standard output";
    let rows = format!(r"a.c +WA +1 1/A 1 +0 +7\nflood.c +WA +1 1/A 1 +0 +{flood}\n");
    run.stdout(is_match(rows).unwrap().and(contains("Saved").not()))
        .stderr(contains("not saved: file/saved: "));
    let run = folder.class_script("stress.sh camelot --save file/saved a.c").assert().code(2);
    run.stdout(contains("The program's answer (WA")).stderr(contains("error: file/saved: "));
}
