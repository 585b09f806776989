//! Source files, and several of them at once. A stand-in for `gcc` makes shell scripts of them.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

const RIGHT: &str = r#"exec "$PUPIL""#;

/// Its `gcc` notes each call, refuses the word `typo`, and sets `$FLAGS` in what it builds.
fn classroom(sources: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    let gcc = format!(
        r#"echo "$*" >>'{}'; grep typo main.c && echo 'main.c:1: error: a typo' >&2 && exit 1
        {{ echo '#!/bin/sh'; echo "FLAGS='$*' PUPIL='{}'"; cat main.c; }} >main; chmod +x main"#,
        folder.path("calls").display(),
        pupil().display()
    );
    folder.write_script("gcc", &gcc);
    folder.put_in_path("gcc", &folder.path("gcc"));
    sources.iter().for_each(|(name, text)| folder.write(name, text));
    folder
}

/// With a cache of the folder's own.
fn script(folder: &Folder, line: &str) -> assert_cmd::Command {
    let mut script = folder.script(&format!("{line} {NO_HURRY}"));
    script.env("CARGO_TARGET_DIR", folder.path("cache"));
    script
}

#[test]
fn a_source_is_built_once_and_never_beside_itself() {
    let folder = classroom(&[("src/mine.c", RIGHT)]);
    for _ in 0..2 {
        script(&folder, "judge.sh camelot src/mine.c").assert().success().stdout(starts_with("AC"));
    }
    assert_eq!(folder.read("calls"), "-O2 main.c -o main -lm\n");
    assert_eq!(folder.count_files("src"), 1);
    folder.write("src/mine.c", "echo 10");
    script(&folder, "judge.sh camelot src").assert().code(1);
}

#[test]
fn online_judge_is_defined_for_a_judge_with_streams() {
    let folder = classroom(&[(
        "mine.c",
        "case $FLAGS in *-DONLINE_JUDGE*) exit 1; esac; echo 0 >camelot.out",
    )]);
    folder.write_case("cases/a", "", "0");
    for (flags, status) in [("", 0), ("--judge usaco", 0), ("--judge luogu", 1)] {
        let run =
            script(&folder, &format!("judge.sh camelot mine.c --cases cases {flags}")).assert();
        run.code(status).stdout(starts_with(["AC", "RE"][status as usize]));
    }
}

#[test]
fn a_compilation_error_is_a_failure_with_the_compilers_words() {
    let folder = classroom(&[("mine.c", "typo")]);
    for name in ["judge.sh", "stress.sh"] {
        let run = script(&folder, &format!("{name} camelot mine.c")).assert().code(1);
        run.stdout(contains(
            "CE  mine.c: does not compile\n    typo\n    main.c:1: error: a typo\n",
        ));
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let folder = Folder::new();
    folder.write("a.pas", "");
    folder.write("b.go", "");
    let judge = |line: &str| folder.command(HARNESS).env("PATH", "").args(line.split(' ')).assert();
    judge("judge knightl a.pas").code(2).stderr("error: a.pas: needs fpc, which is not in PATH\n");
    judge("judge knightl a.pas b.go")
        .code(1)
        .stdout(contains("needs fpc").and(contains("needs go")));
}

#[test]
fn a_class_gets_a_row_each_and_like_mistakes_stand_together() {
    let folder = classroom(&[
        ("class/a.c", r#"exec "$PUPIL" walks_2"#),
        ("class/b.c", "typo"),
        ("class/c.c", "kill -SEGV $$"),
        ("class/d.c", RIGHT),
        ("class/more/e.c", r#""$PUPIL" walks_2"#),
        ("class/f.c", r#"read -r size; test "$size" = '1 1' && exec yes; "$PUPIL" <camelot.in"#),
        ("class/notes.txt", ""),
    ]);
    let rows = [
        r"^program +verdict +passed +time +memory +first failure",
        r"class/d.c +AC +(\d+)/\d+ +[\d.]+ ms +[\d.]+ MB",
        r"class/f.c +WA .* MB +one_square",
        r"class/a.c +WA .* MB +king_walks_\w+",
        r"class/more/e.c +WA .* MB +king_walks_\w+ \(same cases as above\)",
        r"class/c.c +RE +0/.*",
        r"class/b.c +CE +main.c:1: error: a typo",
        r"Total: 1 passed, 5 failed\n$",
    ];
    let run = script(&folder, "judge.sh camelot class").assert().code(1);
    run.stdout(is_match(rows.join(r"\n")).unwrap()).stderr(contains("class/notes.txt"));
}

#[test]
fn a_class_is_stressed_and_its_mistakes_become_tests() {
    let odd = "-$(touch x) 'y'\n\x1b.c";
    let folder = classroom(&[
        ("right.c", RIGHT),
        (odd, "echo 7"),
        ("a/same.c", "exit 3"),
        ("b/same.c", "echo 8"),
    ]);
    let mut stress =
        script(&folder, "stress.sh camelot --seed 5 --count 20 --save saved right.c a b");
    let report = stdout_of(&stress.arg(odd).assert().code(1));
    let rows = [
        r"right.c +AC .*",
        r"a/same.c +RE +1 1/A 1 +0 +exit status: 3",
        r"b/same.c +WA +1 1/A 1 +0 +8",
        r"-\$\(touch x\) 'y'\\n\\u\{1b\}.c +WA +1 1/A 1 +0 +7",
    ];
    assert!(is_match(rows.join(r"\n")).unwrap().eval(&report), "{report}");
    assert_eq!(folder.read("saved/a_same.c-seed-5.in"), "1 1\nA 1\n");

    let mut replay = folder.command("bash");
    replay
        .env("CARGO_TARGET_DIR", folder.path("cache"))
        .args(["-c", between(&report, "Replay: ", "\n")]);
    replay.assert().code(1).stdout(contains("Total: 1 passed, 3 failed"));
    assert!(folder.count_files("saved") == 6 && !folder.path("x").exists());
    folder
        .script("export.sh camelot set --cases saved")
        .assert()
        .success()
        .stdout(is_match(r"^01 .*-seed-5\n").unwrap());
}

#[test]
#[ignore = "slow"]
fn a_compiler_that_runs_on_is_stopped() {
    let folder = Folder::new();
    folder.write_script("fpc", "sleep 600");
    folder.put_in_path("fpc", &folder.path("fpc"));
    folder.write("mine.pas", "");
    let run = script(&folder, "judge.sh camelot mine.pas").assert().code(1);
    run.stdout(starts_with("CE  mine.pas: the compiler was stopped after 30s"));
}
