//! The walks over the graph that solvers share.

use std::ops::Range;

use hashbrown::HashSet;

use super::graph::{Column, Graph, Visit};
use super::rules::{Id, Rules, Turn};
use super::tables::Solver;
use crate::base::diagnostic::Result;
use crate::number::Rational;

impl<R: Rules> Solver<'_, R> {
    /// The moves of a position, paid for.
    #[inline]
    pub(super) fn expand(&mut self, position: Id) -> Result<Range<usize>> {
        let edges = self.tables.graph.expand(position, self.rules, self.budget)?;
        self.budget.step(1 + edges.len() as u64)?;
        Ok(edges)
    }

    pub fn is_end(&mut self, position: Id) -> Result<bool> {
        self.expand(position)?;
        Ok(self.tables.graph.is_end(position))
    }

    pub fn turn(&mut self, position: Id) -> Result<Turn> {
        self.expand(position)?;
        Ok(self.tables.graph.turn(position))
    }

    /// Where each move from a position leads, and what it costs.
    pub fn moves(&mut self, position: Id) -> Result<Vec<(Id, Rational)>> {
        let edges = self.expand(position)?;
        Ok(edges.map(|edge| (self.tables.graph.target(edge), self.tables.graph.cost(edge))).collect())
    }

    /// Every position that play can reach, nearest first.
    pub fn reachable(&mut self, start: Id) -> Result<Vec<Id>> {
        self.explore(start, usize::MAX, |_, _, _| true)
    }

    /// The positions that the chosen moves reach, nearest first. It gives up once it has more
    /// than `most`.
    pub(super) fn explore(
        &mut self,
        start: Id,
        most: usize,
        follow: impl Fn(&Graph, Id, usize) -> bool,
    ) -> Result<Vec<Id>> {
        let mut found = vec![start];
        let mut seen: HashSet<Id> = [start].into_iter().collect();
        let mut next = 0;
        while next < found.len() && found.len() <= most {
            let from = found[next];
            let edges = self.expand(from)?;
            self.budget.step(3 * edges.len() as u64)?;
            let graph = &self.tables.graph;
            found.extend(
                edges
                    .filter(|edge| follow(graph, from, *edge))
                    .map(|edge| graph.target(edge))
                    .filter(|to| seen.insert(*to)),
            );
            next += 1;
        }
        Ok(found)
    }

    /// Values each position from the values of those that it moves to, depth first. If the chosen
    /// moves can go round a loop, it stops and returns a position on that loop.
    #[inline]
    pub(super) fn value_backwards<T: Clone>(
        &mut self,
        start: Id,
        values: &mut Column<Visit<T>>,
        follow: impl Fn(&Graph, Id, usize) -> bool,
        mut value: impl FnMut(&Self, Id, &Column<Visit<T>>) -> Result<T>,
    ) -> Result<Option<Id>> {
        if values.get(start).done().is_some() {
            return Ok(None);
        }
        let mut line = vec![(start, self.expand(start)?.start as u32)];
        values.set(start, Visit::Open);
        let mut walk = || {
            'line: while let Some((position, next)) = line.last_mut() {
                let position = *position;
                for edge in *next as usize..self.tables.graph.edges(position).end {
                    let to = self.tables.graph.target(edge);
                    match values.get(to) {
                        Visit::Done(_) => {}
                        _ if !follow(&self.tables.graph, position, edge) => {}
                        Visit::Open => return Ok(Some(to)),
                        Visit::Unseen => {
                            *next = edge as u32 + 1;
                            line.push((to, self.expand(to)?.start as u32));
                            values.set(to, Visit::Open);
                            continue 'line;
                        }
                    }
                }
                let done = value(self, position, values)?;
                values.set(position, Visit::Done(done));
                line.pop();
            }
            Ok(None)
        };
        let result = walk();
        line.into_iter().for_each(|(position, _)| values.set(position, Visit::Unseen));
        result
    }
}

/// A set of expanded positions, with their moves listed by where they lead.
pub struct Region {
    pub positions: Vec<Id>,
    /// The moves, sorted by where they lead: (to, from, edge).
    arrivals: Vec<(Id, Id, u32)>,
}

impl Region {
    /// The moves into a position, each with the position that it leaves.
    pub fn arrivals(&self, position: Id) -> impl Iterator<Item = (Id, usize)> {
        let first = self.arrivals.partition_point(|(to, ..)| *to < position);
        self.arrivals[first..]
            .iter()
            .take_while(move |(to, ..)| *to == position)
            .map(|(_, from, edge)| (*from, *edge as usize))
    }

    /// The positions from which the chosen moves can reach an end.
    pub fn can_end(&self, graph: &Graph, follow: impl Fn(usize) -> bool) -> HashSet<Id> {
        let mut pending = Vec::from_iter(self.positions.iter().copied().filter(|position| graph.is_end(*position)));
        let mut found: HashSet<Id> = pending.iter().copied().collect();
        while let Some(position) = pending.pop() {
            for (from, edge) in self.arrivals(position) {
                if follow(edge) && found.insert(from) {
                    pending.push(from);
                }
            }
        }
        found
    }
}

impl<R: Rules> Solver<'_, R> {
    /// All that play can reach, ready to be solved from the ends backwards in spite of loops.
    pub(super) fn region(&mut self, start: Id) -> Result<Region> {
        let positions = self.reachable(start)?;
        self.region_of(positions)
    }

    /// Some expanded positions, with the moves that leave each.
    pub(super) fn region_of(&self, positions: Vec<Id>) -> Result<Region> {
        let graph = &self.tables.graph;
        let moves: usize = positions.iter().map(|position| graph.edges(*position).len()).sum();
        self.budget.hold(6 * moves as u64)?;
        self.budget.step(10 * moves as u64)?;
        let leaving = |from: &Id| {
            graph.edges(*from).map({
                let from = *from;
                move |edge| (graph.target(edge), from, edge as u32)
            })
        };
        let mut arrivals: Vec<_> = positions.iter().flat_map(leaving).collect();
        arrivals.sort_unstable();
        Ok(Region { positions, arrivals })
    }
}
