//! What a sweep works out for each cell, in a few machine words.
//!
//! Costs have 32 bits and a box has fewer than 2^31 cells, so no total overflows.

use super::frame::Frame;
use super::rules::Turn;
use super::standing::Standing;

pub trait Measure: Copy + PartialEq {
    /// For a cell that needs the graph, or from which play can reach one.
    const UNKNOWN: Self;

    fn at_end(turn: Turn, last_move_wins: bool) -> Self;

    /// From the value where each move leads, and its cost. A dead end has no moves.
    fn of_moves(moves: impl Iterator<Item = (Self, i32)>) -> Self;

    fn column(sweeps: &Sweeps) -> &Option<Swept<Self>>;

    fn column_mut(sweeps: &mut Sweeps) -> &mut Option<Swept<Self>>;
}

pub struct Swept<M> {
    pub frame: Frame,
    pub cells: Vec<M>,
}

/// The latest sweep for each measure.
#[derive(Default)]
pub struct Sweeps {
    cheapest: Option<Swept<Cheapest>>,
    dearest: Option<Swept<Dearest>>,
    paths: Option<Swept<Paths>>,
    standings: Option<Swept<Option<Standing>>>,
    grundy: Option<Swept<Grundy>>,
    margins: Option<Swept<Margin>>,
    pub(super) made: usize,
    /// The runs that were looked at in vain.
    pub(super) wasted: usize,
}

macro_rules! kept_in {
    ($field:ident) => {
        fn column(sweeps: &Sweeps) -> &Option<Swept<Self>> {
            &sweeps.$field
        }

        fn column_mut(sweeps: &mut Sweeps) -> &mut Option<Swept<Self>> {
            &mut sweeps.$field
        }
    };
}

/// The least cost of reaching an end, and the ways to pay it.
#[derive(Clone, Copy, PartialEq)]
pub struct Cheapest {
    cost: i64,
    /// It stays at its greatest once it overflows.
    ways: u64,
}

impl Cheapest {
    const NO_END: Self = Self { cost: i64::MAX, ways: 0 };

    pub fn cost(self) -> Option<i64> {
        (self.ways > 0).then_some(self.cost)
    }

    pub fn ways(self) -> Option<i64> {
        self.cost().and(self.ways.try_into().ok())
    }
}

impl Measure for Cheapest {
    const UNKNOWN: Self = Self { cost: 0, ways: 0 };

    fn at_end(_: Turn, _: bool) -> Self {
        Self { cost: 0, ways: 1 }
    }

    #[inline(always)]
    fn of_moves(moves: impl Iterator<Item = (Self, i32)>) -> Self {
        let mut best = Self::NO_END;
        for (rest, cost) in moves {
            if rest.ways == 0 {
                if rest == Self::UNKNOWN {
                    return rest;
                }
                continue;
            }
            let total = rest.cost + i64::from(cost);
            if total < best.cost {
                best = Self { cost: total, ways: rest.ways };
            } else if total == best.cost {
                best.ways = best.ways.saturating_add(rest.ways);
            }
        }
        best
    }

    kept_in!(cheapest);
}

/// The greatest cost of reaching an end.
#[derive(Clone, Copy, PartialEq)]
pub struct Dearest(i64);

impl Dearest {
    const NO_END: Self = Self(i64::MIN);

    pub fn cost(self) -> Option<i64> {
        (self != Self::NO_END).then_some(self.0)
    }
}

impl Measure for Dearest {
    const UNKNOWN: Self = Self(i64::MAX);

    fn at_end(_: Turn, _: bool) -> Self {
        Self(0)
    }

    #[inline(always)]
    fn of_moves(moves: impl Iterator<Item = (Self, i32)>) -> Self {
        let mut best = Self::NO_END;
        for (rest, cost) in moves {
            if rest == Self::UNKNOWN {
                return rest;
            } else if rest != Self::NO_END {
                best.0 = best.0.max(rest.0 + i64::from(cost));
            }
        }
        best
    }

    kept_in!(dearest);
}

/// The number of paths to an end. One that overflows is unknown.
#[derive(Clone, Copy, PartialEq)]
pub struct Paths(pub i64);

impl Measure for Paths {
    const UNKNOWN: Self = Self(i64::MAX);

    fn at_end(_: Turn, _: bool) -> Self {
        Self(1)
    }

    #[inline(always)]
    fn of_moves(moves: impl Iterator<Item = (Self, i32)>) -> Self {
        Self(moves.fold(0, |count, (rest, _)| count.saturating_add(rest.0)))
    }

    kept_in!(paths);
}

impl Measure for Option<Standing> {
    const UNKNOWN: Self = None;

    fn at_end(turn: Turn, last_move_wins: bool) -> Self {
        Some(Standing::at_end(turn, last_move_wins))
    }

    #[inline(always)]
    fn of_moves(moves: impl Iterator<Item = (Self, i32)>) -> Self {
        let mut are_known = true;
        let standing = Standing::before(moves.filter_map(|(reply, _)| {
            are_known &= reply.is_some();
            reply
        }));
        are_known.then_some(standing)
    }

    kept_in!(standings);
}

/// A Grundy value below 128.
#[derive(Clone, Copy, PartialEq)]
pub struct Grundy(pub u8);

impl Measure for Grundy {
    const UNKNOWN: Self = Self(128);

    fn at_end(_: Turn, _: bool) -> Self {
        Self(0)
    }

    #[inline(always)]
    fn of_moves(moves: impl Iterator<Item = (Self, i32)>) -> Self {
        let mut taken = 0u128;
        for (rest, _) in moves {
            if rest == Self::UNKNOWN {
                return rest;
            }
            taken |= 1 << rest.0;
        }
        if taken == 0 { Self::UNKNOWN } else { Self(taken.trailing_ones() as u8) }
    }

    kept_in!(grundy);
}

/// The mover's total less the other player's.
#[derive(Clone, Copy, PartialEq)]
pub struct Margin(pub i64);

impl Measure for Margin {
    const UNKNOWN: Self = Self(i64::MIN);

    fn at_end(_: Turn, _: bool) -> Self {
        Self(0)
    }

    #[inline(always)]
    fn of_moves(moves: impl Iterator<Item = (Self, i32)>) -> Self {
        let mut best = Self::UNKNOWN;
        for (rest, cost) in moves {
            if rest == Self::UNKNOWN {
                return rest;
            }
            best.0 = best.0.max(i64::from(cost) - rest.0);
        }
        best
    }

    kept_in!(margins);
}
