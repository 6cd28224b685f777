//! The options of a multiple-choice question: making them, and trying to guess among them.

mod candidates;
mod guesses;
mod hand;
mod links;
mod looks;
mod maker;
mod neighbours;
mod ranks;
mod siblings;
mod slips;
mod variants;

pub use guesses::Guessing;
pub use maker::{OptionMaker, own_options};
