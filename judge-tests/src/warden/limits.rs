//! What a run may use, and what it did use.

use std::time::Duration;

pub type Bytes = u64;
pub const MB: Bytes = 1 << 20;
pub const UNLIMITED: Bytes = Bytes::MAX;
/// For the output that is the answer. Any other is a file like the rest.
pub const MAX_OUTPUT: Bytes = 16_000_000;
pub const MAX_FILE: Bytes = 128 * MB;
pub const STACK: Bytes = 256 * MB;
/// Where no limit on memory is known, this keeps a leak from taking the machine's. It is twice the
/// largest that a judge is known to have.
pub const CEILING: Bytes = 1024 * MB;

/// A checked build may take so many times as long.
const CHECKED_TIME: u32 = 10;
/// And so many times the memory, of the ceiling or of a higher limit.
const CHECKED_MEMORY: Bytes = 2;
/// Its calls take more room, too. The sanitizers cannot follow a larger stack.
const CHECKED_STACK: Bytes = 1024 * MB;

#[derive(Clone, Copy)]
pub struct Limits {
    /// For `Usage::time`.
    pub time: Duration,
    /// For the time in which the program has nothing to do. See `waiting.rs`.
    pub waiting: Duration,
    pub memory: Bytes,
    /// The system holds the program to these two, so neither has a `Breach`.
    pub stack: Bytes,
    pub file_size: Bytes,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Of all threads and child processes together.
    pub cpu: Duration,
    pub wall: Duration,
    /// The most that any one process has had resident.
    pub memory: Bytes,
}

impl Usage {
    /// The time that counts: CPU time, unless several cores made the wall time shorter.
    pub fn time(self) -> Duration {
        self.cpu.min(self.wall)
    }

    /// Counts in another process of the same run.
    pub fn add(&mut self, other: Usage) {
        self.cpu += other.cpu;
        self.memory = self.memory.max(other.memory);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breach {
    Memory,
    Output,
    Time,
    Waiting,
}

impl Breach {
    /// In order of precedence.
    pub const ALL: [Breach; 4] = [Breach::Memory, Breach::Output, Breach::Time, Breach::Waiting];
}

impl Limits {
    /// For a program that is being judged.
    pub fn new(time: Duration, memory: Bytes) -> Limits {
        let waiting = time.saturating_mul(3).saturating_add(Duration::from_secs(1));
        Limits { time, waiting, memory, stack: STACK, file_size: MAX_FILE }
    }

    /// Checks cost time and memory that the program would not use on a judge.
    pub fn for_a_checked_build(self) -> Limits {
        let time = self.time.saturating_mul(CHECKED_TIME);
        let memory = self.memory.max(CEILING).saturating_mul(CHECKED_MEMORY);
        Limits { stack: CHECKED_STACK, ..Limits::new(time, memory) }
    }

    /// The limit that a program has passed, if any.
    pub fn breach(self, usage: Usage, answer: Bytes, waited: Duration) -> Option<Breach> {
        Breach::ALL.into_iter().find(|breach| match breach {
            Breach::Memory => usage.memory > self.memory,
            Breach::Output => answer > MAX_OUTPUT,
            Breach::Time => usage.time() > self.time,
            Breach::Waiting => waited > self.waiting,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn limits() -> Limits {
        Limits::new(SECOND, MB)
    }

    fn seconds(cpu: u32, wall: u32) -> Usage {
        Usage { cpu: SECOND * cpu, wall: SECOND * wall, memory: 0 }
    }

    #[test]
    fn a_limit_may_be_reached() {
        let usage = Usage { memory: MB, ..seconds(1, 5) };
        assert_eq!(limits().breach(usage, MAX_OUTPUT, SECOND * 4), None);
    }

    #[test]
    fn neither_threads_nor_a_busy_machine_make_a_program_slow() {
        assert_eq!(limits().breach(seconds(4, 1), 0, Duration::ZERO), None);
        assert_eq!(limits().breach(seconds(1, 100), 0, Duration::ZERO), None);
    }

    #[test]
    fn memory_comes_before_output_before_time_before_waiting() {
        let slow = seconds(2, 7);
        let large = Usage { memory: MB + 1, ..slow };
        let long = SECOND * 5;
        assert_eq!(limits().breach(large, MAX_OUTPUT + 1, long), Some(Breach::Memory));
        assert_eq!(limits().breach(slow, MAX_OUTPUT + 1, long), Some(Breach::Output));
        assert_eq!(limits().breach(slow, 0, long), Some(Breach::Time));
        assert_eq!(limits().breach(seconds(0, 5), 0, long), Some(Breach::Waiting));
    }

    #[test]
    fn a_checked_build_has_ten_times_as_long_and_twice_the_ceiling() {
        let checked = limits().for_a_checked_build();
        assert_eq!((checked.time, checked.memory), (SECOND * 10, 2048 * MB));
        assert_eq!(Limits::new(SECOND, 1500 * MB).for_a_checked_build().memory, 3000 * MB);
        assert_eq!(
            [limits().stack, checked.stack, checked.file_size].map(|size| size >> 20),
            [256, 1024, 128]
        );
    }

    #[test]
    fn processes_add_their_times_but_not_their_memory() {
        let mut usage = Usage { memory: 5, ..seconds(1, 9) };
        usage.add(Usage { memory: 3, ..seconds(2, 0) });
        assert_eq!((usage.cpu, usage.memory), (SECOND * 3, 5));
    }
}
