//! Finds a box that is worth sweeping, by playing a few lines.
//!
//! All of it is guesswork. A sweep tests every move against the box, so a bad guess costs only time.

use std::collections::VecDeque;

use super::frame::{Bearing, Bounds, Frame, volume};
use super::rules::{COORDINATE_LIMIT, Lattice, Run};
use crate::number::Progression;

/// The graph does a smaller box quickly enough.
const FEWEST_CELLS: u64 = 20_000;
const MOST_COORDINATES: usize = 12;
const MOST_BEARINGS: usize = 256;
/// A line of play is given up after so many turns of direction.
const MOST_LEGS: usize = 20_000;
const SAMPLED_ROWS: usize = 16;
/// With shorter runs than this, a sweep is no faster than the graph.
const SHORTEST_RUN: usize = 4;
/// The costs of a run stay in the cache.
pub const LONGEST_RUN: usize = 1024;

pub struct Plan {
    pub frame: Frame,
    /// About what the sweep will take.
    pub steps: u64,
    run_length: usize,
}

/// What a run costs to sweep.
pub fn steps_for(run: &Run, width: usize) -> u64 {
    let moves = run.targets.len() / width;
    4 + run.steps + (run.targets.len() + run.length * (1 + moves) / 4) as u64
}

pub struct Survey<'a> {
    lattice: &'a mut dyn Lattice,
    start: &'a [i64],
    most_cells: u64,
    bounds: Bounds,
    bearings: Vec<Bearing>,
    run: Run,
    /// How many runs have been looked at.
    pub runs: usize,
}

impl<'a> Survey<'a> {
    pub fn new(lattice: &'a mut dyn Lattice, start: &'a [i64], most_cells: u64) -> Self {
        let bounds = start.iter().map(|value| [*value; 2]).collect();
        let most_cells = most_cells.min(isize::MAX as u64);
        Self { lattice, start, most_cells, bounds, bearings: Vec::new(), run: Run::default(), runs: 0 }
    }

    pub fn plan(&mut self) -> Option<Plan> {
        if self.start.len() > MOST_COORDINATES {
            return None;
        }
        self.find_bounds()?;
        let is_far_out = self.bounds.iter().flatten().any(|bound| bound.unsigned_abs() >= COORDINATE_LIMIT as u64);
        if is_far_out || volume(&self.bounds) < FEWEST_CELLS {
            return None;
        }
        let frames = Vec::from_iter(self.frames());
        let plan = frames.into_iter().map(|frame| self.sample(frame)).min_by_key(|plan| plan.steps)?;
        (plan.run_length >= SHORTEST_RUN && self.is_full_enough(&plan)?).then_some(plan)
    }

    fn frames(&self) -> impl Iterator<Item = Frame> {
        (0..self.start.len()).filter_map(|inner| Frame::new(&self.bounds, &self.bearings, inner))
    }

    fn look(&mut self, states: &[Progression], length: usize) -> Option<()> {
        self.runs += 1;
        self.run.length = length;
        self.lattice.moves(states, &mut self.run)
    }

    /// Pushes each coordinate as far as it goes, in each direction that some move takes it.
    fn find_bounds(&mut self) -> Option<()> {
        let mut pushed = vec![(0, -1)];
        self.push(0, -1)?;
        loop {
            let mut headings = (0..self.start.len()).flat_map(|coordinate| [(coordinate, -1), (coordinate, 1)]);
            let is_taken = |&(coordinate, sign): &(usize, i64)| {
                self.bearings
                    .iter()
                    .any(|bearing| (if sign > 0 { bearing.up } else { bearing.down }) >> coordinate & 1 == 1)
            };
            let Some((coordinate, sign)) = headings.find(|heading| !pushed.contains(heading) && is_taken(heading))
            else {
                return Some(());
            };
            pushed.push((coordinate, sign));
            self.push(coordinate, sign)?;
        }
    }

    /// Plays to an end, always by the move that takes a coordinate furthest one way.
    fn push(&mut self, coordinate: usize, sign: i64) -> Option<()> {
        let width = self.start.len();
        let mut here = Vec::from_iter(self.start.iter().copied().map(Progression::constant));
        for _ in 0..MOST_LEGS {
            self.look(&here, 1)?;
            self.note_moves(&here)?;
            let moves = self.run.targets.chunks(width).enumerate();
            let Some((index, target)) = moves.max_by_key(|(_, target)| target[coordinate].first.saturating_mul(sign))
            else {
                return Some(());
            };
            for (values, target) in here.iter_mut().zip(target) {
                values.step = target.first.checked_sub(values.first)?;
            }
            // A move that shifts the state by the same amounts each time is repeated all at once.
            self.look(&here, self.most_cells as usize)?;
            let is_shift = here.iter().zip(&self.run.targets[index * width..]).all(|(from, to)| from.step == to.step);
            let repeats = if is_shift { self.run.length } else { 1 };
            for values in &mut here {
                *values = Progression::constant(values.term(repeats)?);
            }
        }
        None
    }

    /// Takes in the moves just looked at. It gives `None` if no frame can hold them.
    fn note_moves(&mut self, here: &[Progression]) -> Option<()> {
        let known = self.bearings.len();
        for target in self.run.targets.chunks(here.len()) {
            let mut bearing = Bearing { up: 0, down: 0 };
            for (coordinate, (from, to)) in here.iter().zip(target).enumerate() {
                let [low, high] = self.bounds[coordinate];
                self.bounds[coordinate] = [low.min(from.first).min(to.first), high.max(from.first).max(to.first)];
                bearing.up |= u32::from(to.first > from.first) << coordinate;
                bearing.down |= u32::from(to.first < from.first) << coordinate;
            }
            if !self.bearings.contains(&bearing) {
                self.bearings.push(bearing);
            }
        }
        for (bounds, from) in self.bounds.iter_mut().zip(here) {
            *bounds = [bounds[0].min(from.first), bounds[1].max(from.first)];
        }
        if volume(&self.bounds) > self.most_cells || self.bearings.len() > MOST_BEARINGS {
            return None;
        }
        (self.bearings.len() == known || self.frames().next().is_some()).then_some(())
    }

    /// Tries the start of some rows, to see how long the runs are.
    fn sample(&mut self, frame: Frame) -> Plan {
        let rows = frame.cells / frame.row_length();
        let length = frame.row_length().min(128);
        let mut states = Vec::new();
        let mut steps = 0;
        let runs_before = self.runs;
        for sample in 0..SAMPLED_ROWS {
            // An odd multiplier spreads the samples over every coordinate.
            let row = ((sample as u64 + 1) * 2_654_435_761 % rows as u64) as usize;
            let mut done = 0;
            while done < length {
                frame.states_from(row * frame.row_length() + done, &mut states);
                if self.look(&states, length - done).is_none() {
                    self.run.length = 1;
                }
                steps += steps_for(&self.run, frame.width());
                done += self.run.length;
            }
        }
        let sampled = SAMPLED_ROWS * length;
        let run_length = sampled / (self.runs - runs_before);
        Plan { steps: steps.saturating_mul(frame.cells as u64) / sampled as u64, run_length, frame }
    }

    /// Whether play reaches so much of the box that the graph would take longer.
    fn is_full_enough(&mut self, plan: &Plan) -> Option<bool> {
        let frame = &plan.frame;
        let enough = frame.cells / (4 * plan.run_length.min(32));
        let mut seen = vec![0u64; frame.cells.div_ceil(64)];
        let mut pending = VecDeque::from([frame.cell(self.start.iter().copied())?]);
        let mut states = Vec::new();
        let mut found = 1;
        while found < enough
            && let Some(cell) = pending.pop_front()
        {
            frame.states_from(cell, &mut states);
            self.look(&states, 1)?;
            for target in self.run.targets.chunks(frame.width()) {
                let to = frame.cell(target.iter().map(|values| values.first)).filter(|to| *to < cell)?;
                if seen[to / 64] >> (to % 64) & 1 == 0 {
                    seen[to / 64] |= 1 << (to % 64);
                    pending.push_back(to);
                    found += 1;
                }
            }
        }
        Some(found >= enough)
    }
}
