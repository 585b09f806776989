//! The harness behind the scripts and the tests. It shares no code with the solutions.
//! It is not published, and only what its binary and its tests use is public.
//!
//! Each layer uses only those after it: `commands`, `class`, `report`, `options`, `stress`,
//! `judge`, `cases`, `build`, `crash`, `run`, `warden`, `home`, `catalogue`, `problem`, `text`.

pub mod build;
pub mod cases;
pub mod catalogue;
mod class;
pub mod commands;
mod crash;
pub mod home;
pub mod judge;
mod options;
pub mod problem;
mod report;
pub mod run;
mod stress;
mod text;
mod warden;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// An error is a wrong call or a broken harness, never a verdict on a program.
pub type Result<T, E = Error> = std::result::Result<T, E>;

type Error = Box<dyn std::error::Error + Send + Sync>;

/// A thread that panics ends the whole command, so a poisoned lock needs no error of its own.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
