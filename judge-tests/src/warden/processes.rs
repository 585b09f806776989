//! The running descendants of this process, from Linux's `/proc`. Elsewhere there are none.

use super::limits::{Bytes, Usage};
use super::os::Pid;
use super::waiting::Activity;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, process};

/// The unit of time in `/proc`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub struct Process {
    pub pid: Pid,
    parent: Pid,
    /// Running, or kept from it only by a busy machine.
    is_ready: bool,
    /// With that of the children that it has waited for.
    cpu: Duration,
    folder: PathBuf,
}

pub fn descendants() -> Vec<Process> {
    let mut others = listed_in(Path::new("/proc"));
    let mut found = Vec::new();
    let mut parents = vec![process::id() as Pid];
    while let Some(parent) = parents.pop() {
        let children: Vec<_>;
        (children, others) = others.into_iter().partition(|other| other.parent == parent);
        parents.extend(children.iter().map(|child| child.pid));
        found.extend(children);
    }
    found
}

/// Whether a program's processes have work to do. They also do if the warden is behind with its
/// own part, and so has a thread ready besides the one that looks.
pub fn activity(program: &[Process]) -> Activity {
    let warden_is_behind = ready_threads(Path::new("/proc/self")) > 1;
    if warden_is_behind || program.iter().any(|process| ready_threads(&process.folder) > 0) {
        Activity::Ready
    } else {
        Activity::Asleep
    }
}

fn ready_threads(process: &Path) -> usize {
    listed_in(&process.join("task")).iter().filter(|thread| thread.is_ready).count()
}

/// The processes or threads in a folder. Any of them may end while it is read.
fn listed_in(folder: &Path) -> Vec<Process> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Process::read(entry.path())).collect()
}

impl Process {
    /// See proc_pid_stat(5), which numbers the fields.
    fn read(folder: PathBuf) -> Option<Process> {
        const STATE: usize = 3;
        const PARENT: usize = 4;
        const CPU_TICKS: [usize; 4] = [14, 15, 16, 17];

        let pid = folder.file_name()?.to_str()?.parse().ok()?;
        let stat = fs::read(folder.join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The name comes before the state, in brackets, and may hold anything.
        let (_, after_name) = stat.rsplit_once(") ")?;
        let fields: Vec<_> = after_name.split(' ').collect();
        let field = |number: usize| fields.get(number - STATE).copied();

        let mut cpu = Duration::ZERO;
        for number in CPU_TICKS {
            cpu += CLOCK_TICK * field(number)?.parse().ok()?;
        }
        let parent = field(PARENT)?.parse().ok()?;
        Some(Process { pid, parent, is_ready: field(STATE)? == "R", cpu, folder })
    }

    pub fn usage(&self) -> Usage {
        let status = fs::read(self.folder.join("status")).unwrap_or_default();
        let kilobytes: Option<Bytes> = String::from_utf8_lossy(&status)
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB")?.trim().parse().ok());
        Usage { cpu: self.cpu, memory: kilobytes.unwrap_or(0) * 1024, ..Usage::default() }
    }
}
