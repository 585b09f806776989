//! With the real compilers: a verdict rests on what a source's other files hold today.

use crate::support::*;
use predicates::str::starts_with;
use std::fs;

#[test]
fn rust_has_the_variables_of_today() {
    for reading in [r#"env!("N")"#, r#"option_env !("N").unwrap_or("1")"#, r#"include!("LIB")"#] {
        let folder = Folder::new();
        folder.write("lib.rs", r#"env!("N")"#);
        let reading = reading.replace("LIB", folder.path("lib.rs").to_str().unwrap());
        folder.write("class/a.rs", format!(r#"fn main() {{ print!("{{}}", {reading}) }}"#));
        for (answer, verdict) in [("0", "AC"), ("1", "WA")] {
            judge_class(&folder, "").env("N", answer).assert().stdout(starts_with(verdict));
        }
    }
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

/// A class whose one source includes `lib.h` before all else, and prints that header's `X`.
fn printing_from_a_header(name: &str) -> Folder {
    let folder = Folder::new();
    let rest = "#include <stdio.h>\nint main() { printf(\"%d\", X); }";
    folder.write(&format!("class/{name}"), format!("#include {:?}\n{rest}", folder.path("lib.h")));
    folder
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_use_no_precompiled_header() {
    for (name, compiler) in [("a.c", "gcc"), ("a.cpp", "g++")] {
        let folder = printing_from_a_header(name);
        folder.write("lib.h", "#define X 0");
        folder.command(compiler).args(["-O2", "-g", "lib.h"]).assert().success();
        judge_class(&folder, "").assert().stdout(starts_with("AC"));
        folder.write("lib.h", "#define X 1");
        judge_class(&folder, "").assert().stdout(starts_with("WA"));
    }
}

#[test]
#[ignore = "needs fpc"]
fn pascal_uses_no_precompiled_unit() {
    let folder = Folder::new();
    let constant = "const x = {$ifdef LOCAL} 0 {$else} 1 {$endif};";
    folder.write("lib.pas", format!("unit lib; interface {constant} implementation end."));
    folder.command("fpc").args(["-dLOCAL", "lib.pas"]).assert().success();
    let path = folder.path("").display().to_string();
    folder.write("class/a.pas", format!("{{$UNITPATH {path}}} uses lib; begin write(x) end."));
    judge_class(&folder, "").assert().stdout(starts_with("WA"));
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_see_a_file_come_and_go_that_they_ask_for() {
    let asking = "#if __has_include(\"FLAG\")\n#define X 1\n#else\n#define X 0\n#endif\n";
    for (name, asker) in [("a.c", "class/a.c"), ("a.cpp", "lib.h")] {
        let folder = printing_from_a_header(name);
        folder.write("lib.h", "");
        let flag = folder.path("flag.h");
        folder.write(asker, asking.replace("FLAG", flag.to_str().unwrap()) + &folder.read(asker));
        judge_class(&folder, "").assert().stdout(starts_with("AC"));
        folder.write("flag.h", "");
        judge_class(&folder, "").assert().stdout(starts_with("WA"));
        fs::remove_file(flag).unwrap();
        judge_class(&folder, "").assert().stdout(starts_with("AC"));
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
fn pascal_and_go_keep_no_build() {
    assert_eq!(assert_an_edit_counts("a.pas", "begin {$I 'LIB'} end.", "write(N)"), 0);
    let go = "package main\n// #include \"LIB\"\nimport \"C\"\nimport \"fmt\"\n\
              func main() { fmt.Print(C.x) }";
    assert_eq!(assert_an_edit_counts("a.go", go, "#define x N"), 0);
}

#[test]
#[ignore = "needs go"]
fn go_has_todays_packages_from_its_path_or_from_a_module_above_the_cache() {
    for (modules, root) in [("off", "go/src/club"), ("", ".")] {
        let folder = Folder::new();
        folder.write("go.mod", "module club\n");
        folder.write(
            "class/a.go",
            "package main\nimport (\"fmt\"; \"club/lib\")\nfunc main() { fmt.Print(lib.X) }",
        );
        for (answer, verdict) in [(0, "AC"), (1, "WA")] {
            folder.write(&format!("{root}/lib/lib.go"), format!("package lib\nconst X = {answer}"));
            let mut judge = judge_class(&folder, "");
            judge.env("GO111MODULE", modules).env("GOPATH", folder.path("go"));
            judge.assert().stdout(starts_with(verdict));
        }
    }
}
