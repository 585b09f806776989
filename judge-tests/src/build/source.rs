//! A user's source, as its compiler gets it.

use super::java;
use super::languages::{Language, Runtime};
use std::str;

pub struct Source {
    /// The compiler sees only a copy, under this name.
    pub file: String,
    pub text: Vec<u8>,
    /// The class that Java starts. In other languages it is empty.
    pub main_class: String,
    /// Of the file as it was saved.
    pub is_utf8: bool,
    /// Whether it includes a file by its absolute path, or by a macro that may stand for one.
    pub includes_by_a_path: bool,
}

impl Source {
    /// `stem` is the name that it was saved under, without the extension.
    pub fn new(language: &Language, stem: &str, saved: &[u8]) -> Source {
        // UTF-16 without a mark would pass for UTF-8, but for its zeros.
        let is_utf8 = str::from_utf8(saved).is_ok() && !saved.contains(&0);
        let includes_by_a_path = includes_by_a_path(language, saved);
        if language.runtime == Runtime::Java {
            // `javac` refuses a byte order mark, and a comment in another encoding. Both are lost
            // when a source is pasted into a judge.
            let text = String::from_utf8_lossy(saved).replace('\u{feff}', "");
            let java::Names { file, main_class } = java::names(&text, stem);
            return Source { file, text: text.into(), main_class, is_utf8, includes_by_a_path };
        }
        let file = format!("main.{}", language.extensions[0]);
        Source { file, text: saved.into(), main_class: String::new(), is_utf8, includes_by_a_path }
    }

    /// In small or capital letters, which are the same to Pascal.
    pub fn mentions(&self, word: &str) -> bool {
        self.text.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
    }

    /// Python starts no file that is not UTF-8, unless the file names an encoding (PEP 263) or has
    /// a byte order mark. `py_compile` overlooks that if the odd bytes are in a comment.
    pub fn is_unreadable_to_python(&self) -> bool {
        let text = String::from_utf8_lossy(&self.text);
        let names_an_encoding = |line: &str| {
            line.trim_start().starts_with('#')
                && (line.contains("coding:") || line.contains("coding="))
        };
        let is_declared =
            text.starts_with('\u{feff}') || text.lines().take(2).any(names_an_encoding);
        str::from_utf8(&self.text).is_err() && !is_declared
    }
}

/// Only a name in quotes or angle brackets that starts with no slash is known to be no such path.
fn includes_by_a_path(language: &Language, text: &[u8]) -> bool {
    let text: String = String::from_utf8_lossy(text).to_lowercase().split_whitespace().collect();
    let starts_with_a_plain_name =
        |rest: &str| rest.strip_prefix(['"', '<']).is_some_and(|name| !name.starts_with('/'));
    let mut after_each = language.includes_by.iter().flat_map(|word| text.split(word).skip(1));
    !after_each.all(starts_with_a_plain_name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::languages::{CPP, JAVA, PASCAL, PYTHON, RUST};

    #[test]
    fn only_java_keeps_a_name_of_its_own() {
        let text = "\u{feff}public class Solver { void main() {} }".as_bytes();
        let java = Source::new(&JAVA, "", text);
        assert_eq!([java.file, java.main_class], ["Solver.java", "Solver"]);
        assert!(java.text.starts_with(b"public"));
        assert_eq!(Source::new(&CPP, "", text).file, "main.cpp");
    }

    #[test]
    fn other_encodings_are_noticed() {
        for (saved, is_utf8) in [
            ("// я".as_bytes(), true),
            (b"// \xff", false),
            (b"\xff\xfei\0", false),
            (b"i\0", false),
        ] {
            assert_eq!(Source::new(&CPP, "", saved).is_utf8, is_utf8, "{saved:?}");
        }
    }

    #[test]
    fn each_way_to_include_by_a_path_is_noticed() {
        for (language, text) in [
            (&CPP, "#include <vector>\n#include \"/a/lib.h\""),
            (&CPP, "#  include\t</a/lib.h>"),
            (&CPP, "#define LIB \"/a/lib.h\"\n#include LIB"),
            (&CPP, "#import \"/a/lib.h\""),
            (&RUST, r#"include!(concat!("/a", "/lib.rs"));"#),
            (&RUST, r#"#[path = "/a/lib.rs"] mod lib;"#),
            (&RUST, r#"#[cfg_attr(unix, path = r"/a/lib.rs")] mod lib;"#),
            (&PASCAL, "{$INCLUDE /a/lib.inc}"),
            (&PASCAL, "{$I /a/lib.inc}"),
            (&PASCAL, "(*$i '/a/lib.inc'*)"),
            (&PASCAL, "{$I \"/a/lib.inc\"}"),
            (&PASCAL, "uses lib in '/a/lib.pas';"),
            (&PASCAL, "{$UNITPATH /a} uses lib;"),
        ] {
            assert!(includes_by_a_path(language, text.as_bytes()), "{text}");
        }
    }

    #[test]
    fn an_ordinary_source_includes_nothing_by_a_path() {
        for (language, text) in [
            (&CPP, "#include <bits/stdc++.h>\n#include \"stdio.h\"\nauto in = \"/dev/stdin\";"),
            (&RUST, r#"use std::path::Path; let path = "/dev/stdin";"#),
            (&PASCAL, "{$I-}{$ifdef A}{$inline on} assign(input, '/dev/stdin')"),
        ] {
            assert!(!includes_by_a_path(language, text.as_bytes()), "{text}");
        }
    }

    #[test]
    fn python_reads_another_encoding_if_it_is_told() {
        let is_unreadable = |start: &str| {
            Source::new(&PYTHON, "", &[start.as_bytes(), b"# \xcf\xf0\n"].concat())
                .is_unreadable_to_python()
        };
        for start in ["", "\n\n# coding: cp1251\n", "coding=1\n"] {
            assert!(is_unreadable(start), "{start}");
        }
        for start in ["# -*- coding: cp1251 -*-\n", "#!/bin/python\n# coding=utf-8\n", "\u{feff}"] {
            assert!(!is_unreadable(start), "{start}");
        }
    }
}
