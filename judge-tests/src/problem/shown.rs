//! Other people's text, made safe to show: nothing in it steers the terminal or fills the screen.

use super::draw::count;
use std::ffi::OsStr;

const LINE_LENGTH: usize = 160;

/// The same text, with control characters written as escapes.
pub fn printable(text: &str) -> String {
    let shown = |sign: char| {
        if sign.is_control() { sign.escape_default().to_string() } else { sign.into() }
    };
    text.chars().map(shown).collect()
}

/// The name of a file or a program, printable.
pub fn printable_name(name: impl AsRef<OsStr>) -> String {
    printable(&name.as_ref().to_string_lossy())
}

/// The first `length` characters, printable.
pub fn cut(text: &str, length: usize) -> String {
    let start: String = text.chars().take(length).collect();
    printable(&start) + if start == text { "" } else { "..." }
}

/// A word in quotes and cut short. All but ASCII is escaped, so that look-alikes show.
pub fn quoted(word: &str) -> String {
    let start: String = word.chars().take(20).collect();
    format!("\"{}{}\"", start.escape_default(), if start == word { "" } else { "..." })
}

/// Several lines on one, with `/` between them.
pub fn one_line(text: &str, length: usize) -> String {
    match text.trim_end().lines().take(length).collect::<Vec<_>>().join("/") {
        line if line.is_empty() => "(nothing)".into(),
        line => cut(&line, length),
    }
}

/// The first `start` lines and the last `end`, each with its line end.
pub fn excerpt(text: &str, start: usize, end: usize) -> String {
    let lines =
        || text.trim_end().lines().map(|line| cut(&line.replace('\t', "    "), LINE_LENGTH) + "\n");
    match text.trim_end().lines().count() {
        0 => "(nothing)\n".into(),
        all if all <= start + 1 + end => lines().collect(),
        all => {
            let gap = format!("... {} more\n", count(all - start - end, "line"));
            lines().take(start).chain([gap]).chain(lines().skip(all - end)).collect()
        }
    }
}
