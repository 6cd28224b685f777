//! Joins printed pieces by arithmetic, with just the brackets that they need.

use super::printed::{Level, Notation, Printed, fenced};
use crate::number::Operator;

pub(super) fn arithmetic(operator: Operator, left: Printed, right: Printed, notation: Notation) -> Printed {
    let infix = |symbol: &str, level: Level, right_level: Level| {
        Printed::new(
            format!("{}{symbol}{}", left.at_least(level, notation), right.unsigned(right_level, notation)),
            level,
        )
    };
    let fraction = || format!("\\frac{{{}}}{{{}}}", left.text, right.text);
    match (operator, notation) {
        (Operator::Add, _) => infix(" + ", Level::Sum, Level::Sum),
        (Operator::Subtract, _) => infix(" - ", Level::Sum, Level::Product),
        (Operator::Multiply, Notation::Plain) => infix("*", Level::Product, Level::Power),
        (Operator::Divide, Notation::Plain) => infix("/", Level::Product, Level::Power),
        (Operator::FloorDivide, Notation::Plain) => {
            Printed::new(format!("floor({})", infix("/", Level::Product, Level::Power).text), Level::Atom)
        }
        (Operator::Remainder, Notation::Plain) => {
            Printed { level: Level::Sum, ..infix(" % ", Level::Product, Level::Power) }
        }
        (Operator::Power, Notation::Plain) => Printed::new(
            format!("{}^{}", left.unsigned(Level::Atom, notation), right.unsigned(Level::Atom, notation)),
            Level::Power,
        ),
        (Operator::Multiply, Notation::Latex) => {
            let left = left.at_least(Level::Product, notation);
            let right = right.unsigned(Level::Product, notation);
            Printed::new(format!("{left}{}{right}", between_factors(&left, &right)), Level::Product)
        }
        (Operator::Divide, Notation::Latex) => Printed::new(fraction(), Level::Stacked),
        (Operator::FloorDivide, Notation::Latex) => {
            Printed::new(fenced("\\lfloor ", &fraction(), "\\rfloor "), Level::Atom)
        }
        (Operator::Remainder, Notation::Latex) => {
            Printed { level: Level::Condition, ..infix(" \\bmod ", Level::Product, Level::Power) }
        }
        (Operator::Power, Notation::Latex) => {
            let exponent = if right.text.len() == 1 { right.text } else { format!("{{{}}}", right.text) };
            Printed::new(format!("{}^{exponent}", left.unsigned(Level::Atom, notation)), Level::Power)
        }
    }
}

/// Factors stand side by side, unless that would read as one number or as a mixed number.
fn between_factors(left: &str, right: &str) -> &'static str {
    let numeric = |text: &str| text.trim_start_matches("(-").starts_with(|first: char| first.is_ascii_digit());
    let signed_number = right.starts_with("(-")
        && numeric(right)
        && !right.contains([' ', '\\'])
        && !right.contains(char::is_alphabetic);
    let after_command = left.trim_end_matches(|c: char| c.is_ascii_alphabetic()).ends_with('\\');
    if (numeric(right) && !right.starts_with('('))
        || signed_number
        || right.starts_with("\\frac")
        || right.starts_with("\\left(-\\frac")
    {
        " \\cdot "
    } else if after_command && right.starts_with(|first: char| first.is_ascii_alphabetic()) {
        " "
    } else {
        ""
    }
}

pub(super) fn negated(inner: &Printed, notation: Notation) -> Printed {
    Printed::new(format!("-{}", inner.unsigned(Level::Product, notation)), Level::Product)
}

pub(super) fn square_root(radicand: &Printed, notation: Notation) -> Printed {
    match notation {
        Notation::Plain => Printed::new(format!("sqrt({})", radicand.text), Level::Atom),
        Notation::Latex => Printed::new(format!("\\sqrt{{{}}}", radicand.text), Level::Power),
    }
}

pub(super) fn root(radicand: &Printed, degree: &Printed, notation: Notation) -> Printed {
    match notation {
        Notation::Plain => Printed::new(format!("root({}, {})", radicand.text, degree.text), Level::Atom),
        Notation::Latex => Printed::new(format!("\\sqrt[{}]{{{}}}", degree.text, radicand.text), Level::Power),
    }
}
