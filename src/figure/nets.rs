//! Solids unfolded. Their labels mean what they do on the solid.

use std::f64::consts::PI;

use super::canvas::{Canvas, arc};
use super::drawing::{Anchor, DOWN, Ink, LEFT, Point, RIGHT, Segment, UP, outwards};
use super::shape::{Shape, Solid};
use super::solids::{Measures, proportioned};

pub(super) fn net(shape: &Shape, solid: &Solid, canvas: &mut Canvas) -> Anchor {
    let mut measures = Measures { shape, canvas };
    match *solid {
        Solid::Cuboid(lengths) => cuboid(proportioned(lengths, 0.35), &mut measures),
        Solid::Prism { ref face, depth } => prism(face, depth, &mut measures),
        Solid::Pyramid([side, height]) => pyramid(side, height.hypot(side / 2.0).min(1.2 * side), &mut measures),
        Solid::Cylinder([radius, height]) => cylinder(radius, height.clamp(radius, 4.0 * radius), &mut measures),
        Solid::Cone([radius, height]) => cone(radius, height.hypot(radius), &mut measures),
        Solid::Sphere(_) => {}
    }
    (canvas.foot(), DOWN)
}

fn rectangle(low: Point, size: Point, measures: &mut Measures) {
    measures.outline(&[low, low + Point(size.0, 0.0), low + size, low + Point(0.0, size.1)], measures.shape.ink);
}

fn disc(centre: Point, radius: f64, measures: &mut Measures) {
    let canvas = &mut *measures.canvas;
    canvas.ellipse(canvas.at(centre), canvas.at(Point(radius, radius)), measures.shape.ink);
}

fn cuboid([length, width, height]: [f64; 3], measures: &mut Measures) {
    let mut left = -width;
    for across in [width, length, width, length] {
        rectangle(Point(left, 0.0), Point(across, height), measures);
        left += across;
    }
    rectangle(Point(0.0, height), Point(length, width), measures);
    rectangle(Point(0.0, -width), Point(length, width), measures);
    measures.beside(0, [Point(0.0, -width), Point(length, -width)], DOWN);
    measures.beside(1, [Point(length, -width), Point(length, 0.0)], RIGHT);
    measures.beside(2, [Point(-width, 0.0), Point(-width, height)], LEFT);
}

/// A strip of rectangles, with the face above and below the first.
fn prism(face: &[Point], depth: f64, measures: &mut Measures) {
    let sides = Vec::from_iter(face.iter().zip(face.iter().cycle().skip(1)).map(|(from, to)| *to - *from));
    let lengths = Vec::from_iter(sides.iter().map(|side| side.0.hypot(side.1)));
    let around: f64 = lengths.iter().sum();
    let depth = depth.clamp(around / 5.0, around / 2.0);
    let along = sides[0].unit();
    let inward = outwards(face)[0] * -1.0;
    let laid = |corner: &Point| {
        let off = *corner - face[0];
        Point(off.0 * along.0 + off.1 * along.1, off.0 * inward.0 + off.1 * inward.1)
    };
    let top = Vec::from_iter(face.iter().map(|corner| laid(corner) + UP * depth));
    measures.outline(&top, measures.shape.ink);
    measures.outline(&Vec::from_iter(face.iter().map(laid).map(|Point(x, y)| Point(x, -y))), measures.shape.ink);
    let mut left = 0.0;
    for (index, length) in lengths.into_iter().enumerate() {
        rectangle(Point(left, 0.0), Point(length, depth), measures);
        measures.beside(index, [Point(left, depth), Point(left + length, depth)], DOWN);
        left += length;
    }
    measures.beside(face.len(), [Point(left, 0.0), Point(left, depth)], RIGHT);
}

fn pyramid(side: f64, slant: f64, measures: &mut Measures) {
    let half = side / 2.0;
    rectangle(Point(-half, -half), Point(side, side), measures);
    for way in [RIGHT, UP, LEFT, DOWN] {
        let middle = way * half;
        measures.outline(
            &[middle - way.turned() * half, way * (half + slant), middle + way.turned() * half],
            measures.shape.ink,
        );
    }
    measures.beside(0, [DOWN * half; 2], UP);
    if measures.has(2) {
        let ends = [RIGHT * half, RIGHT * (half + slant)].map(|end| measures.canvas.at(end));
        measures.canvas.line(&ends, Ink { width: 0.5, dashed: true, ..Ink::PLAIN });
        let middle = RIGHT * (half + 0.5 * slant);
        measures.pointed_at(2, middle, middle + Point(0.3, 0.9) * half);
    }
}

fn cylinder(radius: f64, height: f64, measures: &mut Measures) {
    let top = UP * (height + radius);
    rectangle(Point(-PI * radius, 0.0), Point(2.0 * PI * radius, height), measures);
    disc(top, radius, measures);
    disc(DOWN * radius, radius, measures);
    measures.along(0, [top, top + RIGHT * radius]);
    measures.beside(1, [Point(PI * radius, 0.0), Point(PI * radius, height)], RIGHT);
    measures.along(2, [top + LEFT * radius, top + RIGHT * radius]);
}

fn cone(radius: f64, slant: f64, measures: &mut Measures) {
    let half = 180.0 * radius / slant;
    let mut path = arc(Point::default(), measures.canvas.at(Point(slant, slant)), -half, half);
    path.extend([Segment::Line(Point::default()), Segment::Close]);
    measures.canvas.stroke(path, measures.shape.ink);
    let centre = RIGHT * (slant + radius);
    disc(centre, radius, measures);
    measures.along(0, [centre, centre + RIGHT * radius]);
    measures.beside(2, [Point::default(), Point::towards(half) * slant], Point::towards(half + 90.0));
    measures.along(3, [centre + LEFT * radius, centre + RIGHT * radius]);
}
