//! Puts each paper's footer on its pages, and numbers them. Typst's own counter would have it lay the whole
//! document out twice, and a footer among a paper's styles would keep it from sharing layout with the others.

use typst::layout::{Frame, FrameItem, Point};
use typst::text::{Glyph, TextItem};
use typst_layout::Page;

pub fn number(pages: &mut [Page]) {
    for paper in pages.chunk_by_mut(|_, next| !starts_paper(&next.frame)) {
        let mut footer = Frame::soft(Default::default());
        change(&mut paper[0].frame, "footer", &mut |own| {
            footer = own.clone();
            own.clear();
        });
        untag(&mut footer);
        for (page, number) in paper.iter_mut().zip(1..) {
            change(&mut page.frame, "footer-place", &mut |place| place.push_frame(Point::zero(), footer.clone()));
            change(&mut page.frame, "page-number", &mut |digits| stamp(digits, &usize::to_string(&number)));
        }
    }
}

pub fn starts_paper(page: &Frame) -> bool {
    has(page, "first-page")
}

fn is_labelled(item: &FrameItem, name: &str) -> bool {
    matches!(item, FrameItem::Group(group) if group.label.is_some_and(|label| label.resolve().as_str() == name))
}

fn has(frame: &Frame, label: &str) -> bool {
    frame.items().any(|(_, item)| {
        is_labelled(item, label) || matches!(item, FrameItem::Group(group) if has(&group.frame, label))
    })
}

/// Frames are shared between pages, so only those on the way to a label are touched.
fn change(frame: &mut Frame, label: &str, edit: &mut dyn FnMut(&mut Frame)) {
    frame.retain(|item| {
        let is_it = is_labelled(item, label);
        match item {
            FrameItem::Group(group) if is_it => edit(&mut group.frame),
            FrameItem::Group(group) if has(&group.frame, label) => change(&mut group.frame, label, edit),
            _ => {}
        }
        true
    });
}

/// A footer is no part of what a screen reader reads.
fn untag(frame: &mut Frame) {
    frame.retain(|item| {
        if let FrameItem::Group(group) = item {
            untag(&mut group.frame);
        }
        !matches!(item, FrameItem::Tag(_))
    });
}

fn stamp(frame: &mut Frame, number: &str) {
    frame.retain(|item| {
        match item {
            FrameItem::Group(group) => stamp(&mut group.frame, number),
            FrameItem::Text(text) => write(text, number),
            _ => {}
        }
        true
    });
}

fn write(text: &mut TextItem, digits: &str) {
    let glyph = |(at, digit): (u16, char)| {
        let id = text.font.ttf().glyph_index(digit)?.0;
        Some(Glyph { id, x_advance: text.font.x_advance(id)?, range: at..at + 1, ..text.glyphs.first()?.clone() })
    };
    if let Some(glyphs) = (0..).zip(digits.chars()).map(glyph).collect() {
        (text.glyphs, text.text) = (glyphs, digits.into());
    }
}
