//! Turns a number that is written in English words into digits and signs.

use crate::number::Rational;

const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const SCALES: [(&str, i64); 3] = [("billion", 1_000_000_000), ("million", 1_000_000), ("thousand", 1_000)];
/// From thirds up.
const PARTS: &str = "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth \
    fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";

fn place(word: &str, words: &str) -> Option<i64> {
    words.split(' ').zip(0..).find(|(known, _)| *known == word).map(|(_, place)| place)
}

/// `None` if it has no such words, or can be read in two ways. `mark` is the decimal mark.
pub fn in_digits(text: &str, mark: char) -> Option<String> {
    let text = text.to_lowercase();
    let unsigned = text.strip_prefix("minus ").or(text.strip_prefix("negative "));
    let is_number = |text: &str| text.chars().all(|c| c.is_ascii_digit() || ".,/ ".contains(c));
    match unsigned {
        Some(rest) if is_number(rest) => Some(format!("-{rest}")),
        Some(rest) => Some(format!("-{}", positive(rest, mark)?)),
        None if text.contains(char::is_alphabetic) => positive(&text, mark),
        None => None,
    }
}

fn positive(text: &str, mark: char) -> Option<String> {
    whole(text)
        .map(|number| number.to_string())
        .or_else(|| mixed_number(text))
        .or_else(|| lone_fraction(text))
        .or_else(|| decimal(text, mark))
        .or_else(|| scaled(text, mark))
        .or_else(|| root(text))
}

/// "two and a half"
fn mixed_number(text: &str) -> Option<String> {
    let (units, part) = text.rsplit_once(" and ")?;
    let units = whole(units)?;
    let (top, bottom) = fraction(part)?;
    // "One hundred and two thirds" may be 102/3.
    (top < bottom && (units % 100 != 0 || top == 1)).then(|| format!("{units} {top}/{bottom}"))
}

fn lone_fraction(text: &str) -> Option<String> {
    if text.contains(" and ") {
        return None;
    }
    fraction(text).map(|(top, bottom)| format!("{top}/{bottom}"))
}

/// "three point one four"
fn decimal(text: &str, mark: char) -> Option<String> {
    let digit = |word: &str| place(word, SMALL).filter(|digit| *digit < 10).map(|digit| digit.to_string());
    let (units, places) = text.split_once(" point ")?;
    let places: String = places.split(' ').map(digit).collect::<Option<_>>()?;
    Some(format!("{}{mark}{places}", whole(units)?))
}

/// "1.5 million"
fn scaled(text: &str, mark: char) -> Option<String> {
    let (number, scale) = SCALES.iter().find_map(|(name, scale)| Some((text.strip_suffix(name)?.trim(), scale)))?;
    if mark != '.' && number.contains('.') {
        return None;
    }
    let value = &Rational::from_decimal(&number.replace(mark, "."))? * &Rational::Small(*scale);
    Some(value.to_places(value.decimal_places()?).replace('.', &mark.to_string()))
}

/// "two root three", "the square root of 5"
fn root(text: &str) -> Option<String> {
    let text = text.trim_start_matches("the ").replace("square root", "root");
    let (times, radicand) = text.split_once("root")?;
    let times = match times.trim() {
        "" => String::new(),
        times => whole(times)?.to_string(),
    };
    Some(format!("{times} sqrt({})", whole(radicand.trim().trim_start_matches("of "))?))
}

/// "three quarters", "a half", "1 out of 6" or `1/2`.
fn fraction(text: &str) -> Option<(i64, i64)> {
    if let Some((top, bottom)) = [" over ", " out of ", " in ", "/"].iter().find_map(|joint| text.split_once(joint)) {
        return whole(top).zip(whole(bottom));
    }
    // "Twenty-fifths" is no count of fifths.
    let split = text.rsplit_once(' ').or(text.split_once('-').filter(|(count, _)| place(count, TENS).is_none()));
    let (count, name) = split.or((text == "half").then_some(("a", text)))?;
    let top = if ["a", "an"].contains(&count) { 1 } else { whole(count)? };
    let bottom = match if top == 1 { name } else { name.strip_suffix('s')? } {
        "half" | "halve" => 2,
        "quarter" => 4,
        "hundredth" => 100,
        "thousandth" => 1000,
        name => place(name, PARTS)? + 3,
    };
    Some((top, bottom))
}

fn whole(text: &str) -> Option<i64> {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.parse().ok();
    }
    let text = text
        .strip_prefix("a ")
        .filter(|rest| ["hundred", "thousand", "million"].iter().any(|scale| rest.starts_with(scale)))
        .map_or(text.to_owned(), |rest| format!("one {rest}"));
    let mut done = 0;
    let mut rest = 0;
    // The largest value that may come next, so that "two three" is no number.
    let mut room = 99;
    let mut last_scale = i64::MAX;
    for word in text.split([' ', '-']).map(|word| word.trim_end_matches(',')) {
        let scale = SCALES.iter().find(|(name, scale)| *name == word && *scale < last_scale && rest > 0);
        match (word, place(word, SMALL).or(place(word, TENS).map(|index| 10 * index + 20))) {
            ("hundred", _) if (1..10).contains(&rest) => {
                rest *= 100;
                room = 99;
            }
            _ if let Some((_, scale)) = scale => {
                done += scale * rest;
                rest = 0;
                room = 99;
                last_scale = *scale;
            }
            ("and", _) if room == 99 && done + rest > 0 => {}
            (_, Some(value)) if value <= room => {
                rest += value;
                room = if value >= 20 { 9 } else { -1 };
            }
            _ => return None,
        }
    }
    Some(done + rest)
}
