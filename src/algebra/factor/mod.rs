//! Factors polynomials over the rationals.
//!
//! One unknown is factored modulo a large prime. Any other is replaced by a large number, whose
//! powers are read back out of the factors' coefficients. Products of those pieces are then tried
//! as divisors.

mod modular;

use dashu_base::{RemEuclid, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::polynomial::Polynomial;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::number::{Number, Rational};
use modular::Field;

const HIGHEST_DEGREE: u32 = 40;

fn too_hard() -> Diagnostic {
    Diagnostic::new(Kind::Budget, "this polynomial is too large to factor").hint("use lower powers or smaller numbers")
}

/// The primitive factors, each as often as it divides. Irrational coefficients leave one piece.
pub fn irreducible_factors(polynomial: &Polynomial, budget: &Budget) -> Result<Vec<Polynomial>> {
    let polynomial = polynomial.primitive(budget)?;
    let unknowns = polynomial.unknowns();
    let Some(&main) = unknowns.iter().min_by_key(|unknown| polynomial.degree(**unknown)) else { return Ok(Vec::new()) };
    if polynomial.total_degree() > HIGHEST_DEGREE {
        return Err(too_hard());
    }
    let mut part = polynomial.content_in(main, budget)?;
    if part.is_constant() && polynomial.degree(main) > 1 {
        // A repeated factor divides the derivative too.
        part = polynomial.gcd(&polynomial.derivative(main, budget)?, budget)?;
    }
    if !part.is_constant() {
        let rest = polynomial.without(&part, budget)?;
        return Ok([irreducible_factors(&part, budget)?, irreducible_factors(&rest, budget)?].concat());
    }
    match unknowns.into_iter().find(|unknown| *unknown != main) {
        _ if polynomial.degree(main) == 1 || polynomial.content().is_none() => Ok(vec![polynomial]),
        Some(other) => of_several(polynomial, main, other, budget),
        None => of_one(polynomial, main, budget),
    }
}

fn whole(number: &Number) -> IBig {
    number.rational().map(Rational::numerator).unwrap_or_default()
}

/// More than twice any coefficient of a factor, when that is scaled to the polynomial's own lead.
fn bound(polynomial: &Polynomial) -> UBig {
    let sizes: UBig = polynomial.terms().map(|(_, coefficient)| whole(coefficient).unsigned_abs()).sum();
    let degrees: u32 = polynomial.unknowns().into_iter().map(|unknown| polynomial.degree(unknown)).sum();
    sizes.sqr() << (degrees as usize + 1)
}

/// The remainder that is nearest to zero.
fn balanced(value: &IBig, modulus: &UBig) -> IBig {
    let half = IBig::from(modulus >> 1);
    IBig::from((value + &half).rem_euclid(IBig::from(modulus.clone()))) - half
}

fn of_one(polynomial: Polynomial, unknown: usize, budget: &Budget) -> Result<Vec<Polynomial>> {
    let degree = polynomial.degree(unknown);
    let coefficients: Vec<IBig> =
        (0..=degree).map(|power| whole(&polynomial.coefficient(unknown, power).leading())).collect();
    let written = |coefficients: Vec<IBig>| {
        let term = |(coefficient, power)| {
            Polynomial::power_of(unknown, power).scaled(&Rational::from(coefficient).into(), budget)
        };
        coefficients
            .into_iter()
            .zip(0..)
            .map(term)
            .try_fold(Polynomial::default(), |sum, term| sum.plus(&term?, budget))
    };
    if let [c, b, a] = &coefficients[..] {
        let discriminant = UBig::try_from(b * b - 4 * a * c).ok();
        let Some(root) = discriminant.and_then(|square| Some(square.nth_root(2)).filter(|root| root.sqr() == square))
        else {
            return Ok(vec![polynomial]);
        };
        return [b - &root, b + &root]
            .into_iter()
            .map(|constant| written(vec![constant, 2 * a])?.primitive(budget))
            .collect();
    }
    let field = Field::above(&bound(&polynomial), budget).ok_or_else(too_hard)?;
    let pieces = field.factors(&coefficients)?;
    recombined(polynomial, pieces, budget, |rest, chosen| {
        let product = field.product(&whole(&rest.leading()), chosen)?;
        written(product.into_iter().map(|residue| balanced(&residue.into(), &field.prime)).collect()).map(Some)
    })
}

fn of_several(polynomial: Polynomial, main: usize, other: usize, budget: &Budget) -> Result<Vec<Polynomial>> {
    let base = bound(&polynomial) + UBig::ONE;
    let at_base = |polynomial: &Polynomial| {
        polynomial.substituted(other, budget, |power| {
            Ok(Polynomial::constant(Rational::from(base.pow(power as usize)).into()))
        })
    };
    let lead = |polynomial: &Polynomial| polynomial.coefficient(main, polynomial.degree(main));
    let mut pieces = irreducible_factors(&at_base(&polynomial)?, budget)?;
    pieces.retain(|piece| piece.degree(main) > 0);
    recombined(polynomial, pieces, budget, |rest, chosen| {
        let product = chosen.iter().try_fold(Polynomial::one(), |product, piece| product.times(piece, budget))?;
        let Some(scale) = at_base(&lead(rest))?.divided(&lead(&product), budget)? else { return Ok(None) };
        let mut candidate = Polynomial::default();
        for (monomial, coefficient) in product.times(&scale, budget)?.terms() {
            let mut digits = whole(coefficient);
            for power in 0..=2 * rest.degree(other) {
                let digit = balanced(&digits, &base);
                digits = (digits - &digit) / &base;
                let term = Polynomial::term(monomial.clone(), Rational::from(digit).into());
                candidate = candidate.plus(&term.times(&Polynomial::power_of(other, power), budget)?, budget)?;
            }
        }
        candidate.divided(&candidate.content_in(main, budget)?, budget)
    })
}

/// Tries the products of the pieces as divisors, fewest first. `candidate` makes one from what is
/// left of the polynomial and some pieces.
fn recombined<T>(
    mut rest: Polynomial,
    mut pieces: Vec<T>,
    budget: &Budget,
    candidate: impl Fn(&Polynomial, &[&T]) -> Result<Option<Polynomial>>,
) -> Result<Vec<Polynomial>> {
    if pieces.len() > 20 {
        return Err(too_hard());
    }
    let mut factors = Vec::new();
    let mut size = 1;
    'sizes: while 2 * size <= pieces.len() {
        budget.step(1 << pieces.len())?;
        for subset in (0u32..1 << pieces.len()).filter(|subset| subset.count_ones() as usize == size) {
            let is_chosen = |index: &usize| subset >> index & 1 == 1;
            let chosen: Vec<&T> = (0..pieces.len()).filter(is_chosen).map(|index| &pieces[index]).collect();
            let Some(factor) = candidate(&rest, &chosen)?.filter(|factor| !factor.is_constant()) else { continue };
            let factor = factor.primitive(budget)?;
            if let Some(quotient) = rest.divided(&factor, budget)? {
                rest = quotient;
                factors.push(factor);
                pieces = pieces
                    .into_iter()
                    .enumerate()
                    .filter(|(index, _)| !is_chosen(index))
                    .map(|(_, piece)| piece)
                    .collect();
                continue 'sizes;
            }
        }
        size += 1;
    }
    factors.extend((!rest.is_constant()).then_some(rest));
    Ok(factors)
}
