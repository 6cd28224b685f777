//! The standings as CSV.

use crate::base::table;
use crate::grade::standings::{Individual, Team};
use crate::number::Rational;
use crate::page::{Posting, points};
use crate::render::grids::row;

fn headings(posting: &Posting, first: &[&str], rounds: &[usize]) -> Vec<String> {
    let mut headings = row(first, rounds.iter().map(|round| posting.round(*round)));
    headings.extend(["score", "tie_break", "to_review"].map(String::from));
    headings
}

fn scores(scores: &[Option<Rational>], rounds: &[usize]) -> Vec<String> {
    rounds.iter().map(|round| scores[*round].as_ref().map(points).unwrap_or_default()).collect()
}

pub fn standings_csv(posting: &Posting) -> Vec<u8> {
    let rounds = posting.standings.rounds_for(false);
    let line = |own: &Individual| {
        let place = own.place.number.to_string();
        let name = own.name.listed(posting.language);
        let mut cells = row(&[&place, &name, own.team.as_deref().unwrap_or_default()], scores(&own.scores, &rounds));
        cells.extend([
            points(&own.total),
            posting.decided_by(&own.place).unwrap_or_default(),
            own.to_review.to_string(),
        ]);
        cells
    };
    let headings = headings(posting, &["place", "student", "team"], &rounds);
    table::write([headings].into_iter().chain(posting.standings.individuals.iter().map(line))).into()
}

pub fn teams_csv(posting: &Posting) -> Vec<u8> {
    let standings = posting.standings;
    let rounds = standings.rounds_for(true);
    let line = |team: &Team| {
        let members = team.members.iter().map(|member| posting.member(*member));
        let members = Vec::from_iter(members).join("; ");
        let place = team.place.number.to_string();
        let mut cells =
            row(&[&place, &team.name, &members, &points(&team.members_score)], scores(&team.scores, &rounds));
        cells.extend([
            points(&team.total),
            posting.decided_by(&team.place).unwrap_or_default(),
            team.to_review.to_string(),
        ]);
        cells
    };
    let headings = headings(posting, &["place", "team", "members", "members_score"], &rounds);
    table::write([headings].into_iter().chain(standings.teams.iter().map(line))).into()
}
