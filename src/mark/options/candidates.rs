//! Gathers the wrong answers that could stand beside one key: the part's mistakes, values near the
//! key, and other draws' keys. None is one that a student could cross out at a glance.

use super::looks::{Asked, Looks, TRIED};
use super::neighbours::Ladder;
use super::siblings::{Siblings, is_word};
use super::slips::Slip;
use super::variants::{Varied, others};
use crate::answer::Type;
use crate::base::random::Stream;
use crate::mark::marker::Marker;
use crate::number::{Number, Rational};
use crate::problem::{Key, TestPoint};

/// How many candidates a row has on each side of a number, and of a key that costs more to vary.
const ROW: usize = 7;
const SHORT_ROW: usize = 4;
/// So many other draws show a ladder its step.
const SHOWN_TO_LADDER: usize = 16;

/// The index of the key among its candidates.
pub const KEY: usize = 0;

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
        let mut rows = vec![self.nearest_siblings(&mut all)];
        if let Some(varied) = &varied {
            let ladder = self.ladder(varied, shown);
            rows.push(self.rungs(varied, &ladder, count, &mut all));
            let on_side = |is_larger| all[1..].iter().filter(|own| !own.is_spare && own.is_larger == is_larger).count();
            if on_side(false).min(on_side(true)) < count - 1 {
                rows.push(self.rungs(varied, &ladder.finer(), count, &mut all));
            }
        }
        rows.extend(self.kin_of_givens(&mut all));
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

    fn ladder(&mut self, varied: &Varied, shown: &[Key]) -> Ladder {
        let siblings = Vec::from_iter(shown.iter().filter_map(|sibling| varied.of(sibling)));
        let alone = self.marker.key.real().is_some_and(|number| number.rational().is_some());
        Ladder::new(&varied.value, alone, &siblings, &varied.precision, self.stream)
    }

    fn rungs(&mut self, varied: &Varied, ladder: &Ladder, count: usize, all: &mut Vec<Candidate>) -> Vec<usize> {
        let key = self.marker.key;
        let mut stream = Stream::new(self.stream.below(1 << 30) as u64, &[]);
        let length = if key.real().is_some() { ROW } else { SHORT_ROW }.max(count - 1);
        let mut row = Vec::new();
        for up in [false, true] {
            let full = row.len() + length;
            for rung in ladder.climb(up, &mut stream).filter_map(|value| varied.with(key, &value)) {
                row.extend(self.add(rung, Some(up != varied.reversed), all));
                if row.len() == full {
                    break;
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

    /// A key that is a multiple or a divisor of a number in the question must not be the only one.
    fn kin_of_givens(&mut self, all: &mut Vec<Candidate>) -> Vec<Vec<usize>> {
        let key = self.marker.key;
        let Some(whole) = all[KEY].looks.whole.filter(|whole| *whole > 0) else { return Vec::new() };
        let givens = &self.asked.numbers;
        let mut kinds: Vec<Vec<u64>> = Vec::new();
        if let Some(given) = givens.iter().find(|given| whole.is_multiple_of(**given)) {
            let times = whole / given;
            let near = times.saturating_sub(SHORT_ROW as u64).max(1)..=times.saturating_add(SHORT_ROW as u64);
            kinds.push(near.filter_map(|times| times.checked_mul(*given)).collect());
        }
        if givens.iter().any(|given| given.is_multiple_of(whole)) {
            let divisors = |given: &u64| {
                let given = *given;
                let small = (1..=TRIED.min(given.isqrt())).filter(move |divisor| given.is_multiple_of(*divisor));
                small.flat_map(move |divisor| [divisor, given / divisor])
            };
            kinds.push(givens.iter().flat_map(divisors).filter(|divisor| *divisor > 1).collect());
        }
        let is_negative = key.real().is_some_and(Number::is_negative);
        let row = |mut kin: Vec<u64>| {
            kin.sort_unstable_by_key(|own| (own.abs_diff(whole), *own));
            kin.dedup();
            let values = kin.into_iter().take(2 * ROW).map(|own| Rational::new(own, 1u8));
            let signed = values.map(|value| if is_negative { -&value } else { value });
            signed.filter_map(|value| self.add(key.with_value(value.into()), None, all)).collect()
        };
        kinds.into_iter().map(row).collect()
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
            let plain = self.ladder(varied, &[]);
            self.rungs(varied, &plain, count, all);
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
