//! Lets a run have the machine to itself, as far as this harness is concerned.

use std::sync::RwLock;

/// Whether the harness may run other programs at the same time.
#[derive(Clone, Copy)]
pub enum Company {
    Any,
    Alone,
}

impl Company {
    /// Does the work when its turn has come. The work must not ask for a turn of its own.
    pub fn in_turn<T>(self, work: impl FnOnce() -> T) -> T {
        static MACHINE: RwLock<()> = RwLock::new(());
        match self {
            Company::Any => {
                let _shared = MACHINE.read();
                work()
            }
            Company::Alone => {
                let _alone = MACHINE.write();
                work()
            }
        }
    }
}
