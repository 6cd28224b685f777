//! Cuts play into knots: the largest sets of positions that can all be reached from each other.

use hashbrown::HashMap;

use super::rules::{Id, Rules};
use super::tables::Solver;
use crate::base::diagnostic::Result;

/// A position on the line of play that Tarjan's search is following.
struct Stop {
    position: Id,
    untried: std::ops::Range<usize>,
    /// Its place among the open positions, and the earliest place that it is known to reach.
    place: usize,
    earliest: usize,
}

impl<R: Rules> Solver<'_, R> {
    /// Hands `solve` each knot that play can reach, after all the knots that it leads to. `solve` must make
    /// `is_solved` true of the knot's positions, and positions of which that is true are passed over.
    pub(super) fn each_knot<T>(
        &mut self,
        start: Id,
        table: &mut T,
        is_solved: impl Fn(&T, Id) -> bool,
        solve: impl Fn(&Self, &mut T, &[Id]) -> Result<()>,
    ) -> Result<()> {
        let mut open = Vec::new();
        let mut places: HashMap<Id, usize> = HashMap::new();
        let mut line: Vec<Stop> = Vec::new();
        let mut arriving = Some(start).filter(|start| !is_solved(table, *start));
        loop {
            if let Some(position) = arriving.take() {
                let place = open.len();
                self.budget.step(10)?;
                line.push(Stop { position, untried: self.expand(position)?, place, earliest: place });
                places.insert(position, place);
                open.push(position);
            }
            let Some(stop) = line.last_mut() else { return Ok(()) };
            let graph = &self.tables.graph;
            if let Some(edge) = stop.untried.next() {
                let to = graph.target(edge);
                if graph.is_playable(stop.position, edge) && !is_solved(table, to) {
                    match places.get(&to) {
                        Some(place) => stop.earliest = stop.earliest.min(*place),
                        None => arriving = Some(to),
                    }
                }
                continue;
            }
            let earliest = stop.earliest;
            if earliest == stop.place {
                solve(self, table, &open[earliest..])?;
                open.drain(earliest..).for_each(|position| _ = places.remove(&position));
            }
            line.pop();
            if let Some(before) = line.last_mut() {
                before.earliest = before.earliest.min(earliest);
            }
        }
    }
}
