//! The values that expressions have, with their order and their size.

pub(super) mod cases;
mod compound;
mod leaves;
mod list;
mod listing;
mod pattern;
mod person;
mod shape;

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use listing::{Listing, Scheme};
pub use pattern::Pattern;
pub use person::Person;
pub use shape::{Dial, MOST_NUMERAL_PLACES, Shape};

use crate::algebra::{Formula, Intervals, Relation};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind, Result, error, shortened, undefined};
use crate::number::{Number, Rational};

/// Two words wide; small integers and booleans touch no heap.
#[derive(Clone, Debug)]
pub enum Value {
    Number(Number),
    Bool(bool),
    Text(Arc<String>),
    List(Arc<List>),
    /// Its members ascend, without repeats. Only a set of formulas may keep another order.
    Set(Arc<List>),
    Intervals(Arc<Intervals>),
    Pattern(Arc<Pattern>),
    Position(Arc<Position>),
    Person(&'static Person),
    /// One that an author works out has a variable. One that a student typed may be only `2/4`.
    Formula(Formula),
    Relation(Arc<Relation>),
    Compound(Arc<Compound>),
}

#[derive(Debug)]
pub struct Compound {
    pub shape: Shape,
    pub items: Arc<List>,
}

/// A list may be a range of whole numbers, or a long listing of arrangements, that was never written out.
#[derive(Debug)]
pub enum List {
    Stored {
        items: Vec<Value>,
        bytes: u64,
        depth: u32,
        /// Whether its items are known to be all the permutations of a group.
        is_group: bool,
    },
    Range {
        first: Rational,
        len: usize,
    },
    Arranged(Box<Arrangements>),
}

/// A listing, and the items that it picks from. Those of a sum are the numbers from 1 to its total.
#[derive(Debug)]
pub struct Arrangements {
    pub listing: Listing,
    pub from: Arc<List>,
}

/// A model's name and the names of its state.
#[derive(Debug)]
pub struct ModelShape {
    pub index: usize,
    pub name: String,
    pub fields: Vec<String>,
}

#[derive(Debug)]
pub struct Position {
    pub shape: Arc<ModelShape>,
    pub state: List,
}

/// Longer ranges print as `first..last`, and are never written out.
pub const LONGEST_RANGE: usize = 100;

/// Printing, comparing and dropping a value all recurse into it.
const DEEPEST: u32 = 64;

impl Value {
    pub const fn int(value: i64) -> Self {
        Self::Number(Number::small(value))
    }

    pub fn count(count: usize) -> Self {
        Self::int(count as i64)
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(Arc::new(text.into()))
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(Arc::new(List::new(items.into_iter().collect())))
    }

    pub fn set(mut members: Vec<Self>) -> Self {
        members.sort();
        members.dedup();
        Self::Set(Arc::new(List::new(members)))
    }

    pub fn position(shape: &Arc<ModelShape>, state: Vec<Self>) -> Self {
        Self::Position(Arc::new(Position { shape: shape.clone(), state: List::new(state) }))
    }

    #[inline]
    pub fn small(&self) -> Option<i64> {
        if let Self::Number(Number::Rational(Rational::Small(small))) = self { Some(*small) } else { None }
    }

    pub fn rational(&self) -> Option<&Rational> {
        if let Self::Number(number) = self { number.rational() } else { None }
    }

    /// The values directly inside this one.
    fn inside(&self) -> Option<&List> {
        match self {
            Self::List(list) | Self::Set(list) => Some(list),
            Self::Position(position) => Some(&position.state),
            Self::Compound(compound) => Some(&compound.items),
            _ => None,
        }
    }

    /// About how much memory it takes, as if nothing in it were shared.
    #[inline]
    pub fn bytes(&self) -> u64 {
        let heap = match self {
            Self::Number(Number::Rational(Rational::Small(_))) | Self::Bool(_) | Self::Person(_) => 0,
            Self::Number(number) => number.heap_bytes(),
            Self::Text(text) => text.len() as u64,
            Self::Intervals(intervals) => 64 * intervals.pieces().len() as u64,
            Self::Pattern(pattern) => 8 * pattern.members().len() as u64,
            Self::List(list) | Self::Set(list) => list.bytes(),
            Self::Position(position) => position.state.bytes(),
            Self::Formula(formula) => 100 * formula.size() as u64,
            Self::Relation(relation) => 100 * (relation.left.size() + relation.right.size()) as u64,
            Self::Compound(compound) => compound.items.bytes(),
        };
        heap.saturating_add(16)
    }

    #[inline]
    fn depth(&self) -> u32 {
        self.inside().map_or(0, List::depth)
    }

    /// Pays for a value that was just made, and checks its size. A range costs nothing until
    /// something walks it.
    #[inline]
    pub fn charged(self, budget: &Budget) -> Result<Self> {
        if let Some(items) = self.inside().and_then(List::stored) {
            budget.step(4 + items.len() as u64)?;
            budget.hold(self.bytes())?;
            if self.depth() > DEEPEST {
                let message = format!("lists are nested more than {DEEPEST} deep");
                return Err(Diagnostic::new(Kind::Budget, message)
                    .hint("join lists with `+` instead of putting one inside another"));
            }
        }
        Ok(self)
    }

    /// The kind of value, with its article.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Number(_) => "a number",
            Self::Bool(_) => "a truth value",
            Self::Text(_) => "text",
            Self::List(_) => "a list",
            Self::Set(_) => "a set",
            Self::Intervals(_) => "an interval",
            Self::Pattern(_) => "a pattern",
            Self::Position(_) => "a position",
            Self::Person(_) => "a person",
            Self::Formula(_) => "a formula",
            Self::Relation(_) => "an equation or inequality",
            Self::Compound(compound) => compound.shape.names().1,
        }
    }

    /// The value as a message shows it.
    pub fn brief(&self) -> String {
        shortened(&self.to_string(), 70)
    }

    #[cold]
    pub fn is_not(&self, wanted: &str) -> Diagnostic {
        error!("expected {wanted}, but this is {}: {}", self.kind(), self.brief())
    }

    #[inline]
    pub fn as_bool(&self) -> Result<bool> {
        match self {
            Self::Bool(truth) => Ok(*truth),
            Self::Relation(_) => Err(error!("`{}` is true for some values of its letters and not for others", self.brief())
                .hint("a student could not write an `if` on a variable: put the closed formula in `answer`, and this in `check`; `equivalent(f, g)` compares formulas")),
            _ => Err(self.is_not("true or false").hint("write a comparison, such as `n > 0`")),
        }
    }

    #[inline]
    pub fn as_number(&self) -> Result<&Number> {
        match self {
            Self::Number(complex @ Number::Complex(_)) => complex.on_the_line(),
            _ => self.as_complex(),
        }
    }

    /// Any number, real or not.
    #[inline]
    pub fn as_complex(&self) -> Result<&Number> {
        match self {
            Self::Number(number) => Ok(number),
            Self::Bool(_) => Err(self.is_not("a number").hint("to count it, write `1 if condition else 0`")),
            Self::Text(text) if ["e", "i"].contains(&text.as_str()) || text.contains(['(', '*', '^']) => Err(self
                .is_not("a number")
                .hint("in a pool's list, `e`, `i` and `sin(1)` are words; for numbers, put the whole list in quotes")),
            _ => Err(self.is_not("a number")),
        }
    }

    #[inline]
    pub fn as_rational(&self) -> Result<&Rational> {
        self.as_number()?
            .rational()
            .ok_or_else(|| error!("expected a whole number or a fraction, but this is {}", self.brief()))
    }

    pub fn as_integer(&self) -> Result<&Rational> {
        self.as_number()?.rational().filter(|rational| rational.is_integer()).ok_or_else(|| {
            undefined(format!("expected a whole number, but this is {}", self.brief()))
                .hint("`//` divides and rounds down")
        })
    }

    #[inline]
    pub fn as_small(&self) -> Result<i64> {
        match self.small() {
            Some(small) => Ok(small),
            None => Err(self.as_integer().map_or_else(
                |error| error,
                |_| {
                    Diagnostic::new(Kind::Budget, format!("{} is too large here", self.brief()))
                        .hint("use smaller numbers")
                },
            )),
        }
    }

    pub fn as_count(&self) -> Result<usize> {
        let small = self.as_small()?;
        if small < 0 {
            return Err(undefined(format!("expected 0 or more, but this is {small}")));
        }
        // A browser counts with 32 bits.
        let too_large = || Diagnostic::new(Kind::Budget, format!("{small} is too large a count for a browser"));
        usize::try_from(small).map_err(|_| too_large().hint("use smaller numbers"))
    }

    /// The items of a list or a compound value, or the members of a set in ascending order.
    #[inline]
    pub fn items(&self) -> Option<&Arc<List>> {
        match self {
            Self::List(list) | Self::Set(list) => Some(list),
            Self::Compound(compound) => Some(&compound.items),
            _ => None,
        }
    }

    #[inline]
    pub fn as_list(&self) -> Result<&Arc<List>> {
        self.items().ok_or_else(|| self.is_not("a list"))
    }

    fn rank(&self) -> u8 {
        match self {
            Self::Number(_) => 0,
            Self::Bool(_) => 1,
            Self::Text(_) => 2,
            Self::List(_) => 3,
            Self::Set(_) => 4,
            Self::Intervals(_) => 5,
            Self::Pattern(_) => 6,
            Self::Position(_) => 7,
            Self::Person(_) => 8,
            Self::Formula(_) => 9,
            Self::Relation(_) => 10,
            Self::Compound(_) => 11,
        }
    }
}

impl From<Number> for Value {
    #[inline]
    fn from(number: Number) -> Self {
        Self::Number(number)
    }
}

impl From<Rational> for Value {
    #[inline]
    fn from(rational: Rational) -> Self {
        Self::Number(rational.into())
    }
}

/// A total order: by kind, then by value, with lists in dictionary order.
impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if let (Some(a), Some(b)) = (self.small(), other.small()) {
            return a.cmp(&b);
        }
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a.cmp(b),
            (Self::Bool(a), Self::Bool(b)) => a.cmp(b),
            (Self::Text(a), Self::Text(b)) => a.cmp(b),
            (Self::List(a), Self::List(b)) | (Self::Set(a), Self::Set(b)) => a.compare(b),
            (Self::Intervals(a), Self::Intervals(b)) => a.cmp(b),
            (Self::Pattern(a), Self::Pattern(b)) => a.rule().cmp(&b.rule()),
            (Self::Position(a), Self::Position(b)) => {
                a.shape.index.cmp(&b.shape.index).then_with(|| a.state.compare(&b.state))
            }
            (Self::Person(a), Self::Person(b)) => a.name.cmp(b.name),
            (Self::Formula(a), Self::Formula(b)) => a.cmp(b),
            (Self::Relation(a), Self::Relation(b)) => a.cmp(b),
            (Self::Compound(a), Self::Compound(b)) => a.compare(b),
            _ => self.rank().cmp(&other.rank()),
        }
    }
}

impl PartialOrd for Value {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Value {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Value {}

impl Hash for Value {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self.small() {
            Some(small) => hasher.write_i64(small),
            None => self.hash_large(hasher),
        }
    }
}

impl Value {
    /// Whether its hash tells it from other values, as an irrational's or a formula's does not.
    pub fn hashes_apart(&self) -> bool {
        match self {
            Self::Number(number) => number.rational().is_some(),
            Self::Bool(_) | Self::Text(_) | Self::Person(_) => true,
            Self::Compound(_) => false,
            _ => match self.inside() {
                Some(List::Stored { items, .. }) => items.iter().all(Self::hashes_apart),
                Some(List::Range { .. }) => true,
                Some(List::Arranged(arranged)) => Self::List(arranged.from.clone()).hashes_apart(),
                None => false,
            },
        }
    }

    #[inline(never)]
    fn hash_large<H: Hasher>(&self, hasher: &mut H) {
        match self {
            Self::Number(Number::Rational(rational)) => rational.hash(hasher),
            Self::Bool(truth) => truth.hash(hasher),
            Self::Text(text) => text.hash(hasher),
            Self::Person(person) => person.name.hash(hasher),
            Self::Compound(_) => {}
            // Irrationals that are equal may be written differently, so they all hash alike.
            _ => self.inside().into_iter().flat_map(|list| list.iter().take(1024)).for_each(|item| item.hash(hasher)),
        }
    }
}
