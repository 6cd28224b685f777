//! The items of a comprehension, as they come.

use hashbrown::HashSet;

use super::code::Wanted;
use super::operators::order;
use super::value::Value;
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;

#[derive(Default)]
pub struct Gathering {
    items: Vec<Value>,
    bytes: u64,
    seen: HashSet<Value>,
    /// Whether two items had no order. The function that gets them may know what to do, or else says why not.
    is_mixed: bool,
}

impl Gathering {
    #[inline]
    pub fn push(&mut self, item: Value, budget: &Budget) -> Result<()> {
        self.bytes = self.bytes.saturating_add(item.bytes());
        budget.hold(self.bytes)?;
        self.items.push(item);
        Ok(())
    }

    /// The same, but it may drop any item that is sure not to be wanted.
    pub fn sift(&mut self, item: Value, wanted: Wanted, budget: &Budget) -> Result<()> {
        match (wanted, self.items.last()) {
            (Wanted::Distinct, _) if item.hashes_apart() => {
                budget.step(item.bytes() / 16)?;
                if !self.seen.insert(item.clone()) {
                    return Ok(());
                }
            }
            (Wanted::Extreme(best), Some(last)) if !self.is_mixed => match order(&item, last, budget) {
                Ok(order) if order == best => {
                    self.bytes -= last.bytes();
                    self.items.pop();
                }
                Ok(_) => return Ok(()),
                Err(_) => self.is_mixed = true,
            },
            _ => {}
        }
        self.push(item, budget)
    }

    pub fn into_list(self) -> Value {
        Value::list(self.items)
    }
}
