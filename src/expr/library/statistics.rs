//! Describing data, and distributions.

use std::cmp::Ordering;

use super::arithmetic::median;
use super::function::{Function, define};
use super::lists::in_order;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Result, error, undefined};
use crate::expr::operators::order;
use crate::expr::value::Value;
use crate::number::{Distribution, Number, Rational};

pub static FUNCTIONS: &[Function] = &[
    define("first(xs)", 1..=1, |xs, _| xs[0].as_list()?.iter().next().ok_or_else(nothing_first)),
    define("argmin(xs, scores)", 1..=2, |xs, budget| best(xs, Ordering::Less, budget)),
    define("argmax(xs, scores)", 1..=2, |xs, budget| best(xs, Ordering::Greater, budget)),
    define("modes(xs)", 1..=1, |xs, budget| modes(&xs[0], budget).map(Value::set)),
    define("mode(xs)", 1..=1, |xs, budget| match &modes(&xs[0], budget)?[..] {
        [only] => Ok(only.clone()),
        _ => Err(undefined("this list has no one mode").hint("`modes` gives the set of them")),
    }),
    define("quartiles(xs)", 1..=1, |xs, budget| quartiles(&xs[0], budget).map(Value::list)),
    define("iqr(xs)", 1..=1, |xs, budget| {
        let [lower, _, upper] = quartiles(&xs[0], budget)?;
        Ok(upper.as_number()?.minus(lower.as_number()?, budget)?.into())
    }),
    define("variance(xs)", 1..=1, |xs, budget| Ok(variance(&xs[0], 1, budget)?.into())),
    define("pvariance(xs)", 1..=1, |xs, budget| Ok(variance(&xs[0], 0, budget)?.into())),
    define("stdev(xs)", 1..=1, |xs, budget| Ok(variance(&xs[0], 1, budget)?.sqrt(budget)?.into())),
    define("pstdev(xs)", 1..=1, |xs, budget| Ok(variance(&xs[0], 0, budget)?.sqrt(budget)?.into())),
    define("correlation(xs, ys)", 2..=2, |data, budget| {
        let spreads = comoment(&data[0], &data[0], budget)?.times(&comoment(&data[1], &data[1], budget)?, budget)?;
        Ok(comoment(&data[0], &data[1], budget)?.over(&spreads.sqrt(budget)?, budget)?.into())
    }),
    define("regression(xs, ys)", 2..=2, |data, budget| {
        let slope = comoment(&data[0], &data[1], budget)?.over(&comoment(&data[0], &data[0], budget)?, budget)?;
        let intercept = mean(&data[1], budget)?.minus(&slope.times(&mean(&data[0], budget)?, budget)?, budget)?;
        Ok(Value::list([slope.into(), intercept.into()]))
    }),
    define("binomial_pdf(k, n, p)", 3..=3, |xs, budget| binomial(xs, xs[0].as_small()?, budget)),
    define("binomial_cdf(k, n, p)", 3..=3, |xs, budget| binomial(xs, 0, budget)),
    define("normal_pdf(x, mean, sd)", 1..=3, |xs, budget| {
        let [z, spread] = standardized(xs, budget)?;
        let height = z.times(&z, budget)?.over(&Number::small(-2), budget)?.exp(budget)?;
        let area = Number::pi().times(&Number::small(2), budget)?.sqrt(budget)?.times(&spread, budget)?;
        Ok(height.over(&area, budget)?.into())
    }),
    define("normal_cdf(x, mean, sd)", 1..=3, |xs, budget| {
        Ok(standardized(xs, budget)?[0].cdf(Distribution::Normal, budget)?.into())
    }),
    define("normal_inv(p, mean, sd)", 1..=3, |xs, budget| {
        let [centre, spread] = centre_and_spread(xs)?;
        Ok(xs[0]
            .as_number()?
            .quantile(Distribution::Normal, budget)?
            .times(&spread, budget)?
            .plus(&centre, budget)?
            .into())
    }),
    define("t_cdf(t, df)", 2..=2, |xs, budget| {
        Ok(xs[0].as_number()?.cdf(Distribution::T(freedom(&xs[1])?), budget)?.into())
    }),
    define("t_inv(p, df)", 2..=2, |xs, budget| {
        Ok(xs[0].as_number()?.quantile(Distribution::T(freedom(&xs[1])?), budget)?.into())
    }),
    define("chi2_cdf(x, df)", 2..=2, |xs, budget| {
        Ok(xs[0].as_number()?.cdf(Distribution::ChiSquared(freedom(&xs[1])?), budget)?.into())
    }),
    define("chi2_inv(p, df)", 2..=2, |xs, budget| {
        Ok(xs[0].as_number()?.quantile(Distribution::ChiSquared(freedom(&xs[1])?), budget)?.into())
    }),
];

const MOST_FREEDOM: u32 = 10_000;

pub fn nothing_first() -> Diagnostic {
    undefined("an empty list has no first item")
}

/// The first index of the least or greatest item; or with scores, the item that has that score.
fn best(arguments: &[Value], wanted: Ordering, budget: &Budget) -> Result<Value> {
    let scores = arguments[arguments.len() - 1].as_list()?.to_vec(budget)?;
    if scores.len() != arguments[0].as_list()?.len() {
        return Err(error!("each item needs one score"));
    }
    if scores.is_empty() {
        return Err(undefined("an empty list has no least or greatest item"));
    }
    let mut best = 0;
    for (index, score) in scores.iter().enumerate() {
        if order(score, &scores[best], budget)? == wanted {
            best = index;
        }
    }
    Ok(if arguments.len() == 1 { Value::count(best) } else { arguments[0].as_list()?.at(best) })
}

fn modes(list: &Value, budget: &Budget) -> Result<Vec<Value>> {
    let items = in_order(list, budget)?;
    let runs = items.chunk_by(|a, b| a == b);
    let longest = runs.clone().map(<[Value]>::len).max();
    Ok(runs.filter(|run| Some(run.len()) == longest).map(|run| run[0].clone()).collect())
}

/// The medians of the lower half, the whole and the upper half. A middle item is in neither half.
fn quartiles(list: &Value, budget: &Budget) -> Result<[Value; 3]> {
    let items = in_order(list, budget)?;
    let half = items.len() / 2;
    let middle = |items: &[Value]| median(&[Value::list(items.iter().cloned())], budget);
    Ok([middle(&items[..half])?, middle(&items)?, middle(&items[items.len() - half..])?])
}

fn mean(list: &Value, budget: &Budget) -> Result<Number> {
    super::arithmetic::mean(list, budget)?.as_number().cloned()
}

/// The sum of the products of the distances from the means.
fn comoment(xs: &Value, ys: &Value, budget: &Budget) -> Result<Number> {
    if xs.as_list()?.len() != ys.as_list()?.len() {
        return Err(error!("the two lists differ in length"));
    }
    let means = [mean(xs, budget)?, mean(ys, budget)?];
    xs.as_list()?.walk(budget)?.zip(ys.as_list()?.iter()).try_fold(Number::small(0), |sum, (x, y)| {
        sum.plus(
            &x.as_number()?.minus(&means[0], budget)?.times(&y.as_number()?.minus(&means[1], budget)?, budget)?,
            budget,
        )
    })
}

fn variance(list: &Value, fewer: i64, budget: &Budget) -> Result<Number> {
    comoment(list, list, budget)?.over(&Number::small(list.as_list()?.len() as i64 - fewer), budget)
}

/// The probability of from `least` to `k` successes.
fn binomial(arguments: &[Value], least: i64, budget: &Budget) -> Result<Value> {
    let trials = arguments[1].as_count()? as i64;
    let success = arguments[2].as_number()?;
    let failure = Number::small(1).minus(success, budget)?;
    if success.is_negative() || failure.is_negative() {
        return Err(undefined("a probability lies from 0 to 1"));
    }
    let mut sum = Number::small(0);
    for count in least.max(0)..=arguments[0].as_small()?.min(trials) {
        let ways = Number::from(Rational::Small(trials).choose(&Rational::Small(count), budget)?);
        let each = success
            .pow(&Number::small(count), budget)?
            .times(&failure.pow(&Number::small(trials - count), budget)?, budget)?;
        sum = sum.plus(&ways.times(&each, budget)?, budget)?;
    }
    Ok(sum.into())
}

fn centre_and_spread(arguments: &[Value]) -> Result<[Number; 2]> {
    match arguments {
        [_] => Ok([Number::small(0), Number::small(1)]),
        [_, centre, spread] if *spread.as_number()? > Number::small(0) => {
            Ok([centre.as_number()?.clone(), spread.as_number()?.clone()])
        }
        _ => Err(undefined("a normal distribution needs its mean and a positive standard deviation, or neither")),
    }
}

/// The z-score, and the standard deviation.
fn standardized(arguments: &[Value], budget: &Budget) -> Result<[Number; 2]> {
    let [centre, spread] = centre_and_spread(arguments)?;
    let x = arguments[0].as_number()?;
    Ok([if x.is_finite() { x.minus(&centre, budget)?.over(&spread, budget)? } else { x.clone() }, spread])
}

fn freedom(value: &Value) -> Result<u32> {
    let freedom =
        value.small().and_then(|small| u32::try_from(small).ok()).filter(|small| (1..=MOST_FREEDOM).contains(small));
    freedom.ok_or_else(|| {
        value.is_not("a whole number of degrees of freedom, from 1 to 10,000").hint("round it down with `floor`")
    })
}
