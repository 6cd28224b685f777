//! Remembers what a template wrote. Most texts use only some of a draw's values, so many draws
//! share them.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashMap;

use crate::base::document::Document;
use crate::expr::Value;
use crate::number::Decimal;
use crate::text::pieces::Piece;

/// Values that take more than this are unlikely to come again.
const LARGEST_VALUE: u64 = 1_000;
/// About how much text and how many values one template keeps, in bytes.
const ROOM: u64 = 500_000;

/// All that a template's output depends on.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Inputs(Vec<(String, Value)>, Decimal);

impl Inputs {
    /// `None` unless any values that equal these are sure to print as these do.
    pub fn of(values: &[(&str, Piece)], decimal: Decimal) -> Option<Self> {
        let named = |(name, piece): &(&str, Piece)| match piece {
            Piece::Value(value) if value.bytes() <= LARGEST_VALUE && has_one_spelling(value) => {
                Some((name.to_string(), value.clone()))
            }
            _ => None,
        };
        Some(Self(values.iter().map(named).collect::<Option<_>>()?, decimal))
    }
}

fn has_one_spelling(value: &Value) -> bool {
    match value {
        Value::Number(number) => {
            number.rational().is_some_and(|number| number.is_integer() && number.printed_places().is_none())
        }
        Value::Bool(_) | Value::Text(_) | Value::Person(_) => true,
        Value::List(list) => list.iter().all(|item| has_one_spelling(&item)),
        Value::Set(_) | Value::Intervals(_) | Value::Pattern(_) | Value::Position(_) => false,
        Value::Formula(_) | Value::Relation(_) | Value::Compound(_) => false,
    }
}

#[derive(Debug, Default)]
pub struct Remembered(Mutex<Kept>);

#[derive(Debug, Default)]
struct Kept {
    documents: HashMap<Inputs, Document>,
    bytes: u64,
}

impl Remembered {
    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn recall(&self, inputs: &Inputs) -> Option<Document> {
        self.kept().documents.get(inputs).cloned()
    }

    pub fn keep(&self, inputs: Inputs, document: &Document) {
        let mut kept = self.kept();
        if kept.bytes < ROOM {
            kept.bytes += document.plain().len() as u64 + inputs.0.iter().map(|(_, value)| value.bytes()).sum::<u64>();
            kept.documents.insert(inputs, document.clone());
        }
    }
}
