//! Stands in for the engine in a build without the feature `pdf`.

use super::order::{Fault, NamedFont, Order, Proof};

pub struct Engine;

impl Engine {
    pub fn new(_: Option<NamedFont>) -> Self {
        Self
    }

    pub fn set(&self, _: &Order) -> Result<Proof, Fault> {
        Err(Fault::Absent)
    }
}
