//! Reads one number or formula, with what people put around it: `x =`, a currency, a unit.

use super::expected::Expected;
use super::term::Term;
use super::unclear::{Read, Unclear};
use super::{clean, formula, spoken};
use crate::base::budget::{Budget, Limits};
use crate::number::Decimal;

const SIGNS: [char; 6] = ['$', '€', '£', '¥', '₹', '°'];
const SYNONYMS: [(&str, &str); 6] =
    [("%", "percent"), ("%", "per cent"), ("°", "degrees"), ("$", "dollars"), ("€", "euros"), ("£", "pounds")];
const MEASURES: [&str; 22] = [
    "mm", "cm", "m", "km", "ft", "feet", "yd", "mi", "mg", "g", "kg", "lb", "oz", "ml", "l", "sec", "min", "hr", "mph",
    "km/h", "m/s", "people",
];
/// Plurals that change the number before them.
const NOT_UNITS: [&str; 18] = [
    "tens",
    "dozens",
    "hundreds",
    "thousands",
    "millions",
    "billions",
    "halves",
    "thirds",
    "quarters",
    "less",
    "plus",
    "minus",
    "perhaps",
    "guess",
    "cents",
    "pairs",
    "radians",
    "onwards",
];

pub fn read(text: &str, expected: &Expected) -> Read<Term> {
    let text = without_subject(text);
    if looks_like_a_date(text) {
        return Err(Unclear::Date);
    }
    if text.contains(" or ") {
        return Err(Unclear::SeveralAnswers);
    } else if (1..10).contains(&text.matches('=').count()) && !text.contains(['<', '>', '!']) {
        return last_step(text, expected);
    } else if is_hyphenated_mixed_number(text) {
        return Err(Unclear::MixedOrSubtraction);
    }
    let text = text.strip_prefix("after ").unwrap_or(text).replace("per cent", "%").replace("percent", "%");
    let text = match &expected.unit {
        Some(unit) => without_unit(&text, unit),
        None => without_any_unit(&text, expected),
    };
    let mark = if expected.decimal == Decimal::Comma { ',' } else { '.' };
    formula::parse(&spoken::in_digits(&text, mark).unwrap_or(text), expected)
}

/// The end of some working such as `7/2 = 3.5`, if every step of it is true.
fn last_step(text: &str, expected: &Expected) -> Read<Term> {
    let mut steps = text.split('=').map(|step| read(step.trim(), expected)).collect::<Read<Vec<Term>>>()?;
    let budget = Budget::new(Limits::TYPED);
    let values = steps.iter().map(|step| step.eval(&[], &budget).ok()).collect::<Option<Vec<_>>>();
    let is_true = values.is_some_and(|values| values.windows(2).all(|pair| pair[0] == pair[1]));
    match steps.pop() {
        Some(last) if is_true => Ok(last),
        _ => Err(Unclear::SidesMayDiffer),
    }
}

/// Without a leading `x =`, `f(n) =` or `=`.
pub fn without_subject(text: &str) -> &str {
    let Some((subject, value)) = text.split_once('=') else { return text };
    let name = subject.trim().split('(').next().unwrap_or(subject);
    let is_name = name.chars().all(|c| c.is_alphanumeric() || c == '_')
        && !name.starts_with(|first: char| first.is_ascii_digit());
    if is_name && !subject.ends_with(['<', '>', '!']) { value.trim() } else { text }
}

/// `1-1/2`, as recipes and rulers write it.
fn is_hyphenated_mixed_number(text: &str) -> bool {
    let pieces = text.split(' ').next().and_then(|number| number.trim_start_matches('-').split_once('-'));
    let fraction = pieces.filter(|(whole, _)| whole.parse::<u64>().is_ok()).and_then(|(_, rest)| rest.split_once('/'));
    fraction.is_some_and(|(top, bottom)| matches!((top.parse::<u64>(), bottom.parse()), (Ok(a), Ok(b)) if a < b))
}

fn looks_like_a_date(text: &str) -> bool {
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

/// Whether the question speaks of such things: "37 hours" is no answer to "how many minutes?".
fn is_mentioned(unit: &str, question: &str) -> bool {
    let stem = |word: &str| word.trim_end_matches('s').trim_end_matches(['e', 'i', 'y']).to_owned();
    question.is_empty()
        || ["ways", "way", "units", "unit"].contains(&unit)
        || question.split(|c: char| !c.is_alphabetic() && c != '/').any(|word| stem(word) == stem(unit))
}

/// Where a part has no unit, a sign or a word that can only be one is dropped.
fn without_any_unit(text: &str, expected: &Expected) -> String {
    let leading_signs = usize::from(text.trim_start_matches('-').starts_with(SIGNS));
    let text = text.trim_end_matches(SIGNS).replacen(SIGNS, "", leading_signs);
    let word = text.rsplit(|c: char| c == ' ' || c.is_ascii_digit()).next().unwrap_or_default().to_lowercase();
    let is_singular = text.starts_with("1 ")
        && text.len() == word.len() + 2
        && ["way", "round", "move", "step", "point", "unit"].contains(&word.as_str());
    let is_unit = expected.variables.is_empty()
        && word.len() < text.len()
        && (is_plural(&word) || is_singular || MEASURES.contains(&word.as_str()))
        && is_mentioned(&word, &expected.question);
    let end = if is_unit { text.len() - word.len() } else { text.len() };
    text.get(..end).unwrap_or(&text).trim().to_owned()
}

fn is_plural(word: &str) -> bool {
    word.len() > 3
        && word.ends_with('s')
        && !word.ends_with("ths")
        && word.chars().all(char::is_alphabetic)
        && !NOT_UNITS.contains(&word)
}

fn with_bare_powers(text: &str) -> String {
    text.replace("^(2)", "^2").replace("^(3)", "^3")
}

/// The ways to write a unit.
fn spellings(unit: &str) -> Vec<String> {
    let unit = with_bare_powers(&clean::plain(unit).unwrap_or_default());
    let mut names = vec![unit.clone(), format!("{unit}s"), unit.replace('^', "")];
    for (sign, word) in SYNONYMS {
        if unit == sign || unit == word {
            names.extend([sign.to_owned(), word.to_owned()]);
        }
    }
    let singulars = names.iter().filter_map(|name| name.strip_suffix('s')).filter(|stem| stem.len() > 2);
    let singulars = Vec::from_iter(singulars.map(str::to_owned));
    names.extend(singulars);
    names.retain(|name| !name.is_empty());
    names
}

/// Drops the part's own unit.
fn without_unit(text: &str, unit: &str) -> String {
    let text = with_bare_powers(text);
    for name in &spellings(unit) {
        let Some((number, end)) = text.len().checked_sub(name.len()).and_then(|at| text.split_at_checked(at)) else {
            continue;
        };
        let same = end == name || (name.len() > 3 && end.eq_ignore_ascii_case(name));
        if same && !number.is_empty() && !number.ends_with(char::is_alphabetic) {
            return number.trim().to_owned();
        } else if name.starts_with(SIGNS) && text.trim_start_matches('-').starts_with(name.as_str()) {
            return text.replacen(name.as_str(), "", 1);
        }
    }
    text
}
