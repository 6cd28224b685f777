//! Prints numbers and formulas with just the brackets that they need.

use super::{Level, Notation, Printed, fenced, latex};
use crate::expr::{Comparison, Expr, Syntax, Value};
use crate::number::{Number, Operator, Rational, Surd, Unit};

pub fn number(number: &Number, notation: Notation) -> Printed {
    match number {
        Number::Rational(rational) if rational.is_integer() => {
            Printed::new(rational.to_string(), if rational.is_negative() { Level::Product } else { Level::Atom })
        }
        Number::Infinite { negative } => {
            let name = if notation == Notation::Latex { "\\infty" } else { "inf" };
            Printed::new(format!("{}{name}", if *negative { "-" } else { "" }), Level::Product)
        }
        _ => formula(&spelled_out(number), notation),
    }
}

fn negated(expr: Expr) -> Expr {
    Expr::made(Syntax::Negate(Box::new(expr)))
}

fn call(name: &str, arguments: Vec<Expr>) -> Expr {
    Expr::made(Syntax::Call(name.into(), arguments))
}

/// A number as a calculation on whole numbers.
fn spelled_out(number: &Number) -> Expr {
    match number {
        Number::Rational(rational) => term(Unit::ONE, rational),
        Number::Surd(surd) => surd_sum(surd),
        Number::Infinite { .. } => Expr::literal(number.clone()),
        Number::Written(written) => {
            let (left, right) = (Expr::literal(written.left.clone()), Expr::literal(written.right.clone()));
            let degree = written
                .right
                .rational()
                .filter(|exponent| exponent.numerator().is_one())
                .map(|exponent| Rational::from(exponent.denominator()));
            match (written.operator, degree) {
                (Operator::Power, Some(Rational::Small(2))) => call("sqrt", vec![left]),
                (Operator::Power, Some(degree)) if degree != Rational::ONE => {
                    call("root", vec![left, Expr::literal(degree)])
                }
                (Operator::Multiply, _) if written.left == Number::small(-1) => negated(right),
                (operator, _) => Expr::arithmetic(operator, left, right),
            }
        }
    }
}

/// `coefficient * unit`, as one fraction with its sign in front.
fn term(unit: Unit, coefficient: &Rational) -> Expr {
    let pi = Expr::made(Syntax::Name("pi".into()));
    let pi = match unit.pi_power.abs() {
        1 => pi,
        power => Expr::arithmetic(Operator::Power, pi, Expr::literal(Value::int(power.into()))),
    };
    let whole = |whole: Rational| (whole != Rational::ONE).then(|| Expr::literal(whole));
    let root = whole(Rational::new(unit.radicand, 1u8)).map(|radicand| call("sqrt", vec![radicand]));
    let product = |factors: [Option<Expr>; 3]| {
        factors.into_iter().flatten().reduce(|a, b| Expr::arithmetic(Operator::Multiply, a, b))
    };
    let top = product([whole(coefficient.abs().numerator().into()), (unit.pi_power > 0).then(|| pi.clone()), root]);
    let top = top.unwrap_or_else(|| Expr::literal(Rational::ONE));
    let size = match product([whole(coefficient.denominator().into()), (unit.pi_power < 0).then_some(pi), None]) {
        Some(bottom) => Expr::arithmetic(Operator::Divide, top, bottom),
        None => top,
    };
    if coefficient.is_negative() { negated(size) } else { size }
}

/// The terms over a common denominator, starting with a positive one if there is any.
fn surd_sum(surd: &Surd) -> Expr {
    let mut terms: Vec<_> = surd.terms().collect();
    if let Some(positive) = terms.iter().position(|(_, coefficient)| !coefficient.is_negative()) {
        terms[..=positive].rotate_right(1);
    }
    let shared =
        terms.len() > 1 && terms.iter().all(|(unit, coefficient)| unit.pi_power == 0 && !coefficient.is_integer());
    let common = terms
        .iter()
        .filter(|_| shared)
        .fold(Rational::ONE, |common, (_, coefficient)| &common * &(&common * *coefficient).denominator().into());
    let mut terms = terms.into_iter().map(|(unit, coefficient)| (unit, coefficient * &common));
    let first =
        terms.next().map_or_else(|| Expr::literal(Rational::ZERO), |(unit, coefficient)| term(unit, &coefficient));
    let sum = terms.fold(first, |sum, (unit, coefficient)| {
        let operator = if coefficient.is_negative() { Operator::Subtract } else { Operator::Add };
        Expr::arithmetic(operator, sum, term(unit, &coefficient.abs()))
    });
    if shared { Expr::arithmetic(Operator::Divide, sum, Expr::literal(common)) } else { sum }
}

pub const GREEK: [&str; 16] = [
    "alpha", "beta", "gamma", "delta", "epsilon", "theta", "lambda", "mu", "pi", "rho", "sigma", "tau", "phi", "chi",
    "psi", "omega",
];

pub fn formula(expr: &Expr, notation: Notation) -> Printed {
    let tex = notation == Notation::Latex;
    let show = |expr: &Expr| formula(expr, notation);
    let atom = |text: String| Printed::new(text, Level::Atom);
    let word = |word: &str| if tex { format!("\\text{{ {word} }}") } else { format!(" {word} ") };
    let loose = |text: String| Printed::new(text, Level::Condition);
    let part = |expr: &Expr| match expr.syntax {
        Syntax::Compare(..) => show(expr).text,
        _ => show(expr).at_least(Level::Sum, notation),
    };
    match &expr.syntax {
        Syntax::Literal(Value::Number(value)) => number(value, notation),
        Syntax::Literal(value) if tex => latex(value),
        Syntax::Literal(value) => atom(value.to_string()),
        Syntax::Decimal(_, digits) => atom(digits.clone()),
        Syntax::Name(name) => atom(if tex { latex_name(name) } else { name.clone() }),
        Syntax::List(items) if tex => atom(fenced("(", &joined(items, notation), ")")),
        Syntax::List(items) => atom(format!("[{}]", joined(items, notation))),
        Syntax::Negate(inner) => {
            Printed::new(format!("-{}", show(inner).unsigned(Level::Product, notation)), Level::Product)
        }
        Syntax::Arithmetic(operator, pair) => arithmetic(*operator, show(&pair[0]), show(&pair[1]), notation),
        Syntax::Call(name, arguments) if tex => latex_call(name, arguments),
        Syntax::Call(name, arguments) => atom(format!("{name}({})", joined(arguments, notation))),
        Syntax::Compare(first, rest) => {
            loose(rest.iter().fold(show(first).at_least(Level::Sum, notation), |text, (comparison, next)| {
                format!("{text} {} {}", symbol(*comparison, notation), show(next).at_least(Level::Sum, notation))
            }))
        }
        Syntax::Not(inner) => loose(format!("{}{}", word("not").trim_start(), part(inner))),
        Syntax::And(pair) => loose([part(&pair[0]), part(&pair[1])].join(&word("and"))),
        Syntax::Or(pair) => loose([part(&pair[0]), part(&pair[1])].join(&word("or"))),
        Syntax::If(three) => {
            loose([part(&three[1]), word("if"), part(&three[0]), word("else"), part(&three[2])].concat())
        }
        Syntax::Range(pair) => loose([part(&pair[0]), part(&pair[1])].join(if tex { ", \\ldots, " } else { ".." })),
        Syntax::Index(pair) if tex => {
            atom(format!("{{{}}}_{{{}}}", show(&pair[0]).at_least(Level::Atom, notation), show(&pair[1]).text))
        }
        Syntax::Index(pair) => {
            atom(format!("{}[{}]", show(&pair[0]).at_least(Level::Atom, notation), show(&pair[1]).text))
        }
        Syntax::Field(inner, name) => atom(format!("{}.{name}", show(inner).at_least(Level::Atom, notation))),
        Syntax::Comprehension(item, _) => atom(format!("[{}, …]", show(item).text)),
    }
}

fn joined(items: &[Expr], notation: Notation) -> String {
    items.iter().map(|item| formula(item, notation).text).collect::<Vec<_>>().join(", ")
}

fn symbol(comparison: Comparison, notation: Notation) -> &'static str {
    let (plain, latex) = match comparison {
        Comparison::Equal => ("==", "="),
        Comparison::Unequal => ("!=", "\\ne"),
        Comparison::Less => ("<", "<"),
        Comparison::AtMost => ("<=", "\\le"),
        Comparison::Greater => (">", ">"),
        Comparison::AtLeast => (">=", "\\ge"),
        Comparison::In => ("in", "\\in"),
        Comparison::NotIn => ("not in", "\\notin"),
    };
    if notation == Notation::Latex { latex } else { plain }
}

fn arithmetic(operator: Operator, left: Printed, right: Printed, notation: Notation) -> Printed {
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
            let (left, right) = (left.at_least(Level::Product, notation), right.unsigned(Level::Product, notation));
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

fn latex_name(name: &str) -> String {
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

fn latex_call(name: &str, arguments: &[Expr]) -> Printed {
    let parts: Vec<Printed> = arguments.iter().map(|argument| formula(argument, Notation::Latex)).collect();
    let (text, level) = match (name, &parts[..]) {
        ("sqrt", [x]) => (format!("\\sqrt{{{}}}", x.text), Level::Power),
        ("root", [x, n]) => (format!("\\sqrt[{}]{{{}}}", n.text, x.text), Level::Power),
        ("abs", [x]) => (format!("\\left|{}\\right|", x.text), Level::Atom),
        ("floor", [x]) => (fenced("\\lfloor ", &x.text, "\\rfloor "), Level::Atom),
        ("ceil", [x]) => (fenced("\\lceil ", &x.text, "\\rceil "), Level::Atom),
        ("factorial", [n]) => (format!("{}!", n.unsigned(Level::Atom, Notation::Latex)), Level::Power),
        ("binomial", [n, k]) => (format!("\\binom{{{}}}{{{}}}", n.text, k.text), Level::Atom),
        _ => {
            let name = match name {
                "min" | "max" | "gcd" | "sin" | "cos" | "tan" | "log" | "ln" => format!("\\{name}"),
                _ if name.len() == 1 => name.into(),
                _ => format!("\\operatorname{{{}}}", name.replace('_', "\\_")),
            };
            let inner = match arguments {
                [Expr { syntax: Syntax::List(items), .. }] => joined(items, Notation::Latex),
                _ => joined(arguments, Notation::Latex),
            };
            (name + &fenced("(", &inner, ")"), Level::Atom)
        }
    };
    Printed::new(text, level)
}
