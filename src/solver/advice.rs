//! What each move is worth, which moves are best, and how best play goes on.

use std::collections::VecDeque;

use hashbrown::{HashMap, HashSet};

use super::goal::Goal;
use super::rules::{Id, Rules, Turn};
use super::standing::Standing;
use super::tables::Solver;
use crate::base::diagnostic::{Result, error};
use crate::number::Rational;

/// What the player to move plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Result,
    Margin,
    Expected(Goal),
}

/// What a position or a move is worth to the player to move, with best play afterwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Worth {
    Standing(Standing),
    Total(Rational),
    /// After this move, no way of playing is sure to end.
    Endless,
}

/// For each position from which best play can end, how many moves that takes.
type Distances = HashMap<Id, u32>;

impl<R: Rules> Solver<'_, R> {
    pub fn worth(&mut self, position: Id, aim: Aim) -> Result<Worth> {
        match aim {
            Aim::Result => self.result(position).map(Worth::Standing),
            Aim::Margin => self.margin(position).map(Worth::Total),
            Aim::Expected(goal) => self.best_expected(position, goal).map(Worth::Total),
        }
    }

    /// The worth of each move, with its own cost counted in.
    pub fn move_worths(&mut self, position: Id, aim: Aim) -> Result<Vec<Worth>> {
        let worths = self.unjudged_worths(position, aim)?;
        match worths.iter().position(|worth| *worth == Worth::Standing(Standing::Stuck)) {
            Some(index) => {
                let to = self.moves(position)?[index].0;
                self.result(to).map(|_| worths)
            }
            None => Ok(worths),
        }
    }

    /// The same, where a move may be worth a dead end.
    fn unjudged_worths(&mut self, position: Id, aim: Aim) -> Result<Vec<Worth>> {
        let mut worths = Vec::new();
        for (to, cost) in self.moves(position)? {
            worths.push(match aim {
                Aim::Result => Worth::Standing(self.standing(to)?.reversed()),
                Aim::Margin => Worth::Total(cost.plus(&-&self.margin(to)?, self.budget)?),
                Aim::Expected(goal) => match self.expectation(to, goal)? {
                    Some(rest) => Worth::Total(cost.plus(&rest, self.budget)?),
                    None => Worth::Endless,
                },
            });
        }
        Ok(worths)
    }

    /// The indexes of the moves that give nothing away.
    pub fn best_moves(&mut self, position: Id, aim: Aim) -> Result<Vec<usize>> {
        if self.turn(position)? == Turn::Chance {
            return Err(error!("at {} chance picks the move, so none is best", self.rules.describe(position))
                .hint("ask about a position where `chance` does not hold"));
        }
        let best = self.worth(position, aim)?;
        let worths = self.unjudged_worths(position, aim)?;
        Ok((0..worths.len()).filter(|index| worths[*index] == best).collect())
    }

    /// Best play, as far as an end, a turn of chance, or the first return to a position.
    pub fn best_line(&mut self, start: Id, aim: Aim) -> Result<Vec<usize>> {
        let distances = self.distances(start, aim)?;
        let mut position = start;
        let mut seen = HashSet::new();
        let mut line = Vec::new();
        while seen.insert(position) && self.turn(position)? == Turn::Player {
            let index = self.pick(position, aim, &distances)?;
            line.push(index);
            position = self.moves(position)?[index].0;
        }
        Ok(line)
    }

    /// The move to make at each position that the player to move can meet while playing so, nearest first.
    pub fn best_strategy(&mut self, start: Id, aim: Aim) -> Result<Vec<(Id, usize)>> {
        let has_opponent = matches!(aim, Aim::Result | Aim::Margin);
        let mut distances = self.distances(start, aim)?;
        let mut pending = VecDeque::from([(start, true)]);
        let mut seen: HashSet<(Id, bool)> = pending.iter().copied().collect();
        let mut strategy = Vec::new();
        while let Some((position, is_own)) = pending.pop_front() {
            self.budget.step(10)?;
            let edges = self.expand(position)?;
            let mut onward = Vec::from_iter(self.tables.graph.playable(position));
            if is_own && self.tables.graph.turn(position) == Turn::Player {
                // The opponent may have erred, and so left the lines that have been measured.
                if !distances.contains_key(&position) && self.is_in_a_hurry(position, aim)? {
                    distances.extend(self.distances(position, aim)?);
                }
                let index = self.pick(position, aim, &distances)?;
                strategy.push((position, index));
                onward = vec![edges.start + index];
            }
            let next = onward.into_iter().map(|edge| (self.tables.graph.target(edge), !(has_opponent && is_own)));
            pending.extend(next.filter(|next| seen.insert(*next)));
        }
        Ok(strategy)
    }

    /// Of the best moves, the first of those that end soonest, or for a loser latest.
    fn pick(&mut self, position: Id, aim: Aim, distances: &Distances) -> Result<usize> {
        let best = self.best_moves(position, aim)?;
        let moves = self.moves(position)?;
        let distance = |index: &usize| distances.get(&moves[*index].0).map_or(i64::MAX, |far| i64::from(*far));
        let sign = if self.is_lost(position, aim)? { -1 } else { 1 };
        let is_timed = self.is_in_a_hurry(position, aim)?;
        let picked = best.into_iter().min_by_key(|index| if is_timed { sign * distance(index) } else { 0 });
        picked.ok_or_else(|| self.stuck(position))
    }

    fn is_lost(&mut self, position: Id, aim: Aim) -> Result<bool> {
        Ok(aim == Aim::Result && self.standing(position)? == Standing::Loss)
    }

    /// Whether best moves that went round a loop would throw the position's worth away.
    fn is_in_a_hurry(&mut self, position: Id, aim: Aim) -> Result<bool> {
        Ok(match aim {
            Aim::Result => self.result(position)? != Standing::Draw,
            Aim::Margin => false,
            Aim::Expected(_) => true,
        })
    }

    /// Works back from the ends, over the best moves and all that chance may do.
    fn distances(&mut self, start: Id, aim: Aim) -> Result<Distances> {
        self.worth(start, aim)?;
        let mut distances = Distances::new();
        if !self.is_in_a_hurry(start, aim)? {
            return Ok(distances);
        }
        let mut arrivals: HashMap<Id, Vec<Id>> = [(start, Vec::new())].into_iter().collect();
        // How many more of a position's moves must be measured before it is.
        let mut awaited: HashMap<Id, usize> = HashMap::new();
        let mut pending = vec![start];
        let mut measured = VecDeque::new();
        while let Some(position) = pending.pop() {
            let onward = self.best_targets(position, aim)?;
            self.budget.step(20 + 10 * onward.len() as u64)?;
            if self.tables.graph.is_end(position) {
                measured.push_back((position, 0));
            }
            awaited.insert(position, if self.is_lost(position, aim)? { onward.len() } else { 1 });
            for to in onward {
                if !arrivals.contains_key(&to) {
                    pending.push(to);
                }
                arrivals.entry(to).or_default().push(position);
            }
        }
        while let Some((position, distance)) = measured.pop_front() {
            distances.insert(position, distance);
            for from in &arrivals[&position] {
                let Some(left) = awaited.get_mut(from).filter(|left| **left > 0) else { continue };
                *left -= 1;
                if *left == 0 {
                    measured.push_back((*from, distance + 1));
                }
            }
        }
        Ok(distances)
    }

    /// Where best play can go from a position.
    fn best_targets(&mut self, position: Id, aim: Aim) -> Result<Vec<Id>> {
        let edges = self.expand(position)?;
        let taken = match self.tables.graph.turn(position) {
            Turn::Player => self.best_moves(position, aim)?.into_iter().map(|index| edges.start + index).collect(),
            _ => Vec::from_iter(self.tables.graph.playable(position)),
        };
        Ok(taken.into_iter().map(|edge| self.tables.graph.target(edge)).collect())
    }
}
