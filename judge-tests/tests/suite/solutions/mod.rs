//! Each compiled solution, against its sample, its stored cases, a stress round and bad input.

mod camelot;
mod camelot_figure;
mod camelot_pattern;
mod cube_maze;
mod knightl;

// The checks that the three share.
mod answers;
mod bad_input;
mod limits;
mod mutants;
mod source;
mod streams;
mod sweep;
