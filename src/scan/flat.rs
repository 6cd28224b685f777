//! A page as if it lay flat and upright in an even light.

use kurbo::{Point, Vec2};

use super::code::{MARK_RADII_MM, discs};
use super::geometry::PrintedPage;
use super::projection::Projection;
use super::raster::Raster;
use super::samples::quantile;

pub const PIXELS_PER_MM: f64 = 6.0;
/// Nothing that a student writes is solid over a wider square than this.
const WIDEST_INK_MM: f64 = 10.5;
/// Over so few pixels, a straight line stays straight.
const RUN: usize = 24;

pub struct Flat {
    /// From 0 for bare paper to 255 for solid print.
    darkness: Raster,
    /// How dark the grain of bare paper gets, from 0 to 1.
    pub grain: f64,
    /// The scanner made every pixel one or the other, so it may have dropped what is pale.
    pub is_black_and_white: bool,
}

impl Flat {
    /// `projection` leads into a picture that is `scale` times smaller than `picture`.
    pub fn of(picture: &Raster, projection: &Projection, scale: f64, page: &PrintedPage) -> Self {
        let width = (page.paper.w * PIXELS_PER_MM) as usize;
        let height = (page.paper.h * PIXELS_PER_MM) as usize;
        let source = |x: usize, y: usize| {
            let mm = Point::new((x as f64 + 0.5) / PIXELS_PER_MM, (y as f64 + 0.5) / PIXELS_PER_MM);
            projection.of(page.in_frame(mm)).to_vec2() * scale
        };
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            for x in (0..width).step_by(RUN) {
                let start = source(x, y);
                let step = (source(x + RUN, y) - start) / RUN as f64;
                let run = 0..RUN.min(width - x) as u32;
                pixels.extend(run.map(|index| picture.sample((start + step * f64::from(index)).to_point()) as u8));
            }
        }
        let darkness = Raster { width, height, pixels }.darkness((WIDEST_INK_MM * PIXELS_PER_MM) as usize);
        Self::levelled(darkness, page)
    }

    /// Makes the paper's usual shade white, and that of the marks' dots black.
    fn levelled(mut darkness: Raster, page: &PrintedPage) -> Self {
        let some = Vec::from_iter(darkness.pixels.iter().step_by(97).map(|pixel| f64::from(*pixel)));
        let white = quantile(some.clone(), 0.5);
        let dots = discs(page.frame.rect(), MARK_RADII_MM[2]);
        let dots = dots.map(|dot| darkness.sample((dot.center.to_vec2() * PIXELS_PER_MM).to_point()));
        let range = quantile(dots.into(), 0.7).max(170.0) - white.min(100.0);
        let levels: [u8; 256] = std::array::from_fn(|level| ((level as f64 - white) * 255.0 / range) as u8);
        darkness.pixels.iter_mut().for_each(|pixel| *pixel = levels[usize::from(*pixel)]);
        // Of normal noise, three quarters lie below 0.67 deviations, and next to none above 4.
        Self { darkness, grain: 6.0 * (quantile(some, 0.75) - white) / range, is_black_and_white: false }
    }

    /// From 0 to 1, at a point in millimetres.
    pub fn at(&self, point: Point) -> f64 {
        self.darkness.sample((point.to_vec2() * PIXELS_PER_MM).to_point()) / 255.0
    }

    /// The same for the nearest pixel, which is quicker.
    pub fn near(&self, point: Point) -> f64 {
        f64::from(self.darkness.at((point.x * PIXELS_PER_MM) as isize, (point.y * PIXELS_PER_MM) as isize)) / 255.0
    }

    /// The mean over half a millimetre, in which a copier's dots become a grey.
    pub fn smoothed(&self, point: Point) -> f64 {
        let corners = [(-0.11, -0.11), (0.11, -0.11), (-0.11, 0.11), (0.11, 0.11)];
        corners.iter().map(|corner| self.at(point + Vec2::from(*corner))).sum::<f64>() / 4.0
    }

    pub fn into_jpeg(mut self) -> Vec<u8> {
        // Grain would take most of the file.
        let floor = (self.grain.min(0.08) * 128.0) as u8;
        self.darkness.pixels.iter_mut().for_each(|pixel| *pixel = if *pixel <= floor { 255 } else { 255 - *pixel });
        self.darkness.jpeg()
    }
}
