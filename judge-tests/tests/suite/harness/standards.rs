//! With the real compilers: whatever a judge would compile is no CE, and a typo is blamed.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

fn assert_built_as(standard: &str, name: &str, source: &str) {
    let run =
        judge_sources(&[(name, source.as_bytes())]).append_context("source", source.to_string());
    run.success().stdout(starts_with(format!("Built as {standard},")));
}

const CPP: &str =
    "#include <algorithm>\n#include <iostream>\n#include <vector>\nusing namespace std;\n";

#[test]
#[ignore = "needs gcc and g++"]
fn every_usual_standard_of_c_and_cpp_builds() {
    for (standard, name, rest) in [
        ("C++14", "a.c++", "int size; int main() { auto n = size; cout << n; }"),
        ("C++98", "a.cpp", "int rank[9], end[9]; int main() { cout << rank[0] + end[0]; }"),
        ("C++", "OLD.C", "int main() { cout << 0; }"),
    ] {
        assert_built_as(standard, name, &format!("{CPP}{rest}"));
    }
    // A standard that is newer than one compiler's default is the default of a later one.
    for (standard, rest) in [
        ("20", "int main() { vector v{1, 0}; std::ranges::sort(v); cout << v[0]; }"),
        ("23", "int main() { cout << string().contains('a'); }"),
    ] {
        let run = judge_sources(&[("a.cpp", format!("{CPP}{rest}").as_bytes())]).success();
        run.stdout(starts_with(format!("Built as C++{standard},")).or(starts_with("AC")));
    }
    let own_getline = "#include <stdio.h>\nint getline; int main() { printf(\"%d\", getline); }";
    assert_built_as("C99", "a.c", own_getline);
    let only_c = "#include <stdio.h>\nint main() { int class = 0; printf(\"%d\", class); }";
    judge_sources(&[("OLD.C", only_c.as_bytes())]).success().stdout(starts_with("AC"));
}

/// It is gcc 13 and 14 that need a workaround for this.
#[test]
#[cfg(target_arch = "x86_64")]
#[ignore = "needs g++"]
fn a_target_may_come_before_the_library() {
    let judge = |rest: &str| {
        let source = format!("#pragma GCC target(\"popcnt,sse4\")\n{CPP}int main() {{ {rest} }}");
        judge_sources(&[("a.cpp", source.as_bytes())])
    };
    judge("vector<int> v(1); cout << v[0];").success();
    judge("vector v{1, 0}; std::ranges::sort(v); cout << v[0];").success();
    for typo in ["vector<int> v(1); cuot << v[0];", "vector<int> v(1); int cuot(); cuot();"] {
        judge(typo).code(1).stdout(contains("cuot").and(contains("allocator.h").not()));
    }
}

#[test]
#[ignore = "needs g++"]
fn what_is_meant_for_another_compiler_is_left_out() {
    let source = "#include <cstdio>\n#ifdef ONLINE_JUDGE\n__int64 n;\n#else\nlong long n;\n#endif
        int main() { printf(\"%lld\", n); }";
    let run = judge_sources(&[("a.cpp", source.as_bytes())]).success();
    run.stdout(starts_with("Built without ONLINE_JUDGE,"));
    let run = judge_sources(&[("a.cpp", source.replace("printf", "pritnf").as_bytes())]).code(1);
    run.stdout(contains("pritnf").and(contains("__int64").not()));
}

#[test]
#[ignore = "slow"]
fn every_edition_of_rust_builds() {
    let captures = "fn f(s: &str) -> impl Iterator<Item = char> { s.chars() }";
    let source = format!(r#"{captures} fn main() {{ print!("{{}}", f("").count()) }}"#);
    assert_built_as("Rust 2024", "a.rs", &source);
    assert_built_as("Rust 2015", "a.rs", r#"fn main() { let async = 0; print!("{}", async) }"#);
}

const OWN_RESULT: &str = "function f: integer; var result: integer;
    begin result := 0; f := result end; begin write(f) end.";

#[test]
#[ignore = "needs fpc"]
fn every_mode_of_pascal_builds() {
    for (mode, source) in [
        ("ObjFPC", "function f: integer; begin Result := 0 end; begin write(f) end."),
        ("ObjFPC", "procedure p(n: integer = 0); begin write(n) end; begin p end."),
        ("Delphi", "type T<A> = record n: A end; var v: T<byte>; begin write(v.n) end."),
    ] {
        assert_built_as(mode, "a.pas", source);
    }
    judge_sources(&[("a.pas", OWN_RESULT.as_bytes())]).success().stdout(starts_with("AC"));
}

#[test]
#[ignore = "needs fpc"]
fn only_timus_has_an_integer_of_32_bits() {
    let folder = Folder::new();
    folder.write_case("cases/a", "2 2\n1 1\n1 1\n", "0");
    folder.write("wide.pas", "var n: integer; begin n := 1000000; write(n - 1000000) end.");
    folder.write("own.pas", OWN_RESULT);
    let judge = |arguments: &str| {
        let line = format!("judge.sh cube_maze --cases cases {NO_HURRY} {arguments}");
        folder.in_class(folder.script(&line)).assert()
    };
    // Neither build may then be taken from the cache for a run without that judge.
    judge("--judge timus wide.pas").success().stdout(starts_with("AC"));
    judge("--judge timus own.pas").success().stdout(starts_with("Built as plain Free Pascal"));
    judge("wide.pas").code(1).stdout(contains("Hint: it passes with `--judge timus`."));
    judge("own.pas").success().stdout(starts_with("AC"));
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_typo_is_shown_and_not_what_a_standard_lacks() {
    for (name, rest) in [
        ("a.cpp", "int main() { vector v{1, 0}; std::ranges::sort(v);\ncuot << v[0]; }"),
        ("a.cpp", "int size; int main() { auto n = size;\ncuot << n; }"),
        ("OLD.C", "int main() {\ncuot << 0; }"),
    ] {
        let run = judge_sources(&[(name, format!("{CPP}{rest}").as_bytes())]).code(1);
        let report = stdout_of(&run);
        let errors: Vec<_> = report.lines().filter(|line| line.contains("error:")).collect();
        assert!(errors.len() == 1 && errors[0].contains("cuot"), "{report}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn old_fashioned_c_is_right_and_its_typo_is_blamed() {
    const LOOP: &str = r#"for (int i = 0; i < 1; i++) printf("%d\n", a[i]); return 0; }"#;
    let sources = [
        format!("#include <stdio.h>\nint main() {{ int a[1]; memset(a, 0, 4);\n{LOOP}"),
        format!(
            "#include <stdlib.h>\nint cmp(int *a, int *b) {{ return *a - *b; }} \
             int main() {{ int a[] = {{1, 0}}; qsort(a, 2, 4, cmp);\n{LOOP}"
        ),
        "f(n) { return; }\nmain() { f(1);\nprintf(\"0\\n\"); }".into(),
        format!(
            "typedef int bool; void f(); int *p = 4;\n\
             void f(int n) {{ return n; }} int main() {{ bool a[1] = {{0}}; f(1);\n{LOOP}"
        ),
    ];
    for source in sources {
        judge_sources(&[("a.c", source.as_bytes())]).success();
        for (typo, blame) in [("pritnf(", "pritnf"), ("nmu = 1; printf(", "nmu")] {
            let source = source.replace("printf(", typo);
            let run = judge_sources(&[("a.c", source.as_bytes()), ("c.c", b"")]).code(1);
            run.stdout(is_match(format!("a.c +CE +a.c:3: .*{blame}")).unwrap());
        }
    }
}

#[test]
#[ignore = "needs g++ and python3"]
fn another_encoding_is_named_only_where_it_does_not_work() {
    let cpp = "#include <cstdio>\nint main() { puts(\"0\"); }";
    let utf16: Vec<u8> =
        format!("\u{feff}{cpp}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for source in [("a.cpp", &utf16[..]), ("a.py", b"# \xcf\xf0\nprint(0)")] {
        judge_sources(&[source])
            .code(1)
            .stdout(starts_with("CE").and(contains("the file is not UTF-8")));
    }
    judge_sources(&[
        ("a.cpp", &[cpp.as_bytes(), b"// \xcf\xf0"].concat()),
        ("b.py", b"# coding: cp1251\n# \xcf\xf0\nprint(0)"),
    ])
    .success();
}
