//! The programs in `examples`, and what the README shows of them.

use crate::support::*;
use judge_tests::cases::Case;
use judge_tests::{problems, root};
use predicates::str::contains;
use std::fs;

#[test]
fn each_plain_program_passes() {
    let folder = Folder::new();
    for problem in problems::ALL {
        let source = root().join(format!("judge-tests/examples/{}/plain.rs", problem.name));
        let mut judge = folder.script(&format!("judge.sh {} {NO_HURRY}", problem.name));
        judge.arg(source).assert().success();
    }
}

#[test]
#[ignore = "slow"]
fn each_plain_program_passes_a_round() {
    let folder = Folder::new();
    for problem in problems::ALL {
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
    for problem in problems::ALL {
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

/// A line with a time or a count of cases has the same words apart from its figures. Any other is
/// the same throughout.
fn without_figures(line: &str) -> String {
    if ![" ms ", " on case ", " skipped", "pupil"].iter().any(|sign| line.contains(sign)) {
        return line.into();
    }
    let is_a_figure = |word: &&str| word.trim_start_matches('(').starts_with(char::is_numeric);
    line.split_whitespace().filter(|word| !is_a_figure(word)).collect::<Vec<_>>().join(" ")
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
        Vec::from_iter(printed.lines().map(without_figures)),
        Vec::from_iter(shown.map(without_figures))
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
