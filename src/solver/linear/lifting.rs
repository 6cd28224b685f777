//! Finds the digits of a system's unknowns in a prime base, lowest first.

use dashu_base::BitTest;
use dashu_int::IBig;

use super::factors::Factors;
use super::prime::Prime;
use super::system::Row;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};

/// A row, in machine words if its coefficients are short.
pub enum Weights<'a> {
    Short(Vec<(u32, i32)>),
    Long(&'a Row),
}

impl<'a> Weights<'a> {
    pub fn new(row: &'a Row) -> Self {
        let short = |(unknown, coefficient): &(usize, IBig)| Some((*unknown as u32, coefficient.try_into().ok()?));
        row.iter().map(short).collect::<Option<_>>().map_or(Self::Long(row), Self::Short)
    }

    /// Its value at some digits.
    pub fn at(&self, digits: &[u64]) -> IBig {
        match self {
            Self::Short(terms) => short_sum(terms, digits).into(),
            Self::Long(row) => row.iter().map(|(unknown, coefficient)| coefficient * digits[*unknown]).sum(),
        }
    }

    /// What `at` takes.
    pub fn steps(&self) -> u64 {
        match self {
            Self::Short(terms) => 1 + terms.len() as u64 / 4,
            Self::Long(row) => row.iter().map(|(_, coefficient)| 10 + coefficient.bit_len() as u64 / 256).sum(),
        }
    }
}

/// Each product has under 87 bits, and there are fewer than 2^32.
#[inline]
fn short_sum(terms: &[(u32, i32)], digits: &[u64]) -> i128 {
    terms
        .iter()
        .map(|(unknown, coefficient)| i128::from(*coefficient) * i128::from(digits[*unknown as usize] as i64))
        .sum()
}

/// What the digits so far leave of a right-hand side, over the power of the prime that they have reached.
enum Residual {
    Short(i128),
    Long(IBig),
}

impl Residual {
    fn new(value: IBig) -> Self {
        match i128::try_from(&value) {
            Ok(short) if value.bit_len() < 120 => Self::Short(short),
            _ => Self::Long(value),
        }
    }
}

pub struct Lifting<'a> {
    factors: Factors,
    rows: Vec<Weights<'a>>,
    residuals: Vec<Residual>,
    /// What a round takes while the residuals are short.
    pub steps: u64,
}

impl<'a> Lifting<'a> {
    pub fn new(matrix: &'a [Row], sides: &[IBig], budget: &Budget) -> Result<Self> {
        let factors = Prime::all().find_map(|prime| Factors::new(matrix, prime, budget).transpose());
        let factors = factors.ok_or_else(|| error!("these chances cannot be solved").hint("use smaller weights"))??;
        let rows = Vec::from_iter(matrix.iter().map(Weights::new));
        let steps = factors.entries / 4 + rows.iter().map(|row| 2 + row.steps()).sum::<u64>();
        Ok(Self { factors, rows, residuals: sides.iter().cloned().map(Residual::new).collect(), steps })
    }

    pub fn prime(&self) -> Prime {
        self.factors.prime
    }

    /// The next digit of every unknown.
    pub fn round(&mut self, budget: &Budget) -> Result<Vec<u64>> {
        let prime = self.prime();
        let mut steps = self.steps;
        let mut digits = Vec::from_iter(self.residuals.iter().map(|residual| match residual {
            Residual::Short(short) => prime.reduce_signed(*short),
            Residual::Long(long) => prime.reduce_long(long),
        }));
        self.factors.solve(&mut digits);
        for (row, residual) in self.rows.iter().zip(&mut self.residuals) {
            let long = match (row, &mut *residual) {
                (Weights::Short(terms), Residual::Short(short)) => {
                    *short = prime.divide_exactly(*short - short_sum(terms, &digits));
                    continue;
                }
                (_, Residual::Short(short)) => IBig::from(*short),
                (_, Residual::Long(long)) => std::mem::take(long),
            };
            steps += 10 + long.bit_len() as u64 / 64;
            *residual = Residual::new((long - row.at(&digits)) / prime.value());
        }
        budget.step(steps)?;
        Ok(digits)
    }
}
