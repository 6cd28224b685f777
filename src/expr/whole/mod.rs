//! A fast lane for expressions over small whole numbers, which is what most rules are.
//!
//! Once a draw's params are known, an expression is lowered to a tree over `i64` locals with all
//! that is constant folded in. Evaluation gives `None` as soon as anything is not a machine word,
//! and the caller then asks the general evaluator, so the two can never disagree.

mod along;
mod lowering;
mod tree;

pub use lowering::Lowering;
pub use tree::{Test, Whole, Wholes};
