//! This build script is also the warden (`src/run/warden.rs`). Started by cargo, it copies its own
//! executable to where the library embeds it. Started with a folder, it serves the harness.
//!
//! Why so? The warden has to be a small program, and to be at hand wherever the library is: in the
//! harness, in a test, or in someone else's crate. Stable cargo cannot make a library depend on a
//! binary, and a second binary beside the harness would be missing for a library's users. A build
//! script is the one executable that cargo builds before the library, with the user's own
//! compiler and linker, and again whenever one of its sources changes.

use std::path::PathBuf;
use std::{env, fs, io};

#[cfg(unix)]
#[path = "src/run"]
#[expect(dead_code, reason = "the harness uses the rest of `job` and `os`")]
mod run {
    mod folders;
    mod job;
    mod limits;
    mod os;
    mod processes;
    mod waiting;
    pub mod warden;
}

fn main() -> io::Result<()> {
    #[cfg(unix)]
    if let Some(scratch) = env::args_os().nth(1) {
        return run::warden::serve(scratch.as_ref());
    }
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::copy(env::current_exe()?, out.join("warden")).map(drop)
}
