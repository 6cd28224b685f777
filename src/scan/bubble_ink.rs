//! Measures the ink in one bubble.

use std::f64::consts::TAU;

use kurbo::{Rect, Vec2};

use super::flat::Flat;
use super::geometry::around;
use super::samples::{best, mean, quantile, steps};

/// From the middle of a bubble's outline to where its blur has faded.
const OUTLINE_MM: f64 = 0.62;
const STEP_MM: f64 = 0.22;
/// In steps, from the middle of a pen's line to the paper beside it.
const BESIDE: usize = 3;

/// In darknesses from 0 to 1.
#[derive(Clone, Copy)]
pub struct BubbleInk {
    /// That of a patch which covers a good part of it.
    pub shade: f64,
    /// How much darker a small patch is than the rest.
    pub blot: f64,
    /// How much darker a line is than both its sides. What an eraser leaves has no such lines.
    pub line: f64,
    pub mean: f64,
    /// All that is dark lies close together, as dust does.
    pub is_speck: bool,
    /// That of the printed outline, which shows how much paler blur makes a line.
    pub outline: f64,
}

/// A line down the page, such as dirt on a scanner's glass draws.
struct Streak {
    x: f64,
    slope: f64,
}

impl Streak {
    /// It shows above the bubble and below it, where no tick or cross stands upright.
    fn through(flat: &Flat, bubble: Rect) -> Option<Self> {
        let radius = bubble.width() / 2.0;
        let heights = [-1.5, -0.8, 0.8, 1.5].map(|beyond: f64| beyond + radius.copysign(beyond));
        let darkness = |streak: &Self| {
            let at = |y: &f64| flat.at(bubble.center() + Vec2::new(streak.x + streak.slope * y, *y));
            heights.iter().map(at).fold(1.0, f64::min)
        };
        let all = steps(radius - 0.4, 0.15).flat_map(|x| steps(0.08, 0.04).map(move |slope| Self { x, slope }));
        let (streak, darkness) = best(all, darkness)?;
        (darkness > flat.grain.max(0.07)).then_some(streak)
    }

    fn covers(&self, offset: Vec2) -> bool {
        (offset.x - self.x - self.slope * offset.y).abs() < 0.5
    }
}

impl BubbleInk {
    pub fn of(flat: &Flat, bubble: Rect) -> Self {
        let radius = bubble.width() / 2.0 - OUTLINE_MM;
        let streak = Streak::through(flat, bubble);
        let offsets = steps(radius + BESIDE as f64 * STEP_MM, STEP_MM);
        let side = offsets.clone().count();
        let mut grid = vec![0.0; side * side];
        let mut inside = Vec::new();
        for (index, offset) in offsets.clone().flat_map(|y| offsets.clone().map(move |x| Vec2::new(x, y))).enumerate() {
            if offset.length_squared() <= radius * radius && !streak.as_ref().is_some_and(|line| line.covers(offset)) {
                grid[index] = flat.smoothed(bubble.center() + offset);
                inside.push(index);
            }
        }
        let ways = [BESIDE, BESIDE * side, (BESIDE - 1) * (side + 1), (BESIDE - 1) * (side - 1)];
        let ridge = |index: &usize| {
            let above_sides = |way: &usize| grid[*index] - grid[index - way].max(grid[index + way]);
            ways.iter().map(above_sides).fold(0.0, f64::max)
        };
        let darkness = Vec::from_iter(inside.iter().map(|index| grid[*index]));
        let darkest = darkness.iter().copied().fold(0.0, f64::max);
        let dark = inside.iter().filter(|index| grid[**index] > 0.45 * darkest);
        let dark = around(dark.map(|index| Rect::ZERO.with_origin(((index % side) as f64, (index / side) as f64))));
        let round = (0..12).map(|turn| Vec2::from_angle(TAU * f64::from(turn) / 12.0) * bubble.width() / 2.0);
        Self {
            shade: quantile(darkness.clone(), 0.6),
            blot: quantile(darkness.clone(), 0.92) - quantile(darkness.clone(), 0.25),
            line: quantile(inside.iter().map(ridge).collect(), 0.94),
            is_speck: dark.size().max_side() * STEP_MM < 1.0,
            mean: mean(darkness.into_iter()),
            outline: mean(round.map(|offset| flat.smoothed(bubble.center() + offset))),
        }
    }
}
