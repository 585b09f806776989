//! A folder to run programs in, one after another, with nothing left over from each.

use super::job::{Ending, Job, receive};
use super::{folders, os};
use crate::problem::shown::printable_name;
use crate::{Result, about};
use std::io::{self, ErrorKind, Write};
use std::os::unix::process::CommandExt;
use std::path::{self, Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::sync::RwLock;
use std::{env, fs};

const WARDEN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/warden"));

/// Whether the harness may run other programs at the same time.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Company {
    Any,
    Alone,
}

pub struct Scratch {
    folder: PathBuf,
    /// It removes the folder at the end, also if the harness is killed. See `warden.rs`.
    warden: Child,
    /// Making a folder is slow, so runs share one for as long as each is sure to be over.
    folder_number: u64,
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        Scratch::inside(&env::temp_dir())
    }

    /// One for each of so many threads.
    pub(crate) fn crew(size: usize) -> Result<Vec<Scratch>> {
        (0..size).map(|_| Scratch::new()).collect()
    }

    pub(crate) fn inside(parent: &Path) -> Result<Scratch> {
        let folder = unique_folder(parent)?;
        let scratch = Scratch { warden: start_warden(&folder)?, folder, folder_number: 0 };
        fs::create_dir(scratch.work()).map_err(about(&scratch.work()))?;
        Ok(scratch)
    }

    /// A working directory that lasts as long as this value.
    pub fn work(&self) -> PathBuf {
        self.folder.join("work")
    }

    /// A file beside the working directory, out of a program's way.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Removes the last run's files, and gives an empty folder for the next.
    pub(crate) fn fresh_folder(&self) -> Result<PathBuf> {
        folders::unlock(&self.folder);
        let parent = self.beside("runs");
        let folder = parent.join(self.folder_number.to_string());
        for path in folders::unlocked_entries(&parent) {
            match path == folder && folders::unlock(&path) {
                true => folders::empty(&path),
                false => folders::remove(&path),
            }
        }
        fs::create_dir_all(&folder).map_err(about(&folder))?;
        Ok(folder)
    }

    pub(crate) fn run(&mut self, job: &Job, company: Company) -> Result<Ending> {
        static MACHINE: RwLock<()> = RwLock::new(());
        let _shared = (company == Company::Any).then(|| MACHINE.read());
        let _alone = (company == Company::Alone).then(|| MACHINE.write());
        let name = || printable_name(&job.command[0]);
        let reply = ask(&mut self.warden, job);
        // Only on Linux does the warden find every process that a program leaves behind.
        let is_over =
            cfg!(target_os = "linux") && matches!(reply, Ok(Ok(Ending { breach: None, .. })));
        self.folder_number += u64::from(!is_over);
        match reply {
            Ok(ending) => Ok(ending.map_err(|error| format!("cannot start {}: {error}", name()))?),
            Err(_) => {
                let _ = self.warden.wait();
                self.warden = start_warden(&self.folder)?;
                Err(format!("the process that watched {} was killed", name()).into())
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // `wait` first closes the warden's input, which is its sign to remove the folder.
        let _ = self.warden.wait();
    }
}

/// The outer error is the warden's end, and the inner one a command that cannot start.
fn ask(warden: &mut Child, job: &Job) -> io::Result<io::Result<Ending>> {
    let pipes = warden.stdin.as_mut().zip(warden.stdout.as_mut());
    let (orders, replies) = pipes.ok_or(ErrorKind::BrokenPipe)?;
    orders.write_all(&job.encode()?)?;
    match receive(replies)? {
        [0, error] => Ok(Err(io::Error::from_raw_os_error(error as i32))),
        [leader, _] => {
            Ending::receive(replies).inspect_err(|_| os::kill_group(leader as os::Pid)).map(Ok)
        }
    }
}

fn start_warden(folder: &Path) -> Result<Child> {
    let started = os::executable(WARDEN, folder).and_then(|(path, _open_file)| {
        let mut warden = Command::new(path);
        warden.arg0("warden").arg(folder).process_group(0);
        warden.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()
    });
    Ok(started.map_err(|error| format!("cannot start the harness's warden: {error}"))?)
}

/// Makes a new folder in `parent`, never one that exists already.
fn unique_folder(parent: &Path) -> Result<PathBuf> {
    fs::create_dir_all(parent).map_err(about(parent))?;
    let mut attempt = 0;
    loop {
        let folder = path::absolute(parent.join(format!("judge-{}-{attempt}", process::id())))?;
        match fs::create_dir(&folder) {
            Ok(()) => return Ok(folder),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => attempt += 1,
            Err(error) => return Err(about(&folder)(error).into()),
        }
    }
}
