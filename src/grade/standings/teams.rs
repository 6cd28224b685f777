//! The teams: their members' totals, and their own papers from any team round.

use indexmap::IndexMap;

use super::individuals::Individual;
use super::note::StandingsNote;
use super::round::{PaperResult, Round};
use super::ties::{self, Merit, Place, RoundTieBreak};
use crate::number::Rational;
use crate::packet::{TeamRule, team_key};

pub struct Team {
    pub place: Place,
    pub name: String,
    /// Indexes into the individuals, best first.
    pub members: Vec<usize>,
    /// How many of those count.
    pub counted: usize,
    /// What they bring to the total.
    pub members_score: Rational,
    /// For each round; `None` unless it is a team round in which the team has a score.
    pub scores: Vec<Option<Rational>>,
    pub total: Rational,
    pub to_review: usize,
}

/// A team before it is added up.
struct Lineup<'r> {
    name: String,
    members: Vec<usize>,
    /// Its own, for each round.
    results: Vec<Option<&'r PaperResult>>,
}

/// Those that have any score, best first. `individuals` are in order.
pub(super) fn placed(
    rounds: &[Round],
    individuals: &[Individual],
    rule: TeamRule,
    tie_breaks: &[RoundTieBreak],
    notes: &mut Vec<StandingsNote>,
) -> Vec<Team> {
    let steps = ties::steps(tie_breaks, rounds);
    let mut teams = Vec::new();
    for lineup in lineups(rounds, individuals) {
        let team = Team::new(&lineup, individuals, rule);
        let counting = |round: usize| {
            let members = team.members[..team.counted].iter().map(|member| individuals[*member].result(rounds, round));
            members.chain([lineup.results[round]]).flatten().collect()
        };
        teams.push((Merit::new(&team.total, &steps, counting), team));
    }
    let teams = Vec::from_iter(ties::placed(teams, &steps).into_iter().map(|(place, team)| Team { place, ..team }));
    notes.extend(notes_on(&teams, rounds, rule));
    teams
}

fn lineups<'r>(rounds: &'r [Round], individuals: &[Individual]) -> Vec<Lineup<'r>> {
    let mut lineups: IndexMap<String, Lineup> = IndexMap::new();
    let new = |name: &str| Lineup { name: name.into(), members: Vec::new(), results: vec![None; rounds.len()] };
    for (index, round) in rounds.iter().enumerate().filter(|(_, round)| round.is_team_round) {
        for (sitting, paper) in round.attendance.iter().zip(&round.papers) {
            let Some(result) = &paper.result else { continue };
            let name = sitting.student.team().unwrap_or(&sitting.student.name);
            // Without a roster, two papers may bear one name. Neither may hide the other.
            let mut key = team_key(name);
            let mut listed = name.to_owned();
            if lineups.get(&key).is_some_and(|lineup| lineup.results[index].is_some()) {
                listed = format!("{name} ({})", paper.code);
                key = team_key(&listed);
            }
            lineups.entry(key).or_insert_with(|| new(&listed)).results[index] = Some(result);
        }
    }
    for (index, individual) in individuals.iter().enumerate() {
        if let Some(name) = &individual.team {
            lineups.entry(team_key(name)).or_insert_with(|| new(name)).members.push(index);
        }
    }
    lineups.sort_keys();
    lineups.into_values().collect()
}

impl Team {
    fn new(lineup: &Lineup, individuals: &[Individual], rule: TeamRule) -> Self {
        let counted = lineup.members.len().min(rule.best.unwrap_or(usize::MAX));
        let sum = ties::sum(lineup.members[..counted].iter().map(|member| &individuals[*member].total));
        let members_score = &sum * &Rational::new(1, rule.divisor);
        let own = || lineup.results.iter().flatten();
        let of_members = lineup.members.iter().map(|member| individuals[*member].to_review);
        Self {
            place: Place::default(),
            name: lineup.name.clone(),
            members: lineup.members.clone(),
            counted,
            scores: lineup.results.iter().map(|result| result.map(|own| own.score.clone())).collect(),
            total: &members_score + &ties::sum(own().map(|result| &result.score)),
            to_review: own().map(|result| result.to_review).chain(of_members).sum(),
            members_score,
        }
    }
}

fn notes_on(teams: &[Team], rounds: &[Round], rule: TeamRule) -> Vec<StandingsNote> {
    let mut notes = Vec::new();
    let names = |applies: &dyn Fn(&Team) -> bool| {
        Vec::from_iter(teams.iter().filter(|team| applies(team)).map(|team| team.name.clone()))
    };
    if rule.best.is_none() && teams.windows(2).any(|pair| pair[0].members.len() != pair[1].members.len()) {
        notes.push(StandingsNote::UnevenTeams);
    }
    let memberless = names(&|team| team.members.is_empty());
    if !memberless.is_empty() && rounds.iter().any(|round| !round.is_team_round) {
        notes.push(StandingsNote::NoMembers(memberless));
    }
    for (index, round) in rounds.iter().enumerate().filter(|(_, round)| round.is_team_round) {
        let names = names(&|team| team.scores[index].is_none());
        if !names.is_empty() {
            notes.push(StandingsNote::MissedRound { round: round.folder.clone(), names });
        }
    }
    notes
}
