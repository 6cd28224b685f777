//! Points, lines, polygons, angles and circles, with their labels.

use super::canvas::{Anchor, Canvas, Ink, Point, Segment, arc, reach};
use super::diagrams;
use super::shape::{Geometry, Shape};

const CENTRED: Point = Point(0.0, 0.0);

pub(super) fn paint(shape: &Shape, canvas: &mut Canvas) {
    let placed = |points: &[Point]| points.iter().map(|point| canvas.at(*point)).collect::<Vec<_>>();
    let (anchor, usual) = match &shape.form {
        Geometry::Text(at) => (canvas.at(*at), CENTRED),
        Geometry::Point(at) => {
            canvas.ellipse(canvas.at(*at), Point(2.0, 2.0), Ink { fill: shape.ink.fill.or(Some(0)), ..Ink::PLAIN });
            (
                canvas.at(*at),
                if canvas.window.is_some_and(|(low, high)| low.1 == high.1) {
                    Point(0.0, 1.0)
                } else {
                    Point(1.0, 1.0)
                },
            )
        }
        Geometry::Line(points) => line(shape, &placed(points), canvas),
        Geometry::Through(points) => {
            let ends = placed(&across(*points, canvas.window));
            let (_, side) = line(shape, &ends, canvas);
            (ends[0] * 0.1 + ends[1] * 0.9, side)
        }
        Geometry::Polygon(points) => polygon(shape, &placed(points), canvas),
        Geometry::Angle(points) => angle(shape, points.map(|point| canvas.at(point)), canvas),
        Geometry::Circle(centre, radius) => {
            let centre = canvas.at(*centre);
            let radii = canvas.at(Point(*radius, *radius));
            canvas.ellipse(centre, radii, shape.ink);
            (centre + shape.side.map_or(CENTRED, |side| side.unit() * radii.0), CENTRED)
        }
        &Geometry::Arc { centre, radius, from, to, sector } => {
            let centre = canvas.at(centre);
            let radii = canvas.at(Point(radius, radius));
            let to = if to < from { from + (to - from).rem_euclid(360.0) } else { to };
            let mut path = arc(centre, radii, from, to);
            if sector {
                path.extend([Segment::Line(centre), Segment::Close]);
            }
            canvas.stroke(path, shape.ink);
            let middle = Point::towards((from + to) / 2.0);
            if sector { (centre + middle * (0.62 * radii.0), CENTRED) } else { (centre + middle * radii.0, middle) }
        }
        Geometry::Grid { at, columns, rows, shaded } => diagrams::grid(*at, *columns, *rows, shaded, canvas),
        Geometry::NumberLine(ticks) => diagrams::number_line(ticks, canvas),
        Geometry::Axes { x, y, ruled } => diagrams::axes(x, y, *ruled, &shape.labels, canvas),
        Geometry::Piles(counts, look) => diagrams::piles(counts, *look, shape, canvas),
    };
    canvas.label(&shape.label, anchor, shape.side.unwrap_or(usual));
}

fn line(shape: &Shape, points: &[Point], canvas: &mut Canvas) -> Anchor {
    canvas.line(points, Ink { fill: None, ..shape.ink });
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
fn across([a, b]: [Point; 2], window: Option<(Point, Point)>) -> [Point; 2] {
    let way = b - a;
    let (mut first, mut last) = window.map_or((-0.3, 1.3), |_| (-1e6, 1e6));
    for (low, high) in window.into_iter() {
        for (start, step, low, high) in [(a.0, way.0, low.0, high.0), (a.1, way.1, low.1, high.1)] {
            if step != 0.0 {
                let enters = (low - start) / step;
                let leaves = (high - start) / step;
                (first, last) = (enters.min(leaves).max(first), enters.max(leaves).min(last));
            }
        }
    }
    if first < last { [a + way * first, a + way * last] } else { [a, b] }
}

fn polygon(shape: &Shape, points: &[Point], canvas: &mut Canvas) -> Anchor {
    canvas.polygon(points, shape.ink);
    let corner = |index: usize| points[index % points.len()];
    let area: f64 = (0..points.len()).map(|at| corner(at).0 * corner(at + 1).1 - corner(at).1 * corner(at + 1).0).sum();
    let outward = |side: usize| (corner(side + 1) - corner(side)).unit().turned() * -area.signum();
    for (index, label) in shape.labels.iter().enumerate() {
        canvas.label(label, corner(index), outward(index) + outward(index + points.len() - 1));
    }
    for (index, label) in shape.sides.iter().enumerate() {
        canvas.label(label, (corner(index) + corner(index + 1)) * 0.5, outward(index));
    }
    (points.iter().fold(CENTRED, |sum, point| sum + *point) * (1.0 / points.len() as f64), CENTRED)
}

/// The smaller angle between two arms. A right angle with no label gets a square.
fn angle(shape: &Shape, [a, vertex, b]: [Point; 3], canvas: &mut Canvas) -> Anchor {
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
    }
    // In a narrow angle, the label moves out to where it fits between the arms.
    let middle = Point::towards(first.degrees() + turn / 2.0);
    let size = reach(&shape.label);
    let along = middle.0.abs() * size.0 + middle.1.abs() * size.1;
    let aside = middle.1.abs() * size.0 + middle.0.abs() * size.1;
    let fits = aside / (turn.abs() / 2.0).to_radians().tan().max(0.1);
    (vertex + middle * (fits.clamp(13.5, 45.0) + along), CENTRED)
}
