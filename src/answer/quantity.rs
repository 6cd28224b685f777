//! Reads one number or formula, in digits or in words, with perhaps a currency or a unit.

use super::digits::is_digits;
use super::expected::{Expected, Precision};
use super::replace::replaced;
use super::unclear::{Read, Unclear};
use super::{formula, spoken, units};
use crate::algebra::{Formula, Node, Numeral};
use crate::number::{Decimal, Rational};

pub fn read(text: &str, expected: &Expected) -> Read<Formula> {
    if text.len() < 19
        && is_digits(text)
        && let Ok(whole) = text.parse()
    {
        return Ok(Node::Numeral(Rational::Small(whole), Numeral::Whole).into());
    } else if looks_like_a_date(text) {
        return Err(Unclear::Date);
    } else if text.contains('±')
        || text.starts_with("+-")
        || (expected.variables.is_empty() && text.contains('+') && text.contains("+-"))
    {
        return Err(Unclear::SeveralAnswers);
    } else if is_hyphenated_mixed_number(text) {
        return Err(Unclear::MixedOrSubtraction);
    } else if is_bracketed_mixed_number(text) {
        return Err(Unclear::MixedOrProduct);
    } else if let Some(word) = counted_fraction(text, expected) {
        return Err(Unclear::MisplacedText(word.into()));
    }
    let is_rough = expected.precision != Precision::Exact || expected.question.contains("estimate");
    let rough: &[&str] = if is_rough { &["about ", "approximately ", "approx. ", "approx "] } else { &[] };
    let text = rough.iter().chain(&["after "]).find_map(|word| text.strip_prefix(word)).unwrap_or(text);
    let text = replaced(text, &[("per cent", "%"), ("percent", "%"), ("& ", "&"), ("&", " and "), ("  and", " and")]);
    let text = units::without_unit(without_zero_part(&text, expected), expected);
    let mark = if expected.decimal == Decimal::Comma { ',' } else { '.' };
    formula::parse(&spoken::in_digits(&text, mark).or_else(|| closed_up(&text)).unwrap_or(text), expected)
}

/// Where the question speaks of quarters, `18 quarters` may be 18 or 18/4.
fn counted_fraction<'a>(text: &'a str, expected: &Expected) -> Option<&'a str> {
    let (count, word) = text.split_once(' ')?;
    let fractions = ["halves", "thirds", "quarters", "fourths", "fifths", "sixths", "eighths", "tenths", "hundredths"];
    let is_named = fractions.contains(&word) && expected.question.contains(word);
    (is_digits(count) && is_named && expected.unit.is_none()).then_some(word)
}

/// Where `a + bi` is asked for, `2 + 0i` and `0 - 3i` are as good as `2` and `-3i`.
fn without_zero_part<'a>(text: &'a str, expected: &Expected) -> &'a str {
    if !expected.asks_for_a_plus_bi() {
        return text;
    }
    let real = text.strip_suffix("0i").and_then(|rest| rest.trim_end().strip_suffix(['+', '-']));
    let imaginary = text.strip_prefix('0').map(str::trim_start).filter(|rest| rest.starts_with(['+', '-']));
    real.or(imaginary).map_or(text, |part| part.trim_start_matches('+').trim())
}

/// `6 . 3` is 6.3.
fn closed_up(text: &str) -> Option<String> {
    let (units, places) = text.split_once('.')?;
    let is_number = |digits: &str| !digits.is_empty() && is_digits(digits);
    (is_number(units.trim_end().trim_start_matches('-')) && is_number(places.trim_start()))
        .then(|| text.replace(' ', ""))
}

fn is_proper_fraction(text: &str) -> bool {
    text.split_once('/')
        .is_some_and(|(top, bottom)| matches!((top.parse::<u64>(), bottom.parse()), (Ok(a), Ok(b)) if a < b))
}

/// `1-1/2`, as recipes and rulers write it.
fn is_hyphenated_mixed_number(text: &str) -> bool {
    let pieces = text.split(' ').next().and_then(|number| number.trim_start_matches('-').split_once('-'));
    pieces.is_some_and(|(whole, rest)| whole.parse::<u64>().is_ok() && is_proper_fraction(rest))
}

/// `8(7/20)`
fn is_bracketed_mixed_number(text: &str) -> bool {
    let pieces = text.strip_suffix(')').and_then(|rest| rest.split_once('('));
    pieces.is_some_and(|(whole, rest)| whole.trim_end().parse::<i64>().is_ok() && is_proper_fraction(rest))
}

fn looks_like_a_date(text: &str) -> bool {
    if !text.starts_with(|first: char| first.is_ascii_alphanumeric()) {
        return false;
    }
    let day = text.split(' ').next().unwrap_or(text);
    let numbers = |joint: char| {
        let parts: Vec<&str> = day.split(joint).collect();
        parts.len() == 3
            && parts.iter().all(|part| (1..=4).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit()))
            && parts[1].len() <= 2
            && (parts[0].len() == 4 || parts[2].len() == 4 || (joint == '/' && parts[2].len() == 2))
    };
    let months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    numbers('/')
        || numbers('-')
        || numbers('.')
        || (day.contains('-') && day.split('-').any(|part| months.contains(&part.to_lowercase().as_str())))
}
