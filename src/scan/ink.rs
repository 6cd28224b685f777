//! A part of a page, and the separate strokes of ink in it.

use kurbo::{Point, Rect};

use super::flat::PIXELS_PER_MM;
use super::geometry::around;
use super::samples::quantile;

pub const PIXEL_MM: f64 = 1.0 / PIXELS_PER_MM;

/// One pixel's centre, in millimetres, and its darkness from 0 to 1.
#[derive(Clone, Copy)]
pub struct Dot {
    pub point: Point,
    pub darkness: f64,
}

/// Ink that hangs together, or several such that belong together.
#[derive(Clone, Default)]
pub struct Stroke(pub Vec<Dot>);

impl Stroke {
    /// In square millimetres.
    pub fn area(&self) -> f64 {
        self.0.len() as f64 * PIXEL_MM * PIXEL_MM
    }

    pub fn extent(&self) -> Rect {
        around(self.0.iter().map(|dot| Rect::from_center_size(dot.point, (PIXEL_MM, PIXEL_MM))))
    }

    pub fn length(&self) -> f64 {
        self.extent().size().max_side()
    }

    /// No further off than the gaps in a faint line are long.
    pub fn is_near(&self, point: Point) -> bool {
        self.0.iter().any(|dot| dot.point.distance(point) < 1.2)
    }

    /// How dark its darker parts are.
    pub fn peak(&self) -> f64 {
        quantile(self.0.iter().map(|dot| dot.darkness).collect(), 0.9)
    }

    pub fn part(&self, is_kept: impl Fn(&Dot) -> bool) -> Self {
        Self(self.0.iter().copied().filter(is_kept).collect())
    }
}

/// The strokes within a rectangle that are darker than `least`.
pub fn strokes(within: Rect, least: f64, darkness: impl Fn(Point) -> f64) -> Vec<Stroke> {
    let pixels = within.scale_from_origin(PIXELS_PER_MM).round();
    let width = pixels.width() as usize;
    let height = pixels.height() as usize;
    let point = |x: usize, y: usize| {
        Point::new((pixels.x0 + x as f64 + 0.5) * PIXEL_MM, (pixels.y0 + y as f64 + 0.5) * PIXEL_MM)
    };
    let mut unclaimed = Vec::with_capacity(width * height);
    for y in 0..height {
        unclaimed.extend((0..width).map(|x| darkness(point(x, y)) as f32));
    }
    let mut all = Vec::new();
    let mut waiting = Vec::new();
    for start in 0..unclaimed.len() {
        if f64::from(unclaimed[start]) <= least {
            continue;
        }
        let mut stroke = Stroke::default();
        waiting.push((start % width, start / width));
        while let Some((x, y)) = waiting.pop() {
            let darkness = f64::from(std::mem::take(&mut unclaimed[y * width + x]));
            if darkness > least {
                stroke.0.push(Dot { point: point(x, y), darkness });
                for row in y.saturating_sub(1)..height.min(y + 2) {
                    waiting.extend((x.saturating_sub(1)..width.min(x + 2)).map(|column| (column, row)));
                }
            }
        }
        all.push(stroke);
    }
    all
}
