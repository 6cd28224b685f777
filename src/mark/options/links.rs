//! What a student can see that two options have to do with each other.

use dashu_base::Gcd;

use super::looks::{Asked, Looks, ONE};

#[derive(Clone, Copy)]
pub struct Link {
    /// By how much this option is larger than the other.
    pub gap: i128,
    /// One is off by one from the other, or its small multiple, opposite, complement, reciprocal or square.
    pub is_slip: bool,
    /// Their difference or their ratio is a number in the question.
    pub is_by_a_given: bool,
    /// How many stand in the same place in both.
    pub pieces: u32,
    pub characters: u32,
    pub ends_alike: bool,
    /// The size of their common factor.
    pub factor_bits: u32,
    /// The tests that only one of them passes.
    pub tests: u32,
}

impl Link {
    /// For each option, its links to all the others.
    pub fn among(options: &[&Looks], asked: &Asked) -> Vec<Vec<Self>> {
        let mut links = Vec::from_iter(options.iter().map(|_| Vec::with_capacity(options.len())));
        for (second, other) in options.iter().enumerate() {
            for (first, option) in options[..second].iter().enumerate() {
                let link = Self::between(option, other, asked);
                links[first].push(link);
                links[second].push(Self { gap: -link.gap, ..link });
            }
        }
        links
    }

    fn between(option: &Looks, other: &Looks, asked: &Asked) -> Self {
        let sizes = option.size.zip(other.size);
        let factor = option.whole.zip(other.whole).map_or(1, |(a, b)| a.max(1).gcd(b.max(1)));
        Self {
            gap: sizes.map_or(0, |(a, b)| a - b),
            is_slip: sizes.is_some_and(|(a, b)| is_slip(a, b) || is_slip(b, a)),
            is_by_a_given: sizes.is_some_and(|(a, b)| asked.numbers.iter().any(|given| differ_by(a, b, *given))),
            pieces: in_common(&option.pieces, &other.pieces),
            characters: in_common(option.text.as_bytes(), other.text.as_bytes()),
            ends_alike: option.text.as_bytes().last() == other.text.as_bytes().last(),
            factor_bits: factor.ilog2(),
            tests: option.passed ^ other.passed,
        }
    }
}

/// From the front and from the back.
fn in_common<T: PartialEq>(first: &[T], second: &[T]) -> u32 {
    let pairs = first.iter().zip(second).chain(first.iter().rev().zip(second.iter().rev()));
    pairs.filter(|(a, b)| a == b).count() as u32
}

/// Sizes are rounded, so a multiple of one may be off by as much as the factor.
fn is_times(size: i128, factor: i128, other: i128) -> bool {
    other.checked_mul(factor).is_some_and(|product| product.abs_diff(size) <= factor.unsigned_abs())
}

fn is_slip(a: i128, b: i128) -> bool {
    let is_product = |product: Option<i128>, wanted: i128| {
        product.is_some_and(|product| product.abs_diff(wanted * ONE) <= a.unsigned_abs() + b.unsigned_abs())
    };
    a - b == ONE
        || [-1, 2, 3, 4, 10].into_iter().any(|factor| (a - factor * b).abs() <= factor.abs())
        || [1, 90, 100, 180, 360].into_iter().any(|total| (a + b - total * ONE).abs() <= 1)
        || is_product(a.checked_mul(b), ONE)
        || is_product(b.checked_mul(b), a)
}

fn differ_by(a: i128, b: i128, number: u64) -> bool {
    let number = i128::from(number);
    (a - b).abs() == number * ONE || is_times(a, number, b) || is_times(b, number, a)
}
