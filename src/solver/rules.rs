//! All that a solver knows of a game: its positions, and the moves from each.

use crate::base::diagnostic::Result;
use crate::number::{Progression, Rational};

/// A position. The rules number them from 0 in the order that they first meet them.
pub type Id = u32;

/// Whole numbers from this size on are not coordinates.
pub const COORDINATE_LIMIT: i32 = 1 << 30;

/// What happens at a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turn {
    /// A player picks the move. With no move to pick, this is a dead end.
    #[default]
    Player,
    Chance,
    End,
    /// An end at which neither player has won.
    Drawn,
}

impl Turn {
    #[inline]
    pub fn is_end(self) -> bool {
        matches!(self, Self::End | Self::Drawn)
    }
}

pub trait Rules {
    /// Lists the moves from a position, in order.
    fn expand(&mut self, position: Id, moves: &mut Moves) -> Result<Turn>;

    /// Whether the rules say where chance picks. If they do not, the question says who picks.
    fn has_chance(&self) -> bool;

    /// Whether every move is known to cost something, without looking at any.
    fn costs_are_positive(&self) -> bool;

    fn last_move_wins(&self) -> bool;

    /// The position as a message shows it.
    fn describe(&self, position: Id) -> String;

    /// The names of the moves from a position, as a message shows them.
    fn describe_moves(&mut self, position: Id) -> Result<Vec<String>>;

    /// A position's state, if it is all whole numbers below [`COORDINATE_LIMIT`] in size.
    fn coordinates(&self, _position: Id) -> Option<&[i32]> {
        None
    }

    /// The same rules by coordinates, if they can be put so.
    fn lattice(&mut self) -> Option<&mut dyn Lattice> {
        None
    }
}

/// Rules for states of whole numbers, which are told for a run of states at a time and number no positions.
pub trait Lattice {
    /// Describes the states whose coordinates are the terms of `states`, and cuts `run.length` to those that
    /// play alike. It gives `None` if anything about the first is out of the ordinary.
    fn moves(&mut self, states: &[Progression], run: &mut Run) -> Option<()>;

    /// Lists the costs for the run that was described last: for each move in turn, one for each state.
    fn costs(&self, length: usize, costs: &mut Vec<i32>) -> Option<()>;
}

/// States in a line, all with the same turn and the same moves allowed.
#[derive(Default)]
pub struct Run {
    pub length: usize,
    pub turn: Turn,
    /// For each move in turn, each coordinate of where it leads.
    pub targets: Vec<Progression>,
    /// The work of finding this out.
    pub steps: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: Id,
    /// The cost itself, or the complement of an index into `odd_costs`.
    pub(super) cost: i32,
}

/// All moves of all positions, each position's side by side.
#[derive(Default)]
pub struct Moves {
    pub(super) edges: Vec<Edge>,
    pub(super) odd_costs: Vec<Rational>,
    /// Ends at the last move whose weight is not 1.
    pub(super) weights: Vec<Rational>,
    pub(super) unpaid_bytes: u64,
}

impl Moves {
    #[inline(always)]
    pub fn push_small(&mut self, to: Id, cost: i64, weight: i64) {
        match i32::try_from(cost) {
            Ok(cost @ 0..) if weight == 1 => self.edges.push(Edge { to, cost }),
            _ => self.push(to, Rational::Small(cost), Rational::Small(weight)),
        }
    }

    pub fn push(&mut self, to: Id, cost: Rational, weight: Rational) {
        let cost = match cost.small().and_then(|small| i32::try_from(small).ok()) {
            Some(small) if small >= 0 => small,
            _ => {
                self.unpaid_bytes += 16 + cost.heap_bytes();
                self.odd_costs.push(cost);
                -(self.odd_costs.len() as i32)
            }
        };
        if !matches!(weight, Rational::Small(1)) {
            self.unpaid_bytes += 16 * (self.edges.len() + 1 - self.weights.len()) as u64 + weight.heap_bytes();
            self.weights.resize(self.edges.len(), Rational::ONE);
            self.weights.push(weight);
        }
        self.edges.push(Edge { to, cost });
    }
}
