//! The positions and moves met so far.

use std::ops::Range;

use super::rules::{Id, Moves, Rules, Turn};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::number::Rational;

/// Where a position's moves lie.
#[derive(Clone, Copy, Default)]
struct Vertex {
    first: u32,
    /// 0 until expanded. Then its turn is in the two lowest bits, under 1 more than the number of moves.
    state: u32,
}

const TURNS: [Turn; 4] = [Turn::Player, Turn::Chance, Turn::End, Turn::Drawn];

#[derive(Default)]
pub struct Graph {
    nodes: Column<Vertex>,
    moves: Moves,
}

impl Graph {
    /// The moves of a position, asking the rules the first time.
    #[inline]
    pub fn expand(&mut self, position: Id, rules: &mut impl Rules, budget: &Budget) -> Result<Range<usize>> {
        if self.nodes.get(position).state == 0 {
            let first = self.moves.edges.len();
            let turn = rules.expand(position, &mut self.moves)?;
            let count = self.moves.edges.len() - first;
            // The node, and its row in a solver's column or two.
            budget.keep(40 + 8 * count as u64 + std::mem::take(&mut self.moves.unpaid_bytes))?;
            let state = (count as u32 + 1) << 2 | turn as u32;
            self.nodes.set(position, Vertex { first: first as u32, state });
        }
        Ok(self.edges(position))
    }

    #[inline]
    pub fn target(&self, edge: usize) -> Id {
        self.moves.edges[edge].to
    }

    #[inline]
    pub fn cost(&self, edge: usize) -> Rational {
        match self.moves.edges[edge].cost {
            small @ 0.. => Rational::Small(small.into()),
            index => self.moves.odd_costs[!index as usize].clone(),
        }
    }

    /// A move's cost, if it is a small number that is not negative.
    #[inline]
    pub fn small_cost(&self, edge: usize) -> Option<i64> {
        Some(i64::from(self.moves.edges[edge].cost)).filter(|cost| *cost >= 0)
    }

    pub fn weight(&self, edge: usize) -> Rational {
        self.moves.weights.get(edge).cloned().unwrap_or(Rational::ONE)
    }

    /// Whether an expanded position ends play.
    #[inline]
    pub fn is_end(&self, position: Id) -> bool {
        self.turn(position).is_end()
    }

    #[inline]
    pub fn turn(&self, position: Id) -> Turn {
        TURNS[self.nodes.get(position).state as usize & 3]
    }

    /// The moves of an expanded position, less those that chance never picks.
    pub fn playable(&self, position: Id) -> impl Iterator<Item = usize> + Clone {
        self.edges(position).filter(move |edge| self.is_playable(position, *edge))
    }

    pub fn is_playable(&self, from: Id, edge: usize) -> bool {
        self.turn(from) != Turn::Chance || !self.weight(edge).is_zero()
    }

    /// About how many positions have been expanded.
    pub fn size(&self) -> usize {
        self.nodes.values.len()
    }

    /// The moves of an expanded position.
    #[inline]
    pub fn edges(&self, position: Id) -> Range<usize> {
        let node = self.nodes.get(position);
        node.first as usize..(node.first + (node.state >> 2).saturating_sub(1)) as usize
    }
}

/// A value for each position, the default until it is set.
#[derive(Default)]
pub struct Column<T> {
    values: Vec<T>,
    unset: T,
}

impl<T: Clone> Column<T> {
    #[inline]
    pub fn get(&self, position: Id) -> &T {
        self.values.get(position as usize).unwrap_or(&self.unset)
    }

    #[inline(always)]
    pub fn set(&mut self, position: Id, value: T) {
        let index = position as usize;
        if index >= self.values.len() {
            self.grow(index + 256);
        }
        self.values[index] = value;
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        self.values.resize(len, self.unset.clone());
    }
}

/// What a walk back from the ends knows of a position.
#[derive(Clone, Default)]
pub enum Visit<T> {
    #[default]
    Unseen,
    /// On the line of play being followed.
    Open,
    Done(T),
}

impl<T> Visit<T> {
    #[inline]
    pub fn done(&self) -> Option<&T> {
        if let Self::Done(value) = self { Some(value) } else { None }
    }
}
