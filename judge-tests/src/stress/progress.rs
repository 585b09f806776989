//! One line of progress on a terminal. Anywhere else it would be clutter.

use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;

/// Rewrites the line, without wrapping it. An empty text clears it.
pub fn show(text: impl FnOnce() -> String) {
    static ON_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());
    if *ON_TERMINAL {
        let _ = io::stderr().write_all(format!("\r\x1b[?7l{}\x1b[K\x1b[?7h", text()).as_bytes());
    }
}
