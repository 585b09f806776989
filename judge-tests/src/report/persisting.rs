//! Lets a command finish its files, though nobody reads its output any more.

use crate::Result;
use std::io::{self, Write};

/// Does the work with an output that never fails. An error of the real one comes at the end.
pub fn persisting<T>(
    out: &mut dyn Write,
    work: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let mut output = Output { out, so_far: Ok(()) };
    let result = work(&mut output)?;
    output.so_far?;
    Ok(result)
}

struct Output<'a> {
    out: &'a mut dyn Write,
    so_far: io::Result<()>,
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.so_far.is_ok() {
            self.so_far = self.out.write_all(bytes);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_work_is_done_and_the_error_is_still_told() {
        let mut room = [0; 2];
        let mut is_done = false;
        let result = persisting(&mut &mut room[..], |out| {
            write!(out, "too long")?;
            is_done = true;
            Ok(())
        });
        assert!(is_done && result.is_err());
        assert_eq!(&room, b"to");
    }
}
