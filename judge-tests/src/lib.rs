//! The harness behind the scripts and the tests. It shares no code with the solutions.
//!
//! Each layer uses only those after it: `commands`, `class`, `report`, `options`, `stress`,
//! `judge`, `cases`, `build`, `crash`, `run`, `warden`, `home`, `catalogue`, `problem`, `text`.

#[cfg(not(unix))]
compile_error!("the harness needs Linux; on Windows, use it inside WSL 2");

#[cfg(unix)]
mod build;
#[cfg(unix)]
pub mod cases;
pub mod catalogue;
#[cfg(unix)]
mod class;
#[cfg(unix)]
pub mod commands;
#[cfg(unix)]
mod crash;
#[cfg(unix)]
pub mod home;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod options;
pub mod problem;
#[cfg(unix)]
mod report;
#[cfg(unix)]
mod run;
#[cfg(unix)]
mod stress;
mod text;
#[cfg(unix)]
mod warden;

#[cfg(unix)]
pub use home::root;
pub use problem::rng;
#[cfg(unix)]
pub use run::scratch;

/// Builds our solutions, or an edit of one, with bare `rustc -O`.
#[cfg(unix)]
pub mod compile {
    pub use crate::build::compilation::{OverflowChecks, compile};
    pub use crate::judge::solution::{solution, source_of};
}

use std::sync::{Mutex, MutexGuard, PoisonError};

/// An error is a wrong call or a broken harness, never a verdict on a program.
pub type Result<T, E = Error> = std::result::Result<T, E>;

type Error = Box<dyn std::error::Error + Send + Sync>;

/// A thread that panics ends the whole command, so a poisoned lock needs no error of its own.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
