//! A blank in a question. It is maths that holds an unseen answer, so every format can print it.

use crate::base::document::{Block, Document, Inline};

const START: &str = "\\phantom{\\big|";
/// Longer runs of underscores make no wider blank.
const WIDEST: usize = 24;

/// Room for so many digits, with no outline.
pub(super) fn room(digits: usize) -> String {
    format!("{START}{}}}", "0".repeat(digits.min(WIDEST)))
}

/// The box that a run of underscores stands for.
pub(super) fn boxed(underscores: usize) -> String {
    format!("\\boxed{{{}}}", room(underscores + 1))
}

/// Maths with a box for each run of three or more underscores.
pub(super) fn with_boxes(latex: &str) -> String {
    let mut out = String::new();
    let mut rest = latex;
    while let Some(at) = rest.find("___") {
        let after = rest[at..].trim_start_matches('_');
        out.extend([&rest[..at], "{", &boxed(rest.len() - at - after.len()), "}"]);
        rest = after;
    }
    out + rest
}

/// How many characters the blanks in some maths are wide.
pub fn width(latex: &str) -> usize {
    latex.split(START).skip(1).map(|rest| 1 + rest.find('}').unwrap_or(0)).sum()
}

pub fn count(document: &Document) -> usize {
    document.plain().matches(START).count()
}

/// The text with some maths in its blanks.
pub fn filled(document: &Document, answer: &str) -> Document {
    let mut filled = document.clone();
    fill_blocks(filled.blocks_mut(), answer);
    filled
}

fn fill_blocks(blocks: &mut [Block], answer: &str) {
    for block in blocks {
        match block {
            Block::Paragraph(inlines) | Block::Heading(inlines) => fill_inlines(inlines, answer),
            Block::List { items, .. } => items.iter_mut().for_each(|item| fill_blocks(item, answer)),
            Block::Table(table) => table.rows.iter_mut().flatten().for_each(|cell| fill_inlines(cell, answer)),
            Block::Quote(inner) => fill_blocks(inner, answer),
            Block::Code(_) | Block::Rule => {}
        }
    }
}

fn fill_inlines(inlines: &mut [Inline], answer: &str) {
    for inline in inlines {
        match inline {
            Inline::Maths(latex) | Inline::Display(latex) => {
                if let Some((before, rest)) = latex.split_once(START) {
                    let after = rest.split_once('}').map_or("", |(_, after)| after);
                    *latex = format!("{before}{{{answer}}}{after}");
                }
            }
            Inline::Emphasis(inner) | Inline::Strong(inner) => fill_inlines(inner, answer),
            Inline::Text(_) | Inline::Code(_) | Inline::Break => {}
        }
    }
}
