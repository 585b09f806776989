//! This build script is also the warden (`src/run/warden.rs`). Started by cargo, it copies its own
//! executable to where the library embeds it. Started with a folder, it serves the harness.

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
