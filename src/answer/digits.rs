//! Reads one number in digits: with its thousands, its repeating block, its exponent or its fraction.

use super::expected::Expected;
use super::unclear::{Read, Unclear};
use crate::algebra::Numeral;
use crate::number::{Decimal, Rational};

const LONGEST_EXPONENT: usize = 3;

/// What may stand inside a number, besides its point.
#[derive(Clone, Copy)]
pub struct Joints {
    pub commas: bool,
    pub spaces: bool,
}

/// How many digits a text starts with.
pub fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The significant figures of a number as written. A whole number's last zeros count.
pub fn figures(written: &str) -> usize {
    written.chars().filter(char::is_ascii_digit).skip_while(|digit| *digit == '0').count()
}

/// The number that a text starts with, how it is written, and its length.
pub fn number(text: &str, joints: Joints, expected: &Expected) -> Read<(Rational, Numeral, usize)> {
    let is_joint = |c: &char| ".'".contains(*c) || (joints.spaces && *c == ' ') || (joints.commas && *c == ',');
    let mut len = digits(text);
    while let Some(joint) = text[len..].chars().next().filter(is_joint) {
        let group = digits(&text[len + 1..]);
        let repeats = ".,".contains(joint) && text[len + 1..].starts_with('(');
        let is_bare_point = joint == '.' && text[len + 1..].starts_with('/');
        let spaced_thousands = group == 3 && !text[..len].contains('.') && !text[len + 4..].starts_with('/');
        if (group == 0 && !repeats && !is_bare_point) || ("' ".contains(joint) && !spaced_thousands) {
            break;
        }
        len += 1 + group;
    }
    let swapped = |c: char| match (expected.decimal, c) {
        (Decimal::Comma, '.') => ',',
        (Decimal::Comma, ',') => '.',
        _ => c,
    };
    let written: String = text[..len].chars().map(swapped).collect();
    let (whole, places) = split_decimal(&written).ok_or_else(|| Unclear::OneNumberOrSeveral(text[..len].into()))?;
    let value = Rational::from_decimal(&format!("0{whole}.{}", places.unwrap_or(""))).unwrap_or(Rational::ZERO);
    let rest = &text[len..];
    let (value, style, more) = match places {
        Some(places)
            if let Some(block) = bracketed_digits(rest, '(', ')')
                && !block.is_empty() =>
        {
            (&value + &repeating(block, places.len()), Numeral::Repeating, block.len() + 2)
        }
        Some(_) if bracketed_digits(rest, '[', ']').is_some() => {
            return Err(Unclear::RepeatingOrFactor);
        }
        _ if !expected.has_the_letter_e
            && let Some((exponent, more)) = exponent(rest)? =>
        {
            let normal = value >= Rational::ONE && value < Rational::Small(10);
            (&value * &Rational::power_of_ten(exponent), Numeral::Exponent { normal, figures: figures(&written) }, more)
        }
        None if joints.spaces
            && let Some((fraction, lowest, more)) = mixed_fraction(rest)? =>
        {
            (&value + &fraction, Numeral::Mixed { lowest }, more)
        }
        _ => (value, places.map_or(Numeral::Whole, |places| Numeral::Decimal { places: places.len() }), 0),
    };
    Ok((value, style, len + more))
}

/// The digits before and after the decimal mark. `1,000` is a thousand, and a comma that cannot
/// group thousands is the decimal mark.
fn split_decimal(number: &str) -> Option<(String, Option<&str>)> {
    let has_one_point = number.matches('.').count() == 1;
    if !has_one_point && let Some(whole) = ungrouped(number) {
        return Some((whole, None));
    }
    let (whole, rest) = number.split_at(number.rfind(['.', ','])?);
    let (mark, places) = rest.split_at(1);
    if whole.contains(mark) || !is_digits(places) {
        return None;
    }
    Some((ungrouped(whole)?, Some(places)))
}

/// The digits of a whole number, if one sign groups them as thousands are grouped.
fn ungrouped(whole: &str) -> Option<String> {
    let Some(joint) = whole.chars().find(|c| !c.is_ascii_digit()) else { return Some(whole.into()) };
    let groups: Vec<&str> = whole.split(joint).collect();
    let [first, middle @ .., last] = &groups[..] else { return None };
    if first.starts_with('0') || last.len() != 3 || !groups.iter().all(|group| is_digits(group)) {
        return None;
    }
    let is_grouped_by = |size| (1..=size).contains(&first.len()) && middle.iter().all(|group| group.len() == size);
    // India groups by twos above the first thousand.
    (is_grouped_by(3) || (joint == ',' && is_grouped_by(2))).then(|| groups.concat())
}

pub fn is_digits(text: &str) -> bool {
    digits(text) == text.len()
}

/// The digits, perhaps none, between the brackets that a text starts with.
fn bracketed_digits(text: &str, open: char, close: char) -> Option<&str> {
    let inner = text.strip_prefix(open)?;
    let (block, rest) = inner.split_at(digits(inner));
    rest.starts_with(close).then_some(block)
}

/// What a block of digits adds when it repeats for ever after some places.
fn repeating(block: &str, places: usize) -> Rational {
    let nines = &Rational::power_of_ten(block.len() as i32) - &Rational::ONE;
    let part = Rational::from_decimal(block).and_then(|digits| digits.divide(&nines).ok()).unwrap_or(Rational::ZERO);
    &part * &Rational::power_of_ten(-(places as i32))
}

fn exponent(text: &str) -> Read<Option<(i32, usize)>> {
    let Some(signed) = text.strip_prefix(['e', 'E']) else { return Ok(None) };
    let sign = usize::from(signed.starts_with(['+', '-']));
    match digits(&signed[sign..]) {
        0 => Ok(None),
        _ if text.starts_with("E+") => Err(Unclear::RoundedExponent),
        len @ 1..=LONGEST_EXPONENT => Ok(signed[..sign + len].parse().ok().map(|exponent| (exponent, 1 + sign + len))),
        _ => Err(Unclear::TooLargeToWorkOut),
    }
}

/// The ` 3/4` of `7 3/4`, whether it is in lowest terms, and its length.
fn mixed_fraction(text: &str) -> Read<Option<(Rational, bool, usize)>> {
    let Some((top, rest)) = text.strip_prefix(' ').and_then(|rest| rest.split_once('/')) else { return Ok(None) };
    let top = top.trim_end();
    let rest = rest.trim_start();
    if !is_digits(top) {
        return Ok(None);
    }
    let (bottom, after) = rest.split_at(digits(rest));
    let Some(numerator) = Rational::from_decimal(top) else { return Ok(None) };
    let Some(denominator) = Rational::from_decimal(bottom) else { return Ok(None) };
    let fraction = numerator.divide(&denominator).map_err(|_| Unclear::MixedOrProduct)?;
    if fraction >= Rational::ONE || after.starts_with(['^', '/', '.']) {
        return Err(Unclear::MixedOrProduct);
    }
    let is_lowest = Rational::from(fraction.denominator()) == denominator;
    Ok(Some((fraction, is_lowest, text.len() - after.len())))
}
