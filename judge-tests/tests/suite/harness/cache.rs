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
fn no_build_is_kept_whose_header_changed_while_it_was_made() {
    let folder = with_a_header("include $LIB; sleep 0.02; echo 'echo 1' >$LIB");
    for status in [0, 1] {
        folder.class_script(JUDGE).assert().code(status);
    }
}

#[test]
fn no_build_is_kept_of_which_some_file_may_not_be_listed() {
    for line in
        ["include $LIB; rm main.d", "cat $LIB >>main # .incbin", "cat $LIB >>main # .include a"]
    {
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
fn a_file_that_only_a_failed_try_has_read_counts_too() {
    let folder = with_a_header(
        "case $FLAGS in *-DONLINE_JUDGE*) include $LIB; grep -q mended $LIB || exit 1;; \
         *) echo echo 0 >>main; esac",
    );
    folder.class_script(JUDGE).assert().success().stdout(starts_with("Built without ONLINE_JUDGE"));
    folder.write("lib.h", "echo 1 # mended\n");
    folder.class_script(JUDGE).assert().code(1).stdout(starts_with("WA"));
}

/// With a real compiler. `LIB` in the source stands for the path of a file with an odd name, and
/// `N` in that file's text for the program's answer. Gives the builds that are kept of the source.
fn assert_an_edit_counts(name: &str, source: &str, library: &str) -> usize {
    const ODD_NAME: &str = "my lib/#1 $a: я.inc";
    let folder = Folder::new();
    let path = folder.path(ODD_NAME);
    folder.write(&format!("class/{name}"), source.replace("LIB", path.to_str().unwrap()));
    for (answer, verdict) in [("0", "AC"), ("1", "WA")] {
        folder.write(ODD_NAME, library.replace('N', answer));
        for _ in 0..2 {
            judge_class(&folder, "").assert().stdout(starts_with(verdict));
        }
    }
    // The folders named `judge-*` hold what is about to be removed.
    let (_, extension) = name.split_once('.').unwrap();
    let copies =
        format!("grep -rl --exclude-dir='judge-*' --include=main.{extension} 'my lib' cache");
    stdout_of(&folder.command("sh").args(["-c", &copies]).assert()).lines().count()
}

#[test]
fn rust_is_built_again_after_an_edit_of_what_it_includes() {
    let included = r#"fn main() { print!("{}", include!("LIB")) }"#;
    assert_eq!(assert_an_edit_counts("a.rs", included, "N"), 2);
    let module = r#"#[path = "LIB"] mod lib; fn main() { print!("{}", lib::X) }"#;
    assert_eq!(assert_an_edit_counts("a.rs", module, "pub static X: u8 = N;"), 2);
    assert_eq!(assert_an_edit_counts("a.rs", &format!("{included} // .incbin"), "N"), 0);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_are_built_again_after_an_edit_of_a_header() {
    let source = "#include <stdio.h>\n#include \"LIB\"\nint main() { printf(\"%d\", x); }";
    for name in ["a.c", "a.cpp"] {
        assert_eq!(assert_an_edit_counts(name, source, "int x = N;"), 2);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_header_in_a_system_folder_counts_too() {
    let folder = Folder::new();
    let path = folder.path("system");
    folder.write_script("gcc", &format!(r#"PATH=${{PATH#*:}} exec gcc -isystem {path:?} "$@""#));
    folder.put_in_path("gcc", &folder.path("gcc"));
    folder.write("class/a.c", "#include <stdio.h>\n#include <lib.h>\nint main() { puts(X); }");
    for (answer, verdict) in [("0", "AC"), ("1", "WA")] {
        folder.write("system/lib.h", format!("#define X {answer:?}"));
        judge_class(&folder, "").assert().stdout(starts_with(verdict));
    }
}

#[test]
#[ignore = "needs fpc, go and gcc"]
fn pascal_and_go_with_c_keep_no_build() {
    assert_eq!(assert_an_edit_counts("a.pas", "begin {$I 'LIB'} end.", "write(N)"), 0);
    let go = "package main\n// #include \"LIB\"\nimport \"C\"\nimport \"fmt\"\n\
              func main() { fmt.Print(C.x) }";
    assert_eq!(assert_an_edit_counts("a.go", go, "#define x N"), 0);
}

#[test]
#[ignore = "needs go"]
fn go_has_the_packages_that_its_path_holds_today() {
    let folder = Folder::new();
    folder.write(
        "class/a.go",
        "package main\nimport (\"fmt\"; \"lib\")\nfunc main() { fmt.Print(lib.X) }",
    );
    for (answer, verdict) in [(0, "AC"), (1, "WA")] {
        folder.write("go/src/lib/lib.go", format!("package lib\nconst X = {answer}"));
        let mut judge = judge_class(&folder, "");
        judge.env("GO111MODULE", "off").env("GOPATH", folder.path("go"));
        judge.assert().stdout(starts_with(verdict));
    }
}
