//! Reads a program's standard error as it comes, and keeps only the start and the end.
//!
//! A judge lets any amount of debugging output pass. So it goes through a pipe, where it can
//! neither fill a disk nor meet the limit on the size of a file.

use super::os;
use std::fs::File;
use std::io::Read;
use std::os::fd::AsFd;
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// In bytes, at each end.
const KEPT: u64 = 32 * 1024;

/// A process that could not be killed may hold the pipe open for ever.
const PATIENCE: Duration = Duration::from_secs(10);

/// Most runs are over in a moment, and a thread for each would slow a stress round down. So the
/// text waits in the pipe, until the run ends or turns out to be a longer one.
pub enum Drain {
    Idle(ChildStderr),
    Reading(Receiver<Vec<u8>>),
}

impl Drain {
    pub fn keep_up(&mut self) {
        let Drain::Idle(pipe) = self else { return };
        let Ok(pipe) = pipe.as_fd().try_clone_to_owned().map(File::from) else { return };
        let (sender, receiver) = mpsc::sync_channel(1);
        if thread::Builder::new().spawn(move || sender.send(both_ends(pipe))).is_ok() {
            *self = Drain::Reading(receiver);
        }
    }

    /// For when the program and all that it started have ended.
    pub fn finish(self) -> String {
        let bytes = match self {
            Drain::Idle(pipe) => {
                os::never_wait_for(pipe.as_fd());
                both_ends(pipe)
            }
            Drain::Reading(receiver) => receiver.recv_timeout(PATIENCE).unwrap_or_default(),
        };
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// A text without its middle, if it is long. An error is its end.
pub fn both_ends(mut text: impl Read) -> Vec<u8> {
    let mut start = Vec::new();
    let mut end = Vec::new();
    let mut goes_on = matches!(text.by_ref().take(KEPT).read_to_end(&mut start), Ok(1..));
    while goes_on {
        goes_on = matches!(text.by_ref().take(8 * KEPT).read_to_end(&mut end), Ok(1..));
        end.drain(..end.len().saturating_sub(KEPT as usize));
    }
    [start, end].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_middle_of_a_long_text_is_lost() {
        let text: Vec<u8> = (0..1_000_003).map(|place| (place % 251) as u8).collect();
        let kept = KEPT as usize;
        assert_eq!(both_ends(&text[..2 * kept]), text[..2 * kept]);
        let ends = [&text[..kept], &text[text.len() - kept..]].concat();
        assert_eq!(both_ends(&text[..]), ends);
    }
}
