//! This build script is also the warden (`src/warden`). Started by cargo, it copies its own
//! executable to where the library embeds it, and packs the files that an installed harness needs.
//! Started with a folder, it serves the harness.
//!
//! Why so? The warden has to be a small program, and an installed harness is a single file. Stable
//! cargo cannot make a library depend on a binary. A build script is the one executable that cargo
//! builds before the library, with the user's own compiler and linker, and again whenever one of
//! its sources changes.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

#[cfg(unix)]
#[path = "src/warden/mod.rs"]
#[expect(dead_code, reason = "the harness uses the rest of it")]
mod warden;

/// `solutions` holds a link to each solution's source, which `cargo package` follows.
const PACKED_FOLDERS: [&str; 2] = ["cases", "solutions"];

/// The scripts set this. They read the checkout's own files, and so never need the packed ones.
const FOR_THE_SCRIPTS: &str = "JUDGE_TESTS_FOR_THE_SCRIPTS";

fn main() -> io::Result<()> {
    #[cfg(unix)]
    if let Some(scratch) = env::args_os().nth(1) {
        return warden::serve::serve(scratch.as_ref());
    }
    if env::var_os("CARGO_CFG_UNIX").is_none() {
        println!("cargo::error=the harness needs Linux; on Windows, use it inside WSL 2");
        return Ok(());
    }
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::copy(env::current_exe()?, out.join("warden"))?;

    // Only a build that may get installed has to keep up with the packed files. The tests and the
    // scripts would otherwise build the whole harness again after every edit of a solution.
    println!("cargo::rerun-if-env-changed={FOR_THE_SCRIPTS}");
    let may_get_installed =
        env::var("PROFILE").as_deref() == Ok("release") && env::var_os(FOR_THE_SCRIPTS).is_none();
    let mut list = String::new();
    for folder in PACKED_FOLDERS {
        pack(folder.as_ref(), &mut list)?;
        if may_get_installed {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
    fs::write(out.join("packed.rs"), format!("&[\n{list}]\n"))
}

/// Adds a line of Rust for each text file in a folder: its path and its text.
fn pack(folder: &Path, list: &mut String) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            pack(&path, list)?;
        } else if let Ok(text) = fs::read_to_string(&path) {
            *list += &format!("({:?}, {text:?}),\n", path.to_string_lossy());
        }
    }
    Ok(())
}
