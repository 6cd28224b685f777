//! A part's key for one draw: its value, what it expects of an answer, and how it is printed.

use std::sync::Arc;

use super::compiled::Problem;
use super::part::Part;
use crate::answer::{Expected, Precision, Type, letter};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::Result;
use crate::expr::print::{self, Level, Notation, Printed};
use crate::expr::{Value, library};
use crate::language::Voice;
use crate::number::Number;
use crate::text::{Document, Inline, Piece, name_functions};

#[derive(Clone, Debug)]
pub struct Key {
    pub value: Value,
    pub expected: Arc<Expected>,
    /// The author's own options as written, among which `value` is a letter.
    pub choices: Vec<Document>,
    /// How to mark it by hand.
    pub rubric: Option<Document>,
    /// Its unit, in the language of the page.
    pub unit: Option<String>,
    pub(super) voice: Voice,
    /// Whether answers to the question are decimals, though this one may be whole.
    pub(super) has_decimals: bool,
    /// A formula as the author's expression gave it, before it was put as a textbook would.
    pub(super) untidied: Option<Value>,
}

impl Key {
    /// Whether answers to it may have letters, though it may happen to have none itself.
    pub fn is_formula(&self) -> bool {
        !self.expected.variables.is_empty()
    }

    /// Whether an answer must have its values at the points of the part's pools. An equation, an
    /// antiderivative and a rounded formula are compared as formulas alone.
    pub fn is_tested_at_pools(&self, part: &Part) -> bool {
        !part.variables.is_empty()
            && !self.value.has_equation()
            && self.expected.variables == part.variables
            && matches!(self.expected.precision, Precision::Exact | Precision::Within(_))
    }

    /// Its value, if answers to it are single real numbers.
    pub fn real(&self) -> Option<&Number> {
        match &self.value {
            Value::Number(number) if number.is_real() && number.is_finite() && !self.is_formula() => Some(number),
            _ => None,
        }
    }

    /// Another answer to the same question, with decimals or fractions as the key has.
    pub fn with_value(&self, value: Value) -> Self {
        let expected = match self.expected.aliases.is_empty() {
            true => self.expected.clone(),
            false => Expected { aliases: Vec::new(), ..Expected::clone(&self.expected) }.into(),
        };
        let value = if self.has_decimals {
            value.with_decimals(self.value.printed_places().unwrap_or(0))
        } else {
            value.with_fractions()
        };
        Self { value, expected, untidied: None, ..self.clone() }
    }

    /// The same, for a value that is yet to be tidied and put in the question's form.
    pub fn with_new_value(&self, value: &Value, budget: &Budget) -> Result<Self> {
        self.expected.arranged(value, budget).map(|value| self.with_value(value))
    }

    /// The answer whose [`Self::literal`] is given.
    pub fn with_literal(&self, literal: &str, problem: &Problem) -> Result<Self> {
        Ok(self.with_value(problem.read_formula(literal, &self.expected.variables)?))
    }

    /// Whether another answer to the question is this one, however it is written.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let budget = &Budget::new(Limits::FORMULA);
        let worked_out = |value: &Value| if self.is_formula() { Ok(value.clone()) } else { value.at(&[], budget) };
        let both = worked_out(&self.value).ok().zip(worked_out(&other.value).ok());
        both.is_some_and(|(own, others)| library::are_equivalent(&own, &others, budget).unwrap_or(false))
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
        self.value.literal()
    }

    /// As `packet.json` has it, which must not depend on how well formulas are tidied.
    pub fn recorded(&self) -> String {
        self.untidied.as_ref().unwrap_or(&self.value).literal()
    }

    /// As a student would type it to earn full marks.
    pub fn typed(&self) -> String {
        let value = self.expected.as_asked(&self.value);
        let typed = self.expected.named(&value, Notation::Plain).unwrap_or_else(|| print::typed(&value));
        if self.expected.kind == Type::Text { typed } else { self.expected.decimal.text(&typed) }
    }

    /// What a template prints for it.
    pub fn piece(&self) -> Piece {
        // Its letter is not the same on every paper.
        if let Some(words) = self.chosen().and_then(Document::as_line) {
            return Piece::Choice { letter: print::typed(&self.value), words: words.to_vec() };
        }
        let inequality = match self.value {
            Value::Intervals(_) => self.expected.named(&self.value, Notation::Latex),
            _ => None,
        };
        match inequality {
            Some(latex) => Piece::Formula(Printed::new(self.voice.joined(&latex), Level::Condition)),
            None if self.expected.style.is_some() => Piece::Value(self.expected.as_asked(&self.value)),
            None => Piece::Value(self.value.clone()),
        }
    }

    /// As it is written on a line that has the unit after it.
    pub fn printed_bare(&self) -> Vec<Inline> {
        if let Some(line) = self.chosen().and_then(Document::as_line) {
            return line.to_vec();
        } else if self.expected.kind == Type::Manual {
            return vec![Inline::Emphasis(vec![Inline::Text(self.voice.language.word("marked_by_hand").into())])];
        }
        let value = self.expected.as_asked(&self.value);
        let piece = match self.expected.named(&value, Notation::Latex) {
            Some(latex) => Piece::Formula(Printed::new(self.voice.joined(&latex), Level::Condition)),
            None if self.is_formula() => Piece::Formula(print::latex(&value)),
            None => Piece::Value(self.voice.value(&value)),
        };
        let mut inlines = piece.in_words();
        self.expected.decimal.inlines(&mut inlines);
        name_functions(&mut inlines, self.voice.language);
        inlines
    }

    /// As the answer key prints it, with its unit.
    pub fn printed(&self) -> Vec<Inline> {
        let mut inlines = self.printed_bare();
        match self.expected.unit.as_deref() {
            _ if self.chosen().is_some() || self.expected.kind == Type::Manual => {}
            Some(sign @ ("$" | "£" | "€")) => inlines.insert(0, Inline::Text(sign.into())),
            Some(sign @ ("%" | "°")) => inlines.push(Inline::Text(sign.into())),
            Some("degrees") => inlines.push(Inline::Text("°".into())),
            // No rule turns every plural back into its singular, and the number alone is the key.
            Some(unit)
                if self.value == Value::int(1) && !self.is_formula() && unit.len() > 3 && unit.ends_with('s') => {}
            Some(unit) => inlines.push(Inline::Text(format!(" {}", self.voice.word(unit)))),
            None => {}
        }
        inlines
    }

    /// What someone marking by hand should know about it.
    pub fn note(&self, part: &Part) -> String {
        let language = self.voice.language;
        match (&self.value, &self.expected.precision) {
            _ if part.accept.is_some() => language.word("other_answers").into(),
            (Value::Pattern(pattern), _) => {
                language.say("checked_from_to", &[pattern.window().start(), pattern.window().end()])
            }
            (_, Precision::Within(tolerance)) => {
                let size =
                    tolerance.decimal_places().map_or(tolerance.to_string(), |places| tolerance.to_places(places));
                language.say("within", &[&self.expected.decimal.text(&size)])
            }
            _ => String::new(),
        }
    }
}
