//! What an author can put in a figure.

use super::curve::Height;
use super::drawing::{Ink, Lettering, Point};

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
        /// Its two scales need not be alike.
        stretched: bool,
    },
    Piles(Vec<u32>, Pile),
    /// Between two values of x.
    Graph(Vec<Condition>, [f64; 2]),
    /// On a number line.
    Stretches(Vec<Stretch>),
    Dots(Vec<Point>),
    /// With the shaded parts, and the parts in a whole.
    FractionBar(Point, [u32; 2]),
    FractionCircle(Point, [u32; 2]),
    /// With its rows and columns.
    Array(Point, [u32; 2]),
    /// With its hours and minutes.
    Clock(Point, Option<[f64; 2]>),
    /// With the directions of its rays.
    Protractor(Vec<f64>),
    Solid {
        solid: Solid,
        ruled: bool,
    },
    Net(Solid),
    Bars {
        heights: Vec<f64>,
        scale: Vec<Tick>,
        /// Those of a histogram's bins.
        edges: Vec<Tick>,
    },
    DotPlot(Vec<f64>, Vec<Tick>),
    BoxPlots(Vec<[f64; 5]>, Vec<Tick>),
    /// With the stretch that is shaded.
    Normal(Vec<Tick>, Option<[f64; 2]>),
}

/// An equation or an inequality in x and y.
pub struct Condition {
    /// Positive where it holds, or above the curve of a function.
    pub excess: Height,
    /// What y is compared with, if y stands alone.
    pub function: Option<Height>,
    pub bound: Bound,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Equation,
    Strict,
    Inclusive,
}

/// An interval. Its ends may be infinite.
pub struct Stretch {
    pub ends: [f64; 2],
    pub closed: [bool; 2],
}

pub enum Solid {
    /// Its length, width and height.
    Cuboid([f64; 3]),
    Prism {
        face: Vec<Point>,
        depth: f64,
    },
    /// The side of its square base, and its height.
    Pyramid([f64; 2]),
    /// Its radius and its height.
    Cylinder([f64; 2]),
    Cone([f64; 2]),
    Sphere(f64),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pile {
    Tokens,
    Stacks,
    Buckets,
}

pub struct Shape {
    pub geometry: Geometry,
    pub ink: Ink,
    pub arrow: bool,
    pub label: Lettering,
    /// The direction in which `label` stands from its place, if the author chose one.
    pub side: Option<Point>,
    /// For each corner or pile.
    pub labels: Vec<Lettering>,
    pub sides: Vec<Lettering>,
    /// How many strokes say that a side, or the angle, equals another.
    pub marks: Vec<u32>,
}
