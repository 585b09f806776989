//! The system calls that the standard library lacks, for Linux and macOS.
#![allow(unsafe_code)]

use super::limits::{Bytes, Usage};
use std::ffi::{c_int, c_long, c_ulong};
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::LazyLock;
use std::time::Duration;

pub type Pid = c_int;

const SIGKILL: c_int = 9;
const WNOHANG: c_int = 1;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;

// The structures below are C's wherever a `long` has 64 bits, and with any glibc.
const _: () = assert!(size_of::<c_long>() == 8 || cfg!(target_env = "gnu"));

#[repr(C)]
#[derive(Default)]
struct Timeval {
    seconds: c_long,
    #[cfg(target_os = "macos")]
    microseconds: c_int,
    #[cfg(not(target_os = "macos"))]
    microseconds: c_long,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    user_and_system: [Timeval; 2],
    peak_resident: c_long,
    other_counts: [c_long; 13],
}

#[repr(C)]
struct Rlimit {
    soft: c_ulong,
    hard: c_ulong,
}

/// As large as `sigset_t` is on Linux. macOS uses only its start.
type SignalSet = [u64; 16];

// SAFETY: these are the C library's signatures. `kill` takes no pointer, so any call is sound.
unsafe extern "C" {
    safe fn kill(pid: Pid, signal: c_int) -> c_int;
    fn wait4(pid: Pid, status: *mut c_int, options: c_int, usage: *mut Rusage) -> Pid;
    fn fcntl(descriptor: c_int, command: c_int, ...) -> c_int;
    fn getrlimit(resource: c_int, limit: *mut Rlimit) -> c_int;
    fn setrlimit(resource: c_int, limit: *const Rlimit) -> c_int;
    fn sigfillset(set: *mut SignalSet) -> c_int;
    fn pthread_sigmask(how: c_int, set: *const SignalSet, before: *mut SignalSet) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(target_os = "linux")]
    fn memfd_create(name: *const std::ffi::c_char, flags: std::ffi::c_uint) -> c_int;
}

/// Tells whether there was such a process, and it was ours to kill.
pub fn kill_process(pid: Pid) -> bool {
    kill(pid, SIGKILL) == 0
}

pub fn kill_group(leader: Pid) {
    kill(-leader, SIGKILL);
}

pub enum Patience {
    Wait,
    DoNotWait,
}

/// Collects any child that has ended, with what it and the children that it waited for have used.
/// Gives `None` if all are still running, and an error if there are none.
pub fn reap(patience: Patience) -> io::Result<Option<(Pid, ExitStatus, Usage)>> {
    let mut status = 0;
    let mut used = Rusage::default();
    let options = if let Patience::Wait = patience { 0 } else { WNOHANG };
    // SAFETY: both pointers are to live values of the types that the call fills in.
    let pid = unsafe { wait4(-1, &mut status, options, &mut used) };
    if pid < 0 {
        return Err(io::Error::last_os_error());
    }
    let microseconds = |time: Timeval| time.seconds as u64 * 1_000_000 + time.microseconds as u64;
    let cpu = Duration::from_micros(used.user_and_system.map(microseconds).iter().sum());
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let usage = Usage { cpu, memory: used.peak_resident as Bytes * unit, ..Usage::default() };
    Ok((pid > 0).then(|| (pid, ExitStatus::from_raw(status), usage)))
}

/// Gives children this much stack, or what this process was given if that is more.
pub fn set_stack_limit(least: Bytes) {
    static GIVEN: LazyLock<c_ulong> = LazyLock::new(|| limit_on(RLIMIT_STACK).soft);
    set_limit(RLIMIT_STACK, as_limit(least).max(*GIVEN));
}

/// A child's write past this size fails, and by default kills it.
pub fn set_file_size_limit(most: Bytes) {
    set_limit(RLIMIT_FSIZE, as_limit(most));
}

/// A crash is an answer here, and its dump only takes time. The limit is one byte, because a dump
/// into a pipe, as for Ubuntu's Apport, ignores a limit of 0.
pub fn forbid_core_dumps() {
    set_limit(RLIMIT_CORE, 1);
}

fn as_limit(bytes: Bytes) -> c_ulong {
    c_ulong::try_from(bytes).unwrap_or(c_ulong::MAX)
}

fn limit_on(resource: c_int) -> Rlimit {
    let mut limit = Rlimit { soft: 0, hard: c_ulong::MAX };
    // SAFETY: the pointer is to a live `Rlimit`, which the call fills in.
    unsafe { getrlimit(resource, &mut limit) };
    limit
}

/// Sets what is wished for, or else the most that the system allows.
fn set_limit(resource: c_int, wish: c_ulong) {
    let hard = limit_on(resource).hard;
    // SAFETY: the pointer is to a live `Rlimit`, which the call only reads.
    unsafe { setrlimit(resource, &Rlimit { soft: wish.min(hard), hard }) };
}

/// A signal for this thread, such as Ctrl-C's, takes effect only when the work is done.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    const SIG_SETMASK: c_int = if cfg!(target_os = "macos") { 3 } else { 2 };
    let [mut all, mut before] = [SignalSet::default(); 2];
    // SAFETY: each pointer is to a live set that is large enough.
    unsafe {
        sigfillset(&mut all);
        pthread_sigmask(SIG_SETMASK, &all, &mut before);
    }
    let result = work();
    // SAFETY: as above.
    unsafe { pthread_sigmask(SIG_SETMASK, &before, &mut all) };
    result
}

/// From now on, a read that would have to wait fails instead.
pub fn never_wait_for(pipe: BorrowedFd) {
    const F_SETFL: c_int = 4;
    const O_NONBLOCK: c_int = if cfg!(target_os = "macos") { 0o4 } else { 0o4000 };
    // SAFETY: the descriptor is open, and this command reads one number and no pointer.
    unsafe { fcntl(pipe.as_raw_fd(), F_SETFL, O_NONBLOCK) };
}

/// From now on, a descendant whose parent ends becomes a child of this process. Linux only.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option reads one number, and no pointer.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
    }
}

/// Gives a path that starts the program `image`, for as long as the file is open. The file is in
/// memory, since many systems forbid running one from the temporary folder.
#[cfg(target_os = "linux")]
pub fn executable(image: &[u8], _folder: &Path) -> io::Result<(PathBuf, File)> {
    use std::os::fd::FromRawFd;
    const MFD_CLOEXEC: std::ffi::c_uint = 1;
    // SAFETY: the name is a C string that outlives the call.
    let descriptor = unsafe { memfd_create(c"warden".as_ptr(), MFD_CLOEXEC) };
    if descriptor < 0 {
        let error = io::Error::last_os_error();
        if error.kind() == io::ErrorKind::Unsupported {
            return Err(io::Error::other(
                "this system has no memfd_create, as on WSL 1; use WSL 2",
            ));
        }
        return Err(error);
    }
    // SAFETY: the descriptor is open, and nothing else owns it.
    let mut file = unsafe { File::from_raw_fd(descriptor) };
    file.write_all(image)?;
    Ok((format!("/proc/self/fd/{descriptor}").into(), file))
}

#[cfg(not(target_os = "linux"))]
pub fn executable(image: &[u8], folder: &Path) -> io::Result<(PathBuf, File)> {
    use std::os::unix::fs::OpenOptionsExt;
    let path = folder.join("warden");
    File::options()
        .write(true)
        .create(true)
        .truncate(true)
        .mode(0o700)
        .open(&path)?
        .write_all(image)?;
    File::open(&path).map(|file| (path, file))
}
