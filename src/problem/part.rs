//! One question of a problem, compiled.

use super::amounts::{read_credit, read_points, read_space};
use super::names::{Names, check_name, described};
use super::pool::Pool;
use super::source::Answer;
use super::spec::{Aliases, MistakeSpec, PartSpec, ProblemSpec};
use super::translation::every_wording;
use crate::algebra::{Formula, Point};
use crate::answer::{Form, MOST_OPTIONS, Precision, Type};
use crate::base::diagnostic::{Diagnostic, Place, Result, error};
use crate::base::yaml::{Expression, Many, Node, Prose, Scalar};
use crate::expr::{Code, Value};
use crate::number::Rational;
use crate::text::Template;

#[derive(Debug)]
pub struct Part {
    pub name: String,
    pub points: Rational,
    /// Working space in millimetres.
    pub space: u32,
    pub unit: Option<Template>,
    pub form: Option<Form>,
    pub form_credit: Rational,
    /// What `places` or `significant` asks.
    pub rounding: Precision,
    pub answer: Answer,
    /// Its locals are the variables, then `given`.
    pub accept: Option<Code>,
    /// What every option must meet. Its locals are those of `accept`.
    pub plausible: Option<Code>,
    pub variables: Vec<String>,
    pub mistakes: Vec<Mistake>,
    pub(super) kind: Option<Type>,
    /// Its locals are the variables.
    pub(super) check: Option<Code>,
    pub(super) tolerance: Option<Code>,
    pub(super) pools: Vec<Pool>,
    pub(super) aliases: Vec<Alias>,
    /// The source of all that asks it, in every language, so that no language changes how a key is read.
    pub(super) asked_in: String,
    pub setting: Option<Template>,
    pub ask: Option<Template>,
    pub direction: Option<Template>,
    pub hint: Option<Template>,
    pub solution: Option<Template>,
    /// The author's own options, as written.
    pub choices: Vec<Template>,
    pub shuffle: bool,
    /// A sheet that asks for options makes none for it.
    pub stays_written: bool,
    pub(super) rubric: Option<Template>,
    /// Its locals are the answers to the parts before it.
    pub follow: Option<Code>,
}

/// Other ways to write one answer, or the key.
#[derive(Debug)]
pub(super) struct Alias {
    pub answer: Option<Template>,
    pub names: Vec<Template>,
}

#[derive(Debug)]
pub struct Mistake {
    pub answer: Option<Answer>,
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

    /// Its variables, each standing for itself.
    pub fn letters(&self) -> Vec<Value> {
        self.variables.iter().map(|name| Value::Formula(Formula::variable(name))).collect()
    }

    pub fn point(&self, at: &[Value]) -> Result<Point> {
        self.variables.iter().zip(at).map(|(name, value)| Ok((name.clone(), value.as_complex()?.clone()))).collect()
    }

    /// "R = 1, W = 2"
    pub fn describe(&self, at: &[Value]) -> String {
        described(&self.variables, at)
    }

    /// `node` is the problem before it was translated.
    pub(super) fn compile_all(problem: &ProblemSpec, node: &Node, names: Names) -> Result<Vec<Self>> {
        let mut parts = Self::compile_each(problem, node, names)?;
        for part in &mut parts {
            let own = node.get("parts").and_then(|parts| parts.get(&part.name)).unwrap_or(node);
            let texts =
                [(node, "instruction"), (node, "statement"), (own, "setting"), (own, "ask"), (own, "direction")];
            part.asked_in = texts.map(|(record, key)| every_wording(record, key)).concat().join(" ");
        }
        Ok(parts)
    }

    fn compile_each(problem: &ProblemSpec, node: &Node, names: Names) -> Result<Vec<Self>> {
        let Some(parts) = problem.parts.as_ref().filter(|parts| !parts.0.is_empty()) else {
            let at = problem.part.ask.as_ref().map_or(node.place(), |ask| &ask.0.place);
            return Ok(vec![Self::compile("answer", at, &problem.part, &[], names)?]);
        };
        let own = [
            "setting",
            "ask",
            "direction",
            "hint",
            "answer",
            "key",
            "check",
            "accept",
            "plausible",
            "variables",
            "type",
            "aliases",
            "choices",
            "shuffle",
            "form",
            "form_credit",
            "places",
            "significant",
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
        let refuses_options =
            matches!(spec.choices.as_ref().map(|all| &all.0[..]), Some([only]) if only.0.text == "false");
        let spec = &PartSpec { choices: if refuses_options { None } else { spec.choices.clone() }, ..spec.clone() };
        let is_manual = spec.r#type == Some(Type::Manual) || (spec.rubric.is_some() && spec.r#type.is_none());
        check_marking(spec, is_manual, at)?;
        let by_hand = is_manual.then(|| Expression(Scalar { text: "'manual'".into(), place: at.clone() }));
        let declared = spec.variables.as_ref().map_or(&[][..], |variables| &variables.0);
        declared.iter().try_for_each(|(name, _)| check_name(name))?;
        let variables: Vec<String> = declared.iter().map(|(name, _)| name.text.clone()).collect();
        check_answer_kind(spec, !variables.is_empty(), at)?;
        let choices = choices(spec, at, names)?;
        let lettered = |source: &Expression| if choices.is_empty() { source.clone() } else { quoted_letter(source) };
        if let Some(Expression(empty)) = spec.answer.as_ref().filter(|answer| answer.0.text.trim().is_empty()) {
            return Err(if choices.is_empty() { no_answer(&empty.place) } else { no_right_choice(&empty.place) });
        }
        let source = spec.answer.as_ref().or(by_hand.as_ref()).map(lettered);
        let answer = Answer::compile(source.as_ref(), &spec.key, spec.r#type, &variables, names)?
            .ok_or_else(|| no_answer(at))?;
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
            unit: names.template(&spec.unit, &[])?,
            form: spec.form,
            form_credit: read_credit(&spec.form_credit)?,
            rounding: rounding(spec)?,
            accept: names.optional(&spec.accept, &with_given)?,
            plausible: names.optional(&spec.plausible, &with_given)?,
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
            stays_written: refuses_options || is_manual,
            shuffle: spec.shuffle.unwrap_or(false),
            check: names.optional(&spec.check, &variables)?,
            tolerance: names.optional(&spec.tolerance, &[])?,
            pools: declared.iter().map(|(_, pool)| Pool::compile(pool, names)).collect::<Result<_>>()?,
            aliases: aliases(&spec.aliases, names)?,
            asked_in: String::new(),
            setting: names.template(&spec.setting, &[])?,
            ask: names.template(&spec.ask, &[])?,
            direction: names.template(&spec.direction, &[])?,
            hint: names.template(&spec.hint, &[])?,
            solution: names.template(&spec.solution, &answers)?,
            choices,
            answer,
            variables,
        })
    }
}

fn no_answer(at: &Place) -> Diagnostic {
    error!("this question has no `answer`").at(at).yaml_hint(
        "add the key as an expression, such as `answer: a + b`",
        "type a calculation, such as `a + b`, under Answer",
    )
}

fn no_right_choice(at: &Place) -> Diagnostic {
    error!("no choice is marked as right")
        .at(at)
        .yaml_hint("give its letter, as in `answer: B`", "select the right one")
}

fn check_marking(spec: &PartSpec, is_manual: bool, at: &Place) -> Result<()> {
    if (is_manual && (spec.answer.is_some() || spec.key.is_some())) || (!is_manual && spec.rubric.is_some()) {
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
    let is_misfit = |kind: Type| match kind {
        Type::Formula => !has_variables && spec.key.is_none(),
        Type::Equation | Type::Vector | Type::Matrix | Type::Ratio | Type::Remainder => false,
        _ => has_variables,
    };
    if spec.r#type.is_some_and(is_misfit) {
        return Err(error!("a part is a formula exactly when it has `variables`")
            .at(at)
            .hint("write `variables: {x: 1..10}` and leave out `type`"));
    }
    match (&spec.tolerance, &spec.places, &spec.significant) {
        (Some(tolerance), Some(_), _) => {
            Err(error!("a part has `places` or `tolerance`, not both").at(&tolerance.0.place).hint("remove one"))
        }
        (Some(_), _, Some(figures)) | (_, Some(_), Some(figures)) => {
            Err(error!("a part with `significant` has no `places` or `tolerance`")
                .at(&figures.place)
                .hint("remove one"))
        }
        _ => Ok(()),
    }
}

fn rounding(spec: &PartSpec) -> Result<Precision> {
    match (&spec.places, &spec.significant) {
        (Some(source), _) => match source.text.parse() {
            Ok(places @ 0..=30) => Ok(Precision::Places(places)),
            _ => Err(source.is_not("a number of places from 0 to 30").hint("write it like `places: 2`")),
        },
        (_, Some(source)) => match source.text.parse() {
            Ok(figures @ 1..=30) => Ok(Precision::Significant(figures)),
            _ => Err(source.is_not("a number of figures from 1 to 30").hint("write it like `significant: 3`")),
        },
        _ => Ok(Precision::Exact),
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

fn aliases(aliases: &Option<Aliases>, names: Names) -> Result<Vec<Alias>> {
    let template = |text: &Scalar| names.template(&Some(Prose(text.clone())), &[]);
    let all =
        |texts: &Many<Scalar>| texts.0.iter().filter_map(|text| template(text).transpose()).collect::<Result<_>>();
    match aliases {
        None => Ok(Vec::new()),
        Some(Aliases::OfKey(texts)) => Ok(vec![Alias { answer: None, names: all(texts)? }]),
        Some(Aliases::ByAnswer(answers)) => answers
            .0
            .iter()
            .map(|(answer, texts)| Ok(Alias { answer: template(answer)?, names: all(texts)? }))
            .collect(),
    }
}

impl Mistake {
    fn compile(
        spec: &MistakeSpec,
        at: &Place,
        with_given: &[String],
        answers: &[String],
        names: Names,
    ) -> Result<Self> {
        if (spec.answer.is_some() || spec.key.is_some()) == spec.when.is_some() {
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
            answer: Answer::compile(spec.answer.as_ref(), &spec.key, None, &with_given[..with_given.len() - 1], names)?,
            when: names.optional(&spec.when, with_given)?,
            feedback: names.template(&spec.feedback, &[answers, &locals].concat())?,
            credit: read_credit(&spec.credit)?,
            lets,
        })
    }
}
