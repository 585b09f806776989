//! A harness that was installed needs no checkout.

use crate::support::*;
use assert_cmd::Command;
use judge_tests::catalogue;
use judge_tests::home::root;
use judge_tests::judge::solution::source_of;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::{env, fs};

/// Starts `bin/judge-tests`, with `xdg` as the user's cache folder.
fn installed(folder: &Folder, line: &str) -> Command {
    let mut harness = folder.in_class(folder.command(folder.path("bin/judge-tests")));
    harness.env_remove("CARGO_MANIFEST_DIR").env("XDG_CACHE_HOME", folder.path("xdg"));
    harness.args(line.split(' '));
    harness
}

#[test]
fn it_builds_in_the_users_cache_saves_here_and_names_itself() {
    let folder = Folder::classroom(&[("wrong.c", "echo 7"), ("right.c", RIGHT)]);
    folder.command("sh").args(["-c", r#"mkdir bin && cp "$HARNESS" bin"#]).assert().success();
    let run =
        installed(&folder, &format!("stress camelot --seed 1 {NO_HURRY} wrong.c")).assert().code(1);
    let end = "Replay: judge-tests stress camelot --seed 1 --time-limit 60 wrong.c\n\
               Saved: failures/camelot/seed-1.in and .out\n";
    run.stdout(contains(end));
    assert!(folder.count_files("xdg/judge-tests/solutions") > 0 && !folder.path("cache").exists());

    let mut judge = installed(&folder, &format!("judge camelot {NO_HURRY} right.c"));
    let run = judge.env("XDG_CACHE_HOME", "").env("HOME", folder.path("home")).assert();
    run.success().stdout(contains(" camelot/sample "));
    assert_eq!(folder.count_files("home/.cache/judge-tests/solutions"), 1);

    for command in ["judge", "stress", "explain", "paste", "export"] {
        let run = installed(&folder, &format!("{command} --help")).assert().success();
        let run = run.stdout(starts_with(format!("Usage: judge-tests {command} ")));
        run.stdout(contains(".sh").or(contains("target/")).not());
    }
    let version = concat!("judge-tests ", env!("CARGO_PKG_VERSION"), "\n");
    installed(&folder, "--version").assert().success().stdout(version);
}

#[test]
fn where_it_was_built_it_still_uses_the_checkout() {
    let folder = Folder::new();
    let mut harness = folder.script("judge.sh --help");
    harness.env_remove("CARGO_MANIFEST_DIR").assert().stdout(starts_with("Usage: judge.sh"));
}

#[test]
fn another_crates_folder_is_not_taken_for_the_checkout() {
    let folder = Folder::new();
    folder.write("theirs/Cargo.toml", "");
    let run = |line| folder.script(line).env("CARGO_MANIFEST_DIR", folder.path("theirs")).assert();
    run("paste.sh knightl").success().stdout(source_of(KNIGHTL).unwrap());
    run("judge.sh --help").stdout(starts_with("Usage: judge.sh"));
}

#[test]
fn each_solution_has_its_link_to_be_packed_by() {
    for problem in catalogue::ALL {
        let link = root().join(format!("judge-tests/solutions/{}.rs", problem.name));
        let source = root().join(problem.name).join("src/main.rs");
        assert_eq!(link.canonicalize().unwrap(), source.canonicalize().unwrap());
    }
}

#[test]
#[ignore = "builds the harness again"]
fn it_works_from_a_package_that_is_gone() {
    let folder = Folder::new();
    let install = r#"cargo package --quiet --manifest-path "$0/Cargo.toml" -p judge-tests \
            --allow-dirty --no-verify --target-dir source &&
        tar -xzf source/package/*.crate -C source &&
        cargo install --quiet --path source/judge-tests-* --root . --target-dir source/target"#;
    let mut shell = folder.command("sh");
    shell.env("PATH", env::var_os("PATH").unwrap()).args(["-c", install]).arg(root());
    shell.assert().success();
    fs::remove_dir_all(folder.path("source")).unwrap();

    let judge_all = format!("judge {NO_HURRY}");
    let in_the_checkout = verdicts(&folder.script(&judge_all).assert());
    assert_eq!(verdicts(&installed(&folder, &judge_all).assert().success()), in_the_checkout);
    for problem in catalogue::ALL {
        let run = installed(&folder, &format!("paste {}", problem.name)).assert();
        run.success().stdout(source_of(problem).unwrap());
    }
    installed(&folder, &format!("stress --count 20 {NO_HURRY}")).assert().success();
    installed(&folder, "export camelot set").assert().success();
    installed(&folder, "explain camelot set/01.in")
        .assert()
        .success()
        .stdout(contains("All meet on"));
}
