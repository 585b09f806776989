//! Makes a command that was typed in the caller's folder work in a scratch folder.
//!
//! Most words arrive as typed, and the entries that they name are linked into the scratch folder.
//! A word for which a link would not do becomes an absolute path.

use super::launch::Launch;
use std::ffi::{OsStr, OsString};
use std::path::{self, Component, Path, PathBuf};
use std::{env, fs};

/// A file with such an extension, or after such a word, may look for others beside itself.
const SCRIPTS: [&str; 5] = ["sh", "bash", "py", "pl", "rb"];

/// The caller's files with a `reserved` name stay out of reach.
pub fn launch(typed: &[OsString], reserved: &[&str]) -> Launch {
    let command = with_absolute_paths(typed, reserved);
    let mut links = entries_of_the_callers_folder();
    links.retain(|entry| {
        let name = entry.file_name().unwrap_or_default();
        !is_reserved(name, reserved) && is_needed_by(&command, entry)
    });
    Launch { links, ..Launch::new(command) }
}

fn is_reserved(name: &OsStr, reserved: &[&str]) -> bool {
    reserved.iter().any(|own| name.eq_ignore_ascii_case(own))
}

fn with_absolute_paths(typed: &[OsString], reserved: &[&str]) -> Vec<OsString> {
    let mut command = Vec::new();
    for word in typed {
        let path = Path::new(word);
        let name = path.strip_prefix(".").unwrap_or(path).as_os_str();
        if !is_reserved(name, reserved) && has_to_be_absolute(path, command.last()) {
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

fn entries_of_the_callers_folder() -> Vec<PathBuf> {
    let Ok(entries) = env::current_dir().and_then(fs::read_dir) else {
        return Vec::new();
    };
    entries.flatten().map(|entry| entry.path()).collect()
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

/// Whether `word` holds a relative path that starts with `name`, other than as a target of `>`.
fn mentions(word: &str, name: &str) -> bool {
    let in_name = |sign: char| sign.is_alphanumeric() || "._-".contains(sign);
    word.match_indices(name).any(|(start, _)| {
        let before = word[..start].trim_end_matches("./");
        let after = &word[start + name.len()..];
        let is_whole_name = !before.ends_with(in_name) && !after.starts_with(in_name);
        let starts_the_path = !before.ends_with('/');
        let is_written_to = before.trim_end_matches([' ', '"', '\'']).ends_with('>');
        is_whole_name && starts_the_path && !is_written_to
    })
}

#[cfg(test)]
mod tests {
    use super::mentions;

    #[test]
    fn a_word_mentions_the_entry_that_a_path_in_it_starts_with() {
        for word in ["lib", "./lib", "lib/a.jar", ".:lib", "cat <lib | sort", "--from=lib"] {
            assert!(mentions(word, "lib"), "{word}");
        }
        for word in ["glib", "lib.jar", "/usr/lib", "other/lib", "echo >lib", "echo > './lib'"] {
            assert!(!mentions(word, "lib"), "{word}");
        }
    }
}
