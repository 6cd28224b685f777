//! Divisors, primes, remainders and digits.

use dashu_base::{BitTest, ExtendedGcd, Gcd, RemEuclid, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::function::{Function, MANY, define, fold};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, undefined};
use crate::expr::value::Value;
use crate::number::Rational;

pub static FUNCTIONS: &[Function] = &[
    define("gcd(a, b)", 1..=MANY, |xs, budget| {
        fold(xs, budget, UBig::ZERO, |sofar, item| gcd(&sofar, &size(item)?, budget)).map(whole)
    }),
    define("lcm(a, b)", 1..=MANY, |xs, budget| {
        fold(xs, budget, UBig::ONE, |sofar, item| lcm(sofar, size(item)?, budget)).map(whole)
    }),
    define("xor(xs)", 1..=MANY, |xs, budget| fold(xs, budget, Value::int(0), xor)),
    define("mex(xs)", 1..=1, |xs, budget| {
        let present = super::lists::in_order(&xs[0], budget)?;
        Ok(Value::int(present.iter().fold(0, |least, item| least + i64::from(item.small() == Some(least)))))
    }),
    define("isqrt(n)", 1..=1, |n, budget| {
        let n = natural(&n[0])?;
        pay(&n, budget)?;
        Ok(whole(n.nth_root(2)))
    }),
    define("is_prime(n)", 1..=1, |n, budget| {
        Ok(Value::Bool(n[0].as_small()? > 1 && factors(&n[0], budget)?[0].0 == n[0].as_small()?))
    }),
    define("primes(most)", 1..=1, primes),
    define("factorize(n)", 1..=1, |n, budget| {
        Ok(Value::list(
            factors(&n[0], budget)?
                .into_iter()
                .map(|(prime, power)| Value::list([Value::int(prime), Value::int(power)])),
        ))
    }),
    define("divisors(n)", 1..=1, divisors),
    define("totient(n)", 1..=1, |n, budget| {
        let totient = factors(&n[0], budget)?
            .into_iter()
            .fold(n[0].as_integer()?.numerator(), |n, (prime, _)| n / prime * (prime - 1));
        Ok(Rational::from(totient).into())
    }),
    define("powmod(a, n, m)", 3..=3, powmod),
    define("modinv(a, m)", 2..=2, modinv),
    define("digits(n, base)", 1..=2, digits),
    define("from_digits(ds, base)", 1..=2, |xs, budget| {
        let base = Rational::from(base(xs)?);
        xs[0]
            .as_list()?
            .walk(budget)?
            .try_fold(Rational::ZERO, |n, digit| (&n * &base).plus(digit.as_integer()?, budget))
            .map(Value::from)
    }),
];

fn whole(natural: UBig) -> Value {
    Rational::from(natural).into()
}

fn size(value: &Value) -> Result<UBig> {
    Ok(value.as_integer()?.numerator().unsigned_abs())
}

fn natural(value: &Value) -> Result<UBig> {
    UBig::try_from(value.as_integer()?.numerator())
        .map_err(|_| undefined(format!("expected 0 or more, but this is {}", value.brief())))
}

fn positive(value: &Value) -> Result<UBig> {
    natural(value)
        .ok()
        .filter(|n| !n.is_zero())
        .ok_or_else(|| undefined(format!("expected a positive whole number, but this is {}", value.brief())))
}

/// Pays for an operation that is quadratic in a number's length.
fn pay(number: &UBig, budget: &Budget) -> Result<()> {
    budget.bits(number.bit_len() as u64)?;
    budget.step(4 + (number.bit_len() as u64 / 64).pow(2))
}

fn xor(a: Value, b: &Value) -> Result<Value> {
    match (a.small(), b.small()) {
        (Some(a), Some(b @ 0..)) => Ok(Value::int(a ^ b)),
        _ => Ok(whole(natural(&a)? ^ natural(b)?)),
    }
}

fn gcd(a: &UBig, b: &UBig, budget: &Budget) -> Result<UBig> {
    pay(a.max(b), budget)?;
    Ok(if a.is_zero() { b.clone() } else { a.gcd(b) })
}

fn lcm(a: UBig, b: UBig, budget: &Budget) -> Result<UBig> {
    if b.is_zero() { Ok(b) } else { Ok(&a / gcd(&a, &b, budget)? * b) }
}

/// The primes of a positive number, ascending, each with its power.
fn factors(value: &Value, budget: &Budget) -> Result<Vec<(i64, i64)>> {
    let mut rest = positive(value)?;
    let mut factors = Vec::new();
    let mut prime = 2u64;
    while UBig::from(prime).sqr() <= rest {
        let mut power = 0;
        while budget.step(1 + rest.bit_len() as u64 / 128).map(|()| &rest % prime == 0)? {
            rest /= prime;
            power += 1;
        }
        if power > 0 {
            factors.push((prime as i64, power));
        }
        prime += 1 + prime % 2;
    }
    if !rest.is_one() {
        factors.push((whole(rest).as_small()?, 1));
    }
    Ok(factors)
}

fn primes(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let most = arguments[0].as_count()?;
    budget.hold((most as u64).saturating_mul(3))?;
    budget.step(most as u64)?;
    let mut struck = vec![false; most + 1];
    let mut primes = Vec::new();
    for n in 2..=most {
        if !struck[n] {
            primes.push(Value::count(n));
            (n.saturating_mul(n)..=most).step_by(n).for_each(|multiple| struck[multiple] = true);
        }
    }
    Ok(Value::list(primes))
}

fn divisors(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let mut divisors = vec![Rational::ONE];
    for (prime, power) in factors(&arguments[0], budget)? {
        let more = divisors.len() * power as usize;
        budget.hold((divisors.len() + more) as u64 * arguments[0].bytes())?;
        budget.step(20 * more as u64)?;
        for index in 0..more {
            divisors.push(&divisors[index] * &Rational::Small(prime));
        }
    }
    divisors.sort();
    Ok(Value::list(divisors.into_iter().map(Value::from)))
}

fn residue(value: &Value, modulus: &UBig) -> Result<UBig> {
    Ok(value.as_integer()?.numerator().rem_euclid(IBig::from(modulus.clone())))
}

fn powmod(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let exponent = natural(&arguments[1])?;
    let modulus = positive(&arguments[2])?;
    let base = residue(&arguments[0], &modulus)?;
    let mut result = UBig::ONE % &modulus;
    for bit in (0..exponent.bit_len()).rev() {
        pay(&modulus, budget)?;
        result = if exponent.bit(bit) { result.sqr() * &base } else { result.sqr() } % &modulus;
    }
    Ok(whole(result))
}

fn modinv(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let modulus = positive(&arguments[1])?;
    pay(&modulus, budget)?;
    let (shared, inverse, _) = residue(&arguments[0], &modulus)?.gcd_ext(&modulus);
    if !shared.is_one() {
        return Err(undefined(format!("{} has no inverse modulo {modulus}", arguments[0].brief()))
            .hint("require that their `gcd` is 1"));
    }
    Ok(whole(inverse.rem_euclid(IBig::from(modulus))))
}

fn base(arguments: &[Value]) -> Result<UBig> {
    let base = arguments.get(1).map_or(Ok(UBig::from(10u8)), positive)?;
    if base.is_one() { Err(undefined("a base is at least 2")) } else { Ok(base) }
}

fn digits(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let mut rest = natural(&arguments[0])?;
    let base = base(arguments)?;
    let mut digits = Vec::new();
    while digits.is_empty() || !rest.is_zero() {
        budget.step(3 + rest.bit_len() as u64 / 64)?;
        digits.push(whole(&rest % &base));
        rest /= &base;
    }
    Ok(Value::list(digits.into_iter().rev()))
}
