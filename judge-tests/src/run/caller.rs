//! Makes a command that was typed in the caller's folder work in a scratch folder.
//!
//! Most words arrive as typed, and the entries that they name are linked into the scratch folder.
//! A word for which a link would not do becomes an absolute path.

use super::launch::Launch;
use std::ffi::OsString;
use std::fs;
use std::path::{self, Component, Path, PathBuf};

/// A file with such an extension, or after such a word, may look for others beside itself.
const SCRIPTS: [&str; 5] = ["sh", "bash", "py", "pl", "rb"];

/// The caller's files with a `reserved` name stay out of reach, and so do those after a `>`.
pub fn launch(typed: &[OsString], reserved: &[&str]) -> Launch {
    let line = typed.join(" ".as_ref()).to_string_lossy().into_owned();
    let is_reserved =
        |path: &Path| reserved.iter().any(|own| path.as_os_str().eq_ignore_ascii_case(own));
    let is_the_runs_own = |path: &Path| is_reserved(path) || is_written_to(&line, path);
    let mut launch = Launch::new(with_absolute_paths(typed, is_the_runs_own));

    let mut needed = entries_of(Path::new(""));
    needed.retain(|entry| !is_reserved(entry) && is_needed_by(&launch.command, entry));
    while let Some(entry) = needed.pop() {
        if !is_written_to(&line, &entry) {
            launch.links.push(entry);
        } else if entry.is_dir() {
            // As in `>build/log`. Each run has that folder to itself, with links to the rest.
            needed.extend(entries_of(&entry));
            launch.folders.push(entry);
        }
    }
    launch
}

fn with_absolute_paths(
    typed: &[OsString],
    is_the_runs_own: impl Fn(&Path) -> bool,
) -> Vec<OsString> {
    let mut command = Vec::new();
    for word in typed {
        let path = Path::new(word);
        let name = path.strip_prefix(".").unwrap_or(path);
        if !is_the_runs_own(name) && has_to_be_absolute(path, command.last()) {
            command.push(path::absolute(path).unwrap_or(path.into()).into());
        } else {
            command.push(word.clone());
        }
    }
    command
}

fn has_to_be_absolute(word: &Path, word_before: Option<&OsString>) -> bool {
    let Some(word_before) = word_before else {
        // This is the program. As in a shell, one without a slash is looked up in PATH.
        return word.components().count() > 1 && word.exists();
    };
    if matches!(word.components().next(), Some(Component::CurDir | Component::ParentDir)) {
        return word.exists();
    }
    let kinds = [word.extension(), Path::new(word_before).file_name()];
    let is_script = kinds.into_iter().flatten().any(|kind| SCRIPTS.iter().any(|own| kind == *own));
    is_script && word.is_file()
}

/// Both the folder and its entries are relative to the caller's folder.
fn entries_of(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    entries.map(|entry| folder.join(entry.file_name())).collect()
}

fn is_needed_by(command: &[OsString], entry: &Path) -> bool {
    let name = entry.file_name().unwrap_or_default().to_string_lossy();
    let words: Vec<_> = command.iter().map(|word| word.to_string_lossy()).collect();
    if words.iter().any(|word| mentions(word, &name)) {
        return true;
    }
    let starts_java =
        Path::new(&command[0]).ends_with("java") || words.iter().any(|word| mentions(word, "java"));
    if !starts_java {
        return false;
    }
    // Java finds classes by itself, and `java app.Main` means the folder `app`.
    let is_package =
        entry.is_dir() && words.iter().any(|word| mentions(&word.replace('.', "/"), &name));
    is_package || name.ends_with(".class")
}

fn in_name(sign: char) -> bool {
    sign.is_alphanumeric() || "._-".contains(sign)
}

/// Whether a relative path in the word starts with that name.
fn mentions(word: &str, name: &str) -> bool {
    word.match_indices(name).any(|(start, _)| {
        let before = word[..start].trim_end_matches("./");
        let after = &word[start + name.len()..];
        !before.ends_with(in_name) && !before.ends_with('/') && !after.starts_with(in_name)
    })
}

/// Whether the word after a `>`, a `>>` or their like is that very path, or leads through it.
fn is_written_to(line: &str, path: &Path) -> bool {
    let words = line.split('>').skip(1).map(word_after_an_arrow);
    let mut targets = words.map(|word| PathBuf::from(word.trim_start_matches("./")));
    !path.as_os_str().is_empty() && targets.any(|target| target.starts_with(path))
}

/// Without its quotes.
fn word_after_an_arrow(text: &str) -> String {
    // `2>&1` names a stream.
    if text.strip_prefix('&').is_some_and(|rest| rest.starts_with(char::is_numeric)) {
        return String::new();
    }
    let mut word = String::new();
    let mut rest = text.trim_start_matches(['&', '|']).trim_start().chars();
    while let Some(sign) = rest.next() {
        match sign {
            // As in a string that has the same quotes around it.
            '\\' if rest.as_str().starts_with(['"', '\'']) => {}
            '"' | '\'' => {
                // A quote inside a name closes an outer string, unless the name clearly goes on:
                // `>sol"$$"` or `>sol".out"`.
                let starts_a_name = word.is_empty() || word.ends_with('/');
                let goes_on = rest.as_str().trim_start_matches(in_name).starts_with([sign, '$']);
                if !starts_a_name && !goes_on {
                    break;
                }
                let quoted: String = rest.by_ref().take_while(|&inner| inner != sign).collect();
                word += quoted.trim_end_matches('\\');
            }
            _ if sign.is_whitespace() || ";&|<()`".contains(sign) => break,
            _ => word.push(sign),
        }
    }
    word
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_mentions_the_entry_that_a_path_in_it_starts_with() {
        for word in ["lib", "./lib", "lib/a.jar", ".:lib", "cat <lib | sort", "--from=lib"] {
            assert!(mentions(word, "lib"), "{word}");
        }
        for word in ["glib", "lib.jar", "/usr/lib", "other/lib"] {
            assert!(!mentions(word, "lib"), "{word}");
        }
    }

    #[test]
    fn a_name_after_any_arrow_is_written_to() {
        for line in ["a >b", "cat b; a 2>>b", "a >\t'./b'", "a >|b", "a >&b", "a &>\"b\"/c"] {
            assert!(is_written_to(line, "b".as_ref()), "{line}");
        }
        for (line, name) in [("a <b", "b"), ("b >b.txt", "b"), ("./1 2>&1", "1"), ("a > b", "")] {
            assert!(!is_written_to(line, name.as_ref()), "{line}");
        }
    }

    #[test]
    fn a_name_is_not_written_to_where_a_longer_one_is() {
        for line in ["b >b$$", "b >b+1", r#"b >"b"$$"#, "b >'b c'", r"b >b\ c", "b >b${c}/d"] {
            assert!(!is_written_to(line, "b".as_ref()), "{line}");
        }
        for line in ["(a >'b c')", r#"sh -c 'a >./"b c"'; d"#, "a >'b c'/d|e"] {
            assert!(is_written_to(line, "b c".as_ref()), "{line}");
        }
    }

    #[test]
    fn a_name_ends_where_an_outer_string_does() {
        for line in [
            "run('a >b.txt', shell=True)",
            r#"run("a >b.txt",shell=True)"#,
            r#"run("a >'b.txt'", shell=True)"#,
            r#"run("a >\"b.txt\"", shell=True)"#,
            r#"run("""a >b.txt""", shell=True)"#,
            "run(['sh', '-c', 'a >b.txt'])",
            "run('{} >b.txt'.format('a'))",
            "run('a >b.txt'+' 2>&1')",
            r#"a >b".txt""#,
        ] {
            assert!(is_written_to(line, "b.txt".as_ref()), "{line}");
        }
        for line in [r#"b >b"$$""#, r#"b >b"${c}""#, r#"b >b".txt""#, "b >b'1'", r#"b >b"_$$""#] {
            assert!(!is_written_to(line, "b".as_ref()), "{line}");
        }
    }

    #[test]
    fn a_program_without_a_slash_is_left_to_path_even_if_a_file_has_its_name() {
        // The tests run in the package's folder.
        let programs = ["Cargo.toml", "./Cargo.toml", "./absent"];
        assert_eq!(programs.map(|it| has_to_be_absolute(it.as_ref(), None)), [false, true, false]);
    }
}
