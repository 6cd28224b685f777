//! Filters that set out arithmetic in columns, to be done or with its working.

use tera::{Kwargs, TeraResult};

use super::bridge::{from_tera, refuse, to_tera};
use crate::expr::print::{Level, Printed};
use crate::number::Rational;
use crate::text::blank;
use crate::text::pieces::Piece;

/// More digits than anyone works by hand.
const LONGEST: usize = 20;

fn numbers(value: &tera::Value) -> TeraResult<Vec<Rational>> {
    let wrong = || {
        refuse("columns take two or more whole numbers or decimals, none negative", "write `[a, b]` before the filter")
    };
    let list = from_tera(value)?;
    let fits = |number: &&Rational| {
        !number.is_negative() && number.decimal_places().is_some() && digits(number).len() <= LONGEST
    };
    let numbers = list.as_list()?.iter().map(|item| item.rational().filter(fits).cloned());
    numbers.collect::<Option<Vec<_>>>().filter(|numbers| (2..=LONGEST).contains(&numbers.len())).ok_or_else(wrong)
}

fn places(number: &Rational) -> usize {
    number.printed_places().or(number.decimal_places()).unwrap_or(0)
}

fn digits(number: &Rational) -> String {
    number.to_places(places(number))
}

/// Keeps what stands before it some places from the right.
fn gap(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("\\phantom{{{text}}}") }
}

fn array(rows: &[String]) -> TeraResult<tera::Value> {
    let latex = format!("\\begin{{array}}{{r}} {} \\end{{array}}", rows.join(" \\\\ "));
    to_tera(&Piece::Formula(Printed::new(latex, Level::Atom)))
}

pub fn column(value: &tera::Value, arguments: &Kwargs) -> TeraResult<tera::Value> {
    let numbers = numbers(value)?;
    let is_worked = arguments.get("worked")?.unwrap_or(false);
    match (arguments.get::<&str>("sign")?.unwrap_or("+"), &numbers[..]) {
        ("+", _) => sum(&numbers, "+", numbers.iter().fold(Rational::ZERO, |sum, next| &sum + next), is_worked),
        ("-", [a, b]) => sum(&numbers, "-", a - b, is_worked),
        ("*" | "x" | "×", [a, b]) => product(a, b, is_worked),
        _ => Err(refuse("a column's sign is `+`, or with two numbers `-` or `*`", "write `column(sign=\"-\")`")),
    }
}

/// The sign stands clear of the longest number.
fn signed(sign: &str, number: &str, width: usize) -> String {
    format!("{{{sign}}}\\;{}{number}", gap(&"0".repeat(width)))
}

/// The decimal points are lined up.
fn sum(numbers: &[Rational], sign: &str, result: Rational, is_worked: bool) -> TeraResult<tera::Value> {
    let most_places = numbers.iter().map(places).max().unwrap_or(0);
    let lined_up = |number: &Rational| {
        let own = digits(number);
        format!("{own}{}", gap(&number.to_places(most_places)[own.len()..]))
    };
    let length = |number: &Rational| number.to_places(most_places).len();
    let longest = numbers.iter().map(length).max().unwrap_or(0);
    let mut rows = Vec::from_iter(numbers.iter().map(lined_up));
    let last = numbers.len() - 1;
    rows[last] = signed(sign, &rows[last], longest - length(&numbers[last]));
    rows.push(format!("\\hline {}", if is_worked { result.to_places(most_places) } else { blank::room(longest + 1) }));
    array(&rows)
}

/// Each digit of the multiplier has a row, if it has several.
fn product(a: &Rational, b: &Rational, is_worked: bool) -> TeraResult<tera::Value> {
    let [top, bottom] = [a, b].map(digits);
    let mut rows = vec![top.clone(), signed("\\times", &bottom, top.len().saturating_sub(bottom.len()))];
    let whole = a * &Rational::power_of_ten(places(a) as i32);
    let multiplier = bottom.replace('.', "");
    let multiplier = multiplier.trim_start_matches('0');
    let mut rule = "\\hline ";
    if multiplier.len() > 1 {
        for (digit, place) in multiplier.chars().rev().filter_map(|digit| digit.to_digit(10)).zip(0..) {
            let partial = (&(&whole * &Rational::Small(digit.into())) * &Rational::power_of_ten(place)).to_places(0);
            rows.push(format!("{rule}{}", if is_worked { partial } else { gap("0") }));
            rule = "";
        }
        rule = if is_worked { "\\hline " } else { "" };
    }
    let result = (a * b).to_places(places(a) + places(b));
    rows.push(format!("{rule}{}", if is_worked { result } else { blank::room(top.len() + bottom.len()) }));
    array(&rows)
}

pub fn long_division(value: &tera::Value, arguments: &Kwargs) -> TeraResult<tera::Value> {
    let (dividend, divisor) = match &numbers(value)?[..] {
        [dividend, divisor] if !divisor.is_zero() => (dividend.clone(), divisor.clone()),
        _ => return Err(refuse("long division takes a dividend and a divisor that is not 0", "write `[861, 7]`")),
    };
    let inside = digits(&dividend);
    let house = format!("{}\\,\\overline{{\\big)\\,{inside}}}", digits(&divisor));
    if !arguments.get("worked")?.unwrap_or(false) {
        return array(&[blank::room(inside.len() + 1), house]);
    }
    let divisor = divisor.small().map(i128::from).ok_or_else(|| {
        refuse("the working needs a whole number as its divisor", "move the decimal point in both numbers first")
    })?;
    let (quotient, steps) = division_steps(&inside, divisor);
    array(&[vec![quotient, house], steps].concat())
}

/// The quotient, and the rows under the dividend.
fn division_steps(dividend: &str, divisor: i128) -> (String, Vec<String>) {
    let mut quotient = String::new();
    let mut rows = Vec::new();
    let mut left = 0;
    for (at, character) in dividend.char_indices() {
        let Some(digit) = character.to_digit(10) else {
            quotient.push('.');
            continue;
        };
        left = 10 * left + i128::from(digit);
        let times = left / divisor;
        quotient += &times.to_string();
        if times > 0 {
            let rest = gap(&dividend[at + 1..]);
            if !rows.is_empty() {
                rows.push(format!("{left}{rest}"));
            }
            rows.push(format!("\\underline{{{{-}}{}}}{rest}", times * divisor));
            left -= times * divisor;
        }
    }
    rows.push(left.to_string());
    let quotient = quotient.trim_start_matches('0');
    let lacks_units = quotient.is_empty() || quotient.starts_with('.');
    (format!("{}{quotient}", if lacks_units { "0" } else { "" }), rows)
}
