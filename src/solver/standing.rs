//! Who wins a game of two players, with best play.

use super::rules::Turn;

/// How a position stands for the player about to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Win,
    Loss,
    /// Best play stops in a draw, or never stops.
    Draw,
    /// Best play can reach a dead end, of which the rules say nothing.
    Stuck,
}

impl Standing {
    pub(super) fn at_end(turn: Turn, last_move_wins: bool) -> Self {
        match turn {
            Turn::Drawn => Self::Draw,
            _ if last_move_wins => Self::Loss,
            _ => Self::Win,
        }
    }

    /// From how the other player stands after each move.
    #[inline(always)]
    pub(super) fn before(replies: impl Iterator<Item = Self>) -> Self {
        replies.map(Self::reversed).max_by_key(|standing| standing.rank()).unwrap_or(Self::Stuck)
    }

    /// The same for the other player.
    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            other => other,
        }
    }

    /// A move that gets stuck might win, so only a sure win outranks it.
    fn rank(self) -> u8 {
        match self {
            Self::Loss => 0,
            Self::Draw => 1,
            Self::Stuck => 2,
            Self::Win => 3,
        }
    }
}
