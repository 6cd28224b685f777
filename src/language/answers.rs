//! Puts the words of an answer into English, which is all that `answer` reads.

use std::sync::OnceLock;

use hashbrown::HashMap;

use super::data::Language;
use super::voice::Glossary;
use crate::answer::{Expected, Type};
use crate::base::diagnostic::folded;

/// Longer answers have no words worth looking for.
const LONGEST: usize = 300;
/// Numbers in words are read up to this.
const LARGEST_NUMBER: u64 = 1_000;

/// The answer in English, for each language whose words it has. `own` is the sheet's, and comes first.
pub fn in_english(text: &str, expected: &Expected, glossary: &Glossary, own: Language) -> Vec<String> {
    if text.len() > LONGEST || !text.contains(char::is_alphabetic) {
        return Vec::new();
    }
    let words = Vec::from_iter(out_of_latex(text).split_whitespace().map(String::from));
    let others = Language::ALL.into_iter().filter(|language| *language != own);
    let read = |language| Reader { language, is_own: language == own, expected, glossary }.english(words.clone());
    std::iter::once(own).chain(others).map(read).filter(|english| *english != words.join(" ")).collect()
}

/// `x < 0 \text{ o } x > 2` with its word bare.
fn out_of_latex(text: &str) -> String {
    let mut pieces = text.split("\\text{");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |out, piece| format!("{out} {}", piece.replacen('}', " ", 1)))
}

struct Reader<'a> {
    language: Language,
    is_own: bool,
    expected: &'a Expected,
    glossary: &'a Glossary,
}

/// Without case, accents or the punctuation around it.
fn bare(text: &str) -> String {
    folded(text.trim_matches(['¡', '!', ':', '.', ' ']))
}

/// How many words a phrase has, if some words start with it.
fn starts_with(words: &[String], phrase: &str) -> Option<usize> {
    let length = phrase.split(' ').count();
    (bare(&words.get(..length)?.join(" ")) == bare(phrase)).then_some(length)
}

impl Reader<'_> {
    fn english(&self, mut words: Vec<String>) -> String {
        self.take_start(&mut words, "openings");
        let table = if self.expected.kind == Type::Boolean { "truth" } else { "whole" };
        let whole = bare(&words.join(" "));
        let is_whole = |(_, ways): &(&str, Vec<&str>)| ways.iter().any(|way| bare(way) == whole);
        if let Some((english, _)) = self.language.table(&["answers", table]).into_iter().find(is_whole) {
            return english.into();
        } else if matches!(self.expected.kind, Type::Text | Type::Choice | Type::Manual) {
            return words.join(" ");
        }
        let about = if self.take_start(&mut words, "about") { "about " } else { "" };
        let unit = self.take_unit(&mut words);
        let value = self.number(&words).unwrap_or_else(|| self.with_functions(self.with_joints(words).join(" ")));
        unit.map_or(format!("{about}{value}"), |unit| format!("{about}{value} {unit}"))
    }

    /// Takes the longest phrase of a list from the start, if words follow it.
    fn take_start(&self, words: &mut Vec<String>, list: &str) -> bool {
        let phrases = self.language.list(&["answers", list]);
        let longest = phrases.iter().filter_map(|phrase| starts_with(words, phrase)).max();
        let Some(length) = longest.filter(|length| *length < words.len()) else { return false };
        words.drain(..length);
        true
    }

    /// Takes the longest unit or half of the day from the end, and returns it in English.
    fn take_unit(&self, words: &mut Vec<String>) -> Option<&str> {
        let own = self.glossary.0.iter().filter(|(language, ..)| *language == self.language);
        let mut known =
            Vec::from_iter(own.map(|(_, word, ways)| (word.as_str(), ways.iter().map(String::as_str).collect())));
        known.extend(self.language.table(&["words"]));
        // Twelve at night is not 12 pm.
        if !words.first()?.starts_with("12") {
            known.extend(self.language.table(&["answers", "time"]));
        }
        // Two words may have one translation, and then the part's unit is meant.
        known.sort_by_key(|(word, _)| Some(*word) != self.expected.unit.as_deref());
        let (start, english) = (1..words.len()).find_map(|start| {
            let end = bare(&words[start..].join(" "));
            let (english, _) =
                known.iter().find(|(_, ways): &&(&str, Vec<&str>)| ways.iter().any(|way| bare(way) == end))?;
            Some((start, *english))
        })?;
        words.truncate(start);
        words.pop_if(|last| self.language.list(&["answers", "before-unit"]).contains(&last.as_str()));
        Some(english)
    }

    fn number(&self, words: &[String]) -> Option<String> {
        let signs = self.language.list(&["numbers", "minus"]);
        let (sign, size) = match signs.iter().find_map(|minus| starts_with(words, minus)) {
            Some(length) => ("-", words[length..].join(" ")),
            None => ("", words.join(" ")),
        };
        if !sign.is_empty() && size.starts_with(|first: char| first.is_ascii_digit()) {
            return Some(format!("-{size}"));
        }
        let size = squeezed(&size);
        let is_english = self.language.list(&["numbers", "also-english"]).contains(&size.as_str());
        let may_be_letters = !self.expected.variables.is_empty();
        if self.language.is_english() || may_be_letters || (is_english && !self.is_own) {
            return None;
        }
        numbers(self.language).get(&size).map(|number| format!("{sign}{number}"))
    }

    /// A joint stands between two values, and is none of the answer's letters.
    fn with_joints(&self, mut words: Vec<String>) -> Vec<String> {
        let joints = match self.expected.kind {
            Type::Set | Type::List | Type::Interval => self.language.table(&["answers", "joints"]),
            Type::Ratio => vec![("to", self.language.list(&["answers", "ratio"]))],
            Type::Remainder => vec![("remainder", self.language.list(&["answers", "remainder"]))],
            // A mixed number, as in `4 y 2/3`.
            Type::Number if self.expected.variables.is_empty() => {
                vec![("and", self.language.list(&["answers", "joints", "and"]))]
            }
            _ => Vec::new(),
        };
        let ends_value = |word: &str| word.ends_with(|last: char| last.is_alphanumeric() || ")]}°π".contains(last));
        let starts_value = |word: &str| {
            !word.starts_with(['=', '<', '>', '≤', '≥', '≠', '+', '*', '/', '^']) && !["-", "and", "or"].contains(&word)
        };
        let mut at = 1;
        while at < words.len() {
            let ways = joints.iter().flat_map(|(english, ways)| ways.iter().map(move |way| (*english, *way)));
            let ways = ways.filter(|(_, way)| {
                !self.expected.has_variable(way) && (*way != "e" || !self.expected.has_the_letter_e)
            });
            let found = ways.filter_map(|(english, way)| Some((starts_with(&words[at..], way)?, english))).max();
            if let Some((length, english)) = found
                && ends_value(&words[at - 1])
                && words.get(at + length).is_some_and(|next| starts_value(next))
            {
                words.splice(at..at + length, [english.to_owned()]);
                // What follows a joint is a value.
                at += 1;
            }
            at += 1;
        }
        words
    }

    /// `2senx` is `2sinx`.
    fn with_functions(&self, text: String) -> String {
        let functions = self.language.table(&["answers", "functions"]);
        let is_factor = |letters: &str| letters.chars().all(|letter| self.expected.has_variable(&letter.to_string()));
        let english = |run: &[char]| {
            let run = String::from_iter(run);
            let plain = folded(&run);
            let ways = functions.iter().flat_map(|(english, ways)| ways.iter().map(move |way| (english, folded(way))));
            for (english, way) in ways {
                if let Some((before, after)) = plain.split_once(&way)
                    && is_factor(before)
                    && is_factor(after)
                    && !is_factor(&way)
                {
                    return format!("{before}{english}{after}");
                }
            }
            run
        };
        Vec::from_iter(text.chars()).chunk_by(|a, b| a.is_alphabetic() && b.is_alphabetic()).map(english).collect()
    }
}

fn squeezed(text: &str) -> String {
    bare(text).replace([' ', '-'], "")
}

fn numbers(language: Language) -> &'static HashMap<String, u64> {
    static NUMBERS: [OnceLock<HashMap<String, u64>>; 5] = [const { OnceLock::new() }; 5];
    let spelled = |number| Some((squeezed(&language.spelled(number)?), number));
    NUMBERS[language as usize].get_or_init(|| (0..=LARGEST_NUMBER).filter_map(spelled).collect())
}
