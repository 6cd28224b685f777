//! Turns formulas into normal forms and back. Whatever is not arithmetic becomes an unknown of its
//! own: a letter, `sin(x)`, `e^x` or `sqrt(x + 1)`.

use super::formula::{Constant, Formula, Node};
use super::function::Function;
use super::normal::Quotient;
use super::polynomial::{Monomial, Polynomial};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind, Result, error};
use crate::number::{Number, Operator, Rational};

pub struct Ring<'a> {
    pub(super) atoms: Vec<Atom>,
    pub(super) budget: &'a Budget,
    /// Whether functions are rewritten in terms of a few, so that more equal formulas share a form.
    pub(super) uses_identities: bool,
}

/// What an unknown stands for.
pub(super) struct Atom {
    pub head: Head,
    pub arguments: Vec<Quotient>,
    pub formula: Formula,
    /// A power of it that is a polynomial in earlier unknowns.
    pub power: Option<(u32, Polynomial)>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Head {
    Leaf(Formula),
    Call(Function),
    Operator(Operator),
    Root(u32),
}

impl<'a> Ring<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { atoms: Vec::new(), budget, uses_identities: false }
    }

    /// The number of a variable's unknown.
    pub fn unknown(&mut self, variable: &str) -> usize {
        let formula = Formula::variable(variable);
        self.index(Head::Leaf(formula.clone()), Vec::new(), formula)
    }

    pub(super) fn index(&mut self, head: Head, arguments: Vec<Quotient>, formula: Formula) -> usize {
        self.atoms.iter().position(|atom| atom.head == head && atom.arguments == arguments).unwrap_or_else(|| {
            self.atoms.push(Atom { head, arguments, formula, power: None });
            self.atoms.len() - 1
        })
    }

    pub(super) fn atom(&mut self, head: Head, arguments: Vec<Quotient>, formula: Formula) -> Quotient {
        Polynomial::power_of(self.index(head, arguments, formula), 1).into()
    }

    /// Whether every unknown so far is a letter, so that unlike forms are unequal formulas.
    pub fn has_only_letters(&self) -> bool {
        self.atoms.iter().all(|atom| atom.formula.name().is_some())
    }

    /// The unknowns of a form that depend on a variable.
    pub(super) fn depending_on(&self, variable: &str, quotient: &Quotient) -> Vec<usize> {
        quotient.unknowns().into_iter().filter(|unknown| self.atoms[*unknown].formula.has_variable(variable)).collect()
    }

    pub fn read(&mut self, formula: &Formula) -> Result<Quotient> {
        let budget = self.budget;
        budget.step(5 + self.atoms.len() as u64)?;
        match formula.node() {
            Node::Numeral(..) | Node::Constant(Constant::Pi | Constant::I) => Ok(formula.value(budget)?.into()),
            Node::Constant(Constant::Infinity) => {
                Number::Infinite { negative: false }.on_the_line().cloned().map(Quotient::from)
            }
            Node::Variable(_) | Node::Constant(_) | Node::Quoted(_) => {
                Ok(self.atom(Head::Leaf(formula.clone()), Vec::new(), formula.clone()))
            }
            Node::Negate(inner) => {
                let inner = self.read(inner)?;
                Ok(Quotient { top: inner.top.scaled(&Number::small(-1), budget)?, ..inner })
            }
            Node::Binary(operator, [left, right]) => {
                let a = self.read(left)?;
                let b = self.read(right)?;
                match operator {
                    Operator::Power => self.power(left, a, right, b),
                    Operator::FloorDivide | Operator::Remainder => {
                        self.opaque(Head::Operator(*operator), vec![a, b], formula)
                    }
                    _ => self.apply(*operator, &a, &b),
                }
            }
            _ if let Some((radicand, degree)) = formula.as_root() => {
                self.read(&radicand.pow(Formula::fraction(&Rational::ONE.divide(&degree)?)))
            }
            Node::Call(function, arguments) => {
                if self.uses_identities
                    && let Some(rewritten) = self.by_identity(*function, arguments)?
                {
                    return Ok(rewritten);
                }
                let arguments = arguments.iter().map(|argument| self.read(argument)).collect::<Result<_>>()?;
                self.opaque(Head::Call(*function), arguments, formula)
            }
        }
    }

    /// An exact number if it is one, and otherwise an unknown.
    pub(super) fn opaque(&mut self, head: Head, arguments: Vec<Quotient>, formula: &Formula) -> Result<Quotient> {
        if !formula.has_variables()
            && let value = formula.value(self.budget)?
            && value.is_canonical()
        {
            return Ok(value.into());
        }
        Ok(self.atom(head, arguments, formula.clone()))
    }

    /// For the four operations of arithmetic.
    pub fn apply(&self, operator: Operator, a: &Quotient, b: &Quotient) -> Result<Quotient> {
        let budget = self.budget;
        let (top, bottom) = match operator {
            Operator::Multiply => (a.top.times(&b.top, budget)?, a.bottom.times(&b.bottom, budget)?),
            Operator::Divide => (a.top.times(&b.bottom, budget)?, a.bottom.times(&b.top, budget)?),
            Operator::Add if a.bottom == b.bottom => (a.top.plus(&b.top, budget)?, a.bottom.clone()),
            Operator::Add => {
                let top = a.top.times(&b.bottom, budget)?.plus(&b.top.times(&a.bottom, budget)?, budget)?;
                (top, a.bottom.times(&b.bottom, budget)?)
            }
            _ => {
                return self.apply(
                    Operator::Add,
                    a,
                    &Quotient { top: b.top.scaled(&Number::small(-1), budget)?, bottom: b.bottom.clone() },
                );
            }
        };
        self.quotient(top, bottom)
    }

    fn quotient(&self, top: Polynomial, bottom: Polynomial) -> Result<Quotient> {
        Quotient::new(self.reduced(top)?, self.reduced(bottom)?, self.budget)
    }

    /// Without the square of a square root, and the like.
    pub(super) fn reduced(&self, mut polynomial: Polynomial) -> Result<Polynomial> {
        for (unknown, atom) in self.atoms.iter().enumerate().rev() {
            let Some((degree, value)) = atom.power.as_ref().filter(|(degree, _)| polynomial.degree(unknown) >= *degree)
            else {
                continue;
            };
            polynomial = polynomial.substituted(unknown, self.budget, |power| {
                value
                    .pow(power / degree, self.budget)?
                    .times(&Polynomial::power_of(unknown, power % degree), self.budget)
            })?;
        }
        Ok(polynomial)
    }

    pub(super) fn whole_power(&self, base: &Quotient, count: &Rational) -> Result<Quotient> {
        let size = count.abs().small().and_then(|size| u32::try_from(size).ok());
        let size =
            size.ok_or_else(|| Diagnostic::new(Kind::Budget, "this power is too high").hint("use lower powers"))?;
        let top = base.top.pow(size, self.budget)?;
        let bottom = base.bottom.pow(size, self.budget)?;
        if count.is_negative() { self.quotient(bottom, top) } else { self.quotient(top, bottom) }
    }

    fn power(&mut self, written: &Formula, base: Quotient, raised: &Formula, exponent: Quotient) -> Result<Quotient> {
        let Some(Number::Rational(fraction)) = exponent.as_constant() else {
            if self.uses_identities
                && let Some(split) = self.split_exponent(written, &base, &exponent)?
            {
                return Ok(split);
            }
            return self.opaque(Head::Operator(Operator::Power), vec![base, exponent], &written.pow(raised.clone()));
        };
        if fraction.is_integer() {
            return self.whole_power(&base, &fraction);
        }
        let degree = u32::try_from(fraction.denominator()).map_err(|_| error!("this root is too high to work with"))?;
        let power = base.polynomial().map(|radicand| (degree, radicand.clone()));
        let root = self.opaque(Head::Root(degree), vec![base], &written.root(&Rational::Small(degree.into())))?;
        if let [unknown] = root.unknowns()[..] {
            self.atoms[unknown].power = power;
        }
        self.whole_power(&root, &fraction.numerator().into())
    }

    /// As a sum, in falling powers and with its letters in alphabetical order.
    pub fn write(&self, polynomial: &Polynomial) -> Result<Formula> {
        let mut unknowns = polynomial.unknowns();
        unknowns.sort_by_key(|unknown| {
            (self.atoms[*unknown].formula.name().is_none(), self.atoms[*unknown].formula.name())
        });
        let exponents = |monomial: &Monomial| {
            Vec::from_iter(unknowns.iter().map(|unknown| monomial.get(*unknown).copied().unwrap_or(0)))
        };
        let mut terms: Vec<(Vec<u32>, &Number)> =
            polynomial.terms().map(|(monomial, number)| (exponents(monomial), number)).collect();
        terms.sort_by_key(|(exponents, _)| std::cmp::Reverse((exponents.iter().sum::<u32>(), exponents.clone())));
        let term = |(exponents, coefficient): (Vec<u32>, &Number)| {
            let present = unknowns.iter().zip(exponents).filter(|(_, exponent)| *exponent > 0);
            let powers = Formula::product(
                present.map(|(unknown, exponent)| self.atoms[*unknown].formula.pow(Formula::small(exponent.into()))),
            );
            // `x/3`, but `(2/3)x`.
            let is_unit = coefficient.rational().is_some_and(|fraction| fraction.abs().numerator().is_one());
            (false, if is_unit { powers * Formula::of(coefficient) } else { Formula::of(coefficient) * powers })
        };
        Formula::sum(terms.into_iter().map(term)).textbook(self.budget)
    }
}
