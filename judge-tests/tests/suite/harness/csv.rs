//! `judge.sh --csv`.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, is_match};
use std::fs;

const TITLES: &str = r"\x{feff}name,verdict,passed,cases,time \(ms\),memory \(MB\),reason";

fn assert_lines(text: &str, lines: &[&str]) {
    let pattern = format!("^{}\r\n$", lines.join("\r\n"));
    assert!(is_match(pattern).unwrap().eval(text), "{text}");
}

#[test]
fn each_row_of_the_table_is_a_row_of_the_file() {
    let folder = Folder::classroom(&[
        ("Аня.c", "echo 0"),
        ("=1+1.c", TYPO),
        ("class/a, \"b\".c", "echo 1"),
        ("class/eve/a.zip", ""),
    ]);
    folder.write_case("cases/@b", "", "1");
    folder
        .class_script("judge.sh camelot --cases cases --csv=marks.csv Аня.c =1+1.c class")
        .assert()
        .code(1);
    let figures = r"\d+\.\d,\d+\.\d";
    assert_lines(
        &folder.read("marks.csv"),
        &[
            &format!("{TITLES},'@b,a"),
            &format!(
                r#"Аня.c,WA,1,2,{figures},"line 1, word 1: expected ""1"", found ""0""",WA,AC"#
            ),
            &format!(r#""class/a, ""b"".c",WA,1,2,{figures},".*",AC,WA"#),
            r"'=1\+1.c,CE,0,2,,,'=1\+1.c:1: error: a typo,,",
            r#"class/eve,not judged,,2,,,"no source in a known language, only a.zip",,"#,
        ],
    );
}

#[test]
fn one_source_and_a_pupil_without_get_their_rows_and_a_link_stays_a_link() {
    let folder =
        Folder::classroom(&[("hw/p1/a.c", "echo 0"), ("hw/p2/a.zip", ""), ("real.csv", "older")]);
    folder.link("marks.csv", "real.csv");
    folder.class_script("judge.sh camelot --cases cases --csv marks.csv hw").assert().success();
    assert_lines(
        &folder.read("real.csv"),
        &[&format!("{TITLES},a"), r"hw/p1/a.c,AC,1,1,[\d.]+,[\d.]+,,AC", "hw/p2,not judged,.*"],
    );
    assert!(folder.path("marks.csv").is_symlink());
    assert_eq!(folder.read("real.kept-1.csv"), "older");
}

#[test]
fn the_marks_are_written_though_nobody_reads_the_report() {
    let folder = Folder::classroom(&[("marks.csv", "older")]);
    let line = r#"exec > >(:); wait $!; exec "$HARNESS" judge camelot --cases cases --csv marks.csv -- echo 0"#;
    folder
        .command("bash")
        .args(["-c", line])
        .assert()
        .code(2)
        .stderr("The older marks.csv may have been edited, so it is kept as marks.kept-1.csv\n");
    assert_eq!(folder.read("marks.kept-1.csv"), "older");
    assert!(folder.read("marks.csv").contains("the command,AC"));
}

#[test]
fn an_error_or_an_interruption_leaves_the_older_file_whole() {
    let folder = Folder::classroom(&[("mine.c", "echo 0"), ("out/marks.csv", "older")]);
    for (arguments, message) in [
        ("camelot --csv out/marks.csv -- ./absent", "cannot start"),
        ("--csv out/marks.csv", "name the PROBLEM"),
        ("camelot --csv mine.c", "would write over a source"),
        ("camelot --csv cases/a.out mine.c", "would write over a file"),
        ("camelot --csv out", "not a folder"),
        ("camelot --csv absent/marks.csv", "needs its folder"),
    ] {
        let run = folder.class_script(&format!("judge.sh {arguments}")).assert();
        run.code(2).stdout("").stderr(contains(message));
    }
    let line = format!("judge camelot --csv out/marks.csv {NO_HURRY}");
    let mut harness = folder.start(&line, r#"touch "$0"; sleep 600"#, &folder.path("started"));
    assert_soon("the program starts", || folder.path("started").exists());
    harness.signal_group("TERM");
    harness.wait();
    assert_eq!([folder.read("out/marks.csv"), folder.read("mine.c")], ["older", "echo 0"]);
    assert_eq!(folder.count_files("out"), 1);
}

#[test]
fn a_file_that_the_shell_appends_to_keeps_its_rows() {
    for redirection in ["/dev/stdout >>all", "/dev/stderr 2>>all", "/dev/fd/5 5>>all"] {
        let folder = Folder::classroom(&[("all", "older rows\n")]);
        let line =
            format!(r#""$0" camelot --cases cases {NO_HURRY} --csv {redirection} -- echo 0"#);
        let mut shell = folder.command("sh");
        shell.args(["-c", &line]).arg(judge_tests::home::root().join("scripts/judge.sh"));
        shell.assert().success();
        let all = folder.read("all");
        assert!(all.starts_with("older rows\n") && all.contains("\nthe command,AC,"), "{all}");
        assert!(!folder.path("all.kept-1.csv").exists());
    }
}

#[test]
fn on_standard_output_the_marks_stand_alone() {
    let folder = Folder::classroom(&[]);
    for (file, redirection) in
        [("/dev/stdout", ">all"), ("/dev/stdout", "| cat >all"), ("all", ">all")]
    {
        let judge = format!("judge camelot --cases cases {NO_HURRY} --csv {file} -- echo 0");
        let line = format!(r#""$HARNESS" {judge} {redirection}"#);
        folder.command("sh").args(["-c", &line]).assert().stderr(contains("Total: 1 passed"));
        assert_lines(&folder.read("all"), &[&format!("{TITLES},a"), "the command,AC,.*"]);
    }
}

#[test]
#[ignore = "needs script"]
fn on_a_terminal_the_table_stays_on_standard_output() {
    let folder = Folder::classroom(&[]);
    let judge = format!("judge camelot --cases cases {NO_HURRY} --csv /dev/stdout -- echo 0");
    let line = format!(r#""$HARNESS" {judge} 2>errors"#);
    let run = folder.command("script").args(["-qc", &line, "/dev/null"]).assert();
    run.stdout(contains("Total: 1 passed").and(contains("the command,AC,")));
    assert_eq!(folder.read("errors"), "");
}

#[test]
fn marks_that_were_edited_are_kept_and_no_others() {
    let folder = Folder::classroom(&[("hw/ann/knightl.c", TYPO), ("hw/marks.csv", "")]);
    let judge = |warning: &str| {
        let run = folder.class_script("judge.sh hw --csv hw/marks.csv").assert().code(1);
        run.stderr(warning.to_string()).stdout(contains("marks").not());
    };
    let kept_as = |number| {
        let kept = format!("hw/marks.kept-{number}.csv");
        format!("The older hw/marks.csv may have been edited, so it is kept as {kept}\n")
    };
    judge("");
    folder.write("hw/bob/knightl.c", TYPO);
    judge("");
    // The checksum is found, however the path is spelled.
    folder.write("hw/dan/knightl.c", TYPO);
    folder.class_script("judge.sh hw --csv hw/ann/../marks.csv").assert().code(1).stderr("");

    // A spreadsheet may change the delimiter, and drop the byte order mark.
    let marks = folder.read("hw/marks.csv");
    let edits = [marks.replacen("CE", "AC", 1), marks.replace(',', ";").replace('\u{feff}', "")];
    for (number, edited) in (1..).zip(&edits) {
        folder.write("hw/marks.csv", edited);
        judge(&kept_as(number));
        assert_eq!(folder.read("hw/marks.csv"), marks);
    }
    assert_eq!([1, 2].map(|number| folder.read(&format!("hw/marks.kept-{number}.csv"))), edits);

    // With no checksum to go by, only a file that equals the new marks is replaced.
    let forget = || fs::remove_dir_all(folder.path("cache")).unwrap();
    forget();
    judge("");
    forget();
    folder.write("hw/eve/knightl.c", TYPO);
    judge(&kept_as(3));
    assert_eq!(folder.read("hw/marks.kept-3.csv"), marks);
}

#[test]
fn a_checksum_that_cannot_be_stored_is_no_error() {
    let folder = Folder::classroom(&[("cache", "no folder")]);
    let mut judge = folder.class_script("judge.sh camelot --cases cases --csv a.csv -- echo 0");
    judge.assert().success().stderr("");
    assert!(folder.read("a.csv").contains("the command,AC"));
}
