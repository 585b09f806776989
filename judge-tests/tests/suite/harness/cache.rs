//! When a source is built again.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};
use std::fs;

const JUDGE: &str = "judge.sh camelot --cases cases mine.c";

#[test]
fn a_source_is_built_once_and_never_beside_itself() {
    let folder = Folder::classroom(&[("src/mine.c", RIGHT)]);
    for _ in 0..2 {
        let run = folder.class_script("judge.sh camelot src/mine.c").assert();
        run.success().stdout(starts_with("AC"));
    }
    assert!(is_match("^-O2 .* main.c -o main -lm .*\n$").unwrap().eval(&folder.read("calls")));
    assert_eq!(folder.count_files("src"), 1);
    folder.write("src/mine.c", "echo 10");
    folder.class_script("judge.sh camelot src").assert().code(1);
}

#[test]
fn another_version_behind_the_same_file_builds_again() {
    let folder = Folder::classroom(&[("mine.c", "echo 0")]);
    for (version, builds) in [("1", 1), ("2", 2), ("1", 2)] {
        folder.class_script(JUDGE).env("GCC_VERSION", version).assert().success();
        assert_eq!(builds_so_far(&folder), builds);
    }
}

#[test]
fn no_build_is_kept_while_headers_come_from_elsewhere() {
    let folder = Folder::classroom(&[("mine.c", r#"#build cat "$C_INCLUDE_PATH/mine.h" >>main"#)]);
    for (header, status) in [("echo 0\n", 0), ("echo 1\n", 1)] {
        folder.write("headers/mine.h", header);
        let mut judge = folder.class_script(JUDGE);
        judge.env("C_INCLUDE_PATH", folder.path("headers")).assert().code(status);
    }
    assert_soon("the builds go", || folder.count_files("cache/solutions") == 0);
}

/// A classroom whose `mine.c` runs a line while it is compiled. In that, `$LIB` is a right header.
fn with_a_header(line: &str) -> Folder {
    let folder = Folder::classroom(&[("lib.h", "echo 0; exit\n")]);
    folder.write("mine.c", format!("#build LIB={}; {line}", folder.path("lib.h").display()));
    folder
}

fn builds_so_far(folder: &Folder) -> usize {
    folder.read("calls").lines().count()
}

#[test]
fn a_build_is_used_until_a_file_that_the_compiler_read_changes() {
    let folder = with_a_header("include $LIB");
    let judge_twice =
        |status| (0..2).for_each(|_| _ = folder.class_script(JUDGE).assert().code(status));
    judge_twice(0);
    assert_eq!(builds_so_far(&folder), 1);
    folder.write("lib.h", "echo 1; exit\n");
    judge_twice(1);
    assert_eq!(builds_so_far(&folder), 2);
    fs::remove_file(folder.path("lib.h")).unwrap();
    folder.class_script(JUDGE).assert().code(1).stdout(contains("found the end of the output"));
}

#[test]
fn an_older_build_stays_for_the_run_that_is_using_it() {
    let folder = with_a_header("include $LIB");
    // On its first case the program edits its header, and has itself judged and so built anew.
    let header = format!(
        r#"cd '{}'; echo 0; test -e edited && exit; : >edited; echo 'echo 1' >lib.h
        "$HARNESS" judge camelot --cases cases {NO_HURRY} mine.c >inner; exit 0"#,
        folder.path("").display()
    );
    folder.write("lib.h", header + "\n");
    folder.write_case("cases/b", "", "0");
    folder.class_script(JUDGE).assert().success().stdout(contains("Total: 2 passed"));
    assert!(folder.read("inner").starts_with("WA"));
}

#[test]
fn two_calls_that_build_one_source_at_once_keep_one_build() {
    let folder = Folder::classroom(&[]);
    // While it is first compiled, the source has itself judged.
    let line = format!(
        r#"(cd {:?}; mkdir began && "$HARNESS" judge camelot --cases cases mine.c)"#,
        folder.path("")
    );
    folder.write("mine.c", format!("#build {line}\necho 0"));
    folder.class_script(JUDGE).assert().success();
    assert_eq!(builds_so_far(&folder), 2);
    let kept = folder.command("sh").args(["-c", "ls cache/solutions/*/*/main"]).assert();
    assert_eq!(stdout_of(&kept).lines().count(), 1);
}

#[test]
fn no_build_is_kept_whose_header_changed_while_it_was_made() {
    let folder = with_a_header("include $LIB; sleep 0.02; echo 'echo 1' >$LIB");
    for status in [0, 1] {
        folder.class_script(JUDGE).assert().code(status);
    }
}

#[test]
fn no_build_is_kept_of_which_some_file_may_not_be_listed() {
    for line in [
        "include $LIB; rm main.d",
        "cat $LIB >>main # .incbin",
        "cat $LIB >>main # .INCBIN",
        "cat $LIB >>main # .include a",
    ] {
        let folder = with_a_header(line);
        folder.class_script(JUDGE).assert().success();
        folder.write("lib.h", "echo 1; exit\n");
        folder.class_script(JUDGE).assert().code(1);
    }
}

#[test]
fn a_build_that_is_not_kept_still_serves_its_whole_call() {
    // For a hint, a wrong program is tried under the other judges.
    let folder = Folder::classroom(&[("mine.c", "echo 1 # .incbin")]);
    for calls in [1, 2] {
        folder.class_script(JUDGE).assert().code(1);
        assert_eq!(builds_so_far(&folder), calls);
    }
}

#[test]
fn a_file_that_only_a_failed_try_has_read_counts_too_whether_listed_or_not() {
    for failure in ["exit 1", "{ rm main.d; exit 1; }"] {
        let folder = with_a_header(&format!(
            "case $FLAGS in *-DONLINE_JUDGE*) include $LIB; grep -q mended $LIB || {failure};; \
             *) echo echo 0 >>main; esac"
        ));
        let run = folder.class_script(JUDGE).assert().success();
        run.stdout(starts_with("Built without ONLINE_JUDGE"));
        folder.write("lib.h", "echo 1 # mended\n");
        folder.class_script(JUDGE).assert().code(1).stdout(starts_with("WA"));
    }
}

/// Deletes the files of that name from the cache, where there has to be one.
fn lose(folder: &Folder, name: &str) {
    let line = format!("find cache -name 'judge-*' -prune -o -name {name} -print -exec rm {{}} +");
    folder.command("sh").args(["-c", &line]).assert().success().stdout(contains(name));
}

#[test]
fn a_build_that_has_lost_a_file_is_made_again_and_kept() {
    for name in ["main", "part", "files-made", "files-read"] {
        let folder = Folder::classroom(&[("mine.c", "#build mkdir deep; : >deep/part\necho 0")]);
        for builds in 1..=3 {
            for _ in 0..2 {
                folder.class_script(JUDGE).assert().success();
                assert_eq!(builds_so_far(&folder), builds, "{name}");
            }
            lose(&folder, name);
        }
    }
}

#[test]
#[ignore = "needs javac and python3"]
fn so_is_one_in_java_or_python() {
    let java = "package club; class Zero { static int n; }
        class A { public static void main(String[] words) { System.out.print(Zero.n); } }";
    for (name, source, lost) in [("A.java", java, "Zero.class"), ("a.py", "print(0)", "main.py")] {
        let folder = Folder::new();
        folder.write(&format!("class/{name}"), source);
        judge_class(&folder, "").assert().success();
        lose(&folder, lost);
        judge_class(&folder, "").assert().success();
    }
}

#[test]
#[ignore = "needs g++"]
fn the_whole_library_is_built_once_for_all_calls_and_hints() {
    let folder = Folder::new();
    let count = r#"case $* in *main.cpp*) echo >>"$CALLS"; esac"#;
    folder.write_script("g++", &format!(r#"{count}; PATH=${{PATH#*:}} exec g++ "$@""#));
    folder.put_in_path("g++", &folder.path("g++"));
    folder.write_case("cases/a", "", "0");
    folder.write("a.cpp", "#include <bits/stdc++.h>\nint main() { std::cout << 1; }");
    for _ in 0..2 {
        folder.class_script("judge.sh camelot --cases cases a.cpp").assert().code(1);
        // The other build is the empty program's, which shows that the tools work.
        assert_eq!(builds_so_far(&folder), 2);
    }
}
