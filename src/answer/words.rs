//! Reads and compares answers that are words.

use super::clean;
use super::expected::Expected;
use super::judgement::{Judgement, Verdict};
use super::unclear::{Read, Unclear};
use crate::base::diagnostic::{closest, folded};

/// Each sign of comparison, and the other ways to write it.
const SIGNS: [&[&str]; 6] = [
    &["<", "less than", "less", "smaller than", "smaller"],
    &[">", "greater than", "greater", "more than", "bigger than", "larger than"],
    &["<=", "=<", "less than or equal to", "at most"],
    &[">=", "greater than or equal to", "at least"],
    &["=", "equal", "equals", "equal to"],
    &["!=", "<>", "not equal", "not equal to", "unequal"],
];

/// The ways to write the sign of comparison that a text is.
pub fn sign(text: &str) -> Option<&'static [&'static str]> {
    let text = clean::plain(text).ok()?.to_lowercase();
    SIGNS.into_iter().find(|ways| ways.contains(&text.as_str()))
}

fn without_article(text: &str) -> String {
    let text = folded(text);
    // `(A)` and `A)` are A.
    let letter = text.trim_start_matches('(').strip_suffix(')').filter(|inner| inner.chars().count() == 1);
    let text = letter.map_or(text.clone(), str::to_owned);
    text.strip_prefix("the ").map_or(text.clone(), str::to_owned)
}

/// The expected word that the text names. Where words differ only in case, case decides.
pub fn known_word<'a>(text: &str, expected: &'a Expected) -> Option<&'a String> {
    let typed = without_article(text);
    let named = |(word, aliases): &&(String, Vec<String>)| {
        std::iter::once(word).chain(aliases).any(|name| without_article(name) == typed)
    };
    expected
        .words
        .iter()
        .find(|(word, _)| word == text)
        .or_else(|| expected.words.iter().find(named))
        .map(|(word, _)| word)
}

/// The same, or the one word that starts with the text, or that it is the plural of.
pub fn abbreviated_word<'a>(text: &str, expected: &'a Expected) -> Option<&'a String> {
    if expected.words.is_empty() {
        return None;
    }
    let typed = folded(text);
    let mut fits = expected
        .words
        .iter()
        .map(|(word, _)| word)
        .filter(|word| folded(word).starts_with(&typed) || typed.strip_suffix('s') == Some(&folded(word)));
    known_word(text, expected).or_else(|| {
        let first = fits.next()?;
        let is_only_fit = fits.next().is_none();
        (is_only_fit && typed.starts_with(char::is_alphabetic)).then_some(first)
    })
}

/// Whether the text is one of the author's other ways to write a key that is no word.
pub fn is_alias(text: &str, expected: &Expected) -> bool {
    expected.aliases.iter().any(|alias| without_article(alias) == without_article(text))
}

/// Whether it says that no one number is the answer, so that it and a number cannot both be right.
pub fn denies_a_value(text: &str) -> bool {
    ["undefined", "dne", "does not exist", "diverges", "infinitely many"]
        .iter()
        .any(|own| text.eq_ignore_ascii_case(own))
}

/// Whether it says that there is no answer, or no single one.
pub fn names_no_value(text: &str) -> bool {
    denies_a_value(text) || says_none(text) || text.eq_ignore_ascii_case("all real numbers")
}

pub fn says_none(text: &str) -> bool {
    if !text.starts_with(char::is_alphabetic) {
        return false;
    }
    let text = text.to_lowercase().replace(" real ", " ");
    ["none", "no solution", "no solutions", "no roots", "empty", "empty set", "the empty set", "nothing"]
        .contains(&text.as_str())
}

pub fn truth(text: &str, expected: &Expected) -> Read<bool> {
    match known_word(text, expected).cloned().unwrap_or_else(|| folded(text)).trim_end_matches('!') {
        "yes" | "yeah" | "yep" | "y" | "true" | "t" => Ok(true),
        "no" | "nope" | "n" | "false" | "f" => Ok(false),
        _ => Err(Unclear::NeitherYesNorNo),
    }
}

pub fn compare(given: &str, key: &str, expected: &Expected) -> Judgement {
    if let Some(word) = known_word(given, expected) {
        return Judgement::right_if(word == key);
    }
    let is_value = |text: &str| {
        let is_figure = |c: char| c.is_ascii_digit() || "-−./(), ".contains(c);
        text.contains(|c: char| c.is_ascii_digit()) && text.chars().all(is_figure) && !text.ends_with("/0")
    };
    if (denies_a_value(given) && is_value(key)) || (denies_a_value(key) && is_value(given)) {
        return Verdict::Wrong.into();
    }
    let is_sign = key.len() <= 8 && !key.starts_with(char::is_alphabetic);
    if is_sign && let Some(wanted) = sign(key) {
        return sign(given).map_or(Unclear::MayBeAnotherWording.into(), |given| Judgement::right_if(given == wanted));
    }
    let is_key = |text: &str| {
        known_word(text, expected).map_or_else(|| without_article(text) == without_article(key), |word| word == key)
    };
    let unframed = clean::unframed(given);
    if unframed != given && is_key(unframed) {
        return Verdict::Correct.into();
    }
    let aliases = expected.words.iter().filter(|(word, _)| word == key).flat_map(|(_, aliases)| aliases);
    let given = without_article(given);
    let key = without_article(key);
    let words = |text: &'_ str| {
        text.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let typed = words(&given);
    let wanted = words(&key);
    // "second player" is an answer of the same kind as "first player"; "player one" may be it.
    let same_kind = typed.len() == wanted.len() && (typed.len() <= 1 || typed.iter().zip(&wanted).any(|(a, b)| a == b));
    let has_digits = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let spelled = !has_digits(&key) && key.len() > 2;
    let near = (spelled && (closest(&given, [&key]).is_some() || key.starts_with(&given)))
        || given.replace(' ', "") == key.replace(' ', "")
        || closest(&given, aliases.clone().map(|alias| folded(alias)).filter(|alias| alias.len() > 4)).is_some()
        || aliases.into_iter().any(|alias| typed.iter().all(|word| words(&folded(alias)).contains(word)));
    if given == key {
        Verdict::Correct.into()
    } else if near || !same_kind || has_digits(&given) != has_digits(&key) {
        Unclear::MayBeAnotherWording.into()
    } else {
        Verdict::Wrong.into()
    }
}
