//! Marks one typed answer against a typed key, with no problem around them.

use super::job::{App, Job, Outcome};
use crate::answer::{self, Expected, Judgement, Type, Verdict};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::Result;
use crate::language::{Glossary, Language, in_english};

pub struct MarkTyped {
    pub key: String,
    pub answer: String,
    /// `None` leaves it to be inferred from the key.
    pub kind: Option<Type>,
    pub expected: Expected,
}

impl Job for MarkTyped {
    type Reply = Judgement;

    fn run(self, _: App) -> Outcome<Judgement> {
        Ok(mark(&self.key, &self.answer, self.kind, &self.expected)?)
    }
}

pub fn mark(key: &str, given: &str, kind: Option<Type>, expected: &Expected) -> Result<Judgement> {
    let (mut value, mut expected) = answer::read_key(key, kind, expected)
        .map_err(|error| error.terminal_hint("type it as a student would, or choose another `--type`"))?;
    if expected.kind == Type::Formula && expected.variables.is_empty() {
        expected.variables = answer::letters_in(given);
        expected.form = expected.form.map(answer::Form::of_a_constant);
    }
    if expected.form.is_some_and(|form| form != answer::Form::Any) {
        value = expected.arranged(&value, &Budget::new(Limits::FORMULA)).unwrap_or(value);
    }
    let judge = |text: &str| {
        answer::read(text, &expected, Some(&value))
            .map_or_else(Judgement::from, |reading| answer::compare(&reading, &value, &expected))
    };
    let as_typed = judge(given);
    if as_typed.verdict == Verdict::Correct {
        return Ok(as_typed);
    }
    let english = in_english(given, &expected, &Glossary::default(), Language::En);
    Ok(english.iter().map(|text| judge(text)).find(|own| own.verdict != Verdict::Review).unwrap_or(as_typed))
}

#[cfg(test)]
mod tests;
