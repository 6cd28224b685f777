//! Parses a file in two passes. serde_yaml turns `1.10` into a float unless it is asked for a
//! string, so the first pass finds out which nodes are scalars and the second asks for strings.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::base::diagnostic::grouped;

/// Aliases can repeat a node any number of times, so both are counted as they are expanded.
const MOST_NODES: usize = 200_000;
const MOST_BYTES: usize = 20_000_000;

/// A map's keys and values alternate.
pub enum Tree {
    Scalar(String),
    List(Vec<Tree>),
    Map(Vec<Tree>),
}

/// The first pass: the tree, with empty scalars.
pub fn outline(text: &str) -> serde_yaml::Result<Tree> {
    Outline(&Cell::new((0, 0))).deserialize(serde_yaml::Deserializer::from_str(text))
}

/// The second pass.
pub fn fill(tree: &mut Tree, text: &str) -> serde_yaml::Result<()> {
    Fill(tree).deserialize(serde_yaml::Deserializer::from_str(text))
}

/// The first pass, with the nodes and bytes seen so far.
#[derive(Clone, Copy)]
struct Outline<'a>(&'a Cell<(usize, usize)>);

impl Outline<'_> {
    fn count<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        let (nodes, total) = self.0.get();
        self.0.set((nodes + 1, total + bytes));
        if nodes >= MOST_NODES || total + bytes > MOST_BYTES {
            return Err(E::custom(format!(
                "the file expands to more than {} values or {} MB",
                grouped(MOST_NODES),
                MOST_BYTES / 1_000_000
            )));
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Outline<'_> {
    type Value = Tree;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Tree, D::Error> {
        reader.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($method:ident($($kind:ty)?)),*) => {$(
        fn $method<E: de::Error>(self $(, _: $kind)?) -> Result<Tree, E> {
            self.visit_str("")
        }
    )*};
}

impl<'de> Visitor<'de> for Outline<'_> {
    type Value = Tree;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a value that does not start with `!`")
    }

    scalars!(
        visit_unit(),
        visit_none(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_i128(i128),
        visit_u128(u128),
        visit_f64(f64)
    );

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Tree, E> {
        self.count(text.len()).map(|()| Tree::Scalar(String::new()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Tree, A::Error> {
        self.count::<A::Error>(0)?;
        std::iter::from_fn(|| list.next_element_seed(self).transpose()).collect::<Result<_, _>>().map(Tree::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Tree, A::Error> {
        self.count::<A::Error>(0)?;
        let mut halves = Vec::new();
        while let Some((key, value)) = map.next_entry_seed(self, self)? {
            halves.extend([key, value]);
        }
        Ok(Tree::Map(halves))
    }
}

/// The second pass, which fills in the scalars' text.
struct Fill<'a>(&'a mut Tree);

impl<'de> DeserializeSeed<'de> for Fill<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        match self.0 {
            Tree::Scalar(text) => serde::Deserialize::deserialize(reader).map(|typed| *text = typed),
            Tree::List(children) | Tree::Map(children) => reader.deserialize_any(Children(children)),
        }
    }
}

struct Children<'a>(&'a mut [Tree]);

impl<'de> Visitor<'de> for Children<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list or a map")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        self.0.iter_mut().try_for_each(|item| list.next_element_seed(Fill(item)).map(drop))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        self.0
            .as_chunks_mut()
            .0
            .iter_mut()
            .try_for_each(|[key, value]| map.next_entry_seed(Fill(key), Fill(value)).map(drop))
    }
}
