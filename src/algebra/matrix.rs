//! Gaussian elimination on rows of exact numbers.

use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, undefined};
use crate::number::Number;

/// All are of one length.
pub type Rows = Vec<Vec<Number>>;

pub struct Reduced {
    /// In reduced row echelon form.
    pub rows: Rows,
    /// The column of each row's first entry, for the rows that are not zero.
    pub pivots: Vec<usize>,
    /// The determinant of a square matrix.
    pub determinant: Number,
}

pub fn reduced(mut rows: Rows, budget: &Budget) -> Result<Reduced> {
    let mut pivots = Vec::new();
    let mut determinant = Number::small(1);
    for column in 0..rows.first().map_or(0, Vec::len) {
        let top = pivots.len();
        let Some(found) = (top..rows.len()).find(|row| !rows[*row][column].is_zero()) else {
            determinant = Number::small(0);
            continue;
        };
        budget.step(4 * (rows.len() * rows[0].len()) as u64)?;
        rows.swap(top, found);
        let pivot = rows[top][column].clone();
        determinant = determinant.times(&if found == top { pivot.clone() } else { pivot.negated(budget)? }, budget)?;
        let unit_row = rows[top].iter().map(|entry| entry.over(&pivot, budget)).collect::<Result<Vec<_>>>()?;
        for row in &mut rows {
            let times = row[column].clone();
            for (entry, unit) in row.iter_mut().zip(&unit_row) {
                *entry = entry.minus(&unit.times(&times, budget)?, budget)?;
            }
        }
        rows[top] = unit_row;
        pivots.push(column);
    }
    Ok(Reduced { rows, pivots, determinant })
}

/// Each row has the coefficients of an equation, and then its constant.
pub fn only_solution(rows: Rows, budget: &Budget) -> Result<Vec<Number>> {
    let unknowns = rows.first().map_or(0, |row| row.len() - 1);
    let Reduced { rows, pivots, .. } = reduced(rows, budget)?;
    if pivots.contains(&unknowns) {
        return Err(undefined("these equations have no solution"));
    } else if pivots.len() < unknowns {
        return Err(undefined("these equations have more than one solution"));
    }
    Ok(rows[..unknowns].iter().map(|row| row[unknowns].clone()).collect())
}

/// Of a square matrix.
pub fn inverse(mut rows: Rows, budget: &Budget) -> Result<Rows> {
    let size = rows.len();
    for (index, row) in rows.iter_mut().enumerate() {
        row.extend((0..size).map(|column| Number::small((column == index).into())));
    }
    let Reduced { rows, pivots, .. } = reduced(rows, budget)?;
    if pivots.iter().any(|column| *column >= size) {
        return Err(undefined("this matrix has no inverse"));
    }
    Ok(rows.into_iter().map(|row| row[size..].to_vec()).collect())
}
