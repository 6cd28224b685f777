//! Filters that write numbers and lists as a sentence wants them: in words, or in digits of some style.

use tera::{Kwargs, TeraResult};

use super::bridge::{from_tera, keep, print, refuse, to_tera, tokens, value_to_tera, voice};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{grouped, listed};
use crate::expr::Value;
use crate::expr::print::{Level, Printed, latex};
use crate::number::Rational;
use crate::text::pieces::Piece;

type Filtered = TeraResult<tera::Value>;

fn is_one(value: &tera::Value) -> TeraResult<bool> {
    let value = from_tera(value)?;
    Ok(value.as_number().map(|_| matches!(value.small(), Some(1 | -1)))?)
}

pub fn count(value: &tera::Value, arguments: &Kwargs) -> Filtered {
    let noun: &str =
        arguments.get("of")?.ok_or_else(|| refuse("`count` needs a noun", "write `count(of=\"token\")`"))?;
    let voice = voice();
    let noun = match arguments.get::<&str>("plural")? {
        _ if is_one(value)? => voice.word(noun),
        Some(plural) => voice.word(plural),
        None => voice.language.plural(&voice.word(noun)),
    };
    Ok(format!("{} {noun}", tokens(value)?).into())
}

pub fn pluralize(value: &tera::Value, arguments: &Kwargs) -> Filtered {
    let (key, usual) = if is_one(value)? { ("singular", "") } else { ("plural", "s") };
    Ok(arguments.get::<&str>(key)?.unwrap_or(usual).into())
}

/// The items of a list or the members of a set.
pub fn items(value: &tera::Value) -> TeraResult<Vec<tera::Value>> {
    match value.as_array() {
        Some(items) => Ok(items.to_vec()),
        None => from_tera(value)?.as_list()?.iter().map(|item| value_to_tera(&item)).collect(),
    }
}

fn item_tokens(value: &tera::Value) -> TeraResult<Vec<String>> {
    items(value)?.iter().map(tokens).collect()
}

pub fn list(value: &tera::Value, arguments: &Kwargs) -> Filtered {
    Ok(listed(&item_tokens(value)?, arguments.get("last")?.unwrap_or(voice().language.word("and"))).into())
}

/// The separator is the author's own, so it may be LaTeX such as ` \oplus `.
pub fn join(value: &tera::Value, arguments: &Kwargs) -> Filtered {
    let items = items(value)?.iter().map(print).collect::<TeraResult<Vec<_>>>()?;
    Ok(tera::Value::safe_string(&items.join(arguments.get("sep")?.unwrap_or(", "))))
}

pub fn ordinal(value: &tera::Value, _: &Kwargs) -> Filtered {
    Ok(voice().language.ordinal(from_tera(value)?.as_count()?).into())
}

/// Numbers up to twelve are spelled out, as style guides do.
pub fn words(value: &tera::Value, arguments: &Kwargs) -> Filtered {
    match from_tera(value)?.as_count() {
        Ok(0..=12) => spelled(value, arguments),
        _ => Ok(value.clone()),
    }
}

pub fn spelled(value: &tera::Value, _: &Kwargs) -> Filtered {
    let number = from_tera(value)?.small().and_then(|number| u64::try_from(number).ok());
    let words = number.and_then(|number| voice().language.spelled(number));
    Ok(words.ok_or_else(|| refuse("only whole numbers of up to 12 digits are spelled", "print it in digits"))?.into())
}

/// A key that was typed as `2 3/4` comes as it was written.
fn number(value: &tera::Value) -> TeraResult<Value> {
    Ok(from_tera(value)?.at(&[], &Budget::new(Limits::DRAW))?)
}

fn digits(text: String) -> Filtered {
    Ok(keep(Piece::Digits(text))?.into())
}

pub fn places(value: &tera::Value, arguments: &Kwargs) -> Filtered {
    let places = arguments
        .get::<usize>("n")?
        .filter(|places| *places <= 50)
        .ok_or_else(|| refuse("`places` needs a number of places, up to 50", "write `places(n=2)`"))?;
    digits(number(value)?.as_number()?.round(places as i32)?.to_places(places))
}

pub fn decimal(value: &tera::Value, _: &Kwargs) -> Filtered {
    let value = number(value)?;
    let places = value
        .as_rational()?
        .decimal_places()
        .ok_or_else(|| refuse(format!("{} has no exact decimal", value.brief()), "round it with `places(n=2)`"))?;
    digits(value.as_rational()?.to_places(places))
}

fn with_commas(number: &Rational, places: usize, symbol: &str) -> Filtered {
    let text = number.abs().to_places(places);
    let (whole, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));
    digits(format!(
        "{}{symbol}{}{fraction}",
        if number.round(places as i32).is_negative() { "-" } else { "" },
        grouped(whole)
    ))
}

pub fn thousands(value: &tera::Value, _: &Kwargs) -> Filtered {
    let value = number(value)?;
    let number = value.as_rational()?;
    let places = number.decimal_places().ok_or_else(|| value.is_not("a decimal that ends").hint("round it first"))?;
    with_commas(number, places.max(number.printed_places().unwrap_or(0)), "")
}

pub fn money(value: &tera::Value, arguments: &Kwargs) -> Filtered {
    with_commas(&number(value)?.as_number()?.round(2)?, 2, arguments.get("symbol")?.unwrap_or("$"))
}

pub fn mixed(value: &tera::Value, _: &Kwargs) -> Filtered {
    let number = number(value)?.as_rational()?.clone();
    let whole = number.abs().floor();
    if whole.is_zero() || number.is_integer() {
        return Ok(value.clone());
    }
    let text = format!(
        "{}{whole}{}",
        if number.is_negative() { "-" } else { "" },
        latex(&Value::from((&number.abs() - &whole).printed_to(0))).text
    );
    to_tera(&Piece::Formula(Printed::new(text, Level::Stacked)))
}
