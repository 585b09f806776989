//! Builds one source file with bare `rustc -O`, as a judge does.

use crate::run::scratch::unique_folder;
use crate::{Result, about, root};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

#[derive(Clone, Copy, Hash)]
pub enum OverflowChecks {
    On,
    Off,
}

/// The binary is kept under a hash of all that went into it, so it is never stale.
pub fn compile(name: &str, source: &str, checks: OverflowChecks) -> Result<PathBuf> {
    static COMPILER: LazyLock<Option<Vec<u8>>> =
        LazyLock::new(|| Some(Command::new("rustc").arg("-vV").output().ok()?.stdout));
    let mut hasher = DefaultHasher::new();
    (COMPILER.as_ref().ok_or("cannot start rustc")?, source, checks).hash(&mut hasher);
    let cache = root().join("target/solutions");
    let binary = cache.join(format!("{name}-{:016x}", hasher.finish()));
    if binary.exists() {
        return Ok(binary);
    }

    // Others may be building the same source, so only a finished binary gets the shared name.
    let folder = unique_folder(&cache)?;
    let file = folder.join(name).with_extension("rs");
    fs::write(&file, source).map_err(about(&file))?;
    let mut rustc = Command::new("rustc");
    rustc.arg("-O").arg(&file).arg("--out-dir").arg(&folder);
    if let OverflowChecks::On = checks {
        rustc.arg("-Coverflow-checks=on");
    }
    let messages = rustc.output()?.stderr;
    let built = fs::rename(folder.join(name), &binary);
    fs::remove_dir_all(&folder).map_err(about(&folder))?;
    built
        .map_err(|_| format!("{name} does not compile:\n{}", String::from_utf8_lossy(&messages)))?;
    Ok(binary)
}
