//! Reads rows of bubbles: filled, ticked or crossed, in pen or pencil, and perhaps rubbed out.

use super::align::Aligned;
use super::bubble_ink::BubbleInk;
use super::flat::Flat;
use super::geometry::FieldKind;
use super::reading::Content;
use super::samples::quantile;
use crate::answer::ScanDoubt;

/// In strengths, which go from 0 for bare paper to 1 for solid print: any less is no mark, and any
/// more is one. Between the two, it depends on what else is on the page.
const ERASED: f64 = 0.2;
const MARKED: f64 = 0.46;
/// However dark, it is too small to be sure of.
const SPECK: f64 = 0.3;

/// All the bubbles of a page, since a mark is judged beside the others.
pub struct Bubbles {
    /// For each field. Other kinds have none.
    rows: Vec<Vec<BubbleInk>>,
    /// What an empty bubble measures.
    empty: BubbleInk,
    /// The strength of this student's usual mark.
    usual: f64,
    is_black_and_white: bool,
}

impl Bubbles {
    pub fn of(flat: &Flat, fields: &[Aligned]) -> Self {
        let row = |aligned: &Aligned| match aligned.field.kind {
            FieldKind::Bubbles => aligned.spots.iter().map(|bubble| BubbleInk::of(flat, *bubble)).collect(),
            _ => Vec::new(),
        };
        let rows: Vec<Vec<_>> = fields.iter().map(row).collect();
        let low = |measure: fn(&BubbleInk) -> f64| quantile(rows.iter().flatten().map(measure).collect(), 0.25);
        let empty = BubbleInk {
            shade: low(|ink| ink.shade).min(0.1),
            blot: low(|ink| ink.blot).min(0.1),
            line: low(|ink| ink.line).min(0.1),
            mean: low(|ink| ink.mean),
            is_speck: false,
            outline: low(|ink| ink.outline),
        };
        let mut bubbles = Self { rows, empty, usual: 0.0, is_black_and_white: flat.is_black_and_white };
        let strongest = bubbles.rows.iter().map(|row| row.iter().map(|ink| bubbles.strength(ink)).fold(0.0, f64::max));
        bubbles.usual = quantile(strongest.filter(|strength| *strength > ERASED).collect(), 0.5);
        bubbles
    }

    fn strength(&self, ink: &BubbleInk) -> f64 {
        let empty = &self.empty;
        // A sharp cross must not make a pale fill beside it look rubbed out.
        let line = ((ink.line - empty.line) * (1.45 / empty.outline).clamp(2.0, 3.6)).min(0.7);
        let most = if ink.is_speck { SPECK } else { 1.0 };
        (1.17 * (ink.shade - empty.shade)).max(ink.blot - empty.blot).max(line).min(most)
    }

    /// `index` is that of the field among the page's.
    pub fn read(&self, aligned: &Aligned, index: usize) -> Content {
        let row = &self.rows[index];
        let spots = row.iter().map(|ink| self.strength(ink)).zip(&aligned.field.spots);
        let mut ranked = Vec::from_iter(spots.clone());
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        let Some(&(first, chosen)) = ranked.first() else { return Content::default() };
        let second = ranked.get(1).map_or(0.0, |(strength, _)| *strength);
        // Black and white leaves only a few dots of a light pencil.
        let has_dots = self.is_black_and_white && row.iter().any(|ink| ink.mean > 0.004 + 3.0 * self.empty.mean);
        let mut content = Content { text: chosen.value.clone(), ..Content::default() };
        match judged(first, second, self.usual) {
            Judged::Blank if has_dots => content = Content::doubtful(ScanDoubt::Faint),
            Judged::Blank => content.text.clear(),
            // Black and white turns the darkest grains of an erasure quite black.
            Judged::One if self.is_black_and_white && first < 0.62 * self.usual => {
                content.doubt = Some(ScanDoubt::Faint);
            }
            Judged::One => {}
            Judged::Faint => content.doubt = Some(ScanDoubt::Faint),
            Judged::Several => {
                let marked = spots.filter(|(strength, _)| *strength >= second.min(MARKED));
                content.text = Vec::from_iter(marked.map(|(_, spot)| spot.value.as_str())).join(" ");
                content.doubt = Some(ScanDoubt::SeveralMarks);
            }
        }
        content
    }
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
