//! The running descendants of this process, as Linux shows them in `/proc`. Elsewhere there are none.

use super::limits::{Bytes, Usage};
use super::os::Pid;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, process};

/// The unit of time in `/proc`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub struct Process {
    pub pid: Pid,
    parent: Pid,
    /// Running, or kept from it only by a busy machine.
    runnable: bool,
    /// With that of the children that it has waited for.
    cpu: Duration,
    folder: PathBuf,
}

pub fn descendants() -> Vec<Process> {
    let mut others = listed_in(Path::new("/proc"));
    let (mut found, mut parents) = (Vec::new(), vec![process::id() as Pid]);
    while let Some(parent) = parents.pop() {
        let children: Vec<_>;
        (children, others) = others.into_iter().partition(|other| other.parent == parent);
        parents.extend(children.iter().map(|child| child.pid));
        found.extend(children);
    }
    found
}

/// The processes or threads in a folder. Any of them may end while it is read.
fn listed_in(folder: &Path) -> Vec<Process> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Process::read(entry.path())).collect()
}

impl Process {
    /// See proc_pid_stat(5). The fields that follow the name, which may hold anything, start at 3.
    fn read(folder: PathBuf) -> Option<Process> {
        let pid = folder.file_name()?.to_str()?.parse().ok()?;
        let stat = String::from_utf8_lossy(&fs::read(folder.join("stat")).ok()?).into_owned();
        let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let field = |number: usize| fields.get(number - 3).copied();
        let ticks: Option<u32> = (14..=17).map(|number| field(number)?.parse::<u32>().ok()).sum();
        let (runnable, parent) = (field(3)? == "R", field(4)?.parse().ok()?);
        Some(Process { pid, parent, runnable, cpu: CLOCK_TICK * ticks?, folder })
    }

    pub fn usage(&self) -> Usage {
        let status = fs::read(self.folder.join("status")).unwrap_or_default();
        let kilobytes: Option<Bytes> = String::from_utf8_lossy(&status)
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB")?.trim().parse().ok());
        Usage { cpu: self.cpu, memory: kilobytes.unwrap_or(0) * 1024, ..Usage::default() }
    }

    pub fn is_waiting(&self) -> bool {
        !listed_in(&self.folder.join("task")).iter().any(|thread| thread.runnable)
    }
}
