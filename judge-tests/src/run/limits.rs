//! What a run may use, and what it did use.

use std::time::Duration;

pub type Bytes = u64;
pub const MB: Bytes = 1 << 20;
pub const UNLIMITED: Bytes = Bytes::MAX;
pub const MAX_OUTPUT: Bytes = 16_000_000;

#[derive(Clone, Copy)]
pub struct Limits {
    /// For `Usage::time`.
    pub time: Duration,
    /// From then on by the wall clock, a program is stopped as soon as it is seen waiting.
    pub waiting: Duration,
    pub memory: Bytes,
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

#[derive(Clone, Copy, PartialEq)]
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
    /// The limit that a program has passed, if any.
    pub fn breach(self, usage: Usage, output: Bytes, is_waiting: bool) -> Option<Breach> {
        Breach::ALL.into_iter().find(|breach| match breach {
            Breach::Memory => usage.memory > self.memory,
            Breach::Output => output > MAX_OUTPUT,
            Breach::Time => usage.time() > self.time,
            Breach::Waiting => is_waiting && usage.wall > self.waiting,
        })
    }
}
