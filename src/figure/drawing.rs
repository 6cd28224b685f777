//! What a figure is laid out as: paths and labels, in printer's points with y upwards.

use std::ops::{Add, Mul, Sub};

use crate::text::maths::{Run, linear};
use crate::text::{Inline, blank};

pub const POINTS_PER_MM: f64 = 72.0 / 25.4;

pub type Lettering = Vec<Inline>;

/// A shape's own label goes at a point, on one side of it.
pub(super) type Anchor = (Point, Point);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point(pub f64, pub f64);

pub(super) const UP: Point = Point(0.0, 1.0);
pub(super) const DOWN: Point = Point(0.0, -1.0);
pub(super) const LEFT: Point = Point(-1.0, 0.0);
pub(super) const RIGHT: Point = Point(1.0, 0.0);
/// The side of a label that stands on its point.
pub(super) const CENTRED: Point = Point(0.0, 0.0);

impl Point {
    pub fn towards(degrees: f64) -> Self {
        Self(degrees.to_radians().cos(), degrees.to_radians().sin())
    }

    pub(super) fn degrees(self) -> f64 {
        self.1.atan2(self.0).to_degrees()
    }

    pub(super) fn unit(self) -> Self {
        Self::towards(self.degrees())
    }

    /// A quarter turn anticlockwise.
    pub(super) fn turned(self) -> Self {
        Self(-self.1, self.0)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// The direction in which each side of a face looks.
pub(super) fn outwards(face: &[Point]) -> Vec<Point> {
    let sides = || face.iter().zip(face.iter().cycle().skip(1));
    let area: f64 = sides().map(|(from, to)| from.0 * to.1 - from.1 * to.0).sum();
    sides().map(|(from, to)| (*to - *from).unit().turned() * -area.signum()).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points and the end.
    Curve([Point; 3]),
    Close,
}

impl Segment {
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Move(point) | Self::Line(point) => std::slice::from_ref(point),
            Self::Curve(points) => points,
            Self::Close => &[],
        }
    }

    fn map(self, change: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Move(point) => Self::Move(change(point)),
            Self::Line(point) => Self::Line(change(point)),
            Self::Curve(points) => Self::Curve(points.map(change)),
            Self::Close => self,
        }
    }
}

/// Figures are gray, to survive a photocopier. Grays run from 0, black, to 100, white.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    /// No line is drawn where this is 0.
    pub width: f64,
    pub gray: u8,
    pub dashed: bool,
    pub fill: Option<u8>,
}

impl Ink {
    pub const PLAIN: Self = Self { width: 0.7, gray: 0, dashed: false, fill: None };
    pub(super) const FAINT: Self = Self { width: 0.4, gray: 65, ..Self::PLAIN };
    pub(super) const SOLID: Self = Self { fill: Some(0), ..Self::PLAIN };
    pub const SHADE: u8 = 82;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub path: Vec<Segment>,
    pub ink: Ink,
}

/// Everything lies between the origin and `size`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub size: Point,
    pub strokes: Vec<Stroke>,
    /// Each is centred on its point, in type of [`Drawing::TYPE_SIZE`].
    pub labels: Vec<(Point, Lettering)>,
}

impl Drawing {
    pub const TYPE_SIZE: f64 = 9.5;

    /// The same with y downwards, as SVG and Typst have it.
    pub fn flipped(&self) -> Self {
        self.map(|point| Point(point.0, self.size.1 - point.1))
    }

    /// Moves every point, and rounds it so that all machines print it alike.
    pub(super) fn map(&self, change: impl Fn(Point) -> Point) -> Self {
        let change = |point| rounded(change(point));
        let stroke = |stroke: &Stroke| Stroke {
            path: stroke.path.iter().map(|segment| segment.map(change)).collect(),
            ..*stroke
        };
        Self {
            size: rounded(self.size),
            strokes: self.strokes.iter().map(stroke).collect(),
            labels: self.labels.iter().map(|(at, label)| (change(*at), label.clone())).collect(),
        }
    }
}

fn rounded(point: Point) -> Point {
    let round = |length: f64| (length * 100.0 + 1e-4).round() / 100.0 + 0.0;
    Point(round(point.0), round(point.1))
}

pub fn runs(label: &[Inline]) -> Vec<Run> {
    let of = |inline: &Inline| match inline {
        Inline::Text(text) | Inline::Code(text) => vec![Run::upright(text)],
        Inline::Maths(latex) | Inline::Display(latex) => linear(latex),
        Inline::Emphasis(inner) | Inline::Strong(inner) => runs(inner),
        Inline::Break => vec![Run::upright(" ")],
    };
    label.iter().flat_map(of).filter(|run| !run.text.is_empty()).collect()
}

/// About how many characters some inlines take.
pub fn width(inlines: &[Inline]) -> usize {
    let blanks = |inline: &Inline| if let Inline::Maths(latex) = inline { blank::width(latex) } else { 0 };
    runs(inlines).iter().map(|run| run.text.chars().count()).chain(inlines.iter().map(blanks)).sum()
}

/// About half of a label's width and height.
pub(super) fn reach(label: &[Inline]) -> Point {
    let width = |c: char| if c.is_uppercase() || !c.is_ascii() || c == 'm' { 0.72 } else { 0.5 };
    let ems: f64 = runs(label).iter().flat_map(|run| run.text.chars().map(width)).sum();
    Point(ems, 1.0) * (Drawing::TYPE_SIZE / 2.0)
}
