//! Loads a file in two passes. serde_yaml turns `1.10` into a float unless it is asked for a
//! string, so the first pass finds out which nodes are scalars and the second asks for strings.

use std::cell::Cell;
use std::fmt;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::locate::spot;
use super::{Node, Scalar, traps};
use crate::base::diagnostic::{Result, Source, error, grouped};

/// Aliases can repeat a node any number of times, so both are counted as they are expanded.
const MOST_NODES: usize = 200_000;
const MOST_BYTES: usize = 20_000_000;

pub fn load(source: &Arc<Source>) -> Result<Node> {
    traps::check_depth(source)?;
    let reader = || serde_yaml::Deserializer::from_str(&source.text);
    let mut tree =
        Shape(&Cell::new((0, 0))).deserialize(reader()).map_err(|error| traps::syntax_error(source, &error))?;
    if matches!(tree, Tree::Scalar(_))
        && source.text.lines().all(|line| line.trim().is_empty() || line.trim().starts_with(['#', '-']))
    {
        return Err(error!("{} is empty", source.name).terminal_hint("`setwright new` starts a problem or a sheet"));
    }
    Fill(&mut tree).deserialize(reader()).map_err(|error| traps::syntax_error(source, &error))?;
    node(tree, source, &mut Vec::new())
}

pub(super) fn parses(text: &str) -> bool {
    Shape(&Cell::new((0, 0))).deserialize(serde_yaml::Deserializer::from_str(text)).is_ok()
}

/// A map's keys and values alternate.
enum Tree {
    Scalar(String),
    List(Vec<Tree>),
    Map(Vec<Tree>),
}

fn node(tree: Tree, source: &Arc<Source>, path: &mut Vec<usize>) -> Result<Node> {
    let mut children = |trees: Vec<Tree>| {
        let child = |(index, tree)| {
            path.push(index);
            let child = node(tree, source, path);
            path.pop();
            child
        };
        trees.into_iter().enumerate().map(child).collect::<Result<Vec<Node>>>()
    };
    Ok(match tree {
        Tree::Scalar(text) => {
            let scalar = Scalar { place: spot(source, path, &text), text };
            traps::check_escapes(&scalar)?;
            Node::Scalar(scalar)
        }
        Tree::List(items) => {
            let items = children(items)?;
            let place = spot(source, path, &super::read::joined(&items).unwrap_or_default());
            Node::List(items, place)
        }
        Tree::Map(halves) => {
            let mut halves = children(halves)?.into_iter();
            let mut entries: Vec<(Scalar, Node)> = Vec::new();
            let mut seen = hashbrown::HashMap::new();
            while let (Some(key), Some(value)) = (halves.next(), halves.next()) {
                let Node::Scalar(key) = key else { return Err(traps::braces_read_as_map(key.place())) };
                if let Some(first) = seen.insert(key.text.clone(), entries.len()) {
                    let line = entries[first].0.place.line_number();
                    return Err(error!("`{}` is given twice", key.text)
                        .at(&key.place)
                        .hint(format!("remove or rename this one, or the one on line {line}")));
                }
                entries.push((key, value));
            }
            traps::check_entries_not_cut(&entries)?;
            Node::Map(entries, spot(source, path, ""))
        }
    })
}

/// The first pass, with the nodes and bytes seen so far.
#[derive(Clone, Copy)]
struct Shape<'a>(&'a Cell<(usize, usize)>);

impl Shape<'_> {
    fn count<E: de::Error>(self, bytes: usize) -> std::result::Result<(), E> {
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

impl<'de> DeserializeSeed<'de> for Shape<'_> {
    type Value = Tree;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> std::result::Result<Tree, D::Error> {
        reader.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($method:ident($($kind:ty)?)),*) => {$(
        fn $method<E: de::Error>(self $(, _: $kind)?) -> std::result::Result<Tree, E> {
            self.visit_str("")
        }
    )*};
}

impl<'de> Visitor<'de> for Shape<'_> {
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

    fn visit_str<E: de::Error>(self, text: &str) -> std::result::Result<Tree, E> {
        self.count(text.len()).map(|()| Tree::Scalar(String::new()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> std::result::Result<Tree, A::Error> {
        self.count::<A::Error>(0)?;
        std::iter::from_fn(|| list.next_element_seed(self).transpose())
            .collect::<std::result::Result<_, _>>()
            .map(Tree::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> std::result::Result<Tree, A::Error> {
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

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> std::result::Result<(), D::Error> {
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

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> std::result::Result<(), A::Error> {
        self.0.iter_mut().try_for_each(|item| list.next_element_seed(Fill(item)).map(drop))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> std::result::Result<(), A::Error> {
        self.0
            .as_chunks_mut()
            .0
            .iter_mut()
            .try_for_each(|[key, value]| map.next_entry_seed(Fill(key), Fill(value)).map(drop))
    }
}
