//! A folder to run programs in, one after another, with nothing left over from each.

use crate::{Result, about};
use std::io::{ErrorKind, Read, Write};
use std::os::unix::process::CommandExt;
use std::path::{self, Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::{env, fs};

/// Makes a new folder in `parent`, never one that exists already.
pub(crate) fn unique_folder(parent: &Path) -> Result<PathBuf> {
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

pub struct Scratch {
    folder: PathBuf,
    /// Runs `janitor.sh`. It is started once, so that a case costs one process and not two.
    janitor: Child,
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let folder = unique_folder(&env::temp_dir())?;
        let janitor = Command::new("bash")
            .args(["-c", include_str!("janitor.sh"), "janitor"])
            .arg(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .map_err(|error| format!("cannot start bash: {error}"))?;
        let scratch = Scratch { folder, janitor };
        fs::create_dir(scratch.work())?;
        Ok(scratch)
    }

    /// The working directory for programs.
    pub fn work(&self) -> PathBuf {
        self.folder.join("work")
    }

    /// A file beside the working directory, out of a program's way.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Removes every file of the last run.
    pub(crate) fn clear(&self) -> Result<()> {
        let work = self.work();
        for entry in fs::read_dir(&work)?.chain(fs::read_dir(&self.folder)?) {
            let path = entry?.path();
            if path != work {
                fs::remove_file(&path)
                    .or_else(|_| fs::remove_dir_all(&path))
                    .map_err(about(&path))?;
            }
        }
        Ok(())
    }

    /// Starts the command and lets `watch` wait for it. Then kills it and all that it started.
    pub(crate) fn supervise<T>(
        &mut self,
        command: &mut Command,
        watch: impl FnOnce(&mut Child) -> Result<T>,
    ) -> Result<T> {
        let started = command.current_dir(self.work()).process_group(0).spawn();
        let name = command.get_program().to_string_lossy();
        let mut child = started.map_err(|error| format!("cannot start {name}: {error}"))?;
        let (Some(orders), Some(replies)) = (&mut self.janitor.stdin, &mut self.janitor.stdout)
        else {
            return Err("the janitor is gone".into());
        };
        orders.write_all(format!("{}\n", child.id()).as_bytes())?;
        let watched = watch(&mut child);
        orders.write_all(b"\n")?;
        replies.read_exact(&mut [0])?;
        child.kill()?;
        child.wait()?;
        watched
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // `wait` first closes the janitor's input, which is its sign to remove the folder.
        let _ = self.janitor.wait();
    }
}
