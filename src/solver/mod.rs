//! Solvers that know a game only through [`Rules`].
//!
//! Positions are numbers. Each is expanded once into a [`Graph`] that every question about the
//! same rules shares, and no solver recurses, so a game may be any number of moves deep.

mod chance;
mod game;
mod graph;
mod optimize;
mod paths;
mod process;
mod shortest;
#[cfg(test)]
mod tests;

pub use graph::Moves;
pub use optimize::Goal;
pub use process::repeating_tail;

use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use graph::Graph;

/// A position. The rules number them from 0 in the order that they first meet them.
pub type Id = u32;

pub trait Rules {
    /// Lists the moves from a position, in order, and says whether play ends there.
    fn expand(&mut self, position: Id, moves: &mut Moves) -> Result<bool>;

    /// Whether every move is known to cost something, without looking at any.
    fn costs_are_positive(&self) -> bool;

    fn last_move_wins(&self) -> bool;

    /// The position as a message shows it.
    fn describe(&self, position: Id) -> String;

    /// The names of the moves from a position, as a message shows them.
    fn describe_moves(&mut self, position: Id) -> Result<Vec<String>>;
}

/// Everything worked out so far about one set of rules.
#[derive(Default)]
pub struct Tables {
    graph: Graph,
    least: optimize::Table,
    most: optimize::Table,
    paths: paths::Counts,
    runs: process::Table,
    game: game::Table,
}

pub struct Solver<'a, R> {
    pub rules: &'a mut R,
    pub tables: &'a mut Tables,
    pub budget: &'a Budget,
}

impl<R: Rules> Solver<'_, R> {
    fn ill_posed(&self, before: &str, position: Id, after: &str) -> Diagnostic {
        Diagnostic::new(Kind::IllPosed, format!("{before} {}{after}", self.rules.describe(position)))
    }

    fn stuck(&self, position: Id) -> Diagnostic {
        self.ill_posed("play is stuck at", position, ", which is not an end and has no move")
    }

    fn endless(&self, position: Id) -> Diagnostic {
        self.ill_posed("play never ends once it reaches", position, "")
    }
}
