//! Models: rules written as expressions. This is the only bridge from expressions to the solvers.

mod advice;
mod cycle;
mod fast;
mod labels;
mod lattice;
mod play;
mod positions;
mod questions;
mod rules;

pub use questions::{Models, questions};
pub use rules::{Model, shape};
