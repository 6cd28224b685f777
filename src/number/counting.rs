//! Factorials and binomial coefficients.

use super::rational::Rational;
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;

impl Rational {
    /// Pays for multiplying or dividing by a small number, which is linear in the length.
    fn scaled(self, budget: &Budget) -> Result<Self> {
        budget.bits(self.bits())?;
        budget.step(2 + self.bits() / 128).map(|()| self)
    }

    pub fn factorial(n: i64, budget: &Budget) -> Result<Self> {
        (1..=n).try_fold(Self::ONE, |product, factor| (&product * &Self::Small(factor)).scaled(budget))
    }

    /// The ways to choose `k`, a whole number, of this many.
    pub fn choose(&self, k: &Self, budget: &Budget) -> Result<Self> {
        let k = if self.is_integer() && !self.is_negative() { k.clone().min(self - k) } else { k.clone() };
        let mut result = Self::Small((!k.is_negative()).into());
        let count = k.max(Self::ZERO).small().unwrap_or(i64::MAX);
        budget.foresee(count.unsigned_abs())?;
        for index in 0..count {
            let top = &result * &(self - &Self::Small(index));
            result = top.divide(&Self::Small(index + 1))?.scaled(budget)?;
            budget.step(20)?;
        }
        Ok(result)
    }
}
