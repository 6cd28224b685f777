//! A part's key for one draw: its value, what it expects of an answer, and how it is printed.

use std::sync::Arc;

use super::compiled::Problem;
use super::part::Part;
use crate::answer::{Expected, Form, Precision, Type, letter};
use crate::base::diagnostic::{Result, Source, error, quoted};
use crate::expr::print::{self, Level, Notation, Printed};
use crate::expr::{Expr, Value, parse};
use crate::number::Rational;
use crate::text::{Document, Inline, Piece};

#[derive(Clone, Debug)]
pub struct Key {
    /// For a formula, its value at one point, which shows its shape.
    pub value: Value,
    pub formula: Option<Expr>,
    pub expected: Arc<Expected>,
    /// The author's own options as written, among which `value` is a letter.
    pub choices: Vec<Document>,
    /// How to mark it by hand.
    pub rubric: Option<Document>,
}

/// More than fits on a page.
pub(super) const LARGEST_KEY: u64 = 8 << 20;

impl Key {
    /// Another answer to the same question.
    pub fn with_value(&self, value: Value) -> Self {
        Self { value, ..self.clone() }
    }

    pub fn with_formula(&self, formula: Expr) -> Self {
        Self { formula: Some(formula), ..self.clone() }
    }

    /// The answer whose [`Self::literal`] is given.
    pub fn with_literal(&self, literal: &str, problem: &Problem) -> Result<Self> {
        Ok(match self.formula {
            Some(_) => self.with_formula(parse(literal, &Source::new("a recorded formula", literal).place(0..0))?),
            None => self.with_value(problem.read_literal(literal)?),
        })
    }

    /// The text of the author's option that it is.
    pub fn chosen(&self) -> Option<&Document> {
        self.choices
            .iter()
            .enumerate()
            .find(|(index, _)| self.value == Value::text(letter(*index)))
            .map(|(_, text)| text)
    }

    /// In the expression language.
    pub fn literal(&self) -> String {
        self.formula
            .as_ref()
            .map_or_else(|| self.value.to_string(), |formula| print::formula(formula, Notation::Plain).text)
    }

    /// As a student would type it to earn full marks.
    pub fn typed(&self) -> String {
        let typed = match &self.formula {
            Some(_) => self.literal().replace('[', "(").replace(']', ")"),
            None => self.as_asked(&self.value, Notation::Plain).unwrap_or_else(|| print::typed(&self.value)),
        };
        if self.expected.kind == Type::Text { typed } else { self.expected.decimal.text(&typed) }
    }

    /// What a template prints for it.
    pub fn piece(&self) -> Piece {
        self.formula.as_ref().map_or_else(
            || Piece::Value(self.value.clone()),
            |formula| Piece::Formula(print::formula(formula, Notation::Latex)),
        )
    }

    /// As the answer key prints it, with its unit.
    pub fn printed(&self) -> Vec<Inline> {
        if let Some(line) = self.chosen().and_then(Document::as_line) {
            return line.to_vec();
        } else if self.expected.kind == Type::Manual {
            return vec![Inline::Emphasis(vec![Inline::Text("Marked by hand.".into())])];
        }
        let piece = match self.as_asked(&self.value, Notation::Latex) {
            Some(latex) if self.formula.is_none() => Piece::Formula(Printed::new(latex, Level::Atom)),
            _ => self.piece(),
        };
        let mut inlines = piece.in_words();
        self.expected.decimal.inlines(&mut inlines);
        match self.expected.unit.as_deref() {
            Some(sign @ ("$" | "£" | "€")) => inlines.insert(0, Inline::Text(sign.into())),
            Some(sign @ ("%" | "°")) => inlines.push(Inline::Text(sign.into())),
            Some("degrees") => inlines.push(Inline::Text("°".into())),
            // No rule turns every plural back into its singular, and the number alone is the key.
            Some(unit)
                if self.value == Value::int(1) && self.formula.is_none() && unit.len() > 3 && unit.ends_with('s') => {}
            Some(unit) => inlines.push(Inline::Text(format!(" {unit}"))),
            None => {}
        }
        inlines
    }

    /// What someone marking by hand should know about it.
    pub fn note(&self, part: &Part) -> String {
        match (&self.value, &self.expected.precision) {
            _ if part.accept.is_some() => "other answers may be right too".into(),
            (Value::Pattern(pattern), _) => {
                format!("checked from {} to {}", pattern.window().start(), pattern.window().end())
            }
            (_, Precision::Within(tolerance)) => format!(
                "within {}",
                self.expected.decimal.text(
                    &tolerance.decimal_places().map_or(tolerance.to_string(), |places| tolerance.to_places(places))
                )
            ),
            _ => String::new(),
        }
    }

    /// The value in the form or to the places that the part asks for, if it asks.
    fn as_asked(&self, value: &Value, notation: Notation) -> Option<String> {
        let tex = notation == Notation::Latex;
        let number = match value {
            Value::Number(number) => number.estimate().ok()?,
            Value::List(items) | Value::Set(items) if !items.is_empty() => {
                let items =
                    items.iter().map(|item| self.as_asked(&item, notation)).collect::<Option<Vec<_>>>()?.join(", ");
                return Some(match value {
                    Value::List(_) => format!("({items})"),
                    _ if tex => format!("\\{{{items}\\}}"),
                    _ => format!("{{{items}}}"),
                });
            }
            _ => return None,
        };
        let decimal = |number: &Rational| Some(number.to_places(number.decimal_places()?));
        match (&self.expected.precision, self.expected.form) {
            (Precision::Places(places), _) => Some(number.to_places(usize::from(*places))),
            (Precision::Within(tolerance), _) => (0..50)
                .find(|places| &(&number.round(*places) - &number).abs() * &Rational::Small(10) <= *tolerance)
                .map(|places| number.to_places(places as usize)),
            (_, Some(Form::Decimal)) => decimal(value.rational()?),
            (_, Some(Form::MixedNumber)) => {
                let size = value.rational()?.abs();
                let sign = if number.is_negative() { "-" } else { "" };
                let fraction = print::number(&(&size - &size.floor()).into(), notation).text;
                Some(if size.is_integer() || size < Rational::ONE {
                    print::number(&number.into(), notation).text
                } else {
                    format!("{sign}{}{}{fraction}", size.floor(), if tex { "" } else { " " })
                })
            }
            (_, Some(Form::Scientific)) => {
                let guess = number.numerator().to_string().trim_start_matches('-').len() as i32
                    - number.denominator().to_string().len() as i32;
                let exponent = guess - i32::from(number.abs() < Rational::power_of_ten(guess));
                let first = decimal(&(value.rational()? * &Rational::power_of_ten(-exponent)))?;
                Some(if tex {
                    format!("{first} \\times 10^{{{exponent}}}")
                } else {
                    format!("{first} * 10^{exponent}")
                })
            }
            _ => None,
        }
    }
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
            (Some(Type::Integer), Value::Number(number)) if number.is_integer() => Ok(value),
            (Some(kind), _) if kind != Type::Formula && kind != Type::of(&value) => {
                Err(error!("the part has `type: {}`, but this gives {}", kind.name(), value.brief())
                    .hint("mend the expression, or leave `type` out"))
            }
            _ => Ok(value),
        }
    }
}
