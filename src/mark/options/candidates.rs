//! Gathers the wrong answers that could stand beside one key: the part's mistakes, values near the
//! key, and other draws' keys. None is one that a student could cross out at a glance.

use super::looks::{Asked, Looks, MENTIONED};
use super::neighbours::Ladder;
use super::variants::{Varied, others};
use crate::answer::Type;
use crate::base::budget::{Budget, Limits};
use crate::base::random::Stream;
use crate::expr::Value;
use crate::mark::marker::Marker;
use crate::number::Rational;
use crate::problem::{Key, TestPoint};

/// How many candidates a row has on each side of a number, and of a key that costs more to vary.
const ROW: usize = 9;
const SHORT_ROW: usize = 4;
/// So many other draws show a ladder its step.
const SHOWN_TO_LADDER: usize = 16;
/// With fewer different keys than this, what they have in common may be chance.
const ENOUGH_KEYS: usize = 6;

/// The index of the key among its candidates.
pub const KEY: usize = 0;

fn is_word(key: &Key) -> bool {
    matches!(key.value, Value::Text(_) | Value::Person(_))
}

/// The keys of other draws, which show what answers to the question look like.
#[derive(Default)]
pub struct Siblings {
    keys: Vec<Key>,
    /// Those that are real numbers, each once.
    ascending: Vec<Key>,
    /// The tests that all of them pass, and those that none does.
    always: u32,
    never: u32,
}

impl Siblings {
    pub fn of<'a>(draws: impl Iterator<Item = (&'a Key, &'a Asked)>) -> Self {
        let mut siblings = Self { always: !0, never: !0, ..Self::default() };
        for (key, asked) in draws {
            let passed = Looks::new(key.typed(), key.real(), asked).passed;
            siblings.always &= passed;
            siblings.never &= !passed;
            siblings.keys.push(key.clone());
        }
        siblings.ascending = siblings.keys.iter().filter(|key| key.real().is_some()).cloned().collect();
        siblings.ascending.sort_by(|a, b| a.value.cmp(&b.value));
        siblings.ascending.dedup_by(|a, b| a.value == b.value);
        if siblings.ascending.len() < ENOUGH_KEYS {
            // A question that always names its answer, such as a player, names every one that is possible.
            siblings.always &= if siblings.keys.iter().any(is_word) { MENTIONED } else { 0 };
            siblings.never = 0;
        }
        siblings
    }

    fn resemble(&self, candidate: &Looks, key: &Looks) -> bool {
        let shared = (self.always & key.passed) | (self.never & !key.passed);
        (candidate.passed ^ key.passed) & shared == 0
    }
}

pub struct Candidate {
    pub key: Key,
    pub looks: Looks,
    /// Than the key. One that is neither is put on a side by chance.
    pub is_larger: bool,
    pub is_mistake: bool,
    /// It is not like other draws' keys, so it serves only where there are too few that are.
    pub is_spare: bool,
}

pub struct Candidates {
    pub all: Vec<Candidate>,
    /// Each runs outwards from the key on both sides.
    pub rows: Vec<Vec<usize>>,
    /// Each is a mistake, perhaps with decoys that stand to each other as it does to the key.
    pub groups: Vec<Vec<usize>>,
    /// Those that have turned out to be right, or another in disguise.
    pub refused: Vec<usize>,
}

pub struct Gatherer<'a, 'm, 'p> {
    pub marker: &'a mut Marker<'m, 'p>,
    pub siblings: &'a Siblings,
    pub asked: &'a Asked,
    pub stream: &'a mut Stream,
}

impl Gatherer<'_, '_, '_> {
    pub fn gather(&mut self, count: usize) -> Candidates {
        let key = self.marker.key;
        let looks = Looks::new(key.typed(), key.real(), self.asked);
        let own = Candidate { key: key.clone(), looks, is_larger: false, is_mistake: false, is_spare: false };
        let mut all = vec![own];
        let mistakes = self.mistakes(&mut all);
        let varied = Varied::choose(key, self.marker.part.accept.is_some(), self.stream);
        let shown = &self.siblings.keys[..self.siblings.keys.len().min(SHOWN_TO_LADDER)];
        let mut rows = Vec::from_iter(varied.iter().map(|varied| self.rungs(varied, shown, count, &mut all)));
        rows.push(self.nearest_siblings(&mut all));
        rows.retain(|row| !row.is_empty());
        let groups = mistakes.into_iter().flat_map(|mistake| self.groups(mistake, &rows, &mut all)).collect();
        if varied.is_none() || all.len() < 2 * count || self.marker.part.accept.is_some() {
            self.add_spares(varied.as_ref(), count, &mut all);
        }
        Candidates { all, rows, groups, refused: Vec::new() }
    }

    /// Its index, unless it is the key, implausible or spare.
    fn add(&mut self, key: Key, is_larger: Option<bool>, all: &mut Vec<Candidate>) -> Option<usize> {
        let text = key.typed();
        if let Some(known) = all.iter().position(|candidate| candidate.looks.text == text) {
            return (known != KEY && !all[known].is_spare).then_some(known);
        }
        let looks = Looks::new(text, key.real(), self.asked);
        let is_spare = !self.siblings.resemble(&looks, &all[KEY].looks);
        if !self.is_plausible(&key) || (is_spare && is_word(&key)) {
            return None;
        }
        let by_size = key.real().zip(self.marker.key.real()).map(|(own, key)| own > key);
        let is_larger = by_size.or(is_larger).unwrap_or_else(|| self.stream.below(2) == 0);
        all.push(Candidate { key, looks, is_larger, is_mistake: false, is_spare });
        (!is_spare).then_some(all.len() - 1)
    }

    fn is_plausible(&mut self, candidate: &Key) -> bool {
        let Some(plausible) = &self.marker.part.plausible else { return true };
        let point = TestPoint { at: self.marker.part.letters(), key: self.marker.key.value.clone() };
        self.marker.draw.holds(plausible, &point, &candidate.value).unwrap_or(false)
    }

    fn mistakes(&mut self, all: &mut Vec<Candidate>) -> Vec<usize> {
        let Marker { part, key, .. } = *self.marker;
        let mut mistakes = Vec::new();
        for answer in part.mistakes.iter().filter_map(|mistake| mistake.answer.as_ref()) {
            if let Ok(mistaken) = key.mistaken(part, answer, self.marker.draw)
                && let Some(index) = self.add(mistaken, None, all)
            {
                all[index].is_mistake = true;
                mistakes.push(index);
            }
        }
        mistakes
    }

    fn rungs(&mut self, varied: &Varied, shown: &[Key], count: usize, all: &mut Vec<Candidate>) -> Vec<usize> {
        let key = self.marker.key;
        let siblings = Vec::from_iter(shown.iter().filter_map(|sibling| varied.of(sibling)));
        let alone = key.real().is_some_and(|number| number.rational().is_some());
        let ladder = Ladder::new(&varied.value, alone, &siblings, &varied.precision, self.stream);
        let length = if key.real().is_some() { ROW } else { SHORT_ROW }.max(count - 1);
        let mut row = Vec::new();
        for up in [false, true] {
            let full = row.len() + length;
            for value in ladder.climb(up, self.stream) {
                if row.len() < full
                    && let Some(rung) = varied.with(key, &value)
                {
                    row.extend(self.add(rung, Some(up != varied.reversed), all));
                }
            }
        }
        row
    }

    fn nearest_siblings(&mut self, all: &mut Vec<Candidate>) -> Vec<usize> {
        let key = self.marker.key;
        let ascending = if key.real().is_some() { &self.siblings.ascending[..] } else { &[] };
        let (smaller, larger) = ascending.split_at(ascending.partition_point(|sibling| sibling.value <= key.value));
        let nearest = smaller.iter().rev().take(ROW).chain(larger.iter().take(ROW));
        nearest.filter_map(|sibling| self.add(key.with_value(sibling.value.clone()), None, all)).collect()
    }

    /// Were only the key's double on offer, it would point at the key. So others may come with theirs.
    fn groups(&mut self, mistake: usize, rows: &[Vec<usize>], all: &mut Vec<Candidate>) -> Vec<Vec<usize>> {
        let mut groups = vec![vec![mistake]];
        let Some(slip) = Slip::between(&all[KEY].key, &all[mistake].key) else { return groups };
        let mut decoy = |from: usize, slip: &Slip| self.add(slip.made_in(&all[from].key)?, None, all);
        groups.extend(decoy(mistake, &slip).map(|further| vec![mistake, further]));
        groups.extend(slip.undone().and_then(|undone| decoy(KEY, &undone)).map(|before| vec![mistake, before]));
        for row in rows {
            for other in [row[0], row[row.len() * 2 / 3]] {
                groups.extend(decoy(other, &slip).map(|echo| vec![mistake, other, echo]));
            }
        }
        groups
    }

    fn add_spares(&mut self, varied: Option<&Varied>, count: usize, all: &mut Vec<Candidate>) {
        let key = self.marker.key;
        let first = all.len();
        if let Some(varied) = varied {
            self.rungs(varied, &[], count, all);
        }
        let mut rest = others(key, self.stream);
        if key.expected.kind != Type::Boolean && key.real().is_none() {
            rest.extend(self.siblings.keys.iter().map(|sibling| key.with_value(sibling.value.clone())));
        }
        for other in rest {
            self.add(other, None, all);
        }
        all[first..].iter_mut().for_each(|candidate| candidate.is_spare = true);
    }
}

/// How a mistake comes from the key.
enum Slip {
    Times(Rational),
    Plus(Rational),
}

impl Slip {
    fn between(key: &Key, mistake: &Key) -> Option<Self> {
        let budget = &Budget::new(Limits::TYPED);
        let ratio = mistake.real()?.over(key.real()?, budget).ok().and_then(|ratio| ratio.rational().cloned());
        let is_simple = |ratio: &Rational| {
            let top = Rational::from(ratio.abs().numerator());
            let bottom = Rational::from(ratio.denominator());
            top.clone().min(bottom.clone()) == Rational::ONE && top.max(bottom) <= Rational::Small(12)
        };
        match ratio {
            Some(ratio) if is_simple(&ratio) => Some(Self::Times(ratio)),
            _ => {
                let difference = mistake.real()?.minus(key.real()?, budget).ok()?;
                difference.rational().filter(|by| by.is_integer()).cloned().map(Self::Plus)
            }
        }
    }

    fn undone(&self) -> Option<Self> {
        match self {
            Self::Times(factor) => Rational::ONE.divide(factor).ok().map(Self::Times),
            Self::Plus(amount) => Some(Self::Plus(-amount)),
        }
    }

    /// `None` if that gives another kind of number, or changes a sign that the slip did not.
    fn made_in(&self, key: &Key) -> Option<Key> {
        let budget = &Budget::new(Limits::TYPED);
        let old = key.real()?;
        let new = match self {
            Self::Times(factor) => old.times(&factor.clone().into(), budget).ok()?,
            Self::Plus(amount) => old.plus(&amount.clone().into(), budget).ok()?,
        };
        let keeps_sign = matches!(self, Self::Times(_)) || (new.is_negative() == old.is_negative() && !new.is_zero());
        (keeps_sign && new.is_integer() == old.is_integer()).then(|| key.with_value(new.into()))
    }
}
