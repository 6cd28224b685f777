//! What a template substitutes, and the tokens that stand for it in the meantime.

use crate::base::document::{Inline, plain};
use crate::expr::print::{self, Level, Notation, Printed, escape_latex};
use crate::expr::{Shape, Value};

/// What groups thousands beside a decimal comma.
pub const THIN_SPACE: char = '\u{202f}';

/// Unicode sets these aside for a program's own use. Users' text is cleared of them.
pub const OPEN: char = '\u{fdd0}';
pub const CLOSE: char = '\u{fdd1}';
/// Starts a note of where a maths delimiter stands in the template; `CLOSE` ends it.
pub const ORIGIN: char = '\u{fdd2}';

pub fn is_reserved(c: char) -> bool {
    ('\u{fdd0}'..='\u{fddf}').contains(&c)
}

pub fn token(index: usize) -> String {
    format!("{OPEN}{index}{CLOSE}")
}

/// The number in a token or note that starts `text`, and the text after it.
pub fn read_token(text: &str, opener: char) -> Option<(usize, &str)> {
    let (digits, rest) = text.strip_prefix(opener)?.split_once(CLOSE)?;
    Some((digits.parse().ok()?, rest))
}

/// Cuts text into its plain stretches (`Err`) and the numbers of its tokens (`Ok`).
pub fn split_tokens(mut text: &str) -> impl Iterator<Item = Result<usize, &str>> {
    std::iter::from_fn(move || {
        if let Some((index, rest)) = read_token(text, OPEN) {
            text = rest;
            return Some(Ok(index));
        }
        let first = text.chars().next()?.len_utf8();
        let plain;
        (plain, text) = text.split_at(text[first..].find(OPEN).map_or(text.len(), |next| first + next));
        Some(Err(plain))
    })
}

#[derive(Clone, Debug)]
pub enum Piece {
    Value(Value),
    Formula(Printed),
    /// A number already written out, such as `-1,200.50` or `$3.00`.
    Digits(String),
    /// One of the author's options. A template compares its letter, and prints its words.
    Choice {
        letter: String,
        words: Vec<Inline>,
    },
}

impl Piece {
    pub(super) fn in_maths(&self) -> Printed {
        match self {
            Self::Value(value) => print::latex(value),
            Self::Formula(printed) => printed.clone(),
            Self::Choice { words, .. } => {
                let latex = |inline: &Inline| match inline {
                    Inline::Maths(latex) | Inline::Display(latex) => latex.clone(),
                    other => format!("\\text{{{}}}", escape_latex(&plain(std::slice::from_ref(other)))),
                };
                Printed::new(words.iter().map(latex).collect::<String>(), Level::Condition)
            }
            Self::Digits(digits) => {
                let character = |c: char| match c {
                    ',' => "{,}".into(),
                    THIN_SPACE => "\\,".into(),
                    '$' | '%' => format!("\\{c}"),
                    '0'..='9' | '.' | '-' => c.to_string(),
                    _ => format!("\\text{{{}}}", escape_latex(&c.to_string())),
                };
                Printed::new(digits.chars().map(character).collect::<String>(), Level::Atom)
            }
        }
    }

    /// How it stands in code.
    pub(super) fn typed(&self) -> String {
        match self {
            Self::Value(value) => print::typed(value),
            Self::Formula(Printed { text, .. }) | Self::Digits(text) => text.clone(),
            Self::Choice { words, .. } => plain(words),
        }
    }

    /// How it stands among words: as text where that looks the same, and as maths elsewhere.
    pub fn in_words(&self) -> Vec<Inline> {
        match self {
            Self::Value(Value::Pattern(pattern)) => {
                let inline = |(is_maths, text)| if is_maths { Inline::Maths(text) } else { Inline::Text(text) };
                print::pattern_phrases(pattern, Notation::Latex).into_iter().map(inline).collect()
            }
            Self::Choice { words, .. } => words.clone(),
            Self::Value(value) if is_plain(value) => vec![Inline::Text(print::typed(value))],
            Self::Digits(digits) if !digits.starts_with('-') => vec![Inline::Text(digits.clone())],
            _ => vec![Inline::Maths(self.in_maths().text)],
        }
    }
}

fn is_plain(value: &Value) -> bool {
    match value {
        Value::Number(number) => number
            .rational()
            .is_some_and(|own| (own.is_integer() || own.printed_places().is_some()) && !own.is_negative()),
        Value::Text(_) | Value::Bool(_) | Value::Person(_) => true,
        Value::List(list) if list.stored().is_none() => list.iter().take(1).all(|first| is_plain(&first)),
        Value::List(list) => list.iter().all(|item| is_plain(&item)),
        Value::Position(position) => position.state.iter().all(|item| is_plain(&item)),
        Value::Set(_) | Value::Intervals(_) | Value::Pattern(_) | Value::Formula(_) | Value::Relation(_) => false,
        Value::Compound(compound) => matches!(compound.shape, Shape::Time(_)),
    }
}
