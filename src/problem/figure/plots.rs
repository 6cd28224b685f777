//! Reads the data of a chart, and chooses its scale.

use super::given::{Given, exactly, length, lengths};
use super::ticks::{Scale, label};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::expr::{Value, library};
use crate::figure::{Geometry, Tick};
use crate::number::{Number, Rational};

/// The least and the greatest of some values.
fn extent(values: &[Value]) -> Result<[Value; 2]> {
    let numbers = values.iter().map(|value| value.as_number().cloned()).collect::<Result<Vec<_>>>()?;
    let ends = numbers.iter().min().zip(numbers.iter().max());
    let (least, greatest) = ends.ok_or_else(|| error!("there is nothing to plot").hint("give at least one value"))?;
    Ok([least.clone().into(), greatest.clone().into()])
}

/// From the least value to the greatest, or to one more if they are the same.
fn range([low, high]: [Value; 2]) -> Value {
    let above = low.rational().filter(|low| high.rational() == Some(low)).map(|low| (low + &Rational::ONE).into());
    Value::list([low, above.unwrap_or(high)])
}

/// A number line with room for the values, unless `from` and `to` say where it ends.
fn line(values: &[Value], given: &Given) -> Result<Vec<Tick>> {
    let ends = [given.exact("from"), given.exact("to")];
    let all = Vec::from_iter(values.iter().chain(ends.into_iter().flatten()).cloned());
    let scale = Scale::over(&range(extent(&all)?), given.exact("step"))?;
    let scale = if ends == [None, None] { scale.widened() } else { scale };
    scale.ticks(14, None, given.decimal)
}

/// The heights of some bars, and a scale for them from 0.
fn heights(given: &Given, step: Option<&Value>) -> Result<(Vec<f64>, Vec<Tick>)> {
    let heights = lengths(&given.own)?;
    if heights.iter().any(|height| *height < 0.0) {
        return Err(error!("a bar cannot go below 0").hint("rule such draws out with `require`"));
    }
    let [_, tallest] = extent(&given.own.leaves())?;
    let scale = Scale::over(&range([Value::int(0), tallest]), step)?.widened();
    Ok((heights, scale.ticks(10, None, given.decimal)?))
}

pub(super) fn bars(given: &Given) -> Result<Geometry> {
    let (heights, scale) = heights(given, given.exact("step"))?;
    Ok(Geometry::Bars { heights, scale, edges: Vec::new() })
}

/// The value that is so many steps from a start.
fn stepped(start: &Number, step: &Number, steps: i64, budget: &Budget) -> Result<Value> {
    Ok(start.plus(&step.times(&Number::small(steps), budget)?, budget)?.into())
}

pub(super) fn histogram(given: &Given, budget: &Budget) -> Result<Geometry> {
    let (heights, scale) = heights(given, None)?;
    let start = given.optional("from", |from| from.as_number().cloned())?.unwrap_or(Number::small(0));
    let width = given.optional("step", positive)?.unwrap_or(Number::small(1));
    let edge =
        |bin: i64| stepped(&start, &width, bin, budget).and_then(|at| Ok((length(&at)?, label(at, given.decimal))));
    Ok(Geometry::Bars { edges: (0..=heights.len() as i64).map(edge).collect::<Result<_>>()?, heights, scale })
}

fn positive(value: &Value) -> Result<Number> {
    if length(value)? > 0.0 {
        value.as_number().cloned()
    } else {
        Err(value.is_not("above 0").hint("choose a larger one"))
    }
}

pub(super) fn dot_plot(given: &Given) -> Result<Geometry> {
    Ok(Geometry::DotPlot(lengths(&given.own)?, line(&given.own.leaves(), given)?))
}

/// Five values are the summary itself.
pub(super) fn box_plots(given: &Given, budget: &Budget) -> Result<Geometry> {
    let items = Vec::from_iter(given.own.as_list()?.iter().take(8));
    let lists =
        if items.first().is_some_and(|first| first.items().is_some()) { items } else { vec![given.own.clone()] };
    let summary = |list: &Value| {
        let mut values = lengths(list)?;
        values.sort_by(f64::total_cmp);
        if let Ok(five) = <[f64; 5]>::try_from(&values[..]) {
            return Ok(five);
        }
        let quartiles = library::function("quartiles").map(|own| own.call(std::slice::from_ref(list), budget));
        let [lower, median, upper] = exactly(&quartiles.unwrap_or(Ok(list.clone()))?, "three quartiles", length)?;
        Ok([values[0], lower, median, upper, values[values.len() - 1]])
    };
    let summaries = lists.iter().map(summary).collect::<Result<_>>()?;
    Ok(Geometry::BoxPlots(summaries, line(&Value::list(lists).leaves(), given)?))
}

pub(super) fn normal(given: &Given, budget: &Budget) -> Result<Geometry> {
    let [mean, deviation] = exactly(&given.own, "`[mean, deviation]`", |value| Ok(value.clone()))?;
    let mean = mean.as_number()?;
    let deviation = positive(&deviation)?;
    let tick = |z: i8| Ok((f64::from(z), label(stepped(mean, &deviation, z.into(), budget)?, given.decimal)));
    let score = |value: &Value| length(&value.as_number()?.minus(mean, budget)?.over(&deviation, budget)?.into());
    let shaded = match [given.optional("from", score)?, given.optional("to", score)?] {
        [None, None] => None,
        [from, to] => Some([from.unwrap_or(f64::MIN), to.unwrap_or(f64::MAX)]),
    };
    Ok(Geometry::Normal((-3..=3).map(tick).collect::<Result<_>>()?, shaded))
}

/// Those that a scatter plot draws for itself.
pub(super) fn scatter_axes(given: &Given) -> Result<Geometry> {
    let scale = |axis: usize| {
        let values = Vec::from_iter(given.own.leaves().into_iter().skip(axis).step_by(2).chain([Value::int(0)]));
        Scale::over(&range(extent(&values)?), None)?.widened().ticks(10, None, given.decimal)
    };
    Ok(Geometry::Axes { x: scale(0)?, y: scale(1)?, ruled: true, stretched: true })
}
