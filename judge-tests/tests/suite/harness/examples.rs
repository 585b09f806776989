//! The programs in `examples`, and what the README shows of them.

use crate::support::*;
use judge_tests::cases::case::Case;
use judge_tests::catalogue;
use judge_tests::home::root;
use predicates::str::contains;
use std::fs;

#[test]
fn each_plain_program_passes() {
    let folder = Folder::new();
    for problem in catalogue::ALL {
        let source = root().join(format!("judge-tests/examples/{}/plain.rs", problem.name));
        let mut judge = folder.script(&format!("judge.sh {} {NO_HURRY}", problem.name));
        judge.arg(source).assert().success();
    }
}

#[test]
#[ignore = "slow"]
fn each_plain_program_passes_a_round() {
    let folder = Folder::new();
    for problem in catalogue::ALL {
        let source = root().join(format!("judge-tests/examples/{}/plain.rs", problem.name));
        let line = format!("stress.sh {} --seed 1 --sanitize --save . {NO_HURRY}", problem.name);
        folder.script(&line).arg(source).assert().success().stdout(contains("no failure"));
    }
}

/// The README's blocks in which commands, marked with `$`, are followed by what they print.
fn transcripts() -> Vec<String> {
    let readme = readme();
    let blocks = readme.split("```text\n").skip(1);
    blocks.map(|block| block.split("```").next().unwrap().into()).collect()
}

fn readme() -> String {
    fs::read_to_string(root().join("README.md")).unwrap()
}

/// A checkout that may be written to. It has only the samples and the cases that the README names,
/// so that a new case changes no example.
fn checkout() -> Folder {
    let folder = Folder::new();
    let copy = r#"mkdir judge-tests && cp -R "$0/scripts" . && cp -R "$0/judge-tests/examples" judge-tests"#;
    folder.command("sh").args(["-c", copy]).arg(root()).assert().success();
    let readme = readme();
    let words: Vec<_> = readme.split(|sign: char| sign != '_' && !sign.is_alphanumeric()).collect();
    for problem in catalogue::ALL {
        let (sample, _) = sample(problem);
        for Case { name, input, expected } in stored_cases(problem) {
            let is_named = name.contains('_') && words.contains(&name.as_str());
            if is_named || input == sample.as_bytes() {
                folder.write_case(
                    &format!("judge-tests/cases/{}/{name}", problem.name),
                    input,
                    expected,
                );
            }
        }
    }
    folder
}

/// The line's words, with `N` for a measurement and for each count that grows with a new case.
fn without_free_figures(line: &str) -> String {
    let counts_cases = line.ends_with(" skipped");
    let mut words: Vec<_> = line.split_whitespace().collect();
    for place in 0..words.len() {
        match words[place..] {
            [_, "ms" | "MB)" | "skipped", ..] => words[place] = "N",
            [_, "passed,", ..] if counts_cases => words[place] = "N",
            ["case", _, "of", _, ..] => [words[place + 1], words[place + 3]] = ["N"; 2],
            ["AC" | "WA" | "CE", share, ..] if share.contains('/') => {
                words[place + 1] = if share.starts_with("0/") { "0/N" } else { "N/N" };
            }
            _ => {}
        }
    }
    // Columns are as wide as their figures, but a drawing keeps its spaces.
    let is_unchanged = words.iter().copied().eq(line.split_whitespace());
    if is_unchanged && !line.starts_with("pupil") { line.into() } else { words.join(" ") }
}

#[test]
fn only_measurements_and_counts_that_grow_are_left_aside() {
    for (line, compared) in [
        ("Total: 30 passed, 0 failed, 5 skipped", "Total: N passed, 0 failed, N skipped"),
        ("Total: 4 passed, 3 failed", "Total: 4 passed, 3 failed"),
        ("RE   131.2 ms camelot/a: at a.c:30 (33.9 MB)", "RE N ms camelot/a: at a.c:30 N MB)"),
        ("WA on case 13 of 30 (stored as a)", "WA on case N of N (stored as a)"),
        ("pupil_3  CE 0/21   WA 27/30", "pupil_3 CE 0/N WA N/N"),
        ("  2  N  . N*", "  2  N  . N*"),
    ] {
        assert_eq!(without_free_figures(line), compared);
    }
}

fn assert_prints_as_shown(transcript: &str) {
    let commands: Vec<_> = transcript.lines().filter_map(|line| line.strip_prefix("$ ")).collect();
    let shown = transcript.lines().filter(|line| !line.starts_with("$ "));
    let folder = checkout();
    let mut shell = folder.command("bash");
    let run =
        shell.env("CARGO_TARGET_DIR", shared_cache()).args(["-c", &commands.join("\n")]).assert();
    let printed = stdout_of(&run.stderr(""));
    assert_eq!(
        Vec::from_iter(printed.lines().map(without_free_figures)),
        Vec::from_iter(shown.map(without_free_figures))
    );
}

#[test]
#[ignore = "needs g++"]
fn the_readmes_examples_print_what_they_show() {
    let transcripts = transcripts();
    assert!(transcripts.len() > 1);
    for transcript in &transcripts {
        assert_prints_as_shown(transcript);
    }
}
