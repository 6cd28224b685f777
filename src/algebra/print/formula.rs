//! Prints a formula just as its tree has it.

use indexmap::IndexSet;

use super::operations::{arithmetic, negated, root, square_root};
use super::printed::{Level, Notation, Printed, fenced};
use crate::algebra::formula::{Constant, Formula, Node, Numeral};
use crate::algebra::function::Function;
use crate::number::{Distribution, Number, Operator, Rational};

pub const GREEK: [&str; 16] = [
    "alpha", "beta", "gamma", "delta", "epsilon", "theta", "lambda", "mu", "pi", "rho", "sigma", "tau", "phi", "chi",
    "psi", "omega",
];
/// A longer block of repeating digits prints as a fraction.
const LONGEST_BLOCK: usize = 60;

pub fn number(number: &Number, notation: Notation) -> Printed {
    match number {
        Number::Rational(Rational::Small(small @ 0..)) => Printed::new(small.to_string(), Level::Atom),
        _ => Formula::of(number).printed(notation),
    }
}

impl std::fmt::Display for Formula {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.printed(Notation::Plain).text)
    }
}

impl Formula {
    pub fn printed(&self, notation: Notation) -> Printed {
        let tex = notation == Notation::Latex;
        let atom = |plain: &str, latex: &str| Printed::new(if tex { latex } else { plain }, Level::Atom);
        match self.node() {
            Node::Numeral(value, style) => numeral(value, *style, notation),
            Node::Constant(Constant::Pi) => atom("pi", "\\pi"),
            Node::Constant(Constant::E) => atom("e", "e"),
            Node::Constant(Constant::I) => atom("i", "i"),
            Node::Constant(Constant::Infinity) => atom("inf", "\\infty"),
            Node::Variable(name) => atom(name, &latex_name(name)),
            Node::Negate(inner) if inner.numeral().is_some() => Printed::new(
                format!("-{}", inner.printed(notation).text),
                inner.printed(notation).level.min(Level::Product),
            ),
            Node::Negate(inner) => negated(&inner.printed(notation), notation),
            _ if let Some(scientific) = self.scientific(notation) => scientific,
            _ if tex && let Some(special) = self.special_latex() => special,
            Node::Binary(operator, [left, right]) => {
                arithmetic(*operator, left.printed(notation), right.printed(notation), notation)
            }
            Node::Call(function, arguments) => call(*function, arguments, notation),
            Node::Quoted(printed) => printed.clone(),
        }
    }

    fn scientific(&self, notation: Notation) -> Option<Printed> {
        let [first, power] = self.operands(Operator::Multiply)?;
        let is_decimal = matches!(first.unsigned().numeral(), Some((_, Numeral::Decimal { .. } | Numeral::Repeating)));
        let [_, exponent] = power
            .operands(Operator::Power)
            .filter(|[ten, count]| is_decimal && ten.is(10) && count.whole().is_some())?;
        let first = first.printed(notation).text;
        let text = if notation == Notation::Latex {
            format!("{first} \\times 10^{{{exponent}}}")
        } else {
            format!("{first} * 10^{exponent}")
        };
        Some(Printed::new(text, Level::Product))
    }

    /// `\sin^2(x)`
    fn special_latex(&self) -> Option<Printed> {
        let latex = |formula: &Self| formula.printed(Notation::Latex).text;
        let [base, exponent] = self.operands(Operator::Power)?;
        let Node::Call(function, arguments) = base.node() else { return None };
        if !function.is_trigonometric() || exponent.is_negated() {
            return None;
        }
        let count = exponent.whole()?;
        let angle = fenced("(", &latex(arguments.first()?), ")");
        Some(Printed::new(format!("\\{}^{{{count}}}{angle}", function.name()), Level::Power))
    }
}

fn numeral(value: &Rational, style: Numeral, notation: Notation) -> Printed {
    let tex = notation == Notation::Latex;
    let text = match (style, value.decimal_places()) {
        (Numeral::Whole, _) => value.to_string(),
        (Numeral::Decimal { places }, _) => value.to_places(places),
        (Numeral::Mixed { .. }, _) if !value.is_integer() && *value > Rational::ONE => {
            let fraction = Formula::fraction(&(value - &value.floor())).printed(notation).text;
            let level = if tex { Level::Stacked } else { Level::Sum };
            return Printed::new(format!("{}{}{fraction}", value.floor(), if tex { "" } else { " " }), level);
        }
        (Numeral::Repeating, None) if let Some((fixed, block)) = repeating_digits(value) => {
            if tex {
                format!("{fixed}\\overline{{{block}}}")
            } else {
                format!("{fixed}({block})")
            }
        }
        (Numeral::Mixed { .. }, _) | (_, None) => return Formula::fraction(&value.printed_to(0)).printed(notation),
        (_, Some(places)) => value.to_places(places),
    };
    Printed::new(text, Level::Atom)
}

/// Long division, until a remainder comes round again.
fn repeating_digits(value: &Rational) -> Option<(String, String)> {
    let mut seen = IndexSet::new();
    let mut digits = String::new();
    let mut rest = value - &value.floor();
    while seen.len() <= LONGEST_BLOCK {
        if let (start, false) = seen.insert_full(rest.clone()) {
            return Some((format!("{}.{}", value.floor(), &digits[..start]), digits[start..].to_owned()));
        }
        let tenfold = &rest * &Rational::Small(10);
        digits.push_str(&tenfold.floor().to_string());
        rest = &tenfold - &tenfold.floor();
    }
    None
}

pub fn latex_name(name: &str) -> String {
    let (stem, subscript) = name
        .split_once('_')
        .unwrap_or_else(|| name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len()));
    let stem = match stem {
        "inf" => "\\infty".into(),
        _ if GREEK.contains(&stem) => format!("\\{stem}"),
        _ if stem.len() == 1 => stem.into(),
        _ => format!("\\mathit{{{stem}}}"),
    };
    if subscript.is_empty() { stem } else { format!("{stem}_{{{}}}", subscript.replace('_', ",")) }
}

fn call(function: Function, arguments: &[Formula], notation: Notation) -> Printed {
    use Function::*;
    let mut parts: Vec<Printed> = arguments.iter().map(|argument| argument.printed(notation)).collect();
    if let Cdf(distribution) | Quantile(distribution) = function
        && let Distribution::T(freedom) | Distribution::ChiSquared(freedom) = distribution
    {
        parts.push(Printed::new(freedom.to_string(), Level::Atom));
    }
    let inner = parts.iter().map(|part| part.text.as_str()).collect::<Vec<_>>().join(", ");
    let name = function.name();
    let bracketed = fenced("(", &inner, ")");
    let text = match (function, &parts[..]) {
        (Sqrt, [x]) => return square_root(x, notation),
        (Root, [x, n]) => return root(x, n, notation),
        _ if notation == Notation::Plain => format!("{name}({inner})"),
        (Factorial, [n]) => return Printed::new(format!("{}!", n.unsigned(Level::Atom, notation)), Level::Power),
        (Radians, [x]) => return Printed::new(format!("{}^\\circ", x.at_least(Level::Atom, notation)), Level::Power),
        (Abs, [x]) => format!("\\left|{}\\right|", x.text),
        (Floor, [x]) => fenced("\\lfloor ", &x.text, "\\rfloor "),
        (Ceil, [x]) => fenced("\\lceil ", &x.text, "\\rceil "),
        (Binomial, [n, k]) => format!("\\binom{{{}}}{{{}}}", n.text, k.text),
        (Log, [x, base]) => format!("\\log_{{{}}}{}", base.text, fenced("(", &x.text, ")")),
        (Ln, [x]) if arguments[0].arguments(Abs).is_some() => format!("\\ln{}", x.text),
        (Asin | Acos | Atan, _) => format!("\\arc{}{bracketed}", &name[1..]),
        (Min | Max | Gcd | Sin | Cos | Tan | Sec | Csc | Cot | Ln | Log, _) => format!("\\{name}{bracketed}"),
        _ => format!("\\operatorname{{{}}}{bracketed}", name.replace('_', "\\_")),
    };
    Printed::new(text, Level::Atom)
}
