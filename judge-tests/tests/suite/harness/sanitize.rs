//! `--sanitize`, and the checked second run that explains a failure.

use crate::support::*;
use assert_cmd::Command;
use judge_tests::home::root;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};
use std::fs;

/// For the stand-in compiler: it crashes, and with the sanitizers it says why.
const CRASHES: &str = r#"case $FLAGS in *-fsanitize*)
    printf '==1==ERROR: AddressSanitizer: x\n #0 0x1 in f /a/main.c:41\n' >&2
    printf 'SUMMARY: AddressSanitizer: heap-use-after-free\n==1==ABORTING\n' >&2; exit 1
esac; kill -SEGV $$"#;

#[test]
fn a_report_is_shrunk_as_any_failure_and_the_replay_keeps_the_flag() {
    let folder = Folder::classroom(&[("src/mine.c", CRASHES)]);
    let run =
        folder.class_script("stress.sh camelot --sanitize --save . src/mine.c").assert().code(1);
    let run = run.stdout(contains("The program's answer (RE, heap-use-after-free at mine.c:41)"));
    run.stdout(contains("Smallest input:\n1 1\n").and(contains(" --sanitize src/mine.c\n")));
}

#[test]
fn a_single_crash_is_explained_and_keeps_its_verdict() {
    let folder = Folder::classroom(&[("mine.c", CRASHES), ("other.c", "exit 1")]);
    let line = "With --sanitize: heap-use-after-free at mine.c:41\n";
    let run = folder.class_script("judge.sh camelot --cases cases mine.c").assert().code(1);
    run.stdout(is_match("^RE .*signal: 11").unwrap().and(contains(line)));
    let run = folder.class_script("stress.sh camelot --save . mine.c").assert().code(1);
    run.stdout(contains("(RE, signal: 11").and(contains(line)));
    // An exit status is no crash.
    folder.class_script("judge.sh camelot --cases cases other.c").assert().code(1);
    assert_eq!(folder.read("calls").matches("-fsanitize=").count(), 1);
}

#[test]
fn so_is_a_crash_in_a_class_also_if_its_source_finds_no_problem() {
    let folder = Folder::classroom(&[("hw/ann/camelot.c", CRASHES), ("hw/bob/a.c", CRASHES)]);
    // The marks have no room for the line, so they take no checked build.
    folder.class_script("judge.sh hw").assert().code(1);
    assert!(!folder.read("calls").contains("-fsanitize="));
    folder.class_script("stress.sh hw --save back").assert().code(1);
    for (pupil, file) in [("ann", "camelot"), ("bob", "a")] {
        let letter = folder.read(&format!("back/{pupil}.txt"));
        assert!(letter.contains(&format!("heap-use-after-free at {file}.c:41\n")), "{letter}");
    }
}

#[test]
fn a_shrunk_wrong_answer_gets_a_checked_run_too() {
    let wrong = CRASHES.replace("kill -SEGV $$", "echo 7");
    let folder = Folder::classroom(&[("past_the_end.c", &wrong), ("plain.c", "echo 7")]);
    let stress = |source| folder.class_script(&format!("stress.sh camelot --save . {source}"));
    let line = "With --sanitize: heap-use-after-free at past_the_end.c:41\n";
    stress("past_the_end.c").assert().code(1).stdout(contains("answer (WA, ").and(contains(line)));
    stress("plain.c").assert().code(1).stdout(contains("With --sanitize").not());
}

#[test]
fn where_the_sanitizers_cannot_run_there_is_no_verdict() {
    let folder = Folder::classroom(&[("a.c", "echo 0"), ("b.c", CRASHES)]);
    let judge = |arguments: &str| {
        let mut judge = folder.class_script(&format!("judge.sh camelot --cases cases {arguments}"));
        judge
            .env("ON_EVERY_RUN", "case $FLAGS in *-fsanitize*) echo no shadow; exit 1; esac")
            .assert()
    };
    for programs in ["a.c", "a.c b.c"] {
        let run = judge(&format!("--sanitize {programs}")).code(2).stdout("");
        run.stderr(starts_with("error: --sanitize cannot work").and(contains("no shadow")));
    }
    judge("b.c").code(1).stdout(contains("signal: 11").and(contains("With --sanitize").not()));
}

#[test]
fn a_compiler_without_junk_for_the_stack_goes_without() {
    let source = "case $FLAGS in *-fsanitize*) echo 0; esac";
    let folder = Folder::classroom(&[("mine.c", source)]);
    let mut judge = folder.class_script("judge.sh camelot --cases cases --sanitize mine.c");
    judge.env("ON_EVERY_BUILD", "case $FLAGS in *auto-var-init*) exit 1; esac").assert().success();
}

#[test]
fn a_command_runs_as_it_is() {
    let folder = Folder::classroom(&[]);
    let run = folder.class_script("judge.sh camelot --cases cases --sanitize -- echo 0").assert();
    run.success().stderr(contains("--sanitize needs a SOURCE"));
}

/// With the real compilers, and one case: 5, whose answer is 0.
fn real_folder() -> Folder {
    let folder = Folder::new();
    folder.write_case("cases/a", "5\n", "0");
    folder.link("programs", root().join("judge-tests/tests/programs"));
    folder
}

fn judge(folder: &Folder, arguments: &str) -> Command {
    folder.script(&format!("judge.sh knightl --cases cases {NO_HURRY} {arguments}"))
}

/// Each of these programs marks the line at fault with `here:` and the kind of fault.
fn assert_undefined_behaviour_is_found(folder: &Folder) {
    judge(folder, "programs/undefined").assert().success();
    let report =
        stdout_of(&judge(folder, "--sanitize --csv marks programs/undefined").assert().code(1));
    assert!(report.contains("Total: 0 passed, 5 failed\n"), "{report}");
    for entry in fs::read_dir(folder.path("programs/undefined")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let source = folder.read(&format!("programs/undefined/{name}"));
        let marked =
            (1..).zip(source.lines()).find_map(|(n, line)| Some((n, line.split_once("here: ")?.1)));
        let (line, kind) = marked.unwrap();
        let row = format!("{name},RE,.*,{}.* at {name}:{line},RE", kind.trim_end_matches(" }"));
        assert!(is_match(&row).unwrap().eval(&folder.read("marks")), "{row}\n{report}");
    }
    judge(folder, "--sanitize --memory-limit 64 programs/no_false_alarm.cpp").assert().success();
}

#[test]
#[ignore = "needs gcc, g++ and fpc"]
fn undefined_behaviour_that_passes_by_luck_is_found() {
    assert_undefined_behaviour_is_found(&real_folder());
}

#[test]
#[ignore = "needs gcc-11, g++-11 and fpc"]
fn gcc_11_finds_it_too() {
    let folder = real_folder();
    for name in ["gcc", "g++"] {
        folder.write_script(name, &format!(r#"exec {name}-11 "$@""#));
        folder.put_in_path(name, &folder.path(name));
    }
    assert_undefined_behaviour_is_found(&folder);
}

#[test]
#[ignore = "needs gcc 12 or later"]
fn memory_that_was_never_set_holds_junk() {
    let folder = real_folder();
    for array in ["int a[99999]", "int *a = malloc(sizeof(int) * 99999)"] {
        let main = format!(
            r#"int main() {{ int n; scanf("%d", &n); {array}; a[n] = 1; printf("%d", a[n * 9999]); }}"#
        );
        folder.write("unset.c", format!("#include <stdio.h>\n#include <stdlib.h>\n{main}"));
        judge(&folder, "unset.c").assert().success();
        judge(&folder, "--sanitize unset.c").assert().code(1).stdout(starts_with("WA"));
    }
}

#[test]
#[ignore = "needs g++"]
fn a_missing_return_is_explained() {
    let folder = real_folder();
    let source = "#include <cstdio>\nint n;\nint get() { scanf(\"%d\", &n); }\nint main() { get(); puts(\"0\"); }";
    folder.write("mine.cpp", source);
    let line = "With --sanitize: execution reached the end of a value-returning function \
                without returning a value at mine.cpp:3\n";
    judge(&folder, "mine.cpp").assert().code(1).stdout(starts_with("RE").and(contains(line)));
}

#[test]
#[ignore = "needs python3"]
fn rust_gets_its_checks_and_python_runs_as_usual() {
    let folder = real_folder();
    let sum = "let sum: u8 = std::hint::black_box([128u8; 2]).iter().sum();";
    folder.write("a.rs", format!("fn main() {{\n{sum}\nprint!(\"{{sum}}\") }}"));
    folder.write("b.py", "memory = b'x' * 99_000_000\nprint(0)");
    judge(&folder, "a.rs b.py").assert().success();
    let run = judge(&folder, "--sanitize --memory-limit 64 a.rs b.py").assert().code(1);
    run.stdout(
        contains("attempt to add with overflow at a.rs:2\n").and(contains("the limit is 64 MB")),
    );
}
