//! The warden starts programs for the harness, one at a time, and holds them to their limits.
//!
//! It is a small program of its own for three reasons:
//!
//! - Linux starts a child's peak memory at its parent's, and the harness may be large.
//! - It adopts whatever a program leaves behind, so it can kill all of that before the next case.
//! - Ctrl-Z and Ctrl-C do not reach it, so its clocks stay right and it can still clean up.
//!
//! For each `Job` it replies with the program's process id and an OS error number, one of them 0,
//! and then, if the program started, with its `Ending`.

use super::drain::Drain;
use super::folders::remove;
use super::job::{Ending, Job, length_of, send};
use super::limits::{Breach, Bytes, MB, Usage};
use super::os::{self, Patience, Pid};
use super::processes::{activity, descendants};
use super::waiting::WaitingClock;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::os::unix::process::{CommandExt, parent_id};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// How often a running program is looked at. Its end is noticed at once.
const PATROL: Duration = Duration::from_millis(20);
/// Reading all of `/proc` is slow. Until a limit is near, it is done only this often.
const LONGEST_STRETCH: Duration = Duration::from_millis(100);
/// A program can take about so much more memory in that time.
const NEAR: Bytes = 512 * MB;

struct Run {
    job: Job,
    leader: Pid,
    started: Instant,
    stderr: Drain,
    /// What the processes that have ended used.
    ended: Usage,
    /// At the last look.
    memory_seen: Bytes,
    clock: WaitingClock,
    stopped_for: Option<Breach>,
}

/// The run in progress, shared by the thread that waits for it and the one that patrols.
fn current() -> MutexGuard<'static, Option<Run>> {
    static CURRENT: Mutex<Option<Run>> = Mutex::new(None);
    CURRENT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Serves until the harness is gone, and then removes its scratch folder.
pub fn serve(scratch: &Path) -> io::Result<()> {
    os::adopt_orphans();
    os::forbid_core_dumps();
    let harness = parent_id();
    thread::Builder::new().spawn(move || patrol(harness))?;
    let replies = &mut BufWriter::new(io::stdout());
    while let Ok(job) = Job::decode(&mut io::stdin()) {
        // A reply fails only if the harness is gone, and then no further job arrives.
        match start(job) {
            Ok(leader) => {
                let _ = send(replies, [leader as u64, 0]);
                let _ = replies.flush();
                let _ = finish()?.send(replies);
            }
            Err(error) => _ = send(replies, [0, error.raw_os_error().unwrap_or(-1) as u64]),
        }
        let _ = replies.flush();
    }
    remove(scratch);
    Ok(())
}

fn start(job: Job) -> io::Result<Pid> {
    let (program, arguments) = job.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let mut command = Command::new(program);
    command.args(arguments).current_dir(&job.folder).process_group(0);
    for name in &job.withheld {
        command.env_remove(name);
    }
    command.envs(job.variables.chunks_exact(2).map(|pair| (&pair[0], &pair[1])));
    command
        .stdin(File::open(&job.stdin)?)
        .stdout(File::create(&job.stdout)?)
        .stderr(Stdio::piped());
    os::set_stack_limit(job.limits.stack);
    os::set_file_size_limit(job.limits.file_size);

    let started = Instant::now();
    let mut child = command.spawn()?;
    let leader = child.id() as Pid;
    let stderr = Drain::Idle(child.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?);
    *current() = Some(Run {
        job,
        leader,
        started,
        stderr,
        ended: Usage::default(),
        memory_seen: 0,
        clock: WaitingClock::default(),
        stopped_for: None,
    });
    Ok(leader)
}

/// Waits for the program to end, and then ends all that it started.
fn finish() -> io::Result<Ending> {
    let (mut run, status) = wait_for_the_leader()?;
    run.ended.wall = run.started.elapsed();
    // On macOS this is all that can be done. On Linux, the rest are now children of this process.
    os::kill_group(run.leader);
    while let Ok(child) = os::reap(Patience::DoNotWait) {
        match child {
            Some((_, _, usage)) => run.ended.add(usage),
            None if kill_descendants() > 0 => thread::yield_now(),
            None => break,
        }
    }
    let breach = run.job.limits.breach(run.ended, run.answer_length(), run.clock.waited);
    let breach = breach.or(run.stopped_for);
    Ok(Ending { status, breach, usage: run.ended, errors: run.stderr.finish() })
}

/// Orphans that end before it are counted in.
fn wait_for_the_leader() -> io::Result<(Run, ExitStatus)> {
    loop {
        let Some((pid, status, usage)) = os::reap(Patience::Wait)? else { continue };
        let mut current = current();
        if let Some(run) = &mut *current {
            run.ended.add(usage);
        }
        if let Some(run) = current.take_if(|run| run.leader == pid) {
            return Ok((run, status));
        }
    }
}

fn kill_descendants() -> usize {
    descendants().iter().filter(|process| os::kill_process(process.pid)).count()
}

fn patrol(harness: u32) {
    loop {
        thread::sleep(PATROL);
        if let Some(run) = &mut *current() {
            run.stderr.keep_up();
            run.stopped_for = run.stopped_for.or_else(|| run.breach_so_far());
            if run.stopped_for.is_some() || parent_id() != harness {
                os::kill_process(run.leader);
            }
        }
    }
}

impl Run {
    fn answer_length(&self) -> Bytes {
        length_of(self.job.answer()).unwrap_or(0)
    }

    fn breach_so_far(&mut self) -> Option<Breach> {
        let limits = self.job.limits;
        let mut usage = Usage { wall: self.started.elapsed(), ..self.ended };
        let limit_is_near = usage.wall > limits.time || self.memory_seen + NEAR >= limits.memory;
        if limit_is_near || self.clock.stretch(usage.wall) >= LONGEST_STRETCH {
            let processes = descendants();
            for process in &processes {
                usage.add(process.usage());
            }
            self.memory_seen = usage.memory;
            self.clock.look(usage, activity(&processes));
        }
        limits.breach(usage, self.answer_length(), self.clock.waited)
    }
}
