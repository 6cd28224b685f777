//! Names the moves that a solver knows by their indexes.

use super::play::Play;
use crate::base::diagnostic::Result;
use crate::expr::Value;
use crate::solver::{Id, Solver};

pub type Asker<'s, 'a, 'p> = Solver<'s, Play<'a, 'p>>;

pub fn labels(solver: &mut Asker, position: Id) -> Result<Vec<Value>> {
    if solver.is_end(position)? { Ok(Vec::new()) } else { solver.rules.labels(position) }
}

/// Some of a position's moves, by their indexes.
pub fn picked(solver: &mut Asker, position: Id, indexes: &[usize]) -> Result<Value> {
    let labels = labels(solver, position)?;
    Ok(Value::list(indexes.iter().map(|index| labels[*index].clone())))
}

/// A path of moves' indexes as the moves' names.
pub fn named(solver: &mut Asker, mut position: Id, path: &[usize]) -> Result<Value> {
    let mut names = Vec::new();
    for &index in path {
        names.push(labels(solver, position)?.swap_remove(index));
        position = solver.moves(position)?[index].0;
    }
    Ok(Value::list(names))
}
