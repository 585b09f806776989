//! The harness behind the scripts and the tests. It shares no code with the solutions.
//!
//! Each layer uses only those after it:
//! `commands`, `stress`, `judge`, `run`, `problems`, `problem`.

#[cfg(not(unix))]
compile_error!("the harness runs on Linux and macOS; on Windows, use it inside WSL");

#[cfg(unix)]
mod build;
#[cfg(unix)]
pub mod cases;
#[cfg(unix)]
mod class;
#[cfg(unix)]
pub mod commands;
#[cfg(unix)]
pub mod home;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod options;
pub mod problem;
pub mod problems;
#[cfg(unix)]
mod report;
#[cfg(unix)]
mod run;
#[cfg(unix)]
mod stress;
mod text;
#[cfg(unix)]
mod warden;

pub use problem::rng;
#[cfg(unix)]
pub use run::scratch;

/// Builds our solutions, or an edit of one, with bare `rustc -O`.
#[cfg(unix)]
pub mod compile {
    pub use crate::build::compile::{OverflowChecks, compile};
    pub use crate::judge::solution::{solution, source_of};
}

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// An error is a wrong call or a broken harness, never a verdict on a program.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The top of the workspace. Cargo and the scripts name it anew, in case the checkout has moved.
pub fn root() -> PathBuf {
    let package = std::env::var_os("CARGO_MANIFEST_DIR");
    let mut path = PathBuf::from(package.unwrap_or(env!("CARGO_MANIFEST_DIR").into()));
    path.pop();
    path
}

/// For `map_err`: puts the path in front of an error about it.
fn about<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", text::shown::printable_name(path))
}

/// A thread that panics ends the whole command, so a poisoned lock needs no error of its own.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
