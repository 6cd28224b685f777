//! A model's rules lowered to machine words, for positions that are all small whole numbers.
//!
//! It gives up on a position at the first thing out of the ordinary, an error included, and the
//! general evaluator then starts that position afresh.

use super::positions::word;
use super::rules::{Model, Move};
use crate::expr::whole::{Lowering, Test, Whole, Wholes};
use crate::expr::{Code, Machine};
use crate::solver::Turn;

pub struct FastRules {
    pub moves: Vec<FastMove>,
    /// Where the model has none, play ends when no move is left.
    pub end: Option<Test>,
    pub drawn: Test,
    /// Where the model has none, every move has its weight.
    pub chance: Option<Test>,
    pub always: Test,
}

pub struct FastMove {
    pub fors: Vec<Wholes>,
    pub when: Test,
    /// The new value of every state variable.
    pub set: Vec<Whole>,
    pub cost: Whole,
    pub weight: Whole,
    /// The steps that trying it once takes.
    pub steps: u64,
}

/// One position's moves, before they are known to be complete.
#[derive(Default)]
pub struct Scratch {
    locals: Vec<i64>,
    /// The state after each move, one after another. It only grows, to save clearing it.
    states: Vec<i32>,
    /// The cost and weight of each move.
    terms: Vec<(i64, i64)>,
    has_weights: bool,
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
        let width = model.shape.fields.len();
        let mut condition = |code: &Option<Code>| match code {
            Some(code) => Lowering::new(machine, width).test(code).map(Some),
            None => Some(None),
        };
        let end = condition(&model.end)?;
        let always = condition(&model.always)?.unwrap_or(Test::Constant(true));
        let drawn = condition(&model.drawn)?.unwrap_or(Test::Constant(false));
        let chance = condition(&model.chance)?;
        let moves = model.moves.iter().map(|rule| FastMove::lower(rule, machine, width)).collect::<Option<_>>()?;
        Some(Self { moves, end, drawn, chance, always })
    }

    /// Whose turn it is, given a way to test a condition. It may yet prove that no move is left.
    #[inline(always)]
    pub fn turn(&self, mut holds: impl FnMut(&Test) -> Option<bool>) -> Option<Turn> {
        if !holds(&self.always)? {
            None
        } else if holds(&self.drawn)? {
            Some(Turn::Drawn)
        } else if self.end.as_ref().map_or(Some(false), &mut holds)? {
            Some(Turn::End)
        } else if self.chance.as_ref().map_or(Some(false), &mut holds)? {
            Some(Turn::Chance)
        } else {
            Some(Turn::Player)
        }
    }

    /// Lists a position's moves.
    #[inline]
    pub fn expand(&self, state: &[i32], scratch: &mut Scratch) -> Option<Turn> {
        scratch.locals.clear();
        state.iter().for_each(|word| scratch.locals.push(i64::from(*word)));
        scratch.terms.clear();
        scratch.steps = 0;
        let turn = self.turn(|test| test.eval(&scratch.locals))?;
        if turn.is_end() {
            return Some(turn);
        }
        scratch.has_weights = turn == Turn::Chance || self.chance.is_none();
        for rule in &self.moves {
            if rule.fors.is_empty() { rule.attempt(scratch) } else { rule.each(&rule.fors, scratch) }?;
        }
        Some(if self.end.is_none() && scratch.terms.is_empty() { Turn::End } else { turn })
    }
}

impl FastMove {
    fn lower(rule: &Move, machine: &mut Machine, width: usize) -> Option<Self> {
        let mut lowering = Lowering::new(machine, width);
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
            self.each(inner, scratch)?;
            if scratch.steps >= MOST_STEPS {
                return None;
            }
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
            let weight = if scratch.has_weights { self.weight.eval(&scratch.locals)? } else { 1 };
            scratch.terms.push((self.cost.eval(&scratch.locals)?, weight));
        }
        Some(())
    }
}
