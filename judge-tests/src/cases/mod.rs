//! A case, and folders of them: how they are laid out, read and saved.
//! It touches files, and starts no program.

pub(crate) mod case;
mod layouts;
pub(crate) mod store;
pub(crate) mod survey;
pub(crate) mod tree;

pub use case::Case;
pub use store::{built_in_folder, load};
