//! What a student can see in an option without solving the question.

use crate::number::{Number, Rational};

/// Sizes are counted in these parts of 1.
pub const ONE: i128 = 1_000_000_000;
const LARGEST: i128 = ONE * ONE * ONE;
/// Nobody tries more divisors than these at a glance.
pub const TRIED: u64 = 100;

/// A question as it is printed.
pub struct Asked {
    text: String,
    /// Its whole numbers above 2, from the largest.
    pub numbers: Vec<u64>,
}

impl Asked {
    pub fn new(text: String) -> Self {
        let runs = text.split(|c: char| !c.is_ascii_digit());
        let mut numbers = Vec::from_iter(runs.filter_map(|digits| digits.parse().ok()).filter(|number| *number > 2));
        numbers.sort_unstable_by(|a: &u64, b| b.cmp(a));
        numbers.dedup();
        Self { text, numbers }
    }

    fn mentions(&self, word: &str) -> bool {
        let stands_alone = |(at, _): (usize, &str)| {
            !self.text[..at].ends_with(char::is_alphanumeric)
                && !self.text[at + word.len()..].starts_with(char::is_alphanumeric)
        };
        self.text.match_indices(word).any(stands_alone)
    }
}

#[derive(Default)]
pub struct Looks {
    pub text: String,
    /// Its runs of digits or letters, and its other signs.
    pub pieces: Vec<String>,
    /// Of a real number.
    pub size: Option<i128>,
    /// Of a whole number, without its sign.
    pub whole: Option<u64>,
    pub denominator: u64,
    /// The largest prime in a fraction, or what is left of it after the small ones.
    pub roughness: u64,
    pub prime_factors: u64,
    /// A bit for each of [`TESTS`].
    pub passed: u32,
}

type Test = fn(&Looks, &Asked) -> bool;

/// The bit of the first test, and those of the first two.
pub const MENTIONED: u32 = 1;
pub const BOUNDS: u32 = 3;

/// What can be asked of an option at a glance. Each name follows "an option that is".
pub const TESTS: [(&str, Test); 19] = [
    ("in the question", |option, asked| asked.mentions(&option.text)),
    ("above every number in the question", |option, asked| {
        option.size.zip(asked.numbers.first()).is_some_and(|(size, largest)| size > i128::from(*largest) * ONE)
    }),
    ("negative", |option, _| option.text.starts_with('-')),
    ("whole", |option, _| option.whole.is_some()),
    ("between -1 and 1", |option, _| option.size.is_some_and(|size| size.abs() < ONE)),
    ("even", |option, _| option.is_multiple_of(2)),
    ("a multiple of 3", |option, _| option.is_multiple_of(3)),
    ("a multiple of 4", |option, _| option.is_multiple_of(4)),
    ("a multiple of 5", |option, _| option.is_multiple_of(5)),
    ("a multiple of 9", |option, _| option.is_multiple_of(9)),
    ("a multiple of 10", |option, _| option.is_multiple_of(10)),
    ("prime", |option, _| option.whole.is_some() && option.prime_factors == 1),
    ("a square", |option, _| option.whole.is_some_and(|whole| whole.isqrt().pow(2) == whole)),
    ("written with a root", |option, _| option.text.contains("sqrt")),
    ("written with π", |option, _| option.text.contains("pi")),
    ("a multiple of a number in the question", |option, asked| {
        asked.numbers.iter().any(|number| option.is_multiple_of(*number))
    }),
    ("a multiple of the question's largest number", |option, asked| {
        asked.numbers.first().is_some_and(|largest| option.is_multiple_of(*largest))
    }),
    ("a divisor of a number in the question", |option, asked| {
        option.whole.is_some_and(|whole| asked.numbers.iter().any(|number| number.is_multiple_of(whole)))
    }),
    ("over a divisor of a number in the question", |option, asked| {
        option.denominator > 1 && asked.numbers.iter().any(|number| number.is_multiple_of(option.denominator))
    }),
];

impl Looks {
    pub fn new(text: String, number: Option<&Number>, asked: &Asked) -> Self {
        let mut looks = Self { pieces: pieces(&text), size: number.and_then(size), text, ..Self::default() };
        if let Some(fraction) = number.and_then(Number::rational)
            && let Ok(top) = u64::try_from(fraction.abs().numerator())
            && let Ok(bottom) = u64::try_from(fraction.denominator())
        {
            looks.whole = (bottom == 1).then_some(top);
            looks.denominator = bottom;
            looks.factor(top);
            looks.factor(bottom);
        }
        for (bit, (_, test)) in TESTS.iter().enumerate() {
            looks.passed |= u32::from(test(&looks, asked)) << bit;
        }
        looks
    }

    fn is_multiple_of(&self, factor: u64) -> bool {
        self.whole.is_some_and(|whole| whole.is_multiple_of(factor))
    }

    fn factor(&mut self, mut rest: u64) {
        let mut divisor = 2;
        while rest > 1 {
            if divisor > TRIED || divisor * divisor > rest {
                divisor = rest;
            }
            if rest.is_multiple_of(divisor) {
                rest /= divisor;
                self.prime_factors += 1;
                self.roughness = self.roughness.max(divisor);
            } else {
                divisor += 1;
            }
        }
    }
}

fn size(number: &Number) -> Option<i128> {
    let scaled = &number.round(9).ok()? * &Rational::power_of_ten(9);
    i128::try_from(scaled.numerator()).ok().filter(|size| size.abs() < LARGEST)
}

fn pieces(text: &str) -> Vec<String> {
    let characters = Vec::from_iter(text.chars().filter(|c| *c != ' '));
    let belong_together =
        |a: &char, b: &char| (a.is_ascii_digit() && b.is_ascii_digit()) || (a.is_alphabetic() && b.is_alphabetic());
    characters.chunk_by(belong_together).map(String::from_iter).collect()
}
