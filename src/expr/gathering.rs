//! The items of a comprehension, as they come.

use super::library;
use super::value::Value;
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;

/// Items are sifted once this many have come, or half as many as were kept last time.
const FEWEST_TO_SIFT: usize = 10_000;

#[derive(Default)]
pub struct Gathering {
    items: Vec<Value>,
    bytes: u64,
    /// How many the last sifting kept.
    kept: usize,
}

impl Gathering {
    #[inline]
    pub fn push(&mut self, item: Value, budget: &Budget) -> Result<()> {
        self.bytes = self.bytes.saturating_add(item.bytes());
        budget.hold(self.bytes)?;
        self.items.push(item);
        Ok(())
    }

    /// Now and then, drops the items that `set`, `unique`, `min` or `max` would drop in the end.
    pub fn sift(&mut self, function: &str, budget: &Budget) -> Result<()> {
        if self.items.len() - self.kept < FEWEST_TO_SIFT.max(self.kept / 2) {
            return Ok(());
        }
        let Some(function) = library::function(function) else { return Ok(()) };
        let kept = function.call(&[Value::list(std::mem::take(&mut self.items))], budget)?;
        self.bytes = kept.bytes();
        self.items = match function.name() {
            "min" | "max" => vec![kept],
            _ => kept.as_list()?.iter().collect(),
        };
        self.kept = self.items.len();
        Ok(())
    }

    pub fn into_list(self) -> Value {
        Value::list(self.items)
    }
}
