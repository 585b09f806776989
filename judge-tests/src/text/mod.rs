//! Showing other people's text safely, and drawing boards.
//! It works on strings alone, and imports nothing else of the crate.

pub mod alias;
pub mod draw;
pub mod fit;
pub mod shown;
