//! The files that a compiler reads besides the source, and whether they have changed since.

use crate::locked;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// Where a compiler is told to list them, as a rule for `make`.
pub const LIST: &str = "main.d";

/// What can be known of the files that a compiler reads besides the source.
#[derive(Clone, Copy, Hash)]
pub enum FurtherFiles {
    /// There are none but its own, which go with its version.
    None,
    /// With these flags it writes the `LIST`.
    ListedWith(&'static [&'static str]),
    Unknown,
}

/// Those of all the tries at one build. A try that fails counts too, as it may succeed once one of
/// its files is mended.
pub struct FilesRead {
    since: SystemTime,
    paths: Mutex<BTreeSet<PathBuf>>,
}

/// Some files, as they were at one time.
pub struct Snapshot {
    pub paths: Vec<PathBuf>,
    /// It differs once any of them is written to or replaced.
    pub stamp: u64,
    last_change: SystemTime,
}

impl FilesRead {
    pub fn from_now_on() -> FilesRead {
        FilesRead { since: SystemTime::now(), paths: Mutex::default() }
    }

    /// Adds what the `LIST` in a compiler's folder has besides the `source`. Tells whether there
    /// is such a list.
    pub fn add_the_list(&self, folder: &Path, source: &str) -> bool {
        let Ok(rule) = fs::read(folder.join(LIST)) else {
            return false;
        };
        let listed = prerequisites(&rule).into_iter();
        locked(&self.paths).extend(listed.filter(|path| path != Path::new(source)));
        true
    }

    /// There is none if a file has changed meanwhile, since the compiler may have read it before.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let paths = locked(&self.paths).iter().cloned().collect();
        Snapshot::of(paths).filter(|snapshot| snapshot.last_change <= self.since)
    }
}

impl Snapshot {
    /// There is none unless each is a plain file. A relative path was meant from the compiler's
    /// folder, which does not last.
    pub fn of(paths: Vec<PathBuf>) -> Option<Snapshot> {
        let mut hasher = DefaultHasher::new();
        let mut last_change = UNIX_EPOCH;
        for path in &paths {
            let file = path.metadata().ok().filter(|file| file.is_file() && path.is_absolute())?;
            let changed = last_change_of(&file)?;
            (path, file.ino(), file.len(), file.modified().ok(), changed).hash(&mut hasher);
            last_change = last_change.max(changed);
        }
        Some(Snapshot { paths, stamp: hasher.finish(), last_change })
    }
}

/// Unlike the date that `ls` shows, this is one that no copy and no `touch` can set back.
fn last_change_of(file: &Metadata) -> Option<SystemTime> {
    let seconds = Duration::from_secs(file.ctime().try_into().ok()?);
    let nanoseconds = Duration::from_nanos(file.ctime_nsec().try_into().ok()?);
    UNIX_EPOCH.checked_add(seconds + nanoseconds)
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
    use crate::run::scratch::Scratch;
    use std::fs::File;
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

    fn stamp(path: &Path) -> Option<u64> {
        Some(Snapshot::of(vec![path.into()])?.stamp)
    }

    #[test]
    fn an_edit_shows_though_it_keeps_the_length_and_the_date() {
        let scratch = Scratch::new().unwrap();
        let path = scratch.beside("lib.h");
        let write = |text| {
            fs::write(&path, text).unwrap();
            File::open(&path).unwrap().set_modified(UNIX_EPOCH).unwrap();
            last_change_of(&path.metadata().unwrap())
        };
        let first_written = write("0");
        let before = stamp(&path);
        assert_eq!(stamp(&path), before);
        // The system's clock for files moves in steps of some milliseconds.
        while write("1") == first_written {}
        assert_ne!(stamp(&path), before);
    }

    #[test]
    fn only_a_plain_file_with_a_whole_path_has_a_stamp() {
        // The tests run in the package's folder.
        assert!(stamp(&Path::new("Cargo.toml").canonicalize().unwrap()).is_some());
        for path in ["Cargo.toml", "/dev/null", "/absent"] {
            assert_eq!(stamp(path.as_ref()), None, "{path}");
        }
    }
}
