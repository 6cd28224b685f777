//! One question of a problem, compiled.

use super::amounts::{read_credit, read_points, read_space};
use super::names::{Names, check_name};
use super::pool::Pool;
use super::spec::{Aliases, MistakeSpec, PartSpec, ProblemSpec};
use crate::answer::{Form, MOST_OPTIONS, Type};
use crate::base::diagnostic::{Place, Result, error};
use crate::base::yaml::{Expression, Node, Scalar};
use crate::expr::{Code, Expr, Value, parse};
use crate::number::Rational;
use crate::text::Template;

#[derive(Debug)]
pub struct Part {
    pub name: String,
    pub points: Rational,
    /// Working space in millimetres.
    pub space: u32,
    pub unit: Option<String>,
    pub form: Option<Form>,
    pub form_credit: Rational,
    pub places: Option<u8>,
    /// `answer`, `check` and mistakes' answers have the variables as their locals.
    pub answer: Code,
    /// Its locals are the variables, then `given`.
    pub accept: Option<Code>,
    pub variables: Vec<String>,
    pub mistakes: Vec<Mistake>,
    pub(super) kind: Option<Type>,
    pub(super) written: Expr,
    pub(super) check: Option<Code>,
    pub(super) tolerance: Option<Code>,
    pub(super) pools: Vec<Pool>,
    pub(super) aliases: Option<Aliases>,
    pub setting: Option<Template>,
    pub ask: Option<Template>,
    pub hint: Option<Template>,
    pub solution: Option<Template>,
    /// The author's own options, as written.
    pub choices: Vec<Template>,
    pub shuffle: bool,
    pub(super) rubric: Option<Template>,
    /// Its locals are the answers to the parts before it.
    pub follow: Option<Code>,
}

#[derive(Debug)]
pub struct Mistake {
    pub answer: Option<Code>,
    pub(super) written: Option<Expr>,
    /// Its locals are those of `accept`.
    pub when: Option<Code>,
    /// Each has the locals of `accept`, then the ones before it.
    pub lets: Vec<(String, Code)>,
    pub feedback: Option<Template>,
    pub credit: Rational,
}

impl Part {
    pub fn is_manual(&self) -> bool {
        self.kind == Some(Type::Manual)
    }

    pub(super) fn compile_all(problem: &ProblemSpec, node: &Node, names: Names) -> Result<Vec<Self>> {
        let Some(parts) = problem.parts.as_ref().filter(|parts| !parts.0.is_empty()) else {
            let at = problem.part.ask.as_ref().map_or(node.place(), |ask| &ask.0.place);
            return Ok(vec![Self::compile("answer", at, &problem.part, &[], names)?]);
        };
        let own = [
            "setting",
            "ask",
            "hint",
            "answer",
            "check",
            "accept",
            "variables",
            "type",
            "aliases",
            "choices",
            "shuffle",
            "form",
            "form_credit",
            "places",
            "tolerance",
            "unit",
            "mistakes",
            "rubric",
            "follow",
        ];
        if let Some((key, _)) = node.entries()?.iter().find(|(key, _)| own.contains(&key.text.as_str())) {
            return Err(error!("`{}` belongs to a part, and this problem has `parts`", key.text)
                .at(&key.place)
                .hint("move it under the part that it is for"));
        }
        let all: Vec<String> = parts.0.iter().map(|(name, _)| name.text.clone()).collect();
        let compile = |(name, spec): &(Scalar, PartSpec)| {
            let points = spec.points.clone().or(problem.part.points.clone());
            let space = spec.space.clone().or(problem.part.space.clone());
            Self::compile(&name.text, &name.place, &PartSpec { points, space, ..spec.clone() }, &all, names)
        };
        parts.0.iter().map(compile).collect()
    }

    fn compile(name: &str, at: &Place, spec: &PartSpec, parts: &[String], names: Names) -> Result<Self> {
        let is_manual = spec.r#type == Some(Type::Manual) || (spec.rubric.is_some() && spec.r#type.is_none());
        check_marking(spec, is_manual, at)?;
        let by_hand = is_manual.then(|| Expression(Scalar { text: "'manual'".into(), place: at.clone() }));
        let source = spec.answer.as_ref().or(by_hand.as_ref()).ok_or_else(|| {
            error!("this question has no `answer`").at(at).yaml_hint(
                "add the key as an expression, such as `answer: a + b`",
                "type a calculation, such as `a + b`, under Answer",
            )
        })?;
        let declared = spec.variables.as_ref().map_or(&[][..], |variables| &variables.0);
        declared.iter().try_for_each(|(name, _)| check_name(name))?;
        let variables: Vec<String> = declared.iter().map(|(name, _)| name.text.clone()).collect();
        check_answer_kind(spec, !variables.is_empty(), at)?;
        let choices = choices(spec, at, names)?;
        let lettered = |source: &Expression| if choices.is_empty() { source.clone() } else { quoted_letter(source) };
        let (written, answer) = answer(&lettered(source), spec.r#type, &variables, names)?;
        let with_given = [&variables[..], &["given".into()]].concat();
        let answers = [parts, &["answer".into()]].concat();
        let earlier_parts = &parts[..parts.iter().position(|own| own == name).unwrap_or(0)];
        let kind = if !choices.is_empty() {
            Some(Type::Choice)
        } else if is_manual {
            Some(Type::Manual)
        } else {
            spec.r#type
        };
        Ok(Self {
            name: name.into(),
            points: spec.points.as_ref().map_or(Ok(Rational::ONE), read_points)?,
            space: spec.space.as_ref().map_or(Ok(0), read_space)?,
            unit: spec.unit.as_ref().map(|unit| unit.0.text.trim().to_owned()).filter(|unit| !unit.is_empty()),
            form: spec.form,
            form_credit: read_credit(&spec.form_credit)?,
            places: spec.places.as_ref().map(read_places).transpose()?,
            accept: names.optional(&spec.accept, &with_given)?,
            mistakes: spec
                .mistakes
                .iter()
                .flat_map(|all| &all.0)
                .map(|mistake| MistakeSpec { answer: mistake.answer.as_ref().map(lettered), ..mistake.clone() })
                .map(|mistake| Mistake::compile(&mistake, at, &with_given, &answers, names))
                .collect::<Result<_>>()?,
            kind,
            rubric: names.template(&spec.rubric, &[])?,
            follow: names.optional(&spec.follow, earlier_parts)?,
            shuffle: spec.shuffle.unwrap_or(false),
            check: names.optional(&spec.check, &variables)?,
            tolerance: names.optional(&spec.tolerance, &[])?,
            pools: declared.iter().map(|(_, pool)| Pool::compile(pool, names)).collect::<Result<_>>()?,
            aliases: spec.aliases.clone(),
            setting: names.template(&spec.setting, &[])?,
            ask: names.template(&spec.ask, &[])?,
            hint: names.template(&spec.hint, &[])?,
            solution: names.template(&spec.solution, &answers)?,
            choices,
            written,
            answer,
            variables,
        })
    }
}

fn check_marking(spec: &PartSpec, is_manual: bool, at: &Place) -> Result<()> {
    if (is_manual && spec.answer.is_some()) || (!is_manual && spec.rubric.is_some()) {
        return Err(error!("a part is marked by its `answer` or by hand, not both")
            .at(at)
            .hint("a part of `type: manual` has a `rubric` instead"));
    }
    let has_one_value = !is_manual && spec.variables.is_none() && spec.accept.is_none() && spec.choices.is_none();
    match &spec.follow {
        Some(follow) if !has_one_value => {
            Err(error!("`follow` needs a part with one value for its answer").at(&follow.0.place).hint("remove it"))
        }
        _ => Ok(()),
    }
}

fn check_answer_kind(spec: &PartSpec, has_variables: bool, at: &Place) -> Result<()> {
    if spec.r#type.is_some_and(|kind| (kind == Type::Formula) != has_variables) {
        return Err(error!("a part is a formula exactly when it has `variables`")
            .at(at)
            .hint("write `variables: {x: 1..10}` and leave out `type`"));
    }
    match &spec.tolerance {
        Some(tolerance) if spec.places.is_some() => {
            Err(error!("a part has `places` or `tolerance`, not both").at(&tolerance.0.place).hint("remove one"))
        }
        _ => Ok(()),
    }
}

fn read_places(source: &Scalar) -> Result<u8> {
    match source.text.parse() {
        Ok(places @ 0..=30) => Ok(places),
        _ => Err(source.is_not("a number of places from 0 to 30").hint("write it like `places: 2`")),
    }
}

fn choices(spec: &PartSpec, at: &Place, names: Names) -> Result<Vec<Template>> {
    let choices = spec.choices.as_ref().map_or(&[][..], |choices| &choices.0);
    let at = choices.first().map_or(at, |first| &first.0.place);
    let is_choice = spec.choices.is_some() || spec.shuffle.is_some() || spec.r#type == Some(Type::Choice);
    if is_choice && !(2..=MOST_OPTIONS).contains(&choices.len()) {
        return Err(error!("a multiple-choice part needs from 2 to {MOST_OPTIONS} `choices`").at(at).yaml_hint(
            "list them; to have them made for you, write `choices: 5` in the sheet instead",
            "list them; to have them made for you, make it multiple choice in the sheet instead",
        ));
    } else if is_choice
        && (spec.accept.is_some() || spec.variables.is_some() || spec.r#type.is_some_and(|kind| kind != Type::Choice))
    {
        return Err(error!("a part with `choices` takes no `accept`, `variables` or other `type`")
            .at(at)
            .hint("its `answer` is a letter"));
    }
    names.templates(choices, &[])
}

/// Beside `choices`, a bare letter is that option, and no name.
fn quoted_letter(Expression(source): &Expression) -> Expression {
    let is_letter = source.text.len() == 1 && source.text.starts_with(|letter: char| letter.is_ascii_uppercase());
    Expression(Scalar {
        text: if is_letter { format!("'{}'", source.text) } else { source.text.clone() },
        ..source.clone()
    })
}

/// With `type: text`, plain words need no inner quotes, unless they look like a mistyped name.
fn answer(source: &Expression, kind: Option<Type>, variables: &[String], names: Names) -> Result<(Expr, Code)> {
    let Scalar { text, place } = &source.0;
    let compiled = names.code(source, variables);
    let words =
        text.chars().all(|c| c.is_alphanumeric() || " '-".contains(c)) && !text.contains(" if ") && !text.is_empty();
    let typo = text.len() > 2 && crate::base::diagnostic::closest(text, names.0.names.keys()).is_some();
    if compiled.is_err() && kind == Some(Type::Text) && words && !typo {
        let written = Expr::literal(Value::text(text));
        return crate::expr::Compiler::new(names.0, &[], place).compile(&written).map(|code| (written, code));
    }
    let no_expression = || source.0.is_not("an expression");
    let code = compiled.map_err(|error| match text.to_lowercase().as_str() {
        "yes" | "no" => no_expression().hint("write `true` or `false`; students may answer yes or no"),
        percent if percent.ends_with('%') => {
            let number = text.trim_end_matches(['%', ' ']);
            let plain = format!("write `{number}`, with `%` as the unit");
            no_expression().yaml_hint(format!("write `answer: {number}` with `unit: \"%\"`"), plain)
        }
        _ => error,
    })?;
    Ok((parse(text, place)?, code))
}

impl Mistake {
    fn compile(
        spec: &MistakeSpec,
        at: &Place,
        with_given: &[String],
        answers: &[String],
        names: Names,
    ) -> Result<Self> {
        if spec.answer.is_some() == spec.when.is_some() {
            let at = spec.feedback.as_ref().map_or(at, |feedback| &feedback.0.place);
            return Err(error!("a mistake needs either `answer` or `when`")
                .at(at)
                .hint("give the wrong value as `answer`, or a condition on `given` as `when`"));
        }
        let mut locals = with_given.to_vec();
        let mut lets = Vec::new();
        for (name, source) in spec.r#let.iter().flat_map(|lets| &lets.0) {
            check_name(name)?;
            lets.push((name.text.clone(), names.code(source, &locals)?));
            locals.push(name.text.clone());
        }
        Ok(Self {
            answer: names.optional(&spec.answer, &with_given[..with_given.len() - 1])?,
            written: spec.answer.as_ref().map(|answer| parse(&answer.0.text, &answer.0.place)).transpose()?,
            when: names.optional(&spec.when, with_given)?,
            feedback: names.template(&spec.feedback, &[answers, &locals].concat())?,
            credit: read_credit(&spec.credit)?,
            lets,
        })
    }
}
