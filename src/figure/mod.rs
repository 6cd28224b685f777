//! Figures: shapes laid out as paths and labels that every format can draw, or a picture file.
//!
//! Drawing decides no answer, so this is the one place that calculates with floats.
#![allow(clippy::float_arithmetic)]

mod canvas;
mod diagrams;
mod geometry;
mod picture;

use std::sync::Arc;

use canvas::Canvas;
pub use canvas::{Drawing, Ink, Point, Segment, Stroke, runs, width};
pub use picture::{Picture, PictureKind};

use crate::text::Inline;

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// What it shows, in words.
    pub alt: String,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Drawing(Drawing),
    /// With its width in points.
    Picture(Arc<Picture>, f64),
}

pub type Label = Vec<Inline>;

/// A place on an axis, and what is written there.
pub type Tick = (f64, Label);

/// In the author's own units, with y upwards. Angles are in degrees, anticlockwise from the right.
pub enum Form {
    Point(Point),
    Text(Point),
    Line(Vec<Point>),
    /// The whole line through two points, as far as the axes reach.
    Through([Point; 2]),
    Polygon(Vec<Point>),
    /// The angle at the middle point.
    Angle([Point; 3]),
    Circle(Point, f64),
    Arc {
        centre: Point,
        radius: f64,
        from: f64,
        to: f64,
        sector: bool,
    },
    Grid {
        at: Point,
        columns: u32,
        rows: u32,
        shaded: Vec<Point>,
    },
    NumberLine(Vec<Tick>),
    Axes {
        x: Vec<Tick>,
        y: Vec<Tick>,
        ruled: bool,
    },
    Piles(Vec<u32>, Pile),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pile {
    Tokens,
    Stacks,
    Buckets,
}

pub struct Shape {
    pub form: Form,
    pub ink: Ink,
    pub arrow: bool,
    pub label: Label,
    /// The direction in which `label` stands from its place, if the author chose one.
    pub side: Option<Point>,
    /// For each corner or pile.
    pub labels: Vec<Label>,
    pub sides: Vec<Label>,
}

pub const POINTS_PER_MM: f64 = 72.0 / 25.4;

/// Lays shapes out at a size that suits them, or at about `width` millimetres.
pub fn draw(shapes: &[Shape], width: Option<u32>) -> Drawing {
    let paint = |scale: Point| {
        let mut canvas = Canvas::new(scale);
        shapes.iter().for_each(|shape| geometry::paint(shape, &mut canvas));
        canvas
    };
    let has = |test: fn(&Form) -> bool| shapes.iter().any(|shape| test(&shape.form));
    let (mut room, mut largest) = (Point(200.0, 115.0), f64::MAX);
    if has(|form| matches!(form, Form::NumberLine(_) | Form::Piles(..))) {
        room.0 = 300.0;
    }
    if has(|form| matches!(form, Form::Axes { .. } | Form::Grid { .. })) {
        (room, largest) = (Point(230.0, 170.0), 22.0);
    } else if has(|form| matches!(form, Form::Piles(..))) {
        largest = 9.0;
    }
    if let Some(width) = width {
        (room, largest) = (Point(f64::from(width) * POINTS_PER_MM, 550.0), f64::MAX);
    }
    // At a huge scale, labels and marks take no room, which leaves the size in the author's units.
    const HUGE: f64 = 1e7;
    let span = paint(Point(HUGE, HUGE)).size() * (1.0 / HUGE);
    let fit = |room: f64, span: f64| if span > 1e-4 { room / span } else { f64::MAX };
    let (across, up) = (fit(room.0, span.0), fit(room.1, span.1));
    let stretched = has(|form| matches!(form, Form::Axes { .. })) && (across / up).max(up / across) > 3.0;
    let even = across.min(up).min(largest).min(HUGE);
    paint(if stretched {
        Point(across.min(2.0 * largest), up.min(2.0 * largest).min(150.0 / span.1))
    } else {
        Point(even, even)
    })
    .finish()
}
