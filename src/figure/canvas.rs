//! Collects paths and labels, in printer's points with y upwards.

use super::curve::Window;
use super::drawing::{Drawing, Ink, Point, Segment, Stroke, reach};
use super::labels::{self, Freedom, Label};
use crate::text::Inline;

pub(super) struct Canvas {
    scale: Point,
    drawing: Drawing,
    /// They get their places last.
    labels: Vec<Label>,
    low: Point,
    high: Point,
    /// The corners of the axes, in the author's units.
    pub window: Option<Window>,
}

impl Canvas {
    pub fn new(scale: Point) -> Self {
        let low = Point(f64::MAX, f64::MAX);
        let high = Point(f64::MIN, f64::MIN);
        Self { scale, drawing: Drawing::default(), labels: Vec::new(), low, high, window: None }
    }

    /// Where a point in the author's units falls.
    pub fn at(&self, point: Point) -> Point {
        Point(point.0 * self.scale.0, point.1 * self.scale.1)
    }

    pub fn placed(&self, points: &[Point]) -> Vec<Point> {
        points.iter().map(|point| self.at(*point)).collect()
    }

    fn include(&mut self, point: Point) {
        self.low = Point(self.low.0.min(point.0), self.low.1.min(point.1));
        self.high = Point(self.high.0.max(point.0), self.high.1.max(point.1));
    }

    fn size(&self) -> Point {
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
        self.stroke(closed(points), ink);
    }

    pub fn ellipse(&mut self, centre: Point, radii: Point, ink: Ink) {
        self.stroke(oval(centre, radii), ink);
    }

    pub fn arrowhead(&mut self, tip: Point, heading: Point, line: Ink) {
        let back = tip - heading.unit() * (3.5 + 2.2 * line.width);
        let aside = heading.unit().turned() * (1.1 + line.width);
        self.polygon(&[tip, back + aside, back - aside], Ink::SOLID);
    }

    /// Fills some outlines, under all that is drawn so far.
    pub fn underlay(&mut self, outlines: &[Vec<Point>], gray: u8) {
        let ink = Ink { width: 0.0, fill: Some(gray), ..Ink::PLAIN };
        if !outlines.is_empty() {
            self.drawing
                .strokes
                .insert(0, Stroke { path: outlines.iter().flat_map(|outline| closed(outline)).collect(), ink });
        }
    }

    /// Under the middle of all that is drawn so far, and of a label there.
    pub fn foot(&self) -> Point {
        Point((self.low.0 + self.high.0) / 2.0, self.low.1 - 12.0)
    }

    /// Writes a label just clear of a point, on the side of `direction`, or on it if that is zero.
    pub fn label(&mut self, text: &[Inline], anchor: Point, direction: Point) {
        self.add_label(text, anchor, direction, Freedom::Sided);
    }

    /// The same, for one that gives way to no other. Returns its centre.
    pub fn fixed_label(&mut self, text: &[Inline], anchor: Point, direction: Point) -> Point {
        self.add_label(text, anchor, direction, Freedom::Fixed);
        self.labels.last().map_or(anchor, Label::centre)
    }

    /// Whether a fixed label there would cover another.
    pub fn is_taken(&self, text: &[Inline], anchor: Point, direction: Point) -> bool {
        let label = Label::new(text, anchor, direction, Freedom::Fixed);
        self.labels.iter().any(|other| other.freedom == Freedom::Fixed && label.covers(other))
    }

    /// A fixed label that hides what is drawn under it with some gray.
    pub fn backed_label(&mut self, text: &[Inline], anchor: Point, direction: Point, gray: u8) {
        let centre = self.fixed_label(text, anchor, direction);
        let Point(x, y) = reach(text) * 0.9;
        let corners = [Point(-x, -y), Point(x, -y), Point(x, y), Point(-x, y)].map(|corner| centre + corner);
        self.polygon(&corners, Ink { width: 0.0, fill: Some(gray), ..Ink::PLAIN });
    }

    pub fn add_label(&mut self, text: &[Inline], anchor: Point, direction: Point, freedom: Freedom) {
        if !text.is_empty() {
            self.labels.push(Label::new(text, anchor, direction, freedom));
        }
    }

    /// With the points that its labels belong to.
    pub fn span(mut self) -> Point {
        std::mem::take(&mut self.labels).iter().for_each(|label| self.include(label.anchor));
        self.size()
    }

    pub fn finish(mut self) -> Drawing {
        let centres = labels::centres(&self.labels, &self.drawing.strokes);
        for (label, centre) in std::mem::take(&mut self.labels).into_iter().zip(centres) {
            [centre - reach(&label.text), centre + reach(&label.text)]
                .into_iter()
                .for_each(|corner| self.include(corner));
            self.drawing.labels.push((centre, label.text));
        }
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

pub(super) fn closed(points: &[Point]) -> Vec<Segment> {
    [polyline(points), vec![Segment::Close]].concat()
}

pub(super) fn oval(centre: Point, radii: Point) -> Vec<Segment> {
    [arc(centre, radii, 0.0, 360.0), vec![Segment::Close]].concat()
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
