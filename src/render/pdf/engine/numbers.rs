//! Numbers the pages. Typst's own counter would have it lay the whole document out twice.

use typst::layout::{Frame, FrameItem};
use typst::model::Document;
use typst::text::{Glyph, TextItem};
use typst_layout::PagedDocument;

pub fn numbered(document: PagedDocument) -> PagedDocument {
    let mut pages = document.pages().to_vec();
    let mut number = 0;
    for page in &mut pages {
        number = if starts_paper(&page.frame) { 1 } else { number + 1 };
        stamp(&mut page.frame, false, &number.to_string());
    }
    PagedDocument::new(pages.into(), document.info().clone())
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

fn stamp(frame: &mut Frame, inside: bool, number: &str) {
    frame.retain(|item| {
        let inside = inside || is_labelled(item, "page-number");
        match item {
            FrameItem::Group(group) if inside || has(&group.frame, "page-number") => {
                stamp(&mut group.frame, inside, number)
            }
            FrameItem::Text(text) if inside => write(text, number),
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
