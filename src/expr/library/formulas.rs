//! Algebra and calculus. Inside their brackets, a letter that nothing defines stands for itself.

use super::function::{Function, define};
use crate::algebra::{self, Formula, Intervals, Likeness, Node, Relation, Roots, Side, Sign};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::expr::value::Value;
use crate::number::{Number, Operator};

pub static FUNCTIONS: &[Function] = &[
    define("formula(f)", 1..=1, |f, _| Ok(f[0].clone())),
    define("expand(f)", 1..=1, |f, budget| each(&f[0], budget, |f| f.expanded(budget))),
    define("factor(f)", 1..=1, |f, budget| each(&f[0], budget, |f| f.factored(budget))),
    define("cancel(f)", 1..=1, |f, budget| each(&f[0], budget, |f| f.cancelled(budget))),
    define("simplify(f)", 1..=1, |f, budget| each(&f[0], budget, |f| f.simplified(budget))),
    define("complete_square(f, x)", 2..=2, |xs, budget| {
        each(&xs[0], budget, |f| f.completed_square(letter(&xs[1])?, budget))
    }),
    define("partial_fractions(f, x)", 2..=2, |xs, budget| {
        each(&xs[0], budget, |f| f.partial_fractions(letter(&xs[1])?, budget))
    }),
    define("coefficients(f, x)", 2..=2, |xs, budget| {
        list(xs[0].as_formula()?.coefficients(letter(&xs[1])?, budget)?.into_iter().rev(), budget)
    }),
    define("degree(f, x)", 2..=2, |xs, budget| {
        Ok(Value::count(xs[0].as_formula()?.coefficients(letter(&xs[1])?, budget)?.len() - 1))
    }),
    define("divide(f, g, x)", 3..=3, |xs, budget| {
        list(xs[0].as_formula()?.divided(&xs[1].as_formula()?, letter(&xs[2])?, budget)?, budget)
    }),
    define("common_factor(f, g)", 2..=2, |xs, budget| {
        each(&xs[0], budget, |f| f.common_factor(&xs[1].as_formula()?, budget))
    }),
    define("subs(f, x, value)", 3..=3, substitute),
    define("equivalent(f, g)", 2..=2, |xs, budget| are_equivalent(&xs[0], &xs[1], budget).map(Value::Bool)),
    define("solve(equation, x)", 2..=2, |xs, budget| solve(xs, false, budget)),
    define("solve_complex(equation, x)", 2..=2, |xs, budget| solve(xs, true, budget)),
    define("diff(f, x, times)", 2..=3, |xs, budget| {
        let variable = letter(&xs[1])?;
        let times = xs.get(2).map_or(Ok(1), Value::as_count)?;
        each(&xs[0], budget, |f| {
            (0..times).try_fold(f.clone(), |f, _| budget.step(1000).and(f.derivative(variable, budget)))
        })
    }),
    define("integrate(f, x, from, to)", 2..=4, integrate),
    define("antiderivative(f, x)", 2..=2, |xs, budget| {
        each(&xs[0], budget, |f| Ok((algebra::integral(f, letter(&xs[1])?, budget)? + Formula::variable("C")).tidy()))
    }),
    define("limit(f, x, point, side)", 3..=4, limit),
];

fn letter(value: &Value) -> Result<&str> {
    let name = if let Value::Formula(formula) = value { formula.name() } else { None };
    name.ok_or_else(|| value.is_not("a variable").hint("use a letter that is no param or `let`"))
}

/// Changes a formula, or each one in a list or an equation.
fn each(value: &Value, budget: &Budget, change: impl Fn(&Formula) -> Result<Formula>) -> Result<Value> {
    if value.items().is_none() && !matches!(value, Value::Relation(_)) {
        value.as_formula()?;
    }
    value.try_map(&mut |leaf| Value::of_formula(change(&leaf.as_formula()?)?, budget))
}

fn list(formulas: impl IntoIterator<Item = Formula>, budget: &Budget) -> Result<Value> {
    formulas.into_iter().map(|formula| Value::of_formula(formula, budget)).collect::<Result<Vec<_>>>().map(Value::list)
}

/// The items of a list, or else the one value.
fn one_or_more(value: &Value, budget: &Budget) -> Result<Vec<Value>> {
    if let Value::List(items) = value { items.to_vec(budget) } else { Ok(vec![value.clone()]) }
}

/// Several letters are replaced all at once.
fn substitute(arguments: &[Value], budget: &Budget) -> Result<Value> {
    fn replaced(formula: &Formula, pairs: &[(&str, Formula)]) -> Formula {
        let found = pairs.iter().find(|(name, _)| formula.name() == Some(name));
        found.map_or_else(|| formula.map(|part| replaced(part, pairs)), |(_, value)| value.clone())
    }
    let letters = one_or_more(&arguments[1], budget)?;
    let values = one_or_more(&arguments[2], budget)?;
    if letters.len() != values.len() {
        return Err(error!("each letter needs one value"));
    }
    let pairs = letters
        .iter()
        .zip(&values)
        .map(|(name, value)| Ok((letter(name)?, value.as_formula()?)))
        .collect::<Result<Vec<_>>>()?;
    let result = each(&arguments[0], budget, |formula| replaced(formula, &pairs).charged(budget)?.textbook(budget))?;
    match &result {
        Value::Relation(relation) if !relation.difference().has_variables() => {
            Ok(Value::Bool(relation.sign.holds(relation.left.value(budget)?.cmp(&relation.right.value(budget)?))))
        }
        _ => Ok(result),
    }
}

/// Formulas that are equal, equations that say the same, or values that are `==`.
pub fn are_equivalent(a: &Value, b: &Value, budget: &Budget) -> Result<bool> {
    match (a, b) {
        _ if a == b => Ok(true),
        (Value::Relation(a), Value::Relation(b)) => Ok(a.is_equivalent(b, budget)? == Some(true)),
        (Value::Formula(_) | Value::Number(_), Value::Formula(_) | Value::Number(_))
            if a.has_formula() || b.has_formula() =>
        {
            Ok(matches!(
                algebra::likeness(&a.as_formula()?, &b.as_formula()?, budget)?,
                Likeness::Equal | Likeness::NarrowerAt(_)
            ))
        }
        _ if a.has_formula()
            && a.kind() == b.kind()
            && let Some((own, others)) = a.items().zip(b.items()) =>
        {
            let mut others = others.to_vec(budget)?;
            for item in own.iter() {
                let reach = if matches!(a, Value::Set(_)) { others.len() } else { others.len().min(1) };
                let matches = others[..reach]
                    .iter()
                    .map(|other| are_equivalent(&item, other, budget))
                    .collect::<Result<Vec<_>>>()?;
                let Some(index) = matches.iter().position(|is_match| *is_match) else { return Ok(false) };
                others.remove(index);
            }
            Ok(others.is_empty())
        }
        _ => Ok(false),
    }
}

/// A formula stands for the equation that it is zero.
fn relation(value: &Value) -> Result<Relation> {
    let (left, sign) = match value {
        Value::Relation(relation) => return Ok(Relation::clone(relation)),
        // Its letters have cancelled.
        Value::Bool(truth) => (Formula::small((!truth).into()), Sign::Equal),
        _ => (value.as_formula()?, Sign::Equal),
    };
    Ok(Relation { left, sign, right: Formula::small(0) })
}

fn solve(arguments: &[Value], complex: bool, budget: &Budget) -> Result<Value> {
    let relations = one_or_more(&arguments[0], budget)?.iter().map(relation).collect::<Result<Vec<_>>>()?;
    if let Value::List(letters) = &arguments[1] {
        if relations.iter().any(|relation| relation.sign != Sign::Equal) {
            return Err(error!("a system in several letters is made of equations"));
        }
        let letters = letters.to_vec(budget)?;
        let letters = letters.iter().map(letter).collect::<Result<Vec<_>>>()?;
        let solution =
            algebra::solve_system(&Vec::from_iter(relations.iter().map(Relation::difference)), &letters, budget)?;
        return Ok(Value::list(solution.into_iter().map(Value::Number)));
    }
    let variable = letter(&arguments[1])?;
    if let [only] = &relations[..]
        && only.sign == Sign::Equal
        && let Roots::These(roots) = only.difference().roots(variable, complex, budget)?
    {
        return Ok(Value::set(list(roots, budget)?.as_list()?.to_vec(budget)?));
    }
    let mut solutions = Intervals::default().complement();
    for relation in &relations {
        solutions = solutions.intersection(&algebra::solve_inequality(relation, variable, budget)?);
    }
    Ok(Value::Intervals(solutions.into()))
}

fn integrate(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let variable = letter(&arguments[1])?;
    each(&arguments[0], budget, |f| match &arguments[2..] {
        [] => algebra::integral(f, variable, budget),
        [from, to] => algebra::definite_integral(f, variable, [&from.as_formula()?, &to.as_formula()?], budget),
        _ => Err(error!("a definite integral has two ends")),
    })
}

fn limit(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let side = match arguments.get(3) {
        None => None,
        Some(side) if *side == Value::text("left") => Some(Side::Left),
        Some(side) if *side == Value::text("right") => Some(Side::Right),
        Some(other) => return Err(other.is_not("'left' or 'right'")),
    };
    let point: &Number = arguments[2].as_number()?;
    let formula = arguments[0].as_formula()?;
    let variable = letter(&arguments[1])?;
    let may_jump = |part: &Formula| {
        matches!(part.node(), Node::Call(..) | Node::Binary(Operator::FloorDivide | Operator::Remainder, _))
    };
    // A difference quotient has another letter, and loses its zero denominator by cancelling.
    if formula.variables().len() > 1
        && !formula.any(&may_jump)
        && point.is_finite()
        && let Ok(value) = formula.cancelled(budget)?.with(variable, &Formula::of(point)).cancelled(budget)
    {
        return Value::of_formula(value, budget);
    }
    algebra::limit(&formula, variable, point, side, budget).map(Value::Number)
}
