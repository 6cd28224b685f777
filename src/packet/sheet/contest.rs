//! A contest's rules and scoring.

use super::parts::{Question, document};
use super::spec::{ContestSpec, ScoringSpec};
use crate::base::diagnostic::Result;
use crate::base::yaml::Expression;
use crate::number::Rational;
use crate::problem::{read_points, read_signed_points};
use crate::text::{Decimal, Document};

pub struct Contest {
    pub minutes: Option<u64>,
    pub rules: Document,
    pub start: Rational,
}

fn signed(points: &Option<Expression>) -> Result<Rational> {
    points.as_ref().map_or(Ok(Rational::ZERO), read_signed_points)
}

impl Contest {
    /// Also gives the questions their points.
    pub(super) fn load(spec: &ContestSpec, decimal: Decimal, questions: &mut [Question]) -> Result<Self> {
        spec.scoring.iter().flat_map(|all| &all.0).try_for_each(|rule| score(rule, questions))?;
        Ok(Self { minutes: spec.minutes, rules: document(&spec.rules, decimal)?, start: signed(&spec.start)? })
    }
}

fn score(rule: &ScoringSpec, questions: &mut [Question]) -> Result<()> {
    let count = questions.len();
    let covered = match &rule.questions {
        None => questions,
        Some(range) => {
            let (first, last) = range.text.split_once("..").unwrap_or((&range.text, &range.text));
            let ends =
                first.trim().parse::<usize>().ok().and_then(|first| first.checked_sub(1)).zip(last.trim().parse().ok());
            let wrong = || range.is_not(&format!("some of the questions 1..{count}")).hint("write it like `1..10`");
            ends.and_then(|(first, last)| questions.get_mut(first..last))
                .filter(|covered| !covered.is_empty())
                .ok_or_else(wrong)?
        }
    };
    for asked in covered.iter_mut().flat_map(|question| &mut question.parts) {
        asked.points = rule.right.as_ref().map_or(Ok(asked.points.clone()), read_points)?;
        (asked.blank, asked.wrong) = (signed(&rule.blank)?, signed(&rule.wrong)?);
    }
    Ok(())
}
