//! Shows a student how an answer is being read, without sight of its key.
//!
//! A key's kind, length and letters guide its reader, and would give it away: `2x` would be unreadable where
//! the answer is a constant. So an answer is read as every draw of its problem would have it.

use std::sync::Arc;

use crate::answer::{self, Expected, Reading, Type, Unclear};
use crate::expr::Value;
use crate::expr::print::{self, Notation};
use crate::language::{Voice, in_english};
use crate::problem::Instance;
use crate::text::{Inline, name_functions};

/// What answers to one part can be like, over the draws of its problem.
#[derive(Default)]
pub struct Likenesses {
    /// One key of each shape, with its kind.
    shapes: Vec<(Arc<Expected>, Value)>,
    /// Some key is, or holds, words.
    has_words: bool,
    /// The letters of the keys, but for those that were drawn as params.
    letters: Vec<String>,
    drawn_letters: Vec<String>,
    /// What the keys name.
    subjects: Vec<String>,
    constant: Option<String>,
    has_the_letter_e: bool,
}

fn add_new(all: &mut Vec<String>, name: &String) {
    if !all.contains(name) {
        all.push(name.clone());
    }
}

fn is_drawn(letter: &str, instance: &Instance) -> bool {
    let is_it = |value: &Value| matches!(value, Value::Text(text) if **text == *letter);
    let has_it = |param: &Value| param.items().is_some_and(|items| items.stored().unwrap_or(&[]).iter().any(is_it));
    instance.params.iter().any(|param| is_it(param) || has_it(param))
}

/// Its length, that of its first item, and so on down. A formula by cases is read as its first case is.
fn lengths(value: &Value) -> Vec<usize> {
    if let Some(first) = value.cases().and_then(|cases| cases.into_iter().next()) {
        return lengths(&first.value);
    }
    let Some(items) = value.items() else { return Vec::new() };
    std::iter::once(items.len()).chain(items.iter().take(1).flat_map(|first| lengths(&first))).collect()
}

fn is_shaped_like(one: &Value, other: &Value) -> bool {
    one.kind() == other.kind() && one.shape() == other.shape() && lengths(one) == lengths(other)
}

impl Likenesses {
    pub fn of<'a>(part: usize, draws: impl Iterator<Item = &'a Instance>) -> Self {
        let mut all = Self::default();
        for instance in draws {
            let key = &instance.keys[part];
            let expected = &key.expected;
            let is_wordy =
                expected.kind == Type::Text || (expected.kind != Type::Boolean && !expected.words.is_empty());
            let is_known = |(known, like): &(Arc<Expected>, Value)| {
                known.kind == expected.kind && known.form == expected.form && is_shaped_like(like, &key.value)
            };
            if is_wordy {
                all.has_words = true;
            } else if !all.shapes.iter().any(is_known) {
                all.shapes.push((expected.clone(), key.value.clone()));
            }
            for letter in &expected.variables {
                add_new(if is_drawn(letter, instance) { &mut all.drawn_letters } else { &mut all.letters }, letter);
            }
            if expected.subjects.len() > all.subjects.len() {
                all.subjects.clone_from(&expected.subjects);
            }
            all.constant = all.constant.or(expected.constant.clone());
            all.has_the_letter_e |= expected.has_the_letter_e;
        }
        all.shapes.sort_by_key(|(expected, like)| (expected.kind as u8, lengths(like)));
        all
    }

    /// `instance` is the student's own, of which only the question is used.
    pub fn echo(&self, text: &str, instance: &Instance, part: usize, voice: &Voice) -> Result<Vec<Inline>, Unclear> {
        let as_typed = || Ok(vec![Inline::Text(text.trim().into())]);
        if answer::names_no_value(text.trim()) {
            return as_typed();
        }
        let asked = self.asked(instance, part);
        let mut first_doubt = None;
        for (like_expected, like) in &self.shapes {
            let expected = Expected {
                kind: like_expected.kind,
                form: like_expected.form,
                ambiguity: like_expected.ambiguity,
                is_bare_list: like_expected.is_bare_list,
                ..asked.clone()
            };
            match read(text, &expected, like, voice) {
                Ok(Reading::Blank) => return Ok(Vec::new()),
                Ok(Reading::Value(value)) => return Ok(typeset(&value, text, &expected, voice)),
                Ok(Reading::Words(_) | Reading::Wholes(_)) => return as_typed(),
                Err(doubt) => first_doubt = first_doubt.or(Some(doubt)),
            }
        }
        let may_be_words = self.has_words && text.contains(char::is_alphabetic);
        match first_doubt {
            Some(doubt) if !may_be_words => Err(doubt),
            _ => as_typed(),
        }
    }

    /// What the student's question asks for, with all that comes from its key replaced.
    fn asked(&self, instance: &Instance, part: usize) -> Expected {
        let own = &instance.keys[part].expected;
        let mut variables = self.letters.clone();
        for letter in self.drawn_letters.iter().chain(&own.variables).filter(|letter| is_drawn(letter, instance)) {
            add_new(&mut variables, letter);
        }
        let has_own_subjects = own.subjects.iter().any(|subject| is_drawn(subject, instance));
        Expected {
            precision: own.precision.clone(),
            unit: own.unit.clone(),
            decimal: own.decimal,
            question: own.question.clone(),
            unknowns: own.unknowns.clone(),
            words: if own.kind == Type::Boolean { own.words.clone() } else { Vec::new() },
            variables,
            subjects: if has_own_subjects { own.subjects.clone() } else { self.subjects.clone() },
            constant: self.constant.clone(),
            has_the_letter_e: self.has_the_letter_e,
            ..Expected::default()
        }
    }
}

/// Words of another language count where they make sense of the answer.
fn read(text: &str, expected: &Expected, like: &Value, voice: &Voice) -> Result<Reading, Unclear> {
    answer::read(text, expected, Some(like)).or_else(|doubt| {
        let english = in_english(text, expected, &voice.glossary, voice.language);
        english.iter().find_map(|text| answer::read(text, expected, Some(like)).ok()).ok_or(doubt)
    })
}

fn typeset(value: &Value, typed: &str, expected: &Expected, voice: &Voice) -> Vec<Inline> {
    let is_inequality = typed.contains(['<', '>', '≤', '≥', '≠']);
    let latex = match (value, typed.chars().find(char::is_ascii_alphabetic)) {
        (Value::Bool(_), _) => return vec![Inline::Text(print::typed(&voice.value(value)))],
        (Value::Intervals(intervals), Some(letter)) if is_inequality => {
            print::inequalities(intervals, &letter.to_string(), Notation::Latex)
        }
        _ => None,
    };
    let mut inlines = vec![Inline::Maths(voice.joined(&latex.unwrap_or_else(|| print::latex(value).text)))];
    expected.decimal.inlines(&mut inlines);
    name_functions(&mut inlines, voice.language);
    inlines
}
