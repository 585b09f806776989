//! A case, and folders of them: how they are laid out, read and saved.
//! It touches files, and starts no program.

pub mod case;
mod layouts;
pub mod store;
pub(crate) mod survey;
pub(crate) mod tree;
