//! Ways to choose an option without solving the question, and how well each does.

use dashu_base::Gcd;

use super::looks::{Asked, Looks, ONE, TESTS};
use crate::answer::{MOST_OPTIONS, letter};
use crate::mark::choice::{Options, number, text_of};
use crate::problem::Key;

/// One question, in parts that any number of options can share evenly.
const WIN: i64 = 840;

/// What an option has, beside the others.
type Measure = fn(&Looks, &[&Looks], &Asked) -> i128;

/// With what to call the option that has the most, and the one that has the least.
const MEASURES: [(&str, &str, Measure); 15] = [
    ("the longest option", "the shortest option", |option, _, _| option.text.len() as i128),
    ("the largest denominator", "the smallest denominator", |option, _, _| option.denominator.into()),
    ("the option with the largest prime factor", "the roundest option", |option, _, _| option.roughness.into()),
    ("the option with the most factors", "the option with the fewest factors", |option, _, _| {
        option.prime_factors.into()
    }),
    ("the option furthest from the mean", "the option nearest the mean", |option, others, _| {
        others.iter().map(|other| gap(option, other)).sum::<i128>().abs()
    }),
    ("the option that stands apart", "one of the closest two options", |option, others, _| {
        others.iter().map(|other| gap(option, other).abs()).min().unwrap_or(0)
    }),
    ("the option that others are slips from", "an option that is related to no other", |option, others, _| {
        count(others, |other| is_slip(option, other) || is_slip(other, option))
    }),
    (
        "an option that a number in the question turns into another",
        "an option that no number in the question turns into another",
        |option, others, asked| count(others, |other| differ_by_one_of(option, other, &asked.numbers)),
    ),
    ("the option that shares the most parts", "the option that shares the fewest parts", |option, others, _| {
        others.iter().map(|other| in_common(option.pieces.iter(), other.pieces.iter())).sum()
    }),
    ("the option that shares the most digits", "the option that shares the fewest digits", |option, others, _| {
        others.iter().map(|other| in_common(option.text.bytes(), other.text.bytes())).sum()
    }),
    ("the commonest last digit", "the rarest last digit", |option, others, _| {
        count(others, |other| other.text.bytes().next_back() == option.text.bytes().next_back())
    }),
    ("the option that shares the most factors", "the option that shares the fewest factors", |option, others, _| {
        others.iter().map(|other| shared_factor(option, other).ilog2() as i128).sum()
    }),
    ("the least typical option", "the most typical option", |option, others, _| {
        others.iter().map(|other| i128::from((option.passed ^ other.passed).count_ones())).sum()
    }),
    ("the only option that passes some test", "an option that is alone in passing no test", |option, others, _| {
        others.iter().fold(option.passed, |own, other| own & !other.passed).count_ones().into()
    }),
    ("the only option that fails some test", "an option that is alone in failing no test", |option, others, _| {
        others.iter().fold(!option.passed, |own, other| own & other.passed).count_ones().into()
    }),
];

fn count(others: &[&Looks], holds: impl Fn(&Looks) -> bool) -> i128 {
    others.iter().filter(|other| holds(other)).count() as i128
}

fn gap(option: &Looks, other: &Looks) -> i128 {
    option.size.zip(other.size).map_or(0, |(own, others)| own - others)
}

/// How many items are the same in the same place, from the front and from the back.
fn in_common<T: PartialEq, I: DoubleEndedIterator<Item = T> + Clone>(first: I, second: I) -> i128 {
    let pairs = first.clone().zip(second.clone()).chain(first.rev().zip(second.rev()));
    pairs.filter(|(a, b)| a == b).count() as i128
}

fn shared_factor(option: &Looks, other: &Looks) -> u64 {
    option.whole.zip(other.whole).map_or(1, |(own, others)| own.max(1).gcd(others.max(1)))
}

/// Sizes are rounded, so a multiple of one may be off by as much as the factor.
fn is_times(size: i128, factor: i128, other: i128) -> bool {
    other.checked_mul(factor).is_some_and(|product| product.abs_diff(size) <= factor.unsigned_abs())
}

/// Off by one, a small multiple, the opposite, the complement, the reciprocal or the square.
fn is_slip(option: &Looks, other: &Looks) -> bool {
    let Some((a, b)) = option.size.zip(other.size) else { return false };
    let is_product = |product: Option<i128>, wanted: i128| {
        product.is_some_and(|product| (product / ONE).abs_diff(wanted) <= 1 + (a.abs() + b.abs()) as u128 / ONE as u128)
    };
    a - b == ONE
        || [-1, 2, 3, 4, 10].into_iter().any(|factor| is_times(a, factor, b))
        || [1, 90, 100, 180, 360].into_iter().any(|total| (a + b).abs_diff(total * ONE) <= 1)
        || is_product(a.checked_mul(b), ONE)
        || is_product(b.checked_mul(b), a)
}

fn differ_by_one_of(option: &Looks, other: &Looks, numbers: &[u64]) -> bool {
    let Some((a, b)) = option.size.zip(other.size) else { return false };
    let mut numbers = numbers.iter().map(|number| i128::from(*number));
    numbers.any(|number| (a - b).abs() == number * ONE || is_times(a, number, b) || is_times(b, number, a))
}

/// In the order of [`leads`].
fn names() -> Vec<String> {
    let mut names = Vec::new();
    for index in 0..MOST_OPTIONS {
        names.push(format!("option {}", letter(index)));
        names.push(match index {
            0 => "the smallest option".into(),
            _ => format!("the option that is above just {index} of the others"),
        });
    }
    for (test, _) in TESTS {
        names.extend([format!("an option that is {test}"), format!("an option that is not {test}")]);
    }
    names.extend(MEASURES.iter().flat_map(|(most, least, _)| [most.to_string(), least.to_string()]));
    names
}

/// For each guess, how much more than chance it wins. Where it leaves several options, it wins its share.
pub fn leads(options: &[&Looks], right: usize, asked: &Asked) -> Vec<i64> {
    let chance = WIN / options.len() as i64;
    let lead = |is_chosen: &dyn Fn(usize) -> bool| match (0..options.len()).filter(|at| is_chosen(*at)).count() {
        0 => 0,
        chosen if is_chosen(right) => WIN / chosen as i64 - chance,
        _ => -chance,
    };
    let below = |option: &&Looks| options.iter().filter(|other| gap(option, other) > 0).count();
    let ranks = Vec::from_iter(options.iter().map(below));
    let others = Vec::from_iter((0..options.len()).map(|at| [&options[..at], &options[at + 1..]].concat()));

    let mut leads = Vec::new();
    for index in 0..MOST_OPTIONS {
        leads.extend([lead(&|at| at == index), lead(&|at| ranks[at] == index)]);
    }
    for bit in 0..TESTS.len() {
        let passes = |at: usize| options[at].passed >> bit & 1 == 1;
        leads.extend([lead(&passes), lead(&|at| !passes(at))]);
    }
    for (_, _, measure) in MEASURES {
        let scores = Vec::from_iter(options.iter().zip(&others).map(|(option, others)| measure(option, others, asked)));
        for extreme in [scores.iter().max(), scores.iter().min()] {
            leads.push(lead(&|at| Some(&scores[at]) == extreme));
        }
    }
    leads
}

fn printed(option: &Key, asked: &Asked) -> Looks {
    let text = text_of(option);
    let written = option.chosen().and_then(|_| number(&text, option));
    let written = written.as_ref().and_then(|value| value.as_number().ok());
    Looks::new(text, option.real().or(written), asked)
}

/// How every guess has done on some questions.
#[derive(Default)]
pub struct Guessing {
    pub questions: usize,
    /// What a blind guess would have won.
    chance: i64,
    leads: Vec<i64>,
}

/// The guess that has done best. Its shares are in thousandths.
pub struct BestGuess {
    pub name: String,
    pub wins: i64,
    pub chance: i64,
}

impl Guessing {
    /// Of one question, by its text.
    pub fn among(options: &Options, question: String) -> Self {
        let Some(right) = options.right else { return Self::default() };
        let asked = Asked::new(question);
        let looks = Vec::from_iter(options.keys.iter().map(|option| printed(option, &asked)));
        let leads = leads(&Vec::from_iter(&looks), right, &asked);
        Self { questions: 1, chance: WIN / looks.len() as i64, leads }
    }

    pub fn add(&mut self, other: &Self) {
        self.questions += other.questions;
        self.chance += other.chance;
        self.leads.resize(self.leads.len().max(other.leads.len()), 0);
        self.leads.iter_mut().zip(&other.leads).for_each(|(own, lead)| *own += lead);
    }

    pub fn best(&self) -> Option<BestGuess> {
        let (name, lead) = names().into_iter().zip(&self.leads).min_by_key(|(_, lead)| -**lead)?;
        let thousandths = |wins: i64| 1000 * wins / (WIN * self.questions as i64);
        Some(BestGuess { name, wins: thousandths(self.chance + lead), chance: thousandths(self.chance) })
    }
}

impl BestGuess {
    pub fn lead(&self) -> i64 {
        (self.wins - self.chance).max(0)
    }

    /// Whether its lead is so many standard deviations of a blind guess at so many questions.
    pub fn leads_by(&self, deviations: i64, questions: usize) -> bool {
        self.lead().pow(2) * questions as i64 >= deviations * deviations * self.chance * (1000 - self.chance)
    }
}
