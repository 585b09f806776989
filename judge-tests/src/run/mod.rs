//! From a program to a measured run: scratch folders, cores, memory and the disk.
//! It starts programs only through the `warden`, and knows no language and no problem.

pub(crate) mod caller;
pub(crate) mod cores;
pub(crate) mod disk;
pub(crate) mod launch;
pub(crate) mod machine;
pub mod scratch;
