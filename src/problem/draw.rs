//! One draw of a problem: its params, with a budget and tables of its own, on one thread.

use std::rc::Rc;

use hashbrown::HashMap;

use super::compiled::Problem;
use super::key::Key;
use super::part::Part;
use super::pool::Pool;
use crate::algebra::Steps;
use crate::base::diagnostic::{Diagnostic, Kind, Result, error};
use crate::base::random::Stream;
use crate::expr::{Code, Machine, Value};

/// What [`Draw::most_points`] starts as, and the sample to fall back on where a smaller one has no value.
const MOST_POINTS: usize = 10_000;

/// Values of a formula's variables, and the key's value there.
#[derive(Clone)]
pub struct TestPoint {
    pub at: Vec<Value>,
    pub key: Value,
}

pub struct Draw<'p> {
    pub problem: &'p Problem,
    pub machine: Machine<'p>,
    /// Formulas are tested at a seeded sample of this many points where there are more.
    pub most_points: usize,
    /// The samples taken so far, by the part's name and their size.
    sampled: HashMap<(String, usize), Rc<[TestPoint]>>,
}

impl<'p> Draw<'p> {
    pub fn new(problem: &'p Problem, params: Vec<Value>) -> Self {
        let mut machine = problem.machine();
        machine.params = params;
        Self { problem, machine, most_points: MOST_POINTS, sampled: HashMap::new() }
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

    /// Tests a condition on `given`.
    pub fn holds(&mut self, condition: &Code, point: &TestPoint, given: &Value) -> Result<bool> {
        self.machine.with_frame(point.at.iter().chain([given]).cloned(), |machine| machine.test(condition))
    }

    /// Where a part's key is defined. A part with no pools has one point, and so has an equation.
    pub fn points(&mut self, part: &Part, key: &Key) -> Result<Rc<[TestPoint]>> {
        if !key.is_tested_at_pools(part) {
            return Ok([TestPoint { at: Vec::new(), key: key.value.clone() }].into());
        }
        let sample = (part.name.clone(), self.most_points);
        if let Some(points) = self.sampled.get(&sample) {
            return Ok(points.clone());
        }
        let points: Rc<[TestPoint]> = self.formula_points(part, key, self.most_points)?.into();
        self.sampled.insert(sample, points.clone());
        Ok(points)
    }

    /// An expression's value where the part's variables have some values. With none, they are letters.
    pub fn value_at(&mut self, part: &Part, code: &Code, at: &[Value]) -> Result<Value> {
        if !at.is_empty() && !code.needs_letters(&self.problem.program) {
            return self.machine.eval_with(code, at);
        }
        let value = self.machine.eval_with(code, &part.letters())?;
        if at.is_empty() { Ok(value) } else { value.at(&part.point(at)?, &self.machine.budget) }
    }

    /// The values of each variable, as steps that go on past its pool.
    pub fn steps(&mut self, part: &Part) -> Option<Vec<(String, Steps)>> {
        let mut steps = |pool: &Pool| {
            let values = pool.values(&mut self.machine, self.most_points).ok()??;
            Steps::through(&values.iter().map(|value| value.rational().cloned()).collect::<Option<Vec<_>>>()?)
        };
        part.variables.iter().zip(&part.pools).map(|(name, pool)| Some((name.clone(), steps(pool)?))).collect()
    }

    /// The author's own calculation gives the values where it can, and so tests the printed formula too.
    fn formula_points(&mut self, part: &Part, key: &Key, most: usize) -> Result<Vec<TestPoint>> {
        let code = part.answer.code().filter(|code| !code.needs_letters(&self.problem.program));
        let mut points = Vec::new();
        for at in self.grid(part, most)? {
            let value = match code {
                Some(code) => self.machine.eval_with(code, &at).and_then(|value| part.converted(value)),
                None => key.value.at(&part.point(&at)?, &self.machine.budget),
            };
            match value {
                Ok(key) => points.push(TestPoint { at, key }),
                Err(error) if error.kind() == Kind::Undefined => {}
                Err(error) => return Err(error.note(format!("at {}", part.describe(&at)))),
            }
        }
        match points.is_empty() {
            true if most < MOST_POINTS => self.formula_points(part, key, MOST_POINTS),
            true => Err(error!("this formula has no value at any point of its variables' pools")
                .at(part.answer.place())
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
