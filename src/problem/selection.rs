//! A problem as one sheet entry or command asks for it: with some params pinned or narrowed.

use std::sync::{Arc, Mutex};

use super::compiled::Problem;
use super::draw::Draw;
use super::instance::Outcome;
use super::names::Names;
use super::pool::{Pool, PoolSpec};
use crate::base::diagnostic::{Result, error};
use crate::base::random::Stream;
use crate::base::yaml::{Node, Scalar};
use crate::expr::Value;

pub struct Selection {
    pub problem: Arc<Problem>,
    /// For each param, the pool that takes the place of its own.
    pools: Vec<Option<Pool>>,
    pinned: usize,
    /// The case that every draw must be in.
    pub case: Option<usize>,
    /// Each draw is solved alone, so it does not matter which thread got there first.
    pub(super) solved: Mutex<Outcomes>,
}

/// Params that may be drawn.
pub struct Candidate {
    pub params: Vec<Value>,
    /// In proportion to how often they are.
    pub weight: u64,
}

/// For a wanted case and some params: the outcome, and the steps that it took.
type Outcomes = hashbrown::HashMap<(Option<usize>, Vec<Value>), (Outcome, u64)>;

impl Selection {
    pub fn new(problem: Arc<Problem>) -> Self {
        Self {
            pools: problem.pools.iter().map(|_| None).collect(),
            problem,
            pinned: 0,
            case: None,
            solved: Mutex::default(),
        }
    }

    pub fn pin(&mut self, name: &Scalar, value: &Node) -> Result<()> {
        let index = self.free_param(name)?;
        self.pools[index] = Some(self.problem.pools[index].pinned(value, Names(&self.problem.scope))?);
        self.pinned += 1;
        Ok(())
    }

    /// Whether it is meant to be the same for everyone: it has no params, or all are pinned.
    pub fn is_fixed(&self) -> bool {
        self.pinned == self.pools.len()
    }

    pub fn narrow(&mut self, name: &Scalar, pool: &PoolSpec) -> Result<()> {
        let index = self.free_param(name)?;
        self.pools[index] = Some(Pool::compile(pool, Names(&self.problem.scope))?);
        Ok(())
    }

    pub fn choose_case(&mut self, name: &Scalar) -> Result<()> {
        let cases = self.problem.cases.iter().map(|case| &case.name);
        let missing = || {
            error!("`{}` has no case `{}`", self.problem.id, name.text)
                .at(&name.place)
                .choices(&name.text, cases.clone())
                .hint("it has no cases, so leave this out")
        };
        self.case = Some(cases.clone().position(|case| *case == name.text).ok_or_else(missing)?);
        Ok(())
    }

    fn free_param(&self, name: &Scalar) -> Result<usize> {
        let params = self.problem.params();
        let text = &name.text;
        match params.iter().position(|param| param == text) {
            Some(index) if self.pools[index].is_none() => Ok(index),
            Some(_) => Err(error!("`{text}` is set twice").at(&name.place).hint("remove one")),
            None => Err(error!("`{}` has no param `{text}`", self.problem.id)
                .at(&name.place)
                .choices(text, params)
                .hint("it has no params, so leave this out")),
        }
    }

    fn pools(&self) -> impl Iterator<Item = &Pool> {
        self.pools.iter().zip(&self.problem.pools).map(|(chosen, own)| chosen.as_ref().unwrap_or(own))
    }

    /// The stream's next candidate, and whether any other is possible.
    pub fn candidate(&self, stream: &mut Stream) -> Result<(Vec<Value>, bool)> {
        let mut draw = Draw::new(&self.problem, Vec::new());
        let mut varies = false;
        for pool in self.pools() {
            let (value, chosen) = pool.draw(&mut draw.machine, stream).map_err(|error| draw.noted(error))?;
            draw.machine.params.push(value);
            varies |= chosen;
        }
        Ok((draw.machine.params, varies))
    }

    /// Every candidate in order, unless there are more than `most`.
    pub fn candidates(&self, most: usize) -> Result<Option<Vec<Candidate>>> {
        let mut starts = vec![Candidate { params: Vec::new(), weight: 1 << 63 }];
        for pool in self.pools() {
            let mut longer = Vec::new();
            for start in starts {
                let mut draw = Draw::new(&self.problem, start.params);
                let values = pool.weighted(&mut draw.machine, most - longer.len(), start.weight);
                let Some(values) = values.map_err(|error| draw.noted(error))? else { return Ok(None) };
                for (value, weight) in values {
                    longer.push(Candidate { params: [&draw.machine.params[..], &[value]].concat(), weight });
                }
            }
            starts = longer;
        }
        Ok(Some(starts))
    }

    /// Whether some params are a candidate.
    pub fn offers(&self, params: &[Value]) -> Result<bool> {
        let mut draw = Draw::new(&self.problem, Vec::new());
        for (pool, value) in self.pools().zip(params) {
            if !pool.contains(&mut draw.machine, value)? {
                return Ok(false);
            }
            draw.machine.params.push(value.clone());
        }
        Ok(true)
    }
}
