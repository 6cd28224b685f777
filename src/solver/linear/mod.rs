//! Exact solutions of large sparse systems of whole numbers, by Dixon's p-adic lifting.
//!
//! The matrix is factored once modulo a prime. Each round then gives one more digit of every unknown in that
//! base, in machine words, and the fractions are recovered from the digits at the end.
//!
//! The diagonal must serve as pivots in any order, as it does for chance that is sure to end.

mod factors;
mod lifting;
mod prime;
mod recovery;
mod system;

pub use recovery::{Solution, solve, solve_for_sums};
pub use system::{Row, common_denominator, scaled, steps_to_multiply};
