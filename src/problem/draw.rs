//! Solves one draw, on one thread, with its own budget and tables.

use std::rc::Rc;
use std::sync::Arc;

use hashbrown::HashMap;

use super::model::Models;
use super::pool::Pool;
use super::{Key, Part, Problem, Wording};
use crate::base::diagnostic::{At, Diagnostic, Kind, Result, error};
use crate::base::random::Stream;
use crate::expr::{Code, Machine, Value};

/// A valid draw, solved and worded.
#[derive(Debug)]
pub struct Instance {
    pub params: Vec<Value>,
    /// The cases that it is in.
    pub cases: Vec<usize>,
    /// One for each part.
    pub keys: Vec<Key>,
    pub wording: Wording,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Valid(Arc<Instance>),
    /// It fails the requirement with this index.
    Rejected(usize),
    OtherCase,
    IllPosed(Diagnostic),
}

/// Values of a formula's variables, and the key's value there.
#[derive(Clone)]
pub struct Point {
    pub at: Vec<Value>,
    pub key: Value,
}

/// A last test of a solved draw, by code that knows how answers are marked.
pub type Audit = fn(&mut Draw, &[Key]) -> Result<()>;

pub struct Draw<'p> {
    pub problem: &'p Problem,
    pub machine: Machine<'p>,
    /// Formulas are tested at a seeded sample of this many points where there are more.
    pub most_points: usize,
    /// The samples taken so far, by the part's name and their size.
    sampled: HashMap<(String, usize), Rc<[Point]>>,
}

impl<'p> Draw<'p> {
    pub fn new(problem: &'p Problem, params: Vec<Value>) -> Self {
        let mut machine = Machine::new(&problem.program, Some(Rc::new(Models::new(&problem.models))), problem.limits);
        machine.params = params;
        Self { problem, machine, most_points: 10_000, sampled: HashMap::new() }
    }

    /// Adds the params to an error that they caused.
    pub fn noted(&self, error: Diagnostic) -> Diagnostic {
        let error = match error.kind() {
            Kind::Undefined => error.yaml_hint(
                "rule such draws out with `require`, or narrow the pools",
                "rule such draws out with a condition, or narrow the ranges",
            ),
            Kind::IllPosed => error.hint("choose other values, or state the rules so that they decide this position"),
            _ => error.yaml_hint(
                "mend the expression, or rule such draws out with `require`",
                "mend the calculation, or rule such draws out with a condition",
            ),
        };
        if self.machine.params.is_empty() {
            error
        } else {
            error.note(format!("with {}", self.problem.describe(&self.machine.params)))
        }
    }

    /// Solves the draw if it is valid and in the wanted case. An error is the author's bug.
    pub fn outcome(&mut self, case: Option<usize>, audit: Audit) -> Result<Outcome> {
        let solved = self
            .screen(case)
            .and_then(|refused| refused.map_or_else(|| self.answers().map(Ok), |refused| Ok(Err(refused))));
        let outcome = match solved {
            Ok(Ok(answers)) => self.finished(answers, audit).map(Outcome::Valid),
            Ok(Err(refused)) => Ok(refused),
            Err(error) if error.kind() == Kind::IllPosed => Ok(Outcome::IllPosed(error)),
            Err(error) => Err(error),
        };
        outcome.map_err(|error| self.noted(error))
    }

    /// Solves a draw that has been handed out, whatever `require` says of it now.
    pub fn issued(&mut self, audit: Audit) -> Result<Arc<Instance>> {
        self.answers().and_then(|answers| self.finished(answers, audit)).map_err(|error| self.noted(error))
    }

    fn finished(&mut self, (cases, keys): (Vec<usize>, Vec<Key>), audit: Audit) -> Result<Arc<Instance>> {
        self.verify(&keys)?;
        audit(self, &keys)?;
        Ok(Arc::new(Instance { wording: self.wording(&keys)?, params: self.machine.params.clone(), cases, keys }))
    }

    /// Why the draw cannot be used, as far as that shows without solving it.
    pub(super) fn screen(&mut self, case: Option<usize>) -> Result<Option<Outcome>> {
        for (index, condition) in self.problem.require.iter().enumerate() {
            if !self.machine.test(&condition.code)? {
                return Ok(Some(Outcome::Rejected(index)));
            }
        }
        let in_case = case.map_or(Ok(true), |case| self.machine.test(&self.problem.cases[case].code))?;
        Ok((!in_case).then_some(Outcome::OtherCase))
    }

    fn answers(&mut self) -> Result<(Vec<usize>, Vec<Key>)> {
        let keys = self.keys()?;
        let mut cases = Vec::new();
        for (index, case) in self.problem.cases.iter().enumerate() {
            cases.extend(self.machine.test(&case.code)?.then_some(index));
        }
        Ok((cases, keys))
    }

    pub fn keys(&mut self) -> Result<Vec<Key>> {
        self.problem.parts.iter().map(|part| Key::of(part, self).at(&part.answer.place)).collect()
    }

    /// Holds each key to its `check` and its `accept`.
    fn verify(&mut self, keys: &[Key]) -> Result<()> {
        for (index, (part, key)) in self.problem.parts.iter().zip(keys).enumerate() {
            let Some(follow) = &part.follow else { continue };
            let earlier: Vec<Value> = keys[..index].iter().map(|key| key.value.clone()).collect();
            let followed = part.converted(self.machine.eval_with(follow, &earlier)?).at(&follow.place)?;
            if followed != key.value {
                let error = error!(
                    "from the earlier keys, `follow` gives {}, but `answer` gives {}",
                    followed.brief(),
                    key.value.brief()
                );
                return Err(error.at(&follow.place).hint("it must lead from right answers to the right answer"));
            }
        }
        for (part, key) in
            self.problem.parts.iter().zip(keys).filter(|(part, _)| part.check.is_some() || part.accept.is_some())
        {
            for point in self.points(part, key)?.iter() {
                self.verify_at(part, point).map_err(|error| match &point.at[..] {
                    [] => error,
                    at => error.note(format!("at {}", part.describe(at))),
                })?;
            }
        }
        Ok(())
    }

    fn verify_at(&mut self, part: &Part, point: &Point) -> Result<()> {
        if let Some(check) = &part.check {
            let second = part.converted(self.machine.eval_with(check, &point.at)?).at(&check.place)?;
            if second != point.key {
                let error = error!("`check` gives {}, but `answer` gives {}", second.brief(), point.key.brief());
                return Err(error
                    .at(&check.place)
                    .hint("one of the two is wrong for this draw: mend it, or rule the draw out with `require`"));
            }
        }
        match &part.accept {
            Some(accept) if !self.holds(accept, point, &point.key)? => {
                Err(error!("`accept` refuses the key, {}", point.key.brief())
                    .at(&accept.place)
                    .hint("`answer` must be one of the examples that `accept` allows"))
            }
            _ => Ok(()),
        }
    }

    /// Tests a condition on `given`.
    pub fn holds(&mut self, condition: &Code, point: &Point, given: &Value) -> Result<bool> {
        self.machine.with_frame(point.at.iter().chain([given]).cloned(), |machine| machine.test(condition))
    }

    /// Where a part's key is defined. A part that is no formula has one point.
    pub fn points(&mut self, part: &Part, key: &Key) -> Result<Rc<[Point]>> {
        if key.formula.is_none() {
            return Ok([Point { at: Vec::new(), key: key.value.clone() }].into());
        }
        let sample = (part.name.clone(), self.most_points);
        if let Some(points) = self.sampled.get(&sample) {
            return Ok(points.clone());
        }
        let points: Rc<[Point]> = self.formula_points(part, self.most_points)?.into();
        self.sampled.insert(sample, points.clone());
        Ok(points)
    }

    pub(super) fn formula_points(&mut self, part: &Part, most: usize) -> Result<Vec<Point>> {
        let mut points = Vec::new();
        for at in self.grid(part, most)? {
            match self.machine.eval_with(&part.answer, &at) {
                Ok(key) => points.push(Point { at, key }),
                Err(error) if error.kind() == Kind::Undefined => {}
                Err(error) => return Err(error.note(format!("at {}", part.describe(&at)))),
            }
        }
        match points.is_empty() {
            true if most < 10_000 => self.formula_points(part, 10_000),
            true => Err(error!("this formula has no value at any point of its variables' pools")
                .at(&part.answer.place)
                .hint("choose pools where it is defined")),
            false => Ok(points),
        }
    }

    /// Whether any formula has more points than `most`.
    pub fn has_more_points_than(&mut self, most: usize) -> bool {
        let mut count =
            |pool: &Pool| pool.values(&mut self.machine, most).ok().flatten().map_or(usize::MAX, |values| values.len());
        self.problem
            .parts
            .iter()
            .any(|part| part.pools.iter().fold(1usize, |points, pool| points.saturating_mul(count(pool))) > most)
    }

    /// Every combination of the variables' values, or a sample of `most` that depends on the params.
    fn grid(&mut self, part: &Part, most: usize) -> Result<Vec<Vec<Value>>> {
        let mut grid = vec![Vec::new()];
        for pool in &part.pools {
            let Some(values) = pool.values(&mut self.machine, most / grid.len())? else {
                let mut stream = Stream::new(0, &["points", &self.problem.describe(&self.machine.params)]);
                let mut point =
                    || part.pools.iter().map(|pool| Ok(pool.draw(&mut self.machine, &mut stream)?.0)).collect();
                return (0..most).map(|_| point()).collect();
            };
            grid = grid
                .iter()
                .flat_map(|start| values.iter().map(move |value| [&start[..], std::slice::from_ref(value)].concat()))
                .collect();
        }
        Ok(grid)
    }
}

impl Part {
    /// "R = 1, W = 2"
    pub fn describe(&self, at: &[Value]) -> String {
        self.variables
            .iter()
            .zip(at)
            .map(|(name, value)| format!("{name} = {}", value.brief()))
            .collect::<Vec<_>>()
            .join(", ")
    }
}
