//! Keeps a build for later calls, for as long as nothing changes that went into it.

pub(super) mod files_read;
pub(super) mod list;
mod own_files;
mod snapshot;
pub(super) mod store;
