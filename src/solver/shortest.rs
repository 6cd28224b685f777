//! Best costs where play can go round loops or on without bound.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use hashbrown::{HashMap, HashSet};

use super::goal::Goal;
use super::graph::{Column, Visit};
use super::rules::{Id, Rules};
use super::tables::{CostsToGo, LOOP_HINT, Solver};
use super::walks::Region;
use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::number::Rational;

type Queue = BinaryHeap<Reverse<(Rational, Id)>>;

impl<R: Rules> Solver<'_, R> {
    /// Dijkstra's search from the start, for positive costs. It stops at the nearest ends, so the
    /// costs to go that it gives are right only along the best paths from this start.
    pub(super) fn search_forwards(&mut self, start: Id) -> Result<CostsToGo> {
        let mut spent: Column<Option<Rational>> = Column::default();
        spent.set(start, Some(Rational::ZERO));
        let mut queue = Queue::from([Reverse((Rational::ZERO, start))]);
        let mut settled = Vec::new();
        let mut least = None;
        while let Some(Reverse((cost, position))) = queue.pop() {
            if least.as_ref().is_some_and(|least| cost > *least) {
                break;
            } else if spent.get(position).as_ref().is_some_and(|best| cost > *best) {
                continue;
            }
            settled.push(position);
            let edges = self.expand(position)?;
            let graph = &self.tables.graph;
            if graph.is_end(position) {
                least = Some(cost.clone());
            }
            for edge in edges {
                self.budget.step(10)?;
                let to = graph.target(edge);
                let total = cost.plus(&graph.cost(edge), self.budget)?;
                if spent.get(to).as_ref().is_none_or(|old| total < *old) {
                    spent.set(to, Some(total.clone()));
                    queue.push(Reverse((total, to)));
                }
            }
        }
        let mut to_go = CostsToGo::default();
        for position in settled {
            let rest = least.as_ref().zip(spent.get(position).as_ref()).map(|(least, spent)| least - spent);
            to_go.set(position, Visit::Done(rest));
        }
        Ok(to_go)
    }

    /// Solves every position that play can reach, working back from the ends.
    pub(super) fn optimize_through_loops(&mut self, start: Id, goal: Goal, to_go: &mut CostsToGo) -> Result<()> {
        let region = self.region(start)?;
        let graph = &self.tables.graph;
        let mut edges = region.positions.iter().flat_map(|position| graph.edges(*position));
        let ends: Vec<Id> = region.positions.iter().copied().filter(|position| graph.is_end(*position)).collect();
        let mut best = if goal == Goal::Least && edges.all(|edge| !graph.cost(edge).is_negative()) {
            self.dijkstra(&region, &ends)?
        } else {
            self.bellman_ford(&region, &ends, goal)?
        };
        region.positions.iter().for_each(|position| to_go.set(*position, Visit::Done(best.remove(position))));
        Ok(())
    }

    fn dijkstra(&self, region: &Region, ends: &[Id]) -> Result<HashMap<Id, Rational>> {
        let mut best = HashMap::new();
        let mut queue: Queue = ends.iter().map(|end| Reverse((Rational::ZERO, *end))).collect();
        while let Some(Reverse((cost, position))) = queue.pop() {
            if best.try_insert(position, cost.clone()).is_err() {
                continue;
            }
            for (from, edge) in region.arrivals(position).filter(|(from, _)| !best.contains_key(from)) {
                self.budget.step(10)?;
                queue.push(Reverse((cost.plus(&self.tables.graph.cost(edge), self.budget)?, from)));
            }
        }
        Ok(best)
    }

    fn bellman_ford(&self, region: &Region, ends: &[Id], goal: Goal) -> Result<HashMap<Id, Rational>> {
        let mut best: HashMap<Id, Rational> = ends.iter().map(|end| (*end, Rational::ZERO)).collect();
        let mut onward: HashMap<Id, Id> = HashMap::new();
        let mut queue: VecDeque<Id> = ends.iter().copied().collect();
        let mut queued: HashSet<Id> = ends.iter().copied().collect();
        let mut improvements = 0usize;
        while let Some(position) = queue.pop_front() {
            queued.remove(&position);
            for (from, edge) in region.arrivals(position) {
                self.budget.step(10)?;
                let total = best[&position].plus(&self.tables.graph.cost(edge), self.budget)?;
                if best.get(&from).is_some_and(|old| !goal.prefers(&total, old)) {
                    continue;
                }
                best.insert(from, total);
                onward.insert(from, position);
                if queued.insert(from) {
                    queue.push_back(from);
                }
                improvements += 1;
                // Best moves that form a loop prove that the loop pays.
                if improvements.is_multiple_of(region.positions.len())
                    && let Some(position) = find_loop(&region.positions, &onward)
                {
                    return Err(self.loop_pays(position, goal));
                }
            }
        }
        Ok(best)
    }

    fn loop_pays(&self, position: Id, goal: Goal) -> Diagnostic {
        error!(
            "there is no {} cost: each time round a loop through {} {} the total",
            goal.superlative(),
            self.rules.describe(position),
            goal.verb()
        )
        .hint(LOOP_HINT)
    }
}

/// A position on a loop of `onward`, if it has one.
fn find_loop(positions: &[Id], onward: &HashMap<Id, Id>) -> Option<Id> {
    let mut first_met_from: HashMap<Id, Id> = HashMap::new();
    for &start in positions {
        let mut at = Some(start);
        while let Some(position) = at {
            match first_met_from.try_insert(position, start) {
                Ok(_) => at = onward.get(&position).copied(),
                Err(met) if *met.entry.get() == start => return Some(position),
                Err(_) => break,
            }
        }
    }
    None
}
