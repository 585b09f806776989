//! Verdicts, and how an output is compared with the right one.

use crate::problem::Entry;
use crate::problem::shown::quoted;
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    CompilationError,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(["AC", "WA", "RE", "TLE", "MLE", "CE"][*self as usize])
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Bytes,
    /// As the judges do: only spaces at the end of a line and blank lines at the end are forgiven.
    Lines,
    /// Word by word, in either letter case.
    Tokens,
}

pub struct Difference {
    /// Where in the right answer; its first entry if no word of it is at fault.
    pub entry: Entry,
    pub description: String,
}

impl Comparison {
    pub fn first_difference(self, expected: &str, output: &str) -> Option<Difference> {
        let mut found = output.trim_start_matches('\u{feff}').split_whitespace();
        for (line, text) in (1..).zip(expected.lines()) {
            for (column, word) in (1..).zip(text.split_whitespace()) {
                let found = match found.next() {
                    Some(found) if found.eq_ignore_ascii_case(word) => continue,
                    Some(found) => quoted(found),
                    None => "the end of the output".into(),
                };
                let word = quoted(word);
                let description =
                    format!("line {line}, word {column}: expected {word}, found {found}");
                return Some(Difference { entry: Entry { line, column }, description });
            }
        }
        let description = match found.next() {
            Some(extra) => format!("expected the end of the output, found {}", quoted(extra)),
            None if self == Comparison::Tokens => return None,
            None => {
                let line = 1 + self.first_unequal_line(expected, output)?;
                format!("line {line}: the spacing or letter case differs")
            }
        };
        Some(Difference { entry: Entry::FIRST, description })
    }

    fn first_unequal_line(self, expected: &str, output: &str) -> Option<usize> {
        let trim: fn(&str) -> &str =
            if self == Comparison::Lines { str::trim_ascii_end } else { |text| text };
        let [expected, output] =
            [expected, output].map(|text| trim(text).split('\n').map(trim).map(Some).chain([None]));
        expected.zip(output).position(|(expected, found)| expected != found)
    }
}
