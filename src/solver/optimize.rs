//! One player seeks the least or the greatest total cost of reaching an end.

use super::goal::Goal;
use super::graph::{Graph, Visit};
use super::measures::{Cheapest, Dearest};
use super::rules::{Id, Rules};
use super::tables::{BestCosts, CostsToGo, Solver};
use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::number::Rational;

/// Where every move costs something, play may be unbounded (a knight on an endless board) and
/// still have a cheapest way to the end. Up to this size, all positions are solved at once.
const SMALL_ENOUGH: usize = 20_000;

/// Whether a move keeps to a best line of play.
fn is_best(graph: &Graph, to_go: &CostsToGo, from: Id, edge: usize) -> bool {
    match (to_go.get(from), to_go.get(graph.target(edge))) {
        (Visit::Done(Some(here)), Visit::Done(Some(there))) => &graph.cost(edge) + there == *here,
        _ => false,
    }
}

impl<R: Rules> Solver<'_, R> {
    pub fn best_cost(&mut self, start: Id, goal: Goal) -> Result<Rational> {
        let swept = match goal {
            Goal::Least => self.swept(start)?.and_then(Cheapest::cost),
            Goal::Most => self.swept(start)?.and_then(Dearest::cost),
        };
        match swept {
            Some(cost) => Ok(Rational::Small(cost)),
            None => self.with_best(start, goal, |_, _, cost| Ok(cost)),
        }
    }

    /// How many sequences of moves reach an end at the least cost.
    pub fn count_best(&mut self, start: Id) -> Result<Rational> {
        match self.swept(start)?.and_then(Cheapest::ways) {
            Some(ways) => Ok(Rational::Small(ways)),
            None => self.count_best_in_graph(start),
        }
    }

    fn count_best_in_graph(&mut self, start: Id) -> Result<Rational> {
        self.with_best(start, Goal::Least, |solver, table, _| {
            let best = |graph: &Graph, from, edge| is_best(graph, &table.to_go, from, edge);
            solver.count_along(start, &mut table.counts, best)?.map_err(|position| {
                let position = solver.rules.describe(position);
                error!("there are endlessly many best paths, because a loop through {position} costs nothing")
                    .hint("give every move on the loop a cost, or rule it out with `when`")
            })
        })
    }

    /// The first best path in the order of the moves, as each move's index among its position's.
    pub fn best_path(&mut self, start: Id) -> Result<Vec<usize>> {
        if self.swept(start)?.and_then(Cheapest::cost).is_some() {
            return self.swept_path(start);
        }
        self.with_best(start, Goal::Least, |solver, table, _| {
            solver.first_path(start, |graph, from, edge| is_best(graph, &table.to_go, from, edge))
        })
    }

    /// A sweep has valued all that play can reach, and found no loop.
    fn swept_path(&mut self, mut position: Id) -> Result<Vec<usize>> {
        let mut path = Vec::new();
        loop {
            let moves = self.moves(position)?;
            let to_go = |position| self.already_swept(position).and_then(Cheapest::cost).map(Rational::Small);
            let is_best = |(to, cost): &(Id, Rational)| to_go(*to).map(|rest| cost + &rest) == to_go(position);
            let Some(index) = moves.iter().position(is_best) else { return Ok(path) };
            path.push(index);
            position = moves[index].0;
        }
    }

    pub fn best_paths(&mut self, start: Id) -> Result<Vec<Vec<usize>>> {
        let count = self.count_best_in_graph(start)?;
        let bytes = count.small().map_or(u64::MAX, |count| count.unsigned_abs().saturating_mul(64));
        self.budget.hold(bytes).map_err(|error| error.note("`count_best` counts the paths without listing them"))?;
        self.with_best(start, Goal::Least, |solver, table, _| {
            let leads_to_end = |to: Id| table.counts.get(to).done().is_some_and(|count| !count.is_zero());
            solver.all_paths(start, |graph, from, edge| {
                is_best(graph, &table.to_go, from, edge) && leads_to_end(graph.target(edge))
            })
        })
    }

    /// Solves from `start`, then lends out the table.
    fn with_best<T>(
        &mut self,
        start: Id,
        goal: Goal,
        then: impl FnOnce(&mut Self, &mut BestCosts, Rational) -> Result<T>,
    ) -> Result<T> {
        let mut table = std::mem::take(self.table(goal));
        let result = self.optimize(start, goal, &mut table).and_then(|()| match table.to_go.get(start).clone() {
            Visit::Done(Some(cost)) => then(self, &mut table, cost),
            _ => Err(self.no_way(start)),
        });
        *self.table(goal) = table;
        result
    }

    fn table(&mut self, goal: Goal) -> &mut BestCosts {
        match goal {
            Goal::Least => &mut self.tables.least,
            Goal::Most => &mut self.tables.most,
        }
    }

    fn no_way(&self, start: Id) -> Diagnostic {
        self.ill_posed("no sequence of moves reaches an end from", start, "")
    }

    fn optimize(&mut self, start: Id, goal: Goal, table: &mut BestCosts) -> Result<()> {
        let known =
            if table.sprawling { table.searched_from == Some(start) } else { table.to_go.get(start).done().is_some() };
        if known {
            return Ok(());
        }
        if goal == Goal::Least && self.rules.costs_are_positive() {
            let unsolved = |graph: &Graph, _, edge| table.to_go.get(graph.target(edge)).done().is_none();
            table.sprawling = table.sprawling || self.explore(start, SMALL_ENOUGH, unsolved)?.len() > SMALL_ENOUGH;
            if table.sprawling {
                *table = BestCosts {
                    to_go: self.search_forwards(start)?,
                    sprawling: true,
                    searched_from: Some(start),
                    ..BestCosts::default()
                };
                return Ok(());
            }
        }
        let looped = self.value_backwards(
            start,
            &mut table.to_go,
            |_, _, _| true,
            |solver, position, to_go| solver.best_move(position, goal, to_go),
        )?;
        if looped.is_some() {
            self.optimize_through_loops(start, goal, &mut table.to_go)?;
        }
        Ok(())
    }

    #[inline]
    fn best_move(&self, position: Id, goal: Goal, to_go: &CostsToGo) -> Result<Option<Rational>> {
        let graph = &self.tables.graph;
        if let Some(small) = small_best_move(graph, position, goal, to_go) {
            return Ok(Some(Rational::Small(small)));
        }
        let mut best = graph.is_end(position).then_some(Rational::ZERO);
        for edge in graph.edges(position) {
            if let Visit::Done(Some(rest)) = to_go.get(graph.target(edge)) {
                let total = graph.cost(edge).plus(rest, self.budget)?;
                if best.as_ref().is_none_or(|best| goal.prefers(&total, best)) {
                    best = Some(total);
                }
            }
        }
        self.budget.keep(best.as_ref().map_or(0, Rational::heap_bytes))?;
        Ok(best)
    }
}

/// The usual case of `best_move`: there are moves, and every total is a machine word.
#[inline]
fn small_best_move(graph: &Graph, position: Id, goal: Goal, to_go: &CostsToGo) -> Option<i64> {
    let mut best = None;
    for edge in graph.edges(position) {
        let Visit::Done(Some(Rational::Small(rest))) = to_go.get(graph.target(edge)) else { return None };
        let total = graph.small_cost(edge)?.checked_add(*rest)?;
        best = Some(best.map_or(total, |best| if goal == Goal::Least { total.min(best) } else { total.max(best) }));
    }
    best
}
