//! Carries exact values into Tera and back.
//!
//! Whole numbers, truth values, text and lists become Tera's own. Anything else becomes a map
//! that names the value, so that Tera's floating-point arithmetic refuses it. Tera's filters must
//! be `'static`, so what they need of the current rendering is kept per thread.

use std::cell::RefCell;

use hashbrown::HashMap;
use tera::{Map, TeraResult};

use crate::base::diagnostic::{Diagnostic, grouped};
use crate::expr::print::Printed;
use crate::expr::{Person, Value};
use crate::language::Voice;
use crate::number::Rational;
use crate::text::pieces::{Piece, is_reserved, split_tokens, token};

/// Separates a message from its hint on the way through Tera.
pub const HINT: char = '\u{fdd4}';
pub const TOO_MUCH: &str = "this text takes more than";
/// The key under which a map names its value.
const EXACT: &str = "\u{fdd3}";
const MOST_WORK: usize = 1_000_000;

#[derive(Default)]
struct Rendering {
    pieces: Vec<Piece>,
    exact: HashMap<String, Piece>,
    /// By the names that they were given under.
    choices: HashMap<String, Piece>,
    work: usize,
    voice: Voice,
}

thread_local! {
    static CURRENT: RefCell<Rendering> = RefCell::default();
}

/// Runs a rendering, and returns with its result the pieces that its tokens stand for.
pub fn rendering<T>(voice: &Voice, render: impl FnOnce() -> T) -> (T, Vec<Piece>) {
    CURRENT.with_borrow_mut(|current| current.voice = voice.clone());
    let result = render();
    (result, CURRENT.take().pieces)
}

pub fn voice() -> Voice {
    CURRENT.with_borrow(|current| current.voice.clone())
}

pub fn spend(work: usize) -> TeraResult<()> {
    let spent = CURRENT.with_borrow_mut(|current| {
        current.work = current.work.saturating_add(work);
        current.work
    });
    if spent > MOST_WORK {
        Err(tera::Error::message(format!("{TOO_MUCH} {} steps to write", grouped(MOST_WORK))))
    } else {
        Ok(())
    }
}

pub fn refuse(message: impl std::fmt::Display, hint: &str) -> tera::Error {
    tera::Error::message(format!("{message}{HINT}{hint}"))
}

impl From<Diagnostic> for tera::Error {
    fn from(error: Diagnostic) -> Self {
        refuse(error.message(), "check what this tag is given")
    }
}

/// The token for a piece.
pub fn keep(piece: Piece) -> TeraResult<String> {
    spend(if let Piece::Value(value) = &piece { 1 + (value.bytes() / 16) as usize } else { 1 })?;
    Ok(CURRENT.with_borrow_mut(|current| {
        current.pieces.push(piece);
        token(current.pieces.len() - 1)
    }))
}

/// A value that a template is given under a name.
pub fn named(name: &str, piece: &Piece) -> TeraResult<tera::Value> {
    if matches!(piece, Piece::Choice { .. }) {
        CURRENT.with_borrow_mut(|current| current.choices.insert(name.into(), piece.clone()));
    }
    to_tera(piece)
}

/// Prints a tag's value. If the tag is only the name of a choice, that is its words.
pub fn print_tag(value: &tera::Value, name: Option<&str>) -> TeraResult<String> {
    let choice = name.and_then(|name| CURRENT.with_borrow(|current| current.choices.get(name).cloned()));
    choice.map_or_else(|| print(value), keep)
}

pub fn to_tera(piece: &Piece) -> TeraResult<tera::Value> {
    match piece {
        Piece::Value(value) => value_to_tera(value),
        Piece::Formula(Printed { text, .. }) | Piece::Digits(text) => {
            Ok(exact(format!("${text}"), piece.clone(), Map::new()))
        }
        Piece::Choice { letter, .. } => Ok(letter.as_str().into()),
    }
}

pub fn value_to_tera(value: &Value) -> TeraResult<tera::Value> {
    spend(1)?;
    let mut fields = Map::new();
    match value {
        Value::Bool(truth) => return Ok((*truth).into()),
        Value::Text(text) => return Ok(text.replace(is_reserved, "\u{fffd}").into()),
        Value::List(list) => {
            return Ok(list.iter().map(|item| value_to_tera(&item)).collect::<TeraResult<Vec<_>>>()?.into());
        }
        Value::Number(number) if number.is_integer() => {
            if let Ok(whole) = i128::try_from(value.as_integer()?.numerator()) {
                return Ok(whole.into());
            }
        }
        Value::Position(position) => {
            for (name, part) in position.shape.fields.iter().zip(position.state.iter()) {
                fields.insert(name.clone().into(), value_to_tera(&part)?);
            }
        }
        Value::Person(person) => {
            let words = std::iter::once(person.name).chain(voice().pronouns(person));
            fields.extend(Person::FIELDS.into_iter().zip(words).map(|(name, text)| (name.into(), text.into())));
            fields.insert("she".into(), person.she.into());
        }
        _ => {}
    }
    Ok(exact(value.to_string(), Piece::Value(value.clone()), fields))
}

fn exact(name: String, piece: Piece, mut fields: Map) -> tera::Value {
    fields.insert(EXACT.into(), name.as_str().into());
    CURRENT.with_borrow_mut(|current| current.exact.insert(name, piece));
    fields.into()
}

pub fn piece(value: &tera::Value) -> TeraResult<Piece> {
    let name = value.as_map().and_then(|map| map.get(&tera::value::Key::Str(EXACT))).and_then(tera::Value::as_str);
    if let Some(piece) = name.and_then(|name| CURRENT.with_borrow(|current| current.exact.get(name).cloned())) {
        return Ok(piece);
    }
    Ok(Piece::Value(if let Some(items) = value.as_array() {
        Value::list(items.iter().map(from_tera).collect::<TeraResult<Vec<_>>>()?)
    } else if let Some(text) = value.as_str() {
        if text.contains(EXACT) || text.contains(&EXACT.escape_debug().to_string()) {
            return Err(refuse(
                "`~` and text filters take words and whole numbers only",
                "give each value its own `{{ }}`",
            ));
        }
        Value::text(text)
    } else if let Some(truth) = value.as_bool() {
        Value::Bool(truth)
    } else if !value.is_f64()
        && let Some(whole) = value.as_i128()
    {
        Rational::new(whole, 1u8).into()
    } else {
        return Err(refuse("there is no such value to print", "check the name after the dot, or the index"));
    }))
}

pub fn from_tera(value: &tera::Value) -> TeraResult<Value> {
    match piece(value)? {
        Piece::Value(value) => Ok(value),
        _ => Err(refuse("a formula can only be printed", "give it its own `{{ }}`")),
    }
}

/// A value as text that holds tokens for all that is not words.
pub fn tokens(value: &tera::Value) -> TeraResult<String> {
    match piece(value)? {
        Piece::Value(Value::Text(text)) => spend(text.len() / 16).map(|()| voice().word(&text)),
        Piece::Value(Value::Person(person)) => Ok(voice().word(person.name)),
        Piece::Value(value) => keep(Piece::Value(voice().value(&value))),
        other => keep(other),
    }
}

/// Turns words into tokens too, so that they are never read as Markdown or maths.
pub fn print(value: &tera::Value) -> TeraResult<String> {
    let text = tokens(value)?;
    if value.is_string() && value.is_safe() {
        return Ok(text);
    }
    split_tokens(&text).map(|part| part.map(token).or_else(|words| keep(Piece::Value(Value::text(words))))).collect()
}
