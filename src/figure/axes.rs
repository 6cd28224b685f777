//! Number lines and axes.

use super::canvas::Canvas;
use super::drawing::{Anchor, DOWN, Ink, LEFT, Lettering, Point, reach, width};
use super::shape::Tick;
use crate::text::Inline;

pub(super) fn rule(from: Point, to: Point, ink: Ink, canvas: &mut Canvas) {
    canvas.line(&[canvas.at(from), canvas.at(to)], ink);
}

pub(super) fn ends(ticks: &[Tick]) -> (f64, f64) {
    (ticks.first().map_or(0.0, |tick| tick.0), ticks.last().map_or(0.0, |tick| tick.0))
}

/// Where labels would touch, only every second, fourth, fifth or tenth one is kept.
fn spaced(ticks: &[Tick], place: &impl Fn(f64) -> Point, canvas: &Canvas) -> Vec<Tick> {
    let labelled = Vec::from_iter(ticks.iter().filter(|(_, label)| !label.is_empty()));
    let nearest_zero = (0..labelled.len()).min_by(|a, b| labelled[*a].0.abs().total_cmp(&labelled[*b].0.abs()));
    let every = |stride: usize| labelled.iter().skip(nearest_zero.unwrap_or(0) % stride).step_by(stride);
    let are_apart = |one: &&&Tick, other: &&&Tick| {
        let gap = canvas.at(place(other.0)) - canvas.at(place(one.0));
        let needed = reach(&one.1) + reach(&other.1);
        gap.0.abs() >= needed.0 + 1.0 || gap.1.abs() >= needed.1
    };
    let stride = [1, 2, 4, 5, 10].into_iter().find(|stride| every(*stride).is_sorted_by(are_apart)).unwrap_or(10);
    let is_kept = |at: f64| every(stride).any(|kept| kept.0 == at);
    ticks.iter().map(|(at, label)| (*at, if is_kept(*at) { label.clone() } else { Vec::new() })).collect()
}

/// One axis, whose ticks are at `place(value)`.
pub(super) struct Axis<'a, Place> {
    pub ticks: &'a [Tick],
    pub place: Place,
    /// Where its labels stand.
    pub side: Point,
    /// Its labels hide the lines of a grid.
    pub is_ruled: bool,
    /// Where another axis runs through, so that no label can stand.
    pub crossed_at: Option<f64>,
}

impl<'a, Place: Fn(f64) -> Point> Axis<'a, Place> {
    pub fn new(ticks: &'a [Tick], place: Place, side: Point) -> Self {
        Self { ticks, place, side, is_ruled: false, crossed_at: None }
    }

    pub fn mark_off(&self, canvas: &mut Canvas) {
        for (value, label) in spaced(self.ticks, &self.place, canvas) {
            let at = canvas.at((self.place)(value));
            canvas.line(&[at - self.side * 2.5, at + self.side * 2.5], Ink::PLAIN);
            let foot = at + self.side * 2.0;
            if label.is_empty() || self.crossed_at == Some(value) || canvas.is_taken(&label, foot, self.side) {
                continue;
            }
            if self.is_ruled {
                canvas.backed_label(&label, foot, self.side, 100);
            } else {
                canvas.fixed_label(&label, foot, self.side);
            }
        }
    }

    /// Returns the tip of its arrow.
    fn paint(&self, canvas: &mut Canvas) -> Point {
        let (low, high) = ends(self.ticks);
        let start = canvas.at((self.place)(low));
        let end = canvas.at((self.place)(high));
        let beyond = (end - start).unit() * 11.0;
        canvas.line(&[start - beyond * 0.4, end + beyond], Ink::PLAIN);
        self.mark_off(canvas);
        canvas.arrowhead(end + beyond, beyond, Ink::PLAIN);
        end + beyond
    }
}

pub(super) fn number_line(ticks: &[Tick], canvas: &mut Canvas) -> Anchor {
    let (low, high) = ends(ticks);
    let tip = Axis::new(ticks, |x| Point(x, 0.0), DOWN).paint(canvas);
    let start = canvas.at(Point(low, 0.0));
    canvas.line(&[start, start + LEFT * 11.0], Ink::PLAIN);
    canvas.arrowhead(start + LEFT * 11.0, LEFT, Ink::PLAIN);
    canvas.window = Some((Point(low, 0.0), Point(high, 0.0)));
    (tip, Point(1.0, 0.0))
}

pub(super) fn axes(x: &[Tick], y: &[Tick], is_ruled: bool, names: &[Lettering], canvas: &mut Canvas) -> Anchor {
    let (left, right) = ends(x);
    let (bottom, top) = ends(y);
    if is_ruled {
        x.iter().for_each(|(x, _)| rule(Point(*x, bottom), Point(*x, top), Ink::FAINT, canvas));
        y.iter().for_each(|(y, _)| rule(Point(left, *y), Point(right, *y), Ink::FAINT, canvas));
    }
    let origin = Point(0.0f64.clamp(left, right), 0.0f64.clamp(bottom, top));
    let across = Axis::new(x, |x| Point(x, origin.1), DOWN);
    let up = Axis::new(y, |y| Point(origin.0, y), LEFT);
    let right_tip = Axis { is_ruled, crossed_at: (bottom < origin.1).then_some(origin.0), ..across }.paint(canvas);
    let top_tip = Axis { is_ruled, crossed_at: (left < origin.0).then_some(origin.1), ..up }.paint(canvas);
    let usual = ["x", "y"].map(|name| vec![Inline::Maths(name.into())]);
    let [x_name, y_name] = [0, 1].map(|index| names.get(index).unwrap_or(&usual[index]));
    let below = canvas.at(Point((left + right) / 2.0, bottom)) + DOWN * 14.0;
    canvas.window = Some((Point(left, bottom), Point(right, top)));
    let is_worded = width(x_name) > 4;
    if is_worded {
        canvas.label(x_name, below, DOWN);
    } else {
        canvas.label(x_name, right_tip, Point(1.0, 0.0));
    }
    name_upright_axis(y_name, top_tip, canvas);
    (below + DOWN * if is_worded { 12.0 } else { 0.0 }, DOWN)
}

/// A long name starts just left of the axis, so that it makes the figure no wider.
pub(super) fn name_upright_axis(name: &[Inline], tip: Point, canvas: &mut Canvas) {
    canvas.label(name, tip + Point((reach(name).0 - 18.0).max(0.0), 0.0), Point(0.0, 1.0));
}
