//! Reads lists, sets and sequences of moves.

use super::expected::{Expected, Type};
use super::quantity::{self, without_subject};
use super::term::Term;
use super::unclear::{Read, Unclear};
use super::words::{abbreviated_word, known_word, truth};
use crate::base::diagnostic::closest;
use crate::expr::Value;
use crate::number::Decimal;

/// How many moves `1000000 red` may stand for.
const LONGEST_RUN: usize = 10_000;

pub fn read(text: &str, expected: &Expected, like: Option<&Value>) -> Read<Term> {
    let is_set = expected.kind == Type::Set || matches!(like, Some(Value::Set(_)));
    // `x in {1, 2}`
    let text = text
        .split_once(" in {")
        .filter(|(name, _)| is_set && name.chars().count() == 1)
        .map_or(text, |(name, _)| &text[name.len() + 4..]);
    let text = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')).unwrap_or(text);
    let text = match (text.split_once('='), like) {
        // `(x, y) = (3, 2)`
        (Some((names, values)), _)
            if unbracketed(names.trim()).is_some() && !names.contains(|c: char| c.is_ascii_digit()) =>
        {
            values.trim()
        }
        (_, Some(Value::Position(position))) => {
            text.strip_prefix(position.shape.name.as_str()).filter(|rest| rest.starts_with('(')).unwrap_or(text)
        }
        _ if text.matches('=').count() == 1 => without_subject(text),
        _ => text,
    };
    if ["none", "no solution", "no solutions", "empty", "empty set", "the empty set", "nothing"]
        .contains(&text.to_lowercase().as_str())
        && known_word(text, expected).is_none()
    {
        return Ok(if is_set { Term::Set(Vec::new()) } else { Term::List(Vec::new()) });
    }
    group(text, is_set, expected, like)
}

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

/// Cuts at each of some separators that stands outside all brackets.
pub fn split<'a>(text: &'a str, separators: &[&str]) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for (at, _) in depths(text).filter(|(_, depth)| *depth == 0) {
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

/// The key's item that shows what shape the item at an index should have.
fn item_like(like: Option<&Value>, index: usize) -> Option<Value> {
    let list = match like? {
        Value::Position(position) if position.state.len() == 1 && position.state.at(0).items().is_some() => {
            return item_like(Some(&position.state.at(0)), index);
        }
        Value::Position(position) => &position.state,
        other => other.items()?,
    };
    (!list.is_empty()).then(|| list.at(index.min(list.len() - 1)))
}

fn is_group(value: &Value) -> bool {
    matches!(value, Value::List(_) | Value::Set(_) | Value::Position(_))
}

fn group(text: &str, is_set: bool, expected: &Expected, like: Option<&Value>) -> Read<Term> {
    let is_nested = item_like(like, 0).is_some_and(|item| is_group(&item));
    let inner = match unbracketed(text) {
        Some(inner) if is_nested && is_lone_item(text, inner, expected) => text,
        Some(inner) => inner,
        None => text,
    };
    let joints: &[&str] =
        if is_set { &[" and ", " or ", " & "] } else { &["->", " and then ", " then ", " and ", " & "] };
    let spaced: Vec<String> = items(inner, expected.decimal).into_iter().map(|item| format!(" {item}")).collect();
    let mut pieces: Vec<&str> =
        spaced.iter().flat_map(|item| split(item, joints)).filter(|piece| !piece.is_empty()).collect();
    let is_list_of_groups = is_nested && !is_set && matches!(like, Some(Value::List(_)));
    if let [only] = pieces[..]
        && !is_list_of_groups
        && only.split(' ').all(|number| number.trim_start_matches('-').parse::<u64>().is_ok())
    {
        pieces = only.split(' ').collect();
    }
    if is_set && expected.decimal == Decimal::Comma && pieces.len() == 2 && !inner.contains([' ', ';']) {
        return Err(Unclear::DecimalOrSeparator);
    }
    if !is_set && matches!(pieces[..], [only] if joins_numbers(only)) {
        return Err(Unclear::OneValueOrSeveral);
    }
    if pieces.len() > 1 && pieces.iter().any(|piece| may_be_thousands(piece)) {
        return Err(Unclear::ThousandsOrSeparator);
    }
    if is_set {
        return set_members(&pieces, expected, like).map(Term::Set);
    }
    let names = pieces.iter().filter_map(|piece| Some(piece.split_once('=')?.0));
    if !names.is_sorted() {
        return Err(Unclear::NamedOutOfOrder);
    }
    list_items(&pieces, expected, like).map(Term::List)
}

/// In a list of pairs, a lone `(1, 2)` is one pair. `inner` is the text without its brackets.
fn is_lone_item(text: &str, inner: &str, expected: &Expected) -> bool {
    expected.words.is_empty()
        && !text.starts_with('{')
        && !inner.contains(['(', '[', '{'])
        && items(inner, expected.decimal).len() > 1
}

/// `3-4` or `1+2+5`.
fn joins_numbers(piece: &str) -> bool {
    piece.split(['+', '-']).filter(|number| number.trim().parse::<u64>().is_ok()).count() > 1
}

/// The `050` of `1,050`.
fn may_be_thousands(piece: &str) -> bool {
    piece.len() == 3 && piece.starts_with('0') && piece.parse::<u8>().is_ok()
}

fn set_members(pieces: &[&str], expected: &Expected, like: Option<&Value>) -> Read<Vec<Term>> {
    let mut members = Vec::new();
    for piece in pieces {
        let like = item_like(like, members.len());
        if piece.contains('±') {
            members.push(item(&piece.replace('±', "+"), expected, like.as_ref())?);
            members.push(item(&piece.replace('±', "-"), expected, like.as_ref())?);
        } else if pieces.len() == 1 && matches!(like, Some(Value::Text(_))) {
            return Err(Unclear::UnknownText((*piece).into()));
        } else {
            members.push(item(piece, expected, like.as_ref())?);
        }
    }
    Ok(members)
}

fn list_items(pieces: &[&str], expected: &Expected, like: Option<&Value>) -> Read<Vec<Term>> {
    let key_items = like.and_then(|like| like.items()?.stored()).unwrap_or_default();
    let mut terms = Vec::new();
    for piece in pieces {
        let like = item_like(like, terms.len());
        let wants_word = matches!(like, Some(Value::Text(_)));
        if wants_word && let Some(run) = run_of_words(piece, expected, key_items) {
            terms.extend(run.into_iter().map(|word| Term::Value(Value::text(word))));
        } else if wants_word && pieces.len() == 1 {
            return Err(Unclear::UnknownText((*piece).into()));
        } else {
            terms.push(item(piece, expected, like.as_ref())?);
        }
    }
    Ok(terms)
}

fn item(text: &str, expected: &Expected, like: Option<&Value>) -> Read<Term> {
    let word = |word: &str| Term::Value(Value::text(word));
    let wants_number = matches!(like, Some(Value::Number(_)));
    if !wants_number && let Some(known) = abbreviated_word(text, expected) {
        return Ok(word(known));
    }
    if let Some(inner) = unbracketed(text)
        && (like.is_some_and(is_group) || items(inner, expected.decimal).len() > 1)
    {
        let is_set = matches!(like, Some(Value::Set(_)));
        let like = like.filter(|like| is_group(like) && !starts_with_word(like));
        return group(&format!("({inner})"), is_set, expected, like);
    }
    if let Some(Value::Bool(_)) = like {
        return truth(text, expected).map(|truth| Term::Value(Value::Bool(truth)));
    }
    // A move with its values: `take 2`, `pour(0, 1)`.
    let (name, values) = text.split_at(text.find(|c: char| c == '(' || c == '-' || c.is_ascii_digit()).unwrap_or(0));
    if !name.is_empty()
        && let Some(known) = abbreviated_word(name.trim(), expected)
    {
        let values = group(values, false, expected, None)?;
        return Ok(Term::List(std::iter::once(word(known)).chain(values.parts().iter().cloned()).collect()));
    }
    let bare = text.trim_matches(['\'', '"']);
    match quantity::read(text, expected) {
        Err(_) if is_other_word(bare, expected) => Ok(word(bare)),
        read => read,
    }
}

/// A word that is plainly none of those expected, and no slip for one.
fn is_other_word(text: &str, expected: &Expected) -> bool {
    !expected.words.is_empty()
        && text.len() > 2
        && text.chars().all(char::is_alphabetic)
        && !["all", "rest", "etc", "first", "last", "finally", "next"].contains(&text.to_lowercase().as_str())
        && closest(text, expected.words.iter().map(|(word, _)| word)).is_none()
}

/// A move with values, whose items follow no one shape.
fn starts_with_word(value: &Value) -> bool {
    item_like(Some(value), 0).is_some_and(|first| matches!(first, Value::Text(_)))
}

/// The "cards" of "3 red cards": a noun that the question uses straight after one of the words.
fn is_counted_thing(token: &str, expected: &Expected) -> bool {
    let thing = token.strip_suffix('s').unwrap_or(token).to_lowercase();
    thing.len() > 3
        && abbreviated_word(token, expected).is_none()
        && expected.words.iter().any(|(word, _)| expected.question.contains(&format!("{word} {thing}")))
}

/// `red white`, `RRWB`, `3 red`, `red x3` or `2R 3W`. A word that stands alone among `key_items`
/// takes no values, so `red 3` is a count too.
fn run_of_words(text: &str, expected: &Expected, key_items: &[Value]) -> Option<Vec<String>> {
    if let Some(word) = abbreviated_word(text, expected) {
        return Some(vec![word.clone()]);
    }
    let counts_first = text.starts_with(|first: char| first.is_ascii_digit());
    let mut run: Vec<String> = Vec::new();
    let mut count: Option<usize> = None;
    let mut rest = text;
    while !rest.is_empty() {
        let is_digit = rest.starts_with(|first: char| first.is_ascii_digit());
        let token;
        (token, rest) = rest.split_at(
            rest.find(|c: char| if is_digit { !c.is_ascii_digit() } else { !c.is_alphabetic() && c != '_' })
                .unwrap_or(rest.len()),
        );
        let times = ["x", "times"].contains(&token) && abbreviated_word(token, expected).is_none();
        let marked = text[..text.len() - rest.len() - token.len()].trim_end().ends_with(['x', '*', '^'])
            || (is_digit && !counts_first && run.last().is_some_and(|word| key_items.contains(&Value::text(word))));
        match token.parse::<usize>() {
            Ok(1..=LONGEST_RUN) if counts_first && count.is_none() => count = token.parse().ok(),
            Ok(more @ 1..=LONGEST_RUN) if marked => run.extend(vec![run.last()?.clone(); more - 1]),
            _ if is_digit || token.is_empty() || run.len() > 10 * LONGEST_RUN => return None,
            _ if times => {}
            _ if !run.is_empty() && count.is_none() && is_counted_thing(token, expected) => {}
            _ => match abbreviated_word(token, expected) {
                Some(word) => run.extend(vec![word.clone(); count.take().unwrap_or(1)]),
                None if count.is_some() => return None,
                None => run.extend(
                    token
                        .chars()
                        .map(|initial| abbreviated_word(&initial.to_string(), expected).cloned())
                        .collect::<Option<Vec<_>>>()?,
                ),
            },
        }
        rest = rest.trim_start_matches([' ', '*', '^', '-', '>', '(', ')', ':']);
    }
    count.is_none().then_some(run)
}
