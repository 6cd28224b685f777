//! Factors a polynomial in one unknown modulo a prime, by the method of Cantor and Zassenhaus.

use dashu_base::{BitTest, ExtendedGcd, RemEuclid};
use dashu_int::{IBig, UBig};

use crate::base::budget::Budget;
use crate::base::diagnostic::Result;

/// Coefficients from the constant up. The last is not zero.
pub type Residues = Vec<UBig>;

/// The first of each pair is a power of two, and a prime lies the second below it.
const PRIMES: [(usize, u32); 7] = [(61, 1), (127, 1), (255, 19), (521, 1), (1279, 1), (2281, 1), (4423, 1)];

pub struct Field<'a> {
    pub prime: UBig,
    budget: &'a Budget,
}

fn trimmed(mut residues: Residues) -> Residues {
    while residues.last().is_some_and(UBig::is_zero) {
        residues.pop();
    }
    residues
}

impl<'a> Field<'a> {
    pub fn above(bound: &UBig, budget: &'a Budget) -> Option<Self> {
        let prime = PRIMES.iter().map(|(bits, less)| (UBig::ONE << *bits) - *less).find(|prime| prime > bound)?;
        Some(Self { prime, budget })
    }

    fn residue(&self, value: &IBig) -> UBig {
        value.rem_euclid(IBig::from(self.prime.clone()))
    }

    fn pay(&self, products: usize) -> Result<()> {
        self.budget.step(products as u64 * (3 + (self.prime.bit_len() as u64 / 128).pow(2)))
    }

    fn times(&self, a: &[UBig], b: &[UBig]) -> Result<Residues> {
        self.pay(a.len() * b.len())?;
        let mut product = vec![UBig::ZERO; a.len() + b.len()];
        for (i, x) in a.iter().enumerate() {
            b.iter().enumerate().for_each(|(j, y)| product[i + j] += x * y);
        }
        Ok(trimmed(product.into_iter().map(|sum| sum % &self.prime).collect()))
    }

    /// Takes one from a coefficient.
    fn less_one_at(&self, mut a: Residues, power: usize) -> Residues {
        a.resize(a.len().max(power + 1), UBig::ZERO);
        a[power] = (&a[power] + &self.prime - UBig::ONE) % &self.prime;
        trimmed(a)
    }

    fn monic(&self, a: &[UBig]) -> Result<Residues> {
        let Some(lead) = a.last() else { return Ok(Vec::new()) };
        self.pay(50)?;
        self.times(a, &[self.residue(&lead.gcd_ext(&self.prime).1)])
    }

    /// The quotient and remainder by a monic divisor.
    fn divide(&self, mut rest: Residues, divisor: &[UBig]) -> Result<[Residues; 2]> {
        let mut quotient = vec![UBig::ZERO; (rest.len() + 1).saturating_sub(divisor.len())];
        self.pay(quotient.len() * divisor.len())?;
        for shift in (0..quotient.len()).rev() {
            let digit = rest.pop().unwrap_or_default() % &self.prime;
            let negated = &self.prime - &digit;
            rest[shift..].iter_mut().zip(divisor).for_each(|(own, other)| *own += &negated * other);
            quotient[shift] = digit;
        }
        Ok([quotient, trimmed(rest.into_iter().map(|sum| sum % &self.prime).collect())])
    }

    /// Of a monic polynomial and another.
    fn gcd(&self, a: &[UBig], mut b: Residues) -> Result<Residues> {
        let mut a = a.to_vec();
        while !b.is_empty() {
            let divisor = self.monic(&b)?;
            [_, b] = self.divide(a, &divisor)?;
            a = divisor;
        }
        Ok(a)
    }

    fn power(&self, base: &[UBig], exponent: &UBig, modulus: &[UBig]) -> Result<Residues> {
        let mut power = vec![UBig::ONE];
        for bit in (0..exponent.bit_len()).rev() {
            [_, power] = self.divide(self.times(&power, &power)?, modulus)?;
            if exponent.bit(bit) {
                [_, power] = self.divide(self.times(&power, base)?, modulus)?;
            }
        }
        Ok(power)
    }

    pub fn product(&self, lead: &IBig, factors: &[&Residues]) -> Result<Residues> {
        factors.iter().try_fold(vec![self.residue(lead)], |product, factor| self.times(&product, factor))
    }

    /// The monic factors of a polynomial that has no repeated one. Those of degree d divide x^(p^d) - x.
    pub fn factors(&self, coefficients: &[IBig]) -> Result<Vec<Residues>> {
        let mut rest = self.monic(&Vec::from_iter(coefficients.iter().map(|value| self.residue(value))))?;
        let mut power = vec![UBig::ZERO, UBig::ONE];
        let mut factors = Vec::new();
        let mut degree = 1;
        while 2 * degree < rest.len() {
            power = self.power(&power, &self.prime, &rest)?;
            let of_this_degree = self.gcd(&rest, self.less_one_at(power.clone(), 1))?;
            [rest, _] = self.divide(rest, &of_this_degree)?;
            self.split(of_this_degree, degree, &mut factors)?;
            degree += 1;
        }
        factors.extend((rest.len() > 1).then_some(rest));
        Ok(factors)
    }

    /// Splits a product of factors of one degree. For about half of them, any given x + a is a square.
    fn split(&self, product: Residues, degree: usize, factors: &mut Vec<Residues>) -> Result<()> {
        let half = self.prime.pow(degree) >> 1;
        let mut pending = vec![product];
        let mut shift = 0u64;
        while let Some(product) = pending.pop() {
            if product.len() <= degree + 1 {
                factors.extend((product.len() > 1).then_some(product));
                continue;
            }
            shift += 1;
            let character = self.power(&[UBig::from(shift), UBig::ONE], &half, &product)?;
            let part = self.gcd(&product, self.less_one_at(character, 0))?;
            let [other, _] = self.divide(product, &part)?;
            pending.extend([part, other]);
        }
        Ok(())
    }
}
