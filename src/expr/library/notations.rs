//! Ratios, times, remainders, numerals and quantities.

use super::function::{Function, MANY, define};
use crate::algebra::Relation;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::expr::print::typed;
use crate::expr::value::cases::{Case, no_case};
use crate::expr::value::{Dial, Shape, Value};
use crate::number::{Number, Operator};

pub static FUNCTIONS: &[Function] = &[
    define("ratio(a, b)", 2..=MANY, |terms, _| {
        terms.iter().try_for_each(|term| term.as_number()?.on_the_line().map(drop))?;
        Ok(Value::compound(Shape::Ratio, terms.to_vec()))
    }),
    define("time(hours, minutes, 'pm')", 2..=4, time),
    define("with_remainder(quotient, remainder)", 2..=2, |xs, _| {
        xs.iter().try_for_each(|number| number.as_integer().map(drop))?;
        Ok(Value::compound(Shape::Remainder, xs.to_vec()))
    }),
    define("numeral(n, base)", 2..=2, |xs, budget| {
        budget.step(xs[0].as_rational()?.bits().pow(2) / 1000)?;
        Value::numeral(xs[0].as_rational()?, xs[1].as_small()?.try_into().unwrap_or(0))
    }),
    define("quantity(amount, 'unit')", 2..=2, |xs, _| {
        Value::quantity(xs[0].as_number()?.on_the_line()?.clone().into(), &typed(&xs[1]))
    }),
    define("convert(quantity, 'unit')", 2..=2, |xs, budget| {
        Value::quantity(amount(xs, budget)?.into(), &typed(&xs[1]))
    }),
    define("amount(quantity, 'unit')", 2..=2, |xs, budget| amount(xs, budget).map(Value::Number)),
    define("by_cases([[value, condition], [otherwise]])", 1..=1, |xs, budget| by_cases(&xs[0], budget)),
    define("significant(x, figures)", 2..=2, |xs, budget| {
        let figures = u8::try_from(xs[1].as_small()?).ok().filter(|figures| (1..=30).contains(figures));
        let number = xs[0].as_number()?;
        let places = number.places_for(figures.ok_or_else(|| xs[1].is_not("a number of figures from 1 to 30"))?)?;
        Ok(number.round(places)?.charged(budget)?.printed_to(places.max(0) as usize).into())
    }),
];

fn time(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let (numbers, word) = match arguments {
        [numbers @ .., Value::Text(word)] if numbers.len() > 1 => (numbers, word.as_str()),
        _ => (arguments, ""),
    };
    if let Some(extra) = numbers.get(3) {
        return Err(extra.is_not("'am', 'pm' or '24h'"));
    }
    let hours = numbers[0].as_small()? % 24;
    let (hours, dial) = match word {
        "" => (hours, Dial::Plain),
        "am" => (hours % 12, Dial::TwelveHour),
        "pm" => (hours % 12 + 12, Dial::TwelveHour),
        "24h" => (hours, Dial::TwentyFourHour),
        _ => return Err(error!("a time may end with 'am', 'pm' or '24h', not '{word}'")),
    };
    let seconds = numbers.get(2).map(Value::as_small).transpose()?;
    crate::expr::operators::arithmetic(Operator::Add, &Value::time(60 * hours, seconds, dial), &numbers[1], budget)
}

/// Conditions that are decided already fall away, so that with numbers for its letters it gives a number.
fn by_cases(rows: &Value, budget: &Budget) -> Result<Value> {
    let mut cases = Vec::new();
    for row in rows.as_list()?.to_vec(budget)? {
        let items = row.as_list()?.to_vec(budget)?;
        let (value, tests) = items.split_first().ok_or_else(|| row.is_not("a value with its conditions"))?;
        let mut conditions = Vec::new();
        let mut may_hold = true;
        for test in tests {
            match test {
                Value::Relation(relation) => conditions.push(Relation::clone(relation)),
                Value::Bool(holds) => may_hold &= holds,
                _ => return Err(test.is_not("a comparison")),
            }
        }
        if may_hold && conditions.is_empty() && cases.is_empty() {
            return Ok(value.clone());
        } else if may_hold {
            cases.push(Case { value: value.clone(), conditions });
        }
    }
    if cases.is_empty() { Err(no_case()) } else { Ok(Value::by_cases(cases)) }
}

fn amount(arguments: &[Value], budget: &Budget) -> Result<Number> {
    let wanted = Value::quantity(Value::int(1), &typed(&arguments[1]))?;
    let converted = match (&arguments[0], wanted.shape()) {
        (Value::Compound(quantity), Some(Shape::Quantity { measure, .. })) => quantity.amount_in(measure, budget)?,
        _ => None,
    };
    converted.ok_or_else(|| arguments[0].is_not(&format!("a quantity that can be given in `{}`", typed(&arguments[1]))))
}
