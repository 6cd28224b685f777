//! Picks problems from the bank: none twice, the easier first, and the areas in balance.

use hashbrown::HashMap;

use super::spec::BankSpec;
use crate::base::diagnostic::{Place, Result, counted, error, listed};
use crate::base::random::Stream;
use crate::problem::bank::Card;
use crate::problem::{Level, Levels};

pub(super) struct Picker {
    /// Those that may still be picked.
    pub cards: Vec<Card>,
    pub seed: u64,
    /// The problems of an earlier build, which come first so that a growing bank changes no packet.
    pub kept: Vec<String>,
    pub excluded: Vec<String>,
    /// How many picks each area has had.
    pub used: HashMap<String, usize>,
}

/// A problem's area is its first topic.
fn area(card: &Card) -> &str {
    card.topics.first().map_or("", String::as_str)
}

impl Picker {
    pub fn pick(&mut self, spec: &BankSpec, count: usize, place: &Place) -> Result<Vec<Card>> {
        let read = |level: &crate::base::yaml::Scalar| {
            Levels::read(&level.text)
                .ok_or_else(|| level.is_not("a level from 1 to 5").hint("write it like `2`, `1..3` or `2.5..3.4`"))
        };
        let wanted = spec.level.as_ref().map(read).transpose()?;
        let [topics, without] =
            [&spec.topic, &spec.without].map(|topics| topics.as_ref().map_or(&[][..], |topics| &topics.0));
        if let Some(topic) = topics.iter().find(|topic| !self.cards.iter().any(|card| card.has_topic(&topic.text))) {
            let known = self.cards.iter().flat_map(|card| &card.topics);
            return Err(error!("no problem in the bank has the topic `{}`", topic.text)
                .at(&topic.place)
                .suggest(&topic.text, known)
                .terminal_hint("`setwright list` shows the topics"));
        }
        let fits = |card: &&Card| {
            topics.iter().all(|topic| card.has_topic(&topic.text))
                && !without.iter().any(|topic| card.has_topic(&topic.text))
                && wanted.is_none_or(|levels| levels.has(card.level))
        };
        let (mut left, taken): (Vec<&Card>, Vec<&Card>) =
            self.cards.iter().filter(fits).partition(|card| !self.excluded.contains(&card.id));
        if left.len() < count {
            let kinds: Vec<String> = topics
                .iter()
                .map(|topic| format!("the topic `{}`", topic.text))
                .chain(spec.level.iter().map(|level| format!("level {}", level.text)))
                .collect();
            let error = error!(
                "the bank is {} short: this needs {count} with {}, and has {}",
                counted(count - left.len(), "problem"),
                listed(&kinds, "and"),
                left.len()
            );
            let error = if taken.is_empty() {
                error
            } else {
                error.note(format!("{} more are on the sheet already or excluded", taken.len()))
            };
            return Err(error.at(place).yaml_hint(
                "ask for fewer, widen the levels, exclude less, or add a `bank` of your own",
                "ask for fewer",
            ));
        }
        let mut picked: Vec<Card> = Vec::new();
        while picked.len() < count {
            let rank = |card: &Card| {
                let issued = self.kept.iter().position(|id| *id == card.id).unwrap_or(usize::MAX);
                let of_level = picked.iter().filter(|other| other.level == card.level).count();
                (
                    issued,
                    of_level,
                    self.used.get(area(card)).copied().unwrap_or(0),
                    Stream::new(self.seed, &["pick", &card.id]).below(1 << 30),
                )
            };
            let card = left.swap_remove((0..left.len()).min_by_key(|index| rank(left[*index])).unwrap_or(0));
            *self.used.entry_ref(area(card)).or_default() += 1;
            picked.push(card.clone());
        }
        picked.sort_by_key(|card| {
            (self.kept.iter().position(|id| *id == card.id), card.level.map(Level::tenths), card.minutes)
        });
        self.excluded.extend(picked.iter().map(|card| card.id.clone()));
        Ok(picked)
    }
}
