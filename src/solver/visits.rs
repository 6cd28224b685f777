//! Chance with loops as one system of equations, for how often play visits each position.

use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use hashbrown::HashMap;

use super::linear::{self, Row, common_denominator, scaled};
use super::rules::{Id, Rules};
use super::tables::Solver;
use crate::base::diagnostic::Result;
use crate::number::Rational;

pub struct Prospects {
    /// Each end that can happen, with its probability.
    pub ends: Vec<(Id, Rational)>,
    pub expected_cost: Rational,
}

/// Elimination that is done within this many steps is never interrupted.
const FEWEST_STEPS: u64 = 1_000_000;

impl<R: Rules> Solver<'_, R> {
    /// How long to go on eliminating, which is faster while its fractions stay short: a part of what
    /// `count_visits` would take.
    pub(super) fn steps_before_lifting(&self, positions: &[Id]) -> u64 {
        let size = positions.len() as u64;
        FEWEST_STEPS.max(size.saturating_mul(size) / 10)
    }

    /// The moves that chance can pick, with their weights in whole numbers that have no common factor.
    pub(super) fn whole_weights(&self, position: Id) -> Result<Vec<(usize, IBig)>> {
        let graph = &self.tables.graph;
        self.total_weight(position)?;
        let unit = self.possible(position).fold(Rational::ZERO, |unit, edge| unit.gcd(&graph.weight(edge)));
        let whole = |edge| Ok((edge, graph.weight(edge).divide(&unit)?.charged(self.budget)?.numerator()));
        self.possible(position).map(whole).collect()
    }

    /// `positions` are all that play can reach from the first. It gives `None` if the budget would not do.
    ///
    /// Each unknown is a position's expected visits over its total weight, so that a move is made its weight
    /// times that often. The probability of an end, and the expected cost, are sums of those.
    pub(super) fn count_visits(&self, positions: &[Id]) -> Result<Option<Prospects>> {
        self.check_that_play_ends(positions)?;
        let graph = &self.tables.graph;
        let (ends, in_play): (Vec<Id>, Vec<Id>) = positions.iter().partition(|position| graph.is_end(**position));
        let places: HashMap<Id, usize> = in_play.iter().chain(&ends).copied().zip(0..).collect();
        let mut arrivals = vec![Row::new(); positions.len()];
        let mut shares = Vec::new();
        let mut costs = Vec::new();
        for (place, &position) in in_play.iter().enumerate() {
            let mut share = IBig::ZERO;
            let mut cost = Rational::ZERO;
            for (edge, weight) in self.whole_weights(position)? {
                self.budget.step(20)?;
                share += &weight;
                cost = (&graph.cost(edge) * &Rational::from(weight.clone())).plus(&cost, self.budget)?;
                arrivals[places[&graph.target(edge)]].push((place, weight));
            }
            shares.push(share);
            costs.push(cost);
        }
        let scale = common_denominator(costs.iter(), self.budget)?;
        let mut sums = arrivals.split_off(in_play.len());
        sums.push(costs.iter().map(|cost| scaled(cost, &scale)).enumerate().collect());
        let bits = determinant_bits(&shares);
        let equation = |(place, (arriving, share)): (usize, (Row, IBig))| {
            arriving.into_iter().map(|(from, weight)| (from, -weight)).chain([(place, share)]).collect()
        };
        let matrix = Vec::from_iter(arrivals.into_iter().zip(shares).enumerate().map(equation));
        let Some(mut values) = linear::solve_for_sums(&matrix, &sums, bits, self.budget)? else { return Ok(None) };
        let expected_cost = values.pop().unwrap_or(Rational::ZERO).divide(&scale.into())?;
        Ok(Some(Prospects { ends: ends.into_iter().zip(values).collect(), expected_cost }))
    }

    fn check_that_play_ends(&self, positions: &[Id]) -> Result<()> {
        let graph = &self.tables.graph;
        let can_end = self.region_of(positions.to_vec())?.can_end(graph, |edge| !graph.weight(edge).is_zero());
        match positions.iter().find(|position| !can_end.contains(*position)) {
            Some(position) => Err(self.endless(*position)),
            None => Ok(()),
        }
    }
}

/// The determinant counts weighted forests in which each position picks one move, and so does each cofactor.
/// So none is more than the product of the positions' total weights, whose length in bits this bounds.
fn determinant_bits(shares: &[IBig]) -> usize {
    let product = |some: &[IBig]| some.iter().map(UnsignedAbs::unsigned_abs).product::<UBig>();
    shares.chunks(64).map(|some| product(some).bit_len()).sum()
}
