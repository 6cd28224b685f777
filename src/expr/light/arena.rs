//! Light values, and the arena that holds the items of their lists.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::expr::value::{List, Value};

/// More than this, in constants or made for one arrangement, is left to the general evaluator.
const MOST_ITEMS: usize = 1 << 18;
/// Nothing that is exported may be nested as deeply as a value's limit.
const DEEPEST: u32 = 8;

#[derive(Clone, Copy)]
pub enum Item {
    Int(i64),
    Bool(bool),
    /// Its place among the arena's texts.
    Text(u32),
    List(Span),
    /// Its members ascend, without repeats.
    Set(Span),
}

/// Some items side by side in the arena.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: u32,
    pub len: u32,
}

impl Span {
    #[inline]
    pub fn places(self) -> std::ops::Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

impl Item {
    #[inline]
    pub fn int(self) -> Option<i64> {
        if let Self::Int(int) = self { Some(int) } else { None }
    }

    #[inline]
    pub fn truth(self) -> Option<bool> {
        if let Self::Bool(truth) = self { Some(truth) } else { None }
    }

    #[inline]
    pub fn span(self) -> Option<Span> {
        if let Self::List(span) | Self::Set(span) = self { Some(span) } else { None }
    }

    /// Kinds are in the same order as those of a [`Value`].
    fn rank(self) -> u8 {
        match self {
            Self::Int(_) => 0,
            Self::Bool(_) => 1,
            Self::Text(_) => 2,
            Self::List(_) => 3,
            Self::Set(_) => 4,
        }
    }
}

#[derive(Default)]
pub struct Arena {
    pub items: Vec<Item>,
    texts: Vec<Arc<String>>,
    /// The work done for this arrangement, in operations on single items.
    pub work: u64,
}

impl Arena {
    #[inline]
    pub fn get(&self, span: Span) -> &[Item] {
        &self.items[span.places()]
    }

    /// The items that were added since the arena had `start` of them.
    #[inline]
    pub fn since(&mut self, start: usize) -> Option<Span> {
        let len = self.items.len() - start;
        self.work += len as u64 / 4;
        (self.items.len() <= MOST_ITEMS).then_some(Span { start: start as u32, len: len as u32 })
    }

    #[inline]
    pub fn add(&mut self, items: &[Item]) -> Option<Span> {
        let start = self.items.len();
        self.items.extend_from_slice(items);
        self.since(start)
    }

    /// A copy of some spans, one after another.
    #[inline]
    pub fn join(&mut self, spans: &[Span]) -> Option<Span> {
        let start = self.items.len();
        for span in spans {
            if self.items.len() > MOST_ITEMS {
                return None;
            }
            self.items.extend_from_within(span.places());
        }
        self.since(start)
    }

    pub fn import(&mut self, value: &Value) -> Option<Item> {
        let mut all = |list: &List| {
            if list.len() > MOST_ITEMS || matches!(list, List::Arranged(_)) {
                return None;
            }
            let items = list.iter().map(|item| self.import(&item)).collect::<Option<Vec<_>>>()?;
            self.add(&items)
        };
        match value {
            Value::Bool(truth) => Some(Item::Bool(*truth)),
            Value::List(list) => all(list).map(Item::List),
            Value::Set(members) => all(members).map(Item::Set),
            Value::Text(text) => {
                self.texts.push(text.clone());
                Some(Item::Text(self.texts.len() as u32 - 1))
            }
            _ => value.small().map(Item::Int),
        }
    }

    pub fn export(&mut self, item: Item, depth: u32) -> Option<Value> {
        let mut all = |span: Span| {
            self.work += 8 + 2 * u64::from(span.len);
            if depth >= DEEPEST || self.work > 4 * MOST_ITEMS as u64 {
                return None;
            }
            let mut items = Vec::with_capacity(span.len as usize);
            for place in span.places() {
                items.push(self.export(self.items[place], depth + 1)?);
            }
            Some(Arc::new(List::new(items)))
        };
        match item {
            Item::Int(int) => Some(Value::int(int)),
            Item::Bool(truth) => Some(Value::Bool(truth)),
            Item::List(span) => all(span).map(Value::List),
            Item::Set(span) => all(span).map(Value::Set),
            Item::Text(place) => Some(Value::Text(self.texts[place as usize].clone())),
        }
    }

    /// The total order of values.
    #[inline]
    pub fn compare(&self, a: Item, b: Item) -> Ordering {
        match (a, b) {
            (Item::Int(a), Item::Int(b)) => a.cmp(&b),
            _ => self.compare_others(a, b),
        }
    }

    fn compare_others(&self, a: Item, b: Item) -> Ordering {
        match (a, b) {
            (Item::Bool(a), Item::Bool(b)) => a.cmp(&b),
            (Item::Text(a), Item::Text(b)) if a == b => Ordering::Equal,
            (Item::Text(a), Item::Text(b)) => self.texts[a as usize].cmp(&self.texts[b as usize]),
            (Item::List(a), Item::List(b)) | (Item::Set(a), Item::Set(b)) => {
                let mut orders = self.get(a).iter().zip(self.get(b)).map(|(a, b)| self.compare(*a, *b));
                orders.find(|order| order.is_ne()).unwrap_or(a.len.cmp(&b.len))
            }
            _ => a.rank().cmp(&b.rank()),
        }
    }

    /// The order of two numbers, texts or lists.
    #[inline]
    pub fn order(&self, a: Item, b: Item) -> Option<Ordering> {
        match (a, b) {
            (Item::Int(_), Item::Int(_)) | (Item::Text(_), Item::Text(_)) | (Item::List(_), Item::List(_)) => {
                Some(self.compare(a, b))
            }
            _ => None,
        }
    }

    /// The places in a span of the items that equal one.
    #[inline]
    pub fn matches(&self, span: Span, wanted: Item) -> impl Iterator<Item = usize> {
        self.get(span)
            .iter()
            .enumerate()
            .filter(move |(_, item)| self.compare(**item, wanted).is_eq())
            .map(|(at, _)| at)
    }
}
