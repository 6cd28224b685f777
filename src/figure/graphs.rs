//! Graphs on axes, and sets of numbers on a number line.

use super::canvas::Canvas;
use super::curve::{Window, clipped, edges, thinned};
use super::drawing::{Anchor, Ink, Point};
use super::shape::{Bound, Condition, Shape, Stretch};

const CURVE: f64 = 1.2;
const SHADE: u8 = 85;

fn ink(shape: &Shape, is_strict: bool) -> Ink {
    Ink { width: shape.ink.width.max(CURVE), dashed: shape.ink.dashed || is_strict, fill: None, ..shape.ink }
}

/// The curves of some conditions, over the region where the inequalities among them all hold.
pub(super) fn graph(shape: &Shape, conditions: &[Condition], domain: [f64; 2], canvas: &mut Canvas) -> Anchor {
    let Some((low, high)) = canvas.window else { return Anchor::default() };
    let window = (Point(low.0.max(domain[0]), low.1), Point(high.0.min(domain[1]), high.1));
    if window.0.0 >= window.1.0 {
        return (canvas.at(low), Point::default());
    }
    shade(shape, conditions, window, canvas);
    let mut longest = Vec::new();
    for condition in conditions {
        let pieces = match &condition.function {
            Some(height) => height.plotted([window.0.0, window.1.0], window),
            None => edges(|point| condition.excess.at(point), window, false),
        };
        for piece in pieces.iter().flat_map(|piece| clipped(piece, window)) {
            let placed = canvas.placed(&piece);
            let ink = ink(shape, condition.bound == Bound::Strict);
            let line = thinned(&placed);
            canvas.line(&line, ink);
            if shape.arrow {
                arrowheads(&line, (canvas.at(low), canvas.at(high)), ink, canvas);
            }
            if placed.len() > longest.len() {
                longest = placed;
            }
        }
    }
    let at = longest.len() * 5 / 6;
    match longest.get(at.saturating_sub(1)..=at) {
        Some([before, point]) => (*point, (*point - *before).turned()),
        _ => (canvas.at(high), Point(1.0, 1.0)),
    }
}

/// A function that is `shaded` has the region between it and the x-axis.
fn shade(shape: &Shape, conditions: &[Condition], window: Window, canvas: &mut Canvas) {
    let inequalities = Vec::from_iter(conditions.iter().filter(|condition| condition.bound != Bound::Equation));
    let least = |a: f64, b: f64| if a.is_nan() || b.is_nan() { f64::NAN } else { a.min(b) };
    let outlines = match conditions {
        _ if !inequalities.is_empty() => {
            edges(|point| inequalities.iter().map(|own| own.excess.at(point)).fold(f64::MAX, least), window, true)
        }
        [first, rest @ ..] if shape.ink.fill.is_some() => {
            let between = |point: Point| {
                let one = first.excess.at(point);
                let other = rest.first().map_or(point.1, |second| second.excess.at(point));
                least(one, -other).max(least(-one, other))
            };
            edges(between, window, true)
        }
        _ => return,
    };
    let outlines = Vec::from_iter(outlines.iter().map(|outline| thinned(&canvas.placed(outline))));
    canvas.underlay(&outlines, shape.ink.fill.unwrap_or(SHADE));
}

/// At each end that meets the edge of the axes.
fn arrowheads(line: &[Point], (low, high): Window, ink: Ink, canvas: &mut Canvas) {
    let [first, second, ..] = line else { return };
    let [.., before, last] = line else { return };
    for (end, from) in [(*first, *second), (*last, *before)] {
        if [end.0 - low.0, end.0 - high.0, end.1 - low.1, end.1 - high.1].iter().any(|gap| gap.abs() < 0.01) {
            canvas.arrowhead(end, end - from, ink);
        }
    }
}

/// Thick along the number line, with a full or an open dot at each end.
pub(super) fn stretches(stretches: &[Stretch], canvas: &mut Canvas) -> Anchor {
    let (low, high) = canvas.window.unwrap_or_default();
    let ink = Ink { width: 2.4, ..Ink::PLAIN };
    let mut dots = Vec::new();
    for stretch in stretches.iter().filter(|own| own.ends[1] >= low.0 && own.ends[0] <= high.0) {
        let mut ends = Vec::new();
        for (end, is_closed) in stretch.ends.into_iter().zip(stretch.closed) {
            let at = canvas.at(Point(end.clamp(low.0, high.0), 0.0));
            if (low.0..=high.0).contains(&end) {
                dots.push((at, is_closed));
                ends.push(at);
            } else {
                let way = Point((end - low.0).signum(), 0.0);
                canvas.arrowhead(at + way * 13.0, way, ink);
                ends.push(at + way * 5.0);
            }
        }
        canvas.line(&ends, ink);
    }
    for (at, is_closed) in dots {
        canvas.ellipse(
            at,
            Point(3.2, 3.2),
            Ink { width: 1.0, fill: Some(if is_closed { 0 } else { 100 }), ..Ink::PLAIN },
        );
    }
    (canvas.at((low + high) * 0.5), Point(0.0, 1.0))
}
