//! Counts and lists the sequences of moves that reach an end.

use hashbrown::HashSet;

use super::graph::Graph;
use super::measures::Paths;
use super::rules::{Id, Rules};
use super::tables::{Counts, LOOP_HINT, Solver};
use crate::base::diagnostic::{Result, error};
use crate::number::Rational;

/// A count, or else a position on a loop that makes it endless.
type Counted = std::result::Result<Rational, Id>;

impl<R: Rules> Solver<'_, R> {
    pub fn count_paths(&mut self, start: Id) -> Result<Rational> {
        if let Some(Paths(count)) = self.swept(start)? {
            return Ok(Rational::Small(count));
        }
        let mut counts = std::mem::take(&mut self.tables.paths);
        let counted = self.count_past_traps(start, &mut counts);
        self.tables.paths = counts;
        counted?.map_err(|position| {
            error!("there are endlessly many paths, because play can return to {}", self.rules.describe(position))
                .hint(LOOP_HINT)
        })
    }

    /// A loop from which no end can be reached lies on no path, so it does not spoil the count.
    fn count_past_traps(&mut self, start: Id, counts: &mut Counts) -> Result<Counted> {
        if let Ok(count) = self.count_along(start, counts, |_, _, _| true)? {
            return Ok(Ok(count));
        }
        let can_end = self.region(start)?.can_end(&self.tables.graph, |_| true);
        if !can_end.contains(&start) {
            return Err(self.endless(start));
        }
        self.count_along(start, counts, |graph, _, edge| can_end.contains(&graph.target(edge)))
    }

    pub(super) fn count_along(
        &mut self,
        start: Id,
        counts: &mut Counts,
        follow: impl Fn(&Graph, Id, usize) -> bool,
    ) -> Result<Counted> {
        let looped = self.value_backwards(start, counts, &follow, |solver, position, counts| {
            let graph = &solver.tables.graph;
            let mut count = Rational::Small(graph.is_end(position).into());
            for edge in graph.edges(position).filter(|edge| follow(graph, position, *edge)) {
                count = count.plus(counts.get(graph.target(edge)).done().unwrap_or(&Rational::ZERO), solver.budget)?;
            }
            solver.budget.keep(count.heap_bytes())?;
            Ok(count)
        })?;
        Ok(counts.get(start).done().cloned().ok_or(looped.unwrap_or(start)))
    }

    /// The first path along the chosen moves that visits no position twice.
    pub(super) fn first_path(&mut self, start: Id, follow: impl Fn(&Graph, Id, usize) -> bool) -> Result<Vec<usize>> {
        let mut seen: HashSet<Id> = [start].into_iter().collect();
        let mut first = Vec::new();
        let fresh = |graph: &Graph, from, edge| follow(graph, from, edge) && seen.insert(graph.target(edge));
        self.visit_paths(start, fresh, |path| {
            first = path;
            Ok(false)
        })?;
        Ok(first)
    }

    /// Every path along the chosen moves, which form no loop.
    pub(super) fn all_paths(
        &mut self,
        start: Id,
        follow: impl Fn(&Graph, Id, usize) -> bool,
    ) -> Result<Vec<Vec<usize>>> {
        let mut paths = Vec::new();
        let mut bytes = 0;
        let budget = self.budget;
        self.visit_paths(start, follow, |path| {
            bytes += 64 + 24 * path.len() as u64;
            budget.step(path.len() as u64)?;
            paths.push(path);
            budget.hold(bytes).map(|()| true)
        })?;
        Ok(paths)
    }

    /// Hands each path to `visit`, in the order of the moves, while that asks for more.
    fn visit_paths(
        &mut self,
        start: Id,
        mut follow: impl FnMut(&Graph, Id, usize) -> bool,
        mut visit: impl FnMut(Vec<usize>) -> Result<bool>,
    ) -> Result<()> {
        let mut line = vec![(start, self.expand(start)?)];
        while let Some((position, untried)) = line.last_mut() {
            let position = *position;
            let graph = &self.tables.graph;
            if let Some(edge) = untried.find(|edge| follow(graph, position, *edge)) {
                let to = graph.target(edge);
                line.push((to, self.expand(to)?));
                continue;
            }
            line.pop();
            let taken = line.iter().map(|(position, untried)| untried.start - 1 - graph.edges(*position).start);
            if graph.is_end(position) && !visit(taken.collect())? {
                break;
            }
        }
        Ok(())
    }
}
