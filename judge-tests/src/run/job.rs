//! What the harness asks of the warden and what it hears back, and how both cross a pipe.

use super::limits::{Breach, Bytes, Limits, Usage};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;

/// One run of a command. Its streams are files, so that nothing blocks on a full pipe.
pub struct Job {
    pub command: Vec<OsString>,
    /// Each name, followed by its value.
    pub variables: Vec<OsString>,
    pub folder: PathBuf,
    pub stdin: PathBuf,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    /// Held to the limit on output, as `stdout` is.
    pub output_file: PathBuf,
    pub limits: Limits,
}

pub struct Ending {
    pub status: ExitStatus,
    pub breach: Option<Breach>,
    pub usage: Usage,
}

impl Job {
    /// A job with no input, whose streams go to files beside its folder.
    pub fn new(command: Vec<OsString>, folder: PathBuf, limits: Limits) -> Job {
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| folder.with_file_name(name));
        let (stdin, output_file) = ("/dev/null".into(), stdout.clone());
        Job { command, variables: Vec::new(), folder, stdin, stdout, stderr, output_file, limits }
    }

    /// The start and the end of what the program wrote to `stderr`.
    pub fn errors(&self) -> String {
        let ends = File::open(&self.stderr).and_then(|file| both_ends(&file));
        String::from_utf8_lossy(&ends.unwrap_or_default()).into_owned()
    }

    pub fn encode(&self) -> io::Result<Vec<u8>> {
        let (mut out, Limits { time, waiting, memory }) = (Vec::new(), self.limits);
        send(&mut out, [nanoseconds(time), nanoseconds(waiting), memory])?;
        let paths = [&self.folder, &self.stdin, &self.stdout, &self.stderr, &self.output_file];
        paths.iter().try_for_each(|path| send_word(&mut out, path.as_ref()))?;
        for list in [&self.command, &self.variables] {
            send(&mut out, [list.len() as u64])?;
            list.iter().try_for_each(|word| send_word(&mut out, word))?;
        }
        Ok(out)
    }

    pub fn decode(from: &mut impl Read) -> io::Result<Job> {
        let [time, waiting, memory] = receive(from)?;
        let [time, waiting] = [time, waiting].map(Duration::from_nanos);
        let mut path = || receive_word(from).map(PathBuf::from);
        let [folder, stdin, stdout, stderr, output_file] =
            [path()?, path()?, path()?, path()?, path()?];
        let mut list = || -> io::Result<Vec<OsString>> {
            let [count] = receive(from)?;
            (0..count).map(|_| receive_word(from)).collect()
        };
        let (command, variables, limits) = (list()?, list()?, Limits { time, waiting, memory });
        Ok(Job { command, variables, folder, stdin, stdout, stderr, output_file, limits })
    }
}

impl Ending {
    pub fn send(&self, out: &mut impl Write) -> io::Result<()> {
        let Usage { cpu, wall, memory } = self.usage;
        let breach = self.breach.map_or(Breach::ALL.len(), |breach| breach as usize) as u64;
        send(
            out,
            [self.status.into_raw() as u64, breach, nanoseconds(cpu), nanoseconds(wall), memory],
        )
    }

    pub fn receive(from: &mut impl Read) -> io::Result<Ending> {
        let [status, breach, cpu, wall, memory] = receive(from)?;
        let [cpu, wall] = [cpu, wall].map(Duration::from_nanos);
        let breach = Breach::ALL.get(breach as usize).copied();
        Ok(Ending {
            status: ExitStatus::from_raw(status as i32),
            breach,
            usage: Usage { cpu, wall, memory },
        })
    }
}

/// A file without its middle, if it is long.
pub fn both_ends(file: &File) -> io::Result<Vec<u8>> {
    const END: Bytes = 32 * 1024;
    let length = file.metadata()?.len();
    let mut bytes = vec![0; length.min(2 * END) as usize];
    let (start, end) = bytes.split_at_mut(length.min(END) as usize);
    file.read_exact_at(start, 0)?;
    file.read_exact_at(end, length - end.len() as Bytes)?;
    Ok(bytes)
}

fn nanoseconds(time: Duration) -> u64 {
    time.as_nanos().try_into().unwrap_or(u64::MAX)
}

pub fn send<const N: usize>(out: &mut impl Write, numbers: [u64; N]) -> io::Result<()> {
    out.write_all(numbers.map(u64::to_le_bytes).as_flattened())?;
    out.flush()
}

pub fn receive<const N: usize>(from: &mut impl Read) -> io::Result<[u64; N]> {
    let mut numbers = [[0; 8]; N];
    from.read_exact(numbers.as_flattened_mut())?;
    Ok(numbers.map(u64::from_le_bytes))
}

fn send_word(out: &mut impl Write, word: &OsStr) -> io::Result<()> {
    send(out, [word.len() as u64])?;
    out.write_all(word.as_encoded_bytes())
}

fn receive_word(from: &mut impl Read) -> io::Result<OsString> {
    let [length] = receive(from)?;
    let mut word = vec![0; length as usize];
    from.read_exact(&mut word)?;
    Ok(OsString::from_vec(word))
}
