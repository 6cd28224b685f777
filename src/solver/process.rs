//! A process: rules that leave exactly one move at every position.

use hashbrown::HashMap;

use super::graph::Visit;
use super::rules::{Id, Rules};
use super::tables::Solver;
use crate::base::diagnostic::{Result, quoted};

/// A process as played, up to its end or its first return to a position.
pub struct Playout {
    pub positions: Vec<Id>,
    /// The step that play returns to after the last position, if it never ends.
    pub returns_to: Option<usize>,
}

impl<R: Rules> Solver<'_, R> {
    fn next(&mut self, position: Id) -> Result<Option<Id>> {
        let edges = self.expand(position)?;
        match edges.len() {
            1 => Ok(Some(self.tables.graph.target(edges.start))),
            0 if self.tables.graph.is_end(position) => Ok(None),
            0 => Err(self.stuck(position)),
            _ => {
                let moves = self.rules.describe_moves(position)?;
                let options = format!(": both {} are allowed", quoted(&moves[..2], "and"));
                Err(self.ill_posed("the rules do not say what happens at", position, &options))
            }
        }
    }

    /// The number of steps to the end, and that end.
    pub fn finish(&mut self, start: Id) -> Result<(u32, Id)> {
        let mut line = Vec::new();
        let reached = self.follow_to_known(start, &mut line);
        if reached.is_err() {
            line.iter().for_each(|position| self.tables.finishes.set(*position, Visit::Unseen));
        }
        let (mut steps, end) = reached?;
        for position in line.into_iter().rev() {
            steps += 1;
            self.tables.finishes.set(position, Visit::Done((steps, end)));
        }
        Ok((steps, end))
    }

    fn follow_to_known(&mut self, mut position: Id, line: &mut Vec<Id>) -> Result<(u32, Id)> {
        loop {
            match self.tables.finishes.get(position) {
                Visit::Done(known) => return Ok(*known),
                Visit::Open => return Err(self.endless(position)),
                Visit::Unseen => {}
            }
            let Some(next) = self.next(position)? else { return Ok((0, position)) };
            self.tables.finishes.set(position, Visit::Open);
            line.push(position);
            position = next;
        }
    }

    /// Every position from the start to the end.
    pub fn trace(&mut self, start: Id) -> Result<Vec<Id>> {
        self.finish(start)?;
        Ok(self.run(start, usize::MAX)?.positions)
    }

    /// Plays at most `most` steps.
    pub fn run(&mut self, start: Id, most: usize) -> Result<Playout> {
        let mut positions = vec![start];
        let mut met: HashMap<Id, u32> = [(start, 0)].into_iter().collect();
        while positions.len() <= most
            && let Some(next) = self.next(positions[positions.len() - 1])?
        {
            self.budget.step(5)?;
            if let Err(earlier) = met.try_insert(next, positions.len() as u32) {
                return Ok(Playout { returns_to: Some(*earlier.entry.get() as usize), positions });
            }
            positions.push(next);
        }
        Ok(Playout { positions, returns_to: None })
    }
}

/// The longest tail of a sequence that is one block repeated at least twice, perhaps with a part
/// of the block after it: the index where the tail starts, and the block's length.
pub fn repeating_tail<T: PartialEq>(items: &[T]) -> Option<(usize, usize)> {
    // Knuth, Morris and Pratt's failure function, over the sequence read backwards.
    let from_end = |index: usize| &items[items.len() - 1 - index];
    let mut border = vec![0; items.len()];
    let mut longest = None;
    for index in 1..items.len() {
        let mut matched = border[index - 1];
        while matched > 0 && from_end(index) != from_end(matched) {
            matched = border[matched - 1];
        }
        border[index] = matched + usize::from(from_end(index) == from_end(matched));
        let length = index + 1;
        let period = index + 1 - border[index];
        if length >= 2 * period {
            longest = Some((items.len() - length, period));
        }
    }
    longest
}
