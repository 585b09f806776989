//! All that is in a folder and its subfolders.

use crate::text::shown::{about, name_as_text};
use std::collections::{BTreeMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::{fs, io};

#[derive(Default)]
pub struct Tree {
    /// In natural order: 1, 2, 10. Hidden folders and macOS's `._` files are left out.
    pub paths: Vec<PathBuf>,
    /// The folders that could not be read, each with the reason.
    pub unreadable: BTreeMap<PathBuf, String>,
    /// The subfolders that were not wanted, and the links to folders that are listed already.
    pub left_out: Vec<PathBuf>,
}

impl Tree {
    pub fn of(folder: &Path) -> Tree {
        Tree::without(folder, |_| false)
    }

    pub fn without(top: &Path, is_unwanted: impl Fn(&Path) -> bool) -> Tree {
        let mut tree = Tree::default();
        let mut visited = HashSet::new();
        // Links wait at the back, so that a folder is listed under its real name if it has one.
        let mut folders = VecDeque::from([top.to_path_buf()]);
        while let Some(folder) = folders.pop_front() {
            let is_a_repeat = folder.canonicalize().is_ok_and(|real| !visited.insert(real));
            if folder != top {
                if is_a_repeat || is_unwanted(&folder) {
                    tree.left_out.push(folder);
                    continue;
                }
                tree.paths.push(folder.clone());
            }
            for path in tree.visible_entries(&folder) {
                if !path.is_dir() {
                    tree.paths.push(path);
                } else if path.is_symlink() {
                    folders.push_back(path);
                } else {
                    folders.push_front(path);
                }
            }
        }
        tree.paths.sort_by_cached_key(|path| natural_path_key(path));
        tree.left_out.sort_by_cached_key(|path| natural_path_key(path));
        tree
    }

    /// About the first folder that could not be read.
    pub fn error(&self) -> Option<String> {
        self.unreadable.first_key_value().map(|(folder, why)| about(folder)(why))
    }

    fn visible_entries(&mut self, folder: &Path) -> Vec<PathBuf> {
        let mut paths = entries(folder).unwrap_or_else(|error| {
            self.unreadable.insert(folder.into(), error.to_string());
            Vec::new()
        });
        paths.retain(|path| !file_name(path).starts_with(if path.is_dir() { "." } else { "._" }));
        paths.sort_by_cached_key(|path| natural_key(path));
        paths
    }
}

pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

pub fn file_name(path: &Path) -> String {
    name_as_text(path.file_name().unwrap_or_default())
}

pub fn stem(path: &Path) -> String {
    name_as_text(path.file_stem().unwrap_or_default())
}

/// To sort the entries of a folder by.
pub fn natural_key(path: &Path) -> (Vec<u8>, PathBuf) {
    (padded(&stem(path)), path.into())
}

/// To sort by, so that each folder is followed by all that it holds.
fn natural_path_key(path: &Path) -> Vec<(Vec<u8>, PathBuf)> {
    path.iter().map(|name| natural_key(name.as_ref())).collect()
}

/// To sort by: a name in lower case, with its numbers padded to one length.
pub fn padded(name: &str) -> Vec<u8> {
    const LONGEST_NAME: usize = 255;
    let mut padded = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            padded.resize(padded.len() + LONGEST_NAME.saturating_sub(run.len()), b'0');
        }
        padded.extend(run.to_ascii_lowercase());
    }
    padded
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
