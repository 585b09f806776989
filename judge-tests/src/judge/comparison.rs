//! How an output is compared with the right answer.

use crate::problem::Entry;
use crate::text::shown::{quoted, quoted_readably};

#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Bytes,
    /// As the judges do: only spaces at the end of a line and blank lines at the end are forgiven.
    Lines,
    /// Word by word, in either letter case.
    Tokens,
}

/// The first place where an output is wrong. Its words are quoted and cut short.
#[derive(Clone)]
pub enum Difference {
    Word {
        /// Where in the right answer.
        entry: Entry,
        expected: String,
        /// `None` at the end of the output.
        found: Option<String>,
    },
    ExtraWord(String),
    SpacingOrCase {
        line: usize,
    },
}

impl Difference {
    /// The whole one, and then ever briefer ones.
    pub fn wordings(&self) -> Vec<String> {
        const END: &str = "the end of the output";
        const SPACING: &str = "the spacing or letter case differs";
        match self {
            Difference::Word { entry: Entry { line, column }, expected, found } => {
                let found = format!("found {}", found.as_deref().unwrap_or(END));
                let both = format!("expected {expected}, {found}");
                vec![format!("line {line}, word {column}: {both}"), both, found]
            }
            Difference::ExtraWord(word) => {
                vec![format!("expected {END}, found {word}"), format!("found an extra {word}")]
            }
            Difference::SpacingOrCase { line } => {
                vec![format!("line {line}: {SPACING}"), SPACING.into()]
            }
        }
    }
}

impl Comparison {
    pub fn first_difference(self, expected: &str, output: &str) -> Option<Difference> {
        if let Some(difference) = first_unequal_word(expected, output) {
            return Some(difference);
        }
        let line = match self {
            Comparison::Tokens => return None,
            Comparison::Lines => first_unequal_line(expected, output, str::trim_ascii_end)?,
            Comparison::Bytes => first_unequal_line(expected, output, |text| text)?,
        };
        Some(Difference::SpacingOrCase { line })
    }
}

fn first_unequal_word(expected: &str, output: &str) -> Option<Difference> {
    let mut found_words = output.trim_start_matches('\u{feff}').split_whitespace();
    for (line, text) in (1..).zip(expected.lines()) {
        for (column, word) in (1..).zip(text.split_whitespace()) {
            let found = match found_words.next() {
                Some(found) if found.eq_ignore_ascii_case(word) => continue,
                // A word as long as the right one may look just like it.
                Some(found) if found.chars().count() == word.chars().count() => Some(quoted(found)),
                other => other.map(quoted_readably),
            };
            let entry = Entry { line, column };
            return Some(Difference::Word { entry, expected: quoted(word), found });
        }
    }
    found_words.next().map(|extra| Difference::ExtraWord(quoted_readably(extra)))
}

/// Counted from 1. `trim` takes what is forgiven off the end of the text and of each line.
fn first_unequal_line(expected: &str, output: &str, trim: fn(&str) -> &str) -> Option<usize> {
    let mut expected_lines = trim(expected).split('\n').map(trim);
    let mut found_lines = trim(output).split('\n').map(trim);
    let mut line = 1;
    loop {
        match (expected_lines.next(), found_lines.next()) {
            (None, None) => return None,
            (expected, found) if expected != found => return Some(line),
            _ => line += 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Comparison::{self, *};

    const ANSWER: &str = "1 2\nNO WAY\n";

    fn complaint(comparison: Comparison, output: &str) -> Option<String> {
        comparison
            .first_difference(ANSWER, output)
            .map(|difference| difference.wordings().remove(0))
    }

    #[test]
    fn each_comparison_forgives_its_own_things() {
        for (output, passes) in [
            (ANSWER, [true, true, true]),
            ("1 2\nNO WAY", [false, true, true]),
            ("1 2  \r\nNO WAY\n\n\n", [false, true, true]),
            ("1 2\nNo way\n", [false, false, true]),
            ("1 2 NO WAY\n", [false, false, true]),
            ("\n1  2\nNO WAY\n", [false, false, true]),
            ("\u{feff}1 2\nNO WAY\n", [false, false, true]),
            ("1 02\nNO WAY\n", [false, false, false]),
            ("", [false, false, false]),
        ] {
            let found = [Bytes, Lines, Tokens].map(|way| complaint(way, output).is_none());
            assert_eq!(found, passes, "{output:?}");
        }
    }

    #[test]
    fn a_difference_says_where_and_what() {
        for (output, expected) in [
            ("1 2 NO ROAD", r#"line 2, word 2: expected "WAY", found "ROAD""#),
            ("1", r#"line 1, word 2: expected "2", found the end of the output"#),
            ("1 2 NO WAY 3", r#"expected the end of the output, found "3""#),
            ("1 2\nNO  WAY", "line 2: the spacing or letter case differs"),
        ] {
            assert_eq!(complaint(Lines, output).unwrap(), expected);
        }
    }

    #[test]
    fn a_word_is_shown_as_it_is_unless_that_would_hide_the_difference() {
        for (output, shown) in [
            ("Ответ: 1", r#"found "Ответ:""#),
            ("1 2 NO WAY ходов", r#"found "ходов""#),
            ("1 2 N\u{41e} WAY", r#"found "N\u{41e}""#),
            ("1\u{200b}\u{3164}\u{202e}\u{1b}", r#"found "1\u{200b}\u{3164}\u{202e}\u{1b}""#),
        ] {
            let complaint = complaint(Tokens, output).unwrap();
            assert!(complaint.ends_with(shown), "{complaint}");
        }
    }
}
