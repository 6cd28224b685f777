//! Recovers fractions from their digits in a prime base.

use dashu_base::{BitTest, DivRem, RemEuclid, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::lifting::{Lifting, Weights};
use super::prime::{BITS, Prime};
use super::system::{Row, steps_to_multiply};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::number::Rational;

/// Fractions with a common denominator.
pub struct Solution {
    pub numerators: Vec<IBig>,
    pub denominator: UBig,
}

/// Every unknown. It guesses the fractions from ever more digits, until a guess meets the equations.
pub fn solve(matrix: &[Row], sides: &[IBig], budget: &Budget) -> Result<Solution> {
    let mut lifting = Lifting::new(matrix, sides, budget)?;
    // Numerators tend to be longer than their denominator by about this much.
    let excess = sides.iter().map(BitTest::bit_len).max().unwrap_or(0);
    let mut rounds: Vec<Vec<u64>> = Vec::new();
    let mut denominator_bits = 64;
    loop {
        budget.bits(denominator_bits as u64 / 2)?;
        while rounds.len() < rounds_for(2 * denominator_bits + excess) {
            budget.hold(8 * matrix.len() as u64 * rounds.len() as u64)?;
            rounds.push(lifting.round(budget)?);
        }
        let base = Base::new(lifting.prime(), rounds.len());
        let residues = (0..matrix.len()).map(|unknown| base.number(&|round| rounds[round][unknown].into()));
        if let Some(guess) = base.fractions(residues, denominator_bits + excess, denominator_bits, budget)?
            && guess.meets(matrix, sides)
        {
            return Ok(guess);
        }
        denominator_bits += denominator_bits / 2;
    }
}

/// Some sums of the unknowns, where the first equation equals 1 and the others 0. No minor of the matrix may
/// have more than `bits` bits, and that proves the result. It gives `None` if the budget would not do.
pub fn solve_for_sums(matrix: &[Row], sums: &[Row], bits: usize, budget: &Budget) -> Result<Option<Vec<Rational>>> {
    let size = |sum: &Row| sum.iter().map(|(_, coefficient)| coefficient.unsigned_abs()).sum::<UBig>().bit_len();
    let numerator_bits = bits + sums.iter().map(size).max().unwrap_or(0);
    let rounds = rounds_for(numerator_bits + bits);
    let is_affordable = |steps: u64| budget.foresee(steps.saturating_mul(rounds as u64)).is_ok();
    if !is_affordable(3 * matrix.len() as u64) || budget.hold(32 * sums.len() as u64 * rounds as u64).is_err() {
        return Ok(None);
    }
    let sides = Vec::from_iter((0..matrix.len()).map(|equation| IBig::from(equation == 0)));
    let mut lifting = Lifting::new(matrix, &sides, budget)?;
    let sums = Vec::from_iter(sums.iter().map(Weights::new));
    let summing: u64 = sums.iter().map(|sum| 2 + sum.steps()).sum();
    if !is_affordable(lifting.steps + summing) {
        return Ok(None);
    }
    let mut digits = vec![Vec::new(); sums.len()];
    for _ in 0..rounds {
        let round = lifting.round(budget)?;
        budget.step(summing)?;
        digits.iter_mut().zip(&sums).for_each(|(own, sum)| own.push(sum.at(&round)));
    }
    let base = Base::new(lifting.prime(), rounds);
    let residues = digits.iter().map(|own| base.number(&|round| own[round].clone()));
    let Some(Solution { numerators, denominator }) = base.fractions(residues, numerator_bits, bits, budget)? else {
        return Ok(None);
    };
    let reduced = |numerator| Rational::new(numerator, denominator.clone()).charged(budget);
    numerators.into_iter().map(reduced).collect::<Result<_>>().map(Some)
}

/// Enough digits to tell apart all fractions whose numerator and denominator have so many bits together.
fn rounds_for(bits: usize) -> usize {
    // A digit is worth a hair less than `BITS`.
    (bits + 2) / BITS + 2
}

impl Solution {
    fn meets(&self, matrix: &[Row], sides: &[IBig]) -> bool {
        matrix.iter().zip(sides).all(|(row, side)| {
            let sum: IBig = row.iter().map(|(unknown, coefficient)| coefficient * &self.numerators[*unknown]).sum();
            sum == side * &self.denominator
        })
    }
}

/// A prime as the base of numbers with so many digits.
struct Base {
    /// The prime, its square, its fourth power and so on.
    squares: Vec<UBig>,
    digits: usize,
    modulus: IBig,
}

impl Base {
    fn new(prime: Prime, digits: usize) -> Self {
        let prime = UBig::from(prime.value());
        let modulus = prime.pow(digits).into();
        let squares = std::iter::successors(Some(prime), |square| Some(square.sqr()));
        Self { squares: squares.take(digits.ilog2() as usize + 1).collect(), digits, modulus }
    }

    fn number(&self, digit: &dyn Fn(usize) -> IBig) -> IBig {
        self.part(digit, 0, self.digits)
    }

    /// The number that `count` digits make, by halves.
    fn part(&self, digit: &dyn Fn(usize) -> IBig, first: usize, count: usize) -> IBig {
        if count == 1 {
            return digit(first);
        }
        let level = (count - 1).ilog2() as usize;
        let low = 1 << level;
        self.part(digit, first, low) + self.part(digit, first + low, count - low) * &self.squares[level]
    }

    /// The fractions that have these residues, if they have a common denominator within the bounds.
    fn fractions(
        &self,
        residues: impl Iterator<Item = IBig>,
        numerator_bits: usize,
        denominator_bits: usize,
        budget: &Budget,
    ) -> Result<Option<Solution>> {
        let mut solution = Solution { numerators: Vec::new(), denominator: UBig::ONE };
        for residue in residues {
            budget.step(4 * self.digits as u64 + 2 * steps_to_multiply(&self.modulus))?;
            // The denominator so far most often does for this one too, and then there is nothing to find.
            let (numerator, factor) = self.fraction(residue * &solution.denominator, numerator_bits, budget)?;
            if !factor.is_one() {
                solution.denominator *= &factor;
                if solution.denominator.bit_len() > denominator_bits {
                    return Ok(None);
                }
                budget.step(solution.numerators.len() as u64 * (10 + self.digits as u64))?;
                solution.numerators.iter_mut().for_each(|earlier| *earlier *= &factor);
            }
            solution.numerators.push(numerator);
        }
        Ok(Some(solution))
    }

    /// Wang's method: Euclid's algorithm, stopped at the first remainder that is short enough for a numerator.
    fn fraction(&self, residue: IBig, numerator_bits: usize, budget: &Budget) -> Result<(IBig, UBig)> {
        let mut remainders = [self.modulus.clone(), residue.rem_euclid(&self.modulus).into()];
        let mut multiples = [IBig::ZERO, IBig::ONE];
        while remainders[1].bit_len() > numerator_bits {
            budget.step(10 + self.digits as u64 / 2)?;
            let [before, last] = remainders;
            let (quotient, remainder) = before.div_rem(&last);
            remainders = [last, remainder];
            let [before, last] = multiples;
            let multiple = before - quotient * &last;
            multiples = [last, multiple];
        }
        let [_, remainder] = remainders;
        let [_, multiple] = multiples;
        Ok((remainder * multiple.sign(), multiple.unsigned_abs()))
    }
}
