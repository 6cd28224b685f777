//! Grids and piles of counters.

use super::axes::rule;
use super::canvas::{Canvas, arc, closed, oval};
use super::drawing::{Anchor, DOWN, Ink, LEFT, Point, Segment};
use super::shape::{Pile, Shape};

fn rectangle(low: Point, size: Point, canvas: &Canvas) -> [Point; 4] {
    [low, low + Point(size.0, 0.0), low + size, low + Point(0.0, size.1)].map(|corner| canvas.at(corner))
}

pub(super) fn grid(at: Point, columns: u32, rows: u32, shaded: &[Point], canvas: &mut Canvas) -> Anchor {
    let size = Point(columns.into(), rows.into());
    let ink = Ink { gray: 35, ..Ink::FAINT };
    for cell in shaded {
        canvas.polygon(&rectangle(at + *cell, Point(1.0, 1.0), canvas), Ink { width: 0.0, fill: Some(72), ..ink });
    }
    (0..=columns).for_each(|x| rule(at + Point(x.into(), 0.0), at + Point(x.into(), size.1), ink, canvas));
    (0..=rows).for_each(|y| rule(at + Point(0.0, y.into()), at + Point(size.0, y.into()), ink, canvas));
    (canvas.at(at + Point(size.0 / 2.0, 0.0)), DOWN)
}

/// Counters seen from the side. Returns their height.
fn stack(foot: Point, count: u32, ink: Ink, canvas: &mut Canvas) -> f64 {
    let left_of = |counter: u32| foot + Point(-1.5, 0.3 * f64::from(counter));
    let outline = |first: u32, counters: u32, canvas: &Canvas| {
        closed(&rectangle(left_of(first), Point(3.0, 0.3 * f64::from(counters)), canvas))
    };
    if count > 0 {
        canvas.stroke(outline(0, count, canvas), ink);
    }
    if count >= 5 {
        // Every fifth is darker, so that a stack can be counted.
        let fifths = (4..count).step_by(5).flat_map(|counter| outline(counter, 1, canvas)).collect();
        canvas.stroke(fifths, Ink { fill: Some(55), ..ink });
    }
    for counter in (1..count).filter(|counter| (1..4).contains(&(counter % 5))) {
        rule(left_of(counter), left_of(counter) + Point(3.0, 0.0), Ink { fill: None, ..ink }, canvas);
    }
    0.3 * f64::from(count)
}

/// Round counters in rows. None touches another, so they are one path. Returns their height.
fn heap(foot: Point, count: u32, per_row: u32, ink: Ink, canvas: &mut Canvas) -> f64 {
    if count == 0 {
        return 0.0;
    }
    let first = foot + Point(0.55 - f64::from(per_row) * 1.1 / 2.0, 0.65);
    let outline = |counter: u32| {
        let centre = first + Point(f64::from(counter % per_row), f64::from(counter / per_row)) * 1.1;
        oval(canvas.at(centre), canvas.at(Point(0.48, 0.48)))
    };
    canvas.stroke((0..count).flat_map(outline).collect(), ink);
    1.1 * f64::from(count.div_ceil(per_row)) + 0.1
}

/// A counter is one unit wide.
pub(super) fn piles(counts: &[u32], look: Pile, shape: &Shape, canvas: &mut Canvas) -> Anchor {
    let most = counts.iter().copied().max().unwrap_or(0);
    let per_row =
        if look == Pile::Stacks { 1 } else { (most.isqrt() + 1).clamp(4, 10).min(if most <= 50 { 5 } else { 10 }) };
    let width = if look == Pile::Stacks { 3.0 } else { f64::from(per_row) * 1.1 };
    let pitch = width + 2.6;
    let ink = Ink { width: 0.5, fill: shape.ink.fill.or(Some(Ink::SHADE)), ..Ink::PLAIN };
    for (count, index) in counts.iter().zip(0u32..) {
        let foot = Point(f64::from(index) * pitch, 0.0);
        let top = if look == Pile::Stacks {
            stack(foot, *count, ink, canvas)
        } else {
            heap(foot, *count, per_row, ink, canvas)
        };
        let mut middle = (foot + Point(0.0, top), Point(0.0, 1.0));
        if look == Pile::Buckets {
            let height = (1.1 * f64::from(most.div_ceil(per_row)) + 0.6).max(3.6);
            bucket(foot, width / 2.0 + 0.1, height, canvas);
            middle = if *count == 0 {
                (foot + Point(0.0, height / 2.0), Point::default())
            } else {
                (foot + Point(0.0, height), middle.1)
            };
        } else {
            rule(foot + LEFT * (width / 2.0 + 0.4), foot - LEFT * (width / 2.0 + 0.4), Ink::PLAIN, canvas);
        }
        let index = index as usize;
        if let Some(label) = shape.labels.get(index) {
            canvas.label(label, canvas.at(foot), DOWN);
        }
        if let Some(label) = shape.sides.get(index) {
            canvas.label(label, canvas.at(middle.0), middle.1);
        }
    }
    (canvas.at(Point(pitch * (counts.len() as f64 - 1.0) / 2.0, 0.0)) + DOWN * 13.0, DOWN)
}

fn bucket(foot: Point, radius: f64, height: f64, canvas: &mut Canvas) {
    let rim = radius + 0.6;
    let corners = [Point(-rim, height), Point(-radius, 0.0), Point(radius, 0.0), Point(rim, height)];
    canvas.polygon(&corners.map(|corner| canvas.at(foot + corner)), Ink { width: 0.9, ..Ink::PLAIN });
    let handle: Vec<Segment> = arc(canvas.at(foot + Point(0.0, height)), canvas.at(Point(rim, 1.7)), 0.0, 180.0);
    canvas.stroke(handle, Ink { width: 0.5, ..Ink::PLAIN });
}
