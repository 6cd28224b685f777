//! Problems are written with a decimal point. A sheet may have them printed with a comma.

use super::pieces::{Piece, THIN_SPACE};
use crate::base::document::Inline;
use crate::number::Decimal;

impl Decimal {
    pub fn text(self, text: &str) -> String {
        if self == Self::Point { text.into() } else { with_semicolons(text, with_commas(text, ",")) }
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
                Inline::Text(text) => *text = with_commas(&with_listed_semicolons(text), ","),
                Inline::Maths(latex) | Inline::Display(latex) => {
                    *latex = with_semicolons(latex, with_commas(latex, "{,}"))
                }
                Inline::Emphasis(inner) | Inline::Strong(inner) => self.inlines(inner),
                Inline::Code(_) | Inline::Break => {}
            }
        }
    }
}

/// Turns `1.5` into `1,5`. It leaves `1.2.3` and a length such as `\hspace{1.5em}`.
fn with_commas(text: &str, comma: &str) -> String {
    let mut out = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let run = rest[start..].split(|c: char| !c.is_ascii_digit() && c != '.').next().unwrap_or_default();
        let number = run.trim_end_matches('.');
        let is_decimal = number.matches('.').count() == 1 && !rest[..start].ends_with("\\hspace{");
        out.extend([&rest[..start], &number.replace('.', if is_decimal { comma } else { "." })]);
        rest = &rest[start + number.len()..];
    }
    out + rest
}

/// In maths that has gained a decimal comma, numbers are parted by semicolons: `(1,5; 2)`.
fn with_semicolons(original: &str, mut out: String) -> String {
    if out == original {
        return out;
    }
    let separates = |at: &usize| {
        out[..*at].ends_with(|last: char| last.is_ascii_digit() || last == ')')
            && out[at + 2..].starts_with(|next: char| next.is_ascii_digit() || "-(".contains(next))
    };
    for at in out.match_indices(", ").map(|(at, _)| at).filter(separates).collect::<Vec<_>>() {
        out.replace_range(at..=at, ";");
    }
    out
}

/// In prose, that is so only in a list with a decimal in it: "In 2020, 3.5 million" is no list.
fn with_listed_semicolons(text: &str) -> String {
    let pieces: Vec<&str> = text.split(", ").collect();
    let is_number = |c: char| c.is_ascii_digit() || c == '.';
    let mut out = String::new();
    let runs = pieces.chunk_by(|a, b| {
        a.ends_with(|last: char| last.is_ascii_digit()) && b.starts_with(|next: char| next.is_ascii_digit())
    });
    for (index, run) in runs.enumerate() {
        out.push_str(if index > 0 { ", " } else { "" });
        for (at, pair) in run.windows(2).enumerate() {
            let before = pair[0].trim_end_matches(is_number);
            let after = pair[1].trim_start_matches(is_number);
            let decimals = [&pair[0][before.len()..], pair[1][..pair[1].len() - after.len()].trim_end_matches('.')]
                .map(|number| number.contains('.'));
            let goes_on = (at > 0 && before.is_empty())
                || (at + 2 < run.len() && after.is_empty())
                || after.starts_with(" and ")
                || before.ends_with('(');
            let has_decimal =
                decimals.contains(&true) || run.iter().any(|piece| piece.contains('.') && piece.chars().all(is_number));
            out.extend([pair[0], if decimals == [true; 2] || (goes_on && has_decimal) { "; " } else { ", " }]);
        }
        out.extend(run.last().copied());
    }
    out
}
