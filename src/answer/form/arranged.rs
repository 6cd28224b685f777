//! Writes a key in the form that is asked for, unless it is in that form already.

use super::equations;
use super::name::Form;
use super::written::with_decimals;
use crate::algebra::{Formula, Relation};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::expr::{Dial, Shape, Value};
use crate::number::Rational;

impl Form {
    /// The key's formulas and equations, its ratios and its times. Its numbers stay numbers.
    pub fn arranged(self, key: &Value, budget: &Budget) -> Result<Value> {
        Ok(match key {
            Value::Formula(formula) if formula.has_variables() => {
                Value::Formula(self.arranged_formula(formula, budget)?)
            }
            Value::Relation(relation) if !self.fits(key, key, budget)? => {
                Value::Relation(self.arranged_relation(relation, budget)?.into())
            }
            Value::Compound(time) if matches!(time.shape, Shape::Time(_)) => match self {
                Self::TwelveHour => Value::compound(Shape::Time(Dial::TwelveHour), time.items.iter().collect()),
                Self::TwentyFourHour => Value::compound(Shape::Time(Dial::TwentyFourHour), time.items.iter().collect()),
                _ => key.clone(),
            },
            Value::Compound(ratio) if self.reduces(&ratio.shape) => {
                let shared =
                    ratio.items.iter().try_fold(Rational::ZERO, |shared, term| Some(shared.gcd(term.rational()?)));
                let Some(shared) = shared.filter(|shared| !shared.is_zero()) else { return Ok(key.clone()) };
                key.try_map(&mut |term| Ok(term.as_rational()?.divide(&shared)?.printed_to(0).into()))?
            }
            _ if key.has_formula()
                && let Some(items) = key.items() =>
            {
                key.with_items(items.iter().map(|item| self.arranged(&item, budget)).collect::<Result<_>>()?)
            }
            _ => key.clone(),
        })
    }

    fn arranged_formula(self, formula: &Formula, budget: &Budget) -> Result<Formula> {
        let fits = |formula: &Formula| self.fits_formula(formula, None, budget).unwrap_or(false);
        if self != Self::Simplified && fits(formula) {
            return Ok(formula.clone());
        }
        let ways = match self {
            Self::Expanded | Self::Standard | Self::SlopeIntercept => vec![formula.expanded(budget)?],
            Self::Factored => vec![formula.factored(budget)?],
            Self::SingleFraction => vec![formula.cancelled(budget)?, formula.as_one_fraction(budget)?],
            Self::CompletedSquare => {
                formula.variables().iter().filter_map(|name| formula.completed_square(name, budget).ok()).collect()
            }
            Self::Decimal => vec![with_decimals(formula, budget)],
            _ => {
                let mut ways = formula.with_positive_exponents(budget)?.simplifications(budget)?;
                // The author's own way stands, unless its brackets hide a shorter one.
                let is_shortest = |own: &Formula| {
                    !own.is_sum()
                        || ways
                            .first()
                            .is_none_or(|best| own.size() <= best.size() || best.terms().len() == 1 && best.size() > 3)
                };
                let own = formula.with_positive_exponents(budget)?;
                let has_letters_left = ways.first().is_none_or(|best| best.variables().len() == own.variables().len());
                if is_shortest(&own) && has_letters_left {
                    ways.insert(0, own);
                }
                ways
            }
        };
        Ok(ways.into_iter().find(fits).unwrap_or_else(|| formula.clone()))
    }

    fn arranged_relation(self, relation: &Relation, budget: &Budget) -> Result<Relation> {
        let solved = match self {
            Self::Standard if !equations::is_curve(relation, budget)? => return relation.in_standard_form(budget),
            Self::SlopeIntercept | Self::Solved if relation.subject().is_none() => match relation.flipped() {
                flipped if flipped.subject().is_some() => Some(flipped),
                _ => relation.solved_for("y", budget)?,
            },
            _ => None,
        };
        solved.as_ref().unwrap_or(relation).try_map(|side| match side.has_variables() && side.name().is_none() {
            true => self.arranged_formula(side, budget),
            false => Ok(side.clone()),
        })
    }
}
