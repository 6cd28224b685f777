//! Turns a shape's exact values into what is drawn.

use super::given::{Given, MOST, count, exactly, length, lengths, point, points};
use super::plan::Style;
use super::ticks::Scale;
use super::{graphs, plots, solids};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::expr::Value;
use crate::expr::print::typed;
use crate::figure::{Geometry, Pile, Point, Shape, Solid};

/// `earlier` are the shapes under it.
pub(super) fn of(given: &Given, earlier: &[Shape], budget: &Budget) -> Result<Geometry> {
    let own = &given.own;
    let kind = given.plan.kind;
    let at = given.at()?;
    let piles = |look| {
        let counts = own.as_list()?.iter().take(50).map(|size| count(&size)).collect::<Result<_>>()?;
        Ok(Geometry::Piles(counts, look))
    };
    Ok(match kind {
        "point" => Geometry::Point(point(own)?),
        "text" => Geometry::Text(at),
        "line" => Geometry::Line(points(own, 2)?),
        "through" => Geometry::Through(exactly(own, "two points", point)?),
        "polygon" => Geometry::Polygon(points(own, 3)?),
        "angle" => Geometry::Angle(exactly(own, "three points", point)?),
        "circle" => Geometry::Circle(point(own)?, given.needed("radius")?),
        "arc" | "sector" => {
            let radius = given.needed("radius")?;
            let from = given.needed("from")?;
            let to = given.needed("to")?;
            Geometry::Arc { centre: point(own)?, radius, from, to, sector: kind == "sector" }
        }
        "grid" => {
            let [columns, rows] = exactly(own, "`[columns, rows]`", count)?;
            let shaded = given.optional("shade", |cells| points(cells, 0))?.unwrap_or_default();
            Geometry::Grid { at, columns, rows, shaded }
        }
        "path" => Geometry::Line(path(at, own)?),
        "number_line" => {
            let numbered =
                given.optional("numbered", |values| Ok(Vec::from_iter(values.as_list()?.iter().take(MOST))))?;
            Geometry::NumberLine(Scale::over(own, given.exact("step"))?.ticks(
                14,
                numbered.as_deref(),
                given.decimal,
            )?)
        }
        "axes" => axes(given)?,
        "graph" => graphs::graph(given, earlier, budget)?,
        "fraction_bar" => Geometry::FractionBar(at, fraction(own)?),
        "fraction_circle" => Geometry::FractionCircle(at, fraction(own)?),
        "array" => Geometry::Array(at, array(own)?),
        "clock" if own.items().is_some_and(|items| items.is_empty()) => Geometry::Clock(at, None),
        "clock" => Geometry::Clock(at, Some(exactly(own, "`[hours, minutes]`", length)?)),
        "protractor" if own.items().is_none() => Geometry::Protractor(vec![0.0, length(own)?]),
        "protractor" => Geometry::Protractor(lengths(own)?),
        "bars" => plots::bars(given)?,
        "histogram" => plots::histogram(given, budget)?,
        "dot_plot" => plots::dot_plot(given)?,
        "box_plot" => plots::box_plots(given, budget)?,
        "normal" => plots::normal(given, budget)?,
        "scatter" => Geometry::Dots(points(own, 1)?),
        "piles" => return piles(Pile::Tokens),
        "stacks" => return piles(Pile::Stacks),
        "buckets" => return piles(Pile::Buckets),
        _ => solids::solid(given)?,
    })
}

/// One `step` is for each axis that is at least that long.
fn axes(given: &Given) -> Result<Geometry> {
    let ranges = exactly(&given.own, "two ranges, as in `[[-5, 5], [0, 8]]`", |ends| Ok(ends.clone()))?;
    let steps = match given.exact("step") {
        Some(steps) if steps.items().is_some() => {
            exactly(steps, "a step for each axis", |step| Ok(Some(step.clone())))?
        }
        Some(step) => ranges.each_ref().map(|ends| Scale::suits(ends, step).then(|| step.clone())),
        None => [None, None],
    };
    let x = Scale::over(&ranges[0], steps[0].as_ref())?;
    let y = Scale::over(&ranges[1], steps[1].as_ref())?;
    Ok(Geometry::Axes {
        stretched: steps[0] != steps[1] || x.is_of_pi != y.is_of_pi,
        x: x.ticks(10, None, given.decimal)?,
        y: y.ticks(10, None, given.decimal)?,
        ruled: given.has(Style::Ruled),
    })
}

fn fraction(value: &Value) -> Result<[u32; 2]> {
    match exactly(value, "`[shaded, parts]`", count)? {
        [shaded, parts] if parts > 0 && shaded <= 10 * parts => Ok([shaded, parts]),
        _ => Err(value.is_not("a fraction of at most 10 wholes").hint("write it like `[3, 4]`")),
    }
}

fn array(value: &Value) -> Result<[u32; 2]> {
    match exactly(value, "`[rows, columns]`", count)? {
        [rows, columns] if (rows * columns) as usize <= MOST => Ok([rows, columns]),
        _ => Err(value.is_not("an array of at most 1,000").hint("draw fewer")),
    }
}

pub(super) fn marks(given: &Given) -> Result<Vec<u32>> {
    let strokes = |value: &Value| match count(value) {
        Ok(strokes @ 0..=4) => Ok(strokes),
        _ => Err(value.is_not("from 0 to 4 strokes").hint("write it like `marks: [1, 1, 0]`")),
    };
    let read = |value: &Value| match value.items() {
        Some(items) => items.iter().take(MOST).map(|item| strokes(&item)).collect(),
        None => strokes(value).map(|strokes| vec![strokes]),
    };
    given.optional("marks", read).map(Option::unwrap_or_default)
}

pub(super) fn check_labels(shape: &Shape) -> Result<()> {
    let (corners, sides) = match &shape.geometry {
        Geometry::Line(points) => (points.len(), points.len() - 1),
        Geometry::Polygon(points) => (points.len(), points.len()),
        Geometry::Piles(counts, _) => (counts.len(), counts.len()),
        Geometry::Axes { .. } | Geometry::Dots(_) => (2, 0),
        Geometry::Protractor(rays) => (rays.len(), 0),
        Geometry::Bars { heights, .. } => (heights.len(), 2),
        Geometry::BoxPlots(summaries, _) => (summaries.len(), 0),
        Geometry::Solid { solid, .. } | Geometry::Net(solid) => match solid {
            Solid::Prism { face, .. } => (face.len() + 1, 0),
            Solid::Sphere(_) => (2, 0),
            Solid::Cuboid(_) | Solid::Pyramid(_) | Solid::Cylinder(_) => (3, 0),
            Solid::Cone(_) => (4, 0),
        },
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
