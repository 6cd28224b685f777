//! Problems are written with a decimal point. A sheet may have them printed with a comma.

use super::pieces::{Piece, THIN_SPACE};
use crate::base::document::{Block, Document, Inline};
use crate::number::Decimal;

impl Decimal {
    pub fn text(self, text: &str) -> String {
        if self == Self::Point { text.into() } else { with_commas(text, ",") }
    }

    pub(super) fn piece(self, piece: Piece) -> Piece {
        match (self, piece) {
            (Self::Comma, Piece::Digits(digits)) => Piece::Digits(digits.replace(',', &THIN_SPACE.to_string())),
            (_, piece) => piece,
        }
    }

    pub fn inlines(self, inlines: &mut [Inline]) {
        if self != Self::Comma {
            return;
        }
        for inline in inlines {
            match inline {
                Inline::Text(text) => *text = with_commas(text, ","),
                Inline::Maths(latex) | Inline::Display(latex) => *latex = with_commas(latex, "{,}"),
                Inline::Emphasis(inner) | Inline::Strong(inner) => self.inlines(inner),
                Inline::Code(_) | Inline::Break => {}
            }
        }
    }

    pub(super) fn document(self, mut document: Document) -> Document {
        self.blocks(&mut document.0);
        document
    }

    fn blocks(self, blocks: &mut [Block]) {
        if self != Self::Comma {
            return;
        }
        for block in blocks {
            match block {
                Block::Paragraph(inlines) | Block::Heading(inlines) => self.inlines(inlines),
                Block::List { items, .. } => items.iter_mut().for_each(|item| self.blocks(item)),
                Block::Table(table) => table.rows.iter_mut().flatten().for_each(|cell| self.inlines(cell)),
                Block::Quote(inner) => self.blocks(inner),
                Block::Code(_) | Block::Rule => {}
            }
        }
    }
}

/// Turns `(1.5, 2)` into `(1,5; 2)`. It leaves `1.2.3` and a length such as `\hspace{1.5em}`.
fn with_commas(text: &str, comma: &str) -> String {
    let mut out = String::new();
    let mut rest = text;
    let mut changed = false;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let run = rest[start..].split(|c: char| !c.is_ascii_digit() && c != '.').next().unwrap_or_default();
        let number = run.trim_end_matches('.');
        let is_decimal = number.matches('.').count() == 1 && !rest[..start].ends_with("\\hspace{");
        out.extend([&rest[..start], &number.replace('.', if is_decimal { comma } else { "." })]);
        (rest, changed) = (&rest[start + number.len()..], changed || is_decimal);
    }
    out.push_str(rest);
    let separates = |at: &usize| {
        out[..*at].ends_with(|last: char| last.is_ascii_digit() || last == ')')
            && out[at + 2..].starts_with(|next: char| next.is_ascii_digit() || "-(".contains(next))
    };
    for at in out.match_indices(", ").map(|(at, _)| at).filter(|at| changed && separates(at)).collect::<Vec<_>>() {
        out.replace_range(at..=at, ";");
    }
    out
}
