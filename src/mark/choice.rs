//! Marks an answer to a question that may have options. A choice is given as a letter, a value or both.

use super::marker::{Mark, Marker};
use crate::answer::{self, Expected, Judgement, Reading, Reason, Type, Unclear, Verdict, read_letter};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{Result, folded};
use crate::expr::Value;
use crate::number::Rational;
use crate::problem::{Draw, Key, Problem};

/// The options of one question on one paper, in their printed order.
#[derive(Clone, Debug)]
pub struct Options {
    pub keys: Vec<Key>,
    /// `None` only after a key has been mended to a value that was not printed.
    pub right: Option<usize>,
}

impl Options {
    pub fn literals(&self) -> Vec<String> {
        self.keys.iter().map(Key::literal).collect()
    }

    /// The options that were recorded for a key.
    pub fn from_literals(literals: &[String], key: &Key, problem: &Problem) -> Result<Self> {
        let keys = literals.iter().map(|literal| key.with_literal(literal, problem)).collect::<Result<Vec<_>>>()?;
        let right = keys
            .iter()
            .position(|option| option.value == key.value)
            .or_else(|| keys.iter().position(|option| key.is_same_as(option)));
        Ok(Self { keys, right })
    }
}

/// Marks an answer with a fresh budget and fresh tables. `options` are those on the paper, if any.
pub fn mark(
    problem: &Problem,
    params: &[Value],
    keys: &[Key],
    part: usize,
    options: Option<&Options>,
    text: &str,
) -> Mark {
    let draw = &mut Draw::new(problem, params.to_vec());
    let mut marker = Marker { draw, keys, part: &problem.parts[part], key: &keys[part] };
    match options {
        Some(options) => marker.mark_choice(options, text),
        None => marker.mark(text),
    }
}

impl Marker<'_, '_> {
    fn mark_choice(&mut self, options: &Options, text: &str) -> Mark {
        let by_text = self.named(options, text);
        let index = match (read_letter(text, options.keys.len(), &self.key.expected), &by_text[..]) {
            (Some((index, _)), [other, ..]) if !by_text.contains(&index) => {
                return Mark::review(Unclear::LetterOrValue { by_letter: index, by_value: *other });
            }
            (Some((index, "")), _) => index,
            (Some((index, value)), _) if by_text.contains(&index) || self.agrees(options, index, value) => index,
            (Some((index, _)), _) => {
                return Mark::review(Unclear::LetterAgainstValue(index));
            }
            (None, _)
                if self.key.choices.is_empty()
                    || matches!(answer::read(text, &self.key.expected, None), Ok(Reading::Blank)) =>
            {
                return self.mark(text);
            }
            (None, [only]) => *only,
            (None, [])
                if options.keys.iter().all(|key| number(&text_of(key), key).is_some())
                    && number(text, self.key).is_some() =>
            {
                return Mark::new(Judgement::new(Verdict::Wrong, Reason::NoneOfTheOptions), Rational::ZERO);
            }
            (None, _) => return Mark::review(Unclear::NotPlainlyAnOption),
        };
        self.mark(&options.keys[index].typed())
    }

    /// The options that the text spells out, or else those whose number it is.
    fn named(&self, options: &Options, text: &str) -> Vec<usize> {
        let those = |fits: &dyn Fn(&Key) -> bool| {
            (0..options.keys.len()).filter(|index| fits(&options.keys[*index])).collect::<Vec<_>>()
        };
        let bare = |text: &str| folded(text).replace(' ', "");
        match those(&|key| bare(&text_of(key)) == bare(text)) {
            spelled if spelled.is_empty() && !self.key.choices.is_empty() => {
                those(&|key| number(text, key).is_some_and(|given| number(&text_of(key), key) == Some(given)))
            }
            spelled => spelled,
        }
    }

    fn agrees(&mut self, options: &Options, index: usize, value: &str) -> bool {
        let option = &options.keys[index];
        if !self.key.choices.is_empty() {
            return self.named(options, value).contains(&index);
        }
        answer::read(value, &option.expected, Some(&option.value))
            .is_ok_and(|reading| answer::compare(&reading, &option.value, &option.expected).verdict.has_right_value())
    }
}

pub(super) fn text_of(option: &Key) -> String {
    option.chosen().map_or_else(|| option.typed(), |text| text.plain())
}

/// Text as a number, with no unit but one that an author's option has.
pub(super) fn number(text: &str, option: &Key) -> Option<Value> {
    let expected = Expected {
        kind: Type::Number,
        question: text_of(option).to_lowercase(),
        decimal: option.expected.decimal,
        ..Expected::default()
    };
    let Reading::Value(value) = answer::read(text, &expected, None).ok()? else { return None };
    value.at(&[], &Budget::new(Limits::TYPED)).ok()
}
