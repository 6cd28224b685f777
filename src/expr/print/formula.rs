//! Prints formulas.

use super::numbers::number;
use super::operations::{arithmetic, negated, root, square_root};
use super::printed::{Level, Notation, Printed, fenced};
use super::values::latex;
use crate::expr::syntax::{Comparison, Expr, Syntax};
use crate::expr::value::Value;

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
        Syntax::Negate(inner) => negated(&show(inner), notation),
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
        ("sqrt", [x]) => return square_root(x, Notation::Latex),
        ("root", [x, n]) => return root(x, n, Notation::Latex),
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
