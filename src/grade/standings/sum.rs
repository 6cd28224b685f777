//! The standings: some rounds, added up.

use super::individuals::{self, Individual};
use super::note::{StandingsNote, Unsettled};
use super::round::Round;
use super::teams::{self, Team};
use super::ties::{self, RoundTieBreak};
use crate::packet::{Student, TeamRule, TieBreak};

pub struct Standings {
    pub rounds: Vec<Round>,
    /// Best first.
    pub individuals: Vec<Individual>,
    pub teams: Vec<Team>,
    pub team_rule: TeamRule,
    /// In the order that they are tried.
    pub tie_breaks: Vec<RoundTieBreak>,
    pub team_tie_breaks: Vec<RoundTieBreak>,
    /// While there is any, the standings are provisional.
    pub unsettled: Vec<Unsettled>,
    pub notes: Vec<StandingsNote>,
}

impl Standings {
    /// The teams of `roster` take the place of those that the packets have.
    pub fn new(mut rounds: Vec<Round>, roster: &[Student]) -> Self {
        let mut notes = Vec::new();
        let unsettled = rounds.iter_mut().flat_map(|round| std::mem::take(&mut round.unsettled)).collect();
        let tie_breaks = useful(&rounds, |round| !round.is_team_round);
        let team_tie_breaks = useful(&rounds, |_| true);
        let individuals = individuals::placed(&mut rounds, roster, &tie_breaks, &mut notes);
        let (team_rule, disagreement) = team_rule(&rounds);
        let teams = teams::placed(&rounds, &individuals, team_rule, &team_tie_breaks, &mut notes);
        if !teams.is_empty() {
            notes.extend(disagreement);
        }
        Self { rounds, individuals, teams, team_rule, tie_breaks, team_tie_breaks, unsettled, notes }
    }

    pub fn is_provisional(&self) -> bool {
        !self.unsettled.is_empty()
    }

    /// The indexes of the team rounds, or of the others.
    pub fn rounds_for(&self, teams: bool) -> Vec<usize> {
        (0..self.rounds.len()).filter(|round| self.rounds[*round].is_team_round == teams).collect()
    }
}

/// The score in the only round parts no equal totals.
fn useful(rounds: &[Round], is_wanted: fn(&Round) -> bool) -> Vec<RoundTieBreak> {
    let mut tie_breaks = ties::in_order(rounds, is_wanted);
    if rounds.iter().filter(|round| is_wanted(round)).count() == 1 {
        tie_breaks.retain(|tie_break| tie_break.rule != TieBreak::Score);
    }
    tie_breaks
}

/// That of a team round, or else of the first round that has one.
fn team_rule(rounds: &[Round]) -> (TeamRule, Option<StandingsNote>) {
    let stated = || rounds.iter().filter_map(|round| Some((round, round.team_rule?)));
    let Some((round, rule)) = stated().min_by_key(|(round, _)| !round.is_team_round) else {
        return (TeamRule::default(), None);
    };
    let differ = stated().any(|(_, other)| other != rule);
    (rule, differ.then(|| StandingsNote::RulesDiffer(round.folder.clone())))
}
