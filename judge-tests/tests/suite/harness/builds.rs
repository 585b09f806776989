//! How a source is built.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

const JUDGE: &str = "judge.sh camelot --cases cases mine.c";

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
fn online_judge_is_defined_for_a_header_that_comes_from_elsewhere() {
    let folder = Folder::classroom(&[("mine.c", r#"#build cat "$CPATH/mine.h" >>main"#)]);
    folder.write("headers/mine.h", "case $FLAGS in *-DONLINE_JUDGE*) echo 0; esac\n");
    folder.class_script(JUDGE).env("CPATH", folder.path("headers")).assert().success();
}

/// The source includes the file `LIB` and prints its number, which is 0 only under the symbol.
fn assert_an_included_file_has_the_symbol(name: &str, source: &str, library: &str) {
    let folder = Folder::new();
    folder.write_case("cases/a", "", "0");
    folder.write("own/lib.pp", library);
    folder.write(name, source.replace("LIB", folder.path("own/lib.pp").to_str().unwrap()));
    let judge =
        |flags| folder.class_script(&format!("judge.sh camelot --cases cases {name} {flags}"));
    // The hint comes from a second build, which must take nothing over from the first.
    judge("--judge usaco").assert().code(1).stdout(contains("it passes with `--judge luogu`"));
    judge("").assert().success();
    assert_eq!(folder.count_files("own"), 1);
}

#[test]
fn rust_has_online_judge_in_a_file_that_it_includes() {
    let source = r#"fn main() { print!("{}", include!("LIB")) }"#;
    assert_an_included_file_has_the_symbol("a.rs", source, "!cfg!(ONLINE_JUDGE) as u8");
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_have_online_judge_in_a_header() {
    let source = "#include <stdio.h>\n#include \"LIB\"\nint main() { printf(\"%d\", x); }";
    let header = "#ifdef ONLINE_JUDGE\nint x = 0;\n#else\nint x = 1;\n#endif";
    for name in ["a.c", "a.cpp"] {
        assert_an_included_file_has_the_symbol(name, source, header);
    }
}

#[test]
#[ignore = "needs fpc"]
fn pascal_has_online_judge_in_an_included_file_and_in_a_unit() {
    let constant = "const x = {$ifdef ONLINE_JUDGE} 0 {$else} 1 {$endif};";
    assert_an_included_file_has_the_symbol("a.pas", "{$I LIB} begin write(x) end.", constant);
    let unit = format!("unit lib; interface {constant} implementation end.");
    assert_an_included_file_has_the_symbol(
        "a.pas",
        "uses lib in 'LIB'; begin write(x) end.",
        &unit,
    );
}

/// A source with an error on one line if `ONLINE_JUDGE` is defined, and perhaps on another if not.
fn with_errors_on(line_with_it: u32, line_without_it: Option<u32>) -> String {
    let error = |line| format!("echo 'main.c:{line}: error: on line {line}'; exit 1");
    let [with_it, without_it] = [error(line_with_it), line_without_it.map_or(String::new(), error)];
    format!("#build case $FLAGS in *-DONLINE_JUDGE*) {with_it};; *) {without_it};; esac\n")
}

#[test]
fn online_judge_is_given_up_only_where_no_judge_is_named() {
    let source = with_errors_on(1, None) + "echo ${ONLINE_JUDGE:-0} | tee camelot.out";
    let folder = Folder::classroom(&[("mine.c", &source)]);
    let judge = |flags| folder.class_script(&format!("{JUDGE} {flags}")).assert();
    let built = "Built without ONLINE_JUDGE, since it does not compile by default.\nAC";
    judge("--judge usaco").success().stdout(contains("Built").not());
    judge("").success().stdout(starts_with(built));
    let calls = folder.read("calls");
    judge("").success().stdout(starts_with(built));
    assert_eq!(folder.read("calls"), calls);
    judge("--judge ioi").code(1).stdout(contains("; it compiles only without ONLINE_JUDGE\n"));
}

#[test]
fn of_the_errors_with_and_without_online_judge_the_later_are_shown() {
    for (line_without_it, shown) in [
        (3, "compile\n    mine.c:5: "),
        (5, "compile\n    mine.c:5: "),
        (7, "compile; it was compiled without ONLINE_JUDGE\n    mine.c:7: "),
    ] {
        let folder = Folder::classroom(&[("mine.c", &with_errors_on(5, Some(line_without_it)))]);
        folder.class_script(JUDGE).assert().code(1).stdout(contains(shown));
    }
}

#[test]
fn a_fault_of_the_library_is_worked_around_and_that_build_is_kept() {
    let source = "#build case $FLAGS in *allocator.h*) ;; \
                  *) echo 'bits/allocator.h:1: error: inlining failed'; exit 1; esac\necho 0";
    let folder = Folder::classroom(&[("mine.cpp", source)]);
    for _ in 0..2 {
        let run = folder.class_script("judge.sh camelot --cases cases mine.cpp").assert();
        run.success().stdout(starts_with("Built with -include bits/allocator.h, since"));
        assert_eq!(folder.read("calls").lines().count(), 2);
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
fn a_command_gets_the_variable_for_dotnet_unless_the_caller_has_set_it() {
    const NAME: &str = "DOTNET_EnableWriteXorExecute";
    let folder = Folder::classroom(&[]);
    let judge =
        || folder.class_script(&format!("judge.sh camelot --cases cases -- printenv {NAME}"));
    judge().env_remove(NAME).assert().success();
    judge().env(NAME, "1").assert().code(1).stdout(contains(r#"expected "0", found "1""#));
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
