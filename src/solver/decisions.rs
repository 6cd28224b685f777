//! A player picks some moves and chance the rest: the best expected total cost.
//!
//! Only ways of playing that are sure to end count, as only paths that end count towards a least cost.

use super::goal::Goal;
use super::rules::{Id, Rules, Turn};
use super::tables::{Expectation, Expectations, Solver};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::number::Rational;

/// Where there are more positions than this and no choice among them, the first few questions work out
/// the start's value alone. That is much quicker than every position's, though it is not shared.
const FEW_POSITIONS: usize = 2_000;
const FEW_QUESTIONS: usize = 4;

impl<R: Rules> Solver<'_, R> {
    pub fn best_expected(&mut self, start: Id, goal: Goal) -> Result<Rational> {
        if self.expectations(goal).get(start).is_none() && self.tables.expected_questions < FEW_QUESTIONS {
            self.tables.expected_questions += 1;
            self.solve_if_without_choice(start, goal)?;
        }
        self.expectation(start, goal)?.ok_or_else(|| self.may_not_end(start))
    }

    fn may_not_end(&self, position: Id) -> Diagnostic {
        self.ill_posed("no way of playing from", position, " is sure to reach an end")
            .hint("make `end` hold wherever play is over, whether it is won or lost")
    }

    fn solve_if_without_choice(&mut self, start: Id, goal: Goal) -> Result<()> {
        let positions = self.explore(start, usize::MAX, |graph, from, edge| graph.is_playable(from, edge))?;
        if positions.len() <= FEW_POSITIONS || positions.iter().any(|position| self.has_choice(*position)) {
            return Ok(());
        }
        let total = Some(self.prospects(start)?.expected_cost);
        let graph = &self.tables.graph;
        let mut moves = positions.iter().flat_map(|position| graph.playable(*position));
        let can_gain = moves.any(|edge| goal.prefers(&graph.cost(edge), &Rational::ZERO));
        drop(moves);
        self.expectations(goal).set(start, Some(Expectation { total, can_gain }));
        Ok(())
    }

    /// The best expected total, unless no way of playing is sure to end.
    pub(super) fn expectation(&mut self, start: Id, goal: Goal) -> Result<Option<Rational>> {
        let mut table = std::mem::take(self.expectations(goal));
        let solved = self.each_knot(
            start,
            &mut table,
            |table, position| table.get(position).is_some(),
            |solver, table, knot| solver.solve_knot(knot, goal, table),
        );
        let total = total_at(&table, start).cloned();
        *self.expectations(goal) = table;
        solved.map(|()| total)
    }

    fn expectations(&mut self, goal: Goal) -> &mut Expectations {
        match goal {
            Goal::Least => &mut self.tables.least_expected,
            Goal::Most => &mut self.tables.most_expected,
        }
    }

    fn solve_knot(&self, knot: &[Id], goal: Goal, table: &mut Expectations) -> Result<()> {
        let graph = &self.tables.graph;
        let totals = match knot {
            [only] if graph.playable(*only).all(|edge| graph.target(edge) != *only) => {
                vec![self.look_ahead(*only, goal, table)?]
            }
            _ => self.iterate_policies(knot, goal, &|position| total_at(table, position))?,
        };
        let gains = |edge: usize| {
            let gains_later = table.get(graph.target(edge)).as_ref().is_some_and(|later| later.can_gain);
            gains_later || goal.prefers(&graph.cost(edge), &Rational::ZERO)
        };
        let can_gain = knot.iter().any(|position| graph.playable(*position).any(gains));
        // To shun such a position would be to pass over gains that the author may have meant to count.
        if can_gain && let Some(index) = totals.iter().position(Option::is_none) {
            return Err(self.may_not_end(knot[index]));
        }
        for (position, total) in knot.iter().zip(totals) {
            self.budget.keep(total.as_ref().map_or(0, Rational::heap_bytes))?;
            table.set(*position, Some(Expectation { total, can_gain }));
        }
        Ok(())
    }

    /// The value of a position whose moves all lead to solved ones.
    fn look_ahead(&self, position: Id, goal: Goal, table: &Expectations) -> Result<Option<Rational>> {
        let graph = &self.tables.graph;
        let after = |edge: usize| {
            total_at(table, graph.target(edge)).map(|rest| graph.cost(edge).plus(rest, self.budget)).transpose()
        };
        match graph.turn(position) {
            Turn::End | Turn::Drawn => Ok(Some(Rational::ZERO)),
            Turn::Player => {
                let mut best = None;
                for edge in graph.edges(position) {
                    if let Some(total) = after(edge)?
                        && best.as_ref().is_none_or(|best| goal.prefers(&total, best))
                    {
                        best = Some(total);
                    }
                }
                Ok(best)
            }
            Turn::Chance if graph.edges(position).is_empty() => Ok(None),
            Turn::Chance => {
                let weight = self.total_weight(position)?;
                let mut sum = Rational::ZERO;
                for edge in graph.playable(position) {
                    let Some(total) = after(edge)? else { return Ok(None) };
                    sum = (&total * &graph.weight(edge)).plus(&sum, self.budget)?;
                }
                sum.divide(&weight)?.charged(self.budget).map(Some)
            }
        }
    }
}

fn total_at(table: &Expectations, position: Id) -> Option<&Rational> {
    table.get(position).as_ref()?.total.as_ref()
}
