//! A contest's rules: its scoring, its tie-breaks, and what makes a team's total.

use std::ops::Range;

use super::parts::{Question, document};
use super::spec::{ContestSpec, ScoringSpec, TeamsSpec, items};
use crate::base::diagnostic::Result;
use crate::base::yaml::{Expression, Scalar};
use crate::number::Rational;
use crate::problem::{read_points, read_signed_points};
use crate::text::{Decimal, Document};

pub struct Contest {
    pub minutes: Option<u64>,
    pub rules: Document,
    pub start: Rational,
    /// Each section is a sheet with its own answer blanks, and there is no answer sheet.
    pub separate_sheets: bool,
    /// What the standings call it.
    pub round: Option<String>,
    pub tie_breaks: Vec<TieBreak>,
    pub teams: Option<TeamRule>,
    pub is_team_round: bool,
}

/// What is compared of two papers in one round.
#[derive(Clone, PartialEq)]
pub enum TieBreak {
    Score,
    MostRight,
    FewestWrong,
    /// The points on the last question, then on the one before it, and so on.
    Countback,
    /// The points on the questions with these indexes.
    Questions(Range<usize>),
}

/// How the members' totals make a team's.
#[derive(Clone, Copy, PartialEq)]
pub struct TeamRule {
    /// How many of the highest count; `None` for all.
    pub best: Option<usize>,
    pub divisor: u16,
}

impl Default for TeamRule {
    fn default() -> Self {
        Self { best: None, divisor: 1 }
    }
}

fn signed(points: &Option<Expression>) -> Result<Rational> {
    points.as_ref().map_or(Ok(Rational::ZERO), read_signed_points)
}

impl Contest {
    /// Also gives the questions their points.
    pub(super) fn load(spec: &ContestSpec, decimal: Decimal, questions: &mut [Question]) -> Result<Self> {
        items(&spec.scoring).iter().try_for_each(|rule| score(rule, questions))?;
        let tie_breaks = items(&spec.tie_breaks).iter();
        Ok(Self {
            minutes: spec.minutes,
            rules: document(&spec.rules, decimal)?,
            start: signed(&spec.start)?,
            separate_sheets: spec.separate_sheets.unwrap_or(false),
            round: spec.round.as_ref().map(|name| name.text.trim().to_owned()).filter(|name| !name.is_empty()),
            tie_breaks: tie_breaks.map(|name| TieBreak::read(name, questions.len())).collect::<Result<_>>()?,
            teams: spec.teams.as_ref().map(TeamRule::read).transpose()?,
            is_team_round: spec.team_round.unwrap_or(false),
        })
    }
}

impl TieBreak {
    const NAMES: [(&str, Self); 4] = [
        ("score", Self::Score),
        ("most-right", Self::MostRight),
        ("fewest-wrong", Self::FewestWrong),
        ("countback", Self::Countback),
    ];

    fn read(name: &Scalar, questions: usize) -> Result<Self> {
        if name.text.starts_with(|c: char| c.is_ascii_digit()) {
            return read_range(name, questions).map(Self::Questions);
        }
        let named = Self::NAMES.into_iter().find(|(own, _)| *own == name.text);
        named.map(|(_, tie_break)| tie_break).ok_or_else(|| {
            name.is_not("a tie-break")
                .suggest(&name.text, Self::NAMES.map(|(own, _)| own))
                .hint("write `score`, `most-right`, `fewest-wrong`, `countback`, or some questions, such as `21..25`")
        })
    }
}

impl TeamRule {
    fn read(spec: &TeamsSpec) -> Result<Self> {
        let count = |count: &Scalar| match count.text.parse::<u16>() {
            Ok(count @ 1..) => Ok(count),
            _ => Err(count.is_not("a whole number from 1 to 65535").hint("write it like `{best: 4, divide_by: 4}`")),
        };
        Ok(Self {
            best: spec.best.as_ref().map(count).transpose()?.map(usize::from),
            divisor: spec.divide_by.as_ref().map_or(Ok(1), count)?,
        })
    }
}

/// The indexes of `7` or `1..10`, among so many questions.
fn read_range(range: &Scalar, count: usize) -> Result<Range<usize>> {
    let (first, last) = range.text.split_once("..").unwrap_or((&range.text, &range.text));
    match [first, last].map(|end| end.trim().parse::<usize>()) {
        [Ok(first @ 1..), Ok(last)] if first <= last && last <= count => Ok(first - 1..last),
        _ => Err(range.is_not(&format!("some of the questions 1..{count}")).hint("write it like `1..10`")),
    }
}

fn score(rule: &ScoringSpec, questions: &mut [Question]) -> Result<()> {
    let count = questions.len();
    let covered = rule.questions.as_ref().map_or(Ok(0..count), |range| read_range(range, count))?;
    for asked in questions[covered].iter_mut().flat_map(|question| &mut question.parts) {
        asked.points = rule.right.as_ref().map_or(Ok(asked.points.clone()), read_points)?;
        asked.blank = signed(&rule.blank)?;
        asked.wrong = signed(&rule.wrong)?;
    }
    Ok(())
}
