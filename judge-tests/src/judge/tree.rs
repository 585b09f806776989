//! All that is in a folder and its subfolders.

use crate::about;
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
        if folder.canonicalize().is_ok_and(|real| !self.visited.insert(real)) {
            return;
        }
        let mut paths = entries(folder).unwrap_or_else(|error| {
            self.error.get_or_insert(about(folder)(error));
            Vec::new()
        });
        paths.sort_by_cached_key(|path| (natural(&stem(path)), path.clone()));
        for path in paths {
            let (name, is_folder) = (file_name(&path), path.is_dir());
            if !name.starts_with(if is_folder { "." } else { "._" }) {
                self.paths.push(path.clone());
                if is_folder {
                    self.add(&path);
                }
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

/// A name with its numbers padded to one length, which is the most that a file name can have.
fn natural(name: &str) -> Vec<u8> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let padding =
        |run: &[u8]| if run[0].is_ascii_digit() { 255usize.saturating_sub(run.len()) } else { 0 };
    runs.flat_map(|run| [vec![b'0'; padding(run)], run.to_ascii_lowercase()]).flatten().collect()
}
