//! Units of measure: how large each is, and what it measures. `units.txt` lists them.

use std::sync::LazyLock;

use super::rational::Rational;

const DIMENSIONS: usize = 9;
const PREFIXES: [(&str, &str, i32); 10] = [
    ("G", "giga", 9),
    ("M", "mega", 6),
    ("k", "kilo", 3),
    ("h", "hecto", 2),
    ("d", "deci", -1),
    ("c", "centi", -2),
    ("m", "milli", -3),
    ("μ", "micro", -6),
    ("µ", "micro", -6),
    ("n", "nano", -9),
];
const LONGEST: usize = 60;

/// A unit such as `km/h`: its size in base units, and the power of each of those.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Measure {
    powers: [i32; DIMENSIONS],
    size: Rational,
}

struct Spelling {
    text: &'static str,
    is_name: bool,
    takes_prefix: bool,
    measure: Measure,
}

static SPELLINGS: LazyLock<Vec<Spelling>> = LazyLock::new(|| {
    let mut spellings = Vec::new();
    let mut dimensions = 0..DIMENSIONS;
    for line in include_str!("units.txt").lines().filter(|line| !line.starts_with('#')) {
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        let measure = match cells[0].split_once(' ') {
            Some((count, unit)) => Measure::defined(count, unit, &spellings),
            None => dimensions.next().map(Measure::base),
        };
        let Some(measure) = measure else { continue };
        for (cell, is_name) in [(cells[1], false), (cells[2], true)] {
            for text in cell.split_whitespace() {
                spellings.push(Spelling {
                    text: text.trim_end_matches('*'),
                    is_name,
                    takes_prefix: text.ends_with('*'),
                    measure: measure.clone(),
                });
            }
        }
    }
    spellings
});

impl Measure {
    const ONE: Self = Self { size: Rational::ONE, powers: [0; DIMENSIONS] };

    /// Reads `cm^2`, `sq ft`, `km/h`, `kg*m/s^2` or `miles per hour`.
    pub fn read(text: &str) -> Option<Self> {
        Self::read_with(text, &SPELLINGS)
    }

    /// How many of another unit one of this is, if they measure the same thing.
    pub fn in_units_of(&self, other: &Self) -> Option<Rational> {
        if self.powers != other.powers {
            return None;
        }
        self.size.divide(&other.size).ok()
    }

    /// Whether they measure the same thing, though perhaps with no fixed factor between them, as
    /// two scales of temperature do, or days and years.
    pub fn is_akin_to(&self, other: &Self) -> bool {
        let merged = |[length, mass, time, current, kelvin, amount, celsius, fahrenheit, years]: [i32; DIMENSIONS]| {
            [length, mass, time + years, current, kelvin + celsius + fahrenheit, amount]
        };
        merged(self.powers) == merged(other.powers)
    }

    fn base(dimension: usize) -> Self {
        Self { size: Rational::ONE, powers: std::array::from_fn(|index| (index == dimension).into()) }
    }

    fn defined(count: &str, unit: &str, known: &[Spelling]) -> Option<Self> {
        let (top, bottom) = count.split_once('/').unwrap_or((count, "1"));
        let count = Rational::from_decimal(top)?.divide(&Rational::from_decimal(bottom)?).ok()?;
        Self::read_with(unit, known).map(|unit| unit.scaled(&count))
    }

    fn scaled(&self, factor: &Rational) -> Self {
        Self { size: &self.size * factor, powers: self.powers }
    }

    fn times(&self, other: &Self, power: i32) -> Option<Self> {
        let factor = (0..power.abs()).fold(Rational::ONE, |factor, _| &factor * &other.size);
        let size = if power < 0 { self.size.divide(&factor).ok()? } else { &self.size * &factor };
        Some(Self { size, powers: std::array::from_fn(|index| self.powers[index] + power * other.powers[index]) })
    }

    fn read_with(text: &str, known: &[Spelling]) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let text = text.replace("° ", "°").replace("degrees ", "°").replace(" ^", "^").replace("^ ", "^");
        let text = text.replace(['(', ')', '{', '}'], "").replace('/', " per ").replace(['*', '.'], " ");
        let mut words = text.split_whitespace().peekable();
        let mut measure = None;
        let mut sign = 1;
        while let Some(mut word) = words.next() {
            if word == "per" {
                sign = -1;
                word = words.next()?;
            }
            let before = [("square", 2), ("sq", 2), ("cubic", 3), ("cu", 3)].iter().find(|(own, _)| *own == word);
            if before.is_some() {
                word = words.next()?;
            }
            let (name, raised) =
                word.split_at(word.find(|c: char| c.is_ascii_digit() || "^-".contains(c)).unwrap_or(word.len()));
            let raised = if raised.is_empty() { 1 } else { raised.trim_start_matches('^').parse().ok()? };
            let after =
                words.next_if(|next| ["squared", "cubed"].contains(next)).map(|next| 2 + i32::from(next == "cubed"));
            if !(-4..=4).contains(&raised) {
                return None;
            }
            let power = sign * raised * before.map_or(1, |(_, power)| *power) * after.unwrap_or(1);
            measure = Some(measure.unwrap_or(Self::ONE).times(&Self::named(name, known)?, power)?);
        }
        measure
    }

    /// A symbol keeps its case, since `mW` is not `MW`. A name may have any, and may be plural.
    fn named(word: &str, known: &[Spelling]) -> Option<Self> {
        let lower = word.trim_start_matches('°').to_lowercase();
        let fits = |spelling: &Spelling, prefix: &str| {
            let own = if spelling.is_name { &lower } else { word }.strip_prefix(prefix);
            own.is_some_and(|own| {
                own == spelling.text || (spelling.is_name && own.strip_suffix('s') == Some(spelling.text))
            })
        };
        if let Some(spelling) = known.iter().find(|spelling| fits(spelling, "")) {
            return Some(spelling.measure.clone());
        }
        known.iter().filter(|spelling| spelling.takes_prefix).find_map(|spelling| {
            let prefix =
                PREFIXES.iter().find(|(symbol, name, _)| fits(spelling, if spelling.is_name { name } else { symbol }));
            prefix.map(|(.., exponent)| spelling.measure.scaled(&Rational::power_of_ten(*exponent)))
        })
    }
}
