//! Writes how a part is answered and marked as the keys of a problem's file.

use serde_json::{Map, Value, json};
use unicode_normalization::UnicodeNormalization;

use super::formula::bracketed;
use super::numerals::{self, written};
use super::quiz::{Asking, Offer, Part, paragraphs};
use super::text::starting_a_line;
use crate::answer::{self, Expected, MOST_OPTIONS, Type, letter};
use crate::base::diagnostic::{Result, error, folded, listed};
use crate::expr::print;
use crate::number::Rational;

/// An option with one of these in it speaks of the others, which must then keep their places.
const CROSS_REFERENCES: [&str; 8] =
    ["above", "below", "of these", "of the other", "a and b", "a and c", "b and c", "a or b"];

pub struct Keys<'a> {
    part: &'a Part,
    notes: &'a mut Vec<String>,
    keys: Map<String, Value>,
    mistakes: Vec<Value>,
}

/// A part's keys, from `ask` on.
pub fn of(part: &Part, notes: &mut Vec<String>) -> Result<Map<String, Value>> {
    let mut keys = Keys { part, notes, keys: Map::new(), mistakes: Vec::new() };
    keys.set("ask", part.ask.as_str());
    match &part.asking {
        Asking::Number => keys.number()?,
        Asking::Typed => keys.typed()?,
        Asking::Choice { shuffle } => keys.choice(*shuffle)?,
        Asking::Several => keys.several()?,
        Asking::Essay { rubric } => {
            keys.set("type", "manual");
            keys.set("rubric", rubric.as_str());
            keys.set("space", "6 lines");
        }
    }
    Ok(keys.finish())
}

/// Text that a template prints as it stands.
fn unbraced(text: &str) -> String {
    // One pass leaves a pair in `{{{`.
    text.replace("{{", "{ {").replace("{{", "{ {").replace("{%", "{ %").replace("{#", "{ #")
}

/// The digits of an answer that count, in order of size. Two ways to write it have the same.
fn digits(text: &str) -> Vec<char> {
    let mut digits = Vec::from_iter(text.nfkc().filter(|c| ('1'..='9').contains(c)));
    digits.sort_unstable();
    digits
}

/// Whether reading it as mathematics would make it something else, as it would `Paris`, `CO2` or `1914-1918`.
fn is_words(text: &str) -> bool {
    let is_truth = ["yes", "no", "true", "false"].contains(&folded(text).as_str());
    let is_spelled = text.chars().count() > 2 && text.chars().all(|c| c.is_alphabetic() || " .,'’".contains(c));
    let is_compound = text.starts_with(char::is_uppercase)
        && text.chars().all(char::is_alphanumeric)
        && text.contains(|c: char| c.is_ascii_digit());
    let is_digits = |text: &str| text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_span = text.split_once(['-', '–']).is_some_and(|(from, to)| is_digits(from) && is_digits(to));
    let is_code = is_digits(text) && text.starts_with('0');
    (is_spelled && !is_truth && !["pi", "none"].contains(&text)) || is_compound || is_span || is_code
}

/// Without the letters that all the options start with, since the page prints its own.
fn unlettered(offers: &[Offer]) -> Vec<String> {
    let bare = |(index, offer): (usize, &Offer)| {
        let (label, rest) = offer.value.split_once(' ')?;
        let own = letter(index);
        let forms = [format!("({own})"), format!("{own})"), format!("{own}.")];
        forms.iter().any(|form| form.eq_ignore_ascii_case(label)).then(|| starting_a_line(rest))
    };
    let bare = offers.iter().enumerate().map(bare).collect::<Option<_>>();
    bare.unwrap_or_else(|| offers.iter().map(|offer| offer.value.clone()).collect())
}

impl<'a> Keys<'a> {
    fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.keys.insert(key.into(), value.into());
    }

    fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    fn finish(mut self) -> Map<String, Value> {
        let part = self.part;
        if !part.otherwise.is_empty() && !matches!(part.asking, Asking::Essay { .. }) {
            self.mistakes.push(json!({"when": "true", "feedback": part.otherwise}));
        }
        if part.offers.iter().any(|offer| offer.credit.is_negative()) {
            self.note("a wrong answer scores 0, where it took points away");
        }
        if let Some(form) = part.form {
            self.set("form", form.name());
        }
        self.set("unit", unbraced(&part.unit));
        self.set("points", part.points.as_ref().filter(|points| **points != Rational::ONE).map(written));
        self.set("hint", part.hint.as_str());
        self.set(
            "solution",
            paragraphs(part.offers.iter().filter(|offer| offer.is_right()).take(1).map(|offer| &offer.feedback)),
        );
        let mistakes = std::mem::take(&mut self.mistakes);
        self.set("mistakes", mistakes);
        self.keys
    }

    /// The offer that is the key, and all the others.
    fn key_and_others(&self) -> Result<(&'a Offer, Vec<&'a Offer>)> {
        let offers = &self.part.offers;
        let key = offers
            .iter()
            .position(Offer::is_right)
            .ok_or_else(|| error!("none of its answers earns full marks").hint("mark the right one"))?;
        Ok((&offers[key], offers[..key].iter().chain(&offers[key + 1..]).collect()))
    }

    /// A wrong answer is worth keeping for its feedback or its credit.
    fn add_mistake(&mut self, offer: &Offer, key: &str, value: String) {
        let has_credit = offer.credit > Rational::ZERO;
        if has_credit || !offer.feedback.is_empty() {
            let credit = has_credit.then(|| offer.credit.clone().min(Rational::ONE).to_string());
            self.mistakes.push(json!({key: value, "feedback": offer.feedback, "credit": credit}));
        }
    }

    fn number(&mut self) -> Result<()> {
        let (key, others) = self.key_and_others()?;
        let holds = |offer: &Offer| match &offer.tolerance {
            Some(tolerance) => format!("abs(given - {}) <= {tolerance}", bracketed(&offer.value)),
            None => format!("given == {}", offer.value),
        };
        self.set("answer", key.value.as_str());
        let (rights, wrongs): (Vec<&Offer>, _) = others.iter().partition(|offer| offer.is_right());
        // With any tolerance, an answer need not be whole where the key is.
        let is_fractional = |offer: &&Offer| {
            offer.tolerance.is_some() || !numerals::read(&offer.value).is_ok_and(|value| value.is_integer())
        };
        let takes_fractions = others.iter().any(is_fractional) || (!rights.is_empty() && is_fractional(&key));
        let least = takes_fractions.then(|| "0".to_owned());
        self.set("tolerance", key.tolerance.clone().or(least));
        if !rights.is_empty() {
            self.set("accept", Vec::from_iter([key].iter().chain(&rights).map(|offer| holds(offer))).join(" or "));
        }
        for offer in wrongs {
            if offer.tolerance == key.tolerance {
                self.add_mistake(offer, "answer", offer.value.clone());
            } else {
                self.add_mistake(offer, "when", holds(offer));
            }
        }
        Ok(())
    }

    fn typed(&mut self) -> Result<()> {
        let (key, others) = self.key_and_others()?;
        let text = key.value.trim();
        if text.is_empty() {
            return Err(error!("its answer is empty").hint("give it one"));
        }
        self.set("key", unbraced(text));
        let mut is_text = true;
        match answer::read_key(text, None, &Expected::default()) {
            _ if is_words(text) => self.set("type", "text"),
            Ok((_, expected)) if expected.kind == Type::Text => {}
            Ok((value, expected)) => {
                is_text = false;
                let printed = print::typed(&expected.as_asked(&value));
                if digits(&printed) != digits(text) {
                    self.note(format!("its answer `{text}` is read as `{printed}`"));
                }
            }
            Err(_) => {
                self.set("type", "text");
                self.note(format!(
                    "its answer `{text}` cannot be read as mathematics, so it is compared letter by letter"
                ));
            }
        }
        let (rights, wrongs): (Vec<&Offer>, Vec<_>) = others.iter().partition(|offer| offer.is_right());
        self.set("aliases", Vec::from_iter(rights.iter().map(|offer| unbraced(offer.value.trim()))));
        for offer in wrongs {
            let verdict = answer::read_key(text, is_text.then_some(Type::Text), &Expected::default()).ok().and_then(
                |(value, expected)| {
                    let reading = answer::read(&offer.value, &expected, Some(&value)).ok()?;
                    Some(answer::compare(&reading, &value, &expected).verdict)
                },
            );
            match verdict {
                Some(answer::Verdict::Correct) => {
                    self.note(format!("`{}` counts as the same as `{text}`, and so earns full marks", offer.value));
                }
                Some(answer::Verdict::Wrong) => self.add_mistake(offer, "key", unbraced(offer.value.trim())),
                _ => self.note(format!(
                    "`{}` goes to review or earns nothing, without its own feedback or credit",
                    offer.value
                )),
            }
        }
        Ok(())
    }

    fn options(&self) -> Result<Vec<String>> {
        let count = self.part.offers.len();
        if !(2..=MOST_OPTIONS).contains(&count) {
            let options = if count == 1 { "option" } else { "options" };
            return Err(error!("it has {count} {options}, and a question may have from 2 to {MOST_OPTIONS}")
                .hint("change how many it has"));
        }
        Ok(unlettered(&self.part.offers))
    }

    fn choice(&mut self, shuffle: bool) -> Result<()> {
        let options = self.options()?;
        self.key_and_others()?;
        let offers = &self.part.offers;
        let rights = Vec::from_iter((0..offers.len()).filter(|index| offers[*index].is_right()));
        let refers = |option: &String| CROSS_REFERENCES.iter().any(|words| option.to_lowercase().contains(words));
        let is_held = options.iter().any(refers);
        self.set("choices", options);
        if shuffle && is_held {
            self.note("its options keep their order, since one speaks of the others");
        } else if shuffle {
            self.set("shuffle", "true");
        }
        self.set("answer", letter(rights[0]));
        if rights.len() > 1 {
            let letters = Vec::from_iter(rights.iter().map(|index| letter(*index)));
            self.note(format!("options {} all earn full marks, and the key shows the first", listed(&letters, "and")));
        }
        for (index, offer) in offers.iter().enumerate().filter(|(index, _)| *index != rights[0]) {
            self.add_mistake(offer, "answer", letter(index));
        }
        Ok(())
    }

    /// The options are listed in the question, and their letters are written on its line.
    fn several(&mut self) -> Result<()> {
        let options = self.options()?;
        let offers = &self.part.offers;
        let rights =
            Vec::from_iter((0..offers.len()).filter(|index| offers[*index].credit > Rational::ZERO).map(letter));
        if rights.is_empty() {
            return Err(error!("none of its options is right").hint("mark the right ones"));
        }
        let lines = options.iter().enumerate().map(|(index, option)| format!("({}) {option}", letter(index)));
        self.set(
            "ask",
            paragraphs([
                self.part.ask.clone(),
                Vec::from_iter(lines).join("\\\n"),
                "Write the letters of all that are right.".into(),
            ]),
        );
        self.set("answer", format!("set(['{}'])", rights.join("', '")));
        self.set("aliases", if rights.len() > 1 { vec![rights.concat()] } else { Vec::new() });
        self.note("students write the letters of the right options, and earn points only for exactly those");
        if offers.iter().any(|offer| !offer.feedback.is_empty()) {
            self.note("the feedback on each option is left out");
        }
        Ok(())
    }
}
