//! Makes the options of a multiple-choice question.
//!
//! Wrong options come from the part's mistakes, then from values near the key, then from the keys
//! of other draws. Each is marked as a student's answer would be, so none can be right.

use super::choice::Options;
use super::marker::Marker;
use super::neighbours::Ladder;
use super::variants::{Varied, others};
use crate::answer::{Type, Verdict, agreement, letter};
use crate::base::budget::{Budget, Limits};
use crate::base::random::Stream;
use crate::expr::Value;
use crate::number::Rational;
use crate::problem::{Draw, Instance, Key, Problem};

/// How many sets of options may be tried for one in which the key does not stand out.
const ATTEMPTS: usize = 16;

/// The author's options, or up to `count` made ones; `None` if there are not even two. `siblings`
/// are other draws' keys, which show what answers to this question look like.
pub fn options(
    problem: &Problem,
    instance: &Instance,
    part: usize,
    count: usize,
    siblings: &[Key],
    stream: &mut Stream,
) -> Option<Options> {
    let key = &instance.keys[part];
    let own = &problem.parts[part];
    let mut keys: Vec<Key> = (0..key.choices.len()).map(|index| key.with_value(Value::text(letter(index)))).collect();
    if keys.is_empty() && count > 0 && !own.is_manual() {
        let draw = &mut Draw::new(problem, instance.params.clone());
        draw.most_points = 60;
        let marker = Marker { draw, keys: &instance.keys, part: own, key };
        keys = Maker { marker, count, siblings, stream }.fair_set();
    }
    if key.choices.is_empty() || own.shuffle {
        stream.shuffle(&mut keys);
    }
    // Options that are themselves the letters A, B, C must each stand at their own letter.
    if key.choices.is_empty() && keys.iter().all(|option| (0..keys.len()).any(|index| option.typed() == letter(index)))
    {
        keys.sort_by_key(Key::typed);
    }
    let right = keys.iter().position(|option| option.literal() == key.literal());
    (keys.len() > 1).then_some(Options { keys, right })
}

struct Maker<'a, 'm, 'p> {
    marker: Marker<'m, 'p>,
    count: usize,
    siblings: &'a [Key],
    stream: &'a mut Stream,
}

impl Maker<'_, '_, '_> {
    /// The key, then the wrong options. The key may stand out only as often as any option would.
    fn fair_set(&mut self) -> Vec<Key> {
        let mut mistakes = vec![self.marker.key.clone()];
        self.mistakes().into_iter().for_each(|mistake| self.offer(mistake, &mut mistakes));
        let may_stand_out = self.stream.below(self.count) == 0;
        let rank = self.stream.below(self.count);
        let first = self.filled(mistakes.clone(), rank);
        if may_stand_out || !stands_out(&first) {
            return first;
        }
        // Mistakes that all look unlike the key give way, one by one.
        let attempt =
            |attempt: usize| self.filled(mistakes[..mistakes.len().saturating_sub(attempt / 4).max(1)].to_vec(), rank);
        (1..ATTEMPTS).map(attempt).find(|set| set.len() >= first.len() && !stands_out(set)).unwrap_or(first)
    }

    fn mistakes(&mut self) -> Vec<Key> {
        let Marker { draw, part, key, .. } = &mut self.marker;
        part.mistakes.iter().filter_map(|mistake| key.mistaken(part, mistake.answer.as_ref()?, draw).ok()).collect()
    }

    /// Adds a candidate that is wrong, and unlike those so far.
    fn offer(&mut self, candidate: Key, set: &mut Vec<Key>) {
        let typed = candidate.typed();
        if set.len() >= self.count
            || set.iter().any(|option| option.typed() == typed)
            || self.marker.mark(&typed).verdict != Verdict::Wrong
        {
            return;
        }
        let has_many_spellings = candidate.is_formula() || candidate.value.shape().is_some();
        let is_repeat = |option: &Key| {
            let judgement = agreement(&candidate.value, &option.value, &option.expected, &Budget::new(Limits::FORMULA));
            judgement.is_ok_and(|judgement| judgement.verdict != Verdict::Wrong)
        };
        if !has_many_spellings || !set.iter().any(is_repeat) {
            set.push(candidate);
        }
    }

    /// Fills a set up. For a number, `rank` is how many options should be smaller than the key.
    fn filled(&mut self, mut set: Vec<Key>, rank: usize) -> Vec<Key> {
        let key = self.marker.key;
        if let Some(varied) = Varied::choose(key, self.marker.part.accept.is_some(), self.stream) {
            let is_number = !key.is_formula() && matches!(key.value, Value::Number(_));
            let siblings: Vec<Rational> = self.siblings.iter().filter_map(|sibling| varied.of(sibling)).collect();
            let alone = is_number && key.value.rational().is_some();
            let [ladder, plain] = [&siblings[..], &[]]
                .map(|siblings| Ladder::new(&varied.value, alone, siblings, &varied.precision, self.stream));
            let smaller = |set: &[Key]| set.iter().filter(|option| is_number && option.value < key.value).count();
            let rank = if is_number {
                self.feasible(rank, &mut set)
            } else {
                rank * (self.count - set.len() + 1) / self.count
            };
            let below = (set.len() + rank.saturating_sub(smaller(&set))).min(self.count);
            // Values like the siblings may be too few, or may all be accepted.
            let all = self.count;
            for (ladder, up, size) in
                [(&ladder, false, below), (&ladder, true, all), (&ladder, false, all), (&plain, true, all)]
            {
                for value in ladder.climb(up != varied.reversed, self.stream) {
                    if set.len() < size
                        && let Some(option) = varied.with(key, &value)
                    {
                        self.offer(option, &mut set);
                    }
                }
            }
        }
        let siblings = self.siblings.iter().map(|sibling| key.with_value(sibling.value.clone()));
        let mut rest = others(key, self.stream);
        if key.expected.kind != Type::Boolean {
            rest.extend(siblings);
        }
        rest.into_iter().for_each(|candidate| self.offer(candidate, &mut set));
        set
    }

    /// The rank nearest to what chance asked for that the mistakes in the set allow. The middle
    /// never gets more than its share: rather than that, a mistake is dropped.
    fn feasible(&mut self, wanted: usize, set: &mut Vec<Key>) -> usize {
        let key = self.marker.key.value.clone();
        let count = self.count;
        let is_middle = |rank: usize| count > 2 && (2 * rank + 1).abs_diff(count) <= 1;
        loop {
            let smaller = set.iter().filter(|option| option.value < key).count();
            let allowed = smaller..=smaller + count - set.len();
            let open: Vec<usize> = allowed.clone().filter(|rank| is_middle(wanted) || !is_middle(*rank)).collect();
            if allowed.contains(&wanted) {
                return wanted;
            } else if !open.is_empty() {
                return open[self.stream.below(open.len())];
            }
            let in_the_way =
                set.iter().rposition(|option| option.value != key && (option.value < key) == (wanted < smaller));
            set.remove(in_the_way.unwrap_or(set.len() - 1));
        }
    }
}

/// Whether the first option is the only one of the shortest, or the only one that differs in some
/// way that the eye picks up.
fn stands_out(set: &[Key]) -> bool {
    let looks = |option: &Key| {
        let text = option.typed();
        let is_integer = option.value.rational().is_some_and(Rational::is_integer);
        let last = if is_integer { text.bytes().next_back() } else { None };
        let flags = [text.starts_with('-'), text.contains('/'), text.contains("sqrt"), text.contains("pi")];
        let digit = [last.is_some_and(|digit| digit % 2 == 0), last == Some(b'0'), matches!(last, Some(b'0' | b'5'))];
        let denominator = text.rsplit_once('/').and_then(|(_, bottom)| bottom.parse().ok()).unwrap_or(1);
        [text.len(), denominator].into_iter().chain(flags.into_iter().chain(digit).map(usize::from)).collect::<Vec<_>>()
    };
    let all: Vec<Vec<usize>> = set.iter().map(looks).collect();
    let [key, others @ ..] = &all[..] else { return false };
    let is_odd = |look: usize| others.iter().all(|other| other[look] == others[0][look] && other[look] != key[look]);
    others.len() > 1
        && ((0..key.len()).any(is_odd) || (0..2).any(|look| others.iter().all(|other| other[look] > key[look])))
}
