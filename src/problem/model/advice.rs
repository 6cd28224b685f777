//! The questions about best play: what a position is worth, and which moves get that.

use super::labels::{Asker, labels, named, picked};
use crate::base::diagnostic::{Result, error};
use crate::expr::Value;
use crate::expr::print::typed;
use crate::number::Number;
use crate::solver::{Aim, Goal, Id, Standing, Worth};

/// Each aim goes by the name of the question that gives a position's worth.
const AIMS: [(&str, Aim); 4] = [
    ("result", Aim::Result),
    ("margin", Aim::Margin),
    ("max_expected", Aim::Expected(Goal::Most)),
    ("min_expected", Aim::Expected(Goal::Least)),
];

/// The same solver, unless its rules give chance a turn.
pub fn for_two_players<'b, 's, 'a, 'p>(solver: &'b mut Asker<'s, 'a, 'p>) -> Result<&'b mut Asker<'s, 'a, 'p>> {
    let model = solver.rules.model;
    if model.chance.is_some() {
        return Err(error!("this asks about two players who alternate, and `{}` has `chance`", model.shape.name)
            .hint("ask `max_expected` or `min_expected`, or take `chance` out"));
    }
    Ok(solver)
}

fn check_rules(solver: &mut Asker, aim: Aim) -> Result<()> {
    let model = solver.rules.model;
    match aim {
        Aim::Result | Aim::Margin => for_two_players(solver).map(drop),
        Aim::Expected(_) if model.chance.is_none() && model.moves.iter().any(|rule| rule.weight.is_some()) => {
            Err(error!("the moves of `{}` have weights, but it does not say where chance picks", model.shape.name)
                .hint("add a condition such as `chance: rolling`; if chance always picks, ask `expected_cost`"))
        }
        Aim::Expected(_) => Ok(()),
    }
}

fn aim_named(solver: &mut Asker, name: &Value) -> Result<Aim> {
    let Some((_, aim)) = AIMS.iter().find(|(own, _)| Value::text(*own) == *name) else {
        return Err(error!("{} is not something to play for", name.brief())
            .choices(&format!("'{}'", typed(name)), AIMS.map(|(own, _)| format!("'{own}'"))));
    };
    check_rules(solver, *aim).map(|()| *aim)
}

fn value(worth: Worth, aim: Aim) -> Value {
    match worth {
        Worth::Standing(Standing::Win) => Value::text("win"),
        Worth::Standing(Standing::Loss) => Value::text("lose"),
        Worth::Standing(_) => Value::text("draw"),
        Worth::Total(total) => total.into(),
        Worth::Endless => Number::Infinite { negative: aim == Aim::Expected(Goal::Most) }.into(),
    }
}

pub fn worth(solver: &mut Asker, position: Id, aim: Aim) -> Result<Value> {
    check_rules(solver, aim)?;
    solver.worth(position, aim).map(|worth| value(worth, aim))
}

pub fn move_values(solver: &mut Asker, position: Id, aim: &Value) -> Result<Value> {
    let aim = aim_named(solver, aim)?;
    let worths = solver.move_worths(position, aim)?;
    let rows = labels(solver, position)?.into_iter().zip(worths);
    Ok(Value::list(rows.map(|(label, worth)| Value::list([label, value(worth, aim)]))))
}

pub fn best_moves(solver: &mut Asker, position: Id, aim: &Value) -> Result<Value> {
    let aim = aim_named(solver, aim)?;
    let best = solver.best_moves(position, aim)?;
    picked(solver, position, &best)
}

pub fn best_line(solver: &mut Asker, start: Id, aim: &Value) -> Result<Value> {
    let aim = aim_named(solver, aim)?;
    let line = solver.best_line(start, aim)?;
    named(solver, start, &line)
}

pub fn best_strategy(solver: &mut Asker, start: Id, aim: &Value) -> Result<Value> {
    let aim = aim_named(solver, aim)?;
    let mut rows = Vec::new();
    let mut bytes = 0;
    for (position, index) in solver.best_strategy(start, aim)? {
        let row = Value::list([solver.rules.position(position), labels(solver, position)?.swap_remove(index)]);
        bytes += row.bytes();
        solver.budget.hold(bytes)?;
        rows.push(row);
    }
    Ok(Value::list(rows))
}
