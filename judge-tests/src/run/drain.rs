//! Reads a program's standard error as it comes, and keeps only the start and the end.
//!
//! A judge lets any amount of debugging output pass. So it goes through a pipe, where it can
//! neither fill a disk nor meet the limit on the size of a file.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// In bytes, at each end.
const KEPT: u64 = 32 * 1024;

/// A process that could not be killed may hold the pipe open for ever.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Drain(Receiver<Vec<u8>>);

impl Drain {
    pub fn start(pipe: impl Read + Send + 'static) -> io::Result<Drain> {
        let (sender, receiver) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || sender.send(both_ends(pipe).unwrap_or_default()))?;
        Ok(Drain(receiver))
    }

    /// For when the program and all that it started have ended.
    pub fn finish(self) -> String {
        String::from_utf8_lossy(&self.0.recv_timeout(PATIENCE).unwrap_or_default()).into_owned()
    }
}

/// A text without its middle, if it is long.
pub fn both_ends(mut text: impl Read) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    text.by_ref().take(KEPT).read_to_end(&mut start)?;
    let mut end = Vec::new();
    while text.by_ref().take(8 * KEPT).read_to_end(&mut end)? > 0 {
        end.drain(..end.len().saturating_sub(KEPT as usize));
    }
    Ok([start, end].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_middle_of_a_long_text_is_lost() {
        let text: Vec<u8> = (0..1_000_003).map(|place| (place % 251) as u8).collect();
        let kept = KEPT as usize;
        assert_eq!(both_ends(&text[..2 * kept]).unwrap(), text[..2 * kept]);
        let ends = [&text[..kept], &text[text.len() - kept..]].concat();
        assert_eq!(both_ends(&text[..]).unwrap(), ends);
    }
}
