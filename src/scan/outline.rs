//! Takes the printed boxes out of a field, and leaves the writing that crosses them.

use kurbo::{Point, Rect, Vec2};

use super::flat::Flat;
use super::samples::{quantile, steps};

/// No blur spreads a printed line further than this from its middle.
const REACH_MM: f64 = 0.8;
const STEP_MM: f64 = 0.1;

pub struct Outlines<'a> {
    flat: &'a Flat,
    boxes: &'a [Rect],
    /// How dark an outline is at each step from outside to inside.
    profile: Vec<f64>,
    /// Within this of its middle, an outline is too dark for writing to show on it.
    core: f64,
}

/// How far inside a box a point is, and the way in from the nearest side.
pub fn depth(rect: Rect, point: Point) -> (f64, Vec2) {
    let across = if point.x < rect.center().x { (point.x - rect.x0, 1.0) } else { (rect.x1 - point.x, -1.0) };
    let down = if point.y < rect.center().y { (point.y - rect.y0, 1.0) } else { (rect.y1 - point.y, -1.0) };
    if across.0 < down.0 { (across.0, Vec2::new(across.1, 0.0)) } else { (down.0, Vec2::new(0.0, down.1)) }
}

impl<'a> Outlines<'a> {
    pub fn new(flat: &'a Flat, boxes: &'a [Rect]) -> Self {
        // Only the tops and bottoms have bare paper on both sides.
        let at_depth = |depth: f64| {
            let mut samples = Vec::new();
            for rect in boxes {
                for x in steps(rect.width() / 2.0 - 1.0, 0.5).map(|x| rect.center().x + x) {
                    samples.extend([rect.y0 + depth, rect.y1 - depth].map(|y| flat.at(Point::new(x, y))));
                }
            }
            quantile(samples, 0.7)
        };
        let profile = Vec::from_iter(steps(REACH_MM, STEP_MM).map(at_depth));
        let darkest = profile.iter().copied().fold(0.0, f64::max);
        let core = STEP_MM * profile.iter().filter(|darkness| **darkness > 0.3 * darkest).count() as f64 / 2.0;
        Self { flat, boxes, profile, core: core.clamp(0.2, 0.55) + 0.05 }
    }

    /// The darkest that an outline may be at a depth, given that it is found only so exactly.
    fn expected(&self, depth: f64) -> f64 {
        let step = ((depth + REACH_MM) / STEP_MM).round() as isize;
        let near = (step - 1..=step + 1).filter_map(|step| self.profile.get(usize::try_from(step).ok()?));
        near.copied().fold(0.0, f64::max)
    }

    /// The darkness at a point that is not due to print.
    pub fn writing(&self, point: Point) -> f64 {
        let seen = self.flat.near(point);
        if seen < 0.05 {
            return seen;
        }
        let mut printed = 0.0;
        let mut crossing = 0.0;
        for rect in self.boxes {
            let (depth, inwards) = depth(*rect, point);
            if depth.abs() < REACH_MM {
                printed += self.expected(depth);
            }
            if depth.abs() < self.core {
                // A stroke that is on both sides of the line is on the line too.
                let beyond = self.core + 0.2;
                let side = |to: f64| self.flat.at(point + inwards * (to - depth)) - self.expected(to);
                crossing = side(beyond).min(side(-beyond)).min(seen);
            }
        }
        if printed > 0.03 { (seen - 1.15 * printed - 0.03).max(crossing).max(0.0) } else { seen }
    }
}
