//! Other people's text, made safe to show: nothing in it steers the terminal or fills the screen.

/// The same text, with control characters written as escapes.
pub fn printable(text: &str) -> String {
    let shown = |sign: char| {
        if sign.is_control() { sign.escape_default().to_string() } else { sign.into() }
    };
    text.chars().map(shown).collect()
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
