//! A folder to run programs in, one after another, with nothing left over from each.

use crate::Result;
use crate::text::shown::{about, printable_name};
use crate::warden::job::{Ending, Job, receive};
use crate::warden::limits::Bytes;
use crate::warden::{folders, os};
use std::io::{self, ErrorKind, Write};
use std::os::unix::process::CommandExt;
use std::path::{self, Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::{env, fs};

const WARDEN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/warden"));

/// Programs and compilers see neither the caller's terminal nor the caller's language. With those,
/// `clear` would print codes, Java would print other digits, and messages would be translated.
const AS_ON_A_JUDGE: [(&str, &str); 3] =
    [("TERM", "dumb"), ("LC_ALL", "C.UTF-8"), ("LANGUAGE", "en")];
/// These are the user's own, and no judge sets them.
const UNSET: [&str; 9] = [
    // They put colour codes into messages, terminal or not.
    "FORCE_COLOR",
    "CLICOLOR_FORCE",
    "PYTHON_COLORS",
    // They change how a fault is reported, and may cost time or memory.
    "RUST_BACKTRACE",
    "RUST_LIB_BACKTRACE",
    "GOTRACEBACK",
    "PYTHONDEVMODE",
    "PYTHONFAULTHANDLER",
    "PYTHONTRACEMALLOC",
];

pub struct Scratch {
    folder: PathBuf,
    /// It removes the folder at the end, also if the harness is killed. See `warden/serve.rs`.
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
        let warden = start_warden(&folder).inspect_err(|_| folders::remove(&folder))?;
        let scratch = Scratch { warden, folder, folder_number: 0 };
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

    /// The folder that this one was made in.
    pub(crate) fn parent(&self) -> &Path {
        self.folder.parent().unwrap_or(&self.folder)
    }

    /// It holds a run's working directory, and beside that its streams.
    fn runs(&self) -> PathBuf {
        folders::unlock(&self.folder);
        self.beside("runs")
    }

    pub(crate) fn bytes_left_by_runs(&self) -> Bytes {
        folders::size(&self.runs())
    }

    /// Removes the last run's files, and gives an empty folder for the next.
    pub(crate) fn fresh_folder(&self) -> Result<PathBuf> {
        let folder = self.clear_runs();
        fs::create_dir_all(&folder).map_err(about(&folder))?;
        Ok(folder)
    }

    /// Gives the path of the next run's folder, which is left standing if it is there.
    pub(crate) fn clear_runs(&self) -> PathBuf {
        let runs = self.runs();
        let next = runs.join(self.folder_number.to_string());
        for path in folders::unlocked_entries(&runs) {
            if path == next && folders::unlock(&path) {
                folders::empty(&path);
            } else {
                folders::remove(&path);
            }
        }
        next
    }

    pub(crate) fn run(&mut self, job: &Job) -> Result<Ending> {
        let reply = ask(&mut self.warden, job);
        // Only on Linux does the warden find every process that a program leaves behind.
        let has_ended_by_itself = matches!(reply, Ok(Reply::Ended(Ending { breach: None, .. })));
        if !has_ended_by_itself || !cfg!(target_os = "linux") {
            self.folder_number += 1;
        }
        let name = || printable_name(&job.command[0]);
        match reply {
            Ok(Reply::Ended(ending)) => Ok(ending),
            Ok(Reply::CannotStart(error)) => {
                Err(format!("cannot start {}: {error}", name()).into())
            }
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

enum Reply {
    Ended(Ending),
    CannotStart(io::Error),
}

/// An error means that the warden is gone.
fn ask(warden: &mut Child, job: &Job) -> io::Result<Reply> {
    let (Some(orders), Some(replies)) = (&mut warden.stdin, &mut warden.stdout) else {
        return Err(ErrorKind::BrokenPipe.into());
    };
    orders.write_all(&job.encode()?)?;
    let [leader, error] = receive(replies)?;
    if leader == 0 {
        return Ok(Reply::CannotStart(io::Error::from_raw_os_error(error as i32)));
    }
    let ending = Ending::receive(replies);
    if ending.is_err() {
        os::kill_group(leader as os::Pid);
    }
    ending.map(Reply::Ended)
}

fn start_warden(folder: &Path) -> Result<Child> {
    let cannot_start = |error| format!("cannot start the harness's warden: {error}");
    let (path, _open_file) = os::executable(WARDEN, folder).map_err(cannot_start)?;
    let mut warden = Command::new(path);
    // In a process group of its own, it gets none of the terminal's signals.
    warden.arg0("warden").arg(folder).process_group(0);
    warden.envs(AS_ON_A_JUDGE);
    for name in UNSET {
        warden.env_remove(name);
    }
    warden.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    Ok(warden.spawn().map_err(cannot_start)?)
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
