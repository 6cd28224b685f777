//! Turns a problem file into a [`Problem`], finding every mistake that needs no draw.

use std::sync::Arc;

use super::compiled::{Condition, Conventions, Problem};
use super::family::Family;
use super::figure::Plan;
use super::model::{self, Model};
use super::names::{Names, check_name};
use super::part::Part;
use super::pool::Pool;
use super::spec::{BudgetSpec, ProblemSpec};
use super::tier::Tier;
use super::translation::translated;
use crate::base::budget::Limits;
use crate::base::diagnostic::{Result, Source, error};
use crate::base::yaml::{self, Expression, FromYaml, Node, Scalar};
use crate::expr::{Binding, Definition, Program, Scope, parse_signature};
use crate::language::{Language, Voice};

impl Problem {
    /// In its usual tier, and in English if it has that.
    pub fn load(source: &Arc<Source>) -> Result<Self> {
        let fits = |node: &Node| Self::from_node(node, String::new()).is_ok();
        let node = yaml::load_for(source, &fits)?;
        if let Some(problems) = node.get("problems") {
            return Err(error!("this is a sheet, not a problem")
                .at(problems.place())
                .terminal_hint(format!("run `setwright build {}`", source.name)));
        }
        Self::from_node(&node, source.text.clone()).map_err(|error| yaml::or_slip(error, source, &fits))
    }

    pub fn from_node(node: &Node, text: String) -> Result<Self> {
        let family = Family::read(node)?;
        let tier = family.usual_tier();
        Self::compile(family.into(), text, tier, Language::En)
    }

    /// The same problem in one of its tiers, for a reader of some language. Its picture is yet to be read.
    pub fn variant(&self, tier: Option<Tier>, language: Language) -> Result<Self> {
        if let Some(tier) = tier.filter(|tier| !self.family.tiers.contains(tier)) {
            return Err(error!("`{}` has no tier `{}`", self.id, tier.name())
                .choices(tier.name(), self.family.tiers.iter().map(|own| own.name()))
                .hint("it has no tiers, so leave this out"));
        }
        Ok(Self::compile(self.family.clone(), self.text.clone(), tier, language)?.under(self.conventions))
    }

    fn compile(family: Arc<Family>, text: String, tier: Option<Tier>, wanted: Language) -> Result<Self> {
        let language = family.language_for(wanted);
        let as_written = family.node_of(tier)?;
        let node = &translated(&as_written, language);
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
            program.definitions.push(Definition { name, code });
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
        let parts = Part::compile_all(&spec, &as_written, names)?;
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
            level: spec.level,
            minutes: spec.minutes,
            voice: Voice { language, glossary: family.glossary.clone() },
            family,
            tier,
            instruction: names.template(&spec.instruction, &[])?,
            statement: names.template(&spec.statement, &[])?,
            insight: names.template(&spec.insight, &answers)?,
            solution: names.template(&spec.solution, &answers)?,
            conventions: Conventions::default(),
            figure: spec
                .figure
                .as_ref()
                .zip(node.get("figure"))
                .map(|(figure, node)| Plan::compile(figure, node.place(), names))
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
    let parts = spec.parts.iter().flat_map(|parts| &parts.0).map(|(_, part)| part).chain([&spec.part]);
    let letters = parts
        .flat_map(|part| &part.variables)
        .flat_map(|variables| &variables.0)
        .map(|(name, _)| name.text.clone())
        .collect();
    let mut scope = Scope { questions: model::questions(), letters, ..Scope::default() };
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
