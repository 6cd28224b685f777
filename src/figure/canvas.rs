//! Collects paths and labels, in printer's points with y upwards.

use std::ops::{Add, Mul, Sub};

use crate::text::Inline;
use crate::text::maths::{Run, linear};

pub const POINTS_PER_MM: f64 = 72.0 / 25.4;

pub type Lettering = Vec<Inline>;

/// A shape's own label goes at a point, on one side of it.
pub(super) type Anchor = (Point, Point);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point(pub f64, pub f64);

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
    fn map(&self, change: impl Fn(Point) -> Point) -> Self {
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
    runs(inlines).iter().map(|run| run.text.chars().count()).sum()
}

/// About half of a label's width and height.
pub(super) fn reach(label: &[Inline]) -> Point {
    let width = |c: char| if c.is_uppercase() || !c.is_ascii() || c == 'm' { 0.72 } else { 0.5 };
    let ems: f64 = runs(label).iter().flat_map(|run| run.text.chars().map(width)).sum();
    Point(ems, 1.0) * (Drawing::TYPE_SIZE / 2.0)
}

pub(super) struct Canvas {
    scale: Point,
    drawing: Drawing,
    low: Point,
    high: Point,
    /// The corners of the axes, in the author's units.
    pub window: Option<(Point, Point)>,
}

impl Canvas {
    pub fn new(scale: Point) -> Self {
        let low = Point(f64::MAX, f64::MAX);
        let high = Point(f64::MIN, f64::MIN);
        Self { scale, drawing: Drawing::default(), low, high, window: None }
    }

    /// Where a point in the author's units falls.
    pub fn at(&self, point: Point) -> Point {
        Point(point.0 * self.scale.0, point.1 * self.scale.1)
    }

    fn include(&mut self, point: Point) {
        self.low = Point(self.low.0.min(point.0), self.low.1.min(point.1));
        self.high = Point(self.high.0.max(point.0), self.high.1.max(point.1));
    }

    pub fn size(&self) -> Point {
        Point((self.high.0 - self.low.0).max(0.0), (self.high.1 - self.low.1).max(0.0))
    }

    pub fn stroke(&mut self, path: Vec<Segment>, ink: Ink) {
        path.iter().flat_map(Segment::points).for_each(|point| self.include(*point));
        // Pieces in a row with the same ink and no fill are one path, which keeps files small.
        match self.drawing.strokes.last_mut() {
            Some(last) if last.ink == ink && ink.fill.is_none() => last.path.extend(path),
            _ => self.drawing.strokes.push(Stroke { path, ink }),
        }
    }

    pub fn line(&mut self, points: &[Point], ink: Ink) {
        self.stroke(polyline(points), ink);
    }

    pub fn polygon(&mut self, points: &[Point], ink: Ink) {
        self.stroke([polyline(points), vec![Segment::Close]].concat(), ink);
    }

    pub fn ellipse(&mut self, centre: Point, radii: Point, ink: Ink) {
        self.stroke([arc(centre, radii, 0.0, 360.0), vec![Segment::Close]].concat(), ink);
    }

    pub fn arrowhead(&mut self, tip: Point, heading: Point, line: Ink) {
        let back = tip - heading.unit() * (3.5 + 2.2 * line.width);
        let aside = heading.unit().turned() * (1.1 + line.width);
        self.polygon(&[tip, back + aside, back - aside], Ink::SOLID);
    }

    /// Writes a label just clear of a point, on the side of `direction`, or on it if that is zero.
    /// Returns its centre.
    pub fn label(&mut self, label: &[Inline], point: Point, direction: Point) -> Point {
        if label.is_empty() {
            return point;
        }
        let reach = reach(label);
        let way = direction.unit();
        let clear = 2.5 + way.0.abs() * (reach.0 + 2.0) + way.1.abs() * reach.1;
        let centre = if direction == Point::default() { point } else { point + way * clear };
        [centre - reach, centre + reach].into_iter().for_each(|corner| self.include(corner));
        self.drawing.labels.push((centre, label.to_vec()));
        centre
    }

    pub fn finish(mut self) -> Drawing {
        let margin = Point(2.0, 2.0);
        self.drawing.size = self.size() + margin * 2.0;
        self.drawing.map(|point| point - self.low + margin)
    }
}

fn polyline(points: &[Point]) -> Vec<Segment> {
    let segment =
        |(index, point): (usize, &Point)| if index == 0 { Segment::Move(*point) } else { Segment::Line(*point) };
    points.iter().enumerate().map(segment).collect()
}

/// An arc as Bézier curves of at most a quarter turn each.
pub(super) fn arc(centre: Point, radii: Point, from: f64, to: f64) -> Vec<Segment> {
    let pieces = ((to - from).abs() / 90.0 - 1e-9).ceil().clamp(1.0, 4.0);
    let step = (to - from).clamp(-360.0, 360.0) / pieces;
    let handle = (step.to_radians() / 4.0).tan() * 4.0 / 3.0;
    let on = |unit: Point| centre + Point(unit.0 * radii.0, unit.1 * radii.1);
    let curve = |piece: u8| {
        let [start, end] = [piece, piece + 1].map(|index| Point::towards(from + step * f64::from(index)));
        Segment::Curve([start + start.turned() * handle, end - end.turned() * handle, end].map(on))
    };
    std::iter::once(Segment::Move(on(Point::towards(from)))).chain((0..pieces as u8).map(curve)).collect()
}
