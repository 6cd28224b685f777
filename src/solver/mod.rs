//! Solvers that know a game only through [`Rules`].
//!
//! Positions are numbers. Each is expanded once into a graph that every question about the
//! same rules shares, and no solver recurses, so a game may be any number of moves deep.

mod chance;
mod game;
mod goal;
mod graph;
mod optimize;
mod paths;
mod process;
mod rules;
mod shortest;
mod tables;
#[cfg(test)]
mod tests;
mod walks;

pub use goal::Goal;
pub use process::repeating_tail;
pub use rules::{Id, Moves, Rules};
pub use tables::{Solver, Tables};
