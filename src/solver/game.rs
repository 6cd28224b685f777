//! Two players alternate, with the same moves open to both.

use hashbrown::HashMap;

use super::graph::{Column, Visit};
use super::rules::{Id, Rules};
use super::tables::{Solver, Standing};
use crate::base::diagnostic::{Result, error};

impl<R: Rules> Solver<'_, R> {
    pub fn wins(&mut self, start: Id) -> Result<bool> {
        let mut outcomes = std::mem::take(&mut self.tables.game.outcomes);
        let solved = self.solve_game(start, &mut outcomes);
        self.tables.game.outcomes = outcomes;
        solved?;
        match self.tables.game.outcomes.get(start) {
            Visit::Done(Standing::Win) => Ok(true),
            Visit::Done(Standing::Loss) => Ok(false),
            _ => Err(self.ill_posed("neither player can force a win from", start, ": best play loops or gets stuck")),
        }
    }

    /// The indexes of the moves that leave the other player lost.
    pub fn winning_moves(&mut self, start: Id) -> Result<Vec<usize>> {
        self.wins(start)?;
        let graph = &self.tables.graph;
        let outcomes = &self.tables.game.outcomes;
        let wins = |edge: &usize| outcomes.get(graph.target(*edge)).done() == Some(&Standing::Loss);
        Ok(graph.edges(start).filter(wins).map(|edge| edge - graph.edges(start).start).collect())
    }

    fn at_end(&self) -> Standing {
        if self.rules.last_move_wins() { Standing::Loss } else { Standing::Win }
    }

    fn solve_game(&mut self, start: Id, outcomes: &mut Column<Visit<Standing>>) -> Result<()> {
        let looped = self.value_backwards(
            start,
            outcomes,
            |_, _, _| true,
            |solver, position, outcomes| {
                let graph = &solver.tables.graph;
                let mut replies = graph.edges(position).map(|edge| outcomes.get(graph.target(edge)).done());
                Ok(if graph.is_end(position) {
                    solver.at_end()
                } else if replies.clone().any(|reply| reply == Some(&Standing::Loss)) {
                    Standing::Win
                } else if replies.len() > 0 && replies.all(|reply| reply == Some(&Standing::Win)) {
                    Standing::Loss
                } else {
                    Standing::Undecided
                })
            },
        )?;
        if looped.is_some() { self.retrograde(start, outcomes) } else { Ok(()) }
    }

    /// Works back from the ends: one move to a loss makes a win, and a position is lost once its
    /// last move is known to give the other player a win.
    fn retrograde(&mut self, start: Id, outcomes: &mut Column<Visit<Standing>>) -> Result<()> {
        let region = self.region(start)?;
        let graph = &self.tables.graph;
        let mut open_moves: HashMap<Id, usize> = HashMap::new();
        let mut decided = Vec::new();
        for &position in &region.positions {
            outcomes.set(position, Visit::Done(Standing::Undecided));
            if graph.is_end(position) {
                decided.push((position, self.at_end()));
            } else {
                open_moves.insert(position, graph.edges(position).len());
            }
        }
        while let Some((position, outcome)) = decided.pop() {
            outcomes.set(position, Visit::Done(outcome));
            for (from, _) in region.arrivals(position) {
                let Some(open) = open_moves.get_mut(&from) else { continue };
                *open -= 1;
                if outcome == Standing::Loss || *open == 0 {
                    open_moves.remove(&from);
                    decided.push((from, if outcome == Standing::Loss { Standing::Win } else { Standing::Loss }));
                }
            }
        }
        Ok(())
    }

    pub fn grundy(&mut self, start: Id) -> Result<u32> {
        if let Visit::Done(value) = self.tables.game.grundy.get(start) {
            return Ok(*value);
        }
        if !self.rules.last_move_wins() {
            return Err(error!(
                "Grundy values hold only where the last move wins, and these rules say `last_move: loses`"
            )
            .hint("ask `wins` about the whole position instead"));
        }
        let mut values = std::mem::take(&mut self.tables.game.grundy);
        let mut taken = Vec::new();
        let looped = self.value_backwards(
            start,
            &mut values,
            |_, _, _| true,
            |solver, position, values| {
                let graph = &solver.tables.graph;
                let edges = graph.edges(position);
                if edges.is_empty() && !graph.is_end(position) {
                    return Err(solver.stuck(position));
                }
                taken.clear();
                taken.resize(edges.len() + 1, false);
                for value in edges.filter_map(|edge| values.get(graph.target(edge)).done()) {
                    if let Some(taken) = taken.get_mut(*value as usize) {
                        *taken = true;
                    }
                }
                Ok(taken.iter().take_while(|taken| **taken).count() as u32)
            },
        );
        self.tables.game.grundy = values;
        let position = looped?.unwrap_or(start);
        self.tables.game.grundy.get(start).done().copied().ok_or_else(|| {
            error!(
                "Grundy values need a game that always ends, and play can return to {}",
                self.rules.describe(position)
            )
            .hint("ask `wins`, which allows loops")
        })
    }
}
