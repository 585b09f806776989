//! Makes a command that was typed in the caller's folder work in a scratch folder.

use crate::{Result, about};
use std::ffi::{OsStr, OsString};
use std::os::unix::fs::symlink;
use std::path::{self, Component, Path, PathBuf};
use std::{env, fs};

/// A file with such an extension, or after such a word, may look for others beside itself.
const SCRIPTS: [&str; 5] = ["sh", "bash", "py", "pl", "rb"];

#[derive(PartialEq)]
pub struct Launch {
    pub command: Vec<OsString>,
    /// The entries of the caller's folder that the command names.
    links: Vec<PathBuf>,
}

impl Launch {
    /// A command that needs nothing from the caller's folder.
    pub fn absolute(command: Vec<OsString>) -> Launch {
        Launch { command, links: Vec::new() }
    }

    /// The caller's files with a `reserved` name stay out of reach.
    pub fn typed(words: &[OsString], reserved: &[&str]) -> Launch {
        let is_reserved = |name: &OsStr| reserved.iter().any(|own| name.eq_ignore_ascii_case(own));
        let mut command = Vec::new();
        for word in words {
            let path = Path::new(word);
            let own = is_reserved(path.strip_prefix(".").unwrap_or(path).as_os_str());
            let anchor = !own && needs_anchor(path, command.last());
            command.push(
                path::absolute(path).ok().filter(|_| anchor).map_or(word.clone(), Into::into),
            );
        }
        let is_named = |name: &str| command.iter().any(|word| names(&word.to_string_lossy(), name));
        let java = is_named("java") || Path::new(&command[0]).ends_with("java");
        let entries = env::current_dir().and_then(fs::read_dir).into_iter().flatten().flatten();
        let links = entries.filter(|entry| {
            let name = entry.file_name();
            let text = name.to_string_lossy();
            // `java app.Main` names the folder `app`.
            let package = || {
                command.iter().any(|word| names(&word.to_string_lossy().replace('.', "/"), &text))
            };
            let for_java = java && (text.ends_with(".class") || entry.path().is_dir() && package());
            !is_reserved(&name) && (is_named(&text) || for_java)
        });
        Launch { links: links.map(|entry| entry.path()).collect(), command }
    }

    pub fn furnish(&self, folder: &Path) -> Result<()> {
        for target in &self.links {
            let link = folder.join(target.file_name().unwrap_or_default());
            symlink(target, &link).map_err(about(&link))?;
        }
        Ok(())
    }
}

/// Whether a link would not do for this word, so that it has to become an absolute path.
fn needs_anchor(word: &Path, previous: Option<&OsString>) -> bool {
    let is_script =
        |kind: Option<&OsStr>| kind.is_some_and(|kind| SCRIPTS.iter().any(|s| kind == *s));
    match (previous, word.components().next()) {
        // As in a shell, a program without a slash is looked up in PATH.
        (None, _) => word.components().count() > 1 && word.exists(),
        (_, Some(Component::CurDir | Component::ParentDir)) => word.exists(),
        (Some(previous), _) => {
            word.is_file()
                && (is_script(word.extension()) || is_script(Path::new(previous).file_name()))
        }
    }
}

/// Whether `word` holds a relative path that starts with `name`, other than as a target of `>`.
fn names(word: &str, name: &str) -> bool {
    let in_name = |sign: char| sign.is_alphanumeric() || "._-".contains(sign);
    word.match_indices(name).any(|(start, _)| {
        let (before, after) = (word[..start].trim_end_matches("./"), &word[start + name.len()..]);
        let redirected = before.trim_end_matches([' ', '"', '\'']).ends_with('>');
        !(before.ends_with(in_name)
            || before.ends_with('/')
            || after.starts_with(in_name)
            || redirected)
    })
}
