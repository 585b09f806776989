//! With the real compilers: whatever a judge would compile is no CE, and a CE names its cause.

use crate::support::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

/// Judges sources on one case, whose answer is 0.
fn judge(sources: &[(&str, &[u8])]) -> Assert {
    let folder = Folder::new();
    folder.write_case("cases/a", "", "0");
    for (name, text) in sources {
        folder.write(&format!("class/{name}"), text);
    }
    folder
        .in_class(folder.script(&format!("judge.sh knightl --cases cases class {NO_HURRY}")))
        .assert()
}

fn assert_built_as(standard: &str, name: &str, source: &str) {
    let run = judge(&[(name, source.as_bytes())]).append_context("source", source.to_string());
    run.success().stdout(starts_with(format!("Built as {standard},")));
}

const CPP: &str =
    "#include <algorithm>\n#include <iostream>\n#include <vector>\nusing namespace std;\n";

#[test]
#[ignore = "needs gcc and g++"]
fn every_usual_standard_of_c_and_cpp_builds() {
    for (standard, name, rest) in [
        ("C++20", "a.cpp", "int main() { vector v{1, 0}; std::ranges::sort(v); cout << v[0]; }"),
        ("C++14", "a.c++", "int size; int main() { auto n = size; cout << n; }"),
        ("C++98", "a.cpp", "int rank[9], end[9]; int main() { cout << rank[0] + end[0]; }"),
        ("C++", "OLD.C", "int main() { cout << 0; }"),
    ] {
        assert_built_as(standard, name, &format!("{CPP}{rest}"));
    }
    let own_getline = "#include <stdio.h>\nint getline; int main() { printf(\"%d\", getline); }";
    assert_built_as("C99", "a.c", own_getline);
    let only_c = "#include <stdio.h>\nint main() { int class = 0; printf(\"%d\", class); }";
    judge(&[("OLD.C", only_c.as_bytes())]).success().stdout(starts_with("AC"));
}

#[test]
#[ignore = "slow"]
fn every_edition_of_rust_builds() {
    let captures = "fn f(s: &str) -> impl Iterator<Item = char> { s.chars() }";
    let source = format!(r#"{captures} fn main() {{ print!("{{}}", f("").count()) }}"#);
    assert_built_as("Rust 2024", "a.rs", &source);
    assert_built_as("Rust 2015", "a.rs", r#"fn main() { let async = 0; print!("{}", async) }"#);
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_typo_is_shown_and_not_what_a_standard_lacks() {
    for (name, rest) in [
        ("a.cpp", "int main() { vector v{1, 0}; std::ranges::sort(v);\ncuot << v[0]; }"),
        ("a.cpp", "int size; int main() { auto n = size;\ncuot << n; }"),
        ("OLD.C", "int main() {\ncuot << 0; }"),
    ] {
        let run = judge(&[(name, format!("{CPP}{rest}").as_bytes())]).code(1);
        let report = stdout_of(&run);
        let errors: Vec<_> = report.lines().filter(|line| line.contains("error:")).collect();
        assert!(errors.len() == 1 && errors[0].contains("cuot"), "{report}");
    }
}

#[test]
#[ignore = "needs every compiler"]
fn a_class_row_names_the_cause_in_every_language() {
    let rows: [(&str, &str, &str); 9] = [
        ("a.c", "int f(); int main() { return f(); }", "undefined reference to `f'"),
        ("b.cpp", "int Main() { return 0; }", "undefined reference to `main'"),
        (
            "c.cpp",
            "int error_count() { return f(); }",
            "main.cpp:1:28: error: .f. was not declared",
        ),
        ("d.go", "package main\nfunc main() { f() }", "./main.go:2:15: undefined: f"),
        ("e.java", "class A { int error = f(); }", "Main.java:1: error: cannot find symbol"),
        ("f.pas", "begin f end.", r#"main.pas\(1,7\) Error: Identifier not found "f""#),
        ("g.py", "error = (", "SyntaxError: "),
        ("h.rs", "fn Main() {}", r"error\[E0601\]: `main` function not found"),
        (
            "i.rs",
            "extern \"C\" { fn f(); } fn main() { unsafe { f() } }",
            "undefined (symbol|reference)",
        ),
    ];
    let report = stdout_of(&judge(&rows.map(|(name, text, _)| (name, text.as_bytes()))).code(1));
    for (name, _, cause) in rows {
        assert!(
            is_match(format!("{name} +CE +{cause}")).unwrap().eval(&report),
            "{name}: {report}"
        );
    }
}

#[test]
#[ignore = "needs g++ and python3"]
fn another_encoding_is_named_only_where_it_does_not_work() {
    let cpp = "#include <cstdio>\nint main() { puts(\"0\"); }";
    let utf16: Vec<u8> =
        format!("\u{feff}{cpp}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for source in [("a.cpp", &utf16[..]), ("a.py", b"# \xcf\xf0\nprint(0)")] {
        judge(&[source]).code(1).stdout(starts_with("CE").and(contains("the file is not UTF-8")));
    }
    judge(&[
        ("a.cpp", &[cpp.as_bytes(), b"// \xcf\xf0"].concat()),
        ("b.py", b"# coding: cp1251\n# \xcf\xf0\nprint(0)"),
    ])
    .success();
}
