//! How a source is built, and when it is built again.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

const JUDGE: &str = "judge.sh camelot --cases cases mine.c";

#[test]
fn a_source_is_built_once_and_never_beside_itself() {
    let folder = Folder::classroom(&[("src/mine.c", RIGHT)]);
    for _ in 0..2 {
        let run = folder.class_script("judge.sh camelot src/mine.c").assert();
        run.success().stdout(starts_with("AC"));
    }
    assert!(is_match("^-O2 .* main.c -o main -lm\n$").unwrap().eval(&folder.read("calls")));
    assert_eq!(folder.count_files("src"), 1);
    folder.write("src/mine.c", "echo 10");
    folder.class_script("judge.sh camelot src").assert().code(1);
}

#[test]
fn another_version_behind_the_same_file_builds_again() {
    let folder = Folder::classroom(&[("mine.c", "echo 0")]);
    for (version, builds) in [("1", 1), ("2", 2), ("1", 2)] {
        folder.class_script(JUDGE).env("GCC_VERSION", version).assert().success();
        assert_eq!(folder.read("calls").lines().count(), builds);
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

#[test]
fn online_judge_is_defined_unless_the_judge_uses_files() {
    let source = r#"case $FLAGS in *-DONLINE_JUDGE*) flag=1; esac
        echo "${flag:-0} ${ONLINE_JUDGE:-unset}" | tee camelot.out"#;
    let folder = Folder::classroom(&[("mine.c", source)]);
    for (flags, seen) in [("", "1 true"), ("--judge usaco", "0 unset"), ("--judge ioi", "1 true")] {
        folder.write_case("cases/a", "", seen);
        let mut judge = folder.class_script(&format!("{JUDGE} {flags}"));
        judge.env("ONLINE_JUDGE", "the user's").assert().success();
    }
}

#[test]
fn a_variable_that_tunes_a_language_reaches_a_command_but_no_source() {
    let source = "#build echo \"echo ${GCC_COLORS:-none} $GOCACHE\" >>main\n\
                  echo ${PYTHONWARNINGS:-none} $PYTHONPATH";
    let folder = Folder::classroom(&[("mine.c", source)]);
    let names = ["GCC_COLORS", "GOCACHE", "PYTHONWARNINGS", "PYTHONPATH", "GOMEMLIMIT"];
    for (program, seen) in
        [("mine.c", "none set none set"), ("-- printenv PYTHONWARNINGS GOMEMLIMIT", "set set")]
    {
        folder.write_case("cases/a", "", seen);
        let mut judge = folder.class_script(&format!("judge.sh camelot --cases cases {program}"));
        judge.envs(names.map(|name| (name, "set"))).assert().success();
    }
}

#[test]
fn a_compilation_error_is_a_failure_with_the_compilers_words() {
    let folder = Folder::classroom(&[("mine.c", TYPO)]);
    for name in ["judge.sh", "stress.sh"] {
        let run = folder.class_script(&format!("{name} camelot mine.c")).assert().code(1);
        run.stdout(contains(
            "CE  mine.c: does not compile\n    typo\n    mine.c:1: error: a typo\n",
        ));
    }
}

#[test]
fn a_typo_in_cpp_is_settled_by_the_default_the_newest_and_the_oldest() {
    let folder = Folder::classroom(&[("mine.cpp", TYPO)]);
    folder.class_script("judge.sh camelot mine.cpp").assert().code(1);
    assert_eq!(folder.read("calls").lines().count(), 3);
}

#[test]
fn a_build_that_leaves_no_program_is_a_compilation_error() {
    let folder = Folder::classroom(&[("mine.c", "#build chmod -x main")]);
    folder.class_script(JUDGE).assert().code(1).stdout(contains("it is a library"));
}

#[test]
fn a_missing_file_that_lies_beside_the_source_is_explained() {
    let source = "#build echo 'main.c:1:9: fatal error: grid.h: No such file'; exit 1";
    let folder = Folder::classroom(&[("mine.c", source), ("grid.h", "")]);
    let run = folder.class_script(JUDGE).assert().code(1);
    run.stdout(starts_with("CE  mine.c: does not compile; a judge takes one file\n"));
}

#[test]
fn another_standard_is_named_and_its_build_is_kept() {
    let source = "#build case $FLAGS in *c99*) ;; *) echo 'error: new'; exit 1; esac\necho 0";
    let folder = Folder::classroom(&[("mine.c", source), ("other.c", "echo 0")]);
    let run = folder.class_script(JUDGE).assert().success();
    run.stdout(starts_with("Built as C99, since it does not compile by default.\nAC"));
    let calls = folder.read("calls").lines().count();
    let run = folder.class_script(&format!("{JUDGE} other.c")).assert().success();
    run.stdout(contains(" MB  built as C99\nother.c"));
    assert_eq!(folder.read("calls").lines().count(), calls + 1);
}

#[test]
fn a_refused_file_that_is_not_utf8_is_said_to_be_so() {
    let folder = Folder::classroom(&[]);
    folder.write("mine.c", [TYPO.as_bytes(), b"\n# \xcf\xf0"].concat());
    folder.write("right.c", b"echo 0 # \xcf\xf0");
    let run = folder.class_script(JUDGE).assert().code(1);
    run.stdout(starts_with("CE  mine.c: does not compile; the file is not UTF-8\n"));
    let run = folder.class_script(&format!("{JUDGE} right.c")).assert().code(1);
    run.stdout(contains("a typo; the file is not UTF-8\n").and(contains("Total: 1 passed")));
}

#[test]
#[ignore = "slow"]
fn a_compiler_that_runs_on_is_stopped() {
    let folder = Folder::classroom(&[("mine.c", "#build sleep 600")]);
    let run = folder.class_script(JUDGE).assert().code(1);
    run.stdout(starts_with("CE  mine.c: the compiler was stopped after 30s"));
}
