//! Cuts text apart without cutting into its brackets.

use crate::number::Decimal;

/// What is inside, if one pair of brackets holds the whole text.
pub fn unbracketed(text: &str) -> Option<&str> {
    let inner = text.strip_prefix(['(', '[', '{'])?.strip_suffix([')', ']', '}'])?;
    depths(inner).all(|(_, depth)| depth >= 0).then_some(inner.trim())
}

/// Each byte's index, and the number of brackets open there.
fn depths(text: &str) -> impl Iterator<Item = (usize, i32)> {
    text.bytes().enumerate().scan(0, |depth, (at, byte)| {
        *depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
        Some((at, *depth))
    })
}

/// The index of each byte that stands outside all brackets.
pub fn outside_brackets(text: &str) -> impl Iterator<Item = usize> {
    depths(text).filter(|(_, depth)| *depth == 0).map(|(at, _)| at)
}

/// Cuts at each of some separators that stands outside all brackets.
pub fn split<'a>(text: &'a str, separators: &[&str]) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let may_start =
        |at: usize| separators.iter().any(|separator| separator.as_bytes().first() == text.as_bytes().get(at));
    for at in outside_brackets(text).filter(|at| may_start(*at)) {
        if let Some(separator) =
            separators.iter().find(|separator| at >= start && text.as_bytes()[at..].starts_with(separator.as_bytes()))
        {
            pieces.push(text[start..at].trim());
            start = at + separator.len();
        }
    }
    pieces.push(text[start..].trim());
    pieces
}

/// Semicolons leave commas to the numbers, and so does `1,000, 2,000`. Beside a decimal comma, so
/// does any space between the items.
pub fn items(text: &str, decimal: Decimal) -> Vec<&str> {
    let spaced = split(text, &[", "]);
    let thousands = |piece: &&str| {
        split(piece, &[","])[1..]
            .iter()
            .all(|group| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit()))
    };
    match split(text, &[";"]) {
        pieces if pieces.len() > 1 => pieces,
        _ if decimal == Decimal::Comma && text.contains(' ') => spaced,
        _ if spaced.len() > 1 && spaced.iter().all(thousands) => spaced,
        _ => split(text, &[","]),
    }
}

/// What is inside the bracket that a text starts with.
pub fn first_bracket(text: &str) -> &str {
    let end = depths(text).find(|(_, depth)| *depth <= 0).map_or(text.len(), |(at, _)| at);
    text.get(1..end).unwrap_or_default()
}
