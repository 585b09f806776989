//! What all scripts share.

use crate::support::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::{env, fs};

#[test]
fn every_script_answers_help() {
    for name in
        ["judge.sh", "stress.sh", "explain.sh", "paste.sh", "export.sh", "bench.sh", "check.sh"]
    {
        let run = Folder::new().real_script(name).arg("--help").assert();
        run.success().stdout(starts_with(format!("Usage: {name}")));
    }
    Folder::new().command(HARNESS).arg("--help").assert().success().stdout(starts_with("Usage"));
    Folder::new().real_script("judge.sh --help").assert().stdout(contains("usaco, luogu, ioi"));
}

#[test]
fn a_wrong_call_or_a_broken_harness_exits_with_2() {
    let folder = Folder::new();
    folder.write("lonely/a.in", "5\n");
    folder.write("a.out", "");
    fs::create_dir(folder.path("empty")).unwrap();
    for (line, message) in [
        ("judge.sh chess", "no problem \"chess\"; there are cube_maze, knightl, camelot"),
        ("judge.sh knightl --seed 1", "unexpected \"--seed\""),
        ("judge.sh knightl --cases", "--cases needs a value"),
        ("judge.sh knightl --cases empty", "empty: no cases"),
        ("judge.sh knightl --cases lonely", "lonely/a.out: "),
        ("judge.sh knightl --time-limit 0", "--time-limit takes seconds above 0"),
        ("judge.sh knightl --memory-limit 0", "--memory-limit takes a number from 1"),
        ("judge.sh knightl --judge uva", "no judge \"uva\"; there are byoi, timus, poj"),
        ("judge.sh knightl --judge timus", "timus does not have that problem"),
        ("judge.sh knightl -- ./absent", "cannot start ./absent"),
        ("judge.sh knightl absent.c", "absent.c: "),
        ("judge.sh knightl lonely", "lonely: no source files"),
        ("judge.sh knightl lonely/a.in", "lonely/a.in: a source file ends in one of .c "),
        ("judge.sh knightl ./a.out", "use -- ./a.out\n"),
        ("judge.sh knightl a.out", "use -- ./a.out\n"),
        ("judge.sh knightl lonely -- cat", "a SOURCE or a COMMAND, not both"),
        ("stress.sh knightl -- ./absent", "cannot start ./absent"),
        ("stress.sh knightl --", "expected a COMMAND"),
        ("stress.sh -- cat", "name the PROBLEM"),
        ("stress.sh --count 0", "--count takes a number from 1"),
        ("stress.sh --jobs 0", "--jobs takes a number from 1"),
        ("stress.sh --jobs all", "--jobs takes a number from 1"),
        ("stress.sh --seed x", "--seed takes a whole number"),
        ("paste.sh", "expected one PROBLEM"),
        ("export.sh knightl", "expected a PROBLEM and a DIR"),
        ("bench.sh chess", "no input's name starts with \"chess\""),
    ] {
        folder.script(line).assert().code(2).stderr(starts_with("error: ").and(contains(message)));
    }
    folder.real_script("judge.sh chess").assert().code(2).stderr(starts_with("error: no problem"));
}

#[test]
fn a_closed_pipe_gets_no_complaint() {
    let line = r#"exec > >(:); wait $!; exec "$HARNESS" judge knightl"#;
    Folder::new().command("bash").args(["-c", line]).assert().code(2).stderr("");
}

#[test]
fn a_script_runs_the_binary_that_cargo_names() {
    let (folder, name) = (Folder::new(), r#"odd "name" \n"#);
    folder.write_script(name, r#"echo "$1 in $CARGO_TARGET_DIR""#);
    let mut script = folder.real_script("judge.sh");
    script.env("HARNESS", folder.path(name)).env("CARGO_TARGET_DIR", "built");
    script.assert().stdout(format!("judge in {}\n", folder.path("built").display()));
}

const BUILDING: &str = "Building the harness. Later calls will start at once.\n";
const WARNING: &str = "warning: old\n --> a.rs:1:1\n  |\n1 | error()\n\nwarning: 1 warning\n";

/// Runs a script with a cargo that prints these `messages`, and then runs its `last_line`.
fn with_a_cargo_that_prints(messages: &str, last_line: &str) -> Assert {
    let folder = Folder::new();
    folder.write_script("cargo", &format!("printf %s '{messages}' >&2; {last_line}"));
    let mut script = folder.real_script("judge.sh --help");
    script.env("PATH", format!("{}:/usr/bin:/bin", folder.path("").display())).assert()
}

#[test]
fn a_script_says_that_it_builds_and_passes_on_cargos_errors() {
    let error = "error: no linker\n  caused by this\n";
    let messages = format!("   Compiling a\n{WARNING}   Compiling b\n{error}{WARNING}");
    with_a_cargo_that_prints(&messages, "exit 101").code(2).stderr(format!("{BUILDING}{error}"));
    with_a_cargo_that_prints("no cargo\n", "exit 127").code(2).stderr("no cargo\n");
}

#[test]
fn no_warning_of_cargos_reaches_the_user() {
    let succeed = r#"echo '{"executable":"true"}'"#;
    let messages = format!("{WARNING}   Compiling a\n{WARNING}    Finished a\nnote: on that\n");
    with_a_cargo_that_prints(&messages, succeed).success().stderr(BUILDING);
}

#[test]
#[ignore = "builds the harness again"]
fn the_real_cargo_builds_where_it_is_told() {
    let folder = Folder::new();
    for errors in [BUILDING, ""] {
        let mut script = folder.real_script(&format!("judge.sh knightl {NO_HURRY}"));
        script.env("PATH", env::var_os("PATH").unwrap()).env("CARGO_TARGET_DIR", "my target");
        // The user's own folder for builds may have the harness already.
        script.env("CARGO_BUILD_BUILD_DIR", folder.path("my builds"));
        // This lint gives the real compiler something to warn of.
        script.env("RUSTFLAGS", "--warn missing-docs");
        script.env("CARGO_BUILD_TARGET", "wasm32-unknown-unknown");
        script.assert().success().stderr(errors);
    }
    assert!(folder.path("my target/release/judge-tests").exists());
    assert_eq!(folder.count_files("my target/solutions"), 1);
}
