//! Finds each printed bubble, box and frame to a fraction of a millimetre. The marks round the edge
//! leave more than that in doubt where the paper curls.

use std::f64::consts::TAU;

use kurbo::{Point, Rect, Vec2};

use super::flat::Flat;
use super::geometry::{Field, FieldKind, PrintedPage, around};
use super::samples::{best, grid_around, mean};

/// Less than half of the way to the next row of an answer sheet.
const REACH_MM: f64 = 3.6;
/// By what share of the way between two fields their shifts may differ.
const BEND: f64 = 0.07;
/// Spots that are further apart are looked for separately.
const APART_MM: f64 = 9.0;
/// From a printed line to the bare paper beside it.
const BESIDE_MM: f64 = 0.52;

/// A field where it was found.
pub struct Aligned<'a> {
    pub field: &'a Field,
    pub spots: Vec<Rect>,
    /// Every spot's outline was seen. If not, something covers the field, or the page is bent.
    pub is_whole: bool,
}

impl Aligned<'_> {
    pub fn extent(&self) -> Rect {
        around(self.spots.iter().copied())
    }

    /// How far it is from where it was expected.
    pub fn shift(&self) -> Vec2 {
        self.extent().center() - self.field.extent().center()
    }
}

/// A point of an outline, and the way out of it to bare paper.
type Probe = (Point, Vec2);

fn probes(rect: Rect, kind: FieldKind) -> Vec<Probe> {
    if kind == FieldKind::Bubbles {
        let ways = (0..16).map(|index| Vec2::from_angle(TAU * f64::from(index) / 16.0));
        return ways.map(|way| (rect.center() + way * rect.width() / 2.0, way * BESIDE_MM)).collect();
    }
    let count = if kind == FieldKind::Area { 14 } else { 4 };
    let mut all = Vec::new();
    for share in (0..count).map(|index| (f64::from(index) + 1.0) / (f64::from(count) + 1.0)) {
        let x = rect.x0 + share * rect.width();
        let y = rect.y0 + share * rect.height();
        let sides = [
            ((x, rect.y0), (0.0, -1.0)),
            ((x, rect.y1), (0.0, 1.0)),
            ((rect.x0, y), (-1.0, 0.0)),
            ((rect.x1, y), (1.0, 0.0)),
        ];
        all.extend(sides.map(|(point, way)| (Point::from(point), Vec2::from(way) * BESIDE_MM)));
    }
    all
}

/// The shift near `from` at which the probes lie best on lines with bare paper beside them.
fn search(probes: &[Probe], from: Vec2, reach: f64, step: f64, at: impl Fn(Point) -> f64) -> Vec2 {
    // Thick writing must not outweigh a thin line, so darkness counts less as it grows.
    let weight = |point: Point| at(point).sqrt();
    let fit = |shift: &Vec2| {
        let contrast = |(point, out): &Probe| weight(*point + *shift) - weight(*point + *shift + *out);
        mean(probes.iter().map(contrast)) - 0.01 * (*shift - from).hypot()
    };
    best(grid_around(from, reach, step), fit).map_or(from, |(shift, _)| shift)
}

fn is_seen(flat: &Flat, probes: &[Probe], shift: Vec2) -> bool {
    let is_on_line = |(point, out): &&Probe| {
        let darkest = [-0.5, 0.0, 0.5].iter().map(|share| flat.at(*point + shift + *out * *share)).fold(0.0, f64::max);
        darkest > 0.13_f64.max(flat.grain.min(0.3))
    };
    10 * probes.iter().filter(is_on_line).count() >= 7 * probes.len()
}

/// Some spots of one field that stand together.
struct Run {
    field: usize,
    spots: std::ops::Range<usize>,
    centre: Point,
}

fn runs(page: &PrintedPage) -> Vec<Run> {
    let mut runs = Vec::new();
    for (index, field) in page.fields.iter().enumerate() {
        let rects = Vec::from_iter(field.rects());
        let mut start = 0;
        for run in rects
            .chunk_by(|one, next| one.inflate(APART_MM, APART_MM).overlaps(*next) || field.kind == FieldKind::Boxes)
        {
            runs.push(Run {
                field: index,
                spots: start..start + run.len(),
                centre: around(run.iter().copied()).center(),
            });
            start += run.len();
        }
    }
    // The marks fix the edges best, so the search works inwards from them.
    let depth = |run: &Run| {
        let Point { x, y } = page.in_frame(run.centre);
        x.min(1.0 - x).powi(2) + y.min(1.0 - y).powi(2)
    };
    runs.sort_by(|one, other| depth(one).total_cmp(&depth(other)));
    runs
}

/// What the shifts that have been found say of the one at a point.
fn expected(found: &[(Point, Vec2)], point: Point) -> Vec2 {
    let mut sum = Vec2::ZERO;
    let mut weights = 1e-8;
    for (at, shift) in found {
        let weight = (at.distance_squared(point) + 100.0).powi(-2);
        sum += *shift * weight;
        weights += weight;
    }
    sum / weights
}

/// How far each of some spots is from where it was printed, and whether all were seen there.
struct Fit {
    shifts: Vec<Vec2>,
    is_whole: bool,
}

fn fit(flat: &Flat, spots: &[Vec<Probe>], guess: Vec2, reach: f64) -> Fit {
    let together = search(&spots.concat(), guess, reach, 0.3, |point| flat.near(point));
    // A row may be bent, so each spot is looked for from its neighbour, outwards from the middle.
    let middle = spots.len() / 2;
    let mut shifts = vec![together; spots.len()];
    for index in (middle..spots.len()).chain((0..middle).rev()) {
        let neighbour = if index > middle { index - 1 } else { middle.min(index + 1) };
        let rough = search(&spots[index], shifts[neighbour].lerp(together, 0.25), 0.4, 0.2, |point| flat.near(point));
        shifts[index] = search(&spots[index], rough, 0.1, 0.1, |point| flat.at(point));
    }
    Fit { is_whole: spots.iter().zip(&shifts).all(|(probes, shift)| is_seen(flat, probes, *shift)), shifts }
}

pub fn align<'a>(flat: &Flat, page: &'a PrintedPage) -> Vec<Aligned<'a>> {
    let unmoved = |field: &'a Field| Aligned { field, spots: field.rects().collect(), is_whole: true };
    let mut all = Vec::from_iter(page.fields.iter().map(unmoved));
    let mut found: Vec<(Point, Vec2)> = Vec::new();
    for run in runs(page) {
        let aligned = &mut all[run.field];
        let spots = &mut aligned.spots[run.spots];
        let own = Vec::from_iter(spots.iter().map(|spot| probes(*spot, aligned.field.kind)));
        // Paper bends gently, so close to a field that has been found there is little left in doubt.
        let nearest = found.iter().map(|(at, _)| at.distance(run.centre)).fold(f64::INFINITY, f64::min);
        let reach = (0.6 + BEND * nearest).min(REACH_MM);
        let guess = expected(&found, run.centre);
        let near = fit(flat, &own, guess, reach);
        let Fit { shifts, is_whole } = if near.is_whole { near } else { fit(flat, &own, guess, REACH_MM) };
        spots.iter_mut().zip(&shifts).for_each(|(spot, shift)| *spot = *spot + *shift);
        if is_whole {
            found.push((run.centre, shifts[shifts.len() / 2]));
        } else {
            aligned.is_whole = false;
        }
    }
    all
}
