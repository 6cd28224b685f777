//! Points, vectors and matrices. A list serves as a point or a vector, and a list of rows as a matrix.

use super::function::{Function, MANY, define};
use crate::algebra::matrix;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error, undefined};
use crate::expr::compound_operators::{Calculator, from_rows, rows, transposed};
use crate::expr::operators::arithmetic;
use crate::expr::value::{Shape, Value};
use crate::number::Number;
use crate::number::Operator::{self, *};

pub static FUNCTIONS: &[Function] = &[
    define("vector(xs)", 1..=MANY, |xs, budget| {
        let entries = if let [list] = xs { list.as_list()?.to_vec(budget)? } else { xs.to_vec() };
        entries.iter().try_for_each(|entry| entry.as_formula().map(drop))?;
        Ok(Value::compound(Shape::Vector, entries))
    }),
    define("matrix(rows)", 1..=1, |m, budget| {
        Ok(Value::compound(Shape::Matrix, table(&m[0], budget)?.into_iter().map(Value::list).collect()))
    }),
    define("transpose(m)", 1..=1, |m, budget| Ok(from_rows(transposed(&table(&m[0], budget)?), &m[0]))),
    define("det(m)", 1..=1, |m, budget| determinant(&square(&m[0], budget)?, budget)),
    define("inverse(m)", 1..=1, |m, budget| {
        Ok(from_rows(values(matrix::inverse(numbers(&square(&m[0], budget)?)?, budget)?), &m[0]))
    }),
    define("rref(m)", 1..=1, |m, budget| {
        Ok(from_rows(values(matrix::reduced(numbers(&table(&m[0], budget)?)?, budget)?.rows), &m[0]))
    }),
    define("dot(u, v)", 2..=2, |xs, budget| dot(&entries(&xs[0], budget)?, &entries(&xs[1], budget)?, budget)),
    define("cross(u, v)", 2..=2, cross),
    define("norm(v)", 1..=1, |v, budget| length(&entries(&v[0], budget)?, budget)),
    define("distance(p, q)", 2..=2, |points, budget| length(&paired(Subtract, points, budget)?, budget)),
    define("midpoint(p, q)", 2..=2, |points, budget| {
        let halves =
            paired(Add, points, budget)?.into_iter().map(|sum| arithmetic(Divide, &sum, &Value::int(2), budget));
        halves.collect::<Result<Vec<_>>>().map(Value::list)
    }),
    define("slope(p, q)", 2..=2, |points, budget| match &paired(Subtract, points, budget)?[..] {
        [run, _] if *run == Value::int(0) => Err(undefined("a vertical line has no slope")),
        [run, rise] => arithmetic(Divide, rise, run, budget),
        _ => Err(points[0].is_not("a point with two coordinates")),
    }),
];

fn table(value: &Value, budget: &Budget) -> Result<Vec<Vec<Value>>> {
    let rows = rows(value, budget)?.filter(|rows| rows.iter().flatten().all(|entry| entry.as_formula().is_ok()));
    rows.ok_or_else(|| value.is_not("rows of numbers, all of one length").hint("write them like `[[1, 2], [3, 4]]`"))
}

fn square(value: &Value, budget: &Budget) -> Result<Vec<Vec<Value>>> {
    Some(table(value, budget)?)
        .filter(|rows| rows.len() == rows[0].len())
        .ok_or_else(|| value.is_not("a square matrix"))
}

fn numbers(rows: &[Vec<Value>]) -> Result<matrix::Rows> {
    rows.iter().map(|row| row.iter().map(|entry| entry.as_complex().cloned()).collect()).collect()
}

fn values(rows: matrix::Rows) -> Vec<Vec<Value>> {
    rows.into_iter().map(|row| row.into_iter().map(Value::Number).collect()).collect()
}

/// A matrix with letters in it is expanded along its first row.
fn determinant(rows: &[Vec<Value>], budget: &Budget) -> Result<Value> {
    if let Ok(numbers) = numbers(rows) {
        return Ok(matrix::reduced(numbers, budget)?.determinant.into());
    }
    let mut sum = Value::int(0);
    for (column, entry) in rows[0].iter().enumerate() {
        let minor = Vec::from_iter(rows[1..].iter().map(|row| [&row[..column], &row[column + 1..]].concat()));
        let term = arithmetic(Multiply, entry, &determinant(&minor, budget)?, budget)?;
        sum = arithmetic(if column % 2 == 0 { Add } else { Subtract }, &sum, &term, budget)?;
    }
    Ok(sum)
}

fn entries(value: &Value, budget: &Budget) -> Result<Vec<Value>> {
    value.as_list()?.to_vec(budget)
}

fn dot(a: &[Value], b: &[Value], budget: &Budget) -> Result<Value> {
    Calculator { scalar: arithmetic, budget }.dot(a, b)
}

fn length(vector: &[Value], budget: &Budget) -> Result<Value> {
    Value::of_formula(dot(vector, vector, budget)?.as_formula()?.through(crate::algebra::Function::Sqrt), budget)
}

/// Two points, coordinate by coordinate.
fn paired(operator: Operator, points: &[Value], budget: &Budget) -> Result<Vec<Value>> {
    let vector = |point: &Value| entries(point, budget).map(|entries| Value::compound(Shape::Vector, entries));
    entries(&arithmetic(operator, &vector(&points[0])?, &vector(&points[1])?, budget)?, budget)
}

fn cross(vectors: &[Value], budget: &Budget) -> Result<Value> {
    let [u, v] = [entries(&vectors[0], budget)?, entries(&vectors[1], budget)?];
    if u.len() != 3 || v.len() != 3 {
        return Err(error!("a cross product needs two vectors with three entries each"));
    }
    let minor =
        |[a, b]: [usize; 2]| determinant(&[vec![u[a].clone(), u[b].clone()], vec![v[a].clone(), v[b].clone()]], budget);
    let product = [[1, 2], [2, 0], [0, 1]].into_iter().map(minor).collect::<Result<Vec<_>>>()?;
    Ok(if vectors[0].shape().is_some() { Value::compound(Shape::Vector, product) } else { Value::list(product) })
}

/// Where the line through the first two points meets the line through the last two.
pub(super) fn meeting_point(points: &[Value], budget: &Budget) -> Result<Value> {
    let plane = numbers(&table(&Value::list(points.iter().cloned()), budget)?)?;
    let equation = |line: &[Vec<Number>]| match line {
        [p, q] if p.len() == 2 => {
            let a = q[1].minus(&p[1], budget)?;
            let b = p[0].minus(&q[0], budget)?;
            let c = a.times(&p[0], budget)?.plus(&b.times(&p[1], budget)?, budget)?;
            Ok(vec![a, b, c])
        }
        _ => Err(error!("two lines need four points, with two coordinates each")),
    };
    let equations = plane.chunks(2).map(equation).collect::<Result<_>>()?;
    let point =
        matrix::only_solution(equations, budget).map_err(|_| undefined("these lines do not meet in one point"))?;
    Ok(Value::list(point.into_iter().map(Value::Number)))
}
