//! Reads each field of a flat page, and doubts it where the rest of the page gives cause.

use kurbo::Rect;

use super::align::{Aligned, align};
use super::boxes;
use super::bubbles::Bubbles;
use super::flat::Flat;
use super::geometry::{FieldKind, PrintedPage, around};
use super::ink::Stroke;
use super::reading::{Content, Reading};
use super::stray::{has_writing, stray_strokes};
use crate::answer::ScanDoubt;

pub fn read(flat: &Flat, page: &PrintedPage) -> Vec<Reading> {
    let all = align(flat, page);
    let bubbles = Bubbles::of(flat, &all);
    let mut fields = Vec::new();
    for (index, aligned) in all.iter().enumerate() {
        let content = match aligned.field.kind {
            _ if !aligned.is_whole => Content::doubtful(ScanDoubt::Hidden),
            FieldKind::Bubbles => bubbles.read(aligned, index),
            FieldKind::Boxes => boxes::read(flat, aligned, &print_near(page, aligned)),
            FieldKind::Area if aligned.spots.iter().any(|frame| has_writing(flat, *frame)) => {
                Content::doubtful(ScanDoubt::Framed)
            }
            FieldKind::Area => Content::default(),
        };
        // What is beside a clear choice is working, and looking for it takes time.
        let is_plain_choice = aligned.field.kind == FieldKind::Bubbles && !content.text.is_empty();
        let stray = if is_plain_choice { Vec::new() } else { stray_strokes(flat, page, aligned, &all) };
        fields.push(beside_stray_ink(content, aligned, &stray, page));
    }
    if flat.is_black_and_white {
        doubt_what_may_have_dropped_out(&mut fields);
    }
    fields
}

/// Where some answers barely show, others may not show at all. Where most are in pieces, the rest
/// may have lost a character.
fn doubt_what_may_have_dropped_out(fields: &mut [Reading]) {
    let with = |doubt| fields.iter().filter(|field| field.doubt == Some(doubt)).count();
    let faint = with(ScanDoubt::Faint);
    let broken = faint + with(ScanDoubt::Unclear);
    let written = fields.iter().filter(|field| !field.is_blank()).count();
    let is_in_pieces = broken > 4 && 2 * broken > written;
    for field in fields.iter_mut().filter(|field| field.doubt.is_none()) {
        if is_in_pieces || (field.is_blank() && 12 * faint > written) {
            field.doubt = Some(ScanDoubt::Faint);
        }
    }
}

fn print_near(page: &PrintedPage, aligned: &Aligned) -> Vec<Rect> {
    let near = aligned.extent().inflate(4.0, 4.0);
    let shift = aligned.shift();
    page.print
        .iter()
        .map(|bounds| (bounds.rect() + shift).inflate(0.5, 0.5))
        .filter(|rect| rect.overlaps(near))
        .collect()
}

/// An empty field beside writing is no blank, and a number may run on past its boxes.
fn beside_stray_ink(mut content: Content, aligned: &Aligned, stray: &[Stroke], page: &PrintedPage) -> Reading {
    let place = aligned.extent();
    let is_within = |reach: Rect| stray.iter().any(|stroke| reach.contains(stroke.extent().center()));
    let is_empty = content.text.is_empty();
    if content.doubt.is_none() && ((is_empty && !stray.is_empty()) || is_within(place.inflate(9.0, 0.0))) {
        content.doubt = Some(ScanDoubt::Outside);
    }
    let crop = around(stray.iter().map(Stroke::extent).chain([place])).inflate(5.0, 3.0).intersect(page.paper.rect());
    Reading {
        has_margin_note: is_within(place.inflate(12.0, 9.0)),
        ..content.into_reading(aligned.field.label.clone(), place, crop)
    }
}
