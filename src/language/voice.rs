//! How a problem's values are put into words in one language.

use std::sync::Arc;

use super::data::Language;
use crate::expr::{Person, Value};

/// A problem's own words, each with the ways to say it in another language. The first is printed.
#[derive(Debug, Default)]
pub struct Glossary(pub Vec<(Language, String, Vec<String>)>);

/// The usual one is English, and changes no word.
#[derive(Clone, Debug, Default)]
pub struct Voice {
    pub language: Language,
    pub glossary: Arc<Glossary>,
}

pub fn capitalized(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

impl Glossary {
    /// The ways to say a word in a language: the problem's own, or else the language's.
    pub fn ways(&self, word: &str, language: Language) -> Vec<&str> {
        if let Some((.., ways)) = self.0.iter().find(|(own, known, _)| *own == language && known == word) {
            return ways.iter().map(String::as_str).collect();
        } else if language.is_english() {
            return Vec::new();
        }
        match Person::all().position(|person| person.name == word) {
            Some(index) => Vec::from_iter(language.list(&["people"]).get(index).copied()),
            None => language.list(&["words", word]),
        }
    }
}

impl Voice {
    /// A word keeps its capital.
    pub fn word(&self, word: &str) -> String {
        let printed = |word: &str| self.glossary.ways(word, self.language).first().copied();
        match printed(word) {
            Some(printed) => printed.into(),
            None if word.starts_with(char::is_uppercase) => {
                printed(&word.to_lowercase()).map_or_else(|| word.into(), capitalized)
            }
            None => word.into(),
        }
    }

    /// The value with its words, people and truth values as this language has them.
    pub fn value(&self, value: &Value) -> Value {
        match value {
            _ if self.language.is_english() && self.glossary.0.is_empty() => value.clone(),
            Value::Text(text) => Value::text(self.word(text)),
            Value::Person(person) => Value::text(self.word(person.name)),
            Value::Bool(truth) => Value::text(self.word(if *truth { "yes" } else { "no" })),
            Value::List(items) if items.stored().is_some() => Value::list(items.iter().map(|item| self.value(&item))),
            Value::Set(members) if !value.has_formula() => {
                Value::set(members.iter().map(|member| self.value(&member)).collect())
            }
            _ => value.clone(),
        }
    }

    /// Maths in which Setwright joined inequalities or roots.
    pub fn joined(&self, latex: &str) -> String {
        latex.replace("\\text{ or }", &format!("\\text{{ {} }}", self.language.word("or")))
    }

    /// For `.they`, `.them`, `.their`, `.theirs` and `.themself`.
    pub fn pronouns(&self, person: &Person) -> Vec<&'static str> {
        self.language.list(&[if person.she { "she" } else { "he" }])
    }
}
