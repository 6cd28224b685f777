//! Looks over finished pages for what Typst lets pass: a missing glyph, and text past the margin.

use indexmap::IndexMap;
use typst::layout::{Abs, Frame, FrameItem, Point, Transform};
use typst::syntax::Span;
use typst::text::TextItem;
use typst_layout::Page;

use crate::render::pdf::order::{Blemish, Flaw};

/// The built-in layouts keep this far from the paper's edges, with a little to spare.
const MARGIN_MM: f64 = 15.0;
const TWO_UP_MARGIN_MM: f64 = 9.0;
/// Text that had to shrink further than this to fit is too small to read.
const SMALLEST_SCALE: f64 = 0.5;

/// Each flaw, where it is first seen.
pub fn find(pages: &[Page], is_two_up: bool, line_of: &dyn Fn(Span) -> Option<usize>) -> Vec<Blemish> {
    let mut flaws = IndexMap::new();
    let margin = Abs::mm(if is_two_up { TWO_UP_MARGIN_MM } else { MARGIN_MM });
    for (page, number) in pages.iter().zip(1..) {
        walk(&page.frame, Transform::identity(), &mut |text, transform| {
            let mut add = |flaw| {
                _ = flaws.entry(flaw).or_insert_with(|| Blemish { flaw, page: number, text: text.text.to_string() })
            };
            let missing = text.glyphs.iter().filter(|glyph| glyph.id == 0);
            missing
                .flat_map(|glyph| text.text.get(glyph.range()).unwrap_or_default().chars())
                .for_each(|c| add(Flaw::Missing(c)));
            let x = |offset| Point::with_x(offset).transform(transform).x;
            if x(Abs::zero()) < margin
                || x(text.width()) > page.frame.width() - margin
                || (0.01..SMALLEST_SCALE).contains(&transform.sx.get())
            {
                add(Flaw::TooWide(text.glyphs.iter().find_map(|glyph| line_of(glyph.span.0))));
            }
        });
    }
    flaws.into_values().collect()
}

fn walk(frame: &Frame, transform: Transform, visit: &mut dyn FnMut(&TextItem, Transform)) {
    for (at, item) in frame.items() {
        let here = || transform.pre_concat(Transform::translate(at.x, at.y));
        match item {
            FrameItem::Group(group) => walk(&group.frame, here().pre_concat(group.transform), visit),
            FrameItem::Text(text) => visit(text, here()),
            _ => {}
        }
    }
}
