//! A model's lowered rules for a run of states at a time, as a sweep wants them.

use super::fast::{FastMove, FastRules};
use crate::expr::whole::{Whole, Wholes};
use crate::number::Progression;
use crate::solver::{Lattice, Run, Turn};

/// A state with more moves to try than this is left to the graph.
const MOST_STEPS: u64 = 1 << 16;

pub struct Rows {
    pub rules: FastRules,
    scratch: Scratch,
}

#[derive(Default)]
struct Scratch {
    locals: Vec<Progression>,
    /// One for each move of the run.
    costs: Vec<Cost>,
}

enum Cost {
    Steady(Progression),
    /// It must be worked out for each state, by the rule with this index and from these locals.
    Uneven(usize, Vec<Progression>),
}

impl Rows {
    pub fn new(rules: FastRules) -> Self {
        Self { rules, scratch: Scratch::default() }
    }
}

impl Lattice for Rows {
    fn moves(&mut self, states: &[Progression], run: &mut Run) -> Option<()> {
        let scratch = &mut self.scratch;
        scratch.locals.clear();
        scratch.locals.extend_from_slice(states);
        scratch.costs.clear();
        run.targets.clear();
        run.steps = 1;
        run.turn = self.rules.turn(|test| test.along(states, &mut run.length))?;
        if run.turn.is_end() {
            return Some(());
        }
        for (index, rule) in self.rules.moves.iter().enumerate() {
            scratch.each(index, rule, &rule.fors, run)?;
        }
        if self.rules.end.is_none() && run.targets.is_empty() {
            run.turn = Turn::End;
        }
        Some(())
    }

    fn costs(&self, length: usize, costs: &mut Vec<i32>) -> Option<()> {
        for cost in &self.scratch.costs {
            match cost {
                Cost::Steady(cost) => {
                    i32::try_from(cost.term(length - 1)?).ok()?;
                    let first = i32::try_from(cost.first).ok()?;
                    let step = cost.step as i32;
                    costs.extend((0..length as i32).map(|index| first.wrapping_add(step.wrapping_mul(index))));
                }
                Cost::Uneven(rule, locals) => uneven_costs(&self.rules.moves[*rule].cost, locals, length, costs)?,
            }
        }
        Some(())
    }
}

fn uneven_costs(cost: &Whole, along: &[Progression], length: usize, costs: &mut Vec<i32>) -> Option<()> {
    let mut locals = vec![0; along.len()];
    for index in 0..length {
        for (local, values) in locals.iter_mut().zip(along) {
            *local = values.term(index)?;
        }
        costs.push(cost.eval(&locals)?.try_into().ok()?);
    }
    Some(())
}

impl Scratch {
    fn each(&mut self, index: usize, rule: &FastMove, fors: &[Wholes], run: &mut Run) -> Option<()> {
        let Some((list, inner)) = fors.split_first() else { return self.attempt(index, rule, run) };
        let with = |scratch: &mut Self, value: Progression, run: &mut Run| {
            scratch.locals.push(value);
            run.steps += 1;
            scratch.each(index, rule, inner, run)?;
            scratch.locals.pop();
            (run.steps < MOST_STEPS).then_some(())
        };
        match list {
            Wholes::Range(first, last) => {
                let first = first.along(&self.locals, &mut run.length)?;
                let span = last.along(&self.locals, &mut run.length)?.minus(first)?.fixed(&mut run.length);
                (0..=span).try_for_each(|offset| with(self, first.plus(Progression::constant(offset))?, run))
            }
            Wholes::Items(items) => items.iter().try_for_each(|item| {
                let value = item.along(&self.locals, &mut run.length)?;
                with(self, value, run)
            }),
        }
    }

    #[inline]
    fn attempt(&mut self, index: usize, rule: &FastMove, run: &mut Run) -> Option<()> {
        run.steps += rule.steps;
        if !rule.when.along(&self.locals, &mut run.length)? {
            return Some(());
        }
        for value in &rule.set {
            run.targets.push(value.along(&self.locals, &mut run.length)?);
        }
        // No sweep uses a weight, but one that has no value must be found out.
        rule.weight.along(&self.locals, &mut run.length)?;
        let mut steady = run.length;
        let cost = rule.cost.along(&self.locals, &mut steady);
        self.costs.push(match cost {
            Some(cost) if steady == run.length => Cost::Steady(cost),
            _ => Cost::Uneven(index, self.locals.clone()),
        });
        Some(())
    }
}
