//! Stands in for the engine in a browser, where that is a module of its own.

use serde::{Deserialize, Serialize};

use super::engine;
use super::order::{Fault, NamedFont, Order, Proof};
use crate::base::errand::{self, Errand};

pub struct Engine(Option<NamedFont>);

#[derive(Serialize, Deserialize)]
pub struct Typesetting {
    font: Option<NamedFont>,
    order: Order,
}

impl Errand for Typesetting {
    const MODULE: &str = "typesetter";
    type Reply = Result<Proof, Fault>;

    fn run(self) -> Self::Reply {
        engine::Engine::new(self.font).set(&self.order)
    }
}

impl Engine {
    pub fn new(font: Option<NamedFont>) -> Self {
        Self(font)
    }

    pub fn set(&self, order: &Order) -> Result<Proof, Fault> {
        let reply = errand::send(&Typesetting { font: self.0.clone(), order: order.clone() });
        reply.unwrap_or_else(|error| Err(Fault::Source { message: error.message().into(), lines: Vec::new() }))
    }
}
