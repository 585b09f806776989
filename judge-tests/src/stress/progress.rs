//! One line of progress on a terminal. Anywhere else it would be clutter.

use crate::locked;
use std::io::{self, IsTerminal, Write};
use std::sync::{LazyLock, Mutex};

static HEADING: Mutex<String> = Mutex::new(String::new());

/// Sets what the line starts with from now on, and clears the rest.
pub fn set_heading(heading: String) {
    *locked(&HEADING) = heading;
    show(String::new);
}

/// Rewrites the line after its heading, without wrapping it. An empty text clears it.
pub fn show(text: impl FnOnce() -> String) {
    static ON_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());
    if *ON_TERMINAL {
        let line = format!("\r\x1b[?7l{}{}\x1b[K\x1b[?7h", locked(&HEADING), text());
        let _ = io::stderr().write_all(line.as_bytes());
    }
}
