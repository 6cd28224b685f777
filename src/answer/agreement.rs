//! Whether an answer has the key's value, to the precision that was asked for.

use super::digits::figures;
use super::expected::{Expected, Precision};
use super::judgement::{Judgement, Verdict};
use super::reason::Reason;
use super::shape::{deeply_unwrapped, unwrapped};
use super::unclear::Unclear;
use crate::algebra::{Formula, Intervals, Likeness, Numeral, Point, Relation, likeness};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::expr::{Compound, Dial, List, Shape, Value};
use crate::number::{Number, Operator};

/// `Correct` says nothing yet of the answer's form.
pub fn agreement(given: &Value, key: &Value, expected: &Expected, budget: &Budget) -> Result<Judgement> {
    Comparer { expected, budget }.values(given, key)
}

/// Whether their [`agreement`] can be worked out, and is `Correct`.
pub fn has_value_of(given: &Value, key: &Value, expected: &Expected, budget: &Budget) -> bool {
    agreement(given, key, expected, budget).is_ok_and(|judgement| judgement.verdict == Verdict::Correct)
}

struct Comparer<'a> {
    expected: &'a Expected,
    budget: &'a Budget,
}

/// "x = 1, y = 2"
pub fn described(point: &Point) -> Box<str> {
    Vec::from_iter(point.iter().map(|(name, value)| format!("{name} = {}", Formula::of(value)))).join(", ").into()
}

fn worst(judgements: impl IntoIterator<Item = Result<Judgement>>) -> Result<Judgement> {
    let rank = |judgement: &Judgement| {
        [Verdict::Wrong, Verdict::Review, Verdict::Form, Verdict::Correct]
            .iter()
            .position(|own| *own == judgement.verdict)
    };
    let judgements = judgements.into_iter().collect::<Result<Vec<_>>>()?;
    Ok(judgements.into_iter().min_by_key(rank).unwrap_or(Verdict::Correct.into()))
}

/// A judgement that is at best `form`, for a reason.
fn lacking(judgement: Judgement, reason: Reason) -> Judgement {
    if judgement.verdict == Verdict::Correct { Judgement::new(Verdict::Form, reason) } else { judgement }
}

impl Comparer<'_> {
    fn values(&self, given: &Value, key: &Value) -> Result<Judgement> {
        match (&unwrapped(given), &unwrapped(key)) {
            (Value::Formula(given), Value::Number(key)) if !given.has_variables() => self.written_number(given, key),
            (Value::Number(given), Value::Number(key)) => self.numbers(given, key),
            (given @ (Value::Formula(_) | Value::Number(_)), key @ (Value::Formula(_) | Value::Number(_))) => {
                self.formulas(&given.as_formula()?, &key.as_formula()?)
            }
            (Value::Relation(given), Value::Relation(key)) => self.relations(given, key),
            (Value::Intervals(given), Value::Intervals(key)) => self.intervals(given, key),
            (Value::List(given), Value::Number(_) | Value::Text(_) | Value::Bool(_))
                if given.len() == 1 && matches!(key, Value::Position(_)) =>
            {
                self.values(&given.at(0), key)
            }
            (Value::Set(given), Value::Set(key)) => self.sets(given, key),
            (Value::List(given), Value::List(key)) => self.lists(given, key),
            (Value::Compound(given), Value::Compound(key)) => self.compounds(given, key),
            (given @ Value::Formula(_), Value::Compound(key)) => self.bare_number(given, key),
            (Value::Compound(given), Value::Number(_) | Value::Formula(_)) if given.shape == Shape::Ratio => {
                let quotient = Value::Formula(given.items.at(0).as_formula()? / given.items.at(1).as_formula()?);
                let is_equal = has_value_of(&quotient, key, self.expected, self.budget);
                Ok(if is_equal {
                    Judgement::new(Verdict::Form, Reason::RatioForNumber)
                } else {
                    Unclear::NotOneFormula.into()
                })
            }
            (given, key) => Ok(Judgement::right_if(given == key)),
        }
    }

    fn written_number(&self, given: &Formula, key: &Number) -> Result<Judgement> {
        let judgement = self.numbers(&given.value(self.budget)?, key)?;
        Ok(match self.expected.precision {
            Precision::Significant(wanted) if !key.is_zero() && !shows_figures(given, wanted.into()) => {
                lacking(judgement, Reason::NotRounded)
            }
            _ => judgement,
        })
    }

    fn numbers(&self, given: &Number, key: &Number) -> Result<Judgement> {
        match &self.expected.precision {
            precision if *precision == Precision::Exact || !given.is_finite() || !key.is_finite() => {
                Ok(Judgement::right_if(given == key))
            }
            Precision::Within(tolerance) => {
                Ok(Judgement::right_if(given.minus(key, self.budget)?.abs(self.budget)? <= tolerance.clone().into()))
            }
            _ if !given.is_real() || !key.is_real() => {
                worst(given.parts().iter().zip(&key.parts()).map(|(given, key)| self.numbers(given, key)))
            }
            _ => {
                let places = self.expected.last_place(key)?.unwrap_or(0);
                let rounds_to = |places: i32| key.round(places).is_ok_and(|rounded| Number::from(rounded) == *given);
                let own_places =
                    given.rational().and_then(|given| given.decimal_places()).map_or(0, |own| own.min(200) as i32);
                let is_closer = || given == key || (places + 1..=own_places).any(rounds_to);
                Ok(match rounds_to(places) {
                    false if is_closer() => Judgement::new(Verdict::Form, Reason::NotRounded),
                    is_right => Judgement::right_if(is_right),
                })
            }
        }
    }

    fn formulas(&self, given: &Formula, key: &Formula) -> Result<Judgement> {
        if !given.has_variables() && !key.has_variables() {
            return self.written_number(given, &key.value(self.budget)?);
        } else if let Some(constant) = &self.expected.constant {
            return self.antiderivatives(given, key, constant);
        }
        let wanted = self.expected.rounded(key, self.budget)?;
        let judgement = self.likeness(given, &wanted)?;
        if judgement.verdict != Verdict::Wrong || self.expected.precision == Precision::Exact {
            return Ok(judgement);
        }
        Ok(lacking(self.likeness(&self.expected.rounded(given, self.budget)?, &wanted)?, Reason::NotRounded))
    }

    fn likeness(&self, given: &Formula, key: &Formula) -> Result<Judgement> {
        Ok(match likeness(key, given, self.budget)? {
            Likeness::Equal => Verdict::Correct.into(),
            Likeness::DiffersAt(point) if point.is_empty() => Verdict::Wrong.into(),
            Likeness::DiffersAt(point) => Judgement::new(Verdict::Wrong, Reason::DiffersAt(described(&point))),
            Likeness::NarrowerAt(point) => Unclear::HoleAt(described(&point)).into(),
            Likeness::DiffersBetweenWholes(point) => Unclear::DiffersElsewhere(described(&point)).into(),
            Likeness::Untested => Unclear::KeyHasNoValue.into(),
        })
    }

    /// They have the same derivatives, and the answer has a value wherever the key has.
    fn antiderivatives(&self, given: &Formula, key: &Formula, constant: &str) -> Result<Judgement> {
        let zero = Formula::small(0);
        let key = key.with(constant, &zero);
        let own_letter =
            [constant, "K"].into_iter().find(|letter| given.has_variable(letter) && !key.has_variable(letter));
        let mut given = given.clone();
        if let Some(letter) = own_letter {
            let rate = given.derivative(letter, self.budget)?;
            if rate.has_variables() || rate.is(0) {
                return Ok(if rate.variables() == [letter] {
                    Unclear::MayBeEquivalent.into()
                } else {
                    Verdict::Wrong.into()
                });
            }
            given = given.with(letter, &zero);
        }
        // Beside an x, the other letters are constants too.
        let variables = if key.has_variable("x") { vec!["x".into()] } else { key.variables() };
        let mut judgements = vec![self.likeness(&(given.clone() * zero.clone()), &(key.clone() * zero))];
        for variable in variables {
            let slopes =
                self.likeness(&given.derivative(&variable, self.budget)?, &key.derivative(&variable, self.budget)?)?;
            judgements.push(Ok(if slopes.verdict == Verdict::Wrong { Verdict::Wrong.into() } else { slopes }));
        }
        let judgement = worst(judgements)?;
        Ok(if own_letter.is_some() { judgement } else { lacking(judgement, Reason::NoConstant) })
    }

    fn relations(&self, given: &Relation, key: &Relation) -> Result<Judgement> {
        if let Some(solved) = key.subject().and_then(|subject| given.with_subject(subject)) {
            return if solved.sign == key.sign {
                self.formulas(&solved.right, &key.right)
            } else {
                Ok(Verdict::Wrong.into())
            };
        }
        let key = key.try_map(|side| self.expected.rounded(side, self.budget))?;
        Ok(key.is_equivalent(given, self.budget)?.map_or(Unclear::MayBeEquivalent.into(), Judgement::right_if))
    }

    fn intervals(&self, given: &Intervals, key: &Intervals) -> Result<Judgement> {
        if given.pieces().len() != key.pieces().len() {
            return Ok(Verdict::Wrong.into());
        }
        let pieces = given.pieces().iter().zip(key.pieces());
        worst(pieces.flat_map(|(given, key)| {
            [
                Ok(Judgement::right_if(given.brackets() == key.brackets())),
                self.numbers(&given.low, &key.low),
                self.numbers(&given.high, &key.high),
            ]
        }))
    }

    fn lists(&self, given: &List, key: &List) -> Result<Judgement> {
        if given.len() != key.len() {
            return Ok(Verdict::Wrong.into());
        }
        worst(given.iter().zip(key.iter()).map(|(given, key)| self.values(&given, &key)))
    }

    /// Each member of either must be a member of the other.
    fn sets(&self, given: &List, key: &List) -> Result<Judgement> {
        let key = Vec::from_iter(key.iter().map(|member| deeply_unwrapped(&member)));
        let is_plain = self.expected.variables.is_empty()
            && self.expected.precision == Precision::Exact
            && key.iter().all(|member| member.shape().is_none());
        if is_plain {
            let given = Value::list(given.iter()).at(&[], self.budget)?;
            return Ok(Judgement::right_if(Value::set(given.as_list()?.iter().collect()) == Value::set(key)));
        }
        self.budget.step(100 * (given.len() * key.len()) as u64)?;
        let mut table = Vec::new();
        for member in given.iter() {
            table.push(key.iter().map(|wanted| self.values(&member, wanted)).collect::<Result<Vec<_>>>()?);
        }
        let best = |judgements: Vec<&Judgement>| {
            let found = [Verdict::Correct, Verdict::Form, Verdict::Review]
                .into_iter()
                .find_map(|verdict| judgements.iter().find(|own| own.verdict == verdict));
            Ok(found.map_or(Verdict::Wrong.into(), |found| (*found).clone()))
        };
        let columns = (0..key.len()).map(|index| best(table.iter().map(|row| &row[index]).collect()));
        worst(table.iter().map(|row| best(row.iter().collect())).chain(columns))
    }

    fn compounds(&self, given: &Compound, key: &Compound) -> Result<Judgement> {
        match (&given.shape, &key.shape) {
            (Shape::Ratio, Shape::Ratio) => self.ratios(&given.items, &key.items),
            (Shape::Time(dial), Shape::Time(wanted)) => Ok(times(given.clock(), *dial, key.clock(), *wanted)),
            (Shape::Numeral(base), Shape::Numeral(wanted)) if base != wanted => {
                Ok(lacking(self.lists(&given.items, &key.items)?, Reason::NotInBase(*wanted)))
            }
            (Shape::Quantity { measure, .. }, Shape::Quantity { measure: wanted, .. }) => {
                match wanted.in_units_of(measure) {
                    Some(factor) => {
                        self.amounts(&given.items.at(0).as_formula()?, &key.items.at(0), &Formula::fraction(&factor))
                    }
                    None if measure.is_akin_to(wanted) => Ok(Unclear::OtherScale.into()),
                    None => Ok(Judgement::new(Verdict::Wrong, Reason::OtherMeasure)),
                }
            }
            (shape, wanted) if shape == wanted => self.lists(&given.items, &key.items),
            _ => Ok(Verdict::Wrong.into()),
        }
    }

    /// `factor` of the answer's unit make one of the key's. Significant figures are the same in any unit.
    fn amounts(&self, given: &Formula, key: &Value, factor: &Formula) -> Result<Judgement> {
        match self.expected.precision {
            _ if factor.is(1) => self.values(&Value::Formula(given.clone()), key),
            Precision::Significant(_) => self.formulas(given, &(key.as_formula()? * factor.clone())),
            _ => self.formulas(&(given.clone() / factor.clone()), &key.as_formula()?),
        }
    }

    /// The answer is scaled so that its first term that is not zero is the key's.
    fn ratios(&self, given: &List, key: &List) -> Result<Judgement> {
        let direct = self.lists(given, key)?;
        if given.len() != key.len() || direct.verdict != Verdict::Wrong {
            return Ok(direct);
        }
        let Some(index) = key.iter().position(|term| term.small() != Some(0)) else { return Ok(direct) };
        let scale = key.at(index).as_formula()? / given.at(index).as_formula()?;
        let scaled = given
            .iter()
            .map(|term| Ok(Value::Formula(term.as_formula()? * scale.clone())))
            .collect::<Result<Vec<_>>>()?;
        self.lists(&List::new(scaled), key)
    }

    /// A number alone, where the key has more.
    fn bare_number(&self, given: &Value, key: &Compound) -> Result<Judgement> {
        let first = key.items.at(0);
        match key.shape {
            Shape::Quantity { .. } => Ok(lacking(self.values(given, &first)?, Reason::NoUnit)),
            Shape::Remainder if key.items.at(1).small() == Some(0) || given.as_formula()?.whole().is_some() => {
                worst([self.values(given, &first), Ok(Judgement::right_if(key.items.at(1).small() == Some(0)))])
            }
            _ => Ok(Unclear::NotWrittenAs(key.shape.names().1).into()),
        }
    }
}

/// `7:05` alone may be in either half of the day.
fn times(given: [i64; 3], dial: Dial, key: [i64; 3], wanted: Dial) -> Judgement {
    let is_open = |[hours, ..]: [i64; 3], dial: Dial| dial == Dial::Plain && (1..=12).contains(&hours);
    let on_the_face = |[hours, minutes, seconds]: [i64; 3]| [hours % 12, minutes, seconds];
    match (is_open(given, dial), is_open(key, wanted)) {
        _ if on_the_face(given) != on_the_face(key) => Verdict::Wrong.into(),
        (true, false) if wanted == Dial::TwelveHour => Unclear::NoHalfOfDay.into(),
        _ if given == key => Verdict::Correct.into(),
        (true, false) => Unclear::NoHalfOfDay.into(),
        (false, true) => Unclear::MorningOrEvening.into(),
        _ => Verdict::Wrong.into(),
    }
}

/// Whether a number is written to so many significant figures. The last zeros of 1200 may count or not.
fn shows_figures(number: &Formula, wanted: usize) -> bool {
    let first = number.unsigned().operands(Operator::Multiply).map_or(number, |[first, _]| first);
    match first.unsigned().numeral() {
        Some((value, Numeral::Decimal { places })) => figures(&value.to_places(places)) == wanted,
        Some((value, Numeral::Whole)) => figures(&value.to_string()) >= wanted,
        Some((_, Numeral::Exponent { figures, .. })) => figures == wanted,
        Some((_, Numeral::Percent)) | None => first.rational().is_none() || first.unsigned().numeral().is_some(),
        Some(_) => false,
    }
}
