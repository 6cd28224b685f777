//! Chooses the scale of a drawing.

use super::canvas::{Canvas, Drawing, POINTS_PER_MM, Point};
use super::geometry;
use super::shape::{Geometry, Shape};

/// At this scale, labels and marks take no room, which leaves the size in the author's units.
const HUGE: f64 = 1e7;

/// Lays shapes out at a size that suits them, or at about `width` millimetres.
pub fn lay_out(shapes: &[Shape], width: Option<u32>) -> Drawing {
    let Room { size, largest_scale } = Room::for_shapes(shapes, width);
    let span = painted(shapes, Point(HUGE, HUGE)).size() * (1.0 / HUGE);
    let fit = |room: f64, span: f64| if span > 1e-4 { room / span } else { f64::MAX };
    let across = fit(size.0, span.0);
    let up = fit(size.1, span.1);
    let has_axes = shapes.iter().any(|shape| matches!(shape.form, Geometry::Axes { .. }));
    let scale = if has_axes && (across / up).max(up / across) > 3.0 {
        Point(across.min(2.0 * largest_scale), up.min(2.0 * largest_scale).min(150.0 / span.1))
    } else {
        let even = across.min(up).min(largest_scale).min(HUGE);
        Point(even, even)
    };
    painted(shapes, scale).finish()
}

/// In printer's points.
struct Room {
    size: Point,
    largest_scale: f64,
}

impl Room {
    fn for_shapes(shapes: &[Shape], width: Option<u32>) -> Self {
        let has = |test: fn(&Geometry) -> bool| shapes.iter().any(|shape| test(&shape.form));
        if let Some(width) = width {
            Self { size: Point(f64::from(width) * POINTS_PER_MM, 550.0), largest_scale: f64::MAX }
        } else if has(|form| matches!(form, Geometry::Axes { .. } | Geometry::Grid { .. })) {
            Self { size: Point(230.0, 170.0), largest_scale: 22.0 }
        } else if has(|form| matches!(form, Geometry::Piles(..))) {
            Self { size: Point(300.0, 115.0), largest_scale: 9.0 }
        } else if has(|form| matches!(form, Geometry::NumberLine(_))) {
            Self { size: Point(300.0, 115.0), largest_scale: f64::MAX }
        } else {
            Self { size: Point(200.0, 115.0), largest_scale: f64::MAX }
        }
    }
}

fn painted(shapes: &[Shape], scale: Point) -> Canvas {
    let mut canvas = Canvas::new(scale);
    shapes.iter().for_each(|shape| geometry::paint(shape, &mut canvas));
    canvas
}
