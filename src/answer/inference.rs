//! Reads a key that is typed as a student would type it, and works out what kind of answer it is.

use super::brackets::{items, split, unbracketed};
use super::digits::digits;
use super::expected::{Ambiguity, Expected, Type};
use super::form::{Form, is_in_index_form};
use super::reading::{self, Reading};
use super::unclear::{Read, Unclear};
use super::{clean, intervals, lexer, notations, spoken, subject, units, words};
use crate::algebra::print::GREEK;
use crate::algebra::{Formula, Numeral};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{Result, error};
use crate::expr::{Dial, Pattern, Shape, Value};
use crate::number::Measure;

/// A pattern that is typed is known this far.
const WINDOW: std::ops::RangeInclusive<i64> = 1..=6000;

/// The key's value, and what it adds to `expected`. With no `kind`, that is inferred.
pub fn read_key(text: &str, kind: Option<Type>, expected: &Expected) -> Result<(Value, Expected)> {
    let unreadable = |why: &str| {
        let kind = kind.map_or(String::new(), |kind| format!(" as {}", kind.name()));
        error!("the key `{text}` cannot be read{kind}: {why}")
    };
    if clean::trimmed(text).is_empty() {
        return Err(unreadable("it is empty"));
    }
    let read = match kind {
        None => inferred(text, expected),
        Some(kind) => of_kind(text, kind, expected)
            .or_else(|unclear| inferred(text, expected).ok().filter(|(_, own)| is_akin(own.kind, kind)).ok_or(unclear)),
    };
    let declared = expected.variables.clone();
    let (reading, mut expected) = read.map_err(|unclear| unreadable(&unclear.to_string()))?;
    let budget = &Budget::new(Limits::DRAW);
    let value = match reading {
        Reading::Blank => return Err(unreadable("it is empty")),
        Reading::Words(text) => Value::text(text),
        Reading::Wholes(set) => Value::Pattern(Pattern::infer(set.members_within(WINDOW), WINDOW, budget)?.into()),
        Reading::Value(written) => {
            expected.style = style(&written);
            match &written {
                Value::Formula(formula)
                    if kind.is_none()
                        && is_in_index_form(formula)
                        && expected.style.is_none()
                        && expected.form.is_none() =>
                {
                    written
                }
                _ => written
                    .try_map(&mut |leaf| Value::of_formula(leaf.as_formula()?, budget))
                    .map_err(|error| unreadable(error.message()))?,
            }
        }
    };
    let found = std::mem::replace(&mut expected.variables, declared);
    let mut expected = expected.with_letters_of(&value);
    expected.variables.extend(Vec::from_iter(found.into_iter().filter(|name| !expected.has_variable(name))));
    Ok((value, expected))
}

/// A key from a template such as `{{ a }}:{{ b }}`, and its kind. That must not change from draw to
/// draw, so it is a time only where the template or the question says so, and then its 5 minutes are `05`.
pub fn with_drawn_colon(
    text: String,
    template: &str,
    kind: Option<Type>,
    expected: &Expected,
) -> (String, Option<Type>) {
    if !template.replace(' ', "").contains(":{{") || !matches!(kind, None | Some(Type::Time)) {
        return (text, kind);
    }
    let is_one_digit = |piece: &str| digits(piece) == 1;
    let pieces = text
        .split(':')
        .enumerate()
        .map(|(index, piece)| if index > 0 && is_one_digit(piece) { format!("0{piece}") } else { piece.into() });
    let padded = Vec::from_iter(pieces).join(":");
    let is_time = kind.is_some()
        || (is_about_time(expected) && !is_about_ratios(expected))
        || (text.contains(char::is_alphabetic) && notations::time(&padded).is_some());
    match is_time {
        true => (padded, Some(Type::Time)),
        false if split(&text, &[",", "="]).len() == 1 => (text, Some(Type::Ratio)),
        false => (text, None),
    }
}

fn is_about_time(expected: &Expected) -> bool {
    mentions(expected, &["time", "clock", "minute", "hour", "when"])
}

fn is_about_ratios(expected: &Expected) -> bool {
    mentions(expected, &["ratio", "odd", "scale"])
        || expected.form.is_some_and(|form| !matches!(form, Form::Any | Form::TwelveHour | Form::TwentyFourHour))
}

/// Whether a key of one kind is what someone may mean by another.
fn is_akin(found: Type, named: Type) -> bool {
    match named {
        Type::Integer | Type::Number => {
            matches!(found, Type::Number | Type::Numeral | Type::Quantity | Type::Ratio | Type::Time | Type::Remainder)
        }
        Type::List => matches!(found, Type::Vector | Type::Matrix),
        Type::Formula => !matches!(found, Type::Text | Type::Boolean),
        _ => false,
    }
}

fn style(written: &Value) -> Option<Form> {
    let formulas = Vec::from_iter(written.leaves().into_iter().filter_map(|leaf| leaf.as_formula().ok()));
    let has = |style: fn(Numeral) -> bool| {
        formulas.iter().any(|formula| formula.unsigned().numeral().is_some_and(|(_, own)| style(own)))
    };
    let is_scientific = |formula: &Formula| {
        !formula.is(0) && Form::Scientific.fits_formula(formula, None, &Budget::new(Limits::TYPED)).unwrap_or(false)
    };
    if has(|style| matches!(style, Numeral::Mixed { .. })) {
        Some(Form::MixedNumber)
    } else if has(|style| style == Numeral::Repeating) {
        Some(Form::Decimal)
    } else {
        formulas.iter().any(is_scientific).then_some(Form::Scientific)
    }
}

fn of_kind(typed: &str, kind: Type, expected: &Expected) -> Read<(Reading, Expected)> {
    let mut expected = Expected { kind, ..expected.clone() };
    if !matches!(kind, Type::Text | Type::Choice | Type::Manual | Type::Pattern | Type::Boolean) {
        let text = clean::plain(clean::trimmed(typed))?;
        let values = with_names(&text, &mut expected);
        if matches!(kind, Type::List | Type::Set) && has_words(&values) {
            let words = values
                .split(|c: char| !c.is_alphabetic() && c != '_')
                .filter(|word| !word.is_empty() && !["and", "or"].contains(word));
            expected.words = indexmap::IndexSet::<&str>::from_iter(words)
                .into_iter()
                .map(|word| (word.to_owned(), Vec::new()))
                .collect();
        } else if matches!(
            kind,
            Type::Formula | Type::Equation | Type::List | Type::Set | Type::Vector | Type::Matrix | Type::Ratio
        ) {
            add_letters(&values, &mut expected);
        }
        if kind == Type::Formula
            && expected.variables.is_empty()
            && values.split(|c: char| !c.is_alphabetic()).any(|word| word == "i")
        {
            expected.variables.push("i".into());
        }
    }
    Ok((reading::read(typed, &expected, like(typed, kind).as_ref())?, expected))
}

/// The shape of a list or set of equations.
fn like(text: &str, kind: Type) -> Option<Value> {
    let text = clean::plain(text).ok().filter(|_| matches!(kind, Type::List | Type::Set))?;
    let has_equations = pieces(&text).iter().all(|piece| is_equation(piece));
    let equation = crate::algebra::Relation {
        left: Formula::small(0),
        sign: crate::algebra::Sign::Equal,
        right: Formula::small(0),
    };
    has_equations.then(|| Value::list([Value::Relation(equation.into())]))
}

fn pieces(text: &str) -> Vec<&str> {
    split(unbracketed(text).unwrap_or(text), &[", and ", ", or ", ",", ";", " or ", " and "])
}

/// `y = 2x` is an equation, but `x = 2` and `f(x) = 2x` name their values.
fn is_equation(text: &str) -> bool {
    match subject::parted(text) {
        Some((name, value)) => {
            lexer::letters(name) == [name]
                && !lexer::letters(value).is_empty()
                && !has_words(value)
                && notations::measured(value, &Expected::default()).is_none_or(|_| !is_quantity(value, value))
        }
        None => text.contains(['=', '<', '>']),
    }
}

/// Notes the names in a key, and gives its text without them.
fn with_names(text: &str, expected: &mut Expected) -> String {
    if expected.kind == Type::Interval {
        expected.subjects = intervals::letters(text)
            .first()
            .filter(|_| text.contains(['<', '>', '=']))
            .map(|letter| letter.to_string())
            .into_iter()
            .collect();
        return text.into();
    } else if let Some((names, values)) =
        text.split_once('=').and_then(|(names, values)| Some((subject::tuple(names)?, values)))
    {
        expected.subjects = names.into_iter().map(String::from).collect();
        return values.into();
    }
    let is_group = matches!(expected.kind, Type::List | Type::Set);
    let pieces = if is_group { pieces(text) } else { vec![text] };
    if expected.kind == Type::Equation || (is_group && pieces.iter().all(|piece| is_equation(piece))) {
        return pieces.join(",");
    }
    let parted = Vec::from_iter(pieces.into_iter().map(|piece| subject::parted(piece).unwrap_or(("", piece))));
    expected.subjects = parted.iter().filter(|(name, _)| !name.is_empty()).map(|(name, _)| name.to_string()).collect();
    expected.subjects.dedup();
    Vec::from_iter(parted.iter().map(|(_, value)| *value)).join(",")
}

fn add_letters(text: &str, expected: &mut Expected) {
    let mut rest = text.replace(" in {", " {");
    expected.variables.iter().filter(|name| name.len() > 1).for_each(|name| rest = rest.replace(name.as_str(), " "));
    let letters = lexer::letters(&rest).into_iter().filter(|name| !expected.has_variable(name));
    expected.variables.extend(Vec::from_iter(letters));
}

/// Whether some of its letters spell a word, and not a product such as `lwh` or `abc`.
fn has_words(text: &str) -> bool {
    let is_word = |run: &&str| {
        let letters = lexer::letters(run);
        let is_in_order = run.as_bytes().windows(2).all(|pair| pair[0].wrapping_add(1) == pair[1]);
        let has_name = GREEK.iter().any(|name| run.contains(name) && run.len() <= name.len() + 2)
            || (1..run.len()).any(|at| run.get(at..).is_some_and(lexer::is_function));
        let is_call = (2..run.len()).any(|end| {
            run.get(..end).is_some_and(lexer::is_function) && run[end..].chars().all(|c| "xyzθ".contains(c))
        });
        let is_attached = text.split_once(run).is_some_and(|(before, after)| {
            before.ends_with(|c: char| c.is_ascii_digit() || "+*/^".contains(c))
                || after.starts_with(['^', '+', '*', '/'])
        });
        let has_vowel = run.to_lowercase().contains(['a', 'e', 'i', 'o', 'u']);
        run.len() > 2
            && !letters.is_empty()
            && has_vowel
            && !is_in_order
            && !has_name
            && !is_call
            && !(is_attached && run.len() < 5)
            && *run != "and"
    };
    text.split(|c: char| !c.is_alphabetic()).any(|run| is_word(&run))
}

/// `2.5 m` is a length, but `2m` is a formula.
fn is_quantity(text: &str, typed: &str) -> bool {
    units::cuts(text).any(|(amount, unit)| {
        let is_apart = text[amount.len()..].starts_with(' ')
            && (amount.ends_with(|last: char| last.is_ascii_digit())
                || typed.contains(['\\', '√'])
                || amount.ends_with(')'));
        let first = unit.split(|c: char| !c.is_alphabetic()).next().unwrap_or(unit);
        let is_spelled = first.len() > 1
            || unit.starts_with('°')
            || (is_apart
                && (!typed.contains('\\')
                    || typed.contains("\\text")
                    || typed.contains("\\m")
                    || typed.contains("\\,")));
        Measure::read(unit).is_some()
            && is_spelled
            && (lexer::letters(amount).is_empty()
                || units::cuts(amount).count() == 1
                    && units::cuts(amount).any(|(_, larger)| larger.ends_with(|c: char| c.is_ascii_digit())))
    })
}

fn mentions(expected: &Expected, words: &[&str]) -> bool {
    expected
        .question
        .split(|c: char| !c.is_alphabetic())
        .any(|word| words.contains(&word.strip_suffix('s').unwrap_or(word)))
}

/// Tries each kind that the key looks like, most particular first.
fn inferred(typed: &str, expected: &Expected) -> Read<(Reading, Expected)> {
    let typed = clean::trimmed(typed);
    let as_text = || of_kind(typed, Type::Text, expected);
    let text = clean::plain(typed)
        .or_else(|unclear| if typed.starts_with("\\overline") { Ok(String::new()) } else { Err(unclear) })?;
    let is_label = unbracketed(&text).unwrap_or(&text).len() == 1
        && text.contains(|c: char| c.is_ascii_uppercase())
        && expected.variables.is_empty();
    let is_set_as_text = typed.starts_with("\\text") && !text.contains(|c: char| c.is_ascii_digit());
    if ["yes", "no", "true", "false"].contains(&text.to_lowercase().as_str()) {
        return of_kind(typed, Type::Boolean, expected);
    } else if words::says_none(&text) {
        return Ok((Reading::Value(Value::set(Vec::new())), Expected { kind: Type::Set, ..expected.clone() }));
    } else if text.is_empty() || is_label || is_set_as_text || words::sign(&text).is_some() {
        return as_text();
    }
    let mut first_doubt = None;
    for (kind, ambiguity) in kinds(&text, typed, expected) {
        let own = Expected { ambiguity, unit: expected.unit.clone().or_else(|| unit(&text, kind)), ..expected.clone() };
        match of_kind(typed, kind, &own) {
            Ok((Reading::Value(value), _))
                if Type::of(&value) != kind && matches!(kind, Type::Remainder | Type::Quantity | Type::Ratio) => {}
            Ok(read) => return Ok(read),
            Err(unclear) => first_doubt = first_doubt.or(Some(unclear)),
        }
    }
    if has_words(&text) { as_text() } else { Err(first_doubt.unwrap_or(Unclear::NotUnderstood)) }
}

/// The sign or the noun that goes with a number.
fn unit(text: &str, kind: Type) -> Option<String> {
    let value = subject::parted(text).map_or(text, |(_, value)| value);
    let is_noun = |(amount, noun): &(&str, &str)| {
        has_words(noun)
            && noun.chars().all(|c| c.is_alphabetic() || " ^2".contains(c))
            && lexer::letters(amount).is_empty()
            && value[amount.len()..].starts_with(' ')
    };
    match kind {
        Type::Number if value.ends_with('%') => Some("%".into()),
        Type::Number if spoken::in_digits(value, '.').is_none() && !value.ends_with("percent") => units::sign(value)
            .map(String::from)
            .or_else(|| units::cuts(value).find(is_noun).map(|(_, noun)| noun.replace(" ^", "^"))),
        _ => None,
    }
}

fn kinds(whole: &str, typed: &str, expected: &Expected) -> Vec<(Type, Option<Ambiguity>)> {
    let text = subject::parted(whole).filter(|_| whole.matches('=').count() == 1).map_or(whole, |(_, value)| value);
    let letters = lexer::letters(text);
    let is_declared = |letter: &str| expected.has_variable(letter);
    let mut kinds = Vec::new();
    if let Some(time) = notations::time(text) {
        let is_plain = time.shape() == Some(&Shape::Time(Dial::Plain)) && !text.contains(":0") && text.contains(':');
        if !(is_plain && is_about_ratios(expected)) {
            return vec![(Type::Time, (is_plain && !is_about_time(expected)).then_some(Ambiguity::Ratio))];
        }
    }
    let has_bracket_end = text.ends_with([')', ']']);
    if text.contains("...") {
        kinds.push(Type::Pattern);
    } else if text.contains("[[") || text.contains("([") && text.contains("]; [") {
        kinds.extend([Type::Matrix]);
    } else if has_bracket_end
        && (typed.contains("matrix}") || typed.contains("{array}") || typed.contains("\\langle") || typed.contains('⟨'))
        || (text.starts_with('<') && text.ends_with('>'))
    {
        kinds.push(Type::Vector);
    } else if split(text, &[":"]).len() > 1 {
        kinds.push(Type::Ratio);
    } else if text.contains('_') && text.starts_with(|first: char| first.is_ascii_digit() || "-(ABCDEF".contains(first))
        || text.contains(" base ")
    {
        kinds.extend(notations::numeral(text, None).map(|_| Type::Numeral));
    }
    let has_remainder = text.contains(" R ")
        || text.contains("rem")
        || letters.iter().all(|letter| letter.eq_ignore_ascii_case("r"))
            && text.ends_with(|last: char| last.is_ascii_digit())
            && !text.contains(['^', '+', '-', '/']);
    if has_remainder && !is_declared("R") && !is_declared("r") && !letters.is_empty() {
        kinds.push(Type::Remainder);
    }
    if is_quantity(text, typed) && !letters.iter().any(|letter| is_declared(letter)) {
        kinds.push(Type::Quantity);
    }
    let mut kinds = Vec::from_iter(kinds.into_iter().map(|kind| (kind, None)));
    kinds.extend(groups(whole, text, expected));
    if is_equation(whole) {
        kinds.push((Type::Equation, None));
    } else if letters.is_empty() || has_words(text) || units::sign(text).is_some() {
        kinds.push((Type::Number, None));
    }
    if !has_words(text) {
        kinds.push((Type::Formula, None));
    }
    kinds
}

/// The kinds of several values that a key looks like. `text` is `whole` without a name before it.
fn groups(whole: &str, text: &str, expected: &Expected) -> Vec<(Type, Option<Ambiguity>)> {
    let is_pair = text.starts_with(['(', '[', ']'])
        && text.ends_with([')', ']', '['])
        && text.get(1..text.len() - 1).is_some_and(|inner| items(inner, expected.decimal).len() == 2);
    let is_open = text.starts_with('(') && text.ends_with(')');
    let has_one_letter = intervals::letters(whole).len() == 1
        && (whole.contains(['<', '>']) || whole.contains("!=") || whole.contains(" in "));
    let is_about_intervals =
        mentions(expected, &["interval", "inequality", "domain", "range", "increasing", "decreasing"]);
    let is_line = ["all real numbers", "all reals"].contains(&text.to_lowercase().as_str()) || text.starts_with("R {");
    let mut kinds = Vec::new();
    if is_line
        || has_one_letter && !whole.contains(" in {")
        || text.contains(" U ")
        || text.contains(")U")
        || (is_pair && (!is_open || text.contains("inf") || is_about_intervals))
    {
        kinds.push((Type::Interval, None));
    }
    let several =
        split(whole, &[",", ";", " and "]).len() > 1 && reading::value(text, Type::Number, expected, None).is_err();
    let names = indexmap::IndexSet::<&str>::from_iter(
        pieces(whole).into_iter().filter_map(|piece| Some(subject::parted(piece)?.0)),
    );
    let is_unordered = mentions(expected, &["solve", "solution", "root", "zero", "zeroe", "factor", "all"])
        && !mentions(expected, &["order"]);
    let is_braced = text.starts_with('{')
        && unbracketed(text).is_some_and(|inner| !inner.contains(['/', '^']) || inner.contains([',', ';']))
        || whole.contains(" in {");
    if is_braced
        || whole.contains(['±', '∓'])
        || text.starts_with("+-")
        || whole.contains(" or ")
        || (several && (names.len() == 1 || whole.contains(" and ") && names.is_empty()))
    {
        kinds.push((Type::Set, None));
    } else if several {
        let is_ordered =
            !names.is_empty() || mentions(expected, &["order", "sequence", "term", "first", "respectively"]);
        kinds.push(if is_unordered && names.is_empty() {
            (Type::Set, None)
        } else {
            (Type::List, (!is_ordered).then_some(Ambiguity::Set))
        });
    } else if unbracketed(text).is_some_and(|inner| split(inner, &[",", ";"]).len() > 1) {
        let may_be_interval = is_pair
            && is_open
            && names.is_empty()
            && intervals::read(text, expected).is_ok()
            && !mentions(expected, &["point", "coordinate", "vertex", "pair", "midpoint"]);
        kinds.push((Type::List, may_be_interval.then_some(Ambiguity::Interval)));
    }
    kinds
}

/// The letters in an answer, for a key that is said to be a formula and has none.
pub fn letters_in(text: &str) -> Vec<String> {
    clean::plain(text)
        .ok()
        .filter(|text| !has_words(text))
        .map_or(Vec::new(), |text| lexer::letters(subject::parted(&text).map_or(&text, |(_, value)| value)))
}
