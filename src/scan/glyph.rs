//! Reads the ink in one box as one character.

use kurbo::{Point, Rect, Vec2};

use super::flat::PIXELS_PER_MM;
use super::ink::{PIXEL_MM, Stroke};
use super::net::{self, CLASSES, SIDE};
use super::raster::Raster;

/// How many of the net's pixels a character's longer side fills.
const FILLED: f64 = 26.0;
/// What is smaller is not enlarged, so a point stays a point.
const SMALLEST_MM: f64 = 4.0;
/// A character that is less likely than this is not clear.
const SURE: f64 = 0.85;
/// Another one that is more likely than this is plausible.
const PLAUSIBLE: f64 = 0.0005;

pub struct Glyph {
    pub character: char,
    pub is_clear: bool,
    pub others: Vec<char>,
}

/// The ink as the net was trained to see it: centred, of one size, and as dark as can be.
fn input(ink: &Stroke, extent: Rect) -> Vec<f32> {
    let peak = ink.peak();
    let all = ink.extent().inflate(PIXEL_MM, PIXEL_MM);
    let width = (all.width() * PIXELS_PER_MM).round() as usize;
    let height = (all.height() * PIXELS_PER_MM).round() as usize;
    let in_pixels = |point: Point| ((point - all.origin()) * PIXELS_PER_MM).to_point();
    let mut raster = Raster { width, height, pixels: vec![0; width * height] };
    for dot in &ink.0 {
        let at = in_pixels(dot.point);
        raster.pixels[at.y as usize * width + at.x as usize] = ((dot.darkness / peak - 0.1) * 220.0) as u8;
    }
    let step = extent.size().max_side().max(SMALLEST_MM) / FILLED;
    let pixel = |index: usize| {
        let from_centre = Vec2::new((index % SIDE) as f64, (index / SIDE) as f64) - Vec2::splat(SIDE as f64 / 2.0);
        let quarters = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(Vec2::from);
        quarters.iter().map(|quarter| raster.sample(in_pixels(extent.center() + (from_centre + *quarter) * step))).sum()
    };
    let pixels: Vec<f64> = (0..SIDE * SIDE).map(pixel).collect();
    let darkest = pixels.iter().copied().fold(1.0, f64::max);
    pixels.iter().map(|pixel| (1.05 * pixel / darkest).min(1.0) as f32).collect()
}

/// Whether a character can have this size and place in its box. The net sees neither.
fn may_stand(character: char, extent: Rect, within: Rect) -> bool {
    let down = (extent.center().y - within.y0) / within.height();
    match character {
        '-' => (0.2..0.8).contains(&down),
        '.' => down > 0.4,
        '?' => false,
        // A short upright stroke at the foot of its box may be a decimal comma.
        '1' => extent.height() > 3.6 || (extent.height() > 2.4 && down < 0.62),
        _ => extent.height() > 2.4,
    }
}

impl Glyph {
    pub fn read(ink: &Stroke, within: Rect) -> Self {
        let peak = ink.peak();
        let extent = ink.part(|dot| dot.darkness > 0.38 * peak).extent();
        let mut ranked = Vec::from_iter(CLASSES.into_iter().zip(net::likelihoods(input(ink, extent))));
        // A slanting 1 and a slash look the same, and no box is meant for a slash.
        let slash = ranked.iter().find(|(character, _)| *character == '/').map_or(0.0, |(_, likelihood)| *likelihood);
        ranked.iter_mut().filter(|(character, _)| *character == '1').for_each(|(_, likelihood)| *likelihood += slash);
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        let (character, likelihood) = ranked[0];
        let plausible = ranked[1..].iter().filter(|(other, likelihood)| *likelihood > PLAUSIBLE && *other != '?');
        Self {
            character,
            is_clear: likelihood > SURE && may_stand(character, extent, within),
            others: plausible.map(|(other, _)| *other).collect(),
        }
    }
}
