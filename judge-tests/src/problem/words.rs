//! Reads a problem's input word by word.

use crate::Result;
use crate::text::shown::quoted;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str;

pub const MAX_INPUT_BYTES: u64 = 32_000_000;

pub fn read_input(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_INPUT_BYTES {
        return Err(format!("the input is longer than {MAX_INPUT_BYTES} bytes").into());
    }
    decode(&bytes)
}

/// Reads UTF-8, or UTF-16 with a mark. The other saved forms differ only in their blanks.
pub fn decode(bytes: &[u8]) -> Result<String> {
    match bytes {
        [0xfe, 0xff, ..] => decode_utf16(bytes, u16::from_be_bytes),
        [0xff, 0xfe, ..] => decode_utf16(bytes, u16::from_le_bytes),
        _ => decode_utf8(bytes),
    }
}

fn decode_utf8(bytes: &[u8]) -> Result<String> {
    let text = str::from_utf8(bytes).map_err(|error| {
        let before = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
        format!("line {}: the input is not UTF-8 text", 1 + line_ends(&before))
    })?;
    Ok(text.into())
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let pairs = bytes.chunks_exact(2);
    let is_cut_short = !pairs.remainder().is_empty();
    let units: Vec<u16> = pairs.map(|pair| unit([pair[0], pair[1]])).collect();
    match String::from_utf16(&units) {
        Ok(text) if !is_cut_short => Ok(text),
        _ => Err("the input is not UTF-16 text".into()),
    }
}

/// The same words on the same lines, with single spaces, plain line ends and no empty line.
pub fn tidy(text: &str) -> String {
    let lines = text.split(['\r', '\n']).filter(|line| !line.chars().all(is_blank));
    let words = lines.map(|line| line.split(is_blank).filter(|word| !word.is_empty()));
    words.map(|words| words.collect::<Vec<_>>().join(" ") + "\n").collect()
}

fn line_ends(text: &str) -> usize {
    text.matches(['\r', '\n']).count() - text.matches("\r\n").count()
}

pub fn is_blank(sign: char) -> bool {
    sign.is_whitespace() || ",;\u{feff}\u{1a}".contains(sign)
}

/// A word also ends where a letter meets a digit, so `D4` is two words.
pub struct Words<'a> {
    /// The word to be read next, and its line.
    pub word: Option<&'a str>,
    pub line: usize,
    after: &'a str,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut words = Words { word: None, line: 1, after: text };
        words.advance();
        words
    }

    fn advance(&mut self) {
        let start = self.after.find(|sign| !is_blank(sign)).unwrap_or(self.after.len());
        let (gap, text) = self.after.split_at(start);
        self.line += line_ends(gap);
        let is_letters = text.starts_with(char::is_alphabetic);
        let other_kind = if is_letters { char::is_numeric } else { char::is_alphabetic };
        let end = text.find(|sign| is_blank(sign) || other_kind(sign)).unwrap_or(text.len());
        self.word = (end > 0).then_some(&text[..end]);
        self.after = &text[end..];
    }

    /// Takes the next word if `read` makes sense of it.
    pub fn take<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let value = read(self.word?)?;
        self.advance();
        Some(value)
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize> {
        let number = self.take(|word| word.parse().ok().filter(|number| range.contains(number)));
        let (least, most) = range.into_inner();
        number.ok_or_else(|| self.expected(&format!("{what} from {least} to {most}")).into())
    }

    pub fn expected(&self, what: &str) -> String {
        match self.word {
            Some(word) => format!("line {}: expected {what}, found {}", self.line, quoted(word)),
            None => format!("expected {what}, found the end of the input"),
        }
    }
}
