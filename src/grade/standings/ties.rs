//! Puts totals in order, and says which tie-break settled each place.

use super::round::{PaperResult, Round};
use crate::number::Rational;
use crate::packet::TieBreak;

/// A tie-break in one of the rounds.
#[derive(Clone)]
pub struct RoundTieBreak {
    pub round: usize,
    pub rule: TieBreak,
}

#[derive(Clone, Default)]
pub struct Place {
    /// From 1. After two who share the first place comes the third.
    pub number: usize,
    pub is_shared: bool,
    /// The last tie-break that was needed to part it from those with the same total.
    pub decided_by: Option<RoundTieBreak>,
}

/// Those of some rounds, in the order that they are tried: team rounds first, then the rounds whose own
/// score is their first tie-break, and otherwise as the rounds were named.
pub(super) fn in_order(rounds: &[Round], is_wanted: impl Fn(&Round) -> bool) -> Vec<RoundTieBreak> {
    let mut wanted = Vec::from_iter(rounds.iter().enumerate().filter(|(_, round)| is_wanted(round)));
    wanted.sort_by_key(|(_, round)| (!round.is_team_round, round.tie_breaks.first() != Some(&TieBreak::Score)));
    let rules = wanted.iter().flat_map(|(round, own)| own.tie_breaks.iter().map(move |rule| (*round, rule.clone())));
    rules.map(|(round, rule)| RoundTieBreak { round, rule }).collect()
}

/// The same, with a countback spelled out as a tie-break for each question.
pub(super) fn steps(tie_breaks: &[RoundTieBreak], rounds: &[Round]) -> Vec<RoundTieBreak> {
    let mut steps = Vec::new();
    for tie_break in tie_breaks {
        let round = tie_break.round;
        if tie_break.rule == TieBreak::Countback {
            let backwards = (0..rounds[round].questions).rev();
            steps.extend(backwards.map(|index| RoundTieBreak { round, rule: TieBreak::Questions(index..index + 1) }));
        } else {
            steps.push(tie_break.clone());
        }
    }
    steps
}

/// More is better.
fn measure(rule: &TieBreak, result: &PaperResult) -> Rational {
    match rule {
        TieBreak::Score | TieBreak::Countback => result.score.clone(),
        TieBreak::MostRight => Rational::Small(result.right),
        TieBreak::FewestWrong => Rational::Small(-result.wrong),
        TieBreak::Questions(range) => sum(&result.points[range.clone()]),
    }
}

pub(super) fn sum<'a>(values: impl IntoIterator<Item = &'a Rational>) -> Rational {
    values.into_iter().fold(Rational::ZERO, |sum, value| &sum + value)
}

/// What a student or a team is placed by.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    total: Rational,
    /// For each step. To have missed its round is worse than any result.
    measures: Vec<Option<Rational>>,
}

impl Merit {
    /// `results` gives the papers that count in a round.
    pub fn new<'r>(total: &Rational, steps: &[RoundTieBreak], results: impl Fn(usize) -> Vec<&'r PaperResult>) -> Self {
        let measured = |step: &RoundTieBreak| {
            results(step.round).into_iter().map(|result| measure(&step.rule, result)).reduce(|sum, next| &sum + &next)
        };
        Self { total: total.clone(), measures: steps.iter().map(measured).collect() }
    }

    /// The index of the step that parts two equal totals.
    fn parted_at(&self, other: &Self) -> Option<usize> {
        if self.total != other.total {
            return None;
        }
        self.measures.iter().zip(&other.measures).position(|(own, others)| own != others)
    }
}

/// Best first, each with its place. Those who share one stay in their order.
pub(super) fn placed<T>(mut entrants: Vec<(Merit, T)>, steps: &[RoundTieBreak]) -> Vec<(Place, T)> {
    entrants.sort_by(|(one, _), (other, _)| other.cmp(one));
    let levels = Vec::from_iter(entrants.chunk_by(|(one, _), (other, _)| one == other));
    let mut places = Vec::new();
    for (index, level) in levels.iter().enumerate() {
        let neighbours = &levels[index.saturating_sub(1)..levels.len().min(index + 2)];
        let step = neighbours.iter().filter_map(|other| level[0].0.parted_at(&other[0].0)).max();
        let decided_by = step.map(|step| steps[step].clone());
        let place = Place { number: places.len() + 1, is_shared: level.len() > 1, decided_by };
        places.extend(std::iter::repeat_n(place, level.len()));
    }
    places.into_iter().zip(entrants.into_iter().map(|(_, entrant)| entrant)).collect()
}
