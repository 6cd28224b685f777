//! Ways to choose an option without solving the question, and how well each does.

use super::links::Link;
use super::looks::{Asked, Looks, TESTS};
use crate::answer::{MOST_OPTIONS, letter};
use crate::mark::choice::{Options, number, text_of};
use crate::problem::Key;

/// One question, in parts that any number of options can share evenly.
const WIN: i64 = 840;

/// What an option has, given its links to the others.
type Score = fn(&Looks, &[Link]) -> i128;

/// With what to call the option that has the most, and the one that has the least.
const SCORES: [(&str, &str, Score); 15] = [
    ("the longest option", "the shortest option", |option, _| option.text.len() as i128),
    ("the largest denominator", "the smallest denominator", |option, _| option.denominator.into()),
    ("the option with the largest prime factor", "the roundest option", |option, _| option.roughness.into()),
    ("the option with the most factors", "the option with the fewest factors", |option, _| option.prime_factors.into()),
    ("the option furthest from the mean", "the option nearest the mean", |_, links| {
        links.iter().map(|link| link.gap).sum::<i128>().abs()
    }),
    ("the option that stands apart", "one of the closest two options", |_, links| {
        links.iter().map(|link| link.gap.abs()).min().unwrap_or(0)
    }),
    ("the option that others are slips from", "an option that is related to no other", |_, links| {
        total(links, |link| link.is_slip.into())
    }),
    (
        "an option that a number in the question turns into another",
        "an option that no number in the question turns into another",
        |_, links| total(links, |link| link.is_by_a_given.into()),
    ),
    ("the option that shares the most parts", "the option that shares the fewest parts", |_, links| {
        total(links, |link| link.pieces)
    }),
    ("the option that shares the most digits", "the option that shares the fewest digits", |_, links| {
        total(links, |link| link.characters)
    }),
    ("the commonest last digit", "the rarest last digit", |_, links| total(links, |link| link.ends_alike.into())),
    ("the option that shares the most factors", "the option that shares the fewest factors", |_, links| {
        total(links, |link| link.factor_bits)
    }),
    ("the least typical option", "the most typical option", |_, links| total(links, |link| link.tests.count_ones())),
    ("the only option that passes some test", "an option that is alone in passing no test", |option, links| {
        links.iter().fold(option.passed, |own, link| own & link.tests).count_ones().into()
    }),
    ("the only option that fails some test", "an option that is alone in failing no test", |option, links| {
        links.iter().fold(!option.passed, |own, link| own & link.tests).count_ones().into()
    }),
];

fn total(links: &[Link], count: fn(&Link) -> u32) -> i128 {
    links.iter().map(count).sum::<u32>().into()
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
    names.extend(SCORES.iter().flat_map(|(most, least, _)| [most.to_string(), least.to_string()]));
    names
}

/// For each guess, how much more than chance it wins. Where it leaves several options, it wins its share.
pub fn leads(options: &[&Looks], right: usize, asked: &Asked) -> Vec<i64> {
    let all = 0..options.len();
    let chance = WIN / options.len() as i64;
    let lead = |is_chosen: &dyn Fn(usize) -> bool| match all.clone().filter(|at| is_chosen(*at)).count() {
        0 => 0,
        chosen if is_chosen(right) => WIN / chosen as i64 - chance,
        _ => -chance,
    };
    let links = Link::among(options, asked);
    let ranks = Vec::from_iter(links.iter().map(|own| own.iter().filter(|link| link.gap > 0).count()));

    let mut leads = Vec::with_capacity(2 * (MOST_OPTIONS + TESTS.len() + SCORES.len()));
    for index in 0..MOST_OPTIONS {
        leads.extend([lead(&|at| at == index), lead(&|at| ranks[at] == index)]);
    }
    for bit in 0..TESTS.len() {
        let passes = |at: usize| options[at].passed >> bit & 1 == 1;
        leads.extend([lead(&passes), lead(&|at| !passes(at))]);
    }
    let mut scores = Vec::new();
    for (_, _, score) in SCORES {
        scores.clear();
        scores.extend(all.clone().map(|at| score(options[at], &links[at])));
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
