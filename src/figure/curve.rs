//! Traces the graph of a formula: as a function of x, or as the edge of a region.

use std::collections::BTreeMap;

use super::drawing::Point;
use crate::algebra::{Constant, Formula, Function, Node};
use crate::number::{Operator, Rational};

/// The lower left and upper right corners of the axes.
pub(super) type Window = (Point, Point);

/// A formula's value at a point, or NaN where it has none.
pub struct Height(Box<dyn Fn(Point) -> f64>);

const SAMPLES: u32 = 240;
/// Halvings of a step, in search of a jump or the end of a domain.
const HALVINGS: usize = 40;
/// Along each side of the window, for a curve that is no function.
const CELLS: i32 = 90;

fn float(number: &Rational) -> f64 {
    number.to_places(12).parse().unwrap_or(f64::NAN)
}

/// A negative number has odd roots.
fn power(base: f64, exponent: f64) -> f64 {
    let is_whole = |times: &f64| ((exponent * times).round() - exponent * times).abs() < 1e-9;
    match [1.0, 3.0, 5.0, 7.0, 9.0].into_iter().find(is_whole) {
        Some(odd) if base < 0.0 => (-base).powf(exponent) * (-1.0f64).powf((exponent * odd).round()),
        _ => base.powf(exponent),
    }
}

fn operation(operator: Operator) -> fn(f64, f64) -> f64 {
    match operator {
        Operator::Add => |a, b| a + b,
        Operator::Subtract => |a, b| a - b,
        Operator::Multiply => |a, b| a * b,
        Operator::Divide => |a, b| a / b,
        Operator::FloorDivide => |a, b| (a / b).floor(),
        Operator::Remainder => |a, b| a - b * (a / b).floor(),
        Operator::Power => power,
    }
}

/// A function of one argument ignores the second.
fn function(function: Function, arguments: usize) -> Option<fn(f64, f64) -> f64> {
    Some(match (function, arguments) {
        (Function::Sqrt, 1) => |x, _| x.sqrt(),
        (Function::Root, 2) => |x, degree| power(x, 1.0 / degree),
        (Function::Abs, 1) => |x, _| x.abs(),
        (Function::Sign, 1) => |x, _| x.signum(),
        (Function::Floor, 1) => |x, _| x.floor(),
        (Function::Ceil, 1) => |x, _| x.ceil(),
        (Function::Round, 1) => |x, _| x.round(),
        (Function::Min, 2) => f64::min,
        (Function::Max, 2) => f64::max,
        (Function::Radians, 1) => |x, _| x.to_radians(),
        (Function::Sin, 1) => |x, _| x.sin(),
        (Function::Cos, 1) => |x, _| x.cos(),
        (Function::Tan, 1) => |x, _| x.tan(),
        (Function::Sec, 1) => |x, _| 1.0 / x.cos(),
        (Function::Csc, 1) => |x, _| 1.0 / x.sin(),
        (Function::Cot, 1) => |x, _| 1.0 / x.tan(),
        (Function::Asin, 1) => |x, _| x.asin(),
        (Function::Acos, 1) => |x, _| x.acos(),
        (Function::Atan, 1) => |x, _| x.atan(),
        (Function::Ln, 1) => |x, _| x.ln(),
        (Function::Log, 1) => |x, _| x.log10(),
        (Function::Log, 2) => f64::log,
        _ => return None,
    })
}

impl Height {
    /// The letter y is the point's second coordinate, and any other its first. `None` if the formula
    /// has something that cannot be drawn.
    pub fn of(formula: &Formula) -> Option<Self> {
        let constant = |value: f64| Self(Box::new(move |_| value));
        let joined = |join: fn(f64, f64) -> f64, first: &Formula, second: Option<&Formula>| {
            let first = Self::of(first)?;
            let second = second.map_or(Some(constant(0.0)), Self::of)?;
            Some(Self(Box::new(move |point| join(first.at(point), second.at(point)))))
        };
        match formula.node() {
            Node::Numeral(value, _) => Some(constant(float(value))),
            Node::Constant(Constant::Pi) => Some(constant(std::f64::consts::PI)),
            Node::Constant(Constant::E) => Some(constant(std::f64::consts::E)),
            Node::Constant(_) | Node::Quoted(_) => None,
            Node::Variable(name) if &**name == "y" => Some(Self(Box::new(|point| point.1))),
            Node::Variable(_) => Some(Self(Box::new(|point| point.0))),
            Node::Negate(inner) => joined(|x, _| -x, inner, None),
            Node::Binary(operator, [left, right]) => joined(operation(*operator), left, Some(right)),
            Node::Call(name, arguments) => {
                joined(function(*name, arguments.len())?, arguments.first()?, arguments.get(1))
            }
        }
    }

    pub(super) fn at(&self, point: Point) -> f64 {
        (self.0)(point)
    }

    /// The unbroken pieces of the graph of a function of x, between two values of x. They may leave the window.
    pub(super) fn plotted(&self, [from, to]: [f64; 2], (low, high): Window) -> Vec<Vec<Point>> {
        let reach = 1e4 * (high.1 - low.1);
        let on = |x: f64| Point(x, self.at(Point(x, 0.0)).clamp(low.1 - reach, high.1 + reach));
        let mut pieces = vec![Vec::new()];
        let mut last = on(from);
        for step in 0..=SAMPLES {
            let next = on(from + (to - from) * f64::from(step) / f64::from(SAMPLES));
            let gap = sharpest(last, next, on, (high.1 - low.1) / 200.0);
            let points = gap.into_iter().flat_map(|[before, after]| [Some(before), None, Some(after)]);
            for point in points.chain([Some(next)]) {
                match (point.filter(|point| !point.1.is_nan()), pieces.last_mut()) {
                    (Some(point), Some(piece)) => piece.push(point),
                    _ => pieces.push(Vec::new()),
                }
            }
            last = next;
        }
        pieces
    }
}

/// The two sides of a jump, or of the end of the domain, if there is one between two points.
fn sharpest(mut left: Point, mut right: Point, on: impl Fn(f64) -> Point, least: f64) -> Option<[Point; 2]> {
    let jump = |a: Point, b: Point| match (a.1.is_nan(), b.1.is_nan()) {
        (false, false) => (a.1 - b.1).abs(),
        (true, true) => 0.0,
        _ => f64::INFINITY,
    };
    for _ in 0..HALVINGS {
        if jump(left, right) < least {
            return None;
        }
        let middle = on((left.0 + right.0) / 2.0);
        if jump(left, middle) > jump(middle, right) {
            right = middle;
        } else {
            left = middle;
        }
    }
    Some([left, right])
}

/// The pieces of a line that lie within a window.
pub(super) fn clipped(points: &[Point], (low, high): Window) -> Vec<Vec<Point>> {
    let mut pieces: Vec<Vec<Point>> = Vec::new();
    let mut goes_on = false;
    for pair in points.windows(2) {
        let Some([enters, leaves]) = share_within(pair[0], pair[1], (low, high)) else {
            goes_on = false;
            continue;
        };
        let at = |share: f64| pair[0] + (pair[1] - pair[0]) * share;
        match pieces.last_mut() {
            Some(piece) if goes_on && enters == 0.0 => piece.push(at(leaves)),
            _ => pieces.push(vec![at(enters), at(leaves)]),
        }
        goes_on = leaves == 1.0;
    }
    pieces
}

/// How far along the way from one point to another it enters a window, and how far it leaves it.
pub(super) fn share_within(from: Point, to: Point, (low, high): Window) -> Option<[f64; 2]> {
    let way = to - from;
    let mut enters = 0.0f64;
    let mut leaves = 1.0f64;
    for (start, step, low, high) in [(from.0, way.0, low.0, high.0), (from.1, way.1, low.1, high.1)] {
        if step != 0.0 {
            let [one, other] = [low, high].map(|edge| (edge - start) / step);
            enters = enters.max(one.min(other));
            leaves = leaves.min(one.max(other));
        } else if start < low || start > high {
            return None;
        }
    }
    (enters < leaves).then_some([enters, leaves])
}

/// A corner of the grid that a region is traced on.
type Corner = (i32, i32);

/// The edges of the region where `value` is positive, by marching squares. With `is_closed` they go
/// on along the window's sides, and the region lies to their left.
pub(super) fn edges(value: impl Fn(Point) -> f64, (low, high): Window, is_closed: bool) -> Vec<Vec<Point>> {
    let place = |(x, y): Corner| {
        let share = |index: i32| f64::from(index.clamp(0, CELLS)) / f64::from(CELLS);
        Point(low.0 + (high.0 - low.0) * share(x), low.1 + (high.1 - low.1) * share(y))
    };
    let corners = (0..=CELLS).flat_map(|y| (0..=CELLS).map(move |x| (x, y)));
    let values = Vec::from_iter(corners.map(|corner| value(place(corner))));
    let value_at = |(x, y): Corner| match [x, y] {
        [0..=CELLS, 0..=CELLS] => values[(y * (CELLS + 1) + x) as usize],
        _ => -1.0,
    };
    // Each crossing of a cell's side, from the inner corner to the outer, with the next one.
    let mut next: BTreeMap<[Corner; 2], [Corner; 2]> = BTreeMap::new();
    let cells = if is_closed { -1..CELLS + 1 } else { 0..CELLS };
    for (x, y) in cells.clone().flat_map(|y| cells.clone().map(move |x| (x, y))) {
        let around = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
        let inside = around.map(|corner| value_at(corner) > 0.0);
        for side in (0..4).filter(|side| inside[*side] && !inside[(side + 1) % 4]) {
            if let Some(back) = (side + 1..side + 4).find(|back| inside[(back + 1) % 4]) {
                next.insert([around[side], around[(side + 1) % 4]], [around[(back + 1) % 4], around[back % 4]]);
            }
        }
    }
    let crossing = |[inner, outer]: [Corner; 2]| {
        let share = value_at(inner) / (value_at(inner) - value_at(outer));
        place(inner) + (place(outer) - place(inner)) * if share.is_nan() { 0.5 } else { share }
    };
    chains(next).into_iter().map(|chain| chain.into_iter().map(crossing).collect()).collect()
}

/// Those that have a first link, and then the loops.
fn chains<T: Copy + Ord>(mut next: BTreeMap<T, T>) -> Vec<Vec<T>> {
    let reached = std::collections::BTreeSet::from_iter(next.values().copied());
    let mut starts = Vec::from_iter(next.keys().copied());
    starts.sort_by_key(|start| reached.contains(start));
    let chain = |start| Vec::from_iter(std::iter::successors(Some(start), |link| next.remove(link)));
    starts.into_iter().map(chain).filter(|chain| chain.len() > 1).collect()
}

/// Without the points that move the line by less than the eye can see. They are in printer's points.
pub(super) fn thinned(points: &[Point]) -> Vec<Point> {
    let [first, between @ .., last] = points else { return points.to_vec() };
    let across = (*last - *first).unit().turned();
    let distance = |point: &Point| {
        let off = *point - *first;
        if first == last { off.0.hypot(off.1) } else { (off.0 * across.0 + off.1 * across.1).abs() }
    };
    match between.iter().map(distance).zip(1..).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((farthest, at)) if farthest > 0.06 => {
            let mut kept = thinned(&points[..=at]);
            kept.pop();
            kept.extend(thinned(&points[at..]));
            kept
        }
        _ => vec![*first, *last],
    }
}
