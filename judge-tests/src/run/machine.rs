//! Decides when a run may start: it may need the machine to itself, and it needs its memory.

use crate::locked;
use crate::warden::limits::{Bytes, UNLIMITED};
use std::fs;
use std::sync::{Condvar, LazyLock, Mutex, PoisonError, RwLock};

/// Whether the harness may run other programs at the same time.
#[derive(Clone, Copy)]
pub enum Company {
    Any,
    Alone,
}

pub struct Machine {
    company: RwLock<()>,
    memory: Bytes,
    /// The sum of the limits of the runs that are under way.
    promised: Mutex<Bytes>,
    a_run_has_ended: Condvar,
}

/// It has the memory that was available before the first run.
pub static THIS_MACHINE: LazyLock<Machine> = LazyLock::new(|| {
    let meminfo = fs::read_to_string("/proc/meminfo").unwrap_or_default();
    Machine::with(available_memory(&meminfo).unwrap_or(UNLIMITED))
});

fn available_memory(meminfo: &str) -> Option<Bytes> {
    let line = meminfo.lines().find_map(|line| line.strip_prefix("MemAvailable:"))?;
    let kilobytes: Bytes = line.strip_suffix("kB")?.trim().parse().ok()?;
    kilobytes.checked_mul(1024)
}

impl Machine {
    pub const fn with(memory: Bytes) -> Machine {
        Machine {
            company: RwLock::new(()),
            memory,
            promised: Mutex::new(0),
            a_run_has_ended: Condvar::new(),
        }
    }

    /// Does work that may take so much `memory`, when its turn has come. The work must not ask for
    /// a turn of its own.
    pub fn in_turn<T>(&self, company: Company, memory: Bytes, work: impl FnOnce() -> T) -> T {
        match company {
            Company::Any => {
                let _shared = self.company.read();
                let _promise = self.promise(memory);
                work()
            }
            Company::Alone => {
                let _alone = self.company.write();
                work()
            }
        }
    }

    /// Waits until there is so much left. A run that wants more than all of it gets all of it.
    fn promise(&self, wanted: Bytes) -> Promise<'_> {
        let memory = wanted.min(self.memory);
        let is_short = |promised: &mut Bytes| memory > self.memory - *promised;
        let promised = self.a_run_has_ended.wait_while(locked(&self.promised), is_short);
        *promised.unwrap_or_else(PoisonError::into_inner) += memory;
        Promise { machine: self, memory }
    }
}

struct Promise<'a> {
    machine: &'a Machine,
    memory: Bytes,
}

impl Drop for Promise<'_> {
    fn drop(&mut self) {
        *locked(&self.machine.promised) -= self.memory;
        self.machine.a_run_has_ended.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
    use std::thread;
    use std::time::Duration;

    /// Of six runs with that limit, which leave in groups of `together`, on a machine with 5 bytes.
    fn most_at_once(limit: Bytes, together: usize) -> usize {
        let machine = Machine::with(5);
        let group = Barrier::new(together);
        let [running, most] = [0; 2].map(AtomicUsize::new);
        let run = || {
            most.fetch_max(running.fetch_add(1, SeqCst) + 1, SeqCst);
            thread::sleep(Duration::from_millis(10));
            group.wait();
            running.fetch_sub(1, SeqCst);
        };
        thread::scope(|scope| {
            for _ in 0..6 {
                scope.spawn(|| machine.in_turn(Company::Any, limit, run));
            }
        });
        most.into_inner()
    }

    #[test]
    fn as_many_run_at_once_as_the_memory_holds_and_one_at_least() {
        assert_eq!([most_at_once(2, 2), most_at_once(3, 1), most_at_once(9, 1)], [2, 1, 1]);
    }

    #[test]
    fn the_available_memory_is_read_in_kilobytes() {
        let meminfo = "MemFree:  1 kB\nMemAvailable:    3 kB\n";
        assert_eq!([meminfo, ""].map(available_memory), [Some(3072), None]);
    }
}
