//! A packet that students answer online: a journal that only grows, and the state that it adds up
//! to. Nothing here marks an answer or reads a clock.

mod attempt;
mod collection;
mod entry;
mod link;
mod orders;
mod rate;
#[cfg(test)]
mod tests;
mod text;

pub use attempt::{Attempt, PartWork};
pub use collection::{Collection, Progress, Terms};
pub use entry::{Act, Address, Entry, Millis, Mode, Release, Window};
pub use orders::{MOST_TRIES, Order};
pub use rate::Rate;
