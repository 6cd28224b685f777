//! A model as the solvers see it.

use super::fast::{FastRules, Scratch};
use super::lattice::Rows;
use super::positions::Positions;
use super::rules::{Model, Move};
use crate::base::diagnostic::{At, Diagnostic, Kind, Result};
use crate::expr::whole::Lowering;
use crate::expr::{Code, Machine, Value};
use crate::number::Rational;
use crate::solver::{Id, Lattice, Moves, Rules, Turn};

/// What one draw knows of a model's positions.
pub struct Board {
    positions: Positions,
    fast: Option<Rows>,
    scratch: Scratch,
    /// The state being put together by the general evaluator.
    words: Vec<i32>,
    positive_costs: bool,
}

impl Board {
    pub fn new(model: &Model, machine: &mut Machine) -> Self {
        let width = model.shape.fields.len();
        let positive_costs = model.moves.iter().all(|rule| {
            let mut lowering = Lowering::new(machine, width + rule.fors.len());
            rule.cost.as_ref().is_none_or(|cost| {
                lowering.constant(cost).is_some_and(|cost| cost.as_rational().is_ok_and(|cost| *cost > Rational::ZERO))
            })
        });
        Self {
            positions: Positions::new(width),
            fast: FastRules::lower(model, machine).map(Rows::new),
            scratch: Scratch::default(),
            words: Vec::new(),
            positive_costs,
        }
    }
}

pub struct Play<'a, 'p> {
    pub model: &'a Model,
    pub board: &'a mut Board,
    pub machine: &'a mut Machine<'p>,
}

/// Calls `visit` with the values of its `for`s on the frame, wherever a move is allowed.
fn each_allowed(
    rule: &Move,
    fors: &[Code],
    machine: &mut Machine,
    visit: &mut dyn FnMut(&mut Machine) -> Result<()>,
) -> Result<()> {
    let Some((code, inner)) = fors.split_first() else {
        machine.budget.step(2)?;
        return if rule.when.as_ref().map_or(Ok(true), |when| machine.test(when))? { visit(machine) } else { Ok(()) };
    };
    let list = machine.eval(code)?;
    let list = list.as_list().at(&code.place)?;
    machine.budget.foresee(2 * list.len() as u64).at(&code.place)?;
    list.iter().try_for_each(|value| machine.with_local(value, |machine| each_allowed(rule, inner, machine, visit)))
}

fn holds(condition: &Option<Code>, machine: &mut Machine) -> Result<bool> {
    condition.as_ref().map_or(Ok(false), |condition| machine.test(condition))
}

fn fraction(code: &Option<Code>, machine: &mut Machine) -> Result<Rational> {
    code.as_ref().map_or(Ok(Rational::ONE), |code| machine.eval(code)?.as_rational().cloned().at(&code.place))
}

impl Play<'_, '_> {
    pub fn intern(&mut self, state: impl Iterator<Item = Value>) -> Result<Id> {
        let positions = &mut self.board.positions;
        let words = &mut self.board.words;
        let budget = &self.machine.budget;
        words.clear();
        state.into_iter().try_for_each(|value| positions.encode(&value, words, budget))?;
        positions.intern(words, budget)
    }

    pub fn position(&self, position: Id) -> Value {
        Value::position(&self.model.shape, self.board.positions.state(position))
    }

    /// The names of the moves from a position that is not an end.
    pub fn labels(&mut self, position: Id) -> Result<Vec<Value>> {
        let width = self.model.shape.fields.len();
        let mut labels = Vec::new();
        self.machine.with_frame(self.board.positions.state(position), |machine| {
            self.model.moves.iter().try_for_each(|rule| {
                each_allowed(rule, &rule.fors, machine, &mut |machine| {
                    let values = &machine.locals()[width..];
                    labels.push(if values.is_empty() {
                        rule.name.clone()
                    } else {
                        Value::list([&rule.name].into_iter().chain(values).cloned())
                    });
                    machine.budget.step(8)
                })
            })
        })?;
        Ok(labels)
    }

    #[inline(never)]
    fn expand_generally(&mut self, position: Id, moves: &mut Moves) -> Result<Turn> {
        let model = self.model;
        let Board { positions, words, .. } = &mut *self.board;
        self.machine.with_frame(positions.state(position), |machine| {
            machine.budget.step(10 + machine.locals().iter().map(Value::bytes).sum::<u64>() / 16)?;
            if let Some(always) = &model.always
                && !machine.test(always)?
            {
                let position = Value::position(&model.shape, positions.state(position)).brief();
                return Err(Diagnostic::new(
                    Kind::IllPosed,
                    format!("play reaches {position}, where `always` does not hold"),
                )
                .at(&always.place));
            } else if holds(&model.drawn, machine)? {
                return Ok(Turn::Drawn);
            } else if holds(&model.end, machine)? {
                return Ok(Turn::End);
            }
            let turn = if holds(&model.chance, machine)? { Turn::Chance } else { Turn::Player };
            let has_weights = turn == Turn::Chance || model.chance.is_none();
            let mut count = 0u64;
            for rule in &model.moves {
                each_allowed(rule, &rule.fors, machine, &mut |machine| {
                    words.clear();
                    for (index, change) in rule.set.iter().enumerate() {
                        let value = change.as_ref().map_or_else(|| Ok(None), |code| machine.eval(code).map(Some))?;
                        positions.encode(value.as_ref().unwrap_or(&machine.locals()[index]), words, &machine.budget)?;
                    }
                    count += 1;
                    machine.budget.hold(32 * count)?;
                    moves.push(
                        positions.intern(words, &machine.budget)?,
                        fraction(&rule.cost, machine)?,
                        if has_weights { fraction(&rule.weight, machine)? } else { Rational::ONE },
                    );
                    Ok(())
                })?;
            }
            Ok(if model.end.is_none() && count == 0 { Turn::End } else { turn })
        })
    }
}

impl Rules for Play<'_, '_> {
    #[inline]
    fn expand(&mut self, position: Id, moves: &mut Moves) -> Result<Turn> {
        let Board { positions, fast, scratch, .. } = &mut *self.board;
        let Some(turn) = fast.as_ref().and_then(|fast| fast.rules.expand(positions.wholes(position)?, scratch)) else {
            let expanded = self.expand_generally(position, moves);
            return expanded.map_err(|error| {
                if error.kind() == Kind::IllPosed {
                    error
                } else if error.kind() == Kind::Budget && position > 100 {
                    error.note(format!("play had reached {}; make sure that it ends", self.describe(position)))
                } else {
                    error.note(format!("at the position {}", self.describe(position)))
                }
            });
        };
        let budget = &self.machine.budget;
        budget.step(scratch.steps)?;
        for (state, cost, weight) in scratch.moves(self.model.shape.fields.len()) {
            moves.push_small(positions.intern(state, budget)?, cost, weight);
        }
        Ok(turn)
    }

    fn has_chance(&self) -> bool {
        self.model.chance.is_some()
    }

    fn coordinates(&self, position: Id) -> Option<&[i32]> {
        self.board.positions.wholes(position)
    }

    fn lattice(&mut self) -> Option<&mut dyn Lattice> {
        Some(self.board.fast.as_mut()?)
    }

    fn costs_are_positive(&self) -> bool {
        self.board.positive_costs
    }

    fn last_move_wins(&self) -> bool {
        self.model.last_move_wins
    }

    fn describe(&self, position: Id) -> String {
        self.position(position).brief()
    }

    fn describe_moves(&mut self, position: Id) -> Result<Vec<String>> {
        Ok(self.labels(position)?.iter().map(describe_move).collect())
    }
}

/// "take 2"
pub fn describe_move(label: &Value) -> String {
    let words = label.as_list().map_or_else(|_| vec![label.clone()], |parts| parts.iter().take(10).collect());
    crate::base::diagnostic::shortened(&words.iter().map(crate::expr::print::typed).collect::<Vec<_>>().join(" "), 60)
}
