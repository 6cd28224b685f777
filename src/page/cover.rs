//! A contest's cover, with its scoring put into sentences.

use super::points::Points;
use crate::number::Rational;
use crate::packet::{Asked, Contest, Sheet};
use crate::text::{Decimal, Document};

pub struct Cover<'a> {
    pub minutes: Option<u64>,
    pub rules: &'a Document,
    /// In sentences.
    pub scoring: Vec<String>,
}

impl<'a> Cover<'a> {
    pub(super) fn new(sheet: &Sheet, contest: &'a Contest) -> Self {
        let decimal = sheet.conventions.decimal;
        let mut scoring = Vec::new();
        if !contest.start.is_zero() {
            scoring.push(format!("Everyone starts with {}.", in_words(&contest.start, decimal)));
        }
        let rules: Vec<String> = sheet.questions.iter().map(|question| rule(&question.parts[0], decimal)).collect();
        let mut first = 1;
        for run in rules.chunk_by(|a, b| a == b) {
            let rule = &run[0];
            scoring.push(match run.len() {
                all if all == rules.len() => format!("A {rule}"),
                1 => format!("In question {first}, a {rule}"),
                some => format!("In questions {first} to {}, a {rule}", first + some - 1),
            });
            first += run.len();
        }
        Self { minutes: contest.minutes, rules: &contest.rules, scoring }
    }
}

fn in_words(points: &Rational, decimal: Decimal) -> String {
    let number = Points::new(points, decimal).to_string().replace('-', "−");
    let unit = if points.abs() == Rational::ONE { "point" } else { "points" };
    format!("{number} {unit}")
}

/// How a part is scored, without the sentence's first "a".
fn rule(asked: &Asked, decimal: Decimal) -> String {
    let right = in_words(&asked.points, decimal);
    if asked.blank.is_zero() && asked.wrong.is_zero() {
        return format!("right answer scores {right}. A wrong answer costs nothing.");
    }
    let blank = in_words(&asked.blank, decimal);
    let wrong = in_words(&asked.wrong, decimal);
    format!("right answer scores {right}, no answer {blank}, and a wrong answer {wrong}.")
}
