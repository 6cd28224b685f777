//! Reads the strip of code at the top or the bottom of a page.

use kurbo::{Point, Vec2};

use super::code::{BITS, BLOCK, BLOCK_REACH, COLUMN, Code, ROW_MM};
use super::projection::{Projection, bulge};
use super::raster::Raster;
use super::samples::{best, grid_around, mean, steps};

/// The paper's size is not known before its code is. A frame on A4 or Letter is near enough to this.
const FRAME_MM: Vec2 = Vec2::new(193.0, 268.0);
/// How far curl may have moved a strip.
const REACH_MM: f64 = 5.0;
/// Between a column's two rows, in a darkness from 0 to 255.
const LEAST_CONTRAST: f64 = 50.0;

pub struct Strip {
    /// For each column, how much darker its top is than its bottom.
    pub columns: [f64; BITS],
    /// In the picture, how far the middle of this end of the page is from where it was expected.
    pub bulge: Vec2,
    /// How far a block is from where it was expected.
    pub astray_mm: f64,
}

pub fn code_of(columns: [f64; BITS]) -> Code {
    Code(columns.iter().fold(0, |bits, column| bits << 1 | u64::from(*column > 0.0)))
}

/// One end of a page, in millimetres from its middle.
struct End<'a> {
    darkness: &'a Raster,
    projection: &'a Projection,
    /// 0 for the top, and 1 for the bottom.
    down: f64,
}

impl End<'_> {
    fn in_picture(&self, mm: Vec2) -> Point {
        self.projection.of(Point::new(0.5 + mm.x / FRAME_MM.x, self.down + mm.y / FRAME_MM.y))
    }

    fn at(&self, mm: Vec2) -> f64 {
        self.darkness.sample(self.in_picture(mm))
    }

    /// The centre of the block at the left, where `side` is -1, or at the right.
    fn block(&self, side: f64) -> Option<Vec2> {
        let half = Vec2::new(BLOCK * FRAME_MM.x / 2.0, ROW_MM);
        let inside = [(-0.7, -0.75), (0.7, -0.75), (-0.7, 0.75), (0.7, 0.75), (0.0, 0.0)];
        let outside = [(0.0, -1.3), (0.0, 1.3), (1.3, -0.6), (1.3, 0.6), (2.5, -0.5), (2.5, 0.5)];
        let contrast = |centre: &Vec2| {
            let at = |(x, y): (f64, f64)| self.at(*centre + Vec2::new(side * x * half.x, y * half.y));
            mean(inside.into_iter().map(at)) - mean(outside.into_iter().map(at))
        };
        let (rough, _) = best(grid_around(Vec2::new(side * BLOCK_REACH * FRAME_MM.x, 0.0), REACH_MM, 0.5), contrast)?;
        let (centre, contrast) = best(grid_around(rough, 0.3, 0.15), contrast)?;
        (contrast > LEAST_CONTRAST).then_some(centre)
    }

    /// `sag` is how far the strip's middle is from the line between its blocks.
    fn columns(&self, blocks: [Vec2; 2], sag: Vec2) -> [f64; BITS] {
        std::array::from_fn(|bit| {
            let along = (BLOCK / 2.0 + COLUMN * (bit as f64 + 0.5)) / (2.0 * BLOCK_REACH);
            let centre = blocks[0].lerp(blocks[1], along) + sag * bulge(along);
            let row = |y: f64| mean([-0.15, 0.15].into_iter().map(|x| self.at(centre + Vec2::new(x, y))));
            row(-ROW_MM / 2.0) - row(ROW_MM / 2.0)
        })
    }
}

pub fn read(darkness: &Raster, projection: &Projection, down: f64) -> Option<Strip> {
    let end = End { darkness, projection, down };
    let blocks = [end.block(-1.0)?, end.block(1.0)?];
    let sags = steps(0.9, 0.3).flat_map(|x| steps(1.6, 0.4).map(move |y| Vec2::new(x, y)));
    // Among sags that are as good, the least is the likeliest.
    let clarity = |sag: &Vec2| mean(end.columns(blocks, *sag).into_iter().map(f64::abs)) - 3.0 * sag.hypot();
    let (sag, clarity) = best(sags, clarity)?;
    if clarity < LEAST_CONTRAST {
        return None;
    }
    let middle = blocks[0].lerp(blocks[1], 0.5) / bulge(0.5 + BLOCK_REACH);
    let reach = Vec2::new(BLOCK_REACH * FRAME_MM.x, 0.0);
    Some(Strip {
        columns: end.columns(blocks, sag),
        bulge: end.in_picture(middle) - end.in_picture(Vec2::ZERO),
        astray_mm: (blocks[0] + reach).hypot().max((blocks[1] - reach).hypot()),
    })
}
