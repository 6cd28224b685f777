//! Reads ratios, clock times, quotients with remainders, numerals in other bases, and quantities.

use super::brackets::split;
use super::digits::is_digits;
use super::expected::{Expected, Type};
use super::unclear::{Read, Unclear};
use super::{quantity, spoken, subject, units, working};
use crate::algebra::Formula;
use crate::expr::{Dial, Shape, Value};
use crate::number::{Decimal, Measure, Rational};

const LONGEST_NUMERAL: usize = 300;

/// A number that is written in none of these ways is read as a number.
pub fn read(text: &str, kind: Type, expected: &Expected, like: Option<&Value>) -> Read<Value> {
    let number = || working::read(text, expected).map(Value::Formula);
    let text = subject::removed(text, expected)?;
    match kind {
        Type::Ratio => match ratio_terms(after_names(text), expected)? {
            terms if terms.len() > 1 => Ok(Value::compound(Shape::Ratio, terms)),
            _ => number(),
        },
        Type::Time => time(text).ok_or(Unclear::NotWrittenAs("a time of day")),
        Type::Remainder => remainder(text, expected).map_or_else(number, Ok),
        Type::Numeral => {
            let own = if let Some(Shape::Numeral(base)) = like.and_then(Value::shape) { Some(*base) } else { None };
            let text = &if expected.decimal == Decimal::Comma { text.replace(',', ".") } else { text.into() };
            numeral(text, own).or_else(|| numeral(text, Some(10))).ok_or(Unclear::NotWrittenAs("a numeral"))
        }
        _ => match measured(text, expected) {
            Some(quantity) => Ok(quantity),
            None => working::read(text, &without_units(expected)).map(Value::Formula),
        },
    }
}

/// The `2:3` of `boys:girls = 2:3`.
fn after_names(text: &str) -> &str {
    let is_names = |names: &str| {
        names.chars().all(|c| c.is_alphabetic() || " :".contains(c))
            && names.split(':').map(str::trim).is_sorted_by(|a, b| a.len() == 1 && a < b)
    };
    text.split_once('=').filter(|(names, _)| is_names(names)).map_or(text, |(_, terms)| terms.trim())
}

pub fn ratio_terms(text: &str, expected: &Expected) -> Read<Vec<Value>> {
    let joint = if text.contains(':') { ":" } else { " to " };
    split(text, &[joint]).into_iter().map(|term| quantity::read(term, expected).map(Value::Formula)).collect()
}

/// `7:05`, `19:05:30`, `7:05 p.m.`, `8am`, `8 o'clock` or `noon`.
pub fn time(text: &str) -> Option<Value> {
    let text = text.to_lowercase().replace(' ', "");
    let text = match text.trim_start_matches("12") {
        "noon" | "midday" => "12pm".into(),
        "midnight" => "12am".into(),
        _ => text
            .replace("o'clock", ":00")
            .replace("a.m", "am")
            .replace("p.m", "pm")
            .replace("inthemorning", "am")
            .replace("intheafternoon", "pm")
            .replace("intheevening", "pm"),
    };
    let half = [("am", 0), ("pm", 12)]
        .into_iter()
        .find_map(|(half, hours)| Some((text.trim_end_matches('.').strip_suffix(half)?, hours)));
    let clock = half.map_or(text.as_str(), |(clock, _)| clock);
    let pieces: Vec<&str> =
        if half.is_some() { clock.split([':', '.']).collect() } else { clock.split([':', 'h']).collect() };
    let [first, later @ ..] = &pieces[..] else { return None };
    let sixtieth =
        |piece: &&str| piece.parse::<i64>().ok().filter(|count| is_digits(piece) && piece.len() == 2 && *count < 60);
    let later = later.iter().map(sixtieth).collect::<Option<Vec<_>>>().filter(|later| later.len() <= 2)?;
    if !is_digits(first) || first.len() > 2 {
        return None;
    }
    let hours = first.parse::<i64>().ok()?;
    let (hours, dial) = match half {
        Some((_, more)) if (1..=12).contains(&hours) => (hours % 12 + more, Dial::TwelveHour),
        None if later.is_empty() || hours > 23 => return None,
        None => (hours, if first.len() == 2 && hours < 10 { Dial::TwentyFourHour } else { Dial::Plain }),
        Some(_) => return None,
    };
    Some(Value::time(60 * hours + later.first().unwrap_or(&0), later.get(1).copied(), dial))
}

/// `105 R 2`, `105r2` or `x + 2 remainder 5`.
pub fn remainder(text: &str, expected: &Expected) -> Option<Value> {
    let lower = text.to_ascii_lowercase();
    let joints = ["with a remainder of", "with remainder", "remainder of", "remainder", "rem.", "rem", "r.", "r"];
    let stands_alone = |at: usize, joint: &str| {
        !lower[..at].ends_with(char::is_alphabetic) && !lower[at + joint.len()..].starts_with(char::is_alphabetic)
    };
    let (at, joint) =
        joints.into_iter().find_map(|joint| lower.match_indices(joint).find(|(at, _)| stands_alone(*at, joint)))?;
    let part = |part: &str| quantity::read(part.trim_matches([' ', ',', '=', ':']), expected).ok().map(Value::Formula);
    Some(Value::compound(Shape::Remainder, vec![part(&text[..at])?, part(&text[at + joint.len()..])?]))
}

/// `312_5`, `312 base 5` or `0x2F`. Bare digits are in the base `usual`.
pub fn numeral(text: &str, usual: Option<u32>) -> Option<Value> {
    let (is_negative, text) = text.strip_prefix('-').map_or((false, text), |rest| (true, rest));
    let lower = text.to_lowercase().replace(['(', ')', '{', '}'], "");
    let prefixed = [("0x", 16), ("0b", 2), ("0o", 8)]
        .into_iter()
        .find_map(|(prefix, base)| Some((lower.strip_prefix(prefix)?, base)));
    let (digits, base) = match [" in base", "base", "_"].into_iter().find_map(|joint| lower.split_once(joint)) {
        Some((digits, base)) => {
            (digits, spoken::in_digits(base.trim(), '.').as_deref().unwrap_or(base.trim()).parse().ok()?)
        }
        None => prefixed.or(usual.map(|base| (lower.as_str(), base)))?,
    };
    let digits = digits.replace([' ', '_'], "");
    let (whole, places) = digits.split_once('.').unwrap_or((&digits, ""));
    if !(2..=36).contains(&base) || !(1..=LONGEST_NUMERAL).contains(&(whole.len() + places.len())) {
        return None;
    }
    let radix = Rational::Small(base.into());
    let mut value = Rational::ZERO;
    for digit in whole.chars().chain(places.chars()) {
        value = &(&value * &radix) + &Rational::Small(digit.to_digit(base)?.into());
    }
    let value = places.chars().try_fold(value, |value, _| value.divide(&radix).ok())?;
    Value::numeral(&if is_negative { -&value } else { value }, base).ok()
}

/// No word after a number is dropped.
fn without_units(expected: &Expected) -> Expected {
    Expected { unit: Some(String::new()), ..expected.clone() }
}

/// `1.30 kJ`, `36 sq cm` or `2 h 30 min`.
pub fn measured(text: &str, expected: &Expected) -> Option<Value> {
    let bare = without_units(expected);
    let read = |(amount, unit): (&str, &str)| {
        let unit =
            unit.replace("^(", "^").replace("^{", "^").replace([')', '}'], "").replace(" ^", "^").replace("° ", "°");
        if expected.has_variable(&unit) {
            return None;
        }
        let measure = Measure::read(&unit)?;
        Some((working::read(amount, &bare).ok()?, unit, measure))
    };
    if let Some((amount, unit, measure)) = units::cuts(text).find_map(read) {
        return Some(Value::compound(Shape::Quantity { unit, measure }, vec![Value::Formula(amount)]));
    }
    // `5 ft 3 in` is so many of its smaller unit.
    let second = text.char_indices().rfind(|(at, c)| c.is_ascii_digit() && text[..*at].ends_with(' '))?.0;
    let (large, _, larger) =
        units::cuts(text[..second].trim_end_matches([' ', ',']).trim_end_matches(" and")).find_map(read)?;
    let (small, unit, measure) = units::cuts(&text[second..]).find_map(read)?;
    let factor = larger.in_units_of(&measure)?;
    let small = small.rational().filter(|small| *small < factor)?;
    if large.is_negated() {
        return None;
    }
    let total = &(large.whole()? * &factor) + &small;
    Some(Value::compound(
        Shape::Quantity { unit, measure },
        vec![Value::Formula(Formula::fraction(&total.as_decimal()))],
    ))
}
