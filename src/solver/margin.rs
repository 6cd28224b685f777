//! Two players alternate, and each scores the costs of their own moves.

use super::measures::Margin;
use super::rules::{Id, Rules};
use super::tables::{LOOP_HINT, Solver};
use crate::base::diagnostic::{Result, error};
use crate::number::Rational;

impl<R: Rules> Solver<'_, R> {
    /// The mover's total less the other player's, with best play.
    pub fn margin(&mut self, start: Id) -> Result<Rational> {
        if let Some(margin) = self.tables.game.margins.get(start).done() {
            return Ok(margin.clone());
        }
        if let Some(Margin(margin)) = self.swept(start)? {
            return Ok(Rational::Small(margin));
        }
        let mut margins = std::mem::take(&mut self.tables.game.margins);
        let looped = self.value_backwards(
            start,
            &mut margins,
            |_, _, _| true,
            |solver, position, margins| {
                let graph = &solver.tables.graph;
                let mut best = graph.is_end(position).then_some(Rational::ZERO);
                for edge in graph.edges(position) {
                    if let Some(reply) = margins.get(graph.target(edge)).done() {
                        best = best.max(Some(graph.cost(edge).plus(&-reply, solver.budget)?));
                    }
                }
                let best = best.ok_or_else(|| solver.stuck(position))?;
                solver.budget.keep(best.heap_bytes())?;
                Ok(best)
            },
        );
        self.tables.game.margins = margins;
        let position = looped?.unwrap_or(start);
        self.tables.game.margins.get(start).done().cloned().ok_or_else(|| {
            error!("a margin needs a game that always ends, and play can return to {}", self.rules.describe(position))
                .hint(LOOP_HINT)
        })
    }
}
