//! A box of whole-number states, laid out so that moves lead to earlier cells.

use crate::number::Progression;

/// The coordinates that a move raises and those that it lowers, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bearing {
    pub up: u32,
    pub down: u32,
}

/// The least and the greatest value of each coordinate.
pub type Bounds = Vec<[i64; 2]>;

pub fn volume(bounds: &[[i64; 2]]) -> u64 {
    bounds.iter().fold(1, |cells, [low, high]| cells.saturating_mul(high.abs_diff(*low).saturating_add(1)))
}

#[derive(Clone, Copy)]
struct Axis {
    low: i64,
    high: i64,
    /// How much further on the cell lies when the coordinate is 1 more. It is negative if moves raise it.
    stride: i64,
}

impl Axis {
    fn first(self) -> i64 {
        if self.stride > 0 { self.low } else { self.high }
    }

    fn size(self) -> usize {
        (self.high - self.low) as usize + 1
    }
}

pub struct Frame {
    axes: Vec<Axis>,
    /// The coordinates, from the one that changes along a row to the one that changes least often.
    order: Vec<usize>,
    pub cells: usize,
}

impl Frame {
    /// A frame whose rows run along the coordinate `inner`, if the moves allow that.
    pub fn new(bounds: &[[i64; 2]], bearings: &[Bearing], inner: usize) -> Option<Self> {
        let mut others = Vec::from_iter((0..bounds.len()).filter(|coordinate| *coordinate != inner));
        let mut unsettled = bearings.to_vec();
        let mut nesting = Vec::new();
        while !others.is_empty() {
            let next = others.iter().position(|coordinate| direction(&unsettled, *coordinate).is_some())?;
            let coordinate = others.remove(next);
            nesting.push((coordinate, direction(&unsettled, coordinate)?));
            unsettled.retain(|bearing| (bearing.up | bearing.down) >> coordinate & 1 == 0);
        }
        nesting.push((inner, direction(&unsettled, inner)?));
        if unsettled.contains(&Bearing { up: 0, down: 0 }) {
            return None;
        }
        let mut axes = Vec::from_iter(bounds.iter().map(|&[low, high]| Axis { low, high, stride: 0 }));
        let mut cells = 1;
        for &(coordinate, sign) in nesting.iter().rev() {
            axes[coordinate].stride = sign * cells as i64;
            cells *= axes[coordinate].size();
        }
        Some(Self { axes, order: nesting.iter().rev().map(|(coordinate, _)| *coordinate).collect(), cells })
    }

    pub fn width(&self) -> usize {
        self.axes.len()
    }

    pub fn row_length(&self) -> usize {
        self.axes[self.order[0]].size()
    }

    pub fn cell(&self, state: impl Iterator<Item = i64>) -> Option<usize> {
        let mut cell = 0;
        for (axis, value) in self.axes.iter().zip(state) {
            if value < axis.low || value > axis.high {
                return None;
            }
            cell += (value - axis.first()) * axis.stride;
        }
        Some(cell as usize)
    }

    /// The states from a cell on along its row.
    pub fn states_from(&self, mut cell: usize, states: &mut Vec<Progression>) {
        states.clear();
        states.resize(self.width(), Progression::default());
        for &coordinate in &self.order {
            let axis = self.axes[coordinate];
            states[coordinate].first = axis.first() + axis.stride.signum() * (cell % axis.size()) as i64;
            cell /= axis.size();
        }
        states[self.order[0]].step = self.axes[self.order[0]].stride.signum();
    }

    /// The cells of some states, if the first is inside. `length` is cut to those that are as it is.
    #[inline]
    pub fn cells_of(&self, states: &[Progression], length: &mut usize) -> Option<Progression> {
        let mut cells = Progression::constant(0);
        for (axis, values) in self.axes.iter().zip(states) {
            if !values.is_within(axis.low, axis.high, length) {
                return None;
            }
            cells = cells.plus(values.minus(Progression::constant(axis.first()))?.times(axis.stride)?)?;
        }
        Some(cells)
    }
}

/// Which way to go along a coordinate, if the moves do not take it both ways.
fn direction(bearings: &[Bearing], coordinate: usize) -> Option<i64> {
    let rises = bearings.iter().any(|bearing| bearing.up >> coordinate & 1 == 1);
    let falls = bearings.iter().any(|bearing| bearing.down >> coordinate & 1 == 1);
    match (rises, falls) {
        (true, true) => None,
        (true, false) => Some(-1),
        (false, _) => Some(1),
    }
}
