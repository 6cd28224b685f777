//! Arithmetic on vectors, matrices, times and quantities.

use super::value::{Compound, List, Shape, Value};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::number::Operator;

/// Arithmetic on the entries.
pub type Scalar = fn(Operator, &Value, &Value, &Budget) -> Result<Value>;

/// A row that is a range or a listing is written out free of charge up to this length.
const SHORT_ROW: usize = 1_000;

/// The rows of a matrix or of a list of lists, if they are all of one length.
pub fn rows(value: &Value, budget: &Budget) -> Result<Option<Vec<Vec<Value>>>> {
    let stored = value.items().and_then(|list| list.stored()).unwrap_or_default();
    let Some(lists) = stored.iter().map(Value::items).collect::<Option<Vec<_>>>() else { return Ok(None) };
    let width = lists.first().map_or(0, |first| first.len());
    if width == 0 || lists.iter().any(|list| list.len() != width) {
        return Ok(None);
    }
    let written_out = |list: &List| {
        if list.stored().is_some() || width <= SHORT_ROW { Ok(list.iter().collect()) } else { list.to_vec(budget) }
    };
    lists.iter().map(|list| written_out(list)).collect::<Result<_>>().map(Some)
}

/// Rows as a matrix if `like` is one, and otherwise as a list of lists.
pub fn from_rows(rows: Vec<Vec<Value>>, like: &Value) -> Value {
    let rows = rows.into_iter().map(Value::list).collect();
    if like.shape().is_some() { Value::compound(Shape::Matrix, rows) } else { Value::list(rows) }
}

pub fn transposed(rows: &[Vec<Value>]) -> Vec<Vec<Value>> {
    (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column].clone()).collect()).collect()
}

pub struct Calculator<'a> {
    pub scalar: Scalar,
    pub budget: &'a Budget,
}

impl Calculator<'_> {
    /// `None` unless an operand is a compound value, or both are rows to multiply.
    pub fn apply(&self, operator: Operator, left: &Value, right: &Value) -> Result<Option<Value>> {
        use Operator::*;
        let is_scalar = |value: &Value| matches!(value, Value::Number(_) | Value::Formula(_));
        let scalar = |a: &Value, b: &Value| (self.scalar)(operator, a, b, self.budget);
        Ok(Some(match (operator, left, right) {
            (Multiply, ..)
                if right.items().is_some()
                    && let Some(rows) = rows(left, self.budget)? =>
            {
                self.product(&rows, left, right)?
            }
            (Power, _, Value::Number(_)) if let Some(rows) = rows(left, self.budget)? => {
                self.power(rows, left, right.as_count()?)?
            }
            (_, Value::Compound(time), _) if matches!(time.shape, Shape::Time(_)) => later(operator, time, right)?,
            (_, Value::Compound(a), Value::Compound(b)) if let Shape::Quantity { measure, .. } = &a.shape => {
                match (operator, b.amount_in(measure, self.budget)?) {
                    (Add | Subtract, Some(amount)) => {
                        Value::compound(a.shape.clone(), vec![scalar(&a.items.at(0), &amount.into())?])
                    }
                    (Divide, Some(amount)) => scalar(&a.items.at(0), &amount.into())?,
                    _ => {
                        return Err(error!("{left} and {right} cannot be combined so")
                            .hint("work with their `amount`s, and make a `quantity` of the result"));
                    }
                }
            }
            (Add | Subtract, Value::Compound(a), Value::Compound(b))
                if a.shape == b.shape && matches!(a.shape, Shape::Vector | Shape::Matrix) =>
            {
                Value::compound(a.shape.clone(), self.in_step(operator, &a.items, &b.items)?)
            }
            (Multiply | Divide, Value::Compound(a), _) if scales(a) && is_scalar(right) => {
                left.try_map(&mut |entry| scalar(entry, right))?
            }
            (Multiply, _, Value::Compound(b)) if scales(b) && is_scalar(left) => {
                right.try_map(&mut |entry| scalar(left, entry))?
            }
            _ if left.shape().is_none() && right.shape().is_none() => return Ok(None),
            _ => {
                return Err(error!("{} and {} cannot be combined so", left.kind(), right.kind())
                    .hint("take their numbers out by index, as in `v[0]`"));
            }
        }))
    }

    fn in_step(&self, operator: Operator, a: &List, b: &List) -> Result<Vec<Value>> {
        if a.len() != b.len() {
            return Err(error!("their sizes differ: {} and {}", a.len(), b.len()));
        }
        let entry = |(a, b): (Value, Value)| match a.items().zip(b.items()) {
            Some((a, b)) => self.in_step(operator, a, b).map(Value::list),
            None => (self.scalar)(operator, &a, &b, self.budget),
        };
        a.walk(self.budget)?.zip(b.iter()).map(entry).collect()
    }

    pub fn dot(&self, a: &[Value], b: &[Value]) -> Result<Value> {
        let products = self.in_step(Operator::Multiply, &List::new(a.to_vec()), &List::new(b.to_vec()))?;
        products.iter().try_fold(Value::int(0), |sum, product| (self.scalar)(Operator::Add, &sum, product, self.budget))
    }

    /// Times a matrix or a vector.
    fn product(&self, own: &[Vec<Value>], left: &Value, right: &Value) -> Result<Value> {
        let Some(others) = rows(right, self.budget)? else {
            let vector = right.as_list()?.to_vec(self.budget)?;
            let entries = own.iter().map(|row| self.dot(row, &vector)).collect::<Result<Vec<_>>>()?;
            return Ok(if left.shape().or(right.shape()).is_some() {
                Value::compound(Shape::Vector, entries)
            } else {
                Value::list(entries)
            });
        };
        let columns = transposed(&others);
        let row = |row: &Vec<Value>| columns.iter().map(|column| self.dot(row, column)).collect();
        Ok(from_rows(own.iter().map(row).collect::<Result<_>>()?, if left.shape().is_some() { left } else { right }))
    }

    fn power(&self, own: Vec<Vec<Value>>, matrix: &Value, count: usize) -> Result<Value> {
        if own.len() != own[0].len() {
            return Err(matrix.is_not("a square matrix").hint("only a square matrix has powers"));
        }
        let unit_row = |row: usize| (0..own.len()).map(|column| Value::int((row == column).into())).collect();
        let mut power = from_rows((0..own.len()).map(unit_row).collect(), matrix);
        for bit in (0..usize::BITS - count.leading_zeros()).rev() {
            power = self.product(&rows(&power, self.budget)?.unwrap_or_default(), matrix, &power)?;
            if count >> bit & 1 == 1 {
                power = self.product(&own, matrix, &power)?;
            }
        }
        Ok(power)
    }
}

fn scales(compound: &Compound) -> bool {
    matches!(compound.shape, Shape::Vector | Shape::Matrix | Shape::Quantity { .. })
}

/// A time and some minutes give a time, and two times give the minutes between them.
fn later(operator: Operator, time: &Compound, other: &Value) -> Result<Value> {
    let minutes = |time: &Compound| 60 * time.clock()[0] + time.clock()[1];
    let seconds = (time.items.len() > 2).then(|| time.clock()[2]);
    match (operator, &time.shape, other) {
        (Operator::Subtract, _, Value::Compound(earlier)) if matches!(earlier.shape, Shape::Time(_)) => {
            let seconds = 60 * (minutes(time) - minutes(earlier)) + time.clock()[2] - earlier.clock()[2];
            Ok(crate::number::Rational::new(seconds, 60u8).into())
        }
        (Operator::Add | Operator::Subtract, Shape::Time(dial), _) => {
            let more = other.as_small()? % (24 * 60);
            Ok(Value::time(minutes(time) + if operator == Operator::Add { more } else { -more }, seconds, *dial))
        }
        _ => Err(error!("a time can only have minutes added or taken away, or another time taken away")),
    }
}
