//! Solves equations, inequalities and linear systems.

use super::factor::irreducible_factors;
use super::formula::{Constant, Formula, Node};
use super::function::Function;
use super::intervals::{Interval, Intervals};
use super::matrix;
use super::polynomial::Polynomial;
use super::relation::Relation;
use super::ring::{Head, Ring};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind, Result, error};
use crate::number::{Number, Operator, Rational};

pub enum Roots {
    These(Vec<Formula>),
    /// It is zero wherever it has a value.
    Every,
}

fn beyond(formula: &Formula) -> Diagnostic {
    error!("`{formula} == 0` cannot be solved exactly")
        .hint("draw the solutions first and build the equation from them; `check` can substitute them back")
}

impl Ring<'_> {
    /// Candidates for where a polynomial is zero. Squaring may have let in some that are not.
    pub(super) fn roots(&self, polynomial: &Polynomial, variable: &str, complex: bool) -> Result<Vec<Formula>> {
        let budget = self.budget;
        let mut roots = Vec::new();
        for factor in irreducible_factors(polynomial, budget)? {
            match self.depending_on(variable, &factor.clone().into())[..] {
                [] => {}
                [unknown] => {
                    for value in self.values_of(&factor, unknown, complex)? {
                        roots.extend(where_it_is(&self.atoms[unknown].formula, value, variable, complex, budget)?);
                    }
                }
                ref several => roots.extend(self.by_squaring(&factor, several, variable, complex)?),
            }
        }
        Ok(roots)
    }

    /// Solves for one unknown: a linear, a quadratic, or either in a power of the unknown.
    fn values_of(&self, polynomial: &Polynomial, unknown: usize, complex: bool) -> Result<Vec<Formula>> {
        let budget = self.budget;
        let stride = polynomial
            .powers(unknown)
            .into_iter()
            .fold(Rational::ZERO, |stride, power| stride.gcd(&Rational::Small(power.into())));
        let stride = stride.small().unwrap_or(1) as u32;
        let coefficient = |power: u32| self.write(&polynomial.coefficient(unknown, power * stride));
        let [c, b, a] = [coefficient(0)?, coefficient(1)?, coefficient(2)?];
        let values = match polynomial.degree(unknown) / stride {
            1 => vec![(-c / b).cancelled(budget)?],
            2 => {
                let discriminant = (b.squared() - Formula::small(4) * a.clone() * c).cancelled(budget)?;
                let root = |root: Formula| ((root - b.clone()) / (Formula::small(2) * a.clone())).textbook(budget);
                roots_of(discriminant, 2, complex, budget)?.into_iter().map(root).collect::<Result<_>>()?
            }
            _ => return Err(beyond(&self.write(polynomial)?)),
        };
        if complex && stride > 2 {
            return Err(beyond(&self.write(polynomial)?));
        }
        Ok(values
            .into_iter()
            .map(|value| roots_of(value, stride, complex, budget))
            .collect::<Result<Vec<_>>>()?
            .concat())
    }

    /// `a + b r = 0`, where r is a square root or an absolute value, gives `a² = b² r²`.
    fn by_squaring(
        &self,
        polynomial: &Polynomial,
        unknowns: &[usize],
        variable: &str,
        complex: bool,
    ) -> Result<Vec<Formula>> {
        let square = |unknown: &usize| {
            if polynomial.degree(*unknown) != 1 {
                return None;
            }
            let atom = &self.atoms[*unknown];
            let inner = atom.formula.parts().first()?;
            match atom.head {
                Head::Root(2) => Some((*unknown, inner.clone())),
                Head::Call(Function::Abs) => Some((*unknown, inner.squared())),
                _ => None,
            }
        };
        let Some((unknown, square)) = unknowns.iter().rev().find_map(square) else {
            return Err(beyond(&self.write(polynomial)?));
        };
        let a = self.write(&polynomial.coefficient(unknown, 0))?;
        let b = self.write(&polynomial.coefficient(unknown, 1))?;
        (a.squared() - b.squared() * square).candidates(variable, complex, self.budget)
    }
}

/// The numbers whose power is a value.
fn roots_of(value: Formula, degree: u32, complex: bool, budget: &Budget) -> Result<Vec<Formula>> {
    let number = if value.has_variables() { None } else { Some(value.value(budget)?) };
    let root = match number {
        _ if degree % 2 == 1 => return Ok(vec![value.root(&Rational::Small(degree.into()))]),
        Some(number) if complex => Formula::of(&number.complex_sqrt(budget)?),
        Some(number) if number.is_negative() => return Ok(Vec::new()),
        _ => value.root(&Rational::Small(degree.into())),
    };
    Ok(vec![-root.clone(), root])
}

/// Candidates for where a letter, or a function of one, has a value.
fn where_it_is(atom: &Formula, value: Formula, variable: &str, complex: bool, budget: &Budget) -> Result<Vec<Formula>> {
    let is_positive =
        value.has_variables() || value.value(budget).is_ok_and(|value| value.is_real() && value > Number::small(0));
    let (inner, wanted) = match atom.node() {
        Node::Variable(_) => return Ok(vec![value]),
        _ if let Some((radicand, degree)) = atom.as_root() => (radicand.clone(), value.pow(Formula::fraction(&degree))),
        Node::Binary(Operator::Power, [base, _]) if !base.has_variable(variable) && !is_positive => {
            return Ok(Vec::new());
        }
        Node::Binary(Operator::Power, [base, exponent]) if base.is_e() => {
            (exponent.clone(), value.through(Function::Ln))
        }
        Node::Binary(Operator::Power, [base, exponent]) if !base.has_variable(variable) => {
            (exponent.clone(), Formula::call(Function::Log, vec![value, base.clone()]))
        }
        Node::Call(function, arguments) => match (function, &arguments[..]) {
            (Function::Abs, [x]) => (x.squared(), value.squared()),
            (Function::Ln, [x]) => (x.clone(), Formula::constant(Constant::E).pow(value)),
            (Function::Log, [x]) => (x.clone(), Formula::small(10).pow(value)),
            (Function::Log, [x, base]) => (x.clone(), base.pow(value)),
            _ => return Err(beyond(&(atom.clone() - value))),
        },
        _ => return Err(beyond(&(atom.clone() - value))),
    };
    (inner - wanted).candidates(variable, complex, budget)
}

impl Formula {
    fn candidates(&self, variable: &str, complex: bool, budget: &Budget) -> Result<Vec<Self>> {
        budget.step(10_000)?;
        let ring = &mut Ring::with_identities(budget);
        let top = ring.read(self)?.top;
        if top.is_zero() { Err(beyond(self)) } else { ring.roots(&top, variable, complex) }
    }

    /// Where it is zero. Roots with other letters in them are not tested.
    pub fn roots(&self, variable: &str, complex: bool, budget: &Budget) -> Result<Roots> {
        // Among complex numbers, these take each value endlessly often.
        let repeats_its_values = |part: &Self| match part.node() {
            Node::Binary(Operator::Power, [_, exponent]) => exponent.has_variable(variable),
            Node::Call(Function::Abs, _) => part.has_variable(variable),
            _ => false,
        };
        if complex && self.any(&repeats_its_values) {
            return Err(beyond(self));
        }
        let mut ring = Ring::new(budget);
        let mut top = ring.read(self)?.top;
        if ring.depending_on(variable, &top.clone().into()).len() > 1 {
            ring = Ring::with_identities(budget);
            top = ring.read(self)?.top;
        }
        if top.is_zero() {
            return Ok(Roots::Every);
        }
        let mut roots = Vec::new();
        for root in ring.roots(&top, variable, complex)? {
            let there = self.with(variable, &root);
            if there.has_variables() || value_if_any(&there, budget)?.is_some_and(|value| value.is_zero()) {
                roots.push(root.textbook(budget)?);
            }
        }
        Ok(Roots::These(roots))
    }

    /// The places where it may change sign or stop having a value, and perhaps some more.
    pub(super) fn critical_points(&self, variable: &str, budget: &Budget) -> Result<Vec<Number>> {
        let mut edges = vec![self];
        for part in self.all() {
            match part.node() {
                Node::Binary(Operator::Divide, [_, bottom]) => edges.push(bottom),
                Node::Binary(Operator::Power, [base, _]) => edges.push(base),
                Node::Call(_, arguments) => edges.extend(arguments),
                _ => {}
            }
        }
        let mut points = Vec::new();
        for edge in edges.into_iter().filter(|edge| edge.has_variables()) {
            if let Roots::These(roots) = edge.roots(variable, false, budget)? {
                points.extend(roots.iter().map(|root| root.value(budget)).collect::<Result<Vec<_>>>()?);
            }
        }
        points.sort();
        points.dedup();
        Ok(points)
    }
}

fn value_if_any(formula: &Formula, budget: &Budget) -> Result<Option<Number>> {
    match formula.value(budget) {
        Err(error) if error.kind() == Kind::Undefined => Ok(None),
        other => other.map(Some),
    }
}

/// By a sign chart: each critical point is tested, and one number between each two.
pub fn solve_inequality(relation: &Relation, variable: &str, budget: &Budget) -> Result<Intervals> {
    let difference = relation.difference();
    let holds = |x: &Number| {
        let value = value_if_any(&difference.with(variable, &Formula::of(x)), budget)?;
        Ok::<_, Diagnostic>(value.is_some_and(|value| relation.sign.holds(value.cmp(&Number::small(0)))))
    };
    let mut ends = difference.critical_points(variable, budget)?;
    ends.insert(0, Number::Infinite { negative: true });
    ends.push(Number::Infinite { negative: false });
    let mut pieces = Vec::new();
    for pair in ends.windows(2) {
        let inside = match (pair[0].is_finite(), pair[1].is_finite()) {
            (true, true) => pair[0].plus(&pair[1], budget)?.over(&Number::small(2), budget)?,
            (true, false) => pair[0].plus(&Number::small(1), budget)?,
            (false, true) => pair[1].minus(&Number::small(1), budget)?,
            (false, false) => Number::small(0),
        };
        if holds(&inside)? {
            pieces.push(Interval::new(pair[0].clone(), false, pair[1].clone(), false));
        }
        if pair[1].is_finite() && holds(&pair[1])? {
            pieces.push(Interval::point(&pair[1]));
        }
    }
    Ok(Intervals::new(pieces))
}

/// The one solution of some linear equations, each given as a formula that is zero.
pub fn solve_system(equations: &[Formula], variables: &[&str], budget: &Budget) -> Result<Vec<Number>> {
    let ring = &mut Ring::new(budget);
    let unknowns: Vec<usize> = variables.iter().map(|variable| ring.unknown(variable)).collect();
    let mut rows = Vec::new();
    for equation in equations {
        let not_linear = || {
            error!("`{equation} == 0` is not linear, with numbers for coefficients")
                .hint("substitute with `subs`, and solve for one letter")
        };
        let mut rest = ring.read(equation)?.polynomial().cloned().ok_or_else(not_linear)?;
        let mut row = Vec::new();
        for unknown in &unknowns {
            if rest.degree(*unknown) > 1 {
                return Err(not_linear());
            }
            row.push(ring.write(&rest.coefficient(*unknown, 1))?);
            rest = rest.coefficient(*unknown, 0);
        }
        row.push(-ring.write(&rest)?);
        let number = |entry: &Formula| if entry.has_variables() { Err(not_linear()) } else { entry.value(budget) };
        rows.push(row.iter().map(number).collect::<Result<_>>()?);
    }
    matrix::only_solution(rows, budget)
}
