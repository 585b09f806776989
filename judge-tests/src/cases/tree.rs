//! All that is in a folder and its subfolders.

use crate::text::shown::about;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

#[derive(Default)]
pub struct Tree {
    /// In natural order: 1, 2, 10. Hidden folders and macOS's `._` files are left out.
    pub paths: Vec<PathBuf>,
    /// About the first folder that could not be read.
    pub error: Option<String>,
    /// Links are followed, so a folder may turn up again.
    visited: HashSet<PathBuf>,
}

impl Tree {
    pub fn of(folder: &Path) -> Tree {
        let mut tree = Tree::default();
        tree.add(folder);
        tree
    }

    fn add(&mut self, folder: &Path) {
        let was_visited = folder.canonicalize().is_ok_and(|real| !self.visited.insert(real));
        if was_visited {
            return;
        }
        let mut paths = entries(folder).unwrap_or_else(|error| {
            self.error.get_or_insert(about(folder)(error));
            Vec::new()
        });
        paths.sort_by_cached_key(|path| natural_key(path));
        for path in paths {
            let is_folder = path.is_dir();
            let hidden_start = if is_folder { "." } else { "._" };
            if file_name(&path).starts_with(hidden_start) {
                continue;
            }
            self.paths.push(path.clone());
            if is_folder {
                self.add(&path);
            }
        }
    }
}

pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// To sort by: the stem in lower case, with its numbers padded to one length.
pub fn natural_key(path: &Path) -> (Vec<u8>, PathBuf) {
    const LONGEST_NAME: usize = 255;
    let mut padded = Vec::new();
    for run in stem(path).as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            padded.resize(padded.len() + LONGEST_NAME.saturating_sub(run.len()), b'0');
        }
        padded.extend(run.to_ascii_lowercase());
    }
    (padded, path.into())
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_sort_by_value_and_letters_in_either_case() {
        let huge = format!("{}.in", "9".repeat(40));
        let in_order =
            ["1.in", "02.in", "10.in", &huge, "a.in", "a-2.in", "a2.in", "a10.in", "B.in", "c.in"];
        assert!(in_order.is_sorted_by_key(|name| super::natural_key(name.as_ref())));
    }
}
