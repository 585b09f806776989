//! The one table of languages, and how a source file becomes a command.

use super::compile::{Build, Built};
use super::java;
use crate::{Result, about};
use std::ffi::OsString;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::{env, fs};

/// In a command, `FILE` is the copy of the source and `CLASS` Java's main class. A word that starts
/// with `@` is a path in the built folder, and one that starts with `?` defines `ONLINE_JUDGE`.
pub struct Language {
    extensions: &'static [&'static str],
    compile: &'static str,
    run: &'static str,
}

const LANGUAGES: &[Language] = &[
    Language {
        extensions: &["c"],
        compile: "gcc -O2 ?-DONLINE_JUDGE FILE -o main -lm",
        run: "@main",
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        compile: "g++ -O2 ?-DONLINE_JUDGE FILE -o main",
        run: "@main",
    },
    Language {
        extensions: &["rs"],
        compile: "rustc -O --edition=2021 ?--cfg=ONLINE_JUDGE FILE",
        run: "@main",
    },
    Language {
        extensions: &["py"],
        compile: "python3 -m py_compile FILE",
        run: "python3 @main.py",
    },
    // A small first heap makes Java collect its garbage before that passes a memory limit.
    Language {
        extensions: &["java"],
        compile: "javac -encoding UTF-8 -d . FILE",
        run: "java -Xss256m -Xms8m -XX:+UseSerialGC -XX:-UsePerfData ?-DONLINE_JUDGE=true -cp @ CLASS",
    },
    Language {
        extensions: &["pas", "pp"],
        compile: "fpc -O2 -l- -v0 -ve ?-dONLINE_JUDGE FILE",
        run: "@main",
    },
    Language {
        extensions: &["go"],
        compile: "go build ?-tags=ONLINE_JUDGE -o main FILE",
        run: "@main",
    },
];

#[derive(Clone, Copy, PartialEq)]
pub enum OnlineJudge {
    Defined,
    Undefined,
}

pub fn language_of(source: &Path) -> Option<&'static Language> {
    let extension = source.extension()?;
    LANGUAGES
        .iter()
        .find(|language| language.extensions.iter().any(|own| extension.eq_ignore_ascii_case(own)))
}

/// As a list for a message.
pub fn extensions() -> String {
    let all: Vec<_> = LANGUAGES.iter().flat_map(|language| language.extensions).copied().collect();
    format!(".{}", all.join(" ."))
}

/// Gives the command that runs the program. The compiler sees only a copy, under a name of ours.
pub fn build(path: &Path, online: OnlineJudge) -> Result<Built<Vec<OsString>>> {
    let language = language_of(path)
        .ok_or_else(|| format!("a source file ends in one of {}", extensions()))?;
    if !path.is_file() {
        return Err("not a file".into());
    }
    let mut source = fs::read(path)?;
    let (mut file, mut class) = (format!("main.{}", language.extensions[0]), String::new());
    if language.run.contains("CLASS") {
        // `javac` refuses a byte order mark and a comment in another encoding. Pasting drops both.
        let text = String::from_utf8_lossy(&source).replace('\u{feff}', "");
        java::Names { file, main_class: class } = java::names(&text);
        source = text.into();
    }
    let command = |line: &str, folder: &Path| -> Vec<OsString> {
        let words = line.split(' ').filter_map(|word| match word.split_at(1) {
            ("?", flag) => (online == OnlineJudge::Defined).then(|| flag.into()),
            ("@", name) => Some(folder.join(name).into()),
            _ if word == "FILE" => Some((&file).into()),
            _ if word == "CLASS" => Some((&class).into()),
            _ => Some(word.into()),
        });
        words.collect()
    };
    let compile = command(language.compile, Path::new(""));
    let version = installed(&compile[0])?;
    let build = Build {
        file: &file,
        source: &source,
        command: compile,
        compiler_version: version.as_bytes(),
    };
    Ok(build.run()?.map(|folder| command(language.run, &folder)))
}

/// Where a compiler is in PATH, and when it last changed.
fn installed(compiler: &OsString) -> Result<String> {
    let folders = env::var_os("PATH").unwrap_or_default();
    let found =
        env::split_paths(&folders).map(|folder| folder.join(compiler)).find(|path| path.is_file());
    let path = found
        .ok_or_else(|| format!("needs {}, which is not in PATH", compiler.to_string_lossy()))?;
    Ok(format!("{path:?} {}", path.metadata().map_err(about(&path))?.mtime()))
}
