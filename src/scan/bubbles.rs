//! Reads rows of bubbles: filled, ticked or crossed, in pen or pencil, and perhaps rubbed out.

use kurbo::{Rect, Vec2};

use super::align::Aligned;
use super::flat::Flat;
use super::raster::{quantile, steps};
use super::reading::Content;
use crate::answer::ScanDoubt;

/// From the middle of a bubble's outline to where its blur has faded.
const OUTLINE_MM: f64 = 0.62;
/// In strengths, which go from 0 for bare paper to 1 for solid print: any less is no mark, and any
/// more is one. Between the two, it depends on what else is on the page.
const ERASED: f64 = 0.2;
const MARKED: f64 = 0.46;

/// How strongly a bubble is marked.
pub fn strength(flat: &Flat, bubble: Rect) -> f64 {
    let radius = bubble.width() / 2.0 - OUTLINE_MM;
    let offsets = steps(radius, 0.17).flat_map(|x| steps(radius, 0.17).map(move |y| Vec2::new(x, y)));
    let inside = offsets.filter(|offset| offset.hypot() <= radius);
    let darkness = Vec::from_iter(inside.map(|offset| flat.smoothed(bubble.center() + offset)));
    let shade = quantile(darkness.clone(), 0.6);
    let paper = quantile(darkness.clone(), 0.25);
    let line = quantile(darkness, 0.94);
    // Blur makes a thin line paler than a patch of the same pencil.
    shade.max((line - paper) * 1.35).min(1.0)
}

/// How strong this page's marks usually are, given the strengths in each of its rows.
pub fn usual_strength(rows: impl Iterator<Item = Vec<f64>>) -> f64 {
    let strongest = rows.map(|row| row.into_iter().fold(0.0, f64::max));
    quantile(strongest.filter(|strength| *strength > ERASED).collect(), 0.5)
}

pub fn read(aligned: &Aligned, strengths: &[f64], usual: f64) -> Content {
    let mut ranked = Vec::from_iter(strengths.iter().copied().zip(&aligned.field.spots));
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    let Some(&(first, chosen)) = ranked.first() else { return Content::default() };
    let second = ranked.get(1).map_or(0.0, |(strength, _)| *strength);
    let mut content = Content { text: chosen.value.clone(), ..Content::default() };
    match judged(first, second, usual) {
        Judged::Blank => content.text.clear(),
        Judged::One => {}
        Judged::Faint => content.doubt = Some(ScanDoubt::Faint),
        Judged::Several => {
            let marked =
                strengths.iter().zip(&aligned.field.spots).filter(|(strength, _)| **strength >= second.min(MARKED));
            content.text = Vec::from_iter(marked.map(|(_, spot)| spot.value.as_str())).join(" ");
            content.doubt = Some(ScanDoubt::SeveralMarks);
        }
    }
    content
}

#[derive(Debug, PartialEq)]
enum Judged {
    Blank,
    One,
    Faint,
    Several,
}

/// By the two strongest bubbles of a row.
fn judged(first: f64, second: f64, usual: f64) -> Judged {
    let is_erased_beside = |strength: f64, mark: f64| strength < MARKED && strength < 0.55 * mark;
    if first < 0.12 || (first < ERASED && is_erased_beside(first, usual)) || (first < 0.3 && first < 0.38 * usual) {
        Judged::Blank
    } else if second > 0.12 && !is_erased_beside(second, first) {
        if second > ERASED { Judged::Several } else { Judged::Faint }
    } else if first >= MARKED || (first > 0.3 && first > 0.7 * usual) {
        Judged::One
    } else {
        Judged::Faint
    }
}

#[cfg(test)]
mod tests {
    use super::{Judged::*, judged};

    #[test]
    fn a_mark_is_judged_beside_the_others_on_its_page() {
        assert_eq!(judged(0.9, 0.25, 0.9), One);
        assert_eq!(judged(0.9, 0.55, 0.9), Several);
        assert_eq!(judged(0.25, 0.0, 0.9), Blank);
        assert_eq!(judged(0.38, 0.0, 0.9), Faint);
        assert_eq!(judged(0.38, 0.0, 0.4), One);
        assert_eq!(judged(0.38, 0.3, 0.4), Several);
        assert_eq!(judged(0.17, 0.0, 0.0), Faint);
    }
}
