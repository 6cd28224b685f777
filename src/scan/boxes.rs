//! Reads a number that is written in boxes, with a character in each.

use kurbo::{Point, Rect};

use super::align::Aligned;
use super::flat::Flat;
use super::geometry::Spot;
use super::glyph::Glyph;
use super::ink::{Stroke, strokes};
use super::outline::{Outlines, depth};
use super::reading::Content;
use crate::answer::ScanDoubt;

/// How far around the boxes a stroke is followed.
const MARGIN_MM: f64 = 3.0;
/// Closer than this to an outline, ink may be what is left of the outline.
const EDGE_MM: f64 = 0.7;
/// Ink that is paler may be what an eraser left.
const FAINT: f64 = 0.2;

/// What one box holds.
#[derive(Clone, Default)]
struct Cell {
    ink: Stroke,
    /// Dust, or a decimal point that shares a digit's box.
    has_speck: bool,
}

/// `print` is all else that is printed near by.
pub fn read(flat: &Flat, aligned: &Aligned, print: &[Rect]) -> Content {
    let boxes = &aligned.spots;
    let outlines = Outlines::new(flat, boxes);
    let writing = |point: Point| {
        let darkness = outlines.writing(point);
        let is_print =
            || print.iter().any(|rect| rect.contains(point)) && !boxes.iter().any(|rect| rect.contains(point));
        if darkness > 0.05 && is_print() { 0.0 } else { darkness }
    };
    let least = flat.grain.clamp(0.07, 0.3);
    let mut found = strokes(aligned.extent().inflate(MARGIN_MM, MARGIN_MM), least, writing);
    found.retain(|stroke| stroke.area() > 0.1 && stroke.peak() > 1.5 * least);

    let mut doubt = None;
    let mut cells = vec![Vec::new(); boxes.len()];
    for stroke in found {
        let inside = |rect: &Rect| stroke.0.iter().filter(|dot| depth(*rect, dot.point).0 > EDGE_MM).count();
        let mut holders = Vec::from_iter(boxes.iter().map(inside).enumerate().filter(|(_, dots)| *dots > 2));
        holders.sort_by_key(|(_, dots)| *dots);
        let Some((holder, _)) = holders.pop() else { continue };
        if holders.iter().any(|(_, dots)| *dots > 12) {
            doubt = Some(ScanDoubt::Unclear);
        }
        cells[holder].push(stroke);
    }
    let mut cells = Vec::from_iter(cells.into_iter().map(Cell::of));
    doubt = doubt.or(rub_out(&mut cells));
    if cells.iter().zip(boxes).any(|(cell, rect)| cell.spills_from(*rect)) {
        doubt = Some(ScanDoubt::Outside);
    }
    let content = number(aligned, &cells);
    Content { doubt: doubt.or(content.doubt), ..content }
}

impl Cell {
    fn of(mut strokes: Vec<Stroke>) -> Self {
        strokes.sort_by_key(|stroke| std::cmp::Reverse(stroke.0.len()));
        let darkest = strokes.iter().filter(|stroke| stroke.area() > 0.5).map(Stroke::peak).fold(0.0, f64::max);
        let mut cell = Self::default();
        let mut specks = Vec::new();
        for stroke in strokes.into_iter().filter(|stroke| stroke.peak() > 0.3 * darkest) {
            if cell.ink.0.is_empty() || stroke.length() > 1.3 {
                cell.ink.0.extend(stroke.0);
            } else {
                specks.push(stroke);
            }
        }
        // A faint line breaks into specks, each of which lies close to the next.
        while let Some(next) = specks.iter().position(|speck| cell.ink.is_near(speck.extent().center())) {
            cell.ink.0.extend(specks.swap_remove(next).0);
        }
        cell.has_speck = specks.iter().any(|speck| speck.area() > 0.2);
        cell
    }

    fn is_empty(&self) -> bool {
        self.ink.0.is_empty()
    }

    /// It may be dust, or else a decimal point.
    fn is_tiny(&self) -> bool {
        self.ink.length() < 1.3
    }

    fn spills_from(&self, rect: Rect) -> bool {
        let peak = self.ink.peak();
        let dark = self.ink.part(|dot| dot.darkness > 0.4 * peak);
        let outside = dark.part(|dot| !rect.contains(dot.point));
        outside.area() > 0.25 * dark.area() || outside.0.iter().any(|dot| depth(rect, dot.point).0 < -2.2)
    }
}

/// Empties the boxes that hold only what an eraser left, and says if that is in doubt.
fn rub_out(cells: &mut [Cell]) -> Option<ScanDoubt> {
    let darkest = cells.iter().filter(|cell| !cell.is_tiny()).map(|cell| cell.ink.peak()).fold(0.0, f64::max);
    let mut doubt = None;
    for cell in cells.iter_mut().filter(|cell| !cell.is_empty()) {
        let peak = cell.ink.peak();
        if peak < FAINT && (peak < 0.33 * darkest || cell.is_tiny()) {
            *cell = Cell::default();
        } else if peak < FAINT || (peak < 0.42 * darkest && !cell.is_tiny()) {
            doubt = Some(ScanDoubt::Faint);
        }
    }
    doubt
}

/// One row's characters, from its first filled box to its last. An empty one among them is a space.
fn row(cells: &[Cell], boxes: &[Rect]) -> Vec<Glyph> {
    let is_character = |cell: &Cell| !cell.is_empty() && !cell.is_tiny();
    let Some(last) = cells.iter().rposition(is_character) else { return Vec::new() };
    let mut first = cells.iter().position(is_character).unwrap_or(last);
    if first > 0 && !cells[first - 1].is_empty() {
        first -= 1;
    }
    let glyph = |(cell, rect): (&Cell, &Rect)| {
        if cell.is_empty() {
            Glyph { character: ' ', is_clear: false, others: Vec::new() }
        } else {
            Glyph::read(&cell.ink, *rect)
        }
    };
    cells[first..=last].iter().zip(&boxes[first..]).map(glyph).collect()
}

fn number(aligned: &Aligned, cells: &[Cell]) -> Content {
    let above = aligned.field.spots.iter().take_while(|spot| spot.value != Spot::DENOMINATOR).count();
    let mut glyphs = row(&cells[..above], &aligned.spots[..above]);
    let below = row(&cells[above..], &aligned.spots[above..]);
    if !below.is_empty() {
        glyphs.push(Glyph { character: '/', is_clear: true, others: Vec::new() });
        glyphs.extend(below);
    }
    let characters = Vec::from_iter(glyphs.iter().map(|glyph| glyph.character));
    let mut content = Content { text: String::from_iter(&characters), ..Content::default() };
    if glyphs.is_empty() {
        let has_blot = cells.iter().any(|cell| cell.ink.area() > 0.7);
        return if has_blot { Content::doubtful(ScanDoubt::Unclear) } else { content };
    } else if !glyphs.iter().all(|glyph| glyph.is_clear) || !is_number(&content.text) {
        return Content { doubt: Some(ScanDoubt::Unclear), ..content };
    }
    let has_speck = cells.iter().any(|cell| cell.has_speck);
    for (index, glyph) in glyphs.iter().enumerate() {
        let with = |put: &[char]| String::from_iter([&characters[..index], put, &characters[index + 1..]].concat());
        content.others.extend(glyph.others.iter().map(|other| with(&[*other])));
        if has_speck {
            content.others.extend([with(&['.', glyph.character]), with(&['-', glyph.character])]);
        }
        if glyph.character == '.' {
            content.others.extend([with(&[]), with(&['-'])]);
        }
    }
    content.others.retain(|other| is_number(other));
    content
}

/// Such as `-12`, `.5` or `3/4`.
fn is_number(text: &str) -> bool {
    let is_decimal = |text: &str| {
        let digits = text.strip_prefix('-').unwrap_or(text).replacen('.', "", 1);
        !text.ends_with('.') && !digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit())
    };
    text.splitn(2, '/').all(is_decimal)
}

#[cfg(test)]
mod tests {
    use super::is_number;

    #[test]
    fn only_what_is_plainly_a_number_is_clear() {
        assert!(["7", "007", "-12", ".5", "-0.25", "3/4", "-3/-4"].into_iter().all(is_number));
        assert!(!["", "-", "1 2", "1-2", "1.2.3", "3.", "/4", "1/2/3", "1?"].into_iter().any(is_number));
    }
}
