//! What is the machine's fault is nobody's verdict.

use crate::support::*;
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, is_match, starts_with};

#[test]
fn a_missing_compiler_is_named_and_its_programs_are_counted_apart() {
    let folder = Folder::new();
    folder.write("a.pas", "");
    folder.write("b.go", "");
    let judge = |line: &str| folder.command(HARNESS).env("PATH", "").args(line.split(' ')).assert();
    judge("judge knightl a.pas").code(2).stderr("error: a.pas: needs fpc, which is not in PATH\n");
    let run = judge("judge knightl a.pas b.go").code(1);
    let run = run.stdout(contains("needs fpc").and(contains("needs go")));
    run.stdout(ends_with("Total: 0 passed, 0 failed, 2 not judged\n"));
}

#[test]
fn a_tool_that_fails_on_any_program_gives_its_message_and_no_verdict() {
    for (variable, step) in [("ON_EVERY_BUILD", "build"), ("ON_EVERY_RUN", "run")] {
        // While the tools work, a failure leaves the empty program in the cache.
        let folder =
            Folder::classroom(&[("old.c", "exit 1"), ("a.c", "echo 0"), ("b.c", "echo 00")]);
        folder.class_script("judge.sh camelot --cases cases old.c").assert().code(1);

        let broken =
            |line| folder.class_script(line).env(variable, "echo no HOME; exit 1").assert();
        let message = format!("no C program can {step} here: no HOME\n");
        for line in ["judge.sh camelot a.c", "stress.sh camelot --save saved a.c"] {
            let run = broken(line).code(2).stderr(format!("error: a.c: {message}"));
            run.stdout(is_match(r"^(seed \d+\n)?$").unwrap());
        }
        let run = broken("judge.sh camelot a.c b.c").code(1).stdout(starts_with("program"));
        run.stdout(contains(format!(
            "b.c      -        {message}Total: 0 passed, 0 failed, 2 not"
        )));
    }
}

#[test]
fn a_compilers_words_alone_do_not_blame_the_machine() {
    let source = "#build echo 'main.c:1:2: error: #error No space left on device' >&2; exit 1";
    let folder = Folder::classroom(&[("a.c", source)]);
    folder.class_script("judge.sh camelot a.c").assert().code(1).stdout(starts_with("CE  a.c"));
}

#[test]
fn a_program_sees_the_same_terminal_and_locale_wherever_it_is_judged() {
    let folder = Folder::new();
    folder.write_case("a", "", "dumb C.UTF-8");
    let line = "printenv TERM LC_ALL FORCE_COLOR RUST_BACKTRACE; true";
    let judge = || folder.judge_shell("judge.sh", KNIGHTL, "--cases .", line);
    judge().envs([("TERM", "xterm"), ("LC_ALL", "de_DE"), ("FORCE_COLOR", "1")]).assert().success();
    judge().env_remove("TERM").env("RUST_BACKTRACE", "1").assert().success();
}

#[test]
#[ignore = "needs gcc and clear"]
fn a_program_may_clear_the_screen() {
    let folder = Folder::new();
    folder.write_case("a", "", "0");
    folder.write("a.c", "#include <stdlib.h>\nint main() { system(\"clear; echo 0\"); }");
    let mut judge = folder.script(&format!("judge.sh knightl --cases . a.c {NO_HURRY}"));
    judge.env("TERM", "xterm").assert().success();
}

/// Runs a line of bash with a disk of its own at `small`, on which so many kilobytes are free.
fn with_a_small_disk(folder: &Folder, kilobytes: usize, line: &str) -> Command {
    let mut unshare = folder.in_class(folder.command("unshare"));
    unshare.args(["--map-root-user", "--mount", "bash", "-c"]);
    unshare
        .arg(format!("mkdir -p small && mount -t tmpfs -o size={kilobytes}k none small && {line}"));
    unshare
}

#[test]
#[ignore = "needs unshare and g++"]
fn a_full_disk_is_named() {
    let folder = Folder::new();
    folder.write("mine.cpp", "#include <iostream>\nint main() { std::cout << 0; }");
    for (variable, program) in [("TMPDIR", r#"-- "$PUPIL""#), ("CARGO_TARGET_DIR", "mine.cpp")] {
        let line =
            format!(r#"{variable}=$PWD/small "$HARNESS" judge camelot {NO_HURRY} {program}"#);
        let run = with_a_small_disk(&folder, 4, &line).assert().code(2).stdout("");
        run.stderr(contains("the disk is full: no space left in ").and(contains("/small")));
    }
}

#[test]
#[ignore = "needs unshare"]
fn a_full_disk_keeps_the_older_report_and_gets_no_empty_file() {
    let folder = Folder::classroom(&[("hw/ann/camelot.c", "echo 7")]);
    let older = "Homework report for ann, seed 1";
    // The older report takes one page of the disk, and a case would need two.
    for (kilobytes, files, seed) in
        [(4, "small/ann.txt", "1"), (8, "small/ann.kept-1.txt\nsmall/ann.txt", "2")]
    {
        let line = format!(
            r#"echo '{older}' >small/ann.txt; "$HARNESS" stress hw --seed 2 --save small >&2
            echo $?; find small -type f | sort; head -n 1 small/ann.txt"#
        );
        let heading = older.replace('1', seed);
        let run = with_a_small_disk(&folder, kilobytes, &line).assert();
        run.stdout(format!("2\n{files}\n{heading}\n"));
    }
}

#[test]
#[ignore = "needs unshare and go"]
fn a_full_cache_of_gos_own_is_no_ce() {
    let folder = Folder::new();
    folder.write("a.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(0) }");
    let line = r#"GOCACHE=$PWD/small "$HARNESS" judge camelot a.go"#;
    let run = with_a_small_disk(&folder, 4, line).assert().code(2).stdout("");
    run.stderr(contains("no Go program can build here: "));
}

#[test]
#[ignore = "needs unshare"]
fn a_program_that_fills_the_disk_fails_no_classmate() {
    let filler = "head -c 400000000 /dev/zero >debug.txt; sleep 0.05; echo 0";
    let folder =
        Folder::classroom(&[("class/3_filler.c", filler), ("class/5_flood.c", "exec yes")]);
    for number in 1..=5 {
        folder.write(&format!("class/{number}_right.c"), RIGHT);
    }
    let line = format!(r#"TMPDIR=$PWD/small "$HARNESS" judge camelot {NO_HURRY} class"#);
    let run = with_a_small_disk(&folder, 20_000, &line).assert().code(1);
    let run = run.stdout(is_match(r"filler.c +- +the disk is full").unwrap());
    let run = run.stdout(is_match(r"flood.c +WA .* over 16000000 bytes").unwrap());
    run.stdout(ends_with("Total: 5 passed, 1 failed, 1 not judged\n"));
}

#[test]
#[ignore = "needs gcc"]
fn a_system_without_memfd_create_is_told_what_to_do() {
    let folder = Folder::new();
    folder.write("wsl1.c", "#include <errno.h>\nint memfd_create() { errno = ENOSYS; return -1; }");
    folder.command("gcc").args("-shared -fPIC wsl1.c -o wsl1.so".split(' ')).assert().success();
    let mut judge = folder.script("judge.sh knightl");
    let run = judge.env("LD_PRELOAD", "./wsl1.so").assert().code(2);
    run.stderr(starts_with("error: ").and(ends_with("no memfd_create, as on WSL 1; use WSL 2\n")));
}

#[test]
#[ignore = "needs go"]
fn go_without_a_home_is_not_judged() {
    let folder = Folder::new();
    folder.write("a.go", "package main\nfunc main() { println() }");
    let mut judge = folder.in_class(folder.script("judge.sh knightl a.go"));
    for variable in ["HOME", "XDG_CACHE_HOME", "GOCACHE"] {
        judge.env_remove(variable);
    }
    judge
        .assert()
        .code(2)
        .stderr(contains("no Go program can build here: ").and(contains("GOCACHE")));
}

#[test]
#[ignore = "needs javac"]
fn a_java_older_than_its_compiler_is_not_judged() {
    let folder = Folder::new();
    folder.write("a.java", "class A { public static void main(String[] words) {} }");
    folder.write_script("java", "echo java.lang.UnsupportedClassVersionError: A >&2; exit 1");
    folder.put_in_path("java", &folder.path("java"));
    let run = folder.script("judge.sh knightl a.java").assert().code(2).stdout("");
    run.stderr(contains("no Java program can run here: java.lang.UnsupportedClassVersionError"));
}
