//! Notices a full disk. It makes a program lose its output, often in silence, and is not its fault.

use super::cores;
use super::scratch::Scratch;
use crate::text::shown::printable_name;
use crate::warden::folders;
use crate::warden::limits::Bytes;
use std::io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::{error, fmt, fs};

/// A run that leaves no more than this has not filled a disk that had room for all.
const BULKY: Bytes = 16 * 1024;

#[derive(Debug)]
pub struct DiskFull {
    folder: PathBuf,
}

impl DiskFull {
    pub fn under(scratch: &Scratch) -> DiskFull {
        DiskFull { folder: scratch.parent().into() }
    }
}

impl fmt::Display for DiskFull {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "the disk is full: no space left in {}", printable_name(&self.folder))
    }
}

impl error::Error for DiskFull {}

/// Writes a file to find out, as a count of free blocks would miss a quota.
pub fn lacks(room: Bytes, scratch: &Scratch) -> bool {
    let probe = scratch.beside("probe");
    let written = fs::write(&probe, vec![0; room as usize]);
    folders::remove(&probe);
    written.is_err_and(|error| matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge))
}

/// Whether a run has failed in a way that lost output would explain.
#[derive(Clone, Copy, PartialEq)]
pub enum LostOutput {
    Possible,
    RuledOut,
}

/// Watches the disk for the time of one run.
///
/// A look at the run's end is not enough: another program may have filled the disk, and be gone
/// by then. So each run that leaves much looks too, before its files go, and tells all others.
pub struct Watch {
    times_full_before: usize,
}

/// A disk with less room may have been full a moment ago, when each core had a small run on it.
static ROOM_FOR_ALL: LazyLock<Bytes> = LazyLock::new(|| BULKY * 2 * cores::count() as Bytes);

static TIMES_FULL: AtomicUsize = AtomicUsize::new(0);

impl Watch {
    pub fn start() -> Watch {
        Watch { times_full_before: TIMES_FULL.load(SeqCst) }
    }

    pub fn finish(self, scratch: &Scratch, lost: LostOutput) -> Result<(), DiskFull> {
        if lost == LostOutput::Possible || scratch.bytes_left_by_runs() > BULKY {
            if lacks(*ROOM_FOR_ALL, scratch) {
                TIMES_FULL.fetch_add(1, SeqCst);
            }
            scratch.clear_runs();
        }
        let was_full = TIMES_FULL.load(SeqCst) != self.times_full_before;
        if was_full && lost == LostOutput::Possible {
            Err(DiskFull::under(scratch))
        } else {
            Ok(())
        }
    }
}
