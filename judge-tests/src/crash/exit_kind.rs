//! How a program has ended, for telling which of the faults that it has printed can be the cause.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

const SIGABRT: i32 = 6;
/// A shell ends with 128 more than the signal that its program has died of.
const BY_A_SHELL: i32 = 128;
const SIGTERM: i32 = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExitKind {
    /// With status 0, and a wrong answer.
    Answered,
    /// With status 0, before its answer was complete.
    GaveUp,
    /// With this status, which is not 0.
    Status(i32),
    Aborted,
    /// By any other signal.
    Killed,
}

impl ExitKind {
    /// For a run that has not succeeded.
    pub fn of(status: ExitStatus) -> ExitKind {
        let signal = match status.code() {
            Some(code) if (1..=SIGTERM).contains(&(code - BY_A_SHELL)) => Some(code - BY_A_SHELL),
            Some(code) => return ExitKind::Status(code),
            None => status.signal(),
        };
        if signal == Some(SIGABRT) { ExitKind::Aborted } else { ExitKind::Killed }
    }

    /// Whether a fault explains this end, if that fault ends a program in one of these `ways`.
    /// A program that has given up may have caught and printed any.
    pub fn fits(self, ways: &[ExitKind]) -> bool {
        self == ExitKind::GaveUp || ways.contains(&self)
    }

    /// A program outlives the death of a thread, and may then end as it likes.
    pub fn fits_a_dead_thread(self) -> bool {
        !matches!(self, ExitKind::Aborted | ExitKind::Killed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signal_is_known_also_through_a_shell() {
        let end = |raw| ExitKind::of(ExitStatus::from_raw(raw));
        assert_eq!([6, 134 << 8].map(end), [ExitKind::Aborted; 2]);
        assert_eq!([11, 129 << 8, 139 << 8, 143 << 8].map(end), [ExitKind::Killed; 4]);
        let statuses = [1, 128, 144, 201];
        assert_eq!(statuses.map(|status| end(status << 8)), statuses.map(ExitKind::Status));
    }
}
