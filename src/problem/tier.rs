//! A problem's tiers. Each is the problem with some of its keys changed.

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::{Result, error};
use crate::base::yaml::{Node, word};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum, ts_rs::TS,
)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    Easy,
    Medium,
    Hard,
}

word!(Tier, "a tier");

/// These are about the whole problem.
const SHARED: [&str; 11] =
    ["format", "id", "title", "source", "topics", "skills", "level", "language", "words", "drill", "tiers"];

impl Tier {
    pub const NAMES: [(&str, Self); 3] = [("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard)];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// Those that a problem's file has, from the easiest.
    pub(super) fn all_in(problem: &Node) -> Result<Vec<Self>> {
        let entries = problem.get("tiers").map_or(Ok(&[][..]), Node::entries)?;
        let mut tiers =
            entries.iter().map(|(name, _)| name.one_of("a tier", &Self::NAMES)).collect::<Result<Vec<_>>>()?;
        tiers.sort();
        Ok(tiers)
    }

    /// The problem as this tier has it.
    pub(super) fn applied_to(self, problem: &Node) -> Result<Node> {
        let shared = problem.without(&["tiers"]);
        let Some(own) = problem.get("tiers").and_then(|tiers| tiers.get(self.name())) else { return Ok(shared) };
        if let Some((key, _)) = own.entries()?.iter().find(|(key, _)| SHARED.contains(&stem(&key.text))) {
            return Err(error!("`{}` is the same for every tier", key.text)
                .at(&key.place)
                .hint("move it to the top level"));
        }
        overlaid(&shared, own)
    }
}

/// The `ask` of `ask.es`.
fn stem(key: &str) -> &str {
    key.split('.').next().unwrap_or(key)
}

fn items(node: &Node) -> Vec<Node> {
    if let Node::List(items, _) = node { items.clone() } else { vec![node.clone()] }
}

fn is_empty(node: &Node) -> bool {
    matches!(node, Node::Scalar(scalar) if scalar.text.is_empty())
}

/// A problem or a part, under what a tier says of it.
fn overlaid(shared: &Node, own: &Node) -> Result<Node> {
    let is_given = |key: &str| own.get(key).is_some();
    // A text takes its translations with it, and either way to give the key replaces both.
    let is_replaced = |key: &str| {
        is_given(key)
            || is_given(stem(key))
            || (["answer", "key"].contains(&key) && (is_given("answer") || is_given("key")))
    };
    let mut entries = Vec::from_iter(shared.entries()?.iter().filter(|(key, _)| !is_replaced(&key.text)).cloned());
    for (key, value) in own.entries()?.iter().filter(|(_, value)| !is_empty(value)) {
        let value = match (key.text.as_str(), shared.get(&key.text)) {
            ("params" | "let", Some(earlier)) => by_name(earlier, value, |_, own| Ok(own.clone()))?,
            ("parts", Some(earlier)) => by_name(earlier, value, overlaid)?,
            ("require", Some(earlier)) => Node::List([items(earlier), items(value)].concat(), value.place().clone()),
            ("mistakes", Some(earlier)) => Node::List([items(value), items(earlier)].concat(), value.place().clone()),
            _ => value.clone(),
        };
        entries.push((key.clone(), value));
    }
    Ok(Node::Map(entries, own.place().clone()))
}

/// The shared names keep their places, and the tier's new ones follow.
fn by_name(shared: &Node, own: &Node, join: fn(&Node, &Node) -> Result<Node>) -> Result<Node> {
    let mut entries = shared.entries()?.to_vec();
    for (name, value) in own.entries()? {
        match entries.iter().position(|(known, _)| known.text == name.text) {
            Some(at) => entries[at] = (name.clone(), join(&entries[at].1, value)?),
            None => entries.push((name.clone(), value.clone())),
        }
    }
    entries.retain(|(name, _)| !own.get(&name.text).is_some_and(is_empty));
    Ok(Node::Map(entries, own.place().clone()))
}
