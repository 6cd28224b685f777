//! Turns a shape's exact values into what is drawn.

use super::plan::{ShapePlan, Style, keys};
use crate::base::diagnostic::{At, Place, Result, error};
use crate::expr::Value;
use crate::expr::print::typed;
use crate::figure::{Geometry, Pile, Point, Shape, Tick};
use crate::number::Rational;
use crate::problem::draw::Draw;
use crate::text::{Decimal, Inline, Piece};

/// Of points in a line, cells along a grid, ticks, or counters.
const MOST: usize = 1_000;

fn length(value: &Value) -> Result<f64> {
    let length = value.as_number()?.round(9)?.to_places(9).parse().ok();
    length
        .filter(|length: &f64| length.abs() <= 1e9)
        .ok_or_else(|| error!("{} is too large to draw", value.brief()).hint("scale it down"))
}

fn exactly<const N: usize, T>(value: &Value, what: &str, read: impl Fn(&Value) -> Result<T>) -> Result<[T; N]> {
    let wrong = || value.is_not(what).hint("see docs/figures.md for each shape");
    let items = value.as_list().map_err(|_| wrong())?.iter().take(N + 1).map(|item| read(&item));
    items.collect::<Result<Vec<T>>>()?.try_into().map_err(|_| wrong())
}

fn point(value: &Value) -> Result<Point> {
    exactly(value, "a point such as `[3, 4]`", length).map(|[x, y]| Point(x, y))
}

fn points(value: &Value, fewest: usize) -> Result<Vec<Point>> {
    let list = value.items().filter(|list| (fewest..=MOST).contains(&list.len()));
    let wrong = || {
        value.is_not(&format!("a list of {fewest} to 1,000 points")).hint("write it like `[[0, 0], [4, 0], [0, 3]]`")
    };
    list.ok_or_else(wrong)?.iter().map(|item| point(&item)).collect()
}

fn count(value: &Value) -> Result<u32> {
    let count = value.as_count().ok().filter(|count| *count <= MOST / 5);
    count.map(|count| count as u32).ok_or_else(|| value.is_not("a whole number from 0 to 200").hint("draw fewer"))
}

impl ShapePlan {
    pub(super) fn value(&self, key: &str, locals: &[Value], draw: &mut Draw) -> Result<Option<(Value, &Place)>> {
        let Some((_, code)) = self.codes.iter().find(|(own, _)| *own == key) else { return Ok(None) };
        draw.machine.eval_with(code, locals).map(|value| Some((value, &code.place)))
    }
}

pub(super) fn form(plan: &ShapePlan, locals: &[Value], draw: &mut Draw) -> Result<Geometry> {
    let kind = plan.kind;
    let decimal = draw.problem.conventions.decimal;
    let own = plan.value(kind, locals, draw)?.map_or(Value::int(0), |(value, _)| value);
    let given = keys(kind).iter().map(|key| Ok((*key, plan.value(key, locals, draw)?))).collect::<Result<Vec<_>>>()?;
    let other = |key: &str| given.iter().find(|(own, _)| *own == key).and_then(|(_, value)| value.as_ref());
    let needed = |key: &str| {
        let missing = || error!("this {kind} has no `{key}`").hint(format!("add `{key}:` under it"));
        other(key).ok_or_else(missing).and_then(|(value, place)| length(value).at(place))
    };
    let at = other("at").map_or(Ok(Point::default()), |(value, place)| point(value).at(place))?;
    let step = other("step").map(|(value, place)| value.as_rational().at(place)).transpose()?;
    let piles = |look| {
        let counts = own.as_list()?.iter().take(50).map(|size| count(&size)).collect::<Result<_>>()?;
        Ok(Geometry::Piles(counts, look))
    };
    Ok(match kind {
        "point" => Geometry::Point(point(&own)?),
        "text" => Geometry::Text(at),
        "line" => Geometry::Line(points(&own, 2)?),
        "through" => Geometry::Through(exactly(&own, "two points", point)?),
        "polygon" => Geometry::Polygon(points(&own, 3)?),
        "angle" => Geometry::Angle(exactly(&own, "three points", point)?),
        "circle" => Geometry::Circle(point(&own)?, needed("radius")?),
        "arc" | "sector" => {
            let radius = needed("radius")?;
            let from = needed("from")?;
            let to = needed("to")?;
            Geometry::Arc { centre: point(&own)?, radius, from, to, sector: kind == "sector" }
        }
        "grid" => {
            let [columns, rows] = exactly(&own, "`[columns, rows]`", count)?;
            let shaded = other("shade").map_or(Ok(Vec::new()), |(cells, place)| points(cells, 0).at(place))?;
            Geometry::Grid { at, columns, rows, shaded }
        }
        "path" => Geometry::Line(path(at, &own)?),
        "number_line" => Geometry::NumberLine(ticks(&own, step, 14, decimal)?),
        "axes" => {
            let [x, y] = exactly(&own, "two ranges, as in `[[-5, 5], [0, 8]]`", |ends| ticks(ends, step, 10, decimal))?;
            Geometry::Axes { x, y, ruled: plan.style.contains(&Style::Ruled) }
        }
        "piles" => return piles(Pile::Tokens),
        "stacks" => return piles(Pile::Stacks),
        _ => return piles(Pile::Buckets),
    })
}

pub(super) fn check_labels(shape: &Shape) -> Result<()> {
    let (corners, sides) = match &shape.form {
        Geometry::Line(points) => (points.len(), points.len() - 1),
        Geometry::Polygon(points) => (points.len(), points.len()),
        Geometry::Piles(counts, _) => (counts.len(), counts.len()),
        Geometry::Axes { .. } => (2, 0),
        _ => (0, 0),
    };
    let counts = [("labels", shape.labels.len(), corners), ("sides", shape.sides.len(), sides)];
    match counts.into_iter().find(|(_, given, room)| given > room) {
        Some((key, given, room)) => Err(error!("this shape has room for {room} `{key}`, not {given}")
            .hint("remove some; a single one is its `label`")),
        None => Ok(()),
    }
}

fn path(start: Point, steps: &Value) -> Result<Vec<Point>> {
    let letters: String = match steps {
        Value::Text(letters) => letters.to_string(),
        _ => steps.as_list()?.iter().take(MOST + 1).filter_map(|word| typed(&word).chars().next()).collect(),
    };
    let mut points = vec![start];
    for letter in letters.to_uppercase().chars() {
        let step = match "RULD".find(letter) {
            Some(turns) if points.len() <= MOST => {
                [Point(1.0, 0.0), Point(0.0, 1.0), Point(-1.0, 0.0), Point(0.0, -1.0)][turns]
            }
            _ => return Err(steps.is_not("up to 1,000 steps right, up, left or down").hint("write it like `RRUU`")),
        };
        points.push(points[points.len() - 1] + step);
    }
    if points.len() == 1 {
        points.push(start);
    }
    Ok(points)
}

/// Ticks that cover a range. At most `most_labels` of them are labelled.
fn ticks(ends: &Value, step: Option<&Rational>, most_labels: i64, decimal: Decimal) -> Result<Vec<Tick>> {
    let [low, high] = exactly(ends, "a range such as `[-5, 5]`", |end| end.as_rational().cloned())?;
    let round_steps = || (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)));
    let covers = |step: &Rational, most: i64| &high - &low <= step * &Rational::Small(most);
    let step = step.cloned().or_else(|| round_steps().map(Rational::Small).find(|step| covers(step, 24)));
    let step = step.filter(|step| low < high && covers(step, 200));
    let step = step.ok_or_else(|| {
        error!("{} cannot be marked off in at most 200 steps", ends.brief())
            .hint("put the lesser end first, and choose a larger `step`")
    })?;
    let index = |value: &Rational| value.divide(&step).and_then(|index| Value::from(index.floor()).as_small());
    let first = index(&low)?;
    let last = -index(&-&high)?;
    // Fractional steps are labelled at the whole numbers, where there are enough of those.
    let per_unit = i64::try_from(step.denominator()).ok().filter(|per_unit| last - first >= *per_unit).unwrap_or(1);
    let every =
        round_steps().map(|every| every * per_unit).find(|every| last - first <= every * most_labels).unwrap_or(1);
    let tick = |index: i64| {
        let value = Value::from(&step * &Rational::Small(index));
        let mut label: Vec<Inline> =
            if index % every == 0 { Piece::Value(value.clone()).in_words() } else { Vec::new() };
        decimal.inlines(&mut label);
        Ok((length(&value)?, label))
    };
    (first..=last).map(tick).collect()
}
