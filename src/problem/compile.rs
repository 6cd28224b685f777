//! Turns a problem file into a [`Problem`], finding every mistake that needs no draw.

use std::sync::Arc;

use super::model::{self, Model};
use super::part::Part;
use super::pool::Pool;
use super::spec::{BudgetSpec, ProblemSpec};
use super::{Condition, Problem};
use crate::base::budget::Limits;
use crate::base::diagnostic::{Result, Source, error};
use crate::base::yaml::{self, Expression, FromYaml, Node, Prose, Scalar};
use crate::expr::{
    Binding, Code, Compiler, Definition, Program, Scope, is_keyword, is_name, library, parse, parse_signature,
};
use crate::text::Template;

/// Fails unless a file's `format` is one that this release reads.
pub fn check_format(node: &Node) -> Result<()> {
    match node.get("format").map(Scalar::from_yaml).transpose()? {
        Some(format) if format.text != "1" => {
            Err(error!("this file has format {}, and this Setwright reads format 1", format.text)
                .at(&format.place)
                .hint("update Setwright, or write `format: 1`"))
        }
        _ => Ok(()),
    }
}

pub(super) fn check_name(name: &Scalar) -> Result<()> {
    match name.text.as_str() {
        text if is_name(text) => Ok(()),
        text if is_keyword(text) => {
            Err(error!("`{text}` is a word of the expression language").at(&name.place).hint("choose another name"))
        }
        text => Err(error!("`{text}` cannot be a name")
            .at(&name.place)
            .hint("use the letters a to z, digits and `_`, and start with a letter")),
    }
}

/// Compiles the pieces of one problem.
#[derive(Clone, Copy)]
pub(super) struct Names<'a>(pub &'a Scope);

impl Names<'_> {
    pub fn code(self, Expression(source): &Expression, locals: &[String]) -> Result<Code> {
        Compiler::new(self.0, locals, &source.place).compile(&parse(&source.text, &source.place)?)
    }

    pub fn optional(self, source: &Option<Expression>, locals: &[String]) -> Result<Option<Code>> {
        source.as_ref().map(|source| self.code(source, locals)).transpose()
    }

    pub fn templates(self, sources: &[Prose], extra: &[String]) -> Result<Vec<Template>> {
        sources.iter().filter_map(|source| self.template(&Some(source.clone()), extra).transpose()).collect()
    }

    /// `extra` are the names that the template gets besides the params and `let`s.
    pub fn template(self, source: &Option<Prose>, extra: &[String]) -> Result<Option<Template>> {
        let Some(Prose(source)) = source else { return Ok(None) };
        let template = Template::compile(&source.text, &source.place)?;
        for variable in template.variables().iter().filter(|variable| !extra.contains(&variable.name)) {
            let name = &variable.name;
            let error = match self.0.names.get(name) {
                Some(Binding::Param(_) | Binding::Defined(_, None)) => continue,
                None if variable.may_be_symbol || library::constant(name).is_some() => continue,
                Some(_) => error!("text cannot call `{name}`").yaml_hint(
                    format!("name the value under `let`, as in `shown: {name}(…)`"),
                    "work the value out in a step, and print the name of that",
                ),
                None => error!("`{name}` is not defined").suggest(name, self.0.names.keys().chain(extra)),
            };
            return Err(error.at(&variable.place).yaml_hint(
                "define it under `params` or `let`; only solutions and feedback can print a part's answer",
                "add it as a number to draw or as a step; only the solution can print the answer",
            ));
        }
        Ok(Some(template))
    }
}

impl Problem {
    pub fn load(source: &Arc<Source>) -> Result<Self> {
        let node = yaml::load(source)?;
        if let Some(problems) = node.get("problems") {
            return Err(error!("this is a sheet, not a problem")
                .at(problems.place())
                .terminal_hint(format!("run `setwright build {}`", source.name)));
        }
        Self::from_node(&node, source.text.clone())
    }

    pub fn from_node(node: &Node, text: String) -> Result<Self> {
        check_format(node)?;
        let spec = ProblemSpec::from_yaml(node)?;
        let id = spec.id.clone().filter(|id| !id.text.is_empty());
        let id = id.ok_or_else(|| {
            error!("this problem has no `id`").at(node.place()).hint("add a short name, such as `id: fractions`")
        })?;
        let (scope, signatures) = declare(&spec)?;
        let names = Names(&scope);
        let mut program = Program::default();
        let mut pools = Vec::new();
        for (name, pool) in spec.params.iter().flat_map(|params| &params.0) {
            pools.push(Pool::compile(pool, names)?);
            program.params.push(name.text.clone());
        }
        for ((name, arguments), (_, body)) in signatures.into_iter().zip(spec.r#let.iter().flat_map(|lets| &lets.0)) {
            let code = names.code(body, arguments.as_deref().unwrap_or_default())?;
            program.definitions.push(Definition { name, arguments, expr: parse(&body.0.text, &body.0.place)?, code });
        }
        let models = spec
            .models
            .iter()
            .flat_map(|models| &models.0)
            .map(|(name, model)| Model::compile(name, model, names))
            .collect::<Result<_>>()?;
        let condition = |name: &str, source: &Expression| {
            Ok(Condition { name: name.trim().into(), code: names.code(source, &[])? })
        };
        let require = spec
            .require
            .iter()
            .flat_map(|all| &all.0.0)
            .map(|source| condition(&source.0.text, source))
            .collect::<Result<_>>()?;
        let cases = spec
            .cases
            .iter()
            .flat_map(|all| &all.0)
            .map(|(name, source)| condition(&name.text, source))
            .collect::<Result<_>>()?;
        let parts = Part::compile_all(&spec, node, names)?;
        let answers: Vec<String> = parts.iter().map(|part| part.name.clone()).collect();
        Ok(Self {
            title: spec
                .title
                .as_ref()
                .map(|title| &title.0)
                .filter(|title| !title.text.trim().is_empty())
                .unwrap_or(&id)
                .text
                .trim()
                .into(),
            source: spec.source.map(|source| source.0.text),
            topics: spec.topics.unwrap_or_default().0.into_iter().map(|topic| topic.text).collect(),
            skills: spec.skills.unwrap_or_default().0.into_iter().map(|skill| skill.text).collect(),
            level: spec
                .level
                .map(|level| level.one_of("a level", &[("1", 1), ("2", 2), ("3", 3), ("4", 4), ("5", 5)]))
                .transpose()?,
            minutes: spec.minutes,
            instruction: names.template(&spec.instruction, &[])?,
            statement: names.template(&spec.statement, &[])?,
            insight: names.template(&spec.insight, &answers)?,
            solution: names.template(&spec.solution, &answers)?,
            conventions: super::Conventions::default(),
            figure: spec
                .figure
                .as_ref()
                .zip(node.get("figure"))
                .map(|(figure, node)| super::figure::Plan::compile(figure, node.place(), names))
                .transpose()?,
            limits: limits(&spec.budget.unwrap_or_default()),
            id: id.text,
            place: id.place,
            text,
            parts,
            require,
            cases,
            scope,
            program,
            pools,
            models,
        })
    }
}

type Signature = (String, Option<Vec<String>>);

/// Gives every param, `let` and model its slot, so that they can refer to each other in any order.
fn declare(spec: &ProblemSpec) -> Result<(Scope, Vec<Signature>)> {
    let mut scope = Scope { questions: model::questions(), ..Scope::default() };
    let mut declare = |name: &str, at: &Scalar, binding| match scope.names.insert(name.into(), binding) {
        Some(_) => Err(error!("`{name}` is defined twice").at(&at.place).yaml_hint(
            "params, `let`s and models share their names: rename one",
            "numbers and steps share their names: rename one",
        )),
        None => Ok(()),
    };
    for (index, (name, _)) in spec.params.iter().flat_map(|params| &params.0).enumerate() {
        check_name(name)?;
        declare(&name.text, name, Binding::Param(index))?;
    }
    for (index, (name, model)) in spec.models.iter().flat_map(|models| &models.0).enumerate() {
        check_name(name)?;
        declare(&name.text, name, Binding::Model(model::shape(index, name, model)?))?;
    }
    let mut signatures = Vec::new();
    for (index, (key, _)) in spec.r#let.iter().flat_map(|lets| &lets.0).enumerate() {
        let (name, arguments) = parse_signature(&key.text, &key.place)?;
        declare(&name, key, Binding::Defined(index, arguments.as_ref().map(Vec::len)))?;
        signatures.push((name, arguments));
    }
    Ok((scope, signatures))
}

fn limits(budget: &BudgetSpec) -> Limits {
    let usual = Limits::DRAW;
    Limits {
        steps: budget.steps.unwrap_or(usual.steps),
        // Tables number their positions and moves in 32 bits.
        positions: budget.positions.unwrap_or(usual.positions).min(2_000_000_000),
        megabytes: budget.megabytes.unwrap_or(usual.megabytes).min(16_000),
        digits: budget.digits.unwrap_or(usual.digits).min(100_000_000),
    }
}
