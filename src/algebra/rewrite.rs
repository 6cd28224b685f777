//! Writes a formula in another form: expanded, factored, cancelled, or in partial fractions.

use super::factor::irreducible_factors;
use super::formula::{Formula, Node};
use super::function::Function;
use super::matrix;
use super::normal::Quotient;
use super::polynomial::Polynomial;
use super::ring::Ring;
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{Result, error};
use crate::number::{Number, Operator, Rational};

impl Ring<'_> {
    pub(super) fn write_factored(&self, polynomial: &Polynomial) -> Result<Formula> {
        let mut factors = Vec::new();
        let mut rest = polynomial.clone();
        for mut factor in irreducible_factors(polynomial, self.budget)? {
            let mut written = self.write(&factor)?;
            if written.terms()[0].1.is_negated() {
                factor = factor.scaled(&Number::small(-1), self.budget)?;
                written = self.write(&factor)?;
            }
            rest = rest.without(&factor, self.budget)?;
            factors
                .push(((factor.total_degree(), factor.terms().next().map(|(_, constant)| constant.clone())), written));
        }
        factors.sort();
        Ok(Formula::product(factors.into_iter().map(|(_, written)| written)) * Formula::of(&rest.leading()))
    }

    /// One fraction with whole coefficients, whose top and bottom are written in the given ways.
    fn write_quotient(
        &self,
        quotient: &Quotient,
        bottom: fn(&Self, &Polynomial) -> Result<Formula>,
    ) -> Result<Formula> {
        if let Some(polynomial) = quotient.polynomial() {
            return self.write(polynomial);
        }
        let scale = quotient.top.content().map_or(Rational::ONE, |content| content.denominator().into());
        let is_negative = self.write(&quotient.bottom)?.terms()[0].1.is_negated();
        let scale = Number::from(if is_negative { -&scale } else { scale });
        let top = self.write(&quotient.top.scaled(&scale, self.budget)?)?;
        let top = match top.terms()[..] {
            [(_, first), (false, second)] if first.is_negated() => second.clone() - first.unsigned().clone(),
            _ => top,
        };
        (top / bottom(self, &quotient.bottom.scaled(&scale, self.budget)?)?).textbook(self.budget)
    }

    /// A form as a quotient of polynomials in one variable alone, and that variable's unknown.
    fn in_one_variable(&mut self, formula: &Formula, variable: &str) -> Result<(Quotient, usize)> {
        let unknown = self.unknown(variable);
        let quotient = self.read(formula)?;
        if self.depending_on(variable, &quotient).iter().any(|other| *other != unknown) {
            return Err(error!("`{formula}` is no polynomial in `{variable}`, nor a quotient of two"));
        }
        Ok((quotient, unknown))
    }

    fn polynomial_in(&mut self, formula: &Formula, variable: &str) -> Result<(Polynomial, usize)> {
        let (quotient, unknown) = self.in_one_variable(formula, variable)?;
        let polynomial = quotient.polynomial().ok_or_else(|| error!("`{formula}` is no polynomial in `{variable}`"))?;
        Ok((polynomial.clone(), unknown))
    }
}

impl Formula {
    /// Multiplied out, with the logarithms of products and powers taken apart.
    pub fn expanded(&self, budget: &Budget) -> Result<Self> {
        let ring = &mut Ring::new(budget);
        let quotient = ring.read(&self.with_logarithms_apart())?;
        if quotient.bottom.terms().len() > 1 || quotient.polynomial().is_some() {
            return ring.write_quotient(&quotient, Ring::write);
        }
        let bottom = ring.write(&quotient.bottom)?;
        let top = ring.write(&quotient.top)?;
        Self::sum(top.terms().into_iter().map(|(minus, term)| (minus, term.clone() / bottom.clone()))).textbook(budget)
    }

    fn with_logarithms_apart(&self) -> Self {
        let Node::Call(function @ (Function::Ln | Function::Log), arguments) = self.node() else {
            return self.map(Self::with_logarithms_apart);
        };
        let log = |x: &Self| {
            Self::call(*function, [std::slice::from_ref(x), &arguments[1..]].concat()).with_logarithms_apart()
        };
        match arguments[0].with_powers().node() {
            _ if !self.has_variables() || arguments[0].factors().len() > 1 && arguments[0].any(&Self::is_negated) => {
                self.clone()
            }
            Node::Binary(Operator::Multiply, [a, b]) => log(a) + log(b),
            Node::Binary(Operator::Divide, [a, b]) => log(a) - log(b),
            Node::Binary(Operator::Power, [base, exponent]) => exponent.clone() * log(base),
            _ => self.clone(),
        }
    }

    pub fn factored(&self, budget: &Budget) -> Result<Self> {
        let ring = &mut Ring::new(budget);
        let quotient = ring.read(self)?;
        (ring.write_factored(&quotient.top)? / ring.write_factored(&quotient.bottom)?).textbook(budget)
    }

    /// One fraction in lowest terms, with its top and bottom multiplied out.
    pub fn cancelled(&self, budget: &Budget) -> Result<Self> {
        let ring = &mut Ring::new(budget);
        let quotient = ring.read(self)?;
        ring.write_quotient(&quotient, Ring::write)
    }

    /// The same, with one bar even where its bottom is a number: `(2x + 1)/2`.
    pub fn as_one_fraction(&self, budget: &Budget) -> Result<Self> {
        let expanded = self.expanded(budget)?;
        let mut bottom = Rational::ONE;
        for (_, term) in expanded.terms() {
            let below =
                term.factors().into_iter().filter(|factor| factor.is_below).filter_map(|factor| factor.formula.whole());
            let own = below.fold(Rational::ONE, |product, whole| &product * whole);
            bottom = (&bottom * &own).divide(&bottom.gcd(&own))?;
        }
        let bottom = Self::fraction(&bottom);
        Ok(((expanded * bottom.clone()).expanded(budget)? / bottom).tidy())
    }

    /// The ways to write it that a textbook might end on, shortest first.
    pub fn simplifications(&self, budget: &Budget) -> Result<Vec<Self>> {
        let plain = self.textbook(budget)?;
        let mut ways = Vec::new();
        for uses_identities in [false, true] {
            // A normal form that is too large to find would be too long to print.
            let own = Budget::new(Limits::TYPED);
            let mut ring = Ring { uses_identities, ..Ring::new(&own) };
            if let Ok(quotient) = ring.read(&plain) {
                ways.extend(
                    [Ring::write, Ring::write_factored]
                        .into_iter()
                        .flat_map(|bottom| ring.write_quotient(&quotient, bottom)),
                );
            }
            budget.step(own.steps_spent())?;
        }
        // `e^(-x)` is not to become `1/e^x`.
        let divides_by_e = |way: &Self| {
            way.any(&|part| part.operands(Operator::Divide).is_some_and(|[_, bottom]| bottom.any(&Self::is_e)))
        };
        ways.retain(|way| divides_by_e(&plain) || !divides_by_e(way));
        ways.push(plain);
        ways.sort_by_key(Self::size);
        Ok(ways)
    }

    pub fn simplified(&self, budget: &Budget) -> Result<Self> {
        Ok(self.simplifications(budget)?.swap_remove(0))
    }

    /// The coefficients of a polynomial in a variable, from the constant up.
    pub fn coefficients(&self, variable: &str, budget: &Budget) -> Result<Vec<Self>> {
        let ring = &mut Ring::new(budget);
        let (polynomial, unknown) = ring.polynomial_in(self, variable)?;
        (0..=polynomial.degree(unknown)).map(|power| ring.write(&polynomial.coefficient(unknown, power))).collect()
    }

    /// The quotient and the remainder.
    pub fn divided(&self, divisor: &Self, variable: &str, budget: &Budget) -> Result<[Self; 2]> {
        let ring = &mut Ring::new(budget);
        let (top, unknown) = ring.polynomial_in(self, variable)?;
        let (bottom, _) = ring.polynomial_in(divisor, variable)?;
        // This fails if the divisor is zero.
        Quotient::new(Polynomial::one(), bottom.clone(), budget)?;
        let parts = top.long_division(&bottom, unknown, budget)?;
        let [quotient, remainder] =
            parts.ok_or_else(|| error!("the highest power of `{variable}` in the divisor needs a number before it"))?;
        Ok([ring.write(&quotient)?, ring.write(&remainder)?])
    }

    /// The greatest common factor of two polynomials, with that of their coefficients.
    pub fn common_factor(&self, other: &Self, budget: &Budget) -> Result<Self> {
        let ring = &mut Ring::new(budget);
        let mut read = |formula: &Self| {
            ring.read(formula)?.polynomial().cloned().ok_or_else(|| error!("`{formula}` is no polynomial"))
        };
        let a = read(self)?;
        let b = read(other)?;
        let number = a.content().zip(b.content()).map_or(Rational::ONE, |(a, b)| a.gcd(&b));
        ring.write(&a.gcd(&b, budget)?.scaled(&number.into(), budget)?)
    }

    pub fn completed_square(&self, variable: &str, budget: &Budget) -> Result<Self> {
        let Ok([c, b, a]) = <[Self; 3]>::try_from(self.coefficients(variable, budget)?) else {
            return Err(error!("`{self}` is no quadratic in `{variable}`"));
        };
        let shift = (b / (Self::small(2) * a.clone())).cancelled(budget)?;
        let rest = (c - a.clone() * shift.squared()).cancelled(budget)?;
        (a * (Self::variable(variable) + shift).squared() + rest).textbook(budget)
    }

    /// A polynomial, and then a fraction for each power of each factor of the denominator.
    pub fn partial_fractions(&self, variable: &str, budget: &Budget) -> Result<Self> {
        let ring = &mut Ring::new(budget);
        let (quotient, x) = ring.in_one_variable(self, variable)?;
        let has_one_unknown = quotient.unknowns().iter().all(|own| *own == x);
        let [whole, rest] = match quotient.top.long_division(&quotient.bottom, x, budget)? {
            Some(parts) if has_one_unknown => parts,
            _ => return Err(error!("partial fractions need numbers for coefficients")),
        };
        let factors = irreducible_factors(&quotient.bottom, budget)?;
        let mut denominators = Vec::new();
        // What each unknown numerator is multiplied by, once all are over the one denominator.
        let mut columns = Vec::new();
        for (index, factor) in factors.iter().enumerate() {
            let power = factors[..=index].iter().filter(|other| *other == factor).count() as u32;
            let others = quotient.bottom.without(&factor.pow(power, budget)?, budget)?;
            denominators.push((factor, power));
            for degree in 0..factor.degree(x) {
                columns.push(others.times(&Polynomial::power_of(x, degree), budget)?);
            }
        }
        let row = |power| columns.iter().chain([&rest]).map(|column| column.coefficient(x, power).leading()).collect();
        let mut numerators = matrix::only_solution((0..columns.len() as u32).map(row).collect(), budget)?.into_iter();
        let mut sum = ring.write(&whole)?;
        for (factor, power) in denominators {
            let mut top = Polynomial::default();
            for (degree, number) in (0..factor.degree(x)).zip(&mut numerators) {
                top = top.plus(&Polynomial::power_of(x, degree).scaled(&number, budget)?, budget)?;
            }
            let bottom = ring.write(factor)?.pow(Self::small(power.into()));
            sum = sum + ring.write(&top.primitive(budget)?)? / bottom * Self::of(&top.unit());
        }
        sum.textbook(budget)
    }
}
