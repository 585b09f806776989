//! The real compilers. Each program adds 1 to a number, or 2 if `ONLINE_JUDGE` is defined.

use crate::support::*;
use judge_tests::cases::store;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

const C: &str = "#include <stdio.h>\n#include <math.h>\nint main() { int n; scanf(\"%d\", &n);
#ifdef ONLINE_JUDGE\nn++;\n#endif\nprintf(\"%d\\n\", (int) floor(n + 1.5)); }";

/// Each would fail a right program in some language.
const ODD_VARIABLES: [(&str, &str); 6] = [
    ("JAVA_TOOL_OPTIONS", "-Xlog:gc"),
    ("_JAVA_OPTIONS", "-Xmx1m"),
    ("PYTHONINSPECT", "1"),
    ("PYTHONIOENCODING", "utf-16"),
    ("GOOS", "windows"),
    ("DEPENDENCIES_OUTPUT", "/absent/file"),
];

fn assert_language(name: &str, source: impl AsRef<[u8]>) {
    let folder = Folder::new();
    folder.write_case("cases/a", "5\n", "7\n");
    folder.write(&format!("src/{name}"), source);
    for flags in ["", "--judge hackerrank --memory-limit 64"] {
        let line = format!("judge.sh knightl src --cases cases {flags} {NO_HURRY}");
        folder.in_class(folder.script(&line)).envs(ODD_VARIABLES).assert().success();
    }
    folder.write(&format!("src/{name}"), "no (program");
    let run = folder.script("judge.sh knightl src --cases cases").assert().code(1);
    run.stdout(starts_with("CE ").and(contains("(nothing)").not()));
    assert_eq!(folder.count_files("src"), 1);
}

#[test]
fn rust() {
    let source = r#"fn main() { let n: u8 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
        println!("{}", n + if cfg!(ONLINE_JUDGE) { 2 } else { 1 }); }"#;
    assert_language("-my solution.v2.rs", source);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    assert_language("$(a) b.c", C);
    assert_language("SOL.CPP", format!("#include <vector>\n{C}"));
}

#[test]
#[ignore = "needs python3"]
fn python() {
    let source = "import os, random
print(int(input()) + random.randint(1, 1) + ('ONLINE_JUDGE' in os.environ))";
    assert_language("random.py", source);
}

#[test]
#[ignore = "needs fpc"]
fn pascal() {
    let source = "program add; var n: integer;
        begin read(n); {$ifdef ONLINE_JUDGE} inc(n); {$endif} writeln(n + 1) end.";
    assert_language("a b.pas", source);
    assert_language("a.pas", source.to_lowercase());
}

#[test]
#[ignore = "needs go"]
fn go() {
    let source = r#"package main; import ("fmt"; "os")
        func main() { var n int; fmt.Scan(&n)
        if os.Getenv("ONLINE_JUDGE") != "" { n++ }; fmt.Println(n + 1) }"#;
    assert_language("_odd_test.go", source);
}

const JAVA_MAIN: &str = r#"public static void main(String[] words) {
    int n = new java.util.Scanner(System.in).nextInt();
    System.out.println(n + (System.getProperty("ONLINE_JUDGE") == null ? 1 : 2)); }"#;

#[test]
#[ignore = "needs javac"]
fn java_under_any_name() {
    let packaged = format!(
        r#"/* public class Old {{ */ package club . week1; // public class Older
        class Helper {{ char c = '"'; String s = "\" public class Not {{"; Object o = Helper.class; }}
        @SuppressWarnings({{"all"}}) public final class Solver {{ static class Node {{}} {JAVA_MAIN} }}"#
    );
    assert_language("my solution (2).java", packaged);
    let helpers = "class A { void main() {} } class B { public static void main(String[] a) {} }";
    assert_language("Task.java", format!("{helpers} class Task {{ {JAVA_MAIN} }}"));
    // No public class, and a comment in an old encoding.
    assert_language(
        "a.java",
        [b"// \xcf\xf0\nclass Node {} class Task { ", JAVA_MAIN.as_bytes(), b"}"].concat(),
    );
}

#[test]
#[ignore = "needs javac"]
fn java_has_the_classes_that_the_class_path_holds_today() {
    let folder = Folder::new();
    folder.write_case("cases/a", "", "1 1");
    let main = r#"System.out.println(Library.CONSTANT + " " + Library.call());"#;
    folder.write(
        "Main.java",
        format!("class Main {{ public static void main(String[] a) {{ {main} }} }}"),
    );
    // A constant is copied into the class that uses it.
    for (constant, status) in [(1, 0), (2, 1)] {
        let members =
            format!("static final int CONSTANT = {constant}; static int call() {{ return 1; }}");
        folder.write("lib/Library.java", format!("class Library {{ {members} }}"));
        folder.command("javac").args(["-d", "lib", "lib/Library.java"]).assert().success();
        let mut judge =
            folder.script(&format!("judge.sh knightl --cases cases {NO_HURRY} Main.java"));
        judge.env("CLASSPATH", folder.path("lib")).assert().code(status);
    }
}

#[test]
#[ignore = "needs javac"]
fn java_commands_work_as_in_the_callers_folder() {
    let folder = Folder::new();
    folder.write_case("cases/a", "5\n", "6\n");
    folder.write("Main.java", format!("public class Main {{ {JAVA_MAIN} }}"));
    folder.write("app/Main.java", format!("package app; public class Main {{ {JAVA_MAIN} }}"));
    for line in ["Main.java app/Main.java", "-d build Main.java"] {
        folder.command("javac").args(line.split(' ')).assert().success();
    }
    for line in ["Main", "-cp .:lib.jar Main", "-cp build Main", "-cp . Main", "app.Main"] {
        folder
            .script(&format!("judge.sh knightl --cases cases {NO_HURRY} -- java {line}"))
            .assert()
            .success();
    }
}

/// Builds `a.cs` with the SDK's own compiler, which needs no project and no network.
const BUILD_WITH_DOTNET_8: &str = r#"
    read -r version sdks < <(dotnet --list-sdks | tr -d '[]' | grep '^8\.') || exit
    libraries=("$sdks"/../packs/Microsoft.NETCore.App.Ref/8.*/ref/net8.0/*.dll)
    dotnet "$sdks/$version/Roslyn/bincore/csc.dll" "${libraries[@]/#/-r:}" -out:a.dll a.cs"#;

#[test]
#[ignore = "needs the SDK of .NET 8"]
fn c_sharp_runs_as_a_command() {
    let folder = Folder::new();
    folder.write_case("cases/a", "5\n", "6\n");
    folder.write("a.cs", "System.Console.WriteLine(int.Parse(System.Console.ReadLine()) + 1);");
    let framework = r#"{"name": "Microsoft.NETCore.App", "version": "8.0.0"}"#;
    let settings = format!(r#"{{"runtimeOptions": {{"framework": {framework}}}}}"#);
    folder.write("a.runtimeconfig.json", settings);
    folder.command("bash").args(["-c", BUILD_WITH_DOTNET_8]).assert().success();
    let line = format!("judge.sh knightl --cases cases {NO_HURRY} -- dotnet a.dll");
    folder.script(&line).env_remove("DOTNET_EnableWriteXorExecute").assert().success();
}

#[test]
#[ignore = "needs python3"]
fn python_is_looked_up_once_and_keeps_its_virtual_environment() {
    let folder = Folder::new();
    let set_up = r#"python3 -m venv --without-pip env && cd env/lib/*/site-packages && : >mine.py"#;
    folder.command("sh").args(["-c", set_up]).assert().success();
    let here = folder.path("").display().to_string();
    folder.write_script(
        "shim",
        &format!(r#"echo >>'{here}calls'; exec '{here}env/bin/python3' "$@""#),
    );
    folder.put_in_path("python3", &folder.path("shim"));
    folder.write("class/a.py", "import mine\nprint(0)");
    judge_class(&folder, "").assert().success();
    assert_eq!(folder.read("calls"), "\n");
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_hackerrank_has_time_for_gets_its_hint() {
    let folder = Folder::new();
    let answers = store::built_in_folder(KNIGHTL);
    let slow_on = |last_case| {
        let source = format!(
            "import time\nn = int(input())\nwhile n == 24 and time.process_time() < 1.3: pass\n\
             print({last_case} if n == 25 else open({answers:?} + '/n%02d.out' % n).read())"
        );
        folder.write("a.py", source);
        folder.script("judge.sh knightl a.py").assert().code(1).stdout(contains("TLE"))
    };
    let hint = || contains("Hint: it passes with `--judge hackerrank`.");
    slow_on(format!("{:?}", stored_case(KNIGHTL, "n25").1)).stdout(hint());
    slow_on("0".into()).stdout(hint().not());
}
