//! Two players alternate, with the same moves open to both.

use hashbrown::{HashMap, HashSet};

use super::graph::{Column, Visit};
use super::measures::Grundy;
use super::rules::{Id, Rules};
use super::standing::Standing;
use super::tables::Solver;
use super::walks::Region;
use crate::base::diagnostic::{Result, error};

impl<R: Rules> Solver<'_, R> {
    pub fn wins(&mut self, start: Id) -> Result<bool> {
        let undecided = |solver: &Self, why| solver.ill_posed("neither player can force a win from", start, why);
        match self.standing(start)? {
            Standing::Win => Ok(true),
            Standing::Loss => Ok(false),
            Standing::Draw => Err(undecided(self, ": best play is a draw").hint("ask `result`, which allows draws")),
            Standing::Stuck => Err(undecided(self, ": best play gets stuck")),
        }
    }

    /// A win, a loss or a draw, for the player to move.
    pub fn result(&mut self, start: Id) -> Result<Standing> {
        let standing = self.standing(start)?;
        if standing != Standing::Stuck {
            return Ok(standing);
        }
        // Moves between positions that are stuck lead to a dead end.
        let mut stuck = vec![start];
        let mut seen: HashSet<Id> = [start].into_iter().collect();
        while let Some(position) = stuck.pop() {
            let moves = self.moves(position)?;
            if moves.is_empty() {
                return Err(self.stuck(position).hint("say that it is a draw with `drawn`, or a loss with `end`"));
            }
            let onward = moves.into_iter().map(|(to, _)| to);
            stuck.extend(onward.filter(|to| self.known_standing(*to) == Some(Standing::Stuck) && seen.insert(*to)));
        }
        Err(self.stuck(start))
    }

    pub(super) fn standing(&mut self, start: Id) -> Result<Standing> {
        if let Some(standing) = self.known_standing(start) {
            return Ok(standing);
        }
        if let Some(standing) = self.swept::<Option<Standing>>(start)?.flatten() {
            return Ok(standing);
        }
        let mut outcomes = std::mem::take(&mut self.tables.game.outcomes);
        let solved = self.solve_game(start, &mut outcomes);
        self.tables.game.outcomes = outcomes;
        solved.map(|()| self.known_standing(start).unwrap_or(Standing::Stuck))
    }

    /// It is known wherever play can go from the position last asked about.
    pub(super) fn known_standing(&self, position: Id) -> Option<Standing> {
        let in_graph = self.tables.game.outcomes.get(position).done().copied();
        in_graph.or_else(|| self.already_swept(position)?)
    }

    /// The indexes of the moves that leave the other player lost.
    pub fn winning_moves(&mut self, start: Id) -> Result<Vec<usize>> {
        self.wins(start)?;
        let edges = self.tables.graph.expand(start, self.rules, self.budget)?;
        let wins = |edge: &usize| self.known_standing(self.tables.graph.target(*edge)) == Some(Standing::Loss);
        Ok(edges.clone().filter(wins).map(|edge| edge - edges.start).collect())
    }

    fn at_end(&self, position: Id) -> Standing {
        Standing::at_end(self.tables.graph.turn(position), self.rules.last_move_wins())
    }

    fn solve_game(&mut self, start: Id, outcomes: &mut Column<Visit<Standing>>) -> Result<()> {
        let looped = self.value_backwards(
            start,
            outcomes,
            |_, _, _| true,
            |solver, position, outcomes| {
                let graph = &solver.tables.graph;
                if graph.is_end(position) {
                    return Ok(solver.at_end(position));
                }
                let replies = graph.edges(position).filter_map(|edge| outcomes.get(graph.target(edge)).done());
                Ok(Standing::before(replies.copied()))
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
            outcomes.set(position, Visit::Done(Standing::Draw));
            if !graph.is_end(position) {
                open_moves.insert(position, graph.edges(position).len());
            } else if self.at_end(position) != Standing::Draw {
                decided.push((position, self.at_end(position)));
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
        self.mark_stuck(&region, outcomes);
        Ok(())
    }

    /// What is left is a draw, unless play can go from it to a dead end without either player erring.
    fn mark_stuck(&self, region: &Region, outcomes: &mut Column<Visit<Standing>>) {
        let graph = &self.tables.graph;
        let is_dead_end = |position: &Id| !graph.is_end(*position) && graph.edges(*position).is_empty();
        let mut pending = Vec::from_iter(region.positions.iter().copied().filter(is_dead_end));
        while let Some(position) = pending.pop() {
            if outcomes.get(position).done() == Some(&Standing::Draw) {
                outcomes.set(position, Visit::Done(Standing::Stuck));
                pending.extend(region.arrivals(position).map(|(from, _)| from));
            }
        }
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
        if let Some(Grundy(value)) = self.swept(start)? {
            return Ok(value.into());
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
