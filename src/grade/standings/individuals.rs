//! The students of the individual rounds, each with all of their papers.

use hashbrown::{HashMap, HashSet};

use super::names::{Known, PublicName, public_names};
use super::note::StandingsNote;
use super::round::{PaperResult, Round};
use super::ties::{self, Merit, Place, RoundTieBreak};
use crate::grade::term::{self, RollEntry};
use crate::language::Language;
use crate::number::Rational;
use crate::packet::{Student, match_students, team_key};

pub struct Individual {
    pub place: Place,
    pub name: PublicName,
    pub team: Option<String>,
    pub language: Option<Language>,
    /// For each round; `None` where they have no score.
    pub scores: Vec<Option<Rational>>,
    pub total: Rational,
    /// Over the rounds that list them, sat or not.
    pub out_of: Rational,
    pub to_review: usize,
    /// For each round, the position of their paper.
    papers: Vec<Option<usize>>,
}

impl Individual {
    pub(super) fn result<'r>(&self, rounds: &'r [Round], round: usize) -> Option<&'r PaperResult> {
        rounds[round].papers[self.papers[round]?].result.as_ref()
    }

    fn new(row: &RollEntry, name: PublicName, rounds: &[Round]) -> Self {
        let papers = Vec::from_iter(row.sittings.iter().map(|sitting| sitting.as_ref().map(|own| own.position)));
        let results = Vec::from_iter(papers.iter().zip(rounds).map(|(at, round)| round.papers[(*at)?].result.as_ref()));
        Self {
            place: Place::default(),
            name,
            team: row.student.team().map(String::from),
            language: row.student.language(),
            scores: results.iter().map(|result| result.map(|own| own.score.clone())).collect(),
            total: ties::sum(results.iter().flatten().map(|result| &result.score)),
            out_of: ties::sum(papers.iter().zip(rounds).filter(|(at, _)| at.is_some()).map(|(_, round)| &round.out_of)),
            to_review: results.iter().flatten().map(|result| result.to_review).sum(),
            papers,
        }
    }

    fn noted(&self) -> String {
        self.name.listed(Language::En)
    }
}

/// Those who have a score, best first. The teams of `roster` take the place of the packets'.
pub(super) fn placed(
    rounds: &mut [Round],
    roster: &[Student],
    tie_breaks: &[RoundTieBreak],
    notes: &mut Vec<StandingsNote>,
) -> Vec<Individual> {
    let list = |round: &mut Round| if round.is_team_round { Vec::new() } else { std::mem::take(&mut round.attendance) };
    let mut rows = term::call(rounds.iter_mut().map(list).collect());
    let is_on_roster = take_teams(&mut rows, roster);
    respell_teams(&mut rows);
    let names = public_names(&Vec::from_iter(rows.iter().map(|row| known(row, rounds))));
    let everyone = Vec::from_iter(rows.iter().zip(names).map(|(row, name)| Individual::new(row, name, rounds)));
    notes.extend(notes_on_matching(&rows, &everyone, &is_on_roster));

    let (present, absent): (Vec<_>, Vec<_>) =
        everyone.into_iter().partition(|own| own.scores.iter().any(Option::is_some));
    notes.extend(notes_on_presence(&present, &absent, rounds));
    let steps = ties::steps(tie_breaks, rounds);
    let with_merit = |own: Individual| {
        let merit = Merit::new(&own.total, &steps, |round| Vec::from_iter(own.result(rounds, round)));
        (merit, own)
    };
    let placed = ties::placed(present.into_iter().map(with_merit).collect(), &steps);
    placed.into_iter().map(|(place, own)| Individual { place, ..own }).collect()
}

/// Says of each row whether the roster lists it.
fn take_teams(rows: &mut [RollEntry], roster: &[Student]) -> Vec<bool> {
    let mut is_listed = vec![false; rows.len()];
    let known = Vec::from_iter(rows.iter().map(|row| row.student.clone()));
    for (student, found) in roster.iter().zip(match_students(&known, roster)) {
        if let Some(row) = found {
            rows[row].student.update_team(student);
            is_listed[row] = true;
        }
    }
    is_listed
}

/// Each team goes by its first spelling.
fn respell_teams(rows: &mut [RollEntry]) {
    let mut spellings = HashMap::new();
    for row in rows {
        if let Some(team) = row.student.team() {
            row.student.team = Some(spellings.entry(team_key(team)).or_insert_with(|| team.to_owned()).clone());
        }
    }
}

/// One round's roster may have only an id where another has the name.
fn known<'a>(row: &'a RollEntry, rounds: &'a [Round]) -> Known<'a> {
    let student = &row.student;
    let first_paper =
        row.sittings.iter().zip(rounds).find_map(|(own, round)| Some(&round.papers[own.as_ref()?.position]));
    let known = Known {
        name: &student.name,
        id: student.id.as_deref().unwrap_or_default(),
        team: student.team().unwrap_or_default(),
        class: student.class.as_deref().unwrap_or_default(),
        code: first_paper.map_or("", |paper| &paper.code),
    };
    student.names().map(|name| Known { name, ..known }).find(|own| !own.bare_name().is_empty()).unwrap_or(known)
}

fn has_several_teams(row: &RollEntry) -> bool {
    let stated = row.sittings.iter().flatten().filter(|sitting| sitting.student.stated_team().is_some());
    stated.map(|sitting| sitting.student.team().map(team_key)).collect::<HashSet<_>>().len() > 1
}

fn notes_on_matching(rows: &[RollEntry], everyone: &[Individual], is_on_roster: &[bool]) -> Vec<StandingsNote> {
    let mut notes = Vec::new();
    let mut note = |kind: fn(Vec<String>) -> StandingsNote, applies: &dyn Fn(usize) -> bool| {
        let names = Vec::from_iter((0..rows.len()).filter(|row| applies(*row)).map(|row| everyone[row].noted()));
        if !names.is_empty() {
            notes.push(kind(names));
        }
    };
    let namesakes: HashSet<String> = term::namesakes(rows).into_iter().collect();
    let renamed: HashSet<String> = term::aliases(rows).into_iter().map(|alias| alias.name).collect();
    let has_roster = is_on_roster.contains(&true);
    note(StandingsNote::Namesakes, &|row| namesakes.contains(&rows[row].student.name));
    note(StandingsNote::Renamed, &|row| renamed.contains(&rows[row].student.name));
    note(StandingsNote::TeamsDiffer, &|row| !is_on_roster[row] && has_several_teams(&rows[row]));
    note(StandingsNote::NotOnRoster, &|row| has_roster && !is_on_roster[row]);
    notes
}

fn notes_on_presence(present: &[Individual], absent: &[Individual], rounds: &[Round]) -> Vec<StandingsNote> {
    let mut notes = Vec::new();
    if !absent.is_empty() {
        notes.push(StandingsNote::Absent(absent.iter().map(Individual::noted).collect()));
    }
    for (index, round) in rounds.iter().enumerate().filter(|(_, round)| !round.is_team_round) {
        let names = Vec::from_iter(present.iter().filter(|own| own.scores[index].is_none()).map(Individual::noted));
        if !names.is_empty() {
            notes.push(StandingsNote::MissedRound { round: round.folder.clone(), names });
        }
    }
    let nameless = present.iter().filter(|own| own.name.name.is_empty()).count();
    if nameless > 0 {
        notes.push(StandingsNote::Nameless(nameless));
    }
    notes
}
