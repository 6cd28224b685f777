//! Writes a key as the question asks for it: rounded, in its form, and with its name.

use super::expected::{Ambiguity, Expected, Precision};
use super::form::{Form, scientific};
use super::subject;
use crate::algebra::{Constant, Formula, Node, Numeral};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::Result;
use crate::expr::print::{self, Notation};
use crate::expr::{Shape, Value};
use crate::number::{Number, Rational};

const MONEY: [&str; 6] = ["$", "£", "€", "dollars", "pounds", "euros"];

impl Expected {
    pub fn is_money(&self) -> bool {
        self.unit.as_deref().is_some_and(|unit| MONEY.contains(&unit))
    }

    /// A key whose formulas are as a textbook has them, and in the form that is asked for.
    pub fn arranged(&self, key: &Value, budget: &Budget) -> Result<Value> {
        let mut tidied = |leaf: &Value| match leaf {
            Value::Formula(formula) if formula.has_variables() => Value::of_formula(formula.textbook(budget)?, budget),
            _ => Ok(leaf.clone()),
        };
        let key = if key.has_formula() { key.try_map(&mut tidied)? } else { key.clone() };
        self.form.map_or(Ok(key.clone()), |form| form.arranged(&key, budget))
    }

    /// The key, with a formula for each number that is to be written in a way of its own.
    pub fn as_asked(&self, key: &Value) -> Value {
        let is_as_it_prints =
            self.precision == Precision::Exact && self.form.or(self.style).is_none() && !self.is_money();
        let has_estimate = || {
            key.rational().is_none()
                && key.leaves().iter().any(|leaf| matches!(leaf, Value::Number(Number::Written(_))))
        };
        if (is_as_it_prints && !has_estimate()) || matches!(key.shape(), Some(Shape::Time(_) | Shape::Numeral(_))) {
            return key.clone();
        }
        let budget = &Budget::new(Limits::DRAW);
        let form = self
            .printed_form()
            .map(|form| if key.has_formula() && key.items().is_some() { form.of_a_constant() } else { form });
        let written = key.try_map(&mut |leaf| match leaf {
            Value::Number(number) => {
                Ok(self.written(number, form, budget)?.map_or_else(|| leaf.clone(), |formula| self.leaf(formula, key)))
            }
            _ => self.rounded(&leaf.as_formula()?, budget).map(Value::Formula),
        });
        written.unwrap_or_else(|_| key.clone())
    }

    /// A key that was typed as a mixed number stays one, where the form allows it.
    fn printed_form(&self) -> Option<Form> {
        match (self.form, self.style) {
            (Some(Form::Evaluated | Form::LowestTerms | Form::Simplified), Some(Form::MixedNumber)) => self.style,
            _ => self.form.or(self.style),
        }
    }

    /// An interval's end can only be a number.
    fn leaf(&self, formula: Formula, key: &Value) -> Value {
        match (key, formula.value(&Budget::new(Limits::TYPED))) {
            (Value::Intervals(_), Ok(number)) => number.into(),
            _ => Value::Formula(formula),
        }
    }

    fn written(&self, number: &Number, form: Option<Form>, budget: &Budget) -> Result<Option<Formula>> {
        let is_rounded = self.precision != Precision::Exact && number.is_finite();
        if let Some((value, bottom)) = number.rational().zip(self.denominator.as_ref())
            && (value * bottom).is_integer()
        {
            let fraction = Formula::fraction(&(&value.abs() * bottom)) / Formula::fraction(bottom);
            return Ok(Some(fraction.signed(value.is_negative())));
        }
        if is_rounded && !number.is_real() {
            let [real, imaginary] = number.parts().map(|part| self.written(&part, form, budget));
            return Ok(real?
                .zip(imaginary?)
                .map(|(real, imaginary)| (real + imaginary * Formula::constant(Constant::I)).tidy()));
        }
        let places = match &self.precision {
            Precision::Within(tolerance) if is_rounded => {
                let near = number.approximately()?;
                (0..50).find(|places| &(&near.round(*places) - &near).abs() * &Rational::Small(10) <= *tolerance)
            }
            _ if is_rounded => self.last_place(number)?,
            _ => number
                .rational()
                .and_then(Rational::decimal_places)
                .filter(|places| (1..=2).contains(places) && self.is_money())
                .map(|_| 2),
        };
        let Some(places) = places else {
            let repeats = |part: &Formula| matches!(part.numeral(), Some((_, Numeral::Repeating)));
            let written = form.unwrap_or(Form::Evaluated).written(number, budget)?;
            // A decimal that does not end is a slip of the author's, unless the key was typed as one.
            return Ok(written.filter(|formula| self.style == Some(Form::Decimal) || !formula.any(&repeats)));
        };
        let rounded = number.round(places)?;
        Ok(Some(match form {
            Some(Form::Scientific) if !rounded.is_zero() => {
                scientific(&rounded, usize::try_from(places + rounded.exponent()).ok())
            }
            _ => Formula::from(Node::Numeral(rounded.abs(), Numeral::Decimal { places: places.max(0) as usize }))
                .signed(rounded.is_negative()),
        }))
    }

    /// A value from `as_asked` with the key's names, if it has any: `x = 2, y = 4` or `x > 3`.
    pub fn named(&self, value: &Value, notation: Notation) -> Option<String> {
        let is_latex = notation == Notation::Latex;
        let written = |value: &Value| if is_latex { print::latex(value).text } else { print::typed(value) };
        let named = |name: &String, value: &Value| {
            format!("{} = {}", if is_latex { subject::latex(name) } else { name.clone() }, written(value))
        };
        let each = |names: &mut dyn Iterator<Item = &String>, joint: &str| {
            Some(Vec::from_iter(names.zip(value.items()?.iter()).map(|(name, item)| named(name, &item))).join(joint))
        };
        match (&self.subjects[..], value) {
            ([], Value::List(items)) if self.ambiguity == Some(Ambiguity::Set) || self.is_bare_list => {
                let items = Vec::from_iter(items.iter().map(|item| written(&item)));
                // After a space, a minus would be set as a subtraction.
                let is_spaced = is_latex && items.iter().all(|item| !item.starts_with('-'));
                Some(items.join(if is_spaced { ",\\ " } else { ", " }))
            }
            ([], _) => None,
            ([letter], Value::Intervals(intervals)) => print::inequalities(intervals, letter, notation),
            ([_], Value::Set(members)) if members.is_empty() => None,
            ([name], Value::Set(_)) => {
                each(&mut std::iter::repeat(name), if is_latex { " \\text{ or } " } else { " or " })
            }
            ([name], _) => Some(named(name, value)),
            (names, _) => each(&mut names.iter(), if is_latex { ",\\ " } else { ", " }),
        }
    }
}
