//! Prisms, pyramids, cylinders, cones and spheres, seen from the front and a little above.

use super::axes::rule;
use super::canvas::{Canvas, arc};
use super::drawing::{Anchor, DOWN, Ink, LEFT, Point, RIGHT, UP, outwards};
use super::shape::{Shape, Solid};

/// Where one unit of depth leads.
const AWAY: Point = Point(0.45, 0.33);
/// How much a circle that lies flat is squashed.
const TILT: f64 = 0.28;
const HIDDEN: Ink = Ink { width: 0.5, dashed: true, ..Ink::PLAIN };
const MEASURED: Ink = Ink { width: 0.5, ..Ink::PLAIN };

/// Writes a solid's labels, each by its index.
pub(super) struct Measures<'a, 'c> {
    pub shape: &'a Shape,
    pub canvas: &'c mut Canvas,
}

impl Measures<'_, '_> {
    pub fn has(&self, index: usize) -> bool {
        self.shape.labels.get(index).is_some_and(|label| !label.is_empty())
    }

    pub fn beside(&mut self, index: usize, [from, to]: [Point; 2], side: Point) {
        if let Some(label) = self.shape.labels.get(index) {
            self.canvas.label(label, self.canvas.at((from + to) * 0.5), side);
        }
    }

    /// A length that is no edge gets a line of its own, if it has a label. That stands past its end.
    pub fn along(&mut self, index: usize, [from, to]: [Point; 2]) {
        if self.has(index) {
            rule(from, to, MEASURED, self.canvas);
            self.beside(index, [to; 2], to - from);
        }
    }

    /// A length inside a solid has its label outside, at the end of a faint line.
    pub fn pointed_at(&mut self, index: usize, inside: Point, outside: Point) {
        if self.has(index) {
            rule(inside, outside, Ink { gray: 45, ..Ink::FAINT }, self.canvas);
            self.beside(index, [outside; 2], outside - inside);
        }
    }

    /// Of a solid that reaches so far to the left of its foot.
    fn height(&mut self, index: usize, foot: Point, apex: Point, reach: f64) {
        if self.has(index) {
            rule(foot, apex, HIDDEN, self.canvas);
            let corner = self.canvas.at(foot);
            self.canvas.line(&[corner + UP * 5.0, corner + Point(5.0, 5.0), corner + RIGHT * 5.0], MEASURED);
            let high_up = foot + (apex - foot) * 0.6;
            self.pointed_at(index, high_up, high_up + LEFT * (0.7 * reach));
        }
    }

    pub fn outline(&mut self, corners: &[Point], ink: Ink) {
        self.canvas.polygon(&self.canvas.placed(corners), ink);
    }

    /// A circle that lies flat. Its far half is hidden, unless it is on top.
    fn rim(&mut self, centre: Point, radius: f64, far: Ink) {
        let centre = self.canvas.at(centre);
        let radii = self.canvas.at(Point(radius, TILT * radius));
        self.canvas.stroke(arc(centre, radii, 0.0, 180.0), far);
        self.canvas.stroke(arc(centre, radii, 180.0, 360.0), Ink::PLAIN);
    }

    /// The label at `index` is the radius, and the one at `diameter` the diameter.
    fn across(&mut self, [index, diameter]: [usize; 2], centre: Point, radius: f64, side: Point) {
        let clear = side * (TILT * radius);
        for (index, from) in [(index, centre), (diameter, centre + LEFT * radius)] {
            if self.has(index) {
                rule(from, centre + RIGHT * radius, MEASURED, self.canvas);
                self.canvas.ellipse(self.canvas.at(centre), Point(1.2, 1.2), Ink::SOLID);
                self.beside(index, [from + clear, centre + RIGHT * radius + clear], side);
            }
        }
    }
}

/// No length is drawn at less than a share of the longest, so that each has room for its label.
pub(super) fn proportioned<const N: usize>(lengths: [f64; N], share: f64) -> [f64; N] {
    let longest = lengths.into_iter().fold(0.0, f64::max);
    lengths.map(|length| length.max(share * longest))
}

pub(super) fn solid(shape: &Shape, solid: &Solid, is_ruled: bool, canvas: &mut Canvas) -> Anchor {
    let mut measures = Measures { shape, canvas };
    match *solid {
        Solid::Cuboid(lengths) if is_ruled => cubes(lengths, &mut measures),
        Solid::Cuboid(lengths) => cuboid(proportioned(lengths, 0.35), true, &mut measures),
        Solid::Prism { ref face, depth } => prism(face, depth, &mut measures),
        Solid::Pyramid(lengths) => pyramid(proportioned(lengths, 0.8), &mut measures),
        Solid::Cylinder([radius, height]) => cylinder(proportioned([2.0 * radius, height], 0.5), &mut measures),
        Solid::Cone([radius, height]) => cone(proportioned([2.0 * radius, height], 0.85), &mut measures),
        Solid::Sphere(radius) => {
            let radii = measures.canvas.at(Point(radius, radius));
            measures.canvas.ellipse(Point::default(), radii, Ink::PLAIN);
            measures.rim(Point::default(), radius, HIDDEN);
            measures.across([0, 1], Point::default(), radius, UP);
        }
    }
    (canvas.foot(), DOWN)
}

/// Returns the edge that goes back from the lowest of the corners on the right.
fn edges(face: &[Point], depth: f64, hidden: Option<Ink>, measures: &mut Measures) -> [Point; 2] {
    let back = AWAY * depth;
    let is_seen = Vec::from_iter(outwards(face).iter().map(|way| way.0 * AWAY.0 + way.1 * AWAY.1 > 0.0));
    let ink = |is_seen: bool| if is_seen { Some(Ink::PLAIN) } else { hidden };
    for (index, corner) in face.iter().enumerate() {
        let before = (index + face.len() - 1) % face.len();
        if let Some(ink) = ink(is_seen[index]) {
            rule(*corner + back, face[(index + 1) % face.len()] + back, ink, measures.canvas);
        }
        if let Some(ink) = ink(is_seen[index] || is_seen[before]) {
            rule(*corner, *corner + back, ink, measures.canvas);
        }
    }
    measures.outline(face, Ink::PLAIN);
    let lowest =
        face.iter().copied().max_by(|a, b| (a.0 - 2.0 * a.1).total_cmp(&(b.0 - 2.0 * b.1))).unwrap_or_default();
    [lowest, lowest + back]
}

/// Its labels are for the sides of its face, and then for its depth.
fn prism(face: &[Point], depth: f64, measures: &mut Measures) {
    let size = face
        .iter()
        .flat_map(|one| face.iter().map(|other| (one.0 - other.0).hypot(one.1 - other.1)))
        .fold(0.0, f64::max);
    let receding = edges(face, depth.clamp(0.6 * size, 1.8 * size), Some(HIDDEN), measures);
    for (index, side) in outwards(face).into_iter().enumerate() {
        let ends = [face[index], face[(index + 1) % face.len()]];
        // This one stands on a face of the solid, where a hidden edge may run.
        if side.0 * AWAY.0 + side.1 * AWAY.1 > 0.0 && measures.has(index) {
            let middle = measures.canvas.at((ends[0] + ends[1]) * 0.5);
            measures.canvas.backed_label(&measures.shape.labels[index], middle, side, 100);
        } else {
            measures.beside(index, ends, side);
        }
    }
    measures.beside(face.len(), receding, Point(1.0, -1.0));
}

fn cuboid([length, width, height]: [f64; 3], shows_hidden: bool, measures: &mut Measures) {
    let face = [Point::default(), Point(length, 0.0), Point(length, height), Point(0.0, height)];
    let receding = edges(&face, width, shows_hidden.then_some(HIDDEN), measures);
    measures.beside(0, [face[0], face[1]], DOWN);
    measures.beside(1, receding, Point(1.0, -1.0));
    measures.beside(2, [face[0], face[3]], LEFT);
}

/// A cuboid with its unit cubes.
fn cubes([length, width, height]: [f64; 3], measures: &mut Measures) {
    let back = AWAY * width;
    let steps = |length: f64| (1..length.ceil().min(50.0) as u32).map(f64::from);
    let mut lines = Vec::new();
    lines.extend(steps(length).map(|x| [Point(x, 0.0), Point(x, height), Point(x, height) + back]));
    lines.extend(steps(height).map(|y| [Point(0.0, y), Point(length, y), Point(length, y) + back]));
    lines.extend(
        steps(width)
            .map(|z| [Point(0.0, height), Point(length, height), Point(length, 0.0)].map(|corner| corner + AWAY * z)),
    );
    for line in lines {
        measures.canvas.line(&line.map(|point| measures.canvas.at(point)), MEASURED);
    }
    cuboid([length, width, height], false, measures);
}

/// Its labels are for its side, its height and its slant height.
fn pyramid([side, height]: [f64; 2], measures: &mut Measures) {
    let back = AWAY * side;
    let base = [Point::default(), Point(side, 0.0), Point(side, 0.0) + back, back];
    let foot = base[2] * 0.5;
    let apex = foot + UP * height;
    for corner in [base[0], base[2], apex] {
        rule(base[3], corner, HIDDEN, measures.canvas);
    }
    measures.outline(&[base[0], base[1], base[2], apex], Ink::PLAIN);
    rule(base[1], apex, Ink::PLAIN, measures.canvas);
    measures.beside(0, [base[0], base[1]], DOWN);
    measures.height(1, foot, apex, 0.6 * side);
    if measures.has(2) {
        let middle = (base[1] + base[2]) * 0.5;
        let halfway = (middle + apex) * 0.5;
        rule(middle, apex, Ink { width: 1.0, ..HIDDEN }, measures.canvas);
        measures.pointed_at(2, halfway, halfway + RIGHT * (0.3 * side));
    }
}

/// Its labels are for its radius, its height and its diameter.
fn cylinder([diameter, height]: [f64; 2], measures: &mut Measures) {
    let radius = diameter / 2.0;
    measures.rim(Point::default(), radius, HIDDEN);
    measures.rim(UP * height, radius, Ink::PLAIN);
    for x in [-radius, radius] {
        rule(Point(x, 0.0), Point(x, height), Ink::PLAIN, measures.canvas);
    }
    measures.across([0, 2], UP * height, radius, UP);
    measures.beside(1, [Point(radius, 0.0), Point(radius, height)], RIGHT);
}

/// Its labels are for its radius, its height, its slant height and its diameter.
fn cone([diameter, height]: [f64; 2], measures: &mut Measures) {
    let radius = diameter / 2.0;
    measures.rim(Point::default(), radius, HIDDEN);
    for x in [-radius, radius] {
        rule(Point(x, 0.0), UP * height, Ink::PLAIN, measures.canvas);
    }
    measures.across([0, 3], Point::default(), radius, DOWN);
    measures.height(1, Point::default(), UP * height, radius);
    measures.beside(2, [RIGHT * radius, UP * height], Point(height, radius));
}
