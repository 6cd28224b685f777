//! What an author can put in a figure.

use super::canvas::{Ink, Lettering, Point};

/// A place on an axis, and what is written there.
pub type Tick = (f64, Lettering);

/// In the author's own units, with y upwards. Angles are in degrees, anticlockwise from the right.
pub enum Geometry {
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
    pub form: Geometry,
    pub ink: Ink,
    pub arrow: bool,
    pub label: Lettering,
    /// The direction in which `label` stands from its place, if the author chose one.
    pub side: Option<Point>,
    /// For each corner or pile.
    pub labels: Vec<Lettering>,
    pub sides: Vec<Lettering>,
}
