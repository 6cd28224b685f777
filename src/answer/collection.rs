//! Reads lists, sets, vectors, matrices and sequences of moves.

use super::brackets::{items, split, unbracketed};
use super::expected::{Ambiguity, Expected, Type};
use super::moves::run_of_words;
use super::unclear::{Read, Unclear};
use super::words::{abbreviated_word, known_word, says_none, truth};
use super::{equation, formula, notations, subject, working};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::closest;
use crate::expr::{Shape, Value};
use crate::number::Decimal;

pub fn read(text: &str, expected: &Expected, like: Option<&Value>) -> Read<Value> {
    let is_set = expected.kind == Type::Set || matches!(like, Some(Value::Set(_)));
    // `x in {1, 2}`
    let text = text
        .split_once(" in {")
        .filter(|(name, _)| is_set && name.chars().count() == 1)
        .map_or(text, |(name, _)| &text[name.len() + 4..]);
    let text = match (text.split_once('='), like) {
        _ if has_equations(like) => text,
        // `(x, y) = (3, 2)`
        (Some((names, values)), _) if let Some(names) = subject::tuple(names) => {
            let values = group(values.trim(), is_set, expected, like)?;
            let Value::List(list) = &values else { return Ok(values) };
            return subject::in_order(&names, list.iter().collect(), expected).map(Value::list);
        }
        (_, Some(Value::Position(position))) => {
            text.strip_prefix(position.shape.name.as_str()).filter(|rest| rest.starts_with('(')).unwrap_or(text)
        }
        (None, Some(Value::List(_))) if expected.words.is_empty() => without_point_name(text),
        _ if text.matches('=').count() == 1 => subject::removed(text, expected)?,
        _ => text,
    };
    let text = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')).unwrap_or(text);
    if says_none(text) && known_word(text, expected).is_none() {
        return Ok(if is_set { Value::set(Vec::new()) } else { Value::list([]) });
    } else if expected.ambiguity == Some(Ambiguity::Interval)
        && (text.starts_with(['[', ']']) || text.ends_with([']', '[']))
    {
        return Err(Unclear::PairOrInterval);
    } else if !is_set
        && text.contains(':')
        && expected.words.is_empty()
        && !matches!(item_like(like, 0), Some(Value::Compound(_)))
    {
        return notations::ratio_terms(text, expected).map(Value::list);
    }
    group(text, is_set, expected, like)
}

/// `A'(-1, 2)` without its `A'`.
fn without_point_name(text: &str) -> &str {
    let point =
        text.strip_prefix(|first: char| first.is_ascii_uppercase()).map(|rest| rest.trim_start_matches(['\'', ' ']));
    point.filter(|point| unbracketed(point).is_some()).unwrap_or(text)
}

/// `2i - j` as `(2, -1)`.
fn from_unit_vectors(text: &str, length: usize) -> Option<String> {
    let units = ['i', 'j', 'k'].get(..length)?;
    let mut components = vec![None; length];
    let text = text.replace('-', "+-");
    for term in split(&text, &["+"]).into_iter().filter(|term| !term.is_empty()) {
        let index = units.iter().position(|unit| term.ends_with(*unit))?;
        let factor = term[..term.len() - 1].trim_end_matches([' ', '*']).replace("+-", "-");
        let factor = if ["", "-"].contains(&factor.as_str()) { format!("{factor}1") } else { factor };
        if components[index].replace(factor).is_some() {
            return None;
        }
    }
    Some(format!("({})", Vec::from_iter(components.iter().map(|own| own.as_deref().unwrap_or("0"))).join(", ")))
}

/// Where the bracket of `2(1, 3)` opens.
fn bracket_after_scalar(text: &str) -> Option<usize> {
    if text.starts_with('<') || split(text, &[",", ";"]).len() != 1 {
        return None;
    }
    let is_one_group =
        |start: &usize| *start > 0 && unbracketed(&text[*start..]).is_some_and(|inner| inner.contains([',', ';']));
    text.match_indices(['(', '[']).map(|(at, _)| at).take(20).find(is_one_group)
}

/// A vector, or a matrix, with perhaps a number before its bracket.
pub fn array(text: &str, shape: &Shape, expected: &Expected, like: Option<&Value>) -> Read<Value> {
    let text = subject::removed(text, expected)?;
    let is_vector = *shape == Shape::Vector;
    let components = match like.and_then(Value::items) {
        Some(items) if is_vector => from_unit_vectors(text, items.len()),
        _ => None,
    };
    let text = components.as_deref().unwrap_or(text);
    let start = bracket_after_scalar(text);
    let (scalar, text) = text.split_at(start.unwrap_or(0));
    let like = like.and_then(Value::items).map(|items| Value::List(items.clone()));
    // `[1 2; 3 4]`
    let rows = unbracketed(text)
        .map(|inner| split(inner, &[";"]))
        .filter(|rows| *shape == Shape::Matrix && rows.len() > 1 && !text[1..].contains(['[', '(']));
    let with_commas = |row: &str| if row.contains(',') { row.to_owned() } else { row.replace(' ', ", ") };
    let text = rows.map_or(text.to_owned(), |rows| {
        format!("[[{}]]", Vec::from_iter(rows.into_iter().map(with_commas)).join("], ["))
    });
    let mut entries = read(&text, expected, if is_vector { like.as_ref() } else { None })?;
    if start.is_some() {
        let scalar = formula::parse(scalar.trim().trim_end_matches('*'), expected)?;
        // Books take a common denominator out of a matrix. Any other product is yet to be worked out.
        let is_denominator = scalar.rational().is_some_and(|scalar| scalar.abs().numerator().is_one());
        let budget = Budget::new(Limits::TYPED);
        let scaled = entries.try_map(&mut |entry| {
            let product = scalar.clone() * entry.as_formula()?;
            Ok(Value::Formula(if is_denominator && entry.as_formula()?.whole().is_some() {
                product.textbook(&budget)?
            } else {
                product
            }))
        });
        entries = scaled.map_err(|error| Unclear::NotWorkedOut(error.message().into()))?;
    }
    let mut entries: Vec<Value> = entries.items().map_or(Vec::new(), |items| items.iter().collect());
    let is_flat = entries.iter().all(|entry| entry.items().is_none());
    match shape {
        Shape::Matrix if is_flat && like.as_ref().and_then(Value::items).is_some_and(|rows| rows.len() == 1) => {
            entries = vec![Value::list(entries)]
        }
        Shape::Matrix => {
            entries =
                entries.into_iter().map(|row| if row.items().is_some() { row } else { Value::list([row]) }).collect()
        }
        _ => {}
    }
    Ok(Value::compound(shape.clone(), entries))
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

fn has_equations(like: Option<&Value>) -> bool {
    matches!(item_like(like, 0), Some(Value::Relation(_)))
}

fn is_group(value: &Value) -> bool {
    matches!(value, Value::List(_) | Value::Set(_) | Value::Position(_)) || value.shape() == Some(&Shape::Vector)
}

fn group(text: &str, is_set: bool, expected: &Expected, like: Option<&Value>) -> Read<Value> {
    let is_nested = item_like(like, 0).is_some_and(|item| is_group(&item));
    let inner = match unbracketed(text) {
        Some(inner) if is_nested && is_lone_item(text, inner, expected) => text,
        Some(inner) => inner,
        None => text,
    };
    let joints: &[&str] =
        if is_set { &[" and ", " or ", " & "] } else { &["->", " and then ", " then ", " and ", " & "] };
    // `34,5 and 145,5` may be two numbers or four.
    let joined = split(inner, joints);
    let has_bare_comma = |piece: &&str| matches!(split(piece, &[","])[..], [_, _]) && !piece.contains(", ");
    if expected.decimal == Decimal::Point && !is_nested && joined.len() > 1 && joined.iter().all(has_bare_comma) {
        return Err(Unclear::DecimalOrSeparator);
    }
    let spaced: Vec<String> = items(inner, expected.decimal).into_iter().map(|item| format!(" {item}")).collect();
    let mut pieces: Vec<&str> =
        spaced.iter().flat_map(|item| split(item, joints)).filter(|piece| !piece.is_empty()).collect();
    if let Some(sign) = like.and_then(sign_of_order).filter(|sign| inner.contains(sign)) {
        pieces = split(inner, &[sign]);
    }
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
        // `x = 2, y = -5` is no set of roots.
        let mut letters = pieces
            .iter()
            .filter_map(|piece| subject::parted(piece)?.0.chars().next())
            .map(|first| first.to_ascii_lowercase());
        if let Some(first) = letters.next()
            && let Some(other) = letters.find(|other| *other != first)
            && !has_equations(like)
        {
            return Err(Unclear::OtherSubject(other.to_string().into()));
        }
        return set_members(&pieces, expected, like).map(Value::set);
    }
    let names = Vec::from_iter(pieces.iter().filter_map(|piece| Some(piece.split_once('=')?.0.trim())));
    if names.len() > 1 && !has_equations(like) {
        pieces = subject::in_order(&names, pieces, expected)?;
    }
    list_items(&pieces, expected, like).map(Value::list)
}

/// What may stand between three or more numbers that are in order of size.
fn sign_of_order(key: &Value) -> Option<&'static str> {
    let Value::List(items) = key else { return None };
    let numbers = items.stored()?;
    if numbers.len() < 3 || numbers.iter().any(|item| !matches!(item, Value::Number(_))) {
        return None;
    }
    let is_rising = numbers.is_sorted_by(|a, b| a < b).then_some("<");
    is_rising.or(numbers.is_sorted_by(|a, b| a > b).then_some(">"))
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

fn set_members(pieces: &[&str], expected: &Expected, like: Option<&Value>) -> Read<Vec<Value>> {
    let mut members = Vec::new();
    for piece in pieces {
        let like = item_like(like, members.len());
        if piece.contains(['±', '∓']) || piece.contains("+-") {
            let piece = piece.replace("+-", "±");
            members.push(item(&piece.replace('±', "+").replace('∓', "-"), expected, like.as_ref())?);
            members.push(item(&piece.replace('±', "-").replace('∓', "+"), expected, like.as_ref())?);
        } else if pieces.len() == 1 && matches!(like, Some(Value::Text(_))) {
            return Err(Unclear::UnknownText((*piece).into()));
        } else {
            members.push(item(piece, expected, like.as_ref())?);
        }
    }
    Ok(members)
}

fn list_items(pieces: &[&str], expected: &Expected, like: Option<&Value>) -> Read<Vec<Value>> {
    let key_items = like.and_then(|like| like.items()?.stored()).unwrap_or_default();
    let mut terms = Vec::new();
    for piece in pieces {
        let like = item_like(like, terms.len());
        let wants_word = matches!(like, Some(Value::Text(_)));
        if wants_word && let Some(run) = run_of_words(piece, expected, key_items) {
            terms.extend(run.into_iter().map(Value::text));
        } else if wants_word && pieces.len() == 1 {
            return Err(Unclear::UnknownText((*piece).into()));
        } else {
            terms.push(item(piece, expected, like.as_ref())?);
        }
    }
    Ok(terms)
}

fn item(text: &str, expected: &Expected, like: Option<&Value>) -> Read<Value> {
    let word = |word: &str| Value::text(word);
    match like {
        Some(Value::Relation(key)) => return equation::read(text, expected, Some(key)),
        Some(Value::Compound(key)) if matches!(key.shape, Shape::Vector | Shape::Matrix) => {
            return array(text, &key.shape, expected, like);
        }
        Some(key @ Value::Compound(_)) => return notations::read(text, Type::of(key), expected, like),
        _ => {}
    }
    let wants_number = matches!(like, Some(Value::Number(_) | Value::Formula(_)));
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
        return truth(text, expected).map(Value::Bool);
    }
    // A move with its values: `take 2`, `pour(0, 1)`.
    let (name, values) = text.split_at(text.find(|c: char| c == '(' || c == '-' || c.is_ascii_digit()).unwrap_or(0));
    if !name.is_empty()
        && let Some(known) = abbreviated_word(name.trim(), expected)
    {
        let values = group(values, false, expected, None)?;
        return Ok(Value::list(
            std::iter::once(word(known)).chain(values.items().into_iter().flat_map(|items| items.iter())),
        ));
    }
    let bare = text.trim_matches(['\'', '"']);
    match working::read(text, expected).map(Value::Formula) {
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
