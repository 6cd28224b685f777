//! The integrals that a first course learns by heart. Each is with respect to `u`.

use crate::algebra::formula::{Formula, Node};
use crate::algebra::function::Function::{self, *};
use crate::algebra::textbook::Power;
use crate::number::Rational;

const HIGHEST_POWER: i64 = 10;

fn log_of_size(u: Formula) -> Formula {
    u.through(Abs).through(Ln)
}

pub fn of_power(u: &Formula, exponent: &Rational) -> Formula {
    let raised = exponent + &Rational::ONE;
    if raised.is_zero() {
        return log_of_size(u.clone());
    }
    // A power that was under a bar stays there.
    let size = u.pow(Formula::fraction(&raised.abs()));
    (if raised.is_negative() { Formula::small(1) / size } else { size }) / Formula::fraction(&raised)
}

pub fn of_function(function: Function, u: &Formula) -> Option<Formula> {
    let times_itself = u.clone() * u.through(function);
    let leg = (Formula::small(1) - u.squared()).through(Sqrt);
    Some(match function {
        Ln => times_itself - u.clone(),
        Abs => times_itself / Formula::small(2),
        Asin => times_itself + leg,
        Acos => times_itself - leg,
        Atan => times_itself - (u.squared() + Formula::small(1)).through(Ln) / Formula::small(2),
        _ => return None,
    })
}

/// The one angle of a product of trigonometric functions, and its powers of the sine and the cosine.
pub fn as_sines_and_cosines(powers: &[Power]) -> Option<(&Formula, i64, i64)> {
    let angle = powers.first()?.base.parts().first()?;
    let mut sines = 0;
    let mut cosines = 0;
    for power in powers {
        let count = power.exponent.small().filter(|count| count.abs() <= HIGHEST_POWER)?;
        let (own_sines, own_cosines) = match power.base.node() {
            Node::Call(_, arguments) if arguments[0] != *angle => return None,
            Node::Call(Sin, _) => (1, 0),
            Node::Call(Cos, _) => (0, 1),
            Node::Call(Tan, _) => (1, -1),
            Node::Call(Cot, _) => (-1, 1),
            Node::Call(Sec, _) => (0, -1),
            Node::Call(Csc, _) => (-1, 0),
            _ => return None,
        };
        sines += own_sines * count;
        cosines += own_cosines * count;
    }
    Some((angle, sines, cosines))
}

/// Of `sin(u)^m * cos(u)^n`, by reduction formulas.
pub fn of_sines_and_cosines(u: &Formula, m: i64, n: i64) -> Option<Formula> {
    let number = Formula::small;
    let power = |function: Function, reciprocal: Function, count: i64| {
        u.through(if count < 0 { reciprocal } else { function }).pow(number(count.abs()))
    };
    let of = |m: i64, n: i64| of_sines_and_cosines(u, m, n);
    let both = |m: i64, n: i64| power(Sin, Csc, m) * power(Cos, Sec, n);
    Some(match (m, n) {
        _ if m.abs() + n.abs() > 2 * HIGHEST_POWER => return None,
        (0, 0) => u.clone(),
        (0, -1) => log_of_size(u.through(Sec) + u.through(Tan)),
        (-1, 0) => -log_of_size(u.through(Csc) + u.through(Cot)),
        (-1, -1) => log_of_size(u.through(Tan)),
        (-1, 1) => log_of_size(u.through(Sin)),
        (1, -1) => -log_of_size(u.through(Cos)),
        _ if m + n == -2 && m >= 0 => u.through(Tan).pow(number(m + 1)) / number(m + 1),
        _ if m + n == -2 && n >= 0 => -u.through(Cot).pow(number(n + 1)) / number(n + 1),
        (_, 1) => power(Sin, Csc, m + 1) / number(m + 1),
        (1, _) => -power(Cos, Sec, n + 1) / number(n + 1),
        (_, 3..) if n % 2 == 1 => of(m, n - 2)? - of(m + 2, n - 2)?,
        (2.., _) => of(m - 2, n)? - of(m - 2, n + 2)?,
        (0, 2..) => both(1, n - 1) / number(n) + number(n - 1) / number(n) * of(0, n - 2)?,
        (_, 2..) => of(m, n - 2)? - of(m + 2, n - 2)?,
        (0, _) => -u.through(Tan) * both(0, n + 2) / number(n + 1) + number(n + 2) / number(n + 1) * of(0, n + 2)?,
        (_, 0) => u.through(Cot) * both(m + 2, 0) / number(m + 1) + number(m + 2) / number(m + 1) * of(m + 2, 0)?,
        _ => of(m + 2, n)? + of(m, n + 2)?,
    })
}

/// Of `1/(u² + c)`, `1/√(u² + c)` or `√(u² + c)`, or of the last two with `c - u²` if it opens downwards.
pub fn of_quadratic(u: &Formula, c: &Rational, opens_down: bool, exponent: &Rational) -> Option<Formula> {
    let radius = Formula::fraction(&c.abs()).through(Sqrt);
    let ratio = u.clone() / radius.clone();
    let root = (u.squared().signed(opens_down) + Formula::fraction(c)).through(Sqrt);
    let of_inverse_root = if opens_down { ratio.through(Asin) } else { log_of_size(u.clone() + root.clone()) };
    match (exponent + exponent).small()? {
        _ if c.is_zero() || (opens_down && c.is_negative()) => None,
        -2 if opens_down => None,
        -2 if c.is_negative() => Some(
            log_of_size((u.clone() - radius.clone()) / (u.clone() + radius.clone())) / (Formula::small(2) * radius),
        ),
        -2 => Some(ratio.through(Atan) / radius),
        -1 => Some(of_inverse_root),
        1 => Some(u.clone() * root / Formula::small(2) + Formula::fraction(c) * of_inverse_root / Formula::small(2)),
        _ => None,
    }
}
