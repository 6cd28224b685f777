//! The functions that a formula may call, and their values.

use std::ops::RangeInclusive;

use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind, Result, error, undefined};
use crate::number::{Distribution, Number, Rational};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Function {
    Sqrt,
    Root,
    Abs,
    Sign,
    Floor,
    Ceil,
    Round,
    Min,
    Max,
    Gcd,
    Lcm,
    Factorial,
    Binomial,
    /// An angle in degrees, as radians.
    Radians,
    Sin,
    Cos,
    Tan,
    Sec,
    Csc,
    Cot,
    Asin,
    Acos,
    Atan,
    /// A tree holds it as a power of e.
    Exp,
    Ln,
    Log,
    Cdf(Distribution),
    Quantile(Distribution),
}

use Function::*;

const NAMES: [(&str, Function); 26] = [
    ("sqrt", Sqrt),
    ("root", Root),
    ("abs", Abs),
    ("sign", Sign),
    ("floor", Floor),
    ("ceil", Ceil),
    ("round", Round),
    ("min", Min),
    ("max", Max),
    ("gcd", Gcd),
    ("lcm", Lcm),
    ("factorial", Factorial),
    ("binomial", Binomial),
    ("radians", Radians),
    ("sin", Sin),
    ("cos", Cos),
    ("tan", Tan),
    ("sec", Sec),
    ("csc", Csc),
    ("cot", Cot),
    ("asin", Asin),
    ("acos", Acos),
    ("atan", Atan),
    ("exp", Exp),
    ("ln", Ln),
    ("log", Log),
];

fn whole(number: &Number) -> Result<&Rational> {
    let whole = number.rational().filter(|rational| rational.is_integer());
    whole.ok_or_else(|| undefined("this needs a whole number"))
}

fn small(number: &Number) -> Result<i32> {
    let small = whole(number)?.small().and_then(|small| i32::try_from(small).ok());
    small.ok_or_else(|| Diagnostic::new(Kind::Budget, "this number is too large here").hint("use smaller numbers"))
}

impl Function {
    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|(own, _)| *own == name).map(|(_, function)| *function)
    }

    /// All but the distributions.
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.into_iter().map(|(_, function)| function)
    }

    /// As the expression language has it.
    pub fn name(self) -> &'static str {
        match self {
            Cdf(Distribution::Normal) => "normal_cdf",
            Cdf(Distribution::T(_)) => "t_cdf",
            Cdf(Distribution::ChiSquared(_)) => "chi2_cdf",
            Quantile(Distribution::Normal) => "normal_inv",
            Quantile(Distribution::T(_)) => "t_inv",
            Quantile(Distribution::ChiSquared(_)) => "chi2_inv",
            _ => NAMES.iter().find(|(_, function)| *function == self).map_or("", |(name, _)| name),
        }
    }

    pub fn arity(self) -> RangeInclusive<usize> {
        match self {
            Root | Binomial => 2..=2,
            Round | Log => 1..=2,
            Min | Max | Gcd | Lcm => 1..=usize::MAX,
            _ => 1..=1,
        }
    }

    pub fn is_trigonometric(self) -> bool {
        matches!(self, Sin | Cos | Tan | Sec | Csc | Cot)
    }

    pub fn is_transcendental(self) -> bool {
        self >= Sin
    }

    /// Whether its graph has steps.
    pub fn is_stepwise(self) -> bool {
        matches!(self, Floor | Ceil | Round)
    }

    pub fn needs_whole_numbers(self) -> bool {
        matches!(self, Gcd | Lcm | Factorial | Binomial)
    }

    pub fn value(self, arguments: &[Number], budget: &Budget) -> Result<Number> {
        let [x, rest @ ..] = arguments else { return Err(error!("`{}` needs an argument", self.name())) };
        let one = Number::small(1);
        let reals = || arguments.iter().map(|argument| argument.on_the_line().cloned()).collect::<Result<Vec<_>>>();
        match (self, rest) {
            (Sqrt, []) => x.sqrt(budget),
            (Root, [degree]) => x.pow(&Rational::ONE.divide(whole(degree)?)?.into(), budget),
            (Abs, []) => x.abs(budget),
            (Sign, []) => Ok(Number::small(x.on_the_line()?.cmp(&Number::small(0)) as i64)),
            (Floor, []) => Ok(x.floor()?.into()),
            (Ceil, []) => Ok(x.ceil()?.into()),
            (Round, []) => rounded(x, 0, budget),
            (Round, [places]) => rounded(x, small(places)?, budget),
            (Min, _) => Ok(reals()?.into_iter().fold(x.clone(), Ord::min)),
            (Max, _) => Ok(reals()?.into_iter().fold(x.clone(), Ord::max)),
            (Gcd | Lcm, _) => rest
                .iter()
                .try_fold(whole(x)?.abs(), |sofar, next| self.common(&sofar, whole(next)?, budget))
                .map(Number::from),
            (Factorial, []) if x.is_negative() => Err(undefined("a negative number has no factorial")),
            (Factorial, []) => Ok(Rational::factorial(small(x)?.into(), budget)?.into()),
            (Binomial, [k]) => Ok(x.rational().map_or_else(|| whole(x), Ok)?.choose(whole(k)?, budget)?.into()),
            (Radians, []) => x.times(&Number::pi(), budget)?.over(&Number::small(180), budget),
            (Sin, []) => x.sin(budget),
            (Cos, []) => x.cos(budget),
            (Tan, []) => x.tan(budget),
            (Sec, []) => one.over(&x.cos(budget)?, budget),
            (Csc, []) => one.over(&x.sin(budget)?, budget),
            (Cot, []) => x.cos(budget)?.over(&x.sin(budget)?, budget),
            (Asin, []) => x.asin(budget),
            (Acos, []) => x.acos(budget),
            (Atan, []) => x.atan(budget),
            (Exp, []) => x.exp(budget),
            (Ln, []) => x.ln(budget),
            (Log, []) => x.log(&Number::small(10), budget),
            (Log, [base]) => x.log(base, budget),
            (Cdf(distribution), []) => x.cdf(distribution, budget),
            (Quantile(distribution), []) => x.quantile(distribution, budget),
            _ => Err(error!("`{}` cannot take {} arguments", self.name(), arguments.len())),
        }
    }

    /// The greatest common divisor or the least common multiple.
    fn common(self, a: &Rational, b: &Rational, budget: &Budget) -> Result<Rational> {
        let product = (a * b).abs().charged(budget)?;
        if self == Gcd || (a.is_zero() && b.is_zero()) { Ok(a.gcd(b)) } else { product.divide(&a.gcd(b)) }
    }
}

/// Rounding a decimal or an irrational number gives a decimal.
fn rounded(x: &Number, places: i32, budget: &Budget) -> Result<Number> {
    budget.bits(u64::from(places.unsigned_abs()) * 4)?;
    x.pay_for_places(places.unsigned_abs().into(), budget)?;
    let rounded = x.round(places)?.charged(budget)?;
    let is_decimal = x.rational().is_none_or(|rational| rational.printed_places().is_some());
    Ok(if is_decimal { rounded.printed_to(places.max(0) as usize) } else { rounded }.into())
}
