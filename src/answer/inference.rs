//! Reads a key that is typed as a student would type it, and works out what kind of answer it is.

use super::compare::written_as_asked;
use super::expected::{Expected, Type};
use super::form::{Form, is_in_index_form};
use super::guess::{TypedKey, has_words, is_equation, pieces};
use super::judgement::Verdict;
use super::reading::{self, Reading};
use super::unclear::{Read, Unclear};
use super::{clean, intervals, lexer, subject, words};
use crate::algebra::{Formula, Numeral, Relation, Sign};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{Result, error};
use crate::expr::{Pattern, Value};
use crate::number::Rational;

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
            worked_out(written, kind.is_none(), &mut expected, budget).map_err(|error| unreadable(error.message()))?
        }
    };
    expected.is_bare_list = kind == Some(Type::List) && text.contains(',') && !text.contains(['(', '[', '{']);
    let found = std::mem::replace(&mut expected.variables, declared);
    let mut expected = expected.with_letters_of(&value);
    expected.variables.extend(Vec::from_iter(found.into_iter().filter(|name| !expected.has_variable(name))));
    Ok((value, expected))
}

/// The value of a key as it was written. Unless its type was given, what the author wrote will do as an answer.
fn worked_out(written: Value, is_inferred: bool, expected: &mut Expected, budget: &Budget) -> Result<Value> {
    expected.style = style(&written);
    if expected.form == Some(Form::Any) {
        expected.denominator = denominator(&written);
    }
    let is_free = is_inferred && expected.form.is_none();
    if is_free && expected.style.is_none() && matches!(&written, Value::Formula(formula) if is_in_index_form(formula)) {
        return Ok(written);
    }
    let value = written.try_map(&mut |leaf| Value::of_formula(leaf.as_formula()?, budget))?;
    if is_free && written_as_asked(&written, &value, expected).verdict == Verdict::Form {
        expected.form = Some(Form::Any);
    }
    Ok(value)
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

/// That of a fraction of two whole numbers.
fn denominator(written: &Value) -> Option<Rational> {
    let Value::Formula(formula) = written else { return None };
    match &formula.factors()[..] {
        [top, bottom] if top.formula.whole().is_some() && bottom.is_below => bottom.formula.whole().cloned(),
        _ => None,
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
    let has_two_sides =
        kind == Type::Formula && clean::plain(typed).is_ok_and(|text| is_equation(&text) && pieces(&text).len() == 1);
    let kind = if has_two_sides { Type::Equation } else { kind };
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
    if !matches!(kind, Type::List | Type::Set) {
        return None;
    }
    let text = clean::plain(text).ok()?;
    let has_equations = pieces(&text).iter().all(|piece| is_equation(piece));
    let equation = Relation { left: Formula::small(0), sign: Sign::Equal, right: Formula::small(0) };
    has_equations.then(|| Value::list([Value::Relation(equation.into())]))
}

/// Notes the names in a key, and gives its text without them.
fn with_names(text: &str, expected: &mut Expected) -> String {
    if expected.kind == Type::Interval {
        expected.subjects = match intervals::letters(text).first() {
            Some(letter) if text.contains(['<', '>', '=']) => vec![letter.to_string()],
            _ => Vec::new(),
        };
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

/// Tries each kind that the key looks like.
fn inferred(typed: &str, expected: &Expected) -> Read<(Reading, Expected)> {
    let typed = clean::trimmed(typed);
    let as_text = || of_kind(typed, Type::Text, expected);
    if typed.starts_with("\\overline") {
        return as_text();
    }
    let text = clean::plain(typed)?;
    let key = TypedKey::new(typed, &text, expected);
    if ["yes", "no", "true", "false"].contains(&text.to_lowercase().as_str()) {
        return of_kind(typed, Type::Boolean, expected);
    } else if words::says_none(&text) {
        return Ok((Reading::Value(Value::set(Vec::new())), Expected { kind: Type::Set, ..expected.clone() }));
    } else if key.is_label() || words::sign(&text).is_some() {
        return as_text();
    }
    let mut first_doubt = None;
    for (kind, ambiguity) in key.guesses() {
        let unit = expected.unit.clone().or_else(|| if kind == Type::Number { key.unit() } else { None });
        match of_kind(typed, kind, &Expected { ambiguity, unit, ..expected.clone() }) {
            // These readers take a bare number too.
            Ok((Reading::Value(Value::Formula(_)), _))
                if matches!(kind, Type::Remainder | Type::Quantity | Type::Ratio) => {}
            Ok(read) => return Ok(read),
            Err(unclear) => first_doubt = first_doubt.or(Some(unclear)),
        }
    }
    if has_words(&text) { as_text() } else { Err(first_doubt.unwrap_or(Unclear::NotUnderstood)) }
}

/// The letters in an answer, for a key that is said to be a formula and has none.
pub fn letters_in(text: &str) -> Vec<String> {
    clean::plain(text)
        .ok()
        .filter(|text| !has_words(text))
        .map_or(Vec::new(), |text| lexer::letters(subject::parted(&text).map_or(&text, |(_, value)| value)))
}
