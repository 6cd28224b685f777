//! Writes out a formula part's key for one draw: all that does not depend on its variables is
//! worked out, and the problem's own functions are replaced by what they stand for.

use super::draw::Draw;
use super::part::Part;
use crate::base::diagnostic::{Place, Result, error};
use crate::expr::{Binding, Clause, Compiler, Expr, Syntax, Value, tidy};
use crate::number::Operator;

/// What each local name stands for.
type Bound = Vec<(String, Expr)>;

/// A longer key would be no answer to ask for.
const LARGEST: usize = 2_000;
const DEEPEST: usize = 30;

pub fn symbolic(part: &Part, written: &Expr, draw: &mut Draw) -> Result<Expr> {
    let bound = part.variables.iter().map(|name| (name.clone(), Expr::made(Syntax::Name(name.clone())))).collect();
    tidy(&Expander { draw, place: &part.answer.place, size: 0, depth: 0 }.write(written, &bound)?)
}

struct Expander<'a, 'p> {
    draw: &'a mut Draw<'p>,
    place: &'a Place,
    size: usize,
    depth: usize,
}

impl Expander<'_, '_> {
    fn not_a_formula(&self, why: &str) -> crate::base::diagnostic::Diagnostic {
        error!("a student could not write this answer as a formula: {why}")
            .hint("put the closed formula in `answer`, and this in `check`")
    }

    /// The value of an expression, if it depends on no variable.
    fn value(&mut self, expr: &Expr, bound: &Bound) -> Result<Option<Value>> {
        let mut names = Vec::new();
        let mut values = Vec::new();
        for (name, _) in expr.names() {
            let Some((_, meaning)) = bound.iter().rfind(|(local, _)| *local == name) else { continue };
            let Some(value) = meaning.value() else { return Ok(None) };
            names.push(name);
            values.push(value.clone());
        }
        let code = Compiler::new(&self.draw.problem.scope, &names, self.place).whole_place().compile(expr)?;
        self.draw.machine.eval_with(&code, &values).map(Some)
    }

    fn write(&mut self, expr: &Expr, bound: &Bound) -> Result<Expr> {
        if expr.value().is_some() {
            return Ok(expr.clone());
        } else if let Some(value) = self.value(expr, bound)? {
            return Ok(Expr::literal(value));
        }
        let written = match &expr.syntax {
            Syntax::Name(name) => {
                let meaning = bound.iter().rfind(|(local, _)| local == name).map_or(expr, |(_, meaning)| meaning);
                meaning.walk(&mut |_| self.size += 1);
                meaning.clone()
            }
            Syntax::If(three) => match self.value(&three[0], bound)? {
                Some(condition) => self.write(&three[if condition.as_bool()? { 1 } else { 2 }], bound)?,
                None => return Err(self.not_a_formula("it has an `if` on a variable")),
            },
            Syntax::Comprehension(item, clauses) => {
                let mut items = Vec::new();
                self.unroll(item, clauses, bound, &mut items)?;
                Expr::made(Syntax::List(items))
            }
            Syntax::Call(name, arguments) => self.call(name, arguments, bound)?,
            _ => item_picked(expr.map(|part| self.write(part, bound))?),
        };
        self.size += 1;
        if self.size > LARGEST { Err(self.not_a_formula("it is too long")) } else { Ok(written) }
    }

    fn call(&mut self, name: &str, arguments: &[Expr], bound: &Bound) -> Result<Expr> {
        let arguments = arguments.iter().map(|argument| self.write(argument, bound)).collect::<Result<Vec<_>>>()?;
        let problem = self.draw.problem;
        match (problem.scope.names.get(name), name, &arguments[..]) {
            (Some(Binding::Defined(index, Some(_))), ..) if self.depth < DEEPEST => {
                let definition = &problem.program.definitions[*index];
                self.depth += 1;
                let body = self
                    .write(&definition.expr, &definition.arguments.iter().flatten().cloned().zip(arguments).collect());
                self.depth -= 1;
                body
            }
            (Some(Binding::Defined(_, Some(_)) | Binding::Model(_)), ..) => {
                Err(self.not_a_formula(&format!("it needs `{name}`")))
            }
            (_, "sum" | "product", [Expr { syntax: Syntax::List(items), .. }]) => {
                let (operator, empty) = if name == "sum" { (Operator::Add, 0) } else { (Operator::Multiply, 1) };
                Ok(items
                    .iter()
                    .cloned()
                    .fold(Expr::literal(Value::int(empty)), |left, right| Expr::arithmetic(operator, left, right)))
            }
            (_, "min" | "max", [Expr { syntax: Syntax::List(items), .. }]) => {
                Ok(Expr::made(Syntax::Call(name.into(), items.clone())))
            }
            _ => Ok(Expr::made(Syntax::Call(name.into(), arguments))),
        }
    }

    fn unroll(&mut self, item: &Expr, clauses: &[Clause], bound: &Bound, items: &mut Vec<Expr>) -> Result<()> {
        let Some((clause, rest)) = clauses.split_first() else {
            return self.write(item, bound).map(|item| items.push(item));
        };
        let (Clause::For(_, source) | Clause::If(source)) = clause;
        let value = self
            .value(source, bound)?
            .ok_or_else(|| self.not_a_formula("the number of its terms depends on a variable"))?;
        let Clause::For(names, _) = clause else {
            return if value.as_bool()? { self.unroll(item, rest, bound, items) } else { Ok(()) };
        };
        for member in value.as_list()?.to_vec(&self.draw.machine.budget)? {
            let values: Vec<Value> =
                if names.len() == 1 { vec![member] } else { member.as_list()?.iter().take(names.len()).collect() };
            let inner =
                bound.iter().cloned().chain(names.iter().cloned().zip(values.into_iter().map(Expr::literal))).collect();
            self.unroll(item, rest, &inner, items)?;
            if items.len() > LARGEST / 10 {
                return Err(self.not_a_formula("it is too long"));
            }
        }
        Ok(())
    }
}

/// `[a, b][1]` is `b`, and `[4] + [n, n]` is `[4, n, n]`.
fn item_picked(expr: Expr) -> Expr {
    let items = |list: &Expr| match &list.syntax {
        Syntax::List(items) => Some(items.clone()),
        Syntax::Literal(Value::List(values)) => Some(values.iter().take(LARGEST).map(Expr::literal).collect()),
        _ => None,
    };
    match &expr.syntax {
        Syntax::Index(pair) => items(&pair[0]).and_then(|items| items.get(pair[1].value()?.as_count().ok()?).cloned()),
        Syntax::Arithmetic(Operator::Add, pair) => {
            items(&pair[0]).zip(items(&pair[1])).map(|(a, b)| Expr::made(Syntax::List([a, b].concat())))
        }
        _ => None,
    }
    .unwrap_or(expr)
}
