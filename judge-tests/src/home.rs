//! Where the harness finds its cases and solutions, and where it keeps what it makes.
//!
//! In a checkout, all of that is under `root()`, so an edit counts at once. A binary that was
//! installed has no checkout. It carries a copy of the cases and solutions, which `build.rs` packs.

use crate::Result;
use crate::text::shown::about;
use std::path::{self, Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

/// Under the top of the workspace.
pub(crate) const FAILURES_IN_A_CHECKOUT: &str = "target/stress";
/// Under the working directory.
pub(crate) const FAILURES_WHEN_INSTALLED: &str = "failures";

/// Each file's path in the package, and its text.
static PACKED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/packed.rs"));

/// The top of the workspace.
pub fn root() -> PathBuf {
    checkout_named_at_start().unwrap_or_else(|| workspace_of(env!("CARGO_MANIFEST_DIR").as_ref()))
}

/// Cargo and the scripts name the checkout anew, in case it has moved. But another project's
/// `cargo run` may start an installed harness, and then the variable names that project.
fn checkout_named_at_start() -> Option<PathBuf> {
    let package = folder_named_by("CARGO_MANIFEST_DIR")?;
    Some(workspace_of(&package)).filter(|workspace| is_a_checkout(workspace))
}

fn workspace_of(package: &Path) -> PathBuf {
    package.parent().unwrap_or(package).into()
}

fn is_a_checkout(workspace: &Path) -> bool {
    workspace.join("judge-tests/cases").is_dir()
}

/// It is not, if cargo or a script has started it in a checkout, or if it still lies where a
/// checkout built it.
pub(crate) fn is_installed() -> bool {
    static BELONGS_TO_A_CHECKOUT: LazyLock<bool> = LazyLock::new(|| {
        let has_not_moved = || env::current_exe().is_ok_and(|own| is_where_cargo_builds(&own));
        checkout_named_at_start().is_some() || (has_not_moved() && is_a_checkout(&root()))
    });
    !*BELONGS_TO_A_CHECKOUT
}

/// Cargo documents this much of its layout: it builds under a folder that is named for the
/// profile, and installs into `bin`.
fn is_where_cargo_builds(binary: &Path) -> bool {
    let folder = binary.parent().unwrap_or(binary);
    !folder.ends_with("bin") && folder.iter().any(|name| name == "debug" || name == "release")
}

/// The packed files that stand directly in a folder of the package.
pub(crate) fn packed_in(folder: &Path) -> impl Iterator<Item = (&'static Path, &'static str)> {
    let files = PACKED.iter().map(|&(path, text)| (Path::new(path), text));
    files.filter(move |(path, _)| path.parent() == Some(folder))
}

pub(crate) fn packed(path: &Path) -> Result<&'static str> {
    let file = PACKED.iter().find(|(own, _)| Path::new(own) == path);
    Ok(file.ok_or(format!("{} was not installed with the harness", path.display()))?.1)
}

/// The folder for compiled programs, by the path that compilers will give it.
pub(crate) fn builds() -> Result<PathBuf> {
    let parent = if is_installed() {
        users_cache()?.join("judge-tests")
    } else {
        folder_named_by("CARGO_TARGET_DIR").unwrap_or(root().join("target"))
    };
    let folder = path::absolute(parent)?.join("solutions");
    fs::create_dir_all(&folder).map_err(about(&folder))?;
    Ok(folder.canonicalize().map_err(about(&folder))?)
}

/// The folder for saved cases, unless the user names one.
pub(crate) fn failures() -> PathBuf {
    if is_installed() {
        FAILURES_WHEN_INSTALLED.into()
    } else {
        root().join(FAILURES_IN_A_CHECKOUT)
    }
}

fn users_cache() -> Result<PathBuf> {
    let chosen = folder_named_by("XDG_CACHE_HOME").filter(|folder| folder.is_absolute());
    let usual = folder_named_by("HOME").map(|home| home.join(".cache"));
    Ok(chosen.or(usual).ok_or("builds need a cache folder: set HOME or XDG_CACHE_HOME")?)
}

fn folder_named_by(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binary_was_built_under_a_profiles_folder_and_is_installed_anywhere_else() {
        for built in ["/a/target/debug/j", "/bin/x86_64/release/j", "/a/debug/any/depth/j"] {
            assert!(is_where_cargo_builds(built.as_ref()), "{built}");
        }
        for moved in ["/a/.cargo/bin/j", "/release/bin/j", "/a/tools/j", "/a/debug"] {
            assert!(!is_where_cargo_builds(moved.as_ref()), "{moved}");
        }
    }
}
