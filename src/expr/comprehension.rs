//! Evaluates comprehensions.

use std::ops::ControlFlow;

use super::code::{Code, Fold, Step};
use super::gathering::Gathering;
use super::library::nothing_first;
use super::light::Lane;
use super::machine::Machine;
use super::operators::{arithmetic, as_operand};
use super::value::{Arrangements, List, Value};
use crate::base::budget::Budget;
use crate::base::diagnostic::{At, Result};
use crate::number::Operator;

type Flow = Result<ControlFlow<()>>;

/// Of a long listing, the first so many items and then one in so many go to the general evaluator. They
/// show whether the lane is quicker, as it is not where the loop lives on remembered values.
const SAMPLED: usize = 251;
const FEWEST_SAMPLES: u64 = 8;

/// What a comprehension has made of its items so far.
struct Outcome<'c> {
    fold: Fold,
    item: &'c Code,
    gathered: Gathering,
    /// The sum or the count, or else the first item.
    total: Value,
}

impl Outcome<'_> {
    #[inline]
    fn take(&mut self, value: Value, machine: &Machine) -> Flow {
        let budget = &machine.budget;
        let place = &self.item.place;
        match self.fold {
            Fold::ListFor(wanted) if machine.long_loops > 0 => self.gathered.sift(value, wanted, budget)?,
            Fold::List | Fold::ListFor(_) => self.gathered.push(value, budget)?,
            Fold::Sum => self.total = arithmetic(Operator::Add, &self.total, as_operand(&value).at(place)?, budget)?,
            Fold::Count => self.total = arithmetic(Operator::Add, &self.total, &Value::int(1), budget)?,
            Fold::First => {
                self.total = value;
                return Ok(ControlFlow::Break(()));
            }
            Fold::Any | Fold::All if value.as_bool().at(place)? == (self.fold == Fold::Any) => {
                return Ok(ControlFlow::Break(()));
            }
            Fold::Any | Fold::All => {}
        }
        Ok(ControlFlow::Continue(()))
    }
}

/// A `for`, and the steps after it.
#[derive(Clone, Copy)]
struct Clause<'c> {
    names: usize,
    list: &'c Code,
    rest: &'c [Step],
}

/// The steps that one evaluator has taken over some of a loop's items.
#[derive(Default)]
struct Pace {
    items: u64,
    steps: u64,
}

impl Pace {
    fn add(&mut self, steps: u64) {
        self.items += 1;
        self.steps += steps;
    }

    fn average(&self) -> u64 {
        self.steps / self.items.max(1)
    }

    /// Whether to go on at this pace for the items that are left.
    fn is_worthwhile(&self, other: &Self, left: usize, budget: &Budget) -> bool {
        let is_slower = other.items >= FEWEST_SAMPLES && self.average() > 20 + other.average();
        !is_slower && budget.foresee(self.average().saturating_mul(left as u64)).is_ok()
    }
}

impl Machine<'_> {
    pub(super) fn fold(&mut self, fold: Fold, item: &Code, steps: &[Step]) -> Result<Value> {
        let mut outcome = Outcome { fold, item, gathered: Gathering::default(), total: Value::int(0) };
        let has_stopped = self.each(steps, &mut outcome)?.is_break();
        match fold {
            Fold::List | Fold::ListFor(_) => outcome.gathered.into_list().charged(&self.budget),
            Fold::First if !has_stopped => Err(nothing_first()),
            Fold::Sum | Fold::Count | Fold::First => Ok(outcome.total),
            Fold::Any | Fold::All => Ok(Value::Bool(has_stopped == (fold == Fold::Any))),
        }
    }

    fn each(&mut self, steps: &[Step], outcome: &mut Outcome) -> Flow {
        match steps {
            [] => {
                let value = self.eval(outcome.item)?;
                outcome.take(value, self)
            }
            [Step::If(condition), rest @ ..] if self.test(condition)? => self.each(rest, outcome),
            [Step::If(_), ..] => Ok(ControlFlow::Continue(())),
            [Step::For { names, list }, rest @ ..] => self.go_through(Clause { names: *names, list, rest }, outcome),
        }
    }

    fn go_through(&mut self, clause: Clause, outcome: &mut Outcome) -> Flow {
        let list = self.eval(clause.list)?;
        let list = list.as_list().at(&clause.list.place)?;
        let stops_early = matches!(outcome.fold, Fold::Any | Fold::All | Fold::First);
        self.budget.foresee(if stops_early { 0 } else { 2 * list.len() as u64 }).at(&clause.list.place)?;
        if let List::Arranged(arrangements) = &**list {
            self.long_loops += 1;
            let flow = self.go_through_many(arrangements, clause, outcome);
            self.long_loops -= 1;
            return flow;
        }
        for item in list.iter() {
            if self.go_on_with(item, clause, outcome)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    #[inline]
    fn go_on_with(&mut self, item: Value, clause: Clause, outcome: &mut Outcome) -> Flow {
        self.budget.step(2)?;
        let height = self.stack.len();
        self.unpack(item, clause.names).at(&clause.list.place)?;
        let flow = self.each(clause.rest, outcome);
        self.stack.truncate(height);
        flow
    }

    #[inline(never)]
    fn go_through_many(&mut self, arrangements: &Arrangements, clause: Clause, outcome: &mut Outcome) -> Flow {
        let mut lane = None;
        let mut general = Pace::default();
        let mut light = Pace::default();
        let mut given = Vec::new();
        for index in 0..arrangements.listing.len() {
            if index == SAMPLED {
                lane = Lane::new(arrangements, clause.names, clause.rest, outcome.item, self);
                general = Pace::default();
            }
            let is_sample = index % SAMPLED == 0;
            if is_sample && !light.is_worthwhile(&general, arrangements.listing.len() - index, &self.budget) {
                lane = None;
            }
            let mut wasted = 0;
            if !is_sample && let Some(lane) = &mut lane {
                given.clear();
                let is_done = lane.give(index, &mut given).is_some();
                self.budget.step(lane.steps())?;
                if is_done {
                    light.add(lane.steps());
                    for value in given.drain(..) {
                        if outcome.take(value, self)?.is_break() {
                            return Ok(ControlFlow::Break(()));
                        }
                    }
                    continue;
                }
                wasted = lane.steps();
            }
            let before = self.budget.steps_spent();
            if self.go_on_with(arrangements.at(index), clause, outcome)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            let steps = self.budget.steps_spent() - before;
            if wasted > 0 { light.add(wasted + steps) } else { general.add(steps) }
        }
        Ok(ControlFlow::Continue(()))
    }
}
