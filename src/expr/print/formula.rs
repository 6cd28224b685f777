//! Prints an expression as LaTeX, for `show` and `tidy`. Its arithmetic becomes a formula, in which
//! anything else is quoted.

use super::values::latex;
use crate::algebra::print::{Level, Notation, Printed, fenced, latex_name};
use crate::algebra::{Formula, Function, Node, Numeral};
use crate::expr::syntax::{Comparison, Expr, Syntax};
use crate::expr::value::Value;

/// `finish` is applied to each formula in it.
pub fn shown(expr: &Expr, finish: fn(&Formula) -> Formula) -> Printed {
    finish(&lowered(expr, finish)).printed(Notation::Latex)
}

fn lowered(expr: &Expr, finish: fn(&Formula) -> Formula) -> Formula {
    let lower = |expr: &Expr| lowered(expr, finish);
    match &expr.syntax {
        Syntax::Literal(value @ (Value::Number(_) | Value::Formula(_))) if let Ok(formula) = value.as_formula() => {
            formula
        }
        Syntax::Decimal(value, digits) if let Some(value) = value.rational() => {
            let places = digits.split_once('.').map_or(0, |(_, places)| places.len());
            Node::Numeral(value.clone(), Numeral::Decimal { places }).into()
        }
        Syntax::Name(name) => Formula::variable(name),
        Syntax::Negate(inner) => -lower(inner),
        Syntax::Arithmetic(operator, pair) => Formula::binary(*operator, lower(&pair[0]), lower(&pair[1])),
        Syntax::Call(name, arguments)
            if let Some(function) = Function::named(name).filter(|own| own.arity().contains(&arguments.len())) =>
        {
            Formula::call(function, spread(arguments).iter().map(lower).collect())
        }
        _ => Node::Quoted(quoted(expr, finish)).into(),
    }
}

/// `min([a, b])` prints as `min(a, b)`.
fn spread(arguments: &[Expr]) -> &[Expr] {
    if let [Expr { syntax: Syntax::List(items), .. }] = arguments { items } else { arguments }
}

fn quoted(expr: &Expr, finish: fn(&Formula) -> Formula) -> Printed {
    let show = |expr: &Expr| shown(expr, finish);
    let joined = |items: &[Expr]| items.iter().map(|item| show(item).text).collect::<Vec<_>>().join(", ");
    let side = |expr: &Expr| show(expr).at_least(Level::Sum, Notation::Latex);
    let part = |expr: &Expr| if let Syntax::Compare(..) = expr.syntax { show(expr).text } else { side(expr) };
    let whole = |expr: &Expr| show(expr).at_least(Level::Atom, Notation::Latex);
    let word = |word: &str| format!("\\text{{ {word} }}");
    let atom = |text: String| Printed::new(text, Level::Atom);
    let loose = |text: String| Printed::new(text, Level::Condition);
    match &expr.syntax {
        Syntax::Literal(value) => latex(value),
        Syntax::List(items) => atom(fenced("(", &joined(items), ")")),
        Syntax::Call(name, arguments) => {
            let name = if name.len() == 1 {
                latex_name(name)
            } else {
                format!("\\operatorname{{{}}}", name.replace('_', "\\_"))
            };
            atom(name + &fenced("(", &joined(spread(arguments)), ")"))
        }
        Syntax::Compare(first, rest) => loose(
            rest.iter()
                .fold(side(first), |text, (comparison, next)| format!("{text} {} {}", symbol(*comparison), side(next))),
        ),
        Syntax::Not(inner) => loose(format!("{}{}", word("not"), part(inner))),
        Syntax::And(pair) => loose([part(&pair[0]), part(&pair[1])].join(&word("and"))),
        Syntax::Or(pair) => loose([part(&pair[0]), part(&pair[1])].join(&word("or"))),
        Syntax::If(three) => {
            loose([part(&three[1]), word("if"), part(&three[0]), word("else"), part(&three[2])].concat())
        }
        Syntax::Range(pair) => loose([part(&pair[0]), part(&pair[1])].join(", \\ldots, ")),
        Syntax::Index(pair) => atom(format!("{{{}}}_{{{}}}", whole(&pair[0]), show(&pair[1]).text)),
        Syntax::Field(inner, name) => atom(format!("{}.{name}", whole(inner))),
        Syntax::Comprehension(item, _) => atom(format!("[{}, …]", show(item).text)),
        Syntax::Decimal(_, digits) => atom(digits.clone()),
        Syntax::Name(_) | Syntax::Negate(_) | Syntax::Arithmetic(..) => show(expr),
    }
}

fn symbol(comparison: Comparison) -> &'static str {
    match comparison.sign() {
        Some(sign) => sign.symbol(Notation::Latex),
        None if comparison == Comparison::In => "\\in",
        None => "\\notin",
    }
}
