//! Looks through a source and its own headers for what a compiler's list leaves out.
//!
//! The system's headers are not looked through. Those of C++ always ask whether others exist, so no
//! build would ever be kept.

use std::fs;
use std::path::{Path, PathBuf};

const UNLISTED: [&str; 4] = [
    // With these, the assembler reads a file.
    ".incbin",
    ".include ",
    // These ask whether a file exists, and need not read it.
    "__has_include",
    "__has_embed",
];

/// A `listed` file is the user's own if the source or another own file names it by its whole path.
/// So is every listed file in the same folder or below, as it may be included by a relative name.
pub fn depend_on_unlisted_files(source: &Path, listed: &[PathBuf]) -> bool {
    let mut unread = vec![source];
    let mut others: Vec<&Path> = listed.iter().map(PathBuf::as_path).collect();
    while let Some(file) = unread.pop() {
        let Some(text) = text_of(file) else {
            return true;
        };
        // Capital letters are the same to the assembler.
        let in_small_letters = text.to_ascii_lowercase();
        if UNLISTED.iter().any(|word| in_small_letters.contains(word)) {
            return true;
        }
        let named = listed.iter().filter(|path| text.contains(&*path.to_string_lossy()));
        for folder in named.filter_map(|path| path.parent()) {
            unread.extend(others.iter().filter(|path| path.starts_with(folder)));
            others.retain(|path| !path.starts_with(folder));
        }
    }
    false
}

/// Only a plain file is read, as a pipe might never end.
fn text_of(file: &Path) -> Option<String> {
    if !file.is_file() {
        return None;
    }
    Some(String::from_utf8_lossy(&fs::read(file).ok()?).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::scratch::Scratch;

    #[test]
    fn a_word_counts_in_the_source_and_its_own_headers_but_not_in_the_systems() {
        let scratch = Scratch::new().unwrap();
        let path = |name: &str| scratch.work().join(name);
        let include = |name| format!("#include {:?}\n", path(name));
        let files = [
            ("main.c", include("lib/a.h") + "#include <system.h>\n"),
            ("lib/a.h", include("lib/a.h") + "#include \"inner/b.h\"\n"),
            ("lib/inner/b.h", include("far/c.h")),
            ("far/c.h", String::new()),
            ("usr/system.h", String::new()),
        ];
        let listed: Vec<_> = files[1..].iter().map(|(name, _)| path(name)).collect();
        for word in [".incbin \"a\"", ".include \"a\"", "__has_include(<a>)", "__has_embed(<a>)"] {
            for (with_the_word, _) in &files {
                for (name, text) in &files {
                    let end = if name == with_the_word { word } else { "" };
                    fs::create_dir_all(path(name).parent().unwrap()).unwrap();
                    fs::write(path(name), format!("{text}{end}")).unwrap();
                }
                let counts = depend_on_unlisted_files(&path("main.c"), &listed);
                assert_eq!(counts, *with_the_word != "usr/system.h", "{word} in {with_the_word}");
            }
        }
    }

    #[test]
    fn what_is_no_plain_file_is_not_read_and_may_depend_on_anything() {
        assert!(depend_on_unlisted_files("/dev/null".as_ref(), &[]));
    }
}
