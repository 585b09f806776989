//! A command works as it would in the caller's folder, and leaves that folder alone.

use crate::support::*;
use assert_cmd::assert::Assert;
use std::fs;

/// A folder with Camelot's sample as its one case, and our solution as `a.out`.
fn caller() -> Folder {
    let (folder, (input, answer)) = (Folder::new(), sample(CAMELOT));
    folder.write_case("cases/sample", input, answer);
    folder.link("a.out", right_solution(CAMELOT));
    folder
}

fn judge(folder: &Folder, command: &[&str]) -> Assert {
    let mut judge = folder.script(&format!("judge.sh camelot --cases cases {NO_HURRY} --"));
    judge.args(command).assert().append_context("command", command.join(" "))
}

#[test]
fn relative_paths_in_a_command_work() {
    let folder = caller();
    folder.link("my build/a.out", right_solution(CAMELOT));
    for script in ["mine.sh", "mine"] {
        folder.write(script, r#"exec "$(dirname "$0")/a.out""#);
    }
    for command in [
        &["./a.out"][..],
        &["my build/a.out"],
        &["../work/a.out"],
        &["sh", "mine"],
        &["sh", "-e", "mine.sh"],
        &["sh", "-c", "./a.out"],
        &["sh", "-c", "'my build'/a.out"],
        &["sh", "-c", "$0/a.out", "."],
        &["env", "../work/a.out"],
    ] {
        judge(&folder, command).success();
    }
}

#[test]
fn an_argument_arrives_as_typed() {
    let folder = caller();
    folder.write("notes.txt", "10");
    folder.write_script("solver", r#"test "$*" = "cases a.out notes.txt" && cat "$3""#);
    judge(&folder, &["./solver", "cases", "a.out", "notes.txt"]).success();
}

#[test]
fn java_finds_its_classes() {
    let folder = caller();
    for name in ["Main.class", "Main$Inner.class", "lib.jar", "app/Other.class"] {
        folder.write(name, "");
    }
    folder.write_script("fake", r#"ls Main.class 'Main$Inner.class' $3 >&2 && echo 10"#);
    folder.put_in_path("java", &folder.path("fake"));
    judge(&folder, &["java", "Main"]).success();
    judge(&folder, &["java", "-cp", ".:lib.jar", "lib.jar"]).success();
    judge(&folder, &["sh", "-c", "java app.Other x app/Other.cl?ss"]).success();
}

#[test]
fn the_callers_other_files_are_neither_read_nor_written() {
    let folder = caller();
    let own = ["input.txt", "output.txt", "camelot.in", "camelot.out", "log", "result"];
    own.iter().for_each(|name| folder.write(name, "mine"));
    folder.write("writer.sh", "echo spoiled >log; echo new >new; ! grep mine \"$@\"");
    let line = "sh writer.sh -s input.txt ./camelot.in output.txt && cp camelot.in output.txt \
                && ./a.out && cat camelot.out > result";
    let before = folder.count_files(".");
    judge(&folder, &["sh", "-c", line]).success();
    judge(
        &folder,
        &["sh", "-c", r#"! grep mine "$0" && echo 10 >"$1""#, "./camelot.in", "./camelot.out"],
    )
    .success();
    assert_eq!(own.map(|name| fs::read_to_string(folder.path(name)).unwrap()), ["mine"; 6]);
    assert_eq!(folder.count_files("."), before);
}

#[test]
fn each_run_has_its_own_file_for_a_name_that_is_written_to() {
    let folder = caller();
    folder.link("build/a.out", right_solution(CAMELOT));
    let own = ["in.txt", "out.txt", "build/logs/out"];
    own.iter().for_each(|name| folder.write(name, "mine"));
    for command in [
        &["sh", "-c", "rm camelot.in; cat >in.txt; ./a.out <in.txt >out.txt; cat out.txt"][..],
        &["sh", "-c", r#"echo 10 >>out.txt; cat "$0""#, "./out.txt"],
        &["sh", "-c", "IFS=,; set -- 'echo 10 >out.txt',; eval $1; cat out.txt"],
        &["sh", "-c", "rm camelot.in; build/a.out >build/logs/out; cat build/logs/out"],
    ] {
        judge(&folder, command).success();
    }
    assert_eq!(own.map(|name| folder.read(name)), ["mine"; 3]);
}

#[test]
fn a_program_may_write_to_a_name_that_starts_with_its_own() {
    judge(&caller(), &["sh", "-c", "rm camelot.in; ./a.out >a.out$$; cat a.out$$"]).success();
}
