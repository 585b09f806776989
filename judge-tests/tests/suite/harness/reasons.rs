//! With the real compilers: a failure names its cause, and the line in the user's own file.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, is_match};

/// A source's name, its text, and a pattern for its verdict and the start of its reason.
type Row = [&'static str; 3];

/// The sources have the `neighbours` beside them, and the user's terminal and language are odd.
fn assert_reasons(rows: &[Row], neighbours: &[&str]) {
    let folder = Folder::new();
    for [name, text, _] in rows {
        folder.write(&format!("class/{name}"), text);
    }
    for name in neighbours {
        folder.write(&format!("class/{name}"), "");
    }
    let mut judge = judge_class(&folder, "--csv marks.csv");
    judge.env("FORCE_COLOR", "1").env("JAVA_TOOL_OPTIONS", "-Duser.language=ar -Duser.country=EG");
    judge.envs([("RUST_BACKTRACE", "1"), ("GOTRACEBACK", "none")]).assert().code(1);
    let marks = folder.read("marks.csv").replace('"', "");
    for [name, _, expected] in rows {
        let (verdict, reason) = expected.split_once(' ').unwrap();
        let row = format!(r"\nclass/{name},{verdict},([\d.]*,){{4}}{reason}");
        assert!(is_match(&row).unwrap().eval(&marks), "{row}\n{marks}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    let sorts = "#include <algorithm>\nstruct P {} p[2];\nint main() { std::sort(p, p + 2); }";
    let throws = "#include <string>\nint main() { return std::stoi(\"\"); }";
    assert_reasons(
        &[
            ["a.c", "int f();\nint main() { return f(); }", "CE a.c:2: undefined reference to `f'"],
            ["b.cpp", "int Main() { return 0; }", "CE undefined reference to `main'"],
            ["c.cpp", "int error_count() { return f(); }", "CE c.cpp:1: error: .f. was not"],
            ["d.cpp", sorts, "CE d.cpp:3: error: no match for "],
            ["e.c", "#include \"grid.h\"", "CE e.c:1: .*grid.h.*; a judge takes one file,"],
            ["f.c", "#include \"gone.h\"", "CE f.c:1: .*No such file or directory,"],
            [
                "g.c",
                "#include <assert.h>\nint main() { assert(0); }",
                "RE failed assertion at g.c:2",
            ],
            ["h.cpp", throws, "RE std::invalid_argument: stoi"],
        ],
        &["grid.h"],
    );
}

#[test]
#[ignore = "needs gcc"]
fn no_error_opens_with_a_remark_on_our_own_flags() {
    let folder = Folder::new();
    folder.write("class/a.c", "int n = typo;");
    let run = judge_class(&folder, "--sanitize").assert().code(1);
    run.stdout(contains("does not compile\n    a.c:1:9: error: "));
}

#[test]
#[ignore = "slow"]
fn rust() {
    let index = "fn main() {\nlet n = std::env::args().count();\nprint!(\"{}\", [0][n]) }";
    let thread = "fn main() {\n_ = std::thread::spawn(|| panic!(\"deep\")).join() }";
    let links = "extern \"C\" { fn f(); } fn main() { unsafe { f() } }";
    assert_reasons(
        &[
            ["a.rs", index, "RE index out of bounds at a.rs:3: the len is 1"],
            ["b.rs", thread, "WA .*the end of the output, after deep at b.rs:2,"],
            ["c.rs", "fn main() {\nf() }", r"CE c.rs:2: error\[E0425\]: cannot find function `f`"],
            ["d.rs", "mod bfs;\nfn main() {}", "CE d.rs:1: .*`bfs`; a judge takes one file"],
            ["e.rs", links, "CE undefined (symbol|reference)"],
        ],
        &["bfs.rs"],
    );
}

#[test]
#[ignore = "needs python3"]
fn python() {
    let thread = "import threading\ndef f(): f()\nthreading.Thread(target=f).start()";
    let caught = "import os, traceback\ntry: open('a')\n\
                  except: traceback.print_exc()\nos.kill(os.getpid(), 11)";
    let tidying = "import atexit\nclass A:\n def __del__(a): a.b\na = A()\n\
                   atexit.register(lambda: {}[0])\n[][0]";
    assert_reasons(
        &[
            ["a.py", "x = []\nx[1]", "RE IndexError at a.py:2: list index out of range,"],
            ["b.py", "import random\nrandom.choice([])", "RE IndexError at b.py:2: "],
            ["c.py", thread, "WA .*, after RecursionError at c.py:2: "],
            ["d.py", "import grid", "RE ModuleNotFoundError at d.py:1: .*a judge takes one file"],
            ["e.py", "x = 1\nerror = (", "CE e.py:2: SyntaxError: "],
            ["f.py", "x = 1\n  y = 2", "CE f.py:2: IndentationError: unexpected indent,"],
            ["g.py", caught, "RE signal: 11"],
            ["h.py", tidying, "RE IndexError at h.py:6: "],
        ],
        &["grid.py"],
    );
}

#[test]
#[ignore = "needs javac"]
fn java() {
    let index = "class A { public static void main(String[] a) {\na[1] = null; } }";
    let thread = "class A { public static void main(String[] a) {
        new Thread(() -> new java.util.Scanner(System.in).next()).start(); } }";
    let digits =
        "class A { public static void main(String[] a) { System.out.printf(\"%d\", 0); } }";
    assert_reasons(
        &[
            ["a.java", index, "RE ArrayIndexOutOfBoundsException at a.java:2: Index 1 "],
            ["b.java", thread, "WA .*, after NoSuchElementException at b.java:2,"],
            ["c.java", "public class A {}", "RE it has no `main`"],
            ["d.java", "class A {}", "RE it has no `main`"],
            ["e.java", "class A {\nint n = f(); }", "CE e.java:2: .*find symbol: method f"],
            ["f.java", "class A { Cell c; }", "CE f.java:1: .*Cell; a judge takes one file"],
            ["g.java", digits, "AC ,"],
        ],
        &["Cell.java"],
    );
}

#[test]
#[ignore = "needs fpc and go"]
fn pascal_and_go() {
    let index = "package main\nimport \"os\"\nfunc main() { print(os.Args[1]) }";
    assert_reasons(
        &[
            ["a.pas", "begin\nwrite(1 div paramcount)\nend.", "RE division by zero at a.pas:2,"],
            ["b.pas", "begin\nf end.", "CE b.pas:2: Error: Identifier not found f"],
            ["c.pas", "uses grid; begin end.", "CE c.pas:1: .*; a judge takes one file"],
            ["d.go", index, "RE index out of range at d.go:3: "],
            ["e.go", "package main\nfunc main() { f() }", "CE e.go:2: undefined: f"],
            ["f.go", "package knightl\nfunc main() {}", "CE .*`package main`"],
        ],
        &["grid.pas"],
    );
}

#[test]
#[ignore = "needs go"]
fn a_command_in_go_is_not_read_as_c() {
    let folder = Folder::new();
    folder.write_case("cases/a", "", "0");
    folder.write(
        "a.go",
        "package main\nimport \"bufio\"\nvar r *bufio.Reader\nfunc main() { r.ReadByte() }",
    );
    folder.command("go").args(["build", "a.go"]).assert().success();
    let run = folder.script(&format!("judge.sh knightl --cases cases {NO_HURRY} -- ./a")).assert();
    run.code(1).stdout(contains("nil pointer dereference at a.go:4"));
}

#[test]
fn a_stray_exit_status_is_explained_only_after_a_right_answer() {
    let explained =
        "RE a: exit status: 2; the answer was right, but it needs `int main` and `return 0`";
    for (source, verdict) in
        [("echo 0; exit 2", explained), ("echo 7; exit 2", "RE a: exit status: 2")]
    {
        let folder = Folder::classroom(&[("a.c", source)]);
        let run = folder.class_script("judge.sh knightl --cases cases a.c").assert().code(1);
        assert_eq!(verdicts(&run), [verdict]);
    }
}
