//! A compiler's list of the files that it has read, which is a rule for `make`.

use super::own_files;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::{fs, mem};

/// Where a compiler is told to write it.
pub const LIST: &str = "main.d";

/// A header that is always empty, and so cannot change.
pub const EMPTY_HEADER: &str = "/dev/null";

/// What the `LIST` in a compiler's folder has besides the `source`. That is `None` if there is no
/// list, as after a fatal error, or if the build depends on more than the listed files.
pub fn read(folder: &Path, source: &str) -> Option<Vec<PathBuf>> {
    let rules = fs::read(folder.join(LIST)).ok()?;
    let mut listed = prerequisites(&rules);
    listed.retain(|path| path != Path::new(source) && path != Path::new(EMPTY_HEADER));
    if has_a_comment(&rules) || own_files::depend_on_unlisted_files(&folder.join(source), &listed) {
        return None;
    }
    Some(listed)
}

/// That is where rustc lists what is no file, such as a variable that was read by `env!`.
fn has_a_comment(rules: &[u8]) -> bool {
    rules.split(|&byte| byte == b'\n').any(|line| line.starts_with(b"#"))
}

/// The paths after the target of the first rule. A path that is misread names no file, and so only
/// keeps its build out of the cache.
fn prerequisites(rules: &[u8]) -> Vec<PathBuf> {
    let mut words = Vec::new();
    let mut word = Vec::new();
    let mut bytes = rules.iter().copied().peekable();
    while let Some(byte) = bytes.next() {
        match (byte, bytes.peek()) {
            (b'\\', Some(b' ' | b'#')) | (b'$', Some(b'$')) => word.extend(bytes.next()),
            // The rule goes on in the next line.
            (b'\\', Some(b'\n')) => _ = bytes.next(),
            (b' ', _) => words.push(mem::take(&mut word)),
            (b'\n', _) => break,
            _ => word.push(byte),
        }
    }
    words.push(word);
    let paths = words.into_iter().skip(1).filter(|word| !word.is_empty());
    paths.map(|word| OsString::from_vec(word).into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::os::unix::ffi::OsStrExt;

    #[test]
    fn the_first_rule_is_read_with_its_escapes() {
        let gcc = b"main: main.c /my\\ lib/a.h \\\n /\\#1/$$b:.h /c\\d/\xcf.h\n";
        let paths = prerequisites(gcc);
        let expected = [&b"main.c"[..], b"/my lib/a.h", b"/#1/$b:.h", b"/c\\d/\xcf.h"];
        assert_eq!(Vec::from_iter(paths.iter().map(|it| it.as_os_str().as_bytes())), expected);

        let rustc = b"main.d: main.rs /#1/$a.rs\n\nmain: main.rs /#1/$a.rs\n\nmain.rs:\n";
        assert_eq!(prerequisites(rustc), ["main.rs", "/#1/$a.rs"].map(Path::new));
    }
}
