//! What the template of the posted standings is given. All of its text arrives as Typst strings.

use serde::Serialize;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::grade::standings::{Individual, Place, Team};
use crate::number::Rational;
use crate::packet::PaperSize;
use crate::page::Posting;
use crate::render::letterhead::{Letterhead, name_string};
use crate::render::typst::string;

/// More rounds than this leave no room for the names, so only their total is shown.
const MOST_ROUNDS: usize = 12;
/// The rest of a table is left to the CSV.
const MOST_ROWS: usize = 1000;
const MISSED: &str = "–";

#[derive(Serialize)]
struct Context {
    paper: PaperSize,
    language: &'static str,
    title: String,
    heading: String,
    /// Empty once the places are settled.
    provisional: String,
    tables: Vec<PostedTable>,
}

#[derive(Serialize)]
struct PostedTable {
    heading: String,
    /// The headings of the columns.
    place: String,
    name: String,
    /// Empty where no row has one.
    team: String,
    scores: Vec<String>,
    total: String,
    /// Empty where no row has one.
    tie_break: String,
    rows: Vec<PostedRow>,
    /// How its places are decided.
    rules: Vec<String>,
}

#[derive(Serialize)]
struct PostedRow {
    place: String,
    name: String,
    team: String,
    /// A team's, each with their total.
    members: Vec<String>,
    scores: Vec<String>,
    total: String,
    tie_break: String,
}

impl PostedRow {
    fn new(posting: &Posting, place: &Place, name: &str, total: &Rational) -> Self {
        Self {
            place: string(&format!("{}{}", place.number, if place.is_shared { "=" } else { "" })),
            name: name_string(name),
            team: string(""),
            members: Vec::new(),
            scores: Vec::new(),
            total: string(&posting.points(total)),
            tie_break: string(&posting.decided_by(place).unwrap_or_default()),
        }
    }
}

impl PostedTable {
    /// `heading` and `name` are the keys of words. `places` are those of all its rows, shown or not.
    fn new(posting: &Posting, heading: &str, name: &str, places: &[&Place], mut rules: Vec<String>) -> Self {
        let word = |key: &str| string(posting.language.word(key));
        if places.len() > MOST_ROWS {
            rules.insert(0, posting.language.say("first_places", &[&MOST_ROWS]));
        }
        rules.extend(posting.round_titles());
        Self {
            heading: word(heading),
            place: word("place"),
            name: word(name),
            team: String::new(),
            scores: Vec::new(),
            total: word("total"),
            tie_break: if places.iter().any(|place| place.decided_by.is_some()) {
                word("tie_break")
            } else {
                String::new()
            },
            rows: Vec::new(),
            rules: rules.iter().map(|rule| string(rule)).collect(),
        }
    }
}

fn score_cells(posting: &Posting, scores: &[Option<Rational>], rounds: &[usize]) -> Vec<String> {
    let cell = |round: &usize| scores[*round].as_ref().map_or(MISSED.into(), |score| posting.points(score));
    rounds.iter().map(|round| string(&cell(round))).collect()
}

fn individuals(posting: &Posting) -> PostedTable {
    let all = &posting.standings.individuals;
    let mut rounds = posting.standings.rounds_for(false);
    if rounds.len() == 1 || rounds.len() > MOST_ROUNDS {
        rounds.clear();
    }
    let mut rules = posting.individual_rules();
    if all.iter().any(|own| rounds.iter().any(|round| own.scores[*round].is_none())) {
        rules.push(posting.language.word("missed_round").into());
    }
    let row = |own: &Individual| PostedRow {
        team: name_string(own.team.as_deref().unwrap_or_default()),
        scores: score_cells(posting, &own.scores, &rounds),
        ..PostedRow::new(posting, &own.place, &own.name.listed(posting.language), &own.total)
    };
    let has_teams = all.iter().any(|own| own.team.is_some());
    PostedTable {
        team: if has_teams { string(posting.language.word("team")) } else { String::new() },
        scores: rounds.iter().map(|round| name_string(&posting.round(*round))).collect(),
        rows: all.iter().take(MOST_ROWS).map(row).collect(),
        ..PostedTable::new(posting, "individuals", "student", &Vec::from_iter(all.iter().map(|own| &own.place)), rules)
    }
}

fn members(posting: &Posting, team: &Team) -> Vec<String> {
    let member = |(at, index): (usize, &usize)| {
        let own = &posting.standings.individuals[*index];
        let total = posting.points(&own.total);
        let total = if at < team.counted { total } else { format!("({total})") };
        format!("{} + {}", name_string(&posting.member(*index)), string(&format!(" {total}")))
    };
    team.members.iter().enumerate().map(member).collect()
}

fn teams(posting: &Posting) -> PostedTable {
    let standings = posting.standings;
    let all = &standings.teams;
    let rounds = if standings.rounds.len() > 1 { standings.rounds_for(true) } else { Vec::new() };
    let shows_share = !rounds.is_empty() && !standings.individuals.is_empty();
    let mut rules = posting.team_rules();
    if all.iter().any(|team| team.counted < team.members.len()) {
        rules.push(posting.language.word("not_counted_for_team").into());
    }
    let row = |team: &Team| {
        let share = shows_share.then(|| string(&posting.points(&team.members_score)));
        PostedRow {
            members: members(posting, team),
            scores: share.into_iter().chain(score_cells(posting, &team.scores, &rounds)).collect(),
            ..PostedRow::new(posting, &team.place, &posting.team(&team.name), &team.total)
        }
    };
    let share = shows_share.then(|| string(posting.language.word("members")));
    PostedTable {
        scores: share.into_iter().chain(rounds.iter().map(|round| name_string(&posting.round(*round)))).collect(),
        rows: all.iter().take(MOST_ROWS).map(row).collect(),
        ..PostedTable::new(posting, "teams", "team", &Vec::from_iter(all.iter().map(|team| &team.place)), rules)
    }
}

pub fn standings_pdf(posting: &Posting, letterhead: Letterhead, warnings: &mut Vec<Diagnostic>) -> Result<Vec<u8>> {
    let language = posting.language;
    let caution = format!("{}. {}", language.word("provisional"), language.word("provisional_because"));
    let context = Context {
        paper: letterhead.page.paper,
        language: language.code(),
        title: name_string(&posting.title()),
        heading: string(language.word("standings")),
        provisional: if posting.standings.is_provisional() { string(&caution) } else { String::new() },
        tables: [individuals(posting), teams(posting)].into_iter().filter(|table| !table.rows.is_empty()).collect(),
    };
    letterhead.pdf("standings", &context, warnings)
}
