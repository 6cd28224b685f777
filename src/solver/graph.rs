//! The positions and moves met so far, and the walks over them that solvers share.

use std::ops::Range;

use hashbrown::HashSet;

use super::{Id, Rules, Solver};
use crate::base::diagnostic::Result;
use crate::number::Rational;

#[derive(Clone, Copy)]
struct Edge {
    to: Id,
    /// The cost itself, or the complement of an index into `odd_costs`.
    cost: i32,
}

/// All moves of all positions, each position's side by side.
#[derive(Default)]
pub struct Moves {
    edges: Vec<Edge>,
    odd_costs: Vec<Rational>,
    /// Ends at the last move whose weight is not 1.
    weights: Vec<Rational>,
    unpaid_bytes: u64,
}

impl Moves {
    #[inline(always)]
    pub fn push_small(&mut self, to: Id, cost: i64, weight: i64) {
        match i32::try_from(cost) {
            Ok(cost @ 0..) if weight == 1 => self.edges.push(Edge { to, cost }),
            _ => self.push(to, Rational::Small(cost), Rational::Small(weight)),
        }
    }

    pub fn push(&mut self, to: Id, cost: Rational, weight: Rational) {
        let cost = match cost.small().and_then(|small| i32::try_from(small).ok()) {
            Some(small) if small >= 0 => small,
            _ => {
                self.unpaid_bytes += 16 + cost.heap_bytes();
                self.odd_costs.push(cost);
                -(self.odd_costs.len() as i32)
            }
        };
        if !matches!(weight, Rational::Small(1)) {
            self.unpaid_bytes += 16 * (self.edges.len() + 1 - self.weights.len()) as u64 + weight.heap_bytes();
            self.weights.resize(self.edges.len(), Rational::ONE);
            self.weights.push(weight);
        }
        self.edges.push(Edge { to, cost });
    }
}

/// Where a position's moves lie.
#[derive(Clone, Copy, Default)]
struct Node {
    first: u32,
    /// 0 until expanded, then 1 for an end, or else 2 more than the number of moves.
    state: u32,
}

#[derive(Default)]
pub struct Graph {
    nodes: Column<Node>,
    moves: Moves,
}

impl Graph {
    #[inline]
    pub fn target(&self, edge: usize) -> Id {
        self.moves.edges[edge].to
    }

    #[inline]
    pub fn cost(&self, edge: usize) -> Rational {
        match self.moves.edges[edge].cost {
            small @ 0.. => Rational::Small(small.into()),
            index => self.moves.odd_costs[!index as usize].clone(),
        }
    }

    /// A move's cost, if it is a small number that is not negative.
    #[inline]
    pub fn small_cost(&self, edge: usize) -> Option<i64> {
        Some(i64::from(self.moves.edges[edge].cost)).filter(|cost| *cost >= 0)
    }

    pub fn weight(&self, edge: usize) -> Rational {
        self.moves.weights.get(edge).cloned().unwrap_or(Rational::ONE)
    }

    /// Whether an expanded position ends play.
    #[inline]
    pub fn is_end(&self, position: Id) -> bool {
        self.nodes.get(position).state == 1
    }

    /// The moves of an expanded position.
    #[inline]
    pub fn edges(&self, position: Id) -> Range<usize> {
        let node = self.nodes.get(position);
        node.first as usize..(node.first + node.state.saturating_sub(2)) as usize
    }
}

/// A value for each position, the default until it is set.
#[derive(Default)]
pub struct Column<T> {
    values: Vec<T>,
    unset: T,
}

impl<T: Clone> Column<T> {
    #[inline]
    pub fn get(&self, position: Id) -> &T {
        self.values.get(position as usize).unwrap_or(&self.unset)
    }

    #[inline(always)]
    pub fn set(&mut self, position: Id, value: T) {
        let index = position as usize;
        if index >= self.values.len() {
            self.grow(index + 256);
        }
        self.values[index] = value;
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        self.values.resize(len, self.unset.clone());
    }
}

/// What a walk back from the ends knows of a position.
#[derive(Clone, Default)]
pub enum Progress<T> {
    #[default]
    Unseen,
    /// On the line of play being followed.
    Open,
    Done(T),
}

impl<T> Progress<T> {
    #[inline]
    pub fn done(&self) -> Option<&T> {
        if let Self::Done(value) = self { Some(value) } else { None }
    }
}

impl<R: Rules> Solver<'_, R> {
    /// The moves of a position, asking the rules the first time.
    #[inline]
    pub(super) fn expand(&mut self, position: Id) -> Result<Range<usize>> {
        let graph = &mut self.tables.graph;
        if graph.nodes.get(position).state == 0 {
            let first = graph.moves.edges.len();
            let is_end = self.rules.expand(position, &mut graph.moves)?;
            let count = graph.moves.edges.len() - first;
            // The node, and its row in a solver's column or two.
            self.budget.keep(40 + 8 * count as u64 + std::mem::take(&mut graph.moves.unpaid_bytes))?;
            graph.nodes.set(position, Node { first: first as u32, state: if is_end { 1 } else { count as u32 + 2 } });
        }
        let edges = graph.edges(position);
        self.budget.step(1 + edges.len() as u64)?;
        Ok(edges)
    }

    pub fn is_end(&mut self, position: Id) -> Result<bool> {
        self.expand(position)?;
        Ok(self.tables.graph.is_end(position))
    }

    /// Where each move from a position leads, and what it costs.
    pub fn moves(&mut self, position: Id) -> Result<Vec<(Id, Rational)>> {
        let edges = self.expand(position)?;
        Ok(edges.map(|edge| (self.tables.graph.target(edge), self.tables.graph.cost(edge))).collect())
    }

    /// Every position that play can reach, nearest first.
    pub fn reachable(&mut self, start: Id) -> Result<Vec<Id>> {
        self.explore(start, usize::MAX, |_, _| true)
    }

    /// The positions that the chosen moves reach, nearest first. It gives up once it has more
    /// than `most`.
    pub(super) fn explore(
        &mut self,
        start: Id,
        most: usize,
        follow: impl Fn(&Graph, usize) -> bool,
    ) -> Result<Vec<Id>> {
        let mut found = vec![start];
        let mut seen: HashSet<Id> = [start].into_iter().collect();
        let mut next = 0;
        while next < found.len() && found.len() <= most {
            let edges = self.expand(found[next])?;
            self.budget.step(3 * edges.len() as u64)?;
            let graph = &self.tables.graph;
            found.extend(
                edges.filter(|edge| follow(graph, *edge)).map(|edge| graph.target(edge)).filter(|to| seen.insert(*to)),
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
        values: &mut Column<Progress<T>>,
        follow: impl Fn(&Graph, Id, usize) -> bool,
        mut value: impl FnMut(&Self, Id, &Column<Progress<T>>) -> Result<T>,
    ) -> Result<Option<Id>> {
        if values.get(start).done().is_some() {
            return Ok(None);
        }
        let mut line = vec![(start, self.expand(start)?.start as u32)];
        values.set(start, Progress::Open);
        let mut walk = || {
            'line: while let Some((position, next)) = line.last_mut() {
                let position = *position;
                for edge in *next as usize..self.tables.graph.edges(position).end {
                    let to = self.tables.graph.target(edge);
                    match values.get(to) {
                        Progress::Done(_) => {}
                        _ if !follow(&self.tables.graph, position, edge) => {}
                        Progress::Open => return Ok(Some(to)),
                        Progress::Unseen => {
                            *next = edge as u32 + 1;
                            line.push((to, self.expand(to)?.start as u32));
                            values.set(to, Progress::Open);
                            continue 'line;
                        }
                    }
                }
                let done = value(self, position, values)?;
                values.set(position, Progress::Done(done));
                line.pop();
            }
            Ok(None)
        };
        let result = walk();
        line.into_iter().for_each(|(position, _)| values.set(position, Progress::Unseen));
        result
    }
}

/// A closed set of expanded positions, with the moves into each.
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
}

impl<R: Rules> Solver<'_, R> {
    /// All that play can reach, ready to be solved from the ends backwards in spite of loops.
    pub(super) fn region(&mut self, start: Id) -> Result<Region> {
        let positions = self.reachable(start)?;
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
