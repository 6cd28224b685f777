//! Finds each label a place that is clear of the others.

use super::curve::share_within;
use super::drawing::{Lettering, Point, Segment, Stroke, reach};
use crate::text::Inline;

/// Labels may overlap by this much, since their sizes are only estimates.
const SLACK: f64 = 1.0;
/// The turns away from a label's own side, and the extra distances, that are tried.
const TURNS: [f64; 8] = [0.0, 45.0, -45.0, 90.0, -90.0, 135.0, -135.0, 180.0];
const DISTANCES: [f64; 4] = [0.0, 4.0, 9.0, 15.0];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Freedom {
    /// Such as the number of a tick.
    Fixed,
    /// It gives way to other labels, but stays on its side of what it names.
    Sided,
    /// It may stand on any side, and keeps off lines too.
    Free,
}

pub(super) struct Label {
    pub text: Lettering,
    pub anchor: Point,
    /// Zero for one that is centred on its anchor.
    pub direction: Point,
    pub freedom: Freedom,
    /// Half of its width and of its height.
    reach: Point,
}

/// A centre, with half of a width and a height.
type Spot = (Point, Point);

impl Label {
    pub fn new(text: &[Inline], anchor: Point, direction: Point, freedom: Freedom) -> Self {
        Self { text: text.to_vec(), anchor, direction, freedom, reach: reach(text) }
    }

    pub fn covers(&self, other: &Self) -> bool {
        overlap((self.centre(), self.reach), (other.centre(), other.reach)) > 0.0
    }

    pub fn centre(&self) -> Point {
        self.moved(0.0, 0.0)
    }

    fn moved(&self, turn: f64, distance: f64) -> Point {
        let way = Point::towards(self.direction.degrees() + turn);
        if self.direction == Point::default() {
            return self.anchor + way * distance;
        }
        let reach = self.reach;
        self.anchor + way * (2.5 + way.0.abs() * (reach.0 + 2.0) + way.1.abs() * reach.1 + distance)
    }

    fn best_centre(&self, taken: &[Spot], lines: &[[Point; 2]]) -> Point {
        let reach = self.reach;
        let lines = if self.freedom == Freedom::Free { lines } else { &[] };
        let clashes = |centre: Point| {
            let inner = (centre - reach * 0.85, centre + reach * 0.85);
            let crossed = lines.iter().any(|[from, to]| share_within(*from, *to, inner).is_some());
            taken.iter().map(|other| overlap((centre, reach), *other)).sum::<f64>() + if crossed { 25.0 } else { 0.0 }
        };
        if self.freedom == Freedom::Fixed || clashes(self.centre()) == 0.0 {
            return self.centre();
        }
        let has_side = self.freedom == Freedom::Sided && self.direction != Point::default();
        let turns = if has_side { &TURNS[..3] } else { &TURNS };
        let tries = DISTANCES.into_iter().flat_map(|distance| turns.iter().map(move |turn| (*turn, distance)));
        let cost =
            |(turn, distance): (f64, f64)| clashes(self.moved(turn, distance)) + 1.5 * distance + turn.abs() / 45.0;
        let best = tries.map(|own| (cost(own), own)).min_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(self.centre(), |(_, (turn, distance))| self.moved(turn, distance))
    }
}

/// What it costs that two labels cover each other: more than any move, and more as they cover more.
fn overlap((one, its_reach): Spot, (other, reach): Spot) -> f64 {
    let across = its_reach.0 + reach.0 - (one.0 - other.0).abs() - SLACK;
    let up = its_reach.1 + reach.1 - (one.1 - other.1).abs() - SLACK;
    if across > 0.0 && up > 0.0 { 60.0 + across * up } else { 0.0 }
}

/// The black lines, with each curve as the lines between its control points.
fn black_lines(strokes: &[Stroke]) -> Vec<[Point; 2]> {
    let mut lines = Vec::new();
    for stroke in strokes.iter().filter(|stroke| stroke.ink.gray == 0 && stroke.ink.width > 0.0) {
        let mut start = Point::default();
        let mut pen = start;
        for segment in &stroke.path {
            match segment {
                Segment::Move(point) => {
                    start = *point;
                    pen = start;
                }
                Segment::Close => lines.push([pen, start]),
                _ => lines.extend(segment.points().iter().map(|point| [std::mem::replace(&mut pen, *point), *point])),
            }
        }
    }
    lines
}

/// The centre of each. Those with the least freedom choose first.
pub(super) fn centres(labels: &[Label], strokes: &[Stroke]) -> Vec<Point> {
    let lines = black_lines(strokes);
    let mut order = Vec::from_iter(0..labels.len());
    order.sort_by_key(|index| labels[*index].freedom);
    let mut centres = vec![Point::default(); labels.len()];
    let mut taken = Vec::new();
    for index in order {
        centres[index] = labels[index].best_centre(&taken, &lines);
        taken.push((centres[index], labels[index].reach));
    }
    centres
}
