//! A model's rules lowered to machine words, for positions that are all small whole numbers.
//!
//! It gives up on a position at the first thing out of the ordinary, an error included, and the
//! general evaluator then starts that position afresh.

use super::positions::word;
use super::rules::{Model, Move};
use crate::expr::Machine;
use crate::expr::whole::{Lowering, Test, Whole, Wholes};

pub struct FastRules {
    moves: Vec<FastMove>,
    end: Test,
    always: Test,
}

struct FastMove {
    fors: Vec<Wholes>,
    when: Test,
    /// The new value of every state variable.
    set: Vec<Whole>,
    cost: Whole,
    weight: Whole,
    /// The steps that trying it once takes.
    steps: u64,
}

/// One position's moves, before they are known to be complete.
#[derive(Default)]
pub struct Scratch {
    locals: Vec<i64>,
    /// The state after each move, one after another. It only grows, to save clearing it.
    states: Vec<i32>,
    /// The cost and weight of each move.
    terms: Vec<(i64, i64)>,
    pub steps: u64,
}

impl Scratch {
    /// Each move's new state, cost and weight.
    #[inline]
    pub fn moves(&self, width: usize) -> impl ExactSizeIterator<Item = (&[i32], i64, i64)> {
        let found = move |(index, (cost, weight)): (usize, &(i64, i64))| {
            (&self.states[index * width..][..width], *cost, *weight)
        };
        self.terms.iter().enumerate().map(found)
    }
}

/// A position with more moves to try than this is left to the evaluator, which counts as it goes.
const MOST_STEPS: u64 = 1 << 22;

impl FastRules {
    pub fn lower(model: &Model, machine: &mut Machine) -> Option<Self> {
        let mut lowering = Lowering { machine, locals: model.shape.fields.len(), size: 0 };
        let end = model.end.as_ref().map_or(Some(Test::Constant(false)), |code| lowering.test(code))?;
        let always = model.always.as_ref().map_or(Some(Test::Constant(true)), |code| lowering.test(code))?;
        let moves = model.moves.iter().map(|rule| FastMove::lower(rule, &mut lowering)).collect::<Option<_>>()?;
        Some(Self { moves, end, always })
    }

    /// Lists a position's moves, and says whether it meets `end`.
    #[inline]
    pub fn expand(&self, state: &[i32], scratch: &mut Scratch) -> Option<bool> {
        scratch.locals.clear();
        state.iter().for_each(|word| scratch.locals.push(i64::from(*word)));
        scratch.terms.clear();
        scratch.steps = 0;
        self.always.eval(&scratch.locals).filter(|holds| *holds)?;
        if self.end.eval(&scratch.locals)? {
            return Some(true);
        }
        for rule in &self.moves {
            if rule.fors.is_empty() { rule.attempt(scratch) } else { rule.each(&rule.fors, scratch) }?;
        }
        Some(false)
    }
}

impl FastMove {
    fn lower(rule: &Move, outer: &mut Lowering) -> Option<Self> {
        let mut lowering = Lowering { machine: outer.machine, locals: outer.locals, size: 0 };
        let mut fors = Vec::new();
        for list in &rule.fors {
            fors.push(lowering.wholes(list)?);
            lowering.locals += 1;
        }
        let unchanged = |local| Some(Whole::Linear { local, times: 1, plus: 0 });
        Some(Self {
            when: rule.when.as_ref().map_or(Some(Test::Constant(true)), |code| lowering.test(code))?,
            set: rule
                .set
                .iter()
                .zip(0..)
                .map(|(code, local)| code.as_ref().map_or(unchanged(local), |code| lowering.whole(code)))
                .collect::<Option<_>>()?,
            cost: rule.cost.as_ref().map_or(Some(Whole::Constant(1)), |code| lowering.whole(code))?,
            weight: rule.weight.as_ref().map_or(Some(Whole::Constant(1)), |code| lowering.whole(code))?,
            steps: 1 + lowering.size / 4,
            fors,
        })
    }

    fn each(&self, fors: &[Wholes], scratch: &mut Scratch) -> Option<()> {
        let Some((list, inner)) = fors.split_first() else { return self.attempt(scratch) };
        let with = |value: i64, scratch: &mut Scratch| {
            scratch.locals.push(value);
            scratch.steps += 1;
            self.each(inner, scratch).filter(|()| scratch.steps < MOST_STEPS)?;
            scratch.locals.pop().map(drop)
        };
        match list {
            Wholes::Range(first, last) => {
                (first.eval(&scratch.locals)?..=last.eval(&scratch.locals)?).try_for_each(|value| with(value, scratch))
            }
            Wholes::Items(items) => items.iter().try_for_each(|item| with(item.eval(&scratch.locals)?, scratch)),
        }
    }

    #[inline(always)]
    fn attempt(&self, scratch: &mut Scratch) -> Option<()> {
        scratch.steps += self.steps;
        if self.when.eval(&scratch.locals)? {
            let start = scratch.terms.len() * self.set.len();
            if scratch.states.len() < start + self.set.len() {
                scratch.states.resize(start + self.set.len(), 0);
            }
            for (slot, value) in scratch.states[start..].iter_mut().zip(&self.set) {
                *slot = word(value.eval(&scratch.locals)?)?;
            }
            scratch.terms.push((self.cost.eval(&scratch.locals)?, self.weight.eval(&scratch.locals)?));
        }
        Some(())
    }
}
