//! Numbers the positions of one model, and keeps each as a few 32-bit words.
//!
//! A word is a small whole number, the length of a list whose items follow, or the number of an
//! "atom": any other value. Positions are found by hashing, or, where many positions of whole
//! numbers lie close together, in a grid, which is several times faster.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};
use indexmap::IndexSet;

use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::expr::Value;
use crate::solver::{COORDINATE_LIMIT, Id};

/// Words above this are lists; words below its negative are atoms.
const SMALL: i32 = COORDINATE_LIMIT;
/// A grid is considered each time that this many positions, or half of all, lie outside it.
const REGRID_AT: usize = 128;
const MOST_CELLS: usize = 1 << 25;
/// A depth-first walk spans its whole box long before it fills it.
const CELLS_PER_POSITION: usize = 512;

pub struct Positions {
    width: usize,
    words: Vec<i32>,
    /// Where each position's words start, and where the last one's end.
    starts: Vec<u32>,
    atoms: IndexSet<Value, DefaultHashBuilder>,
    hashed: HashTable<Id>,
    hasher: DefaultHashBuilder,
    grid: Grid,
    regrid_at: usize,
}

#[derive(Default)]
struct Grid {
    /// For each state variable, its least value and its number of values. Empty for no grid.
    axes: Vec<(i32, u32)>,
    /// One more than the position's number, or 0.
    cells: Vec<u32>,
}

impl Grid {
    #[inline]
    fn cell(&self, words: &[i32]) -> Option<usize> {
        if words.len() != self.axes.len() {
            return None;
        }
        // The first variable varies fastest, as it does in a depth-first walk of most rules.
        words.iter().zip(&self.axes).rev().try_fold(0, |cell, (word, (least, size))| {
            let offset = word.wrapping_sub(*least) as u32;
            (offset < *size).then(|| cell * *size as usize + offset as usize)
        })
    }
}

#[inline]
pub fn word(small: i64) -> Option<i32> {
    (small.unsigned_abs() < SMALL as u64).then_some(small as i32)
}

impl Positions {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            words: Vec::new(),
            starts: vec![0],
            hashed: HashTable::new(),
            atoms: IndexSet::default(),
            hasher: DefaultHashBuilder::default(),
            grid: Grid::default(),
            regrid_at: REGRID_AT,
        }
    }

    fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    fn words(&self, position: Id) -> &[i32] {
        words_of(&self.words, &self.starts, position)
    }

    /// A position's state, if it is all small whole numbers.
    #[inline]
    pub fn wholes(&self, position: Id) -> Option<&[i32]> {
        Some(self.words(position)).filter(|words| words.iter().all(|word| word.unsigned_abs() < SMALL as u32))
    }

    pub fn state(&self, position: Id) -> Vec<Value> {
        let mut words = self.words(position).iter();
        (0..self.width).map(|_| self.decode(&mut words)).collect()
    }

    fn decode(&self, words: &mut std::slice::Iter<i32>) -> Value {
        match words.next().copied().unwrap_or(0) {
            list @ SMALL.. => Value::list((0..list - SMALL).map(|_| self.decode(words))),
            atom if atom <= -SMALL => self.atoms[(-SMALL - atom) as usize].clone(),
            small => Value::int(small.into()),
        }
    }

    pub fn encode(&mut self, value: &Value, words: &mut Vec<i32>, budget: &Budget) -> Result<()> {
        match (value.small().and_then(word), value) {
            (Some(word), _) => words.push(word),
            (None, Value::List(list)) => {
                budget.hold(value.bytes())?;
                words.push(SMALL + list.len() as i32);
                list.walk(budget)?.try_for_each(|item| self.encode(&item, words, budget))?;
            }
            _ => {
                let (index, new) = self.atoms.insert_full(value.clone());
                budget.step(5 + value.bytes() / 32)?;
                budget.keep(if new { 32 + value.bytes() } else { 0 })?;
                words.push(-SMALL - index as i32);
            }
        }
        Ok(())
    }

    #[inline]
    pub fn intern(&mut self, words: &[i32], budget: &Budget) -> Result<Id> {
        let Some(cell) = self.grid.cell(words) else { return self.intern_hashed(words, budget) };
        if self.grid.cells[cell] == 0 {
            self.grid.cells[cell] = self.add(words, budget)? + 1;
        }
        Ok(self.grid.cells[cell] - 1)
    }

    #[inline]
    fn add(&mut self, words: &[i32], budget: &Budget) -> Result<Id> {
        budget.position()?;
        budget.keep(10 + 4 * words.len() as u64)?;
        words.iter().for_each(|word| self.words.push(*word));
        self.starts.push(self.words.len() as u32);
        Ok(self.len() as Id - 1)
    }

    fn intern_hashed(&mut self, words: &[i32], budget: &Budget) -> Result<Id> {
        // A large table misses the cache.
        budget.step(if self.hashed.len() > 1 << 17 { 8 } else { 2 })?;
        if let Some(known) =
            self.hashed.find(self.hasher.hash_one(words), |position| self.words(*position).iter().eq(words))
        {
            return Ok(*known);
        }
        let position = self.add(words, budget)?;
        self.file(position);
        if self.hashed.len() >= self.regrid_at {
            self.regrid();
        }
        Ok(position)
    }

    fn file(&mut self, position: Id) {
        let hash = |position: &Id| self.hasher.hash_one(words_of(&self.words, &self.starts, *position));
        match self.grid.cell(words_of(&self.words, &self.starts, position)) {
            Some(cell) => self.grid.cells[cell] = position + 1,
            None => drop(self.hashed.insert_unique(hash(&position), position, hash)),
        }
    }

    fn regrid(&mut self) {
        if let Some(axes) = self.compact_box() {
            self.grid = Grid { cells: vec![0; axes.iter().map(|(_, size)| *size as usize).product()], axes };
            self.hashed = HashTable::new();
            (0..self.len() as Id).for_each(|position| self.file(position));
        }
        self.regrid_at = self.hashed.len() + REGRID_AT.max(self.len() / 2);
    }

    /// The box around all positions, if they are all whole numbers and it is not too empty.
    fn compact_box(&self) -> Option<Vec<(i32, u32)>> {
        let mut bounds = vec![(i32::MAX, i32::MIN); self.width];
        for position in 0..self.len() as Id {
            for ((least, most), word) in bounds.iter_mut().zip(self.wholes(position)?) {
                *least = *word.min(least);
                *most = *word.max(most);
            }
        }
        let axes: Vec<(i32, u32)> = bounds.into_iter().map(|(least, most)| (least, most.abs_diff(least) + 1)).collect();
        let cells = axes.iter().try_fold(1usize, |cells, (_, size)| cells.checked_mul(*size as usize))?;
        (cells <= MOST_CELLS.min(CELLS_PER_POSITION * self.len())).then_some(axes)
    }
}

#[inline]
fn words_of<'a>(words: &'a [i32], starts: &[u32], position: Id) -> &'a [i32] {
    &words[starts[position as usize] as usize..starts[position as usize + 1] as usize]
}
