//! Tells a program that only waits from one that a busy machine holds up.
//!
//! The wall clock cannot, as it runs on for both. Nor can one look at the processes, which may
//! fall between the end of one and the start of the next. So the warden looks again and again,
//! and adds up the stretches of time in which the program made no progress, and could have made
//! none. A chance look then costs one short stretch, while a loop that sleeps collects nearly all.

use super::limits::Usage;
use std::time::Duration;

/// What a look at a program's threads finds.
#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    /// One is running, or would be if a core were free.
    Ready,
    Asleep,
}

#[derive(Default)]
pub struct WaitingClock {
    at_last_look: Usage,
    pub waited: Duration,
}

impl WaitingClock {
    /// The length of the stretch that a look at this time would end.
    pub fn stretch(&self, wall: Duration) -> Duration {
        wall.saturating_sub(self.at_last_look.wall)
    }

    pub fn look(&mut self, usage: Usage, activity: Activity) {
        if activity == Activity::Asleep {
            let progress = usage.cpu.saturating_sub(self.at_last_look.cpu);
            self.waited += self.stretch(usage.wall).saturating_sub(progress);
        }
        self.at_last_look = usage;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds waited after 1000 stretches of 100 ms, each with so much CPU time.
    fn waited(cpu_milliseconds: u64, activity_at: fn(u64) -> Activity) -> u128 {
        let mut clock = WaitingClock::default();
        for look in 1..=1000 {
            let cpu = Duration::from_millis(look * cpu_milliseconds);
            let wall = Duration::from_millis(look * 100);
            clock.look(Usage { cpu, wall, memory: 0 }, activity_at(look));
        }
        clock.waited.as_millis()
    }

    #[test]
    fn a_program_that_gets_no_core_is_not_waiting() {
        assert_eq!(waited(0, |_| Activity::Ready), 0);
    }

    #[test]
    fn one_chance_look_costs_one_stretch() {
        let late_chance = |look| if look == 900 { Activity::Asleep } else { Activity::Ready };
        assert_eq!(waited(6, late_chance), 94);
    }

    #[test]
    fn a_loop_that_sleeps_is_waiting_between_its_turns() {
        let wakes_at_times = |look| if look % 10 == 0 { Activity::Ready } else { Activity::Asleep };
        assert_eq!(waited(10, wakes_at_times), 900 * 90);
    }
}
