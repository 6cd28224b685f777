//! The functions that ask a solver about a position.

use std::cell::RefCell;

use hashbrown::{HashMap, HashSet};
use indexmap::IndexMap;

use super::labels::{Asker, labels, named, picked};
use super::play::{Board, Play, describe_move};
use super::rules::Model;
use super::{advice, cycle};
use crate::base::diagnostic::{Diagnostic, Kind, Result, counted, error, undefined};
use crate::expr::{Binding, Host, Machine, Value};
use crate::number::Rational;
use crate::solver::{Aim, Goal, Id, Rules, Solver, Tables};

/// The position asked about, and the second argument if there is one.
type Solve = fn(&mut Asker, Id, &Value) -> Result<Value>;

static QUESTIONS: [(&str, usize, Solve); 31] = [
    ("moves", 1, |solver, p, _| labels(solver, p).map(Value::list)),
    ("ended", 1, |solver, p, _| solver.is_end(p).map(Value::Bool)),
    ("play", 2, |solver, p, path| {
        follow(solver, p, path).map(|line| solver.rules.position(line.last().map_or(p, |(to, _)| *to)))
    }),
    ("line", 2, line),
    ("reachable", 1, |solver, p, _| solver.reachable(p).and_then(|all| positions(solver, &all))),
    ("count_paths", 1, |solver, p, _| solver.count_paths(p).map(Value::from)),
    ("min_cost", 1, |solver, p, _| solver.best_cost(p, Goal::Least).map(Value::from)),
    ("max_cost", 1, |solver, p, _| solver.best_cost(p, Goal::Most).map(Value::from)),
    ("count_best", 1, |solver, p, _| solver.count_best(p).map(Value::from)),
    ("best_path", 1, |solver, p, _| solver.best_path(p).and_then(|path| named(solver, p, &path))),
    ("best_paths", 1, |solver, p, _| {
        solver.best_paths(p)?.iter().map(|path| named(solver, p, path)).collect::<Result<Vec<_>>>().map(Value::list)
    }),
    ("path_cost", 2, path_cost),
    ("steps", 1, |solver, p, _| solver.finish(p).map(|(steps, _)| Value::int(steps.into()))),
    ("final", 1, |solver, p, _| solver.finish(p).map(|(_, end)| solver.rules.position(end))),
    ("trace", 1, |solver, p, _| solver.trace(p).and_then(|trace| positions(solver, &trace))),
    ("after", 2, after),
    ("cycle", 1, repeats),
    ("wins", 1, |solver, p, _| advice::for_two_players(solver)?.wins(p).map(Value::Bool)),
    ("winning_moves", 1, |solver, p, _| {
        advice::for_two_players(solver)?.winning_moves(p).and_then(|winning| picked(solver, p, &winning))
    }),
    ("best_play", 1, |solver, p, _| best_play(advice::for_two_players(solver)?, p)),
    ("grundy", 1, grundy),
    ("result", 1, |solver, p, _| advice::worth(solver, p, Aim::Result)),
    ("margin", 1, |solver, p, _| advice::worth(solver, p, Aim::Margin)),
    ("max_expected", 1, |solver, p, _| advice::worth(solver, p, Aim::Expected(Goal::Most))),
    ("min_expected", 1, |solver, p, _| advice::worth(solver, p, Aim::Expected(Goal::Least))),
    ("move_values", 2, advice::move_values),
    ("best_moves", 2, advice::best_moves),
    ("best_line", 2, advice::best_line),
    ("best_strategy", 2, advice::best_strategy),
    // One calculation answers both; `Models::ask` remembers it and picks the half.
    ("outcomes", 1, prospects),
    ("expected_cost", 1, prospects),
];

pub fn questions() -> IndexMap<String, Binding> {
    QUESTIONS
        .iter()
        .enumerate()
        .map(|(index, (name, arguments, _))| (name.to_string(), Binding::Question(index, *arguments)))
        .collect()
}

/// One draw's tables for each of a problem's models.
pub struct Models<'p> {
    models: &'p [Model],
    known: Vec<RefCell<Option<Box<Known>>>>,
}

struct Known {
    board: Board,
    tables: Tables,
    prospects: HashMap<Id, Value>,
}

impl<'p> Models<'p> {
    pub fn new(models: &'p [Model]) -> Self {
        Self { models, known: models.iter().map(|_| RefCell::default()).collect() }
    }
}

impl Host for Models<'_> {
    fn ask(&self, machine: &mut Machine, question: usize, arguments: &[Value]) -> Result<Value> {
        let (name, _, answer) = &QUESTIONS[question];
        let Value::Position(position) = &arguments[0] else {
            let example = self.models.first().map(|model| {
                format!(
                    "ask about a model's position, as in `{name}({}({}))`",
                    model.shape.name,
                    model.shape.fields.join(", ")
                )
            });
            return Err(arguments[0]
                .is_not("a position")
                .hint(example.unwrap_or_else(|| "state the rules under `models` first".into())));
        };
        let model = &self.models[position.shape.index];
        let mut known = self.known[position.shape.index].try_borrow_mut().map_err(|_| {
            error!("the rules of `{}` ask about `{0}` itself", model.shape.name)
                .hint("rules may ask only about other models")
        })?;
        let known = known.get_or_insert_with(|| {
            Box::new(Known { board: Board::new(model, machine), tables: Tables::default(), prospects: HashMap::new() })
        });
        let budget = machine.budget.clone();
        budget.step(10)?;
        let mut rules = Play { model, board: &mut known.board, machine };
        let start = rules.intern(position.state.iter())?;
        let mut solver = Solver { rules: &mut rules, tables: &mut known.tables, budget: &budget };
        let mut ask = || answer(&mut solver, start, &arguments[arguments.len() - 1]);
        let Some(half) = ["outcomes", "expected_cost"].iter().position(|chance| chance == name) else { return ask() };
        if !known.prospects.contains_key(&start) {
            let both = ask()?;
            budget.keep(both.bytes())?;
            known.prospects.insert(start, both);
        }
        Ok(known.prospects[&start].as_list()?.at(half))
    }
}

fn positions(solver: &Asker, all: &[Id]) -> Result<Value> {
    let mut bytes = 0;
    let position = |id: &Id| {
        let position = solver.rules.position(*id);
        bytes += position.bytes();
        solver.budget.step(position.bytes() / 8).and(solver.budget.hold(bytes)).map(|()| position)
    };
    all.iter().map(position).collect::<Result<Vec<_>>>().map(Value::list)
}

/// Where each move of a path leads, and what it costs.
fn follow(solver: &mut Asker, mut position: Id, path: &Value) -> Result<Vec<(Id, Rational)>> {
    let mut line = Vec::new();
    for label in path.as_list()?.iter() {
        let Some(index) = labels(solver, position)?.iter().position(|allowed| *allowed == label) else {
            let why = if solver.is_end(position)? { "comes after play has ended" } else { "is not allowed there" };
            let error =
                Diagnostic::new(Kind::Illegal, format!("move {}, {}, {why}", line.len() + 1, describe_move(&label)));
            return Err(error
                .note(format!("the position is {}", solver.rules.describe(position)))
                .hint("a path is a list of moves, such as `['pass', ['take', 2]]`"));
        };
        line.push(solver.moves(position)?.swap_remove(index));
        position = line[line.len() - 1].0;
    }
    Ok(line)
}

fn path_cost(solver: &mut Asker, start: Id, path: &Value) -> Result<Value> {
    let line = follow(solver, start, path)?;
    if !solver.is_end(line.last().map_or(start, |(to, _)| *to))? {
        return Err(Diagnostic::new(
            Kind::Illegal,
            format!("play has not ended after {}", counted(line.len(), "move")),
        )
        .hint("`line` follows a path that is unfinished"));
    }
    line.iter().try_fold(Rational::ZERO, |total, (_, cost)| total.plus(cost, solver.budget)).map(Value::from)
}

fn line(solver: &mut Asker, start: Id, path: &Value) -> Result<Value> {
    let rows = follow(solver, start, path)?.into_iter().zip(path.as_list()?.iter());
    Ok(Value::list(rows.map(|((to, cost), label)| Value::list([label, solver.rules.position(to), cost.into()]))))
}

fn after(solver: &mut Asker, start: Id, steps: &Value) -> Result<Value> {
    let steps = steps.as_integer()?;
    if steps.is_negative() {
        return Err(undefined(format!("a process cannot run for {steps} steps")));
    }
    let small = steps.small().and_then(|steps| usize::try_from(steps).ok()).unwrap_or(usize::MAX);
    let run = solver.run(start, small)?;
    let index = match run.returns_to {
        Some(first) => first + (steps.numerator() - first) % (run.positions.len() - first),
        None => run.positions.len() - 1,
    };
    solver.is_end(run.positions[index])?;
    Ok(solver.rules.position(run.positions[index]))
}

fn repeats(solver: &mut Asker, start: Id, _: &Value) -> Result<Value> {
    let run = solver.run(start, usize::MAX)?;
    let at = |index: usize| solver.rules.position(run.positions[index]);
    solver.budget.step(run.positions.len() as u64 * at(0).bytes() / 4)?;
    let shifted = match run.returns_to {
        Some(_) => None,
        None => cycle::shifted_repeat((0..run.positions.len()).map(at)),
    };
    let (first, length, again) = match (run.returns_to, shifted) {
        (Some(first), _) => (first, run.positions.len() - first, first),
        (None, Some((first, length))) => (first, length, first + length),
        (None, None) => {
            return Err(Diagnostic::new(
                Kind::IllPosed,
                format!("play from {} ends before it repeats", solver.rules.describe(start)),
            ));
        }
    };
    Ok(Value::list([Value::count(first), Value::count(length), cycle::shift(&at(first), &at(again))]))
}

/// The winner takes the first winning move to a new position, and the loser the first move.
fn best_play(solver: &mut Asker, start: Id) -> Result<Value> {
    let mut position = start;
    let mut path = Vec::new();
    let mut seen = HashSet::new();
    while seen.insert(position) && !solver.is_end(position)? {
        let winning = solver.winning_moves(position)?;
        let moves = solver.moves(position)?;
        let options = if winning.is_empty() { (0..moves.len()).collect() } else { winning };
        let index = options.into_iter().find(|index| !seen.contains(&moves[*index].0));
        path.push(index.ok_or_else(|| {
            error!("this line of best play goes round a loop at {}", solver.rules.describe(position))
                .hint("`best_line(p, 'result')` gives a line that ends")
        })?);
        position = moves[path[path.len() - 1]].0;
    }
    named(solver, start, &path)
}

fn grundy(solver: &mut Asker, start: Id, _: &Value) -> Result<Value> {
    if solver.rules.model.drawn.is_some() {
        return Err(error!("Grundy values hold only where every game is won, and these rules have `drawn`")
            .hint("ask `result` about the whole position instead"));
    }
    advice::for_two_players(solver)?.grundy(start).map(|value| Value::int(value.into()))
}

fn prospects(solver: &mut Asker, start: Id, _: &Value) -> Result<Value> {
    let prospects = solver.prospects(start)?;
    let mut ends: Vec<Value> = prospects
        .ends
        .into_iter()
        .map(|(end, chance)| Value::list([solver.rules.position(end), chance.into()]))
        .collect();
    ends.sort();
    Ok(Value::list([Value::list(ends), prospects.expected_cost.into()]))
}
