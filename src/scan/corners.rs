//! Finds the marks round a page's edge: dots in rings, which look the same from every side.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::code::MARK_RADII_MM;
use super::raster::Raster;
use super::samples::mean;

/// In a darkness from 0 to 255.
const DARK: u8 = 95;
const DIRECTIONS: usize = 16;
/// Enough for several pages in one picture.
const MOST_MARKS: usize = 30;

#[derive(Clone, Copy)]
pub struct Corner {
    pub centre: Point,
    pub radius: f64,
    /// How much darker its rings are than what is beside them, from 0 to 255.
    contrast: f64,
}

/// The clearest come first.
pub fn find(darkness: &Raster) -> Vec<Corner> {
    let mut found: Vec<Corner> = Vec::new();
    let mut edges = Vec::new();
    for (y, row) in darkness.rows().enumerate().step_by(2) {
        edges.clear();
        let mut is_dark = false;
        for (x, pixel) in row.iter().enumerate() {
            if (*pixel > DARK) != is_dark {
                is_dark = !is_dark;
                edges.push(x);
            }
        }
        for across in edges.windows(6).step_by(2).filter_map(through_a_mark) {
            let guess = Point::new(across.middle, y as f64 + 0.5);
            if found.iter().all(|corner| corner.centre.distance(guess) > corner.radius) {
                found.extend(confirmed(darkness, guess, across.radius));
            }
        }
        // A patterned cloth must not take for ever.
        if found.len() > 20 * MOST_MARKS {
            break;
        }
    }
    found.sort_by(|one, other| (other.contrast * other.radius).total_cmp(&(one.contrast * one.radius)));
    found.truncate(MOST_MARKS);
    found
}

struct Crossing {
    middle: f64,
    radius: f64,
}

/// Whether six edges along a line could be those of a ring, a dot and the ring again.
fn through_a_mark(edges: &[usize]) -> Option<Crossing> {
    let width = edges[5] - edges[0];
    let has_share = |run: usize, least: usize, most: usize| {
        (least * width..=most * width).contains(&(100 * (edges[run + 1] - edges[run])))
    };
    let fits = width >= 11 && has_share(2, 22, 52) && [0, 4].iter().all(|ring| has_share(*ring, 8, 27));
    if fits && [1, 3].iter().all(|gap| has_share(*gap, 5, 26)) {
        Some(Crossing { middle: (edges[0] + edges[5]) as f64 / 2.0, radius: width as f64 / 2.0 })
    } else {
        None
    }
}

/// The same along a row or a column, through a point of the dot.
fn crossing(darkness: &Raster, from: Point, along: Vec2, radius: f64) -> Option<Crossing> {
    let reach = (2.2 * radius) as usize;
    let is_dark = |step: usize| {
        let point = from + along * (step as f64 - reach as f64);
        darkness.at(point.x as isize, point.y as isize) > DARK
    };
    let edges = Vec::from_iter((1..2 * reach).filter(|step| is_dark(*step) != is_dark(step - 1)));
    let after = edges.partition_point(|edge| *edge <= reach);
    let found = through_a_mark(edges.get(after.checked_sub(3)?..after + 3)?)?;
    Some(Crossing { middle: from.to_vec2().dot(along).floor() + found.middle - reach as f64, ..found })
}

fn confirmed(darkness: &Raster, guess: Point, radius: f64) -> Option<Corner> {
    let down = crossing(darkness, guess, Vec2::new(0.0, 1.0), radius)?;
    let across = crossing(darkness, Point::new(guess.x, down.middle), Vec2::new(1.0, 0.0), radius)?;
    let centre = Point::new(across.middle, down.middle);
    let [outer, gap, dot] = MARK_RADII_MM;
    let contrast = |direction: usize| {
        let way = Vec2::from_angle(TAU * direction as f64 / DIRECTIONS as f64);
        let at =
            |mm: f64| darkness.sample(centre + Vec2::new(way.x * across.radius, way.y * down.radius) * (mm / outer));
        at(dot / 2.0).min(at((outer + gap) / 2.0)) - at((gap + dot) / 2.0).max(at(outer * 1.35))
    };
    let contrasts: [f64; DIRECTIONS] = std::array::from_fn(contrast);
    let clear = contrasts.iter().filter(|contrast| **contrast > 25.0).count();
    if 4 * clear < 3 * DIRECTIONS {
        return None;
    }
    Some(Corner { centre, radius: (across.radius + down.radius) / 2.0, contrast: mean(contrasts.into_iter()) })
}
