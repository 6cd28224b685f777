//! Chance picks each move in proportion to its weight.
//!
//! Where play has loops, positions are removed one at a time, and whatever led into a removed position is sent straight
//! on to where that position led. This is Gaussian elimination, so loops come out exactly.
//! Where its fractions multiply and grow, as on a grid, `visits` takes over.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

use hashbrown::HashMap;

use super::graph::Column;
use super::rules::{Id, Rules, Turn};
use super::tables::Solver;
use super::visits::Prospects;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::number::Rational;

/// Stands before the start, so that the start can be removed like any other position.
const ENTRY: Id = Id::MAX;
/// The memory of one link, counted at both of its ends.
const LINK_BYTES: u64 = 64;

struct Row {
    /// The probability of each remaining position being the next that play reaches.
    onward: BTreeMap<Id, Rational>,
    /// The expected cost of getting there.
    cost: Rational,
    sources: BTreeSet<Id>,
}

impl Row {
    fn new() -> Self {
        Self { onward: BTreeMap::new(), cost: Rational::ZERO, sources: BTreeSet::new() }
    }

    /// Markowitz's bound on the links that removing this position adds.
    fn fill(&self) -> usize {
        self.sources.len().saturating_sub(1) * self.onward.len().saturating_sub(1)
    }

    fn bytes(&self) -> u64 {
        self.onward.values().map(|chance| LINK_BYTES + chance.heap_bytes()).sum()
    }
}

struct Chain<'a> {
    rows: HashMap<Id, Row>,
    bytes: u64,
    budget: &'a Budget,
}

impl Chain<'_> {
    fn row(&mut self, position: Id) -> &mut Row {
        self.rows.entry(position).or_insert_with(Row::new)
    }

    fn link(&mut self, from: Id, to: Id, chance: Rational) -> Result<()> {
        self.budget.step(20)?;
        let sum = match self.unlink(from, to) {
            Some(old) => old.plus(&chance, self.budget)?,
            None => chance,
        };
        self.bytes += LINK_BYTES + sum.heap_bytes();
        self.row(from).onward.insert(to, sum);
        self.row(to).sources.insert(from);
        // The chain is the only large thing alive, so it may take twice a value's share.
        self.budget.hold(self.bytes / 2)
    }

    fn unlink(&mut self, from: Id, to: Id) -> Option<Rational> {
        let chance = self.row(from).onward.remove(&to)?;
        self.bytes -= LINK_BYTES + chance.heap_bytes();
        Some(chance)
    }

    /// Removes a position and returns its neighbours, or `None` if play cannot leave it.
    fn remove(&mut self, position: Id) -> Result<Option<Vec<Id>>> {
        let leaving = &Rational::ONE - &self.unlink(position, position).unwrap_or(Rational::ZERO);
        let Some(mut row) = self.rows.remove(&position) else { return Ok(None) };
        if leaving.is_zero() {
            return Ok(None);
        }
        self.bytes -= row.bytes();
        row.sources.remove(&position);
        for to in row.onward.keys() {
            self.row(*to).sources.remove(&position);
        }
        for &from in &row.sources {
            let visits =
                self.unlink(from, position).unwrap_or(Rational::ZERO).divide(&leaving)?.charged(self.budget)?;
            self.row(from).cost = (&visits * &row.cost).plus(&self.rows[&from].cost, self.budget)?;
            for (to, chance) in &row.onward {
                self.link(from, *to, (&visits * chance).charged(self.budget)?)?;
            }
        }
        Ok(Some(row.sources.into_iter().chain(row.onward.into_keys()).collect()))
    }
}

impl<R: Rules> Solver<'_, R> {
    pub fn prospects(&mut self, start: Id) -> Result<Prospects> {
        let positions = self.explore(start, usize::MAX, |graph, _, edge| !graph.weight(edge).is_zero())?;
        if self.rules.has_chance()
            && let Some(position) = positions.iter().find(|position| self.has_choice(**position))
        {
            return Err(error!("at {} the player picks the move, and not chance", self.rules.describe(*position))
                .hint("ask `max_expected` or `min_expected`, or allow only one move there"));
        }
        if let Some(prospects) = self.flow_forwards(&positions)? {
            return Ok(prospects);
        }
        let mut chain = Chain { rows: HashMap::new(), bytes: 400 * positions.len() as u64, budget: self.budget };
        chain.link(ENTRY, start, Rational::ONE)?;
        let in_play = |position: &Id| *position != ENTRY && !self.tables.graph.is_end(*position);
        for position in positions.iter().copied().filter(in_play) {
            self.add_row(&mut chain, position)?;
        }
        let entry = |chain: &Chain, position: Id| Reverse((chain.rows[&position].fill(), position));
        let mut queue: BinaryHeap<_> =
            positions.iter().copied().filter(in_play).map(|position| entry(&chain, position)).collect();
        let mut patience = self.budget.steps_spent() + self.steps_before_lifting(&positions);
        while let Some(Reverse((fill, position))) = queue.pop() {
            if self.budget.steps_spent() > patience {
                patience = u64::MAX;
                if self.budget.take_shortcut()
                    && let Some(prospects) = self.count_visits(&positions)?
                {
                    return Ok(prospects);
                }
            }
            if chain.rows.get(&position).is_some_and(|row| row.fill() == fill) {
                let neighbours = chain.remove(position)?.ok_or_else(|| self.endless(position))?;
                queue.extend(neighbours.into_iter().filter(in_play).map(|position| entry(&chain, position)));
            }
        }
        let row = chain.rows.remove(&ENTRY).unwrap_or_else(Row::new);
        Ok(Prospects { ends: row.onward.into_iter().collect(), expected_cost: row.cost })
    }

    pub(super) fn has_choice(&self, position: Id) -> bool {
        self.tables.graph.turn(position) == Turn::Player && self.tables.graph.edges(position).len() > 1
    }

    /// Without loops, each position passes its probability on once all of it has arrived.
    fn flow_forwards(&self, positions: &[Id]) -> Result<Option<Prospects>> {
        let graph = &self.tables.graph;
        let mut awaited: Column<u32> = Column::default();
        for edge in positions.iter().flat_map(|position| self.possible(*position)) {
            awaited.set(graph.target(edge), awaited.get(graph.target(edge)) + 1);
        }
        let mut ready = VecDeque::from_iter(positions.first().copied().filter(|start| *awaited.get(*start) == 0));
        let mut arrived: HashMap<Id, Rational> = ready.iter().map(|start| (*start, Rational::ONE)).collect();
        let mut prospects = Prospects { ends: Vec::new(), expected_cost: Rational::ZERO };
        let mut passed = 0;
        while let Some(position) = ready.pop_front() {
            let here = arrived.remove(&position).unwrap_or(Rational::ZERO);
            passed += 1;
            if graph.is_end(position) {
                prospects.ends.push((position, here));
                continue;
            }
            let share = here.divide(&self.total_weight(position)?)?;
            for edge in self.possible(position) {
                let to = graph.target(edge);
                let chance = (&share * &graph.weight(edge)).charged(self.budget)?;
                self.budget.step(8)?;
                self.budget.hold(arrived.len() as u64 * chance.heap_bytes())?;
                prospects.expected_cost = (&chance * &graph.cost(edge)).plus(&prospects.expected_cost, self.budget)?;
                let sum = arrived.entry(to).or_insert(Rational::ZERO);
                *sum = sum.plus(&chance, self.budget)?;
                awaited.set(to, awaited.get(to) - 1);
                if *awaited.get(to) == 0 {
                    ready.push_back(to);
                }
            }
        }
        Ok((passed == positions.len()).then_some(prospects))
    }

    /// The moves from a position that can happen.
    pub(super) fn possible(&self, position: Id) -> impl Iterator<Item = usize> {
        let graph = &self.tables.graph;
        graph.edges(position).filter(|edge| !graph.weight(*edge).is_zero())
    }

    pub(super) fn total_weight(&self, position: Id) -> Result<Rational> {
        let graph = &self.tables.graph;
        let weights = || self.possible(position).map(|edge| graph.weight(edge));
        if let Some(weight) = weights().find(Rational::is_negative) {
            return Err(error!("a move from {} has the weight {weight}", self.rules.describe(position))
                .hint("a weight is a share of the chance, so it cannot be negative"));
        }
        weights().reduce(|total, weight| &total + &weight).ok_or_else(|| match graph.edges(position).len() {
            0 => self.stuck(position),
            _ => self.ill_posed("every move from", position, " has the weight 0"),
        })
    }

    fn add_row(&self, chain: &mut Chain, position: Id) -> Result<()> {
        let graph = &self.tables.graph;
        let total = self.total_weight(position)?;
        for edge in self.possible(position) {
            let chance = graph.weight(edge).divide(&total)?;
            chain.row(position).cost = (&chance * &graph.cost(edge)).plus(&chain.row(position).cost, self.budget)?;
            chain.link(position, graph.target(edge), chance)?;
        }
        Ok(())
    }
}
