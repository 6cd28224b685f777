//! Puts values into text that is typed as an answer, so that it means what the author meant: `(-3)^2`
//! and `(1/2)x`.

use crate::expr::Value;
use crate::text::pieces::{Piece, split_tokens};

pub fn substitute(text: &str, pieces: &[Piece]) -> String {
    let parts: Vec<_> = split_tokens(text).collect();
    let mut out = String::new();
    for (index, part) in parts.iter().enumerate() {
        let after = parts.get(index + 1).map_or("", |next| next.err().unwrap_or("0"));
        match part.map(|index| pieces.get(index)) {
            Ok(Some(piece)) => place(&mut out, piece, after),
            Ok(None) => {}
            Err(text) => out.push_str(text),
        }
    }
    out.trim().to_owned()
}

fn place(out: &mut String, piece: &Piece, after: &str) {
    // `{{ a }},{{ b }}` is no number in the thousands.
    if out.ends_with(',') {
        out.push(' ');
    }
    let text = piece.typed();
    let is_maths =
        matches!(piece, Piece::Value(Value::Number(_) | Value::Formula(_)) | Piece::Formula(_) | Piece::Digits(_));
    out.push_str(&if is_maths && needs_brackets(&text, out, after) { format!("({text})") } else { text });
}

fn needs_brackets(value: &str, before: &str, after: &str) -> bool {
    let is_digits = |text: &str| text.chars().all(|c| c.is_ascii_digit() || ".,$".contains(c));
    let opens = before.trim_end().chars().next_back().is_none_or(|last| "([{,;=<>:$£€".contains(last));
    let closes = after.trim_start().chars().next().is_none_or(|next| ")]},;=<>:".contains(next));
    let ends_mixed_number = before.ends_with(' ') && before.trim_end().ends_with(|last: char| last.is_ascii_digit());
    match value.strip_prefix('-') {
        _ if is_digits(value) || (opens && closes) => false,
        Some(size) if is_digits(size) => !opens || after.trim_start().starts_with(['^', '!', '²', '³']),
        _ => !(ends_mixed_number && closes && value.split('/').all(is_digits)),
    }
}
