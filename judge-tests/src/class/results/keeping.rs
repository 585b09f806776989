//! Gives an older file that may have been edited a new name, in place of replacing it.

use super::whole_file::replace;
use crate::Result;
use crate::class::handed_in::not_homework::kept_name;
use crate::report::parts::warn;
use crate::report::replay::from_here;
use crate::text::shown::about;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The older file, or link, lives on under a new name with that extension. The user is told.
pub fn write_and_keep(path: &Path, text: &str, extension: &str) -> Result<()> {
    let keep = || {
        if let Some(kept) = move_aside(path, extension)? {
            let [path, kept] = [path, &kept].map(from_here);
            warn(format!("The older {path} may have been edited, so it is kept as {kept}\n"));
        }
        Ok(())
    };
    Ok(replace(path, text, keep).map_err(about(path))?)
}

/// Gives the new name, or `None` if another run has moved the file first.
fn move_aside(path: &Path, extension: &str) -> io::Result<Option<PathBuf>> {
    let kept = reserve_a_name(path, extension)?;
    match fs::rename(path, &kept) {
        Ok(()) => Ok(Some(kept)),
        Err(error) => {
            let _ = fs::remove_file(&kept);
            if error.kind() == ErrorKind::NotFound { Ok(None) } else { Err(error) }
        }
    }
}

/// By creating an empty file, which only one of several runs can do.
fn reserve_a_name(path: &Path, extension: &str) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let name = kept_name(path, number, extension);
        match File::create_new(&name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return created.map(|_| name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::scratch::Scratch;
    use std::os::unix::fs::symlink;

    #[test]
    fn a_link_that_is_kept_leaves_its_target_alone() {
        let scratch = Scratch::new().unwrap();
        let all = ["link", "target", "link.kept-1.txt"].map(|name| scratch.work().join(name));
        let [link, target, _] = &all;
        fs::write(target, "older").unwrap();
        symlink(target, link).unwrap();
        write_and_keep(link, "new", "txt").unwrap();
        assert_eq!(all.map(|path| fs::read_to_string(path).unwrap()), ["new", "older", "older"]);
    }

    #[test]
    fn two_runs_never_get_the_same_name_for_a_kept_file() {
        let scratch = Scratch::new().unwrap();
        let names = [(); 2].map(|()| reserve_a_name(&scratch.work().join("a.txt"), "txt").unwrap());
        assert_eq!(names, ["a.kept-1.txt", "a.kept-2.txt"].map(|name| scratch.work().join(name)));
    }

    #[test]
    fn a_file_that_another_run_has_just_kept_is_no_error_and_leaves_no_empty_copy() {
        let scratch = Scratch::new().unwrap();
        write_and_keep(&scratch.work().join("a.txt"), "new", "txt").unwrap();
        assert_eq!(fs::read_dir(scratch.work()).unwrap().count(), 1);
    }
}
