//! Finds writing near a field that is not in it.

use kurbo::{Point, Rect, Size, Vec2};

use super::align::Aligned;
use super::flat::Flat;
use super::geometry::{FieldKind, PrintedPage};
use super::ink::{Stroke, strokes};

/// How far around a field an answer that missed it is looked for.
pub const NEAR_MM: Vec2 = Vec2::new(26.0, 14.0);
/// Print beside the field may be this far from where it is expected, and further off a little more.
const PRINT_SLACK_MM: f64 = 0.8;
/// A character or a tick may reach this far out of its spot.
const OVERSHOOT_MM: f64 = 1.7;

/// Strokes that are neither print nor in any spot.
pub fn stray_strokes(flat: &Flat, page: &PrintedPage, own: &Aligned, all: &[Aligned]) -> Vec<Stroke> {
    // The marks and the code lie on the frame.
    let near = own.extent().inflate(NEAR_MM.x, NEAR_MM.y).intersect(page.frame.rect().inflate(-4.0, -4.0));
    let shift = own.shift();
    let centre = own.extent().center();
    let print = page.print.iter().map(|bounds| {
        let rect = bounds.rect() + shift;
        let nearest = Point::new(centre.x.max(rect.x0).min(rect.x1), centre.y.max(rect.y0).min(rect.y1));
        let slack = PRINT_SLACK_MM + 0.025 * nearest.distance(centre);
        rect.inflate(slack, slack)
    });
    let spots = all.iter().flat_map(|aligned| {
        let is_own_bubble = std::ptr::eq(aligned, own) && own.field.kind == FieldKind::Bubbles;
        let slack = if is_own_bubble { 0.5 } else { OVERSHOOT_MM };
        aligned.spots.iter().map(move |spot| spot.inflate(slack, slack))
    });
    let taken: Vec<Rect> = print.chain(spots).filter(|rect| rect.overlaps(near)).collect();
    let least = flat.grain.clamp(0.2, 0.45);
    let free_darkness = |point: Point| {
        let darkness = flat.near(point);
        if darkness > least && !taken.iter().any(|rect| rect.contains(point)) { darkness } else { 0.0 }
    };
    let mut found = strokes(near, least, free_darkness);
    // A line from one side to the other is a fold, or dirt on the scanner's glass.
    let is_streak = |size: Size| size.min_side() < 0.8 + 0.08 * size.max_side() && size.max_side() > 12.0;
    found.retain(|stroke| stroke.length() > 1.5 && stroke.area() > 0.45 && !is_streak(stroke.extent().size()));
    found
}

/// Whether anything is written within a frame.
pub fn has_writing(flat: &Flat, frame: Rect) -> bool {
    let found = strokes(frame.inflate(-1.3, -1.3), flat.grain.clamp(0.12, 0.45), |point| flat.near(point));
    found.iter().any(|stroke| stroke.length() > 1.2 && stroke.area() > 0.3)
}
