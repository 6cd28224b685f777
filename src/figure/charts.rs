//! Bar charts, histograms, dot plots, box plots and the normal curve.

use super::axes::{Axis, ends, name_upright_axis, number_line, rule};
use super::canvas::Canvas;
use super::curve::thinned;
use super::drawing::{Anchor, DOWN, Ink, LEFT, Point};
use super::shape::{Shape, Tick};

/// Of a bar chart, whose height is 1.
const CHART_WIDTH: f64 = 1.9;
/// In printer's points.
const DOT: f64 = 2.6;
const BOX_HEIGHT: f64 = 16.0;
/// In standard deviations.
const BELL_REACH: f64 = 3.5;
const BELL_HEIGHT: f64 = 2.4;

fn filled(shape: &Shape) -> Ink {
    Ink { fill: shape.ink.fill.or(Some(Ink::SHADE)), ..Ink::PLAIN }
}

/// A histogram has `edges`, and no gaps between its bars.
pub(super) fn bars(shape: &Shape, heights: &[f64], scale: &[Tick], edges: &[Tick], canvas: &mut Canvas) -> Anchor {
    let (_, top) = ends(scale);
    let pitch = CHART_WIDTH / heights.len() as f64;
    let inset = if edges.is_empty() { 0.2 * pitch } else { 0.0 };
    for (value, _) in scale {
        rule(Point(0.0, value / top), Point(CHART_WIDTH, value / top), Ink::FAINT, canvas);
    }
    for (index, height) in heights.iter().enumerate() {
        let left = index as f64 * pitch + inset;
        let right = left + pitch - 2.0 * inset;
        let corners = [Point(left, 0.0), Point(right, 0.0), Point(right, height / top), Point(left, height / top)];
        canvas.polygon(&corners.map(|corner| canvas.at(corner)), filled(shape));
        if let Some(label) = shape.labels.get(index) {
            canvas.label(label, canvas.at(Point((left + right) / 2.0, 0.0)), DOWN);
        }
    }
    let corners = [Point(0.0, 1.0), Point::default(), Point(CHART_WIDTH, 0.0)].map(|corner| canvas.at(corner));
    canvas.line(&corners, Ink::PLAIN);
    Axis::new(scale, |value| Point(0.0, value / top), LEFT).mark_off(canvas);
    let (first, last) = ends(edges);
    Axis::new(edges, |edge| Point(CHART_WIDTH * (edge - first) / (last - first), 0.0), DOWN).mark_off(canvas);
    let mut below = canvas.at(Point(CHART_WIDTH / 2.0, 0.0)) + DOWN * 13.0;
    if let Some(name) = shape.sides.first().filter(|name| !name.is_empty()) {
        canvas.label(name, below, DOWN);
        below = below + DOWN * 12.0;
    }
    if let Some(name) = shape.sides.get(1) {
        name_upright_axis(name, corners[0] - DOWN * 4.0, canvas);
    }
    (below, DOWN)
}

fn under_line(ticks: &[Tick], canvas: &mut Canvas) -> Anchor {
    number_line(ticks, canvas);
    let (low, high) = ends(ticks);
    (canvas.at(Point((low + high) / 2.0, 0.0)) + DOWN * 16.0, DOWN)
}

pub(super) fn dot_plot(values: &[f64], ticks: &[Tick], canvas: &mut Canvas) -> Anchor {
    for (index, value) in values.iter().enumerate() {
        let under = values[..index].iter().filter(|earlier| *earlier == value).count() as f64;
        let centre = canvas.at(Point(*value, 0.0)) + Point(0.0, 8.0 + under * (2.0 * DOT + 2.0));
        canvas.ellipse(centre, Point(DOT, DOT), Ink::SOLID);
    }
    under_line(ticks, canvas)
}

/// Each has its least value, its quartiles and its greatest. The first is on top.
pub(super) fn box_plots(shape: &Shape, summaries: &[[f64; 5]], ticks: &[Tick], canvas: &mut Canvas) -> Anchor {
    let middle = |index: usize| (summaries.len() - index) as f64 * (BOX_HEIGHT + 8.0) - 8.0;
    for (value, _) in ticks {
        let foot = canvas.at(Point(*value, 0.0));
        canvas.line(&[foot, foot + Point(0.0, middle(0) + BOX_HEIGHT / 2.0 + 3.0)], Ink::FAINT);
    }
    for (index, summary) in summaries.iter().enumerate() {
        let [least, lower, median, upper, greatest] =
            summary.map(|value| canvas.at(Point(value, 0.0)) + Point(0.0, middle(index)));
        let half = Point(0.0, BOX_HEIGHT / 2.0);
        canvas.line(&[least, greatest], Ink::PLAIN);
        canvas.polygon(&[lower - half, upper - half, upper + half, lower + half], filled(shape));
        canvas.line(&[median - half, median + half], Ink { width: 1.2, ..Ink::PLAIN });
        [least, greatest].into_iter().for_each(|end| canvas.ellipse(end, Point(1.6, 1.6), Ink::SOLID));
        if let Some(label) = shape.labels.get(index) {
            canvas.label(label, canvas.at(Point(ends(ticks).0, 0.0)) + Point(0.0, middle(index)), LEFT);
        }
    }
    under_line(ticks, canvas)
}

/// The ticks and the shaded stretch are in standard deviations from the mean.
pub(super) fn normal(shape: &Shape, ticks: &[Tick], shaded: Option<[f64; 2]>, canvas: &mut Canvas) -> Anchor {
    let bell = |from: f64, to: f64, canvas: &Canvas| {
        let along = (0..=120).map(|step| from + (to - from) * f64::from(step) / 120.0);
        thinned(&Vec::from_iter(along.map(|z| canvas.at(Point(z, BELL_HEIGHT * (-z * z / 2.0).exp())))))
    };
    if let Some([from, to]) = shaded.map(|ends| ends.map(|z| z.clamp(-BELL_REACH, BELL_REACH))) {
        let feet = vec![canvas.at(Point(to, 0.0)), canvas.at(Point(from, 0.0))];
        canvas.polygon(&[bell(from, to, canvas), feet].concat(), Ink { width: 0.5, ..filled(shape) });
    }
    canvas.line(&bell(-BELL_REACH, BELL_REACH, canvas), Ink { width: 1.1, ..Ink::PLAIN });
    rule(Point(-BELL_REACH, 0.0), Point(BELL_REACH, 0.0), Ink::PLAIN, canvas);
    Axis::new(ticks, |z| Point(z, 0.0), DOWN).mark_off(canvas);
    (DOWN * 14.0, DOWN)
}
