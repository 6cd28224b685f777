//! The standings as data: what `standings --json` prints, and the app's screen shows. It has no id
//! and no address, since either may be put on a wall.

use serde::Serialize;
use serde_json::Number;
use ts_rs::TS;

use crate::app::replies::json_number;
use crate::grade::standings::{Individual, Place, Team};
use crate::number::Rational;
use crate::page::Posting;

#[derive(Serialize, TS)]
pub struct StandingsSummary {
    pub title: String,
    /// Why places may still change. They are final when there is none.
    pub warnings: Vec<String>,
    pub rounds: Vec<StandingsRound>,
    /// Best first.
    pub students: Vec<StandingsStudent>,
    pub teams: Vec<StandingsTeam>,
    /// How the students are placed, in sentences.
    pub rules: Vec<String>,
    pub team_rules: Vec<String>,
    pub notes: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct StandingsRound {
    pub packet: String,
    pub title: String,
    /// The heading of its column.
    pub name: String,
    pub team_round: bool,
}

#[derive(Serialize, TS)]
pub struct StandingsPlace {
    pub place: usize,
    pub shared: bool,
    #[ts(type = "number")]
    pub score: Number,
    /// For each round.
    #[ts(type = "Array<number | null>")]
    pub rounds: Vec<Option<Number>>,
    /// The one that settled the place.
    pub tie_break: Option<String>,
    pub to_review: usize,
}

#[derive(Serialize, TS)]
pub struct StandingsStudent {
    pub student: String,
    pub team: Option<String>,
    #[serde(flatten)]
    pub place: StandingsPlace,
    #[ts(type = "number")]
    pub out_of: Number,
}

#[derive(Serialize, TS)]
pub struct StandingsTeam {
    pub team: String,
    #[serde(flatten)]
    pub place: StandingsPlace,
    /// What its members bring to its score.
    #[ts(type = "number")]
    pub members_score: Number,
    /// Best first.
    pub members: Vec<StandingsMember>,
}

#[derive(Serialize, TS)]
pub struct StandingsMember {
    pub student: String,
    #[ts(type = "number")]
    pub score: Number,
    pub counted: bool,
}

impl StandingsSummary {
    pub(super) fn of(posting: &Posting) -> Self {
        let standings = posting.standings;
        let rounds = standings.rounds.iter().enumerate().map(|(index, round)| StandingsRound {
            packet: round.folder.clone(),
            title: round.title.clone(),
            name: posting.round(index),
            team_round: round.is_team_round,
        });
        Self {
            title: posting.title(),
            warnings: standings.unsettled.iter().map(ToString::to_string).collect(),
            rounds: rounds.collect(),
            students: standings.individuals.iter().map(|own| student(posting, own)).collect(),
            teams: standings.teams.iter().map(|own| team(posting, own)).collect(),
            rules: posting.individual_rules(),
            team_rules: posting.team_rules(),
            notes: standings.notes.iter().map(ToString::to_string).collect(),
        }
    }
}

fn place(
    posting: &Posting,
    place: &Place,
    total: &Rational,
    scores: &[Option<Rational>],
    to_review: usize,
) -> StandingsPlace {
    StandingsPlace {
        place: place.number,
        shared: place.is_shared,
        score: json_number(total),
        rounds: scores.iter().map(|score| score.as_ref().map(json_number)).collect(),
        tie_break: posting.decided_by(place),
        to_review,
    }
}

fn student(posting: &Posting, own: &Individual) -> StandingsStudent {
    StandingsStudent {
        student: own.name.listed(posting.language),
        team: own.team.clone(),
        place: place(posting, &own.place, &own.total, &own.scores, own.to_review),
        out_of: json_number(&own.out_of),
    }
}

fn team(posting: &Posting, team: &Team) -> StandingsTeam {
    let member = |(at, index): (usize, &usize)| {
        let own = &posting.standings.individuals[*index];
        StandingsMember { student: posting.member(*index), score: json_number(&own.total), counted: at < team.counted }
    };
    StandingsTeam {
        team: team.name.clone(),
        place: place(posting, &team.place, &team.total, &team.scores, team.to_review),
        members_score: json_number(&team.members_score),
        members: team.members.iter().enumerate().map(member).collect(),
    }
}
