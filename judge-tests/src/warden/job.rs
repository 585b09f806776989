//! What the harness asks of the warden and what it hears back, and how both cross a pipe.

use super::answer::AnswerPlace;
use super::limits::{Breach, Bytes, Limits, Usage};
use std::ffi::OsString;
use std::fs::Metadata;
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

/// One run of a command. Its input and output are files, so that nothing blocks on a full pipe.
pub struct Job {
    pub command: Vec<OsString>,
    /// Each name, followed by its value.
    pub variables: Vec<OsString>,
    /// The names of the variables that it does not inherit.
    pub withheld: Vec<OsString>,
    pub folder: PathBuf,
    pub stdin: PathBuf,
    pub stdout: PathBuf,
    pub output_file: PathBuf,
    pub answer_place: AnswerPlace,
    pub limits: Limits,
}

pub struct Ending {
    pub status: ExitStatus,
    pub breach: Option<Breach>,
    pub usage: Usage,
    /// The start and the end of its standard error.
    pub errors: String,
}

impl Job {
    /// A job with no input, whose output goes to a file beside its folder.
    pub fn new(command: Vec<OsString>, folder: PathBuf, limits: Limits) -> Job {
        let stdout = folder.with_file_name("stdout");
        Job {
            command,
            variables: Vec::new(),
            withheld: Vec::new(),
            folder,
            stdin: "/dev/null".into(),
            output_file: stdout.clone(),
            stdout,
            answer_place: AnswerPlace::StandardOutput,
            limits,
        }
    }

    pub fn set_variable(&mut self, name: &str, value: impl Into<OsString>) {
        self.variables.extend([name.into(), value.into()]);
    }

    /// By what the program has written so far.
    pub fn answer_is_in_the_file(&self) -> bool {
        self.answer_place.is_the_file(length_of(&self.output_file))
    }

    pub fn answer(&self) -> &Path {
        if self.answer_is_in_the_file() { &self.output_file } else { &self.stdout }
    }

    pub fn encode(&self) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        let Limits { time, waiting, memory, stack, file_size } = self.limits;
        send(&mut out, [nanoseconds(time), nanoseconds(waiting), memory, stack, file_size])?;
        send(&mut out, [self.answer_place as u64])?;
        for path in [&self.folder, &self.stdin, &self.stdout, &self.output_file] {
            send_bytes(&mut out, path.as_os_str().as_encoded_bytes())?;
        }
        send_list(&mut out, &self.command)?;
        send_list(&mut out, &self.variables)?;
        send_list(&mut out, &self.withheld)?;
        Ok(out)
    }

    pub fn decode(from: &mut impl Read) -> io::Result<Job> {
        let [time, waiting, memory, stack, file_size] = receive(from)?;
        let [time, waiting] = [time, waiting].map(Duration::from_nanos);
        let [place] = receive(from)?;
        Ok(Job {
            answer_place: *AnswerPlace::ALL
                .get(place as usize)
                .ok_or(io::ErrorKind::InvalidData)?,
            limits: Limits { time, waiting, memory, stack, file_size },
            folder: receive_word(from)?.into(),
            stdin: receive_word(from)?.into(),
            stdout: receive_word(from)?.into(),
            output_file: receive_word(from)?.into(),
            command: receive_list(from)?,
            variables: receive_list(from)?,
            withheld: receive_list(from)?,
        })
    }
}

impl Ending {
    pub fn is_success(&self) -> bool {
        self.breach.is_none() && self.status.success()
    }

    pub fn send(&self, out: &mut impl Write) -> io::Result<()> {
        let status = self.status.into_raw() as u64;
        let breach = self.breach.map_or(Breach::ALL.len(), |breach| breach as usize) as u64;
        let Usage { cpu, wall, memory } = self.usage;
        send(out, [status, breach, nanoseconds(cpu), nanoseconds(wall), memory])?;
        send_bytes(out, self.errors.as_bytes())
    }

    pub fn receive(from: &mut impl Read) -> io::Result<Ending> {
        let [status, breach, cpu, wall, memory] = receive(from)?;
        let [cpu, wall] = [cpu, wall].map(Duration::from_nanos);
        Ok(Ending {
            status: ExitStatus::from_raw(status as i32),
            breach: Breach::ALL.get(breach as usize).copied(),
            usage: Usage { cpu, wall, memory },
            errors: receive_word(from)?.to_string_lossy().into_owned(),
        })
    }
}

/// Only a plain file has one.
pub fn length_of(path: &Path) -> Option<Bytes> {
    path.metadata().ok().filter(Metadata::is_file).map(|file| file.len())
}

fn nanoseconds(time: Duration) -> u64 {
    time.as_nanos().try_into().unwrap_or(u64::MAX)
}

pub fn send<const N: usize>(out: &mut impl Write, numbers: [u64; N]) -> io::Result<()> {
    out.write_all(numbers.map(u64::to_le_bytes).as_flattened())
}

pub fn receive<const N: usize>(from: &mut impl Read) -> io::Result<[u64; N]> {
    let mut numbers = [[0; 8]; N];
    from.read_exact(numbers.as_flattened_mut())?;
    Ok(numbers.map(u64::from_le_bytes))
}

fn send_bytes(out: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    send(out, [bytes.len() as u64])?;
    out.write_all(bytes)
}

fn receive_word(from: &mut impl Read) -> io::Result<OsString> {
    let [length] = receive(from)?;
    let mut word = vec![0; length as usize];
    from.read_exact(&mut word)?;
    Ok(OsString::from_vec(word))
}

fn send_list(out: &mut impl Write, words: &[OsString]) -> io::Result<()> {
    send(out, [words.len() as u64])?;
    words.iter().try_for_each(|word| send_bytes(out, word.as_encoded_bytes()))
}

fn receive_list(from: &mut impl Read) -> io::Result<Vec<OsString>> {
    let [count] = receive(from)?;
    (0..count).map(|_| receive_word(from)).collect()
}
