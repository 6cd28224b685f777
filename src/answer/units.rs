//! Takes the unit from a number, where it is the one that the question is about.

use super::clean;
use super::expected::Expected;
use crate::number::Measure;

const SIGNS: [char; 6] = ['$', '€', '£', '¥', '₹', '°'];
const SYNONYMS: [(&str, &str); 9] = [
    ("¢", "cents"),
    ("\"", "inches"),
    ("\"", "in"),
    ("%", "percent"),
    ("%", "per cent"),
    ("°", "degrees"),
    ("$", "dollars"),
    ("€", "euros"),
    ("£", "pounds"),
];
/// Other letters alone are more likely to be variables, or to mean thousands.
const ONE_LETTER: [&str; 4] = ["m", "g", "l", "L"];
const LONGEST_UNIT: usize = 40;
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

pub fn without_unit(text: &str, expected: &Expected) -> String {
    let text = &without_echo(text, expected);
    match &expected.unit {
        Some(unit) => changed_money(text, unit).unwrap_or_else(|| without_own_unit(text, unit)),
        None => without_any_unit(text, expected),
    }
}

/// Without words that only repeat the question: the `more` of `6 more points`, or the rate of `$2 per pound`.
fn without_echo(text: &str, expected: &Expected) -> String {
    let is_asked = |word: &str| expected.question.split(|c: char| !c.is_alphabetic()).any(|own| own == word);
    match text.split_once(" per ") {
        Some((price, each)) if expected.is_money() && is_asked(each) => price.into(),
        _ if is_asked("more") && !text.contains(" than ") && !text.contains(" or ") => text.replacen(" more", "", 1),
        _ => text.into(),
    }
}

/// `$0.45` in cents, or `145¢` in dollars.
fn changed_money(text: &str, unit: &str) -> Option<String> {
    let whole = |digits: &str| digits.parse::<u32>().ok().map(u64::from);
    match unit {
        "cents" | "¢" => {
            let (dollars, cents) = text.strip_prefix('$')?.split_once('.').filter(|(_, cents)| cents.len() == 2)?;
            Some((100 * whole(&format!("0{dollars}"))? + whole(cents)?).to_string())
        }
        "dollars" | "$" => {
            let cents = whole(text.strip_suffix('¢').or(text.strip_suffix("cents"))?.trim_end())?;
            Some(format!("{}.{:02}", cents / 100, cents % 100))
        }
        _ => None,
    }
}

/// The ways to cut a text into a number and the letters after it, longest unit first.
pub fn cuts(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let starts_unit = |(at, c): &(usize, char)| {
        (c.is_alphabetic() || *c == '°') && *at > 0 && !text[..*at].ends_with(char::is_alphabetic)
    };
    let starts = text.char_indices().filter(starts_unit).filter(|(at, _)| text.len() - at < LONGEST_UNIT);
    starts.map(|(at, _)| (text[..at].trim_end(), &text[at..]))
}

/// The currency or the degree sign of a number.
pub fn sign(text: &str) -> Option<char> {
    let first = text.trim_start_matches('-').chars().next().filter(|first| SIGNS.contains(first));
    let has_angle = || ["sin", "cos", "tan", "sec", "csc", "cot", "cis"].iter().any(|name| text.contains(name));
    first.or(text.chars().next_back().filter(|last| SIGNS.contains(last) && !has_angle()))
}

/// The `ft` of `sq ft`, or the `cm` of `cm^2`.
fn without_power(unit: &str) -> &str {
    let unit = ["square ", "sq. ", "sq ", "cubic ", "cu. ", "cu "]
        .into_iter()
        .find_map(|power| unit.strip_prefix(power))
        .unwrap_or(unit);
    let unit = unit.strip_suffix(" squared").or(unit.strip_suffix(" cubed")).unwrap_or(unit);
    unit.trim_end_matches(|c: char| "^(){} 23".contains(c))
}

/// What a part's `unit` measures, however its author typed it.
pub fn measure_of(unit: &str) -> Option<Measure> {
    Measure::read(&clean::plain(unit).unwrap_or_default())
}

/// Whether the question speaks of such things: "37 hours" is no answer to "how many minutes?".
fn is_mentioned(unit: &str, question: &str) -> bool {
    let stem = |word: &str| word.trim_end_matches('s').trim_end_matches(['e', 'i', 'y']).to_owned();
    let words = || question.split(|c: char| !c.is_alphabetic() && c != '/');
    let is_named = |name: &str| {
        let measure = Measure::read(name);
        words().any(|word| {
            stem(word) == stem(&name.to_lowercase())
                || (measure.is_some() && word != "in" && Measure::read(word) == measure)
        })
    };
    question.is_empty()
        || ["ways", "way", "units", "unit"].contains(&unit)
        || is_named(unit)
        || unit.replace(" per ", "/").split('/').all(is_named)
}

/// Whether the text after a number can only be a unit, or the things that it counts.
pub fn is_unit(number: &str, unit: &str) -> bool {
    let name = without_power(unit);
    if unit.contains(['(', ')', '+']) && !unit.contains('^') {
        return false;
    }
    let lower = name.to_lowercase();
    let is_singular = number == "1" && ["way", "round", "move", "step", "point", "unit"].contains(&lower.as_str());
    let is_measure = (name.len() > 1 || ONE_LETTER.contains(&name))
        && (Measure::read(unit).is_some() || Measure::read(&unit.to_lowercase()).is_some() && name.len() > 1);
    is_plural(&lower) || is_singular || is_measure || lower == "people"
}

/// Where a part has no unit, a sign or a word that can only be one is dropped.
fn without_any_unit(text: &str, expected: &Expected) -> String {
    let text = match sign(text) {
        Some(sign) if text.ends_with(sign) => text.trim_end_matches(sign).trim().to_owned(),
        Some(sign) => text.replacen(sign, "", 1),
        None => text.to_owned(),
    };
    let is_droppable =
        |(number, unit): &(&str, &str)| is_unit(number, unit) && is_mentioned(without_power(unit), &expected.question);
    let cut = if expected.variables.is_empty() { cuts(&text).find(is_droppable) } else { None };
    cut.map_or(text.trim(), |(number, _)| number).to_owned()
}

fn is_plural(word: &str) -> bool {
    word.len() > 3
        && word.ends_with('s')
        && !word.ends_with("ths")
        && word.chars().all(char::is_alphabetic)
        && !NOT_UNITS.contains(&word)
}

fn with_bare_powers(text: &str) -> String {
    text.replace(" ^", "^").replace("^{2}", "^2").replace("^{3}", "^3").replace("^(2)", "^2").replace("^(3)", "^3")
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
    if unit == "years" {
        names.push("years old".into());
    }
    let singulars = names.iter().filter_map(|name| name.strip_suffix('s')).filter(|stem| stem.len() > 2);
    let singulars = Vec::from_iter(singulars.map(str::to_owned));
    names.extend(singulars);
    names.retain(|name| !name.is_empty());
    names
}

/// Drops the part's own unit.
fn without_own_unit(text: &str, unit: &str) -> String {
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
    let own = measure_of(unit);
    let is_own = |typed: &str| {
        (own.is_some() && Measure::read(typed) == own)
            || (typed.ends_with("units") && without_power(typed) == without_power(unit) && typed != "units")
    };
    let cut = cuts(&text).find(|(_, typed)| is_own(typed));
    cut.map_or(text.as_str(), |(number, _)| number).to_owned()
}
