//! Points, lines, polygons, angles and circles, with their labels.

use super::canvas::{Canvas, arc};
use super::curve::{Window, clipped};
use super::drawing::{Anchor, CENTRED, Ink, Point, Segment, UP, outwards, reach};
use super::shape::Shape;

/// A line through more points than this is a curve, which stays within its axes.
const MOST_CORNERS: usize = 8;

pub(super) fn point(shape: &Shape, at: Point, canvas: &mut Canvas) -> Anchor {
    canvas.ellipse(canvas.at(at), Point(2.0, 2.0), Ink { fill: shape.ink.fill.or(Some(0)), ..Ink::PLAIN });
    let is_on_a_number_line = canvas.window.is_some_and(|(low, high)| low.1 == high.1);
    (canvas.at(at), if is_on_a_number_line { UP } else { Point(1.0, 1.0) })
}

/// A curve in several pieces has its label at the first.
pub(super) fn line_or_curve(shape: &Shape, points: &[Point], canvas: &mut Canvas) -> Anchor {
    if points.len() > MOST_CORNERS
        && let Some(pieces) = within_axes(points, canvas)
    {
        let anchors = Vec::from_iter(pieces.iter().map(|piece| line(shape, piece, canvas)));
        return anchors.first().copied().unwrap_or_default();
    }
    line(shape, &canvas.placed(points), canvas)
}

pub(super) fn through(shape: &Shape, points: [Point; 2], canvas: &mut Canvas) -> Anchor {
    let ends = canvas.placed(&across(points, canvas.window));
    let (_, side) = line(shape, &ends, canvas);
    (ends[0] * 0.1 + ends[1] * 0.9, side)
}

pub(super) fn circle(shape: &Shape, centre: Point, radius: f64, canvas: &mut Canvas) -> Anchor {
    let centre = canvas.at(centre);
    let radii = canvas.at(Point(radius, radius));
    canvas.ellipse(centre, radii, shape.ink);
    (centre + shape.side.map_or(CENTRED, |side| side.unit() * radii.0), CENTRED)
}

/// An arc or a sector.
pub(super) fn part_of_circle(
    shape: &Shape,
    centre: Point,
    radius: f64,
    [from, to]: [f64; 2],
    is_sector: bool,
    canvas: &mut Canvas,
) -> Anchor {
    let centre = canvas.at(centre);
    let radii = canvas.at(Point(radius, radius));
    let to = if to < from { from + (to - from).rem_euclid(360.0) } else { to };
    let mut path = arc(centre, radii, from, to);
    if is_sector {
        path.extend([Segment::Line(centre), Segment::Close]);
    }
    canvas.stroke(path, shape.ink);
    let middle = Point::towards((from + to) / 2.0);
    if is_sector { (centre + middle * (0.62 * radii.0), CENTRED) } else { (centre + middle * radii.0, middle) }
}

/// The pieces of a curve, as they are placed. `None` where there are no axes.
fn within_axes(points: &[Point], canvas: &Canvas) -> Option<Vec<Vec<Point>>> {
    let window = canvas.window.filter(|(low, high)| low.1 < high.1)?;
    Some(clipped(points, window).iter().map(|piece| canvas.placed(piece)).collect())
}

/// Strokes across the middle of each side that has any.
fn mark_sides<'a>(shape: &Shape, sides: impl Iterator<Item = (&'a Point, &'a Point)>, canvas: &mut Canvas) {
    for ((from, to), count) in sides.zip(&shape.marks) {
        let along = (*to - *from).unit();
        for stroke in 0..*count {
            let middle = (*from + *to) * 0.5 + along * (2.6 * (f64::from(stroke) - f64::from(count - 1) / 2.0));
            canvas.line(&[middle - along.turned() * 3.0, middle + along.turned() * 3.0], Ink::PLAIN);
        }
    }
}

fn line(shape: &Shape, points: &[Point], canvas: &mut Canvas) -> Anchor {
    canvas.line(points, Ink { fill: None, ..shape.ink });
    mark_sides(shape, points.iter().zip(&points[1..]), canvas);
    let last = points.len() - 1;
    if shape.arrow {
        canvas.arrowhead(points[last], points[last] - points[last - 1], shape.ink);
    }
    let beside = |pair: &[Point]| {
        let left = (pair[1] - pair[0]).turned();
        ((pair[0] + pair[1]) * 0.5, if left.1 < -1e-9 { left * -1.0 } else { left })
    };
    for (index, (label, point)) in shape.labels.iter().zip(points).enumerate() {
        let neighbours = [index.checked_sub(1), (index < last).then_some(index + 1)].into_iter().flatten();
        let away = neighbours.fold(Point(0.0, 0.01), |away, other| away + (*point - points[other]).unit());
        canvas.label(label, *point, away);
    }
    for (label, (middle, side)) in shape.sides.iter().zip(points.windows(2).map(beside)) {
        canvas.label(label, middle, side);
    }
    beside(&points[(last - 1) / 2..])
}

/// Where the line through two points meets the edge of the axes.
fn across([a, b]: [Point; 2], window: Option<Window>) -> [Point; 2] {
    let way = b - a;
    let [mut first, mut last] = if window.is_some() { [-1e6, 1e6] } else { [-0.3, 1.3] };
    if let Some((low, high)) = window {
        for (start, step, low, high) in [(a.0, way.0, low.0, high.0), (a.1, way.1, low.1, high.1)] {
            if step != 0.0 {
                let enters = (low - start) / step;
                let leaves = (high - start) / step;
                first = enters.min(leaves).max(first);
                last = enters.max(leaves).min(last);
            }
        }
    }
    if first < last { [a + way * first, a + way * last] } else { [a, b] }
}

pub(super) fn polygon(shape: &Shape, points: &[Point], canvas: &mut Canvas) -> Anchor {
    canvas.polygon(points, shape.ink);
    mark_sides(shape, points.iter().zip(points.iter().cycle().skip(1)), canvas);
    let corner = |index: usize| points[index % points.len()];
    let outwards = outwards(points);
    let outward = |side: usize| outwards[side % points.len()];
    for (index, label) in shape.labels.iter().enumerate() {
        canvas.label(label, corner(index), outward(index) + outward(index + points.len() - 1));
    }
    for (index, label) in shape.sides.iter().enumerate() {
        canvas.label(label, (corner(index) + corner(index + 1)) * 0.5, outward(index));
    }
    (points.iter().fold(CENTRED, |sum, point| sum + *point) * (1.0 / points.len() as f64), CENTRED)
}

/// The smaller angle between two arms. A right angle with no label gets a square.
pub(super) fn angle(shape: &Shape, [a, vertex, b]: [Point; 3], canvas: &mut Canvas) -> Anchor {
    let first = (a - vertex).unit();
    let second = (b - vertex).unit();
    let turn = (second.degrees() - first.degrees() + 180.0).rem_euclid(360.0) - 180.0;
    let ink = Ink { width: 0.5, ..shape.ink };
    if (turn.abs() - 90.0).abs() < 0.01 && shape.label.is_empty() {
        canvas.line(&[first, first + second, second].map(|corner| vertex + corner * 7.0), ink);
    } else {
        let mut path = arc(vertex, Point(12.0, 12.0), first.degrees(), first.degrees() + turn);
        if ink.fill.is_some() {
            path.extend([Segment::Line(vertex), Segment::Close]);
        }
        canvas.stroke(path, ink);
        for inner in 1..shape.marks.first().copied().unwrap_or(1) {
            let radius = 12.0 - 2.4 * f64::from(inner);
            canvas.stroke(
                arc(vertex, Point(radius, radius), first.degrees(), first.degrees() + turn),
                Ink { fill: None, ..ink },
            );
        }
    }
    // In a narrow angle, the label moves out to where it fits between the arms.
    let middle = Point::towards(first.degrees() + turn / 2.0);
    let size = reach(&shape.label);
    let along = middle.0.abs() * size.0 + middle.1.abs() * size.1;
    let aside = middle.1.abs() * size.0 + middle.0.abs() * size.1;
    let fits = aside / (turn.abs() / 2.0).to_radians().tan().max(0.1);
    (vertex + middle * (fits.clamp(13.5, 45.0) + along), CENTRED)
}
