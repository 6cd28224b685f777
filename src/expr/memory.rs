//! What one `let` remembers of its values.

use hashbrown::HashMap;

use super::value::{List, Value};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;

/// It is not judged idle with fewer values than this.
const FEWEST_VALUES: usize = 5_000;

#[derive(Default)]
pub struct Memory {
    /// Its value by arguments; `None` while that is being worked out.
    values: HashMap<Vec<Value>, Option<Value>>,
    recalled: usize,
}

impl Memory {
    /// A value that takes more steps than this is remembered whatever happens.
    pub const CHEAP: u64 = 10_000;

    #[inline]
    pub fn recall(&mut self, arguments: &[Value]) -> Option<&Option<Value>> {
        let known = self.values.get(arguments);
        self.recalled += usize::from(known.is_some());
        known
    }

    /// Whether it holds many values that are seldom wanted again.
    pub fn is_idle(&self) -> bool {
        self.values.len() >= FEWEST_VALUES && self.recalled < 4 * self.values.len()
    }

    /// Notes that a value is being worked out.
    pub fn open(&mut self, arguments: &[Value], budget: &Budget) -> Result<()> {
        budget.step(20)?;
        budget.keep(arguments.iter().map(held_bytes).sum::<u64>() + 120)?;
        self.values.insert(arguments.to_vec(), None);
        Ok(())
    }

    /// Keeps that value, or forgets the attempt if it failed.
    pub fn close(&mut self, arguments: &[Value], value: Option<&Value>, budget: &Budget) -> Result<()> {
        match (value, self.values.get_mut(arguments)) {
            (Some(value), Some(slot)) => {
                *slot = Some(value.clone());
                budget.keep(held_bytes(value))
            }
            _ => {
                self.values.remove(arguments);
                Ok(())
            }
        }
    }
}

/// The memory that remembering a value keeps in use.
fn held_bytes(value: &Value) -> u64 {
    match value {
        Value::List(list) if !matches!(**list, List::Stored { .. }) => 16,
        _ => value.bytes(),
    }
}
