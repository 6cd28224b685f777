//! Chooses the scale of a drawing.

use super::canvas::Canvas;
use super::drawing::{Drawing, POINTS_PER_MM, Point};
use super::paint::paint;
use super::shape::{Geometry, Shape};

/// At this scale, labels and marks take no room, which leaves the size in the author's units.
const HUGE: f64 = 1e7;

#[derive(Clone, Copy)]
pub enum Size {
    Usual,
    /// Two or three fit side by side.
    Small,
    /// In millimetres.
    Width(u32),
}

pub fn lay_out(shapes: &[Shape], size: Size) -> Drawing {
    let Room { size, largest_scale } = Room::for_shapes(shapes, size);
    // A graph stays within its axes, and tracing it twice would be slow.
    let bounding = shapes.iter().filter(|shape| !matches!(shape.geometry, Geometry::Graph(..)));
    let span = painted(bounding, Point(HUGE, HUGE)).span() * (1.0 / HUGE);
    let fit = |room: f64, span: f64| if span > 1e-4 { room / span } else { f64::MAX };
    let across = fit(size.0, span.0);
    let up = fit(size.1, span.1);
    let has = |test: fn(&Geometry) -> bool| shapes.iter().any(|shape| test(&shape.geometry));
    let scale = if has(|geometry| matches!(geometry, Geometry::Axes { stretched: true, .. })) {
        Point(across, up.min(fit(0.75 * size.0, span.1)))
    } else if has(|geometry| matches!(geometry, Geometry::Axes { .. })) && (across / up).max(up / across) > 3.0 {
        Point(across.min(2.0 * largest_scale), up.min(2.0 * largest_scale).min(150.0 / span.1))
    } else {
        let even = across.min(up).min(largest_scale).min(HUGE);
        Point(even, even)
    };
    painted(shapes.iter(), scale).finish()
}

/// In printer's points.
struct Room {
    size: Point,
    largest_scale: f64,
}

impl Room {
    fn for_shapes(shapes: &[Shape], size: Size) -> Self {
        let has_axes = shapes.iter().any(|shape| matches!(shape.geometry, Geometry::Axes { .. }));
        if let Size::Width(width) = size {
            let width = f64::from(width) * POINTS_PER_MM;
            return Self { size: Point(width, if has_axes { 1.25 * width } else { 550.0 }), largest_scale: f64::MAX };
        }
        let plain = (u8::MAX, [Point(200.0, 115.0), Point(100.0, 66.0)], f64::MAX);
        let rooms = shapes.iter().filter_map(|shape| Self::for_shape(&shape.geometry));
        let (_, [usual, small], largest_scale) = rooms.min_by_key(|(rank, ..)| *rank).unwrap_or(plain);
        Self { size: if matches!(size, Size::Small) { small } else { usual }, largest_scale }
    }

    /// Which shape decides, from 0 up; its usual and its small room; and its largest scale.
    fn for_shape(geometry: &Geometry) -> Option<(u8, [Point; 2], f64)> {
        Some(match geometry {
            Geometry::Axes { stretched: true, .. } => (0, [Point(230.0, 170.0), Point(165.0, 110.0)], f64::MAX),
            Geometry::Axes { .. } => (0, [Point(230.0, 170.0), Point(150.0, 120.0)], 22.0),
            Geometry::Grid { .. } => (1, [Point(230.0, 170.0), Point(115.0, 80.0)], 22.0),
            Geometry::Piles(..) => (2, [Point(300.0, 115.0), Point(190.0, 70.0)], 9.0),
            Geometry::NumberLine(_) | Geometry::DotPlot(..) | Geometry::BoxPlots(..) => {
                (3, [Point(300.0, 115.0), Point(170.0, 70.0)], f64::MAX)
            }
            Geometry::Normal(..) => (3, [Point(250.0, 115.0), Point(185.0, 70.0)], f64::MAX),
            Geometry::Bars { .. } => (3, [Point(230.0, 125.0), Point(170.0, 90.0)], f64::MAX),
            Geometry::Protractor(_) => (3, [Point(240.0, 140.0), Point(195.0, 115.0)], f64::MAX),
            Geometry::Clock(..) => (4, [Point(240.0, 105.0), Point(195.0, 88.0)], f64::MAX),
            Geometry::Net(_) => (4, [Point(220.0, 160.0), Point(150.0, 115.0)], f64::MAX),
            Geometry::Array(..) => (4, [Point(220.0, 150.0), Point(115.0, 90.0)], 12.0),
            Geometry::FractionBar(..) => (4, [Point(200.0, 130.0), Point(115.0, 90.0)], 33.0),
            Geometry::FractionCircle(..) => (4, [Point(260.0, 115.0), Point(115.0, 90.0)], 27.0),
            Geometry::Solid { .. } => (4, [Point(170.0, 115.0), Point(90.0, 78.0)], f64::MAX),
            _ => return None,
        })
    }
}

fn painted<'a>(shapes: impl Iterator<Item = &'a Shape>, scale: Point) -> Canvas {
    let mut canvas = Canvas::new(scale);
    shapes.for_each(|shape| paint(shape, &mut canvas));
    canvas
}
