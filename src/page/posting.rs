//! A contest's standings in the words of one language.

use indexmap::IndexSet;

use super::points::Points;
use super::ties;
use crate::grade::standings::{Individual, Place, RoundTieBreak, Standings};
use crate::language::{Language, capitalized};
use crate::number::Rational;
use crate::packet::TieBreak;
use crate::text::Decimal;

/// In characters. A longer title heads no column.
const LONGEST_HEADING: usize = 18;

#[derive(Clone, Copy)]
pub struct Posting<'a> {
    pub standings: &'a Standings,
    /// In place of the one that is made of the rounds' titles.
    pub title: Option<&'a str>,
    pub language: Language,
    pub decimal: Decimal,
}

impl Posting<'_> {
    /// Rounds whose titles differ only by their own names share the rest.
    pub fn title(&self) -> String {
        if let Some(title) = self.title {
            return title.into();
        }
        let rounds = &self.standings.rounds;
        let titles: IndexSet<&str> = rounds.iter().map(|round| round.title.as_str()).collect();
        let unnamed = rounds.iter().map(|round| {
            let rest = round.name.as_ref().map_or(round.title.clone(), |name| round.title.replacen(name, "", 1));
            Vec::from_iter(rest.trim_matches([' ', ':', ',', '-', '–']).split_whitespace()).join(" ")
        });
        match &Vec::from_iter(unnamed.collect::<IndexSet<_>>())[..] {
            [shared] if titles.len() > 1 && !shared.is_empty() => shared.clone(),
            _ => Vec::from_iter(titles).join(" · "),
        }
    }

    /// Its short name or its title, if that is its alone; or else its number.
    pub fn round(&self, index: usize) -> String {
        let rounds = &self.standings.rounds;
        let short = |index: usize| rounds[index].name.as_ref().unwrap_or(&rounds[index].title);
        let own = short(index);
        let is_unique = (0..rounds.len()).filter(|other| short(*other) == own).count() == 1;
        // A table of teams has a column `Team` already.
        if is_unique && rounds[index].is_team_round && own.eq_ignore_ascii_case("team") {
            self.language.word("team_round").into()
        } else if is_unique && (rounds[index].name.is_some() || own.chars().count() <= LONGEST_HEADING) {
            own.clone()
        } else {
            self.numbered(index)
        }
    }

    fn numbered(&self, index: usize) -> String {
        self.language.say("round_number", &[&(index + 1)])
    }

    /// The headings of the rounds that have only a number, each with its title.
    pub fn round_titles(&self) -> Vec<String> {
        let rounds = &self.standings.rounds;
        if rounds.iter().all(|round| round.title == rounds[0].title) {
            return Vec::new();
        }
        let numbered = (0..rounds.len()).filter(|index| self.round(*index) == self.numbered(*index));
        numbered.map(|index| format!("{}: {}.", self.round(index), rounds[index].title.trim_end_matches('.'))).collect()
    }

    /// `Red`, but `Team 2` and `Team B`.
    pub fn team(&self, name: &str) -> String {
        let is_label = name.bytes().all(|byte| byte.is_ascii_digit()) || (name.len() == 1 && name.is_ascii());
        if is_label { format!("{} {name}", self.language.word("team")) } else { name.into() }
    }

    /// The student at an index, among the others of their team, which tells them from no one there.
    pub fn member(&self, index: usize) -> String {
        let Individual { name, team, .. } = &self.standings.individuals[index];
        if team.as_ref() == Some(&name.detail) && !name.name.is_empty() {
            name.name.clone()
        } else {
            name.listed(self.language)
        }
    }

    pub fn points(&self, points: &Rational) -> String {
        Points::new(points, self.decimal).to_string()
    }

    fn described(&self, tie_break: &RoundTieBreak) -> String {
        let rule = ties::described(&tie_break.rule, self.language);
        if self.standings.rounds.len() == 1 { rule } else { format!("{rule} ({})", self.round(tie_break.round)) }
    }

    /// What settled a place, if a tie-break did. It reads the same for those who lost by it.
    pub fn decided_by(&self, place: &Place) -> Option<String> {
        let RoundTieBreak { round, rule } = place.decided_by.as_ref()?;
        let language = self.language;
        let compared = match rule {
            TieBreak::Score => language.word("score").into(),
            TieBreak::MostRight => language.word("right_answers").into(),
            TieBreak::FewestWrong => language.word("wrong_answers").into(),
            TieBreak::Questions(range) if range.len() == 1 => format!("{} {}", language.word("question"), range.end),
            TieBreak::Questions(_) | TieBreak::Countback => capitalized(&ties::described(rule, language)),
        };
        Some(if self.standings.rounds.len() == 1 { compared } else { format!("{compared} ({})", self.round(*round)) })
    }

    fn tie_rules(&self, key: &str, tie_breaks: &[RoundTieBreak]) -> Vec<String> {
        let sentence = ties::sentence(key, tie_breaks.iter().map(|own| self.described(own)), self.language);
        sentence.into_iter().chain([self.language.word("ties_shared").into()]).collect()
    }

    /// How the students are placed, in sentences.
    pub fn individual_rules(&self) -> Vec<String> {
        self.tie_rules("ties_decided_by", &self.standings.tie_breaks)
    }

    /// The same for the teams.
    pub fn team_rules(&self) -> Vec<String> {
        let mut rules = Vec::from_iter(self.team_total());
        rules.extend(self.tie_rules("team_ties_decided_by", &self.standings.team_tie_breaks));
        rules
    }

    /// `None` where there are only team rounds.
    fn team_total(&self) -> Option<String> {
        let language = self.language;
        let rule = self.standings.team_rule;
        if self.standings.rounds_for(false).is_empty() {
            return None;
        }
        let mut total = match rule.best {
            None => language.word("team_sum").into(),
            Some(1) => language.word("team_best_one").into(),
            Some(best) => language.say("team_best", &[&best]),
        };
        if rule.divisor > 1 {
            total = language.say("team_divided", &[&total, &rule.divisor]);
        }
        if !self.standings.rounds_for(true).is_empty() {
            total = language.say("team_plus_rounds", &[&total]);
        }
        Some(language.say("team_scores", &[&total]))
    }
}
