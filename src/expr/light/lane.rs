//! Takes arrangements through a loop's lowered body, one at a time.

use super::arena::{Item, Span};
use super::lowering::Lowering;
use super::run::Run;
use super::term::Body;
use crate::expr::code::{Code, Step};
use crate::expr::machine::Machine;
use crate::expr::value::{Arrangements, Listing, Value};

pub struct Lane<'l> {
    listing: &'l Listing,
    /// What the listing picks from.
    choices: Span,
    names: usize,
    body: Body,
    run: Run,
    /// How many items of the arena belong to constants.
    constants: usize,
}

impl<'l> Lane<'l> {
    /// For `for names in arrangements`, followed by `steps`, on the machine's current frame.
    pub fn new(
        arrangements: &'l Arrangements,
        names: usize,
        steps: &[Step],
        item: &Code,
        machine: &mut Machine,
    ) -> Option<Self> {
        let mut run = Run::default();
        let choices = run.arena.import(&Value::List(arrangements.from.clone()))?.span()?;
        let body = Lowering::new(machine, &mut run.arena, names).body(steps, item)?;
        Some(Self { listing: &arrangements.listing, choices, names, body, constants: run.arena.items.len(), run })
    }

    /// Adds to `given` all that the loop gives for one arrangement.
    pub fn give(&mut self, index: usize, given: &mut Vec<Value>) -> Option<()> {
        let arena = &mut self.run.arena;
        arena.items.truncate(self.constants);
        arena.work = self.listing.size as u64;
        self.listing.pick(index, &mut |pick| arena.items.push(arena.items[self.choices.start as usize + pick]));
        let arrangement = Item::List(arena.since(self.constants)?);
        self.run.arrangement(arrangement, self.names, &self.body)?;
        for item in &self.run.pending {
            given.push(self.run.arena.export(*item, 0)?);
        }
        Some(())
    }

    /// What the last arrangement took. Each operation is about half as long as the general evaluator's.
    pub fn steps(&self) -> u64 {
        1 + self.run.arena.work / 2
    }
}
