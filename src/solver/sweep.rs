//! Values every state in a box of whole numbers, cell by cell, and stores no move.
//!
//! A cell is unknown if anything about it is unusual, or if a move leaves the box or leads to a later
//! cell. So is any cell from which play can reach such a one, and the graph then answers instead.

use super::frame::Frame;
use super::measures::{Measure, Swept};
use super::rules::{Id, Lattice, Rules, Run};
use super::survey::{LONGEST_RUN, Plan, Survey, steps_for};
use super::tables::Solver;
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::number::Progression;

/// Questions about ever larger boxes would each start afresh, where the graph shares its work.
const MOST_SWEEPS: usize = 8;
/// Surveys may look at this many runs in vain, and more as the graph grows.
const FREE_RUNS: usize = 100;
/// A sweep is given up once it has taken this many times the steps that were planned.
const OVERRUN: u64 = 4;

impl<R: Rules> Solver<'_, R> {
    /// A position's value by a sweep, if one is worth making and finds it.
    pub(super) fn swept<M: Measure>(&mut self, start: Id) -> Result<Option<M>> {
        if let Some(known) = self.already_swept(start) {
            return Ok(Some(known));
        }
        let Some(plan) = self.plan::<M>(start) else { return Ok(None) };
        let last_move_wins = self.rules.last_move_wins();
        let Some(lattice) = self.rules.lattice() else { return Ok(None) };
        let column = M::column_mut(&mut self.tables.sweeps);
        *column = None;
        let cells = Sweep::new(lattice, &plan.frame, last_move_wins).all(OVERRUN * plan.steps, self.budget)?;
        *column = cells.map(|cells| Swept { frame: plan.frame, cells });
        let value = self.already_swept(start);
        self.tables.sweeps.made += if value.is_some() { 1 } else { MOST_SWEEPS / 2 };
        Ok(value)
    }

    pub(super) fn already_swept<M: Measure>(&self, position: Id) -> Option<M> {
        let swept = M::column(&self.tables.sweeps).as_ref()?;
        let cell = swept.frame.cell(self.rules.coordinates(position)?.iter().map(|value| i64::from(*value)))?;
        Some(swept.cells[cell]).filter(|value| *value != M::UNKNOWN)
    }

    fn plan<M>(&mut self, start: Id) -> Option<Plan> {
        let sweeps = &mut self.tables.sweeps;
        let in_graph = self.tables.graph.size();
        if sweeps.made >= MOST_SWEEPS || sweeps.wasted > FREE_RUNS + in_graph / 16 {
            return None;
        }
        let start = Vec::from_iter(self.rules.coordinates(start)?.iter().map(|value| i64::from(*value)));
        let mut survey = Survey::new(self.rules.lattice()?, &start, self.budget.most_positions().min(1 << 30));
        let is_affordable = |plan: &Plan| {
            let fits = self.budget.hold(plan.frame.cells as u64 * size_of::<M>() as u64).is_ok();
            fits && self.budget.foresee(plan.steps.saturating_mul(2 * OVERRUN)).is_ok()
        };
        match survey.plan() {
            Some(plan) if is_affordable(&plan) && self.budget.take_shortcut() => Some(plan),
            _ => {
                sweeps.wasted += 10 + survey.runs;
                None
            }
        }
    }
}

struct Sweep<'a, M> {
    lattice: &'a mut dyn Lattice,
    frame: &'a Frame,
    last_move_wins: bool,
    /// The values so far.
    cells: Vec<M>,
    states: Vec<Progression>,
    run: Run,
    /// For each move of the run, the cells that it leads to.
    targets: Vec<Progression>,
    costs: Vec<i32>,
}

impl<'a, M: Measure> Sweep<'a, M> {
    fn new(lattice: &'a mut dyn Lattice, frame: &'a Frame, last_move_wins: bool) -> Self {
        Self {
            lattice,
            frame,
            last_move_wins,
            cells: Vec::with_capacity(frame.cells),
            states: Vec::new(),
            run: Run::default(),
            targets: Vec::new(),
            costs: Vec::new(),
        }
    }

    /// Every cell's value, unless that takes more than so many steps.
    fn all(mut self, most_steps: u64, budget: &Budget) -> Result<Option<Vec<M>>> {
        let mut spent = 0;
        while self.cells.len() < self.frame.cells {
            if self.describe_run().is_none() {
                self.cells.extend(std::iter::repeat_n(M::UNKNOWN, self.run.length));
            } else if self.run.turn.is_end() {
                self.cells.extend(std::iter::repeat_n(M::at_end(self.run.turn, self.last_move_wins), self.run.length));
            } else {
                self.value_run();
            }
            let steps = steps_for(&self.run, self.frame.width());
            budget.step(steps)?;
            spent += steps;
            if spent > most_steps {
                return Ok(None);
            }
        }
        Ok(Some(self.cells))
    }

    /// Finds the moves of the next run. It gives `None` if its cells are unknown.
    fn describe_run(&mut self) -> Option<()> {
        let next = self.cells.len();
        let row = self.frame.row_length();
        self.frame.states_from(next, &mut self.states);
        self.run.length = LONGEST_RUN.min(row - next % row);
        self.lattice.moves(&self.states, &mut self.run)?;
        self.targets.clear();
        for target in self.run.targets.chunks(self.frame.width()) {
            let cells = self.frame.cells_of(target, &mut self.run.length)?;
            let ahead = cells.minus(Progression { first: next as i64, step: 1 })?;
            if !ahead.compare(0, std::cmp::Ordering::is_lt, &mut self.run.length) {
                return None;
            }
            self.targets.push(cells);
        }
        self.costs.clear();
        self.lattice.costs(self.run.length, &mut self.costs)
    }

    #[inline(never)]
    fn value_run(&mut self) {
        let length = self.run.length;
        let first = self.cells.len();
        self.cells.resize(first + length, M::UNKNOWN);
        let cells = &mut self.cells[..];
        for index in 0..length {
            let moves = self.targets.iter().enumerate().map(|(number, target)| {
                (cells[(target.first + target.step * index as i64) as usize], self.costs[number * length + index])
            });
            cells[first + index] = M::of_moves(moves);
        }
    }
}
