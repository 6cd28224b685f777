//! A contest's cover, with its scoring put into sentences.

use super::Pages;
use super::fields::Contest;
use crate::number::Rational;
use crate::packet::{self, Question};

impl Pages<'_> {
    pub(super) fn contest(&self, contest: &packet::Contest) -> Contest {
        let sheet = &self.packet.sheet;
        let points = |points: &Rational| {
            let number = self.total([points].into_iter()).replace('-', "−");
            format!("{number} point{}", if points.abs() == Rational::ONE { "" } else { "s" })
        };
        let rule = |question: &Question| {
            let first = &question.parts[0];
            let right = format!("a right answer scores {}", points(&first.points));
            if first.blank.is_zero() && first.wrong.is_zero() {
                format!("{right}. A wrong answer costs nothing.")
            } else {
                format!("{right}, no answer {}, and a wrong answer {}.", points(&first.blank), points(&first.wrong))
            }
        };
        let rules: Vec<(String, usize)> = sheet.questions.iter().map(rule).zip(1..).collect();
        let sentence = |run: &[(String, usize)]| match run {
            [(rule, _), ..] if run.len() == rules.len() => format!("A{}", &rule[1..]),
            [(rule, first), .., (_, last)] => format!("In questions {first} to {last}, {rule}"),
            _ => format!("In question {}, {}", run[0].1, run[0].0),
        };
        let start = (!contest.start.is_zero()).then(|| format!("Everyone starts with {}.", points(&contest.start)));
        Contest {
            minutes: contest.minutes,
            rules: self.writer.document(&contest.rules, &sheet.source.line(1)),
            scoring: start
                .into_iter()
                .chain(rules.chunk_by(|a, b| a.0 == b.0).map(sentence))
                .map(|text| self.writer.text(&text))
                .collect(),
        }
    }
}
