//! Writes a formula as a textbook prints an answer: numbers worked out, fractions reduced, and like
//! terms and like factors collected. It multiplies out no bracket, so a product stays a product.

use dashu_base::UnsignedAbs;

use super::formula::{Formula, Node};
use super::function::Function;
use super::radicals::taken_out;
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::number::{Number, Operator, Rational};

/// A number times some powers, no two of which have the same base.
#[derive(Clone)]
pub(super) struct Product {
    /// One term, such as `2/3`, `√2 π` or `3i`.
    pub coefficient: Number,
    pub powers: Vec<Power>,
    /// A fraction stood in front of the rest, and not under it all.
    fraction_leads: bool,
}

#[derive(Clone)]
pub(super) struct Power {
    pub base: Formula,
    pub exponent: Rational,
    /// With a negative exponent, it is written under a bar.
    was_below: bool,
}

impl Formula {
    pub fn textbook(&self, budget: &Budget) -> Result<Self> {
        let formula = match self.node() {
            Node::Numeral(_, _) | Node::Constant(_) | Node::Variable(_) | Node::Quoted(_) => return Ok(self.clone()),
            _ => collected(self, budget)?,
        };
        if formula.has_variables() {
            return formula.charged(budget);
        }
        let value = formula.value(budget)?;
        Ok(if value.is_canonical() { Self::of(&value) } else { formula })
    }

    /// The same, with no negative exponent.
    pub fn with_positive_exponents(&self, budget: &Budget) -> Result<Self> {
        fn turned(formula: &Formula) -> Formula {
            let formula = formula.map(turned);
            match formula.operands(Operator::Power) {
                Some([base, exponent]) if exponent.rational().is_some_and(|exponent| exponent.is_negative()) => {
                    Formula::small(1) / base.pow(-exponent.clone())
                }
                _ => formula,
            }
        }
        turned(&self.textbook(budget)?).textbook(budget)
    }
}

fn collected(formula: &Formula, budget: &Budget) -> Result<Formula> {
    let mut products: Vec<Product> = Vec::new();
    let mut pending: Vec<(bool, Formula)> =
        formula.terms().into_iter().rev().map(|(minus, term)| (minus, term.clone())).collect();
    while let Some((minus, term)) = pending.pop() {
        let product = Product::of(&term.signed(minus), budget)?;
        budget.step(10 * products.len() as u64)?;
        if formula.is_sum()
            && let Some(sum) = product.lone_sum()
        {
            let minus = product.coefficient.is_negative();
            pending.extend(sum.terms().into_iter().rev().map(|(own, term)| (own != minus, term.clone())));
        } else if let Some(like) = products.iter_mut().find(|other| other.is_like(&product, budget)) {
            like.coefficient = like.coefficient.plus(&product.coefficient, budget)?;
        } else {
            products.push(product);
        }
    }
    products.retain(|product| !product.coefficient.is_zero());
    Ok(Formula::sum(products.iter().map(Product::written)))
}

fn is_one_term(number: &Number) -> bool {
    match number {
        Number::Rational(_) => true,
        Number::Surd(surd) => surd.terms().len() == 1,
        Number::Complex(parts) => parts[0].is_zero() && is_one_term(&parts[1]),
        _ => false,
    }
}

impl Product {
    pub fn of(formula: &Formula, budget: &Budget) -> Result<Self> {
        let is_fraction =
            |part: &Formula| !part.has_variables() && part.unsigned().operands(Operator::Divide).is_some();
        let mut first = formula.unsigned();
        while let Some([left, _]) = first.operands(Operator::Multiply) {
            first = left.unsigned();
        }
        let mut product =
            Self { coefficient: Number::small(1), powers: Vec::new(), fraction_leads: is_fraction(first) };
        product.absorb(formula, &Rational::ONE, false, budget)?;
        product.powers.retain(|power| !power.exponent.is_zero());
        product.powers.sort_by_key(Power::rank);
        product.cancel_whole_factors(budget)?;
        Ok(product)
    }

    /// Multiplies by a formula to a whole power.
    fn absorb(&mut self, formula: &Formula, count: &Rational, is_below: bool, budget: &Budget) -> Result<()> {
        budget.step(20)?;
        match formula.node() {
            Node::Negate(inner) => {
                self.scale(&Number::small(-1), count, budget)?;
                self.absorb(inner, count, is_below, budget)
            }
            Node::Binary(Operator::Multiply, pair) => {
                pair.iter().try_for_each(|part| self.absorb(part, count, is_below, budget))
            }
            Node::Binary(Operator::Divide, [top, bottom]) => {
                self.absorb(top, count, is_below, budget)?;
                self.absorb(bottom, &-count, true, budget)
            }
            Node::Binary(Operator::Power, [base, exponent]) => {
                let exponent = exponent.textbook(budget)?;
                match exponent.rational() {
                    Some(whole) if whole.is_integer() => self.absorb(base, &(&whole * count), is_below, budget),
                    Some(fraction) => self.push(base.textbook(budget)?, &fraction * count, is_below, budget),
                    None => self.push_exponential(&base.textbook(budget)?, exponent, count, is_below, budget),
                }
            }
            _ if formula.is_sum() => match formula.textbook(budget)? {
                sum if sum.is_sum() => self.push(sum, count.clone(), is_below, budget),
                term => self.absorb(&term, count, is_below, budget),
            },
            _ => self.absorb_call(&formula.try_map(|part| part.textbook(budget))?, count, is_below, budget),
        }
    }

    fn absorb_call(&mut self, call: &Formula, count: &Rational, is_below: bool, budget: &Budget) -> Result<()> {
        if let Some([power]) = call.arguments(Function::Ln)
            && let Some([_, exponent]) = power.operands(Operator::Power).filter(|[base, _]| base.is_e())
        {
            return self.absorb(exponent, count, is_below, budget);
        }
        if let Some((radicand, degree)) = call.as_root()
            && let Some((outside, inside)) = radicand.rational().and_then(|radicand| taken_out(&radicand, &degree))
        {
            self.scale(&outside.into(), count, budget)?;
            return self.push(Formula::fraction(&inside).root(&degree), count.clone(), is_below, budget);
        }
        self.push(call.clone(), count.clone(), is_below, budget)
    }

    fn scale(&mut self, factor: &Number, count: &Rational, budget: &Budget) -> Result<()> {
        let power =
            if count.abs() == Rational::ONE { factor.clone() } else { factor.pow(&count.abs().into(), budget)? };
        let operator = if count.is_negative() { Operator::Divide } else { Operator::Multiply };
        self.coefficient = self.coefficient.apply(operator, &power, budget)?;
        Ok(())
    }

    fn push(&mut self, base: Formula, mut exponent: Rational, mut was_below: bool, budget: &Budget) -> Result<()> {
        if let Some(like) = self.powers.iter().position(|power| power.base == base) {
            let like = self.powers.remove(like);
            exponent = &exponent + &like.exponent;
            was_below |= like.was_below;
        }
        if !base.has_variables() {
            let value = base.value(budget)?;
            let power = if exponent == Rational::ONE { value } else { value.pow(&exponent.clone().into(), budget)? };
            if is_one_term(&power) {
                return self.scale(&power, &Rational::ONE, budget);
            }
        }
        match base.as_root().and_then(|(radicand, degree)| Some((radicand, exponent.divide(&degree).ok()?))) {
            Some((radicand, count)) if count.is_integer() => self.absorb(radicand, &count, was_below, budget),
            _ => {
                self.powers.push(Power { base, exponent, was_below });
                Ok(())
            }
        }
    }

    /// `e^x * e^(2x)` is `e^(3x)`.
    fn push_exponential(
        &mut self,
        base: &Formula,
        exponent: Formula,
        count: &Rational,
        is_below: bool,
        budget: &Budget,
    ) -> Result<()> {
        let like = self
            .powers
            .iter()
            .position(|power| power.base.operands(Operator::Power).is_some() && power.base.base() == base);
        if like.is_none() && count.abs() == Rational::ONE {
            return self.push(base.pow(exponent), count.clone(), is_below, budget);
        }
        let mut total = Formula::fraction(count) * exponent;
        if let Some(like) = like.map(|like| self.powers.remove(like)) {
            total = Formula::fraction(&like.exponent) * like.base.parts()[1].clone() + total;
        }
        self.absorb(&base.pow(total), &Rational::ONE, false, budget)
    }

    /// `(4x + 2)/6` is `(2x + 1)/3`.
    fn cancel_whole_factors(&mut self, budget: &Budget) -> Result<()> {
        if self.fraction_leads {
            return Ok(());
        }
        for index in 0..self.powers.len() {
            let Some(content) = self.powers[index].content() else { continue };
            let Some(coefficient) = self.coefficient.rational() else { break };
            let exponent = self.powers[index].exponent.clone();
            let opposite = self.powers.iter().filter(|other| other.exponent == -&exponent).filter_map(Power::content);
            let number =
                if exponent.is_negative() { coefficient.numerator().unsigned_abs() } else { coefficient.denominator() };
            let shared = content.gcd(&opposite.fold(number.into(), |product, content| &product * &content));
            if shared > Rational::ONE {
                let divided = |(minus, term): (bool, &Formula)| (minus, term.clone() / Formula::fraction(&shared));
                self.powers[index].base =
                    Formula::sum(self.powers[index].base.terms().into_iter().map(divided)).textbook(budget)?;
                self.scale(&shared.into(), &exponent, budget)?;
            }
        }
        Ok(())
    }

    /// The sum that it is, but for a sign.
    fn lone_sum(&self) -> Option<&Formula> {
        let [power] = &self.powers[..] else { return None };
        let is_sign = matches!(self.coefficient.rational()?.small(), Some(1 | -1));
        (is_sign && power.exponent == Rational::ONE && power.base.is_sum()).then_some(&power.base)
    }

    fn is_like(&self, other: &Self, budget: &Budget) -> bool {
        let has =
            |power: &Power| other.powers.iter().any(|own| own.base == power.base && own.exponent == power.exponent);
        self.powers.len() == other.powers.len()
            && self.powers.iter().all(has)
            && self.coefficient.over(&other.coefficient, budget).is_ok_and(|ratio| ratio.rational().is_some())
    }

    /// Whether it is negative, and its size.
    fn written(&self) -> (bool, Formula) {
        let coefficient = Formula::of(&self.coefficient);
        let numbers = coefficient.factors();
        let side = |is_below: bool| {
            let own = numbers.iter().filter(move |factor| factor.is_below == is_below && !factor.formula.is(1));
            own.map(|factor| factor.formula.clone())
        };
        let powers =
            |is_below: bool| self.powers.iter().filter(move |power| power.is_below() == is_below).map(Power::written);
        let has_fraction = side(true).next().is_some();
        let size = if self.powers.is_empty() {
            coefficient.unsigned().clone()
        } else if powers(true).next().is_none() && (self.fraction_leads || !has_fraction) {
            let leading = if has_fraction { vec![coefficient.unsigned().clone()] } else { side(false).collect() };
            Formula::product(leading.into_iter().chain(powers(false)))
        } else {
            Formula::product(side(false).chain(powers(false))) / Formula::product(side(true).chain(powers(true)))
        };
        (coefficient.is_negated(), size)
    }
}

pub(super) fn product_of(powers: &[Power]) -> Formula {
    Formula::product(powers.iter().map(Power::formula))
}

impl Power {
    /// Numbers come first, then letters, brackets, exponentials and functions.
    fn rank(&self) -> u8 {
        match self.base.node() {
            Node::Variable(_) => 2,
            Node::Constant(_) => 1,
            _ if !self.base.has_variables()
                && !matches!(self.base.node(), Node::Call(function, _) if function.is_transcendental()) =>
            {
                0
            }
            _ if self.base.is_sum() => 3,
            Node::Binary(..) => 4,
            _ => 5,
        }
    }

    fn is_below(&self) -> bool {
        self.was_below && self.exponent.is_negative()
    }

    fn written(&self) -> Formula {
        let exponent = if self.is_below() { -&self.exponent } else { self.exponent.clone() };
        if exponent == Rational::ONE { self.base.clone() } else { self.base.pow(Formula::fraction(&exponent)) }
    }

    pub fn formula(&self) -> Formula {
        let power = self.written();
        if self.is_below() { Formula::small(1) / power } else { power }
    }

    /// The whole factor that the terms of a sum share, if it is multiplied or divided by once.
    fn content(&self) -> Option<Rational> {
        let leading = |(_, term): (bool, &Formula)| term.factors()[0].formula.whole().cloned().unwrap_or(Rational::ONE);
        (self.base.is_sum() && self.exponent.abs() == Rational::ONE)
            .then(|| self.base.terms().into_iter().map(leading).fold(Rational::ZERO, |shared, next| shared.gcd(&next)))
    }
}
