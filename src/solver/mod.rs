//! Solvers that know a game only through [`Rules`].
//!
//! Positions are numbers. Each is expanded once into a graph that every question about the
//! same rules shares, and no solver recurses, so a game may be any number of moves deep.
//! Where a great many positions of whole numbers fill a box, a sweep values them with no graph.

mod advice;
#[cfg(test)]
mod best_play_tests;
mod chance;
mod decisions;
mod frame;
mod game;
mod goal;
mod graph;
mod knots;
mod linear;
mod margin;
mod measures;
mod optimize;
mod paths;
mod policy;
mod process;
mod rules;
mod shortest;
mod standing;
mod survey;
mod sweep;
mod tables;
#[cfg(test)]
mod tests;
mod visits;
mod walks;

pub use advice::{Aim, Worth};
pub use goal::Goal;
pub use process::repeating_tail;
pub use rules::{COORDINATE_LIMIT, Id, Lattice, Moves, Rules, Run, Turn};
pub use standing::Standing;
pub use tables::{Solver, Tables};
