//! Works out a part's key for one draw, with all that it expects of an answer.

use super::draw::Draw;
use super::key::{Key, LARGEST_KEY};
use super::part::{Mistake, Part};
use super::spec::Aliases;
use super::symbolic::symbolic;
use crate::answer::{Expected, Form, Precision, Type, letter};
use crate::base::diagnostic::{At, Result, error};
use crate::expr::print;
use crate::expr::{Op, Value};
use crate::text::{Document, Inline};

const MONEY: [&str; 6] = ["$", "£", "€", "dollars", "pounds", "euros"];

impl Key {
    pub(super) fn of(part: &Part, draw: &mut Draw) -> Result<Self> {
        let (value, formula) = if part.variables.is_empty() {
            (part.converted(draw.machine.eval_with(&part.answer, &[])?)?, None)
        } else {
            (draw.formula_points(part, 4)?.swap_remove(0).key, Some(symbolic(part, &part.written, draw)?))
        };
        if value.bytes() > LARGEST_KEY {
            return Err(
                error!("this answer is too long for anyone to write").hint("ask for its length or its sum instead")
            );
        }
        let precision = match (&part.tolerance, part.places) {
            (Some(code), _) => {
                Precision::Within(draw.machine.eval_with(code, &[])?.as_rational().at(&code.place)?.abs())
            }
            (None, Some(places)) => Precision::Places(places),
            (None, None) => Precision::Exact,
        };
        let kind = part.kind.unwrap_or(if formula.is_some() { Type::Formula } else { Type::of(&value) });
        let is_exact_number = matches!(kind, Type::Number | Type::Integer)
            && precision == Precision::Exact
            && part.unit.as_deref().is_none_or(|unit| !MONEY.contains(&unit));
        let expected = Expected {
            kind,
            form: part
                .form
                .or((draw.problem.conventions.simplest_form && is_exact_number).then_some(Form::SimplifiedRadical)),
            precision,
            unit: part.unit.clone(),
            decimal: draw.problem.conventions.decimal,
            question: question(part, draw),
            variables: part.variables.clone(),
            words: words(part, &value, draw),
        };
        let rubric = part.rubric.as_ref().map(|rubric| draw.render(rubric, &[], None, &[])).transpose()?;
        Ok(Self { value, formula, expected: expected.into(), choices: choices(part, draw)?, rubric })
    }

    /// What one of the part's mistakes gives instead.
    pub fn mistaken(&self, part: &Part, mistake: &Mistake, draw: &mut Draw) -> Option<Self> {
        let (code, written) = mistake.answer.as_ref().zip(mistake.written.as_ref())?;
        match self.formula {
            Some(_) => symbolic(part, written, draw).ok().map(|formula| self.with_formula(formula)),
            None => part.converted(draw.machine.eval_with(code, &[]).ok()?).ok().map(|value| self.with_value(value)),
        }
    }
}

fn choices(part: &Part, draw: &mut Draw) -> Result<Vec<Document>> {
    let mut choices: Vec<Document> = Vec::new();
    for template in &part.choices {
        let choice = draw.render(template, &[], None, &[])?;
        if choice.as_line().is_none_or(<[Inline]>::is_empty) {
            return Err(error!("an option is one paragraph").at(template.place()).yaml_hint(
                "move lists and tables into `ask`",
                "fill in every choice, and move lists and tables into the question",
            ));
        } else if let Some(twin) = choices.iter().position(|earlier| same_option(earlier, &choice)) {
            return Err(error!(
                "options {} and {} are the same: {}",
                letter(twin),
                letter(choices.len()),
                choice.plain()
            )
            .at(template.place())
            .yaml_hint(
                "change one, or rule such draws out with `require`",
                "change one, or rule such draws out with a condition",
            ));
        }
        choices.push(choice);
    }
    Ok(choices)
}

/// `1/2` and `2/4` are different options where the question is about form.
fn same_option(a: &Document, b: &Document) -> bool {
    a.plain().split_whitespace().eq(b.plain().split_whitespace())
}

/// The words that the part is asked in, whichever way its templates branch.
fn question(part: &Part, draw: &Draw) -> String {
    let problem = draw.problem;
    let templates = [&problem.instruction, &problem.statement, &part.setting, &part.ask];
    let mut words: Vec<String> = templates.into_iter().flatten().map(|text| text.source().to_owned()).collect();
    draw.machine.params.iter().for_each(|param| add_words(param, &mut words));
    words.join(" ").to_lowercase()
}

fn add_words(value: &Value, words: &mut Vec<String>) {
    match value {
        Value::Text(_) | Value::Person(_) => {
            let word = print::typed(value);
            if !words.contains(&word) {
                words.push(word);
            }
        }
        Value::List(items) | Value::Set(items) => {
            items.stored().into_iter().flatten().for_each(|item| add_words(item, words))
        }
        Value::Position(position) => position.state.iter().for_each(|item| add_words(&item, words)),
        _ => {}
    }
}

/// The words that an answer could be made of: the key's, and those that could have been it.
fn words(part: &Part, key: &Value, draw: &Draw) -> Vec<(String, Vec<String>)> {
    let mut words = Vec::new();
    add_words(key, &mut words);
    if let Value::List(moves) = key {
        for model in &draw.problem.models {
            if moves.is_empty() || model.move_names().any(|name| words.contains(&print::typed(name))) {
                model.move_names().for_each(|name| add_words(name, &mut words));
            }
        }
    }
    if !words.is_empty() {
        draw.machine.params.iter().for_each(|param| add_words(param, &mut words));
        part.answer.any(&mut |op| {
            if let Op::Constant(value) = op {
                add_words(value, &mut words);
            }
            false
        });
    }
    let texts = |names: &crate::base::yaml::Many<crate::base::yaml::Scalar>| {
        names.0.iter().map(|name| name.text.clone()).collect()
    };
    let mut named: Vec<(String, Vec<String>)> = match &part.aliases {
        Some(Aliases::OfKey(names)) => vec![(print::typed(key), texts(names))],
        Some(Aliases::ByAnswer(answers)) => {
            answers.0.iter().map(|(answer, names)| (answer.text.clone(), texts(names))).collect()
        }
        None => Vec::new(),
    };
    words.retain(|word| named.iter().all(|(known, _)| known != word));
    named.extend(words.into_iter().map(|word| (word, Vec::new())));
    named
}
