//! A sparse matrix factored modulo a prime, with its pivots in an order that keeps it sparse.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::{HashMap, HashSet};

use super::prime::Prime;
use super::system::Row;
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;

/// The memory of one entry while the matrix is being factored.
const ENTRY_BYTES: u64 = 48;

/// One equation at the time that its unknown was eliminated. Its coefficients are negated, ready to be added.
struct Pivot {
    unknown: u32,
    reciprocal: u64,
    /// The multiples of earlier equations that were added to it.
    earlier: Vec<(u32, u64)>,
    /// The unknowns that were still left in it.
    later: Vec<(u32, u64)>,
}

pub struct Factors {
    pub prime: Prime,
    pivots: Vec<Pivot>,
    pub entries: u64,
}

/// What is left of one equation, and which others still have its unknown.
#[derive(Default)]
struct Remainder {
    terms: HashMap<u32, u64>,
    users: HashSet<u32>,
    earlier: Vec<(u32, u64)>,
    is_done: bool,
}

impl Remainder {
    /// Markowitz's bound on the entries that eliminating it adds. Both counts take in the diagonal.
    fn fill(&self) -> u64 {
        self.terms.len().saturating_sub(1) as u64 * self.users.len().saturating_sub(1) as u64
    }
}

impl Factors {
    /// It gives `None` if a pivot is a multiple of the prime.
    pub fn new(matrix: &[Row], prime: Prime, budget: &Budget) -> Result<Option<Self>> {
        let mut rest = Vec::from_iter(matrix.iter().map(|_| Remainder::default()));
        for (equation, row) in matrix.iter().enumerate() {
            budget.step(60 + 10 * row.len() as u64)?;
            for (unknown, coefficient) in row {
                add_term(&mut rest, equation as u32, *unknown as u32, [prime.reduce_long(coefficient), 1], prime);
            }
        }
        let entry = |rest: &[Remainder], unknown: u32| Reverse((rest[unknown as usize].fill(), unknown));
        let mut queue: BinaryHeap<_> = (0..rest.len() as u32).map(|unknown| entry(&rest, unknown)).collect();
        let mut factors = Self { prime, pivots: Vec::new(), entries: 0 };
        while let Some(Reverse((fill, unknown))) = queue.pop() {
            let own = &rest[unknown as usize];
            if own.is_done || own.fill() != fill {
                continue;
            }
            budget.step(2 * fill + 10 * (own.terms.len() + own.users.len()) as u64)?;
            budget.hold(ENTRY_BYTES * (factors.entries + fill))?;
            let Some(neighbours) = factors.eliminate(unknown, &mut rest) else { return Ok(None) };
            queue.extend(neighbours.into_iter().map(|neighbour| entry(&rest, neighbour)));
        }
        Ok(Some(factors))
    }

    /// Takes an unknown out of the other equations, and returns those whose fill has changed.
    fn eliminate(&mut self, unknown: u32, rest: &mut [Remainder]) -> Option<Vec<u32>> {
        let prime = self.prime;
        let done = Remainder { is_done: true, ..Remainder::default() };
        let Remainder { mut terms, mut users, earlier, .. } = std::mem::replace(&mut rest[unknown as usize], done);
        let reciprocal = prime.reciprocal(terms.remove(&unknown).filter(|pivot| *pivot != 0)?);
        users.remove(&unknown);
        let mut later = Vec::from_iter(terms.into_iter().map(|(other, factor)| (other, prime.negated(factor))));
        later.sort_unstable();
        for (other, _) in &later {
            rest[*other as usize].users.remove(&unknown);
        }
        for &user in &users {
            let multiple = prime.multiply_add(rest[user as usize].terms.remove(&unknown)?, reciprocal, 0);
            rest[user as usize].earlier.push((unknown, prime.negated(multiple)));
            for &(other, factor) in &later {
                add_term(rest, user, other, [factor, multiple], prime);
            }
        }
        let neighbours = later.iter().map(|(other, _)| *other).chain(users).collect();
        self.entries += (earlier.len() + later.len()) as u64;
        self.pivots.push(Pivot { unknown, reciprocal, earlier, later });
        Some(neighbours)
    }

    /// Turns the right-hand sides into the unknowns.
    pub fn solve(&self, values: &mut [u64]) {
        for pivot in &self.pivots {
            let own = pivot.unknown as usize;
            values[own] = self.prime.weighted_sum(values[own], &pivot.earlier, values);
        }
        for pivot in self.pivots.iter().rev() {
            let own = pivot.unknown as usize;
            let sum = self.prime.weighted_sum(values[own], &pivot.later, values);
            values[own] = self.prime.multiply_add(sum, pivot.reciprocal, 0);
        }
    }
}

/// Adds a product to an unknown's coefficient in an equation.
#[inline]
fn add_term(rest: &mut [Remainder], equation: u32, unknown: u32, [a, b]: [u64; 2], prime: Prime) {
    if let Some(coefficient) = rest[equation as usize].terms.get_mut(&unknown) {
        *coefficient = prime.multiply_add(a, b, *coefficient);
    } else {
        rest[equation as usize].terms.insert(unknown, prime.multiply_add(a, b, 0));
        rest[unknown as usize].users.insert(equation);
    }
}
