//! A problem as it is once loaded, ready to be drawn.

use std::rc::Rc;
use std::sync::Arc;

use super::family::Family;
use super::figure::Plan;
use super::level::Level;
use super::model::{Model, Models};
use super::names::described;
use super::part::Part;
use super::pool::Pool;
use super::source::Answer;
use super::tier::Tier;
use crate::base::budget::Limits;
use crate::base::diagnostic::{At, Place, Result, Source};
use crate::base::yaml::Scalar;
use crate::expr::{Binding, Code, Compiler, Machine, Program, Scope, Value, parse};
use crate::figure::Picture;
use crate::language::Voice;
use crate::text::{Decimal, Template};

#[derive(Debug)]
pub struct Problem {
    pub id: String,
    pub title: String,
    pub source: Option<String>,
    pub topics: Vec<String>,
    /// What it practises, if that is narrower than its topics.
    pub skills: Vec<String>,
    pub level: Option<Level>,
    pub minutes: Option<u64>,
    pub family: Arc<Family>,
    pub tier: Option<Tier>,
    pub voice: Voice,
    /// The YAML that it was loaded from.
    pub text: String,
    pub place: Place,
    pub parts: Vec<Part>,
    pub require: Vec<Condition>,
    pub cases: Vec<Condition>,
    pub conventions: Conventions,
    pub instruction: Option<Template>,
    pub statement: Option<Template>,
    pub insight: Option<Template>,
    pub solution: Option<Template>,
    pub figure: Option<Plan>,
    pub(super) scope: Scope,
    pub(super) program: Program,
    pub(super) pools: Vec<Pool>,
    pub(super) models: Vec<Model>,
    pub(super) limits: Limits,
}

/// What the sheet that asks a problem lays down for all its answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Conventions {
    pub decimal: Decimal,
    /// Exact numbers must be in lowest terms and simplest radical form.
    #[serde(default)]
    pub simplest_form: bool,
}

/// A case with its name, or a requirement with its text.
#[derive(Debug)]
pub struct Condition {
    pub name: String,
    pub code: Code,
}

impl Problem {
    pub fn params(&self) -> &[String] {
        &self.program.params
    }

    /// Whether another is this one, in the same tier.
    pub fn is(&self, other: &Self) -> bool {
        self.id == other.id && self.tier == other.tier
    }

    /// An evaluator with a fresh budget and fresh tables, and no params yet.
    pub(super) fn machine(&self) -> Machine<'_> {
        Machine::new(&self.program, Some(Rc::new(Models::new(&self.models))), self.limits)
    }

    /// Reads the file that its figure names, if it names one. Marking needs no picture.
    pub fn with_picture(mut self, read: impl FnOnce(&Scalar) -> Result<Vec<u8>>) -> Result<Self> {
        if let Some((name, picture)) = self.figure.as_mut().and_then(|figure| figure.file.as_mut()) {
            *picture = Some(read(name).and_then(Picture::new).at(&name.place)?.into());
        }
        Ok(self)
    }

    pub fn under(self, conventions: Conventions) -> Self {
        Self { conventions, ..self }
    }

    #[cfg(any(test, fuzzing))]
    pub fn limited(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// "a = 1, b = [2, 3]"
    pub fn describe(&self, params: &[Value]) -> String {
        described(self.params(), params)
    }

    /// Reads a value back from its literal. Only the models' names can hide the library's here.
    pub fn read_literal(&self, text: &str) -> Result<Value> {
        self.read_formula(text, &[])
    }

    /// The same, where these names are variables whatever else they could mean.
    pub(super) fn read_formula(&self, text: &str, variables: &[String]) -> Result<Value> {
        let models = self.scope.names.iter().filter(|(_, binding)| matches!(binding, Binding::Model(_)));
        let scope = Scope {
            names: models.map(|(name, binding)| (name.clone(), binding.clone())).collect(),
            letters: variables.to_vec(),
            ..Scope::default()
        };
        let place = Source::new("a recorded value", text).place(0..text.len());
        self.machine().eval(&Compiler::new(&scope, &[], &place).with_free_letters().compile(&parse(text, &place)?)?)
    }

    /// Recorded params, whose decimals are fractions, with the decimals that their pools have.
    pub fn as_drawn(&self, params: Vec<Value>) -> Vec<Value> {
        let has_fraction = |param: &Value| {
            param.leaves().iter().any(|leaf| leaf.rational().is_some_and(|number| !number.is_integer()))
        };
        if !params.iter().any(has_fraction) {
            return params;
        }
        let mut machine = self.machine();
        for (param, pool) in params.into_iter().zip(&self.pools) {
            let drawn = if has_fraction(&param) { pool.spelling(&mut machine, &param) } else { None };
            machine.params.push(drawn.unwrap_or(param));
        }
        machine.params
    }

    /// For each param, whether a part's answer depends on it.
    pub fn params_behind(&self, part: &Part) -> Vec<bool> {
        let none = vec![false; self.params().len()];
        let mut of_models = none.clone();
        let mut used = none.clone();
        self.models
            .iter()
            .flat_map(Model::codes)
            .for_each(|code| code.mark_params(&self.program, &mut of_models, &none));
        match &part.answer {
            Answer::Calculated(code) => code.mark_params(&self.program, &mut used, &of_models),
            Answer::Typed(template) => {
                for variable in template.variables() {
                    match self.scope.names.get(&variable.name) {
                        Some(Binding::Param(index)) => used[*index] = true,
                        Some(Binding::Defined(index, _)) => {
                            self.program.definitions[*index].code.mark_params(&self.program, &mut used, &of_models)
                        }
                        _ => {}
                    }
                }
            }
        }
        used
    }
}
