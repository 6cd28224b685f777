//! Works out a part's key for one draw, with all that it expects of an answer.

use super::draw::Draw;
use super::key::Key;
use super::part::Part;
use super::source::Answer;
use super::vocabulary::{aliases, question, unknowns, words};
use crate::answer::{self, Expected, Form, Precision, Type, letter};
use crate::base::diagnostic::{At, Kind, Result, error, quoted};
use crate::expr::{Shape, Value};
use crate::number::Rational;
use crate::text::{Decimal, Document, Template};

/// More than fits on a page.
const LARGEST_KEY: u64 = 8 << 20;

impl Key {
    pub(super) fn of(part: &Part, draw: &mut Draw) -> Result<Self> {
        let unit = part.unit.as_ref().map(|unit| draw.typed(unit)).transpose()?;
        let asked = Expected {
            form: part.form,
            precision: precision(part, draw)?,
            unit: unit.filter(|unit| !unit.is_empty()),
            question: question(part, draw),
            variables: part.variables.clone(),
            ..Expected::default()
        };
        let (value, mut expected) = draw.answer(part, &part.answer, asked)?;
        if value.bytes() > LARGEST_KEY {
            return Err(
                error!("this answer is too long for anyone to write").hint("ask for its length or its sum instead")
            );
        }
        let is_exact_number = matches!(expected.kind, Type::Number | Type::Integer | Type::Ratio)
            && expected.precision == Precision::Exact
            && !expected.is_money()
            && expected.style.is_none()
            && !matches!(value, Value::Formula(_));
        if draw.problem.conventions.simplest_form && is_exact_number {
            expected.form.get_or_insert(Form::SimplifiedRadical);
        }
        // Only a number that was asked for as one is expanded by place value.
        if !value.has_formula() && (!expected.variables.is_empty() || expected.question.contains("sqrt")) {
            expected.form = expected.form.map(Form::of_a_constant);
        }
        let untidied = value.has_formula().then(|| value.clone());
        let value = expected.arranged(&value, &draw.machine.budget)?;
        expected.decimal = draw.problem.conventions.decimal;
        if expected.kind == Type::Interval {
            expected.unknowns = unknowns(&expected.question, draw);
        }
        (expected.words, expected.aliases) = aliases(part, &value, words(part, &value, draw), draw)?;
        let rubric = part.rubric.as_ref().map(|rubric| draw.render(rubric, &[], None, &[])).transpose()?;
        let is_whole = || value.leaves().iter().all(|leaf| leaf.rational().is_none_or(Rational::is_integer));
        let has_decimal = |value: &Value| value.printed_places().is_some();
        let has_decimals = has_decimal(&value) || (draw.machine.params.iter().any(has_decimal) && is_whole());
        let voice = draw.problem.voice.clone();
        let unit = expected.unit.as_ref().map(|unit| voice.word(unit));
        let choices = choices(part, draw)?;
        Ok(Self { value, expected: expected.into(), choices, rubric, unit, voice, has_decimals, untidied })
    }

    /// What one of the part's mistakes gives instead.
    pub fn mistaken(&self, part: &Part, answer: &Answer, draw: &mut Draw) -> Result<Self> {
        let asked = Expected {
            decimal: Decimal::Point,
            words: Vec::new(),
            aliases: Vec::new(),
            ..Expected::clone(&self.expected)
        };
        let value = match answer {
            Answer::Typed(template) => {
                answer::read_key(&draw.typed(template)?, Some(asked.kind), &asked).at(template.place())?.0
            }
            Answer::Calculated(_) => draw.answer(part, answer, asked)?.0,
        };
        self.with_new_value(&value, &draw.machine.budget)
    }
}

impl Draw<'_> {
    fn answer(&mut self, part: &Part, answer: &Answer, expected: Expected) -> Result<(Value, Expected)> {
        let code = match answer {
            Answer::Calculated(code) => code,
            Answer::Typed(template) => return self.typed_answer(part, template, &expected),
        };
        let letters = part.letters();
        let value = part.converted(self.machine.eval_with(code, &letters).map_err(|error| match error.kind() {
            Kind::Budget | Kind::Undefined | Kind::IllPosed => error,
            _ if letters.is_empty() => error,
            _ => error.hint("a student could not write this answer as a formula: put the closed formula in `answer`, and this in `check`"),
        })?)?;
        let kind = part.kind.unwrap_or(if letters.is_empty() { Type::of(&value) } else { Type::Formula });
        let expected = Expected { kind, ..expected }.with_letters_of(&value);
        Ok((value, expected))
    }

    fn typed_answer(&mut self, part: &Part, template: &Template, expected: &Expected) -> Result<(Value, Expected)> {
        let (text, kind) = answer::with_drawn_colon(self.typed(template)?, template.source(), part.kind, expected);
        let (value, expected) = answer::read_key(&text, kind, expected).map_err(|error| {
            error.hint(
                "type it as a student would, with brackets where they help; `type` settles what kind of answer it is",
            )
        })?;
        Ok((if part.kind == Some(Type::Choice) { part.converted(value)? } else { value }, expected))
    }
}

fn precision(part: &Part, draw: &mut Draw) -> Result<Precision> {
    let Some(code) = &part.tolerance else { return Ok(part.rounding.clone()) };
    Ok(Precision::Within(draw.machine.eval_with(code, &[])?.as_rational().at(&code.place)?.abs()))
}

fn choices(part: &Part, draw: &mut Draw) -> Result<Vec<Document>> {
    let mut choices: Vec<Document> = Vec::new();
    for template in &part.choices {
        let choice = draw.render(template, &[], None, &[])?;
        if choice.is_empty() {
            let error = error!("choice {} is empty", letter(choices.len())).at(template.place());
            return Err(error.hint("fill it in, or remove it"));
        } else if choice.as_line().is_none() {
            let error = error!("an option is one paragraph").at(template.place());
            return Err(error.yaml_hint("move lists and tables into `ask`", "move lists and tables into the question"));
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

impl Part {
    /// A value as the type that the part declares.
    pub fn converted(&self, value: Value) -> Result<Value> {
        match (self.kind, &value) {
            (Some(Type::Set), Value::List(items)) if value.bytes() <= LARGEST_KEY => {
                Ok(Value::set(items.iter().collect()))
            }
            (Some(Type::Manual), _) => Ok(value),
            (Some(Type::Choice), _) => {
                let letters: Vec<String> = (0..self.choices.len()).map(letter).collect();
                let found = letters.iter().find(|letter| Value::text(*letter) == value).map(|_| value.clone());
                let hint = format!("write the right option's letter, {}", quoted(&letters, "or"));
                found.ok_or_else(|| value.is_not("the letter of one of the `choices`").hint(hint))
            }
            (Some(Type::List), Value::Set(members)) => Ok(Value::List(members.clone())),
            (Some(Type::Vector), Value::List(items)) => Ok(Value::compound(Shape::Vector, items.iter().collect())),
            (Some(Type::Matrix), Value::List(rows)) if rows.iter().all(|row| row.items().is_some()) => {
                Ok(Value::compound(Shape::Matrix, rows.iter().collect()))
            }
            (Some(Type::Ratio), Value::List(terms)) => Ok(Value::compound(Shape::Ratio, terms.iter().collect())),
            (Some(Type::Integer), Value::Number(number)) if number.is_integer() => Ok(value),
            (Some(kind), _) if kind != Type::Formula && kind != Type::of(&value) => {
                Err(error!("the part has `type: {}`, but this gives {}", kind.name(), value.brief())
                    .hint("mend the expression, or leave `type` out"))
            }
            _ => Ok(value),
        }
    }
}
