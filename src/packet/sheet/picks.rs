//! Picks problems from the bank: none twice, the fresh ones first, and the levels and areas in balance.

use hashbrown::HashMap;

use super::spec::{BankSpec, items};
use crate::base::diagnostic::{Diagnostic, Place, Result, counted, error, listed};
use crate::base::random::Stream;
use crate::base::yaml::Scalar;
use crate::packet::season::{Past, Season};
use crate::problem::bank::Card;
use crate::problem::{Level, Levels};

pub(super) struct Picker {
    pub cards: Vec<Card>,
    pub seed: u64,
    /// The problems of an earlier build, which come first so that a growing bank changes no packet.
    pub kept: Vec<String>,
    pub excluded: Vec<String>,
    /// The class's earlier packets, from the oldest.
    pub past: Vec<Past>,
    pub season: Season,
    /// How many picks each area has had.
    pub used: HashMap<String, usize>,
}

/// A problem's area is its first topic.
fn area(card: &Card) -> &str {
    card.topics.first().map_or("", String::as_str)
}

fn tenths(card: &Card) -> Option<u64> {
    card.level.map(Level::tenths)
}

impl Picker {
    /// From easier to harder.
    pub fn pick(&mut self, spec: &BankSpec, count: usize, place: &Place) -> Result<Vec<Card>> {
        let (mut left, taken): (Vec<Card>, Vec<Card>) =
            self.fitting(spec)?.into_iter().partition(|card| !self.excluded.contains(&card.id));
        if left.len() < count {
            return Err(shortage(spec, count, left.len(), taken.len()).at(place));
        }
        let seed = self.season.seed(self.seed);
        left.sort_by_cached_key(|card| Stream::new(seed, &["pick", &card.id]).below(1 << 30));
        let mut picked: Vec<Card> = Vec::new();
        while picked.len() < count {
            let half_level = |card: &Card| tenths(card).map(|tenths| tenths / 5);
            let rank = |index: &usize| {
                let card = &left[*index];
                let of_level = picked.iter().filter(|other| half_level(other) == half_level(card)).count();
                let of_area = self.used.get(area(card)).copied().unwrap_or(0);
                (self.issued(card).unwrap_or(usize::MAX), self.last_met(card), of_level, of_area)
            };
            let card = left.remove((0..left.len()).min_by_key(rank).unwrap_or(0));
            *self.used.entry_ref(area(&card)).or_default() += 1;
            picked.push(card);
        }
        picked.sort_by_key(|card| (self.issued(card), tenths(card), card.minutes));
        for card in &picked {
            let met = self.past.iter().filter_map(|packet| packet.draws.get(&card.id)).flatten();
            self.season.picks.entry(card.id.clone()).or_insert_with(|| met.cloned().collect());
            self.excluded.push(card.id.clone());
        }
        Ok(picked)
    }

    fn issued(&self, card: &Card) -> Option<usize> {
        self.kept.iter().position(|id| *id == card.id)
    }

    fn last_met(&self, card: &Card) -> Option<usize> {
        self.past.iter().rposition(|packet| packet.draws.contains_key(&card.id))
    }

    fn fitting(&self, spec: &BankSpec) -> Result<Vec<Card>> {
        let read = |level: &Scalar| {
            let wrong = || level.is_not("a level from 1 to 5").hint("write it like `2`, `1..3` or `2.5..3.4`");
            Levels::read(&level.text).ok_or_else(wrong)
        };
        let levels = spec.level.as_ref().map(read).transpose()?;
        let is_unknown = |topic: &&Scalar| !self.cards.iter().any(|card| card.has_topic(&topic.text));
        if let Some(topic) = items(&spec.topic).iter().find(is_unknown) {
            let known = self.cards.iter().flat_map(|card| &card.topics);
            return Err(error!("no problem in the bank has the topic `{}`", topic.text)
                .at(&topic.place)
                .suggest(&topic.text, known)
                .terminal_hint("`setwright list` shows the topics"));
        }
        let fits = |card: &&Card| {
            items(&spec.topic).iter().all(|topic| card.has_topic(&topic.text))
                && !items(&spec.without).iter().any(|topic| card.has_topic(&topic.text))
                && levels.is_none_or(|levels| levels.has(card.level))
        };
        Ok(self.cards.iter().filter(fits).cloned().collect())
    }
}

fn shortage(spec: &BankSpec, count: usize, left: usize, taken: usize) -> Diagnostic {
    let topics = items(&spec.topic).iter().map(|topic| format!("the topic `{}`", topic.text));
    let kinds = Vec::from_iter(topics.chain(spec.level.iter().map(|level| format!("level {}", level.text))));
    let short = counted(count - left, "problem");
    let mut error =
        error!("the bank is {short} short: this needs {count} with {}, and has {left}", listed(&kinds, "and"));
    if taken > 0 {
        error = error.note(format!("{taken} more are on the sheet already or excluded"));
    }
    error.yaml_hint("ask for fewer, widen the levels, exclude less, or add a `bank` of your own", "ask for fewer")
}
