//! What a question expects of an answer, apart from its value.

use super::form::Form;
use crate::algebra::{Constant, Formula};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::expr::{Shape, Value};
use crate::number::{Decimal, Number, Operator, Rational};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Type {
    Integer,
    #[default]
    Number,
    Formula,
    List,
    Set,
    Interval,
    Pattern,
    Boolean,
    Text,
    Choice,
    /// Marked by the teacher, as a proof is.
    Manual,
    /// Or an inequality in several letters.
    Equation,
    Vector,
    Matrix,
    Ratio,
    Time,
    Remainder,
    Numeral,
    Quantity,
}

impl Type {
    pub const NAMES: [(&str, Self); 19] = [
        ("integer", Self::Integer),
        ("number", Self::Number),
        ("formula", Self::Formula),
        ("list", Self::List),
        ("set", Self::Set),
        ("interval", Self::Interval),
        ("pattern", Self::Pattern),
        ("boolean", Self::Boolean),
        ("text", Self::Text),
        ("choice", Self::Choice),
        ("manual", Self::Manual),
        ("equation", Self::Equation),
        ("vector", Self::Vector),
        ("matrix", Self::Matrix),
        ("ratio", Self::Ratio),
        ("time", Self::Time),
        ("remainder", Self::Remainder),
        ("numeral", Self::Numeral),
        ("quantity", Self::Quantity),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub fn of(key: &Value) -> Self {
        match key {
            Value::Number(_) => Self::Number,
            Value::Bool(_) => Self::Boolean,
            Value::Text(_) | Value::Person(_) => Self::Text,
            Value::List(_) | Value::Position(_) => Self::List,
            Value::Set(_) => Self::Set,
            Value::Intervals(_) => Self::Interval,
            Value::Pattern(_) => Self::Pattern,
            Value::Formula(formula) if formula.has_variables() => Self::Formula,
            Value::Formula(_) => Self::Number,
            Value::Relation(_) => Self::Equation,
            Value::Compound(compound) => match compound.shape {
                Shape::Vector => Self::Vector,
                Shape::Matrix => Self::Matrix,
                Shape::Ratio => Self::Ratio,
                Shape::Time(_) => Self::Time,
                Shape::Remainder => Self::Remainder,
                Shape::Numeral(_) => Self::Numeral,
                Shape::Cases => Self::Formula,
                Shape::Quantity { .. } => Self::Quantity,
            },
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Precision {
    #[default]
    Exact,
    Places(u8),
    Significant(u8),
    /// An absolute tolerance.
    Within(Rational),
}

/// What else a key that was typed as an answer could have meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambiguity {
    /// The pair `(1, 2)`.
    Interval,
    /// The list `2, -5`.
    Set,
    /// The time `5:30`.
    Ratio,
}

#[derive(Clone, Debug, Default)]
pub struct Expected {
    pub kind: Type,
    /// `None` asks for rational keys to be evaluated, and takes others in any form.
    pub form: Option<Form>,
    pub precision: Precision,
    pub unit: Option<String>,
    pub decimal: Decimal,
    /// The question's words, in lower case. Where there is no `unit`, they say which may follow a number.
    pub question: String,
    pub variables: Vec<String>,
    /// The words that an answer could be made of, each with its other names.
    pub words: Vec<(String, Vec<String>)>,
    /// Other ways to write a key that is no word.
    pub aliases: Vec<String>,
    /// What the key names: the `x` of `x = 3` or `x > 3`, or each of `x = 2, y = 4`.
    pub subjects: Vec<String>,
    /// The letters that the question's maths has for unknowns.
    pub unknowns: String,
    /// The variable that is a constant of integration.
    pub constant: Option<String>,
    /// If so, `2e-3` is a difference.
    pub has_the_letter_e: bool,
    /// How the key was typed, where no form is asked for.
    pub style: Option<Form>,
    /// Under `form: any`, what the key was typed over, which it is then printed over.
    pub denominator: Option<Rational>,
    /// The key is a list that was typed with no brackets.
    pub is_bare_list: bool,
    pub ambiguity: Option<Ambiguity>,
}

impl Expected {
    /// With the letters that a key brings. `variables` has those that the problem declares.
    pub fn with_letters_of(mut self, key: &Value) -> Self {
        let is_e = |leaf: &Value| {
            leaf.as_formula().is_ok_and(|formula| formula.any(&|part| *part == Formula::constant(Constant::E)))
        };
        let is_plain = !key.has_formula() && key.items().is_none() && key.rational().is_some();
        self.has_the_letter_e = self.has_variable("e")
            || (!is_plain && key.leaves().iter().any(|leaf| leaf.rational().is_none() && is_e(leaf)));
        if !key.has_formula() {
            return self;
        }
        self.constant = constant_of_integration(key).filter(|name| !self.has_variable(name));
        let mut letters = key.variables();
        letters.extend(self.constant.as_ref().map(|_| "K".to_owned()));
        letters.retain(|name| !self.has_variable(name));
        self.variables.extend(letters);
        self
    }

    pub fn has_variable(&self, name: &str) -> bool {
        self.variables.iter().any(|own| own == name)
    }

    pub(super) fn asks_for_a_plus_bi(&self) -> bool {
        self.question.contains("a + bi")
    }

    /// The decimal place to which a number is to be rounded. In scientific form, places are those of its first part.
    pub fn last_place(&self, number: &Number) -> Result<Option<i32>> {
        match self.precision {
            Precision::Places(places) if self.form == Some(Form::Scientific) => number.places_for(places + 1).map(Some),
            Precision::Places(places) => Ok(Some(places.into())),
            Precision::Significant(figures) => number.places_for(figures).map(Some),
            Precision::Exact | Precision::Within(_) => Ok(None),
        }
    }

    /// A formula with its coefficients rounded as asked. Whole numbers and exponents stay.
    pub fn rounded(&self, formula: &Formula, budget: &Budget) -> Result<Formula> {
        if matches!(self.precision, Precision::Exact | Precision::Within(_))
            || formula.whole().is_some()
            || formula.is_e()
        {
            return Ok(formula.clone());
        } else if !formula.has_variables() {
            let value = formula.value(budget)?;
            let places = self.last_place(&value)?.unwrap_or(0);
            return Ok(Formula::fraction(&value.round(places)?.printed_to(places.max(0) as usize)));
        }
        let (coefficient, rest) = formula.coefficient_and_rest();
        if let Some([base, exponent]) =
            formula.operands(Operator::Power).filter(|[_, exponent]| !exponent.has_variables())
        {
            Ok(self.rounded(base, budget)?.pow(exponent.clone()))
        } else if coefficient.whole().is_none() {
            Ok((self.rounded(&coefficient, budget)? * self.rounded(&rest, budget)?).tidy())
        } else {
            formula.try_map(|part| self.rounded(part, budget))
        }
    }
}

/// The `C` that ends `x^2/2 + C`. The `c` of `ax + c` is a coefficient.
fn constant_of_integration(key: &Value) -> Option<String> {
    let formula = match key {
        Value::Formula(formula) => formula,
        Value::Relation(relation) if relation.subject().is_some() => &relation.right,
        _ => return None,
    };
    let (false, last) = *formula.terms().last()? else { return None };
    let name = last.name()?;
    if formula.count(|part| part == last) != 1 {
        return None;
    }
    let others = Vec::from_iter(formula.variables().into_iter().filter(|other| other != name));
    let is_constant = match name {
        "C" => !others.is_empty() && others.iter().all(|other| other.starts_with(char::is_lowercase)),
        "c" => {
            matches!(key, Value::Formula(_))
                && matches!(&others[..], [only] if ["x", "t", "u", "theta"].contains(&only.as_str()))
        }
        _ => false,
    };
    is_constant.then(|| name.into())
}
