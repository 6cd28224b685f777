//! The pictures of a primary classroom: fraction bars and circles, arrays, clocks and protractors.

use super::axes::rule;
use super::canvas::{Canvas, arc};
use super::drawing::{Anchor, DOWN, Ink, Point, Segment};
use super::shape::Shape;
use crate::text::Inline;

const BAR: Point = Point(6.0, 0.9);

fn piece_ink(shape: &Shape, is_shaded: bool) -> Ink {
    Ink { fill: Some(if is_shaded { shape.ink.fill.unwrap_or(70) } else { 100 }), ..Ink::PLAIN }
}

fn number(value: u32) -> Vec<Inline> {
    vec![Inline::Text(value.to_string())]
}

/// More than a whole takes more bars, one under another.
pub(super) fn fraction_bar(shape: &Shape, at: Point, [shaded, parts]: [u32; 2], canvas: &mut Canvas) -> Anchor {
    let width = BAR.0 / f64::from(parts);
    let mut low = at;
    for piece in 0..shaded.div_ceil(parts).max(1) * parts {
        low = at + Point(width * f64::from(piece % parts), -1.2 * f64::from(piece / parts));
        let corners = [low, low + Point(width, 0.0), low + Point(width, BAR.1), low + Point(0.0, BAR.1)];
        canvas.polygon(&corners.map(|corner| canvas.at(corner)), piece_ink(shape, piece < shaded));
    }
    (canvas.at(Point(at.0 + BAR.0 / 2.0, low.1)), DOWN)
}

/// More than a whole takes more circles, side by side.
pub(super) fn fraction_circle(shape: &Shape, at: Point, [shaded, parts]: [u32; 2], canvas: &mut Canvas) -> Anchor {
    let turn = 360.0 / f64::from(parts);
    let mut centre = at;
    for piece in 0..shaded.div_ceil(parts).max(1) * parts {
        centre = at + Point(2.2 * f64::from(piece / parts), 0.0);
        let from = 90.0 - turn * f64::from(piece % parts);
        let mut path = arc(canvas.at(centre), canvas.at(Point(1.0, 1.0)), from, from - turn);
        path.extend((parts > 1).then_some(Segment::Line(canvas.at(centre))));
        path.push(Segment::Close);
        canvas.stroke(path, piece_ink(shape, piece < shaded));
    }
    (canvas.at((at + centre) * 0.5 + DOWN), DOWN)
}

pub(super) fn array(shape: &Shape, at: Point, [rows, columns]: [u32; 2], canvas: &mut Canvas) -> Anchor {
    let ink = Ink { width: 0.5, fill: shape.ink.fill.or(Some(55)), ..Ink::PLAIN };
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let centre = at + Point(f64::from(column) + 0.5, f64::from(row) + 0.5);
        canvas.ellipse(canvas.at(centre), canvas.at(Point(0.34, 0.34)), ink);
    }
    (canvas.at(at + Point(f64::from(columns) / 2.0, 0.0)), DOWN)
}

/// With no time, it has no hands.
pub(super) fn clock(at: Point, time: Option<[f64; 2]>, canvas: &mut Canvas) -> Anchor {
    let towards = |turns: f64, length: f64| at + Point::towards(90.0 - 360.0 * turns) * length;
    canvas.ellipse(canvas.at(at), canvas.at(Point(1.0, 1.0)), Ink { width: 1.1, ..Ink::PLAIN });
    for minute in 0..60 {
        let turns = f64::from(minute) / 60.0;
        let inner = if minute % 5 == 0 { 0.88 } else { 0.93 };
        rule(towards(turns, inner), towards(turns, 1.0), Ink { width: 0.5, ..Ink::PLAIN }, canvas);
    }
    for hour in 1..=12 {
        canvas.fixed_label(&number(hour), canvas.at(towards(f64::from(hour) / 12.0, 0.73)), Point::default());
    }
    if let Some([hours, minutes]) = time {
        rule(at, towards((60.0 * hours + minutes) / 720.0, 0.48), Ink { width: 2.6, ..Ink::PLAIN }, canvas);
        rule(at, towards(minutes / 60.0, 0.9), Ink { width: 1.0, ..Ink::PLAIN }, canvas);
    }
    canvas.ellipse(canvas.at(at), Point(2.0, 2.0), Ink::SOLID);
    (canvas.at(at + DOWN), DOWN)
}

/// With a ray in each of some directions, and a scale from either side.
pub(super) fn protractor(shape: &Shape, rays: &[f64], canvas: &mut Canvas) -> Anchor {
    let thin = Ink { width: 0.4, ..Ink::PLAIN };
    let mut outline = arc(Point::default(), canvas.at(Point(1.0, 1.0)), 0.0, 180.0);
    outline.extend([Point(-1.0, -0.09), Point(1.0, -0.09)].map(|corner| Segment::Line(canvas.at(corner))));
    outline.push(Segment::Close);
    canvas.stroke(outline, Ink { fill: Some(96), ..thin });
    for degrees in (0..=180).step_by(5) {
        let way = Point::towards(f64::from(degrees));
        rule(way * if degrees % 10 == 0 { 0.91 } else { 0.955 }, way, thin, canvas);
    }
    for (index, way) in rays.iter().map(|degrees| Point::towards(*degrees)).enumerate() {
        let ink = Ink { width: 0.9, ..Ink::PLAIN };
        rule(Point::default(), way * 1.14, ink, canvas);
        canvas.arrowhead(canvas.at(way * 1.16), way, ink);
        if let Some(label) = shape.labels.get(index) {
            canvas.label(label, canvas.at(way * 1.16), way);
        }
    }
    for degrees in (0..=180).step_by(30) {
        let way = Point::towards(f64::from(degrees));
        canvas.backed_label(&number(180 - degrees), canvas.at(way * 0.8), Point::default(), 96);
        if degrees != 90 {
            canvas.backed_label(&number(degrees), canvas.at(way * 0.59), Point::default(), 96);
        }
    }
    canvas.ellipse(Point::default(), Point(1.6, 1.6), Ink::SOLID);
    (canvas.at(Point(0.0, -0.09)), DOWN)
}
