//! Other people's text, made safe to show: nothing in it steers the terminal or fills the screen.

use super::draw::count;
use std::ffi::OsStr;
use std::fmt::Display;
use std::path::Path;

const LINE_LENGTH: usize = 160;

/// The same text, with control characters written as escapes.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for sign in text.chars() {
        if sign.is_control() {
            shown.extend(sign.escape_default());
        } else {
            shown.push(sign);
        }
    }
    shown
}

/// The name of a file or a program, printable.
pub fn printable_name(name: impl AsRef<OsStr>) -> String {
    printable(&name_as_text(name))
}

/// Bytes that are not UTF-8 are written as escapes, so that two names still differ.
pub fn name_as_text(name: impl AsRef<OsStr>) -> String {
    let chunks = name.as_ref().as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// For `map_err`: puts the path in front of an error about it.
pub fn about<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", printable_name(path))
}

/// The first `length` characters, printable.
pub fn cut(text: &str, length: usize) -> String {
    let start: String = text.chars().take(length).collect();
    printable(&start) + if start == text { "" } else { "..." }
}

/// A word in quotes and cut short. All but ASCII is escaped, so that look-alikes show.
pub fn quoted(word: &str) -> String {
    in_quotes(word, |sign| sign.escape_default().collect())
}

/// The same, but every letter stays as it is. Only what would not show is escaped.
pub fn quoted_readably(word: &str) -> String {
    // Unicode counts these as letters or symbols, though they are blank.
    const BLANK: [char; 5] = ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}'];
    in_quotes(word, |sign| {
        if BLANK.contains(&sign) {
            sign.escape_default().collect()
        } else {
            sign.escape_debug().collect()
        }
    })
}

fn in_quotes(word: &str, shown: fn(char) -> String) -> String {
    const LENGTH: usize = 20;
    let start: String = word.chars().take(LENGTH).map(shown).collect();
    format!("\"{start}{}\"", if word.chars().nth(LENGTH).is_some() { "..." } else { "" })
}

/// Several lines on one, with `/` between them.
pub fn one_line(text: &str, length: usize) -> String {
    let lines: Vec<_> = text.trim_end().lines().take(length).collect();
    if lines.is_empty() { "(nothing)".into() } else { cut(&lines.join("/"), length) }
}

/// The first `start` lines and the last `end`, each with its line end.
pub fn excerpt(text: &str, start: usize, end: usize) -> String {
    let lines = || text.trim_end().lines();
    let shown = |line: &str| cut(&line.replace('\t', "    "), LINE_LENGTH) + "\n";
    let all = lines().count();
    if all == 0 {
        return "(nothing)\n".into();
    }
    // To leave out one line would save none.
    if all <= start + 1 + end {
        return lines().map(shown).collect();
    }
    let first: String = lines().take(start).map(shown).collect();
    let last: String = lines().skip(all - end).map(shown).collect();
    format!("{first}... {} more\n{last}", count(all - start - end, "line"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_by_characters_and_steers_no_terminal() {
        assert_eq!(cut("привет", 6), "привет");
        assert_eq!(cut("привет", 3), "при...");
        assert_eq!(cut("a\x1b[2J\r", 9), r"a\u{1b}[2J\r");
    }

    #[test]
    fn a_name_in_another_encoding_shows_its_bytes() {
        use std::os::unix::ffi::OsStrExt;
        assert_eq!(printable_name(OsStr::from_bytes(b"\xc0\xed\n\xd1\x8f.c")), r"\xc0\xed\nя.c");
    }

    #[test]
    fn a_quoted_word_shows_its_look_alikes() {
        assert_eq!(quoted("\u{410}4"), r#""\u{410}4""#);
        assert_eq!(quoted(&"9".repeat(21)), format!("\"{}...\"", "9".repeat(20)));
    }

    #[test]
    fn lines_are_joined_on_one() {
        assert_eq!(one_line("1 1\nA 1\n", 20), "1 1/A 1");
        assert_eq!(one_line("1 1\nA 1\n", 5), "1 1/A...");
        assert_eq!(one_line(" \n", 5), "(nothing)");
    }

    #[test]
    fn an_excerpt_keeps_the_start_and_the_end() {
        assert_eq!(excerpt("1\n2\n3\n4\n", 2, 1), "1\n2\n3\n4\n");
        assert_eq!(excerpt("1\n2\n3\n4\n5\n", 2, 1), "1\n2\n... 2 lines more\n5\n");
        assert_eq!(excerpt("\n", 2, 1), "(nothing)\n");
    }
}
