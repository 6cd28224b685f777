//! Marks one typed answer against a typed key, with no problem around them.

use super::job::{App, Job, Outcome};
use crate::answer::{self, Expected, Judgement, Reading, Reason, Term, Type, Unclear, Verdict};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{Kind, Result, error};
use crate::base::random::Stream;
use crate::expr::{Pattern, Value};
use crate::number::Rational;

const POINTS: usize = 60;
const WORDS: [&str; 14] = [
    "factorial",
    "binomial",
    "floor",
    "round",
    "sqrt",
    "root",
    "ceil",
    "frac",
    "abs",
    "min",
    "max",
    "gcd",
    "lcm",
    "pi",
];

pub struct MarkTyped {
    pub key: String,
    pub answer: String,
    pub expected: Expected,
}

impl Job for MarkTyped {
    type Reply = Judgement;

    fn run(self, _: App) -> Outcome<Judgement> {
        Ok(mark(&self.key, &self.answer, self.expected)?)
    }
}

pub fn mark(key: &str, given: &str, mut expected: Expected) -> Result<Judgement> {
    let letters = WORDS.iter().fold(key.replace("inf", " "), |text, word| text.replace(word, " "));
    let words: Vec<&str> =
        letters.split(|c: char| !c.is_alphabetic() && c != '_').filter(|word| !word.is_empty()).collect();
    match expected.kind {
        Type::List | Type::Set if words.iter().any(|word| word.len() > 2) => {
            expected.words = words
                .iter()
                .collect::<indexmap::IndexSet<_>>()
                .iter()
                .map(|word| (word.to_string(), Vec::new()))
                .collect()
        }
        Type::Formula | Type::List | Type::Set => {
            expected.variables =
                words.concat().chars().collect::<indexmap::IndexSet<_>>().iter().map(char::to_string).collect()
        }
        _ => {}
    }
    let unreadable = |why: &str| {
        error!("the key `{key}` cannot be read as {}: {why}", expected.kind.name())
            .terminal_hint("type it as a student would, or choose another `--type`")
    };
    let value = match answer::read(key, &expected, None).map_err(|unclear| unreadable(&unclear.to_string()))? {
        Reading::Blank => return Err(unreadable("it is empty")),
        Reading::Term(term) if !expected.variables.is_empty() => {
            return Ok(formula(&term, given, &expected, key.contains('!')));
        }
        Reading::Term(term) => {
            term.eval(&[], &Budget::new(Limits::TYPED)).map_err(|error| unreadable(error.message()))?
        }
        Reading::Words(text) => Value::text(text),
        Reading::Wholes(set) => {
            Value::Pattern(Pattern::infer(set.members_within(1..=6000), 1..=6000, &Budget::new(Limits::DRAW))?.into())
        }
    };
    Ok(answer::read(given, &expected, Some(&value))
        .map_or_else(Judgement::from, |reading| answer::compare(&reading, &value, &expected)))
}

/// Compares at seeded points of both signs, or at natural numbers for a key with a factorial.
fn formula(key: &Term, given: &str, expected: &Expected, naturals: bool) -> Judgement {
    let term = match answer::read(given, expected, None) {
        Ok(Reading::Term(term)) => term,
        Ok(_) => return Verdict::Blank.into(),
        Err(unclear) => return unclear.into(),
    };
    let (mut stream, mut last, mut holes) = (Stream::new(0, &["mark"]), None, 0);
    for round in 0..POINTS {
        let mut value = || match round % 3 {
            _ if naturals => Value::count(1 + stream.below(12)),
            0 => Rational::new(stream.below(81) as i64 - 40, 4u8).into(),
            _ => Value::int(stream.below(41) as i64 - 20),
        };
        let point: Vec<(&str, Value)> = expected.variables.iter().map(|name| (name.as_str(), value())).collect();
        let Ok(wanted) = key.eval(&point, &Budget::new(Limits::TYPED)) else { continue };
        match term.eval(&point, &Budget::new(Limits::TYPED)) {
            Ok(value) if value == wanted => last = Some(wanted),
            Err(error) if error.kind() != Kind::Undefined => return error.into(),
            // `1/(1 - 1/x)` is `x/(x - 1)`, though it has no value at 0.
            Err(_) if holes < POINTS / 10 => holes += 1,
            _ => {
                let at = Vec::from_iter(point.iter().map(|(name, value)| format!("{name} = {value}")));
                return Judgement::new(Verdict::Wrong, Reason::DiffersAt(at.join(", ").into()));
            }
        }
    }
    last.map_or_else(
        || Unclear::KeyHasNoValue.into(),
        |value| answer::written_as_asked(&term, &value, Some(key), expected),
    )
}
